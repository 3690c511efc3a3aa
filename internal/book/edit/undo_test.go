package edit

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/book/source"
)

func change(t *testing.T, dir, command, name, before, after string) {
	t.Helper()
	check(t, Write(dir, command, &File{Name: name, Before: []byte(before), After: []byte(after)}))
}

func refused(t *testing.T, path string, options UndoOptions, reason string) {
	t.Helper()
	if _, err := Undo(path, options); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want %q", err, reason)
	}
}

var redo = UndoOptions{Redo: true}

func TestUndoAndRedoWalkTheHistory(t *testing.T) {
	dir, _ := book(t, tree{"a.md": "0"})
	change(t, dir, "first", "a.md", "0", "1")
	change(t, dir, "second", "a.md", "1", "2")
	refused(t, dir, redo, "nothing to redo")
	for _, step := range []struct {
		options       UndoOptions
		command, text string
	}{
		{UndoOptions{DryRun: true}, "second", "2"}, {UndoOptions{}, "second", "1"}, {UndoOptions{}, "first", "0"},
		{redo, "first", "1"}, {redo, "second", "2"}, {UndoOptions{}, "second", "1"}, {UndoOptions{}, "first", "0"},
	} {
		if got := must(Undo(dir, step.options)).Command; got != step.command {
			t.Errorf("%+v concerned %s", step, got)
		}
		expect(t, dir, tree{"a.md": step.text})
	}
	refused(t, dir, UndoOptions{}, "nothing to undo")
	change(t, dir, "third", "a.md", "0", "3")
	refused(t, dir, redo, "nothing to redo")
}

func TestUndoSparesLaterEdits(t *testing.T) {
	dir, files := book(t, tree{"a.md": "a", "b.md": "b", "other.md": "other"})
	check(t, must(New(dir, files, []Edit{replaceText(files[0], "a", "x")}, tree{"b.md": "c.md"})).Apply("test"))
	for _, name := range []string{"a.md", "b.md", "c.md"} {
		want := tree{"a.md": "x", "c.md": "b", "other.md": "other"}
		write(t, dir, name, "typed since")
		refused(t, dir, UndoOptions{}, name+" has been edited")
		was := want[name]
		want[name] = "typed since"
		expect(t, dir, want)
		check(t, os.Remove(filepath.Join(dir, name)))
		if was != "" {
			write(t, dir, name, was)
		}
	}
	if must(Undo(dir, UndoOptions{DryRun: true})).OthersEdited {
		t.Error("nothing else was edited")
	}
	write(t, dir, "other.md", "typed since")
	if !must(Undo(dir, UndoOptions{})).OthersEdited {
		t.Error("the other file went unnoticed")
	}
	expect(t, dir, tree{"a.md": "a", "b.md": "b", "other.md": "typed since"})
}

func TestTheChangesOfOneCommandAreUndoneTogether(t *testing.T) {
	dir, _ := book(t, tree{"a.md": "0", "b.md": "0"})
	change(t, dir, "review", "a.md", "0", "1")
	write(t, dir, "a.md", "typed")
	change(t, dir, "review", "a.md", "typed", "2")
	change(t, dir, "review", "b.md", "0", "1")
	change(t, dir, "review", "a.md", "2", "3")
	must(Undo(dir, UndoOptions{}))
	expect(t, dir, tree{"a.md": "typed", "b.md": "0"})
	refused(t, dir, UndoOptions{}, "has been edited")
}

func TestBooksThatShareAFolderHaveTheirOwnPast(t *testing.T) {
	dir, _ := book(t, tree{"a.md": "0", "b.md": "0", "a.lock": "0"})
	change(t, dir, "rename", "a.md", "0", "1")
	change(t, dir, "render", "a.lock", "0", "1")
	change(t, dir, "renumber", "b.md", "0", "1")
	must(Undo(filepath.Join(dir, "a.md"), UndoOptions{}))
	must(Undo(filepath.Join(dir, "a.md"), UndoOptions{}))
	expect(t, dir, tree{"a.md": "0", "b.md": "1", "a.lock": "0"})
}

func TestOldChangesMakeWayAndNoneJoinsTheBook(t *testing.T) {
	dir, _ := book(t, tree{"a.md": "0"})
	for i := range keptChanges + 2 {
		change(t, dir, strconv.Itoa(i), "a.md", strconv.Itoa(i), strconv.Itoa(i+1))
	}
	root := must(os.OpenRoot(dir))
	defer root.Close()
	if kept := records(root); len(kept) != keptChanges || kept[0] != keptChanges+2 {
		t.Errorf("kept %v", kept)
	}
	if _, files, err := source.Read(dir, nil); err != nil || len(files) != 1 {
		t.Errorf("the book is %v, %v", files, err)
	}
}

func TestAFormat1HistoryIsUndone(t *testing.T) {
	open := func() string { return frozen(t, "history-1", historyDir, tree{"b.md": "new\n"}) }
	dir := open()
	if undone := must(Undo(dir, UndoOptions{})); undone.Command != "rename" || undone.Time.Year() != 2026 {
		t.Errorf("got %+v", undone)
	}
	expect(t, dir, tree{"a.md": "old\n"})
	for name, damage := range map[string][2]string{"newer": {journalFile, `{"format": 2}`}, "is damaged": {journalFile, "{"}, "damaged": {"0.old", "ol"}} {
		dir = open()
		write(t, dir, recordDir(1)+"/"+damage[0], damage[1])
		refused(t, dir, UndoOptions{}, name)
		expect(t, dir, tree{"b.md": "new\n"})
	}
}
