package importer

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/limits"
)

func TestBadFilesAreRefused(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", Method: zip.Deflate, UncompressedSize64: limits.UnpackedBytes + 1}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	whole := wordFile(t, lines("1", "Text."))
	for _, c := range []struct{ name, content, want string }{
		{"bomb.docx", bomb.String(), "unpacks to more than"},
		{"cut.docx", string(whole[:len(whole)/2]), "is damaged"},
		{"empty.odt", "", "is damaged"},
		{"other.docx", string(zipOf(t, map[string]string{"a": "b"})), "is damaged"},
		{"old.doc", "\xD0\xCF\x11\xE0", "old .doc format"},
		{"locked.odt", string(zipOf(t, map[string]string{"META-INF/manifest.xml": "<m><f><encryption-data/></f></m>"})), "password"},
		{"deep.docx", string(wordFile(t, strings.Repeat("<w:sdt>", 1000))), "nesting of its XML"},
		{"long.docx", string(wordFile(t, lines(strings.Repeat("a", limits.ParagraphBytes+1)))), "more than 256 KB"},
		{"entity.xlgc", `<!DOCTYPE e [<!ENTITY x SYSTEM "notes.txt">]><entities>&x;</entities>`, "is damaged"},
		{"many.twee", strings.Repeat("::a\n", limits.Paragraphs+1000), "limit of 100000 paragraphs"},
		{"many.docx", string(wordFile(t, strings.Repeat(lines("12"), limits.Paragraphs+1000)+"<unparsed")), "limit of 100000 paragraphs"},
		{"many.xlgc", "<entities>" + strings.Repeat("<entity ", limits.Paragraphs+1000), "limit of 100000 paragraphs"},
		{"binary.twee", "%PDF-1.4", "not a text file"},
	} {
		if _, err := convertBytes(c.name, []byte(c.content)); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), c.name) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}

func TestOnlyAnArchiveMayPassTheLimitOnSource(t *testing.T) {
	for start, want := range map[string]string{":: Start": "limit of 64 MB", zipSignature: "is damaged"} {
		path := save(t, t.TempDir(), "huge.docx", []byte(start))
		if err := os.Truncate(path, limits.SourceBytes+1); err != nil {
			t.Fatal(err)
		}
		if _, err := Convert(path, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", start, err, want)
		}
	}
}

func TestAVeryLongNameIsStillDeclared(t *testing.T) {
	name := strings.Repeat("é", 2000)
	survives(t, "gamebookformat", []byte("* 1 a\n[set "+name+"]9[/set] [add item]"+name+"[/add] [[a]]\n"))
	survives(t, "twee", []byte(":: Start\n<<set $"+strings.Repeat("a", 2000)+" to 1>> [[Start]]\n"))
}

func write(t *testing.T, source, dir string) (*Import, []string, error) {
	t.Helper()
	im, err := Convert(source, "")
	if err != nil {
		t.Fatal(err)
	}
	paths, err := im.Write(dir)
	for i, path := range paths {
		paths[i] = filepath.ToSlash(strings.TrimPrefix(path, dir+string(filepath.Separator)))
	}
	return im, paths, err
}

func TestOnlyPicturesOfTheSourcesFolderAreCopied(t *testing.T) {
	top := t.TempDir()
	outside := save(t, top, "outside.png", []byte("outside"))
	save(t, top, "in/art/a b.png", []byte("inside"))
	save(t, top, "in/notes.txt", []byte("notes"))
	if err := os.Symlink(outside, filepath.Join(top, "in", "link.png")); err != nil {
		t.Skip(err)
	}
	text := "# 1\n[1]\n![](art/a%20b.png) ![](../outside.png) ![](link.png) ![](notes.txt) ![](" + outside + ") ![](https://a.invalid/a.png)\n"
	im, paths, err := write(t, save(t, top, "in/a.md", []byte(text)), filepath.Join(top, "out"))
	if err != nil || !slices.Equal(paths, []string{"book.md", "art/a b.png"}) || len(im.Losses) != 5 {
		t.Errorf("wrote %v, with error %v and losses %v", paths, err, im.Losses)
	}
}

func TestEntryNamesNeverReachTheDisk(t *testing.T) {
	top := t.TempDir()
	picture := func(id string) string { return `<w:r><w:drawing><a:blip r:embed="` + id + `"/></w:drawing></w:r>` }
	file := wordFile(t, lines("1", picture("a")+picture("b")+picture("a")), "../../up.png", "png", "media/book.md", "text",
		"_rels/document.xml.rels", `<r><Relationship Id="a" Target="../../up.png"/><Relationship Id="b" Target="media/book.md"/></r>`)
	_, paths, err := write(t, save(t, top, "a.docx", file), filepath.Join(top, "out"))
	if entries, _ := os.ReadDir(top); err != nil || !slices.Equal(paths, []string{"book.md", "images/1.png", "images/2"}) || len(entries) != 2 {
		t.Errorf("wrote %v, with error %v, beside %v", paths, err, entries)
	}
}

func TestNothingIsReplaced(t *testing.T) {
	for _, name := range []string{"book.md", "images/1.png", "chapter.md", "images"} {
		dir := t.TempDir()
		present := save(t, dir, name, []byte("mine"))
		_, _, err := write(t, filepath.Join("testdata", "writer.odt"), dir)
		kept, _ := os.ReadFile(present)
		if entries, _ := os.ReadDir(dir); err == nil || string(kept) != "mine" || len(entries) != 1 {
			t.Errorf("over %s: error %v, leaving %q and %v", name, err, kept, entries)
		}
	}
}
