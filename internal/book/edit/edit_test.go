package edit

import (
	"io/fs"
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
		content, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		got[entry.Name()] = string(content)
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func replace(file *source.File, old, text string) Edit {
	at := strings.Index(file.Text, old)
	return Edit{At: file.Position(at, at+len(old)), Text: text}
}

func TestEncodingsAndLineEndsAreKept(t *testing.T) {
	dir, files := book(t, tree{"a.md": "\xe9t\xe9 12\r\n", "b.md": "\xff\xfe1\x002\x00\n\x00", "c.md": "\uFEFFé 12\r"})
	var edits []Edit
	for _, file := range files {
		edits = append(edits, replace(file, "12", "7\n"))
	}
	if err := must(New(dir, files, edits, nil)).Apply(); err != nil {
		t.Fatal(err)
	}
	expect(t, dir, tree{"a.md": "\xe9t\xe9 7\r\n\r\n", "b.md": "\xff\xfe7\x00\n\x00\n\x00", "c.md": "\uFEFFé 7\r\r"})
}

func TestRenamesMaySwapAndChain(t *testing.T) {
	dir, files := book(t, tree{"1.md": "one\n", "2.md": "two\n", "3.md": "", "old.lock": "x"})
	plan := must(New(dir, files, []Edit{replace(files[0], "one", "un")}, tree{"1.md": "2.md", "2.md": "1.md", "3.md": "4.md"}))
	plan.Put("old.lock", files[3], "")
	plan.Put("book.lock", nil, "{}")
	if want := "rename from 1.md\nrename to 2.md\n--- 1.md\n+++ 2.md\n@@ -1,1 +1,1 @@\n-one\n+un\n"; !strings.HasPrefix(plan.Diff(), want) {
		t.Errorf("diff:\n%s", plan.Diff())
	}
	if err := plan.Apply(); err != nil {
		t.Fatal(err)
	}
	expect(t, dir, tree{"2.md": "un\n", "1.md": "two\n", "4.md": "", "book.lock": "{}"})
}

func TestRefusalsChangeNothing(t *testing.T) {
	for reason, spoil := range map[string]func(dir string, want tree){
		"has changed":    func(dir string, want tree) { write(t, dir, "b.md", "typed since"); want["b.md"] = "typed since" },
		"already exists": func(dir string, want tree) { write(t, dir, "c.md", "mine"); want["c.md"] = "mine" },
		"read-only":      func(dir string, _ tree) { _ = os.Chmod(filepath.Join(dir, "b.md"), 0o400) },
	} {
		want := tree{"a.md": "a", "b.md": "b"}
		dir, files := book(t, want)
		plan := must(New(dir, files, []Edit{replace(files[0], "a", "x")}, tree{"b.md": "c.md"}))
		spoil(dir, want)
		if err := plan.Apply(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
		expect(t, dir, want)
	}
}

func TestOverlapsAreRefusedAndRepeatsMerged(t *testing.T) {
	_, files := book(t, tree{"a.md": "abc"})
	if _, err := New("", files, []Edit{replace(files[0], "ab", "x"), replace(files[0], "bc", "y")}, nil); err == nil {
		t.Error("overlapping edits were accepted")
	}
	twice := replace(files[0], "b", "x")
	if got := must(New("", files, []Edit{twice, twice}, nil)).Changes[0].Text; got != "axc" {
		t.Errorf("got %q", got)
	}
}

func TestAFailureHalfwayIsUndone(t *testing.T) {
	want := tree{"a.md": "a", "b.md": "b", "file": "not a folder"}
	dir, files := book(t, want)
	if must(New(dir, files, []Edit{replace(files[0], "a", "x")}, tree{"b.md": "file/b.md"})).Apply() == nil {
		t.Error("a rename into a file succeeded")
	}
	expect(t, dir, want)
}

func TestRecoverFinishesFromEveryPointOfDeath(t *testing.T) {
	for moved := range 5 {
		dir, files := book(t, tree{"1.md": "one", "2.md": "two", "3.md": "three"})
		plan := must(New(dir, files, nil, tree{"1.md": "2.md", "2.md": "3.md", "3.md": "4.md"}))
		root := must(os.OpenRoot(dir))
		for i, file := range must(stage(root, must(plan.slots()))).Files[:moved] {
			if err := move(root, staged(i, "new"), file.Name, file.After); err != nil {
				t.Fatal(err)
			}
		}
		_ = root.Close()
		if !must(Recover(dir)) || must(Recover(dir)) {
			t.Errorf("after %d moves, Recover did not act exactly once", moved)
		}
		expect(t, dir, tree{"2.md": "one", "3.md": "two", "4.md": "three"})
	}
}

func frozenJournal(t *testing.T, contents tree) string {
	t.Helper()
	dir, _ := book(t, contents)
	if err := os.CopyFS(filepath.Join(dir, stagingDir), must(fs.Sub(os.DirFS("testdata"), "format-1"))); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAFormat1JournalIsRead(t *testing.T) {
	dir := frozenJournal(t, tree{"a.md": "old\n"})
	must(Recover(dir))
	expect(t, dir, tree{"a.md": "new\n"})
}

func TestRecoverSparesLaterWork(t *testing.T) {
	dir := frozenJournal(t, tree{"a.md": "typed since\n"})
	if _, err := Recover(dir); err == nil {
		t.Error("no error")
	}
	expect(t, dir, tree{"a.md": "typed since\n", stagingDir: ""})
}
