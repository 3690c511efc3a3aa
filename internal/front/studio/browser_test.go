package studio

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
)

// tale has no mark, a link to a paragraph that is not written, a rule that is read, and endings to ask about.
var tale = []string{
	"1", "The ferry leaves you below the tower. A dart stings: lose 2 STAMINA points. To climb the stair, turn to 2. To try the cellar, turn to 3.",
	"2", "The stair is rotten. Test your Luck. If you are lucky, turn to 4. If you are unlucky, turn to 5.",
	"3", "A guard wakes. Lose 1 LUCK point for each feather in your hat.", "GUARD SKILL 8 STAMINA 7", "If you win, turn to 6.",
	"4", "You light the beacon, and the fleet comes home. Congratulations, you have won!",
	"5", "You fall into the dark. Nobody will ever find your bones.",
}

func zipOf(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range files {
		file, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = file.Write([]byte(text))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func wordFile(t *testing.T) []byte {
	t.Helper()
	var body strings.Builder
	for _, line := range tale {
		fmt.Fprintf(&body, "<w:p><w:r><w:t>%s</w:t></w:r></w:p>", line)
	}
	return zipOf(t, map[string]string{
		"word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>` + body.String() + "</w:body></w:document>",
	})
}

// TestInABrowser builds the studio, unless STUDIO names one that is built.
func TestInABrowser(t *testing.T) {
	testenv.NodeModule(t, "playwright-core")
	testenv.NodeModule(t, "@codemirror/view")
	testenv.Program(t, "chromium", "chromium-browser", "google-chrome")
	dir, page := t.TempDir(), os.Getenv("STUDIO")
	if page == "" {
		page = filepath.Join(dir, "studio.html")
		output, err := exec.CommandContext(t.Context(), testenv.Program(t, "bash"), testenv.Path("scripts/build-studio"), dir).CombinedOutput()
		if err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "The Tower.docx"), wordFile(t), 0o600); err != nil {
		t.Fatal(err)
	}
	env := []string{"STUDIO=" + page, "WORK=" + dir, "GBTOOL=" + testenv.Gbtool(t)}
	t.Run("chromium", func(t *testing.T) { testenv.Browser(t, "testdata/journey.test.mjs", env...) })
	t.Run("mishaps", func(t *testing.T) { testenv.Browser(t, "testdata/mishaps.test.mjs", env...) })
	t.Run("writing", func(t *testing.T) { testenv.Browser(t, "testdata/writing.test.mjs", env...) })
	t.Run("firefox", func(t *testing.T) {
		testenv.Program(t, "geckodriver")
		testenv.Node(t, "testdata/journey.test.mjs", append(env, "WEBDRIVER=firefox", "FIREFOX="+testenv.Program(t, "firefox-esr", "firefox"))...)
	})
}
