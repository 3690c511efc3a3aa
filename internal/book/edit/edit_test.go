package edit

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/source"
)

type tree = map[string]string

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, dir, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func book(t *testing.T, contents tree) (dir string, files []*source.File) {
	t.Helper()
	dir = t.TempDir()
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		write(t, dir, name, contents[name])
		files = append(files, must(source.Decode(name, []byte(contents[name]))))
	}
	return dir, files
}

func expect(t *testing.T, dir string, want tree) {
	t.Helper()
	got := tree{}
	for _, entry := range must(os.ReadDir(dir)) {
		if entry.Name() == historyDir {
			continue
		}
		content, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		got[entry.Name()] = string(content)
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func replaceText(file *source.File, old, text string) Edit {
	at := strings.Index(file.Text, old)
	return Edit{At: file.Position(at, at+len(old)), Text: text}
}

func TestEncodingsAndLineEndsAreKept(t *testing.T) {
	dir, files := book(t, tree{"a.md": "\xe9t\xe9 12\r\n", "b.md": "\xff\xfe1\x002\x00\n\x00", "c.md": "\uFEFFé 12\r"})
	var edits []Edit
	for _, file := range files {
		edits = append(edits, replaceText(file, "12", "7\n"))
	}
	if err := must(New(dir, files, edits, nil)).Apply("test"); err != nil {
		t.Fatal(err)
	}
	expect(t, dir, tree{"a.md": "\xe9t\xe9 7\r\n\r\n", "b.md": "\xff\xfe7\x00\n\x00\n\x00", "c.md": "\uFEFFé 7\r\r"})
}

func TestRenamesMaySwapAndChain(t *testing.T) {
	dir, files := book(t, tree{"1.md": "one\n", "2.md": "two\n", "3.md": "", "old.lock": "x"})
	plan := must(New(dir, files, []Edit{replaceText(files[0], "one", "un")}, tree{"1.md": "2.md", "2.md": "1.md", "3.md": "4.md"}))
	plan.Put("old.lock", files[3], "")
	plan.Put("book.lock", nil, "{}")
	if want := "rename from 1.md\nrename to 2.md\n--- 1.md\n+++ 2.md\n@@ -1,1 +1,1 @@\n-one\n+un\n"; !strings.HasPrefix(plan.Diff(), want) {
		t.Errorf("diff:\n%s", plan.Diff())
	}
	if err := plan.Apply("test"); err != nil {
		t.Fatal(err)
	}
	expect(t, dir, tree{"2.md": "un\n", "1.md": "two\n", "4.md": "", "book.lock": "{}"})
}

func TestRefusalsChangeNothing(t *testing.T) {
	for reason, spoil := range map[string]func(dir string, want tree){
		"has changed":          func(dir string, want tree) { write(t, dir, "b.md", "typed since"); want["b.md"] = "typed since" },
		"already exists":       func(dir string, want tree) { write(t, dir, "c.md", "mine"); want["c.md"] = "mine" },
		"other.md has changed": func(dir string, want tree) { write(t, dir, "other.md", "uses b"); want["other.md"] = "uses b" },
		"read-only":            func(dir string, _ tree) { _ = os.Chmod(filepath.Join(dir, "b.md"), 0o400) },
	} {
		want := tree{"a.md": "a", "b.md": "b", "other.md": ""}
		dir, files := book(t, want)
		plan := must(New(dir, files, []Edit{replaceText(files[0], "a", "x")}, tree{"b.md": "c.md"}))
		spoil(dir, want)
		if err := plan.Apply("test"); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
		expect(t, dir, want)
	}
}

func TestOverlapsAreRefusedAndRepeatsMerged(t *testing.T) {
	_, files := book(t, tree{"a.md": "abc"})
	if _, err := New("", files, []Edit{replaceText(files[0], "ab", "x"), replaceText(files[0], "bc", "y")}, nil); err == nil {
		t.Error("overlapping edits were accepted")
	}
	twice := replaceText(files[0], "b", "x")
	if got := must(New("", files, []Edit{twice, twice}, nil)).Changes[0].Text; got != "axc" {
		t.Errorf("got %q", got)
	}
}

func TestAFailureHalfwayIsUndone(t *testing.T) {
	want := tree{"a.md": "a", "b.md": "b", "file": "not a folder"}
	dir, files := book(t, want)
	if must(New(dir, files, []Edit{replaceText(files[0], "a", "x")}, tree{"b.md": "file/b.md"})).Apply("test") == nil {
		t.Error("a rename into a file succeeded")
	}
	expect(t, dir, want)
}

func TestALinkedFileIsChangedWhereItLies(t *testing.T) {
	elsewhere, _ := book(t, tree{"real.md": "a"})
	link := filepath.Join(t.TempDir(), "tale.md")
	if err := os.Symlink(filepath.Join(elsewhere, "real.md"), link); err != nil {
		t.Skip(err)
	}
	dir, files, _ := source.Read(link, nil)
	check(t, must(New(dir, files, []Edit{replaceText(files[0], "a", "x")}, nil)).Apply("test"))
	expect(t, elsewhere, tree{"real.md": "x"})
	if must(Undo(link, UndoOptions{})).OthersEdited {
		t.Error("it has no other file")
	}
	expect(t, elsewhere, tree{"real.md": "a"})
}
