package source

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAFileKeepsItsEncoding(t *testing.T) {
	for name, content := range map[string]string{
		"UTF-8": "été’\r\n", "BOM": "\xEF\xBB\xBFété’\r\n", "Windows-1252": "\xE9t\xE9\x92\r\n", "Mac Roman": "\x8Et\x8E\xD5\r\n",
		"UTF-16LE": "\xFF\xFE\xE9\x00t\x00\xE9\x00\x19\x20\r\x00\n\x00", "UTF-16BE": "\xFE\xFF\x00\xE9\x00t\x00\xE9\x20\x19\x00\r\x00\n",
	} {
		file, err := Decode("a.md", []byte(content))
		if err != nil || file.Text != "été’\r\n" {
			t.Errorf("%s reads as %+v, %v", name, file, err)
			continue
		}
		if encoded, err := file.Encode(file.Text); err != nil || !bytes.Equal(encoded, []byte(content)) {
			t.Errorf("%s is written as %q, %v", name, encoded, err)
		}
	}
}

func TestEncodingNeverLosesACharacter(t *testing.T) {
	legacy, _ := Decode("a.md", []byte("\xE9t\xE9"))
	if _, err := legacy.Encode("→"); err == nil {
		t.Error("Windows-1252 took an arrow")
	}
	pasted, _ := Decode("a.md", []byte("été \xE9t\xE9"))
	if _, err := pasted.Encode(pasted.Text); pasted.Text != "été été" || err == nil {
		t.Errorf("mixed text reads as %q, and is written with %v", pasted.Text, err)
	}
}

func TestPositionsCountCharactersAfterAnyLineEnd(t *testing.T) {
	file, _ := Decode("a.md", []byte("a\rb\r\nc\né😀x"))
	if got := file.Position(len(file.Text)-1, len(file.Text)).String(); got != "a.md:4:3" {
		t.Errorf("got %s", got)
	}
	if line, offset := file.Line(2); line != "b" || offset != 2 {
		t.Errorf("line 2 is %q at %d", line, offset)
	}
}

func TestNaturalOrder(t *testing.T) {
	want := []string{"book.md", "2.md", "010.md", "acte 2/a.md", "Acte 10/a.md", "été.md", "fin.md"}
	got := slices.Clone(want)
	slices.Reverse(got)
	if sortNaturally(got); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestBookOf(t *testing.T) {
	t.Chdir(t.TempDir())
	cases := map[string]string{
		"b/book.md": "b", "b/part/x.md": "b", "b/README.md": "b/README.md", "b/dist/x.md": "b/dist/x.md", "b/old.txt": "b/old.txt",
		"alone.md": "alone.md", "loose/12.md": "loose",
	}
	for path := range cases {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range cases {
		if got := filepath.ToSlash(BookOf(path)); got != want {
			t.Errorf("%s belongs to %s, want %s", path, got, want)
		}
	}
}

func TestANumberedFileThatStatesItsRulesIsAWholeBook(t *testing.T) {
	t.Chdir(t.TempDir())
	const whole = "---\r\ntitle: A\r\nrules: classic\r\n---\r\n## 1\r\n"
	for _, c := range []struct{ name, text, want string }{
		{"1984.md", whole, "1984.md"},
		{"01.md", whole, "."},
		{"12.md", "---\ntitle: The hangar\n---\nA sign lists the\nrules: none.\n", "."},
	} {
		if err := os.WriteFile(c.name, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := BookOf(c.name); got != c.want {
			t.Errorf("%s belongs to %s, want %s", c.name, got, c.want)
		}
	}
}
