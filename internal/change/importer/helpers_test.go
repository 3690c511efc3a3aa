package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/schema"
)

func zipOf(t testing.TB, files map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = entry.Write([]byte(files[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// wordFile is a DOCX with that body. parts holds names under word/, each followed by its content.
func wordFile(t testing.TB, body string, parts ...string) []byte {
	t.Helper()
	files := map[string]string{"word/document.xml": "<w:document><w:body>" + body + "</w:body></w:document>"}
	for i := 0; i < len(parts); i += 2 {
		files["word/"+parts[i]] = parts[i+1]
	}
	return zipOf(t, files)
}

func run(text string) string { return "<w:r><w:t>" + text + "</w:t></w:r>" }

// lines makes a Word paragraph of each text, or of each string of XML.
func lines(texts ...string) (body string) {
	for _, text := range texts {
		if !strings.HasPrefix(text, "<w:") {
			text = run(text)
		}
		body += "<w:p>" + text + "</w:p>"
	}
	return body
}

func convertBytes(name string, content []byte) (*Import, error) {
	return convert(name, content, detect(name, content))
}

func imported(t *testing.T, name string, content []byte) *Import {
	t.Helper()
	im, err := convertBytes(name, content)
	if err != nil {
		t.Fatal(err)
	}
	return im
}

// check compares the story's Markdown, with ¶ for each blank line, and requires that it has no fault.
func check(t *testing.T, im *Import, want string) {
	t.Helper()
	if got := strings.ReplaceAll(strings.TrimSpace(string(im.text.Markdown)), "\n\n", "¶"); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	for _, fault := range im.Manuscript.Faults {
		t.Errorf("%s: %s", fault.At, fault.Message.EN)
	}
}

func graph(book *schema.Book) string {
	var parts []string
	for _, p := range book.Paragraphs {
		var targets []string
		for _, choice := range p.Choices {
			targets = append(targets, choice.To)
		}
		parts = append(parts, fmt.Sprint(p.ID, targets))
	}
	return strings.Join(parts, " ")
}

func lost(im *Import, words string) bool {
	return slices.ContainsFunc(im.Report(nil, "en").Losses, func(l Loss) bool { return strings.Contains(l.Message, words) })
}

func save(t testing.TB, dir, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}
