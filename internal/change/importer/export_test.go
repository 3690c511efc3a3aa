package importer

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
)

const mill = "testdata/mill"

func exported(t *testing.T, book string) []byte {
	t.Helper()
	made, err := ToWord(book, "en")
	if err != nil {
		t.Fatal(err)
	}
	return made.Word
}

// back imports a working copy into a new folder.
func back(t *testing.T, name string, content []byte) (dir string) {
	t.Helper()
	dir = t.TempDir()
	if _, err := imported(t, name, content).Write(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

func sameGraph(t *testing.T, before, after string) {
	t.Helper()
	var graphs [2][]passage
	var titles [2]string
	for i, path := range []string{before, after} {
		m, _, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		graphs[i], titles[i] = passagesOf(m.Book), m.Book.Title
	}
	if len(graphs[0]) != len(graphs[1]) || titles[0] != titles[1] {
		t.Fatalf("%d passages of %q became %d of %q", len(graphs[0]), titles[0], len(graphs[1]), titles[1])
	}
	for i, want := range graphs[0] {
		if got := graphs[1][i]; got.json != want.json {
			t.Fatalf("%s:\ngot  %s\nwant %s", want.at, got.json, want.json)
		}
	}
}

func readText(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func unzipped(t *testing.T, file []byte) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	for _, part := range archive.File {
		content, _ := fs.ReadFile(archive, part.Name)
		parts[part.Name] = string(content)
	}
	return parts
}

func samples() []string {
	books, _ := filepath.Glob(testenv.Path("books/*/book.md"))
	for i := range books {
		books[i] = filepath.Dir(books[i])
	}
	return books
}

func TestEverySampleComesBackFromWord(t *testing.T) {
	recipes, _ := filepath.Glob(testenv.Path("books/recipes/*.md"))
	for _, book := range append(samples(), recipes...) {
		t.Run(filepath.Base(book), func(t *testing.T) {
			file := exported(t, book)
			sameGraph(t, book, back(t, "copy.docx", file))
			if strings.Contains(unzipped(t, file)["word/document.xml"], `"Markdown"`) {
				t.Error("some of it is set as plain Markdown")
			}
		})
	}
}

func TestEveryKindOfTextComesBackToTheByte(t *testing.T) {
	file := exported(t, mill)
	dir := back(t, "copy.docx", file)
	for _, name := range []string{"book.md", "wide.png", "front.png", "map.svg"} {
		if got := readText(t, dir, name); got != readText(t, mill, name) {
			t.Errorf("%s became %s", name, got)
		}
	}
	parts := unzipped(t, file)
	for _, sign := range []string{"**", "~~", "##", "too easy", "|---"} {
		if strings.Contains(parts["word/document.xml"], sign) {
			t.Errorf("the text shows %q", sign)
		}
	}
}

func TestOtherLayoutsComeBack(t *testing.T) {
	const story = "## 1\nTurn to 2.\n## 2\nHome. {end victory}\n"
	for name, files := range map[string]map[string]string{
		"tale.md":  {"tale.md": strings.ReplaceAll(story, "\n", "\r\n")},
		"bare.md":  {"bare.md": "1\n\nTurn to 2.\n\n\f2\n\nNight. Turn to 3.\n\n3\n\nYour adventure ends here.\n"},
		"odd.md":   {"odd.md": story + "\n> One.\n\n> Two.\n\n7\n\n- a\n\n  b\n"},
		"tale.txt": {"tale.txt": "1\n\nTurn to 2.\n\n2\n\nNight. Turn to 3.\n\n3\n\nHome. {end victory}\n"},
		"shared":   {"shared/book.md": "---\nsystem: ../rules.yaml\n---\nOnce.", "shared/1.md": "Turn to 2.", "shared/2.md": "Home. {wits +1; end victory}", "rules.yaml": "scores:\n  wits: 5\n"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			for file, text := range files {
				save(t, dir, file, []byte(text))
			}
			file := exported(t, filepath.Join(dir, name))
			sameGraph(t, filepath.Join(dir, name), back(t, "copy.docx", file))
			m, _, err := Load(save(t, dir, "copy.docx", file))
			if err != nil || len(m.Faults) > 0 {
				t.Fatal(err, m.Faults)
			}
			at := m.Book.Paragraphs[0].Choices[0].At
			if at.File != "copy.docx" || !strings.HasSuffix(m.Files[0].Text[:at.Offset+at.Length], "2") {
				t.Errorf("the link is at %s", at)
			}
		})
	}
}

// These two are copies of the mill in format 1, edited in LibreOffice 7.4 with changes tracked. They are never made again.
func TestTrackedEditsComeBack(t *testing.T) {
	want := strings.NewReplacer(
		"bronze", "iron", "three days", "four days", "valley\n", "valley\nnow ", "mud. {take key}", "*mud*. {take key; luck +1}", "To go in, ", "",
		"Second verse.", "Second verse.^[An old song.]", "If you win", "If you win<!-- Editor: Harder? -->", "{if key}", "{if key} To swim, turn to 4.",
	).Replace(readText(t, mill, "book.md")) + "\n## 4\n\nThe water wins. {end death}\n"
	for _, name := range []string{"mill-edited.docx", "mill-edited.odt"} {
		if got := readText(t, back(t, name, fixture(t, name)), "book.md"); got != want {
			t.Errorf("%s gives:\n%s", name, got)
		}
	}
}

func TestLibreOfficeSavesTheSameBook(t *testing.T) {
	soffice, dir := testenv.Program(t, "soffice"), t.TempDir()
	books := append(samples(), mill)
	args := []string{"--headless", "-env:UserInstallation=file://" + filepath.ToSlash(dir) + "/profile", "--convert-to", "docx", "--outdir", filepath.Join(dir, "saved")}
	for _, book := range books {
		args = append(args, save(t, dir, filepath.Base(book)+".docx", exported(t, book)))
	}
	if output, err := exec.CommandContext(t.Context(), soffice, args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, book := range books {
		sameGraph(t, book, back(t, "copy.docx", []byte(readText(t, dir, "saved", filepath.Base(book)+".docx"))))
	}
}

func TestALockThatAWordProcessorDropsIsFoundOrMissed(t *testing.T) {
	const lock = `{"format": 1, "numbers": {"door": 2}}`
	book := t.TempDir()
	save(t, book, "book.md", []byte("## 1\n\nTurn to [[door]].\n\n## door\n\nHome. {end victory}\n"))
	save(t, book, "book.lock", []byte(lock))
	parts := unzipped(t, exported(t, book))
	for name, content := range parts {
		parts[name] = strings.ReplaceAll(content, `name="book.lock"`, `name=""`)
	}
	desk := t.TempDir()
	path := save(t, desk, "copy.odt", zipOf(t, parts))
	if im, err := Convert(path, "docx"); err != nil || len(im.Losses) != 1 || !strings.Contains(im.Losses[0].What.EN, "published numbers") {
		t.Errorf("without its lock: %+v, %v", im, err)
	}
	save(t, desk, "copy.docx.lock", []byte(lock))
	im, err := Convert(path, "docx")
	if err != nil || len(im.Losses) > 0 {
		t.Fatalf("beside its lock: %+v, %v", im, err)
	}
	dir := t.TempDir()
	if _, err := im.Write(dir); err != nil || readText(t, dir, "book.lock") != lock || strings.Contains(readText(t, dir, "book.md"), ".lock") {
		t.Errorf("%v\n%s", err, readText(t, dir, "book.md"))
	}
}

func edited(t *testing.T, part, old, text string) []byte {
	t.Helper()
	parts := unzipped(t, exported(t, mill))
	if !strings.Contains(parts[part], old) {
		t.Fatalf("%s lacks %s", part, old)
	}
	parts[part] = strings.Replace(parts[part], old, text, 1)
	return zipOf(t, parts)
}

func TestWhatIsTypedInWord(t *testing.T) {
	look := func(properties, text string) string {
		return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>"
	}
	for typed, want := range map[string]string{
		run("Go {take ") + look("<w:b/>", "key") + run("} on"):                       "Go {take key} on",
		look("<w:i/>", "l’") + run("eau") + look("<w:b/>", " vive "):                 "*l*’eau **vive**",
		look("<w:b/>", "a ") + look("<w:b/><w:i/>", "b") + look("<w:i/>", " c"):      "**a *b*** *c*",
		run("One") + "<w:r><w:br/></w:r>" + run("two"):                               "One\\\ntwo",
		styled("Heading2") + run("cave"):                                             "## cave",
		look("<w:b/>", "12"):                                                         "## 12",
		run("Turn to 3.") + "<w:del><w:r><w:delText>Or 9.</w:delText></w:r></w:del>": "Turn to 3.",
	} {
		text := readText(t, back(t, "copy.docx", edited(t, "word/document.xml", "<w:sectPr>", lines(typed)+"<w:sectPr>")), "book.md")
		if !strings.HasSuffix(text, "{end victory}\n\n"+want+"\n") {
			t.Errorf("want %q at the end of %q", want, text[len(text)-60:])
		}
	}
}

func TestARemarkIsNeverPublished(t *testing.T) {
	hidden := `</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>spoiler</w:t></w:r><w:r><w:t xml:space="preserve">`
	for _, words := range []string{"One line", "`5*3", "  in code", "check the", "Run ", "The gate"} {
		im := imported(t, "copy.docx", edited(t, "word/document.xml", words, words+hidden))
		graph, _ := json.Marshal(im.Manuscript.Book)
		if strings.Contains(string(graph), "spoiler") || !strings.Contains(im.files[0].Text, "<!-- spoiler -->") || len(im.Manuscript.Faults) > 0 {
			t.Errorf("after %q: %v\n%s", words, im.Manuscript.Faults, im.files[0].Text)
		}
	}
}

func TestATypedNumberStartsAParagraphInAnyBook(t *testing.T) {
	for _, story := range []string{"### Section 1\nGo.\n", "## gate\nGo.\n", "1\n\nTurn to 2.\n\n2\n\nTurn to 3.\n\n3\n\nTurn to 4.\n"} {
		for _, heading := range []string{run("4"), styled("Heading2") + run("4")} {
			parts := unzipped(t, exported(t, save(t, t.TempDir(), "book.md", []byte(story))))
			parts["word/document.xml"] = strings.Replace(parts["word/document.xml"], "<w:sectPr>", lines(heading, "The end.")+"<w:sectPr>", 1)
			paragraphs := imported(t, "copy.docx", zipOf(t, parts)).Manuscript.Book.Paragraphs
			if len(paragraphs) < 2 || paragraphs[len(paragraphs)-1].ID != "4" {
				t.Errorf("%q, then %s: got %d paragraphs", story, heading, len(paragraphs))
			}
		}
	}
}

func TestAWorkingCopyWritesOnlyTheBooksFiles(t *testing.T) {
	for _, name := range []string{"../out.md", ".git/x.md", "run.sh", "book.md"} {
		_, err := convertBytes("copy.docx", edited(t, "word/document.xml", "<w:sectPr>", lines(styled("File")+run(name), "Text")+"<w:sectPr>"))
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	for _, name := range []string{"../map.svg", "run.sh"} {
		if im := imported(t, "copy.docx", edited(t, "customXml/item1.xml", "map.svg", name)); im.draft.Pictures[name] != nil {
			t.Errorf("%s is attached", name)
		}
	}
	if _, err := convertBytes("copy.docx", edited(t, "word/styles.xml", "Working Copy 1", "Working Copy 2")); err == nil || !strings.Contains(err.Error(), "later version") {
		t.Errorf("a later format gives %v", err)
	}
}
