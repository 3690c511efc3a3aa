package epub

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/render/internal/document"
	"gbtool/render/internal/testbook"
)

func build(t *testing.T, d *document.Document) []byte {
	t.Helper()
	file, _, err := Book(d, testbook.Edition)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEpubcheckFindsNothing(t *testing.T) {
	command := []string{testenv.Program(t, "epubcheck")}
	// Debian installs the jar itself under that name, which only some systems can run.
	if jar, _ := filepath.EvalSymlinks(command[0]); filepath.Ext(jar) == ".jar" {
		command = []string{testenv.Program(t, "java"), "-XX:TieredStopAtLevel=1", "-jar", jar}
	}
	for name, book := range map[string]string{"every block": testbook.Write(t), "vigie": testenv.Path("books/vigie"), "drawing": withDrawing(t, "A map")} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := testbook.Save(t, filepath.Join(t.TempDir(), "book.epub"), build(t, testbook.Load(t, book)))
			output, err := exec.CommandContext(t.Context(), command[0], slices.Concat(command[1:], []string{"--failonwarnings", file})...).CombinedOutput()
			if err != nil || strings.Contains(string(output), "WARNING") {
				t.Errorf("%v\n%s", err, output)
			}
		})
	}
}

func TestEveryChoiceIsALinkAndNoSecretIs(t *testing.T) {
	testbook.Each(t, func(t *testing.T, d *document.Document) {
		parts := testbook.Unzip(t, build(t, d))
		for _, p := range d.Paragraphs {
			for _, choice := range p.Source.Choices {
				to := "p" + strconv.Itoa(d.Numbers[choice.To])
				linked := strings.Contains(parts["EPUB/p"+strconv.Itoa(p.Number)+".xhtml"], `href="`+to+`.xhtml#`+to+`"`)
				if linked == choice.Secret || !strings.Contains(parts["EPUB/"+to+".xhtml"], `id="`+to+`"`) {
					t.Errorf("%s to %s: linked %t, secret %t", p.ID, choice.To, linked, choice.Secret)
				}
			}
		}
	})
}

func TestContentsSpoilNothing(t *testing.T) {
	nav := testbook.Unzip(t, build(t, testbook.Load(t, testbook.Write(t))))["EPUB/nav.xhtml"]
	for word, want := range map[string]bool{"Prologue": true, "Règles": true, "Feuille": true, ">77<": true, "hangar": false, "canal": false, "traître": false} {
		if strings.Contains(nav, word) != want {
			t.Errorf("%q listed: %t", word, !want)
		}
	}
}
