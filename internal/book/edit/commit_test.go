package edit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// cutShort leaves a chain of renames as a kill would, after some of its four files have had their turn.
func cutShort(t *testing.T, moved int) string {
	t.Helper()
	dir, files := book(t, tree{"1.md": "one", "2.md": "two", "3.md": "three"})
	plan := must(New(dir, files, nil, tree{"1.md": "2.md", "2.md": "3.md", "3.md": "4.md"}))
	root := must(os.OpenRoot(dir))
	defer root.Close()
	j := new(journal)
	check(t, j.stage(root, must(plan.files())))
	j.Files = j.Files[:moved]
	must(j.advance(root))
	return dir
}

func settled(dir string) (string, error) {
	notice, err := Read(dir, func() {})
	return notice.EN, err
}

func TestAChangeIsFinishedFromEveryPointOfDeath(t *testing.T) {
	for moved := range 5 {
		dir := cutShort(t, moved)
		if !strings.Contains(must(settled(dir)), "now finished") || must(settled(dir)) != "" {
			t.Errorf("after %d moves, it was not finished exactly once", moved)
		}
		expect(t, dir, tree{"2.md": "one", "3.md": "two", "4.md": "three"})
		must(Undo(dir, UndoOptions{}))
		expect(t, dir, tree{"1.md": "one", "2.md": "two", "3.md": "three"})
	}
}

func TestASaveOutlivesAChangeThatWasCutShort(t *testing.T) {
	dir := cutShort(t, 2)
	write(t, dir, "3.md", "three, typed since")
	if notice := must(settled(dir)); !strings.Contains(notice, "back as it was") {
		t.Errorf("got %q", notice)
	}
	expect(t, dir, tree{"1.md": "one", "2.md": "two", "3.md": "three, typed since"})

	dir = cutShort(t, 2)
	write(t, dir, "2.md", "one, typed since")
	must(settled(dir))
	expect(t, dir, tree{"2.md": "one, typed since", "3.md": "two", "4.md": "three"})
}

func TestSavesOnBothSidesKeepEveryCopy(t *testing.T) {
	dir := cutShort(t, 2)
	write(t, dir, "2.md", "one, typed since")
	write(t, dir, "3.md", "three, typed since")
	for range 2 {
		if _, err := settled(dir); err == nil || !strings.Contains(err.Error(), "2.md stops") {
			t.Errorf("got %v", err)
		}
	}
	expect(t, dir, tree{"1.md": "one", "2.md": "one, typed since", "3.md": "three, typed since", stagingDir: ""})
	if kept := must(os.ReadFile(filepath.Join(dir, copyName(stagingDir, 1, "old")))); string(kept) != "two" {
		t.Errorf("kept %q", kept)
	}
}

func TestEachFileIsCheckedAtItsTurn(t *testing.T) {
	want := tree{"a.md": "a", "b.md": "b, typed since"}
	dir, _ := book(t, want)
	err := Write(dir, "test", &File{Name: "a.md", Before: []byte("a"), After: []byte("x")}, &File{Name: "new/c.md", After: []byte("c")},
		&File{Name: "b.md", Before: []byte("b"), After: []byte("y")})
	if err == nil || !strings.Contains(err.Error(), "b.md has changed") {
		t.Errorf("got %v", err)
	}
	expect(t, dir, want)
}

func frozen(t *testing.T, name, folder string, contents tree) string {
	t.Helper()
	dir, _ := book(t, contents)
	check(t, os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join("testdata", name))))
	return dir
}

func TestAFormat1JournalIsRead(t *testing.T) {
	dir := frozen(t, "format-1", stagingDir, tree{"a.md": "old\n"})
	must(settled(dir))
	expect(t, dir, tree{"a.md": "new\n"})
}

func TestAJournalWritesNoSettings(t *testing.T) {
	for _, name := range []string{".git/config", "link/hooks/pre-commit"} {
		dir := frozen(t, "format-1", stagingDir, nil)
		write(t, dir, journalName, `{"format": 1, "files": [{"name": "`+name+`", "after": "1"}]}`)
		if _, err := settled(dir); err == nil {
			t.Errorf("%s was accepted", name)
		}
		expect(t, dir, tree{stagingDir: ""})
	}
}

func TestReadingWritesNothing(t *testing.T) {
	dir, _ := book(t, tree{"a.md": "a"})
	must(settled(dir))
	if entries := must(os.ReadDir(dir)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestAReadingThatTheFirstChangeCrossesIsMadeAgain(t *testing.T) {
	dir, readings := t.TempDir(), 0
	must(Read(dir, func() {
		if readings++; readings == 1 {
			check(t, Create(dir, "test", map[string][]byte{"a.md": nil}))
		}
	}))
	if readings != 2 {
		t.Errorf("%d readings", readings)
	}
}
