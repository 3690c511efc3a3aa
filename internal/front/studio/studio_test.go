package studio

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/interview"
)

const short = "---\ntitle: Short\nlang: en\nrules: classic\n---\n\n## 1\n\nA café. Lose 2 STAMINA points. Turn to 2.\n\n## 2\n\nYou have won!\n"

// put writes files under a worker's root, as the page does.
func put(t *testing.T, w *Worker, files map[string]string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(w.root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func workerWith(t *testing.T, files map[string]string) *Worker {
	t.Helper()
	w := New(t.TempDir(), i18n.English, nil)
	put(t, w, files)
	return w
}

func ask[Result any](t *testing.T, w *Worker, r request) (Result, string) {
	t.Helper()
	encoded, _ := json.Marshal(r)
	var answer struct {
		Result Result
		Error  string
	}
	if err := json.Unmarshal(w.Answer(t.Context(), encoded), &answer); err != nil {
		t.Fatal(err)
	}
	return answer.Result, answer.Error
}

func TestWhatIsDroppedBecomesABook(t *testing.T) {
	illustrated := short + "\n![](art/a.png)\n"
	for name, c := range map[string]struct {
		dropped  map[string]string
		want     string
		imported bool
	}{
		"a file":                 {map[string]string{"incoming/tale.md": short}, "tale.md", false},
		"a file from Notepad":    {map[string]string{"incoming/tale.md": strings.NewReplacer("\n", "\r\n", "é", "\xe9").Replace(short)}, "tale.md", false},
		"a file and its picture": {map[string]string{"incoming/tale.md": illustrated, "incoming/art/a.png": "png"}, "art/a.png tale.md", false},
		"a folder":               {map[string]string{"incoming/b/book.md": short, "incoming/b/more.md": "## 3\n\nMore.\n", "incoming/b/README.md": "Hi"}, "book.md more.md", false},
		"a zip from a Mac":       {map[string]string{"incoming/b.zip": string(zipOf(t, map[string]string{"b/book.md": short, "__MACOSX/b/._book.md": "\x00"}))}, "book.md", false},
		"a zip from Windows":     {map[string]string{"incoming/b.zip": string(zipOf(t, map[string]string{"b\\\x82t\x82.md": short}))}, "été.md", false},
		"a zip of a Word file":   {map[string]string{"incoming/b.zip": string(zipOf(t, map[string]string{"b.docx": string(wordFile(t))}))}, "book.md", true},
		"plain text":             {map[string]string{"incoming/b.txt": "1\nTurn to 2.\n\n2\nThe end.\n"}, "book.md", true},
	} {
		got, fault := ask[struct {
			Files    contents
			Imported bool
		}](t, workerWith(t, c.dropped), request{Method: "open"})
		names := slices.AppendSeq(slices.Collect(maps.Keys(got.Files.Texts)), maps.Keys(got.Files.Pictures))
		slices.Sort(names)
		if strings.Join(names, " ") != c.want || got.Imported != c.imported {
			t.Errorf("%s: got %v, imported: %v. %s", name, names, got.Imported, fault)
		}
		if text, isThere := got.Files.Texts["tale.md"]; isThere && !strings.HasPrefix(text, short) {
			t.Errorf("%s: the text is %q", name, text)
		}
	}
}

func TestWhatIsNoBookIsRefusedByItsOwnName(t *testing.T) {
	for name, c := range map[string][2]string{
		"b.zip":  {"not a zip", "b.zip cannot be read as a zip archive"},
		"b.docx": {"not a document", "b.docx"},
		"b.md":   {"\x00\x01\x02\x00\xff\x00\x00\x00", "b.md"},
		"b.png":  {"png", "There is no manuscript"},
	} {
		w := workerWith(t, map[string]string{"incoming/" + name: c[0]})
		if _, fault := ask[any](t, w, request{Method: "open"}); !strings.Contains(fault, c[1]) || strings.Contains(fault, w.root) {
			t.Errorf("%s: got %q", name, fault)
		}
	}
}

func TestAFileIsSavedAsItWasFound(t *testing.T) {
	got, fault := ask[[]byte](t, workerWith(t, nil), request{Method: "encode", File: "b.md", Original: []byte("caf\xe9 et th\xe9\r\n"), Text: "été\nlà\n"})
	if string(got) != "\xe9t\xe9\r\nl\xe0\r\n" {
		t.Errorf("got %q. %s", got, fault)
	}
}

func TestAReplyCountsOnlyWhileItsQuestionStands(t *testing.T) {
	type answer struct {
		Card  interview.Card
		Texts map[string]string
	}
	for edited, written := range map[string]bool{
		strings.Replace(short, "A café.", "A small café.", 1):       true,
		strings.Replace(short, "You have won!", "You are lost.", 1): false,
	} {
		w := workerWith(t, map[string]string{"book/book.md": short})
		first, _ := ask[answer](t, w, request{Method: "review"})
		put(t, w, map[string]string{"book/book.md": edited})
		got, fault := ask[answer](t, w, request{Method: "review", Changed: true, Reply: &interview.Reply{Key: first.Card.Key, Do: "accept"}})
		if want := strings.TrimSpace(edited) + " {end victory}\n"; fault != "" || (got.Texts["book.md"] == want) != written {
			t.Errorf("got %q. %s", got.Texts, fault)
		}
	}
}

func TestReadingsAreThoseOfTheLinesAsked(t *testing.T) {
	w := workerWith(t, map[string]string{"book/book.md": short + "\n## 3\n\nRest. {luck +1} Go on.\n\nRAT SKILL 4 STAMINA 4\n\nIf you win, turn to 9.\n"})
	got, fault := ask[struct {
		Readings []struct{ Says string }
		Links    []struct{ Exists bool }
	}](t, w, request{Method: "annotate", File: "book.md", From: 15, To: 30})
	if len(got.Readings) != 3 || got.Readings[0].Says != "LUCK +1" || !strings.Contains(got.Readings[2].Says, "RAT") || len(got.Links) != 1 || got.Links[0].Exists {
		t.Errorf("got %+v. %s", got, fault)
	}
}

func TestABookWithNoTitleKeepsTheNameThatItCameWith(t *testing.T) {
	for text, want := range map[string]string{short: "Short", "## 1\n\nThe end.\n": "My tale"} {
		got, fault := ask[struct{ Title string }](t, workerWith(t, map[string]string{"book/tale.md": text}), request{Method: "check", Title: "My tale"})
		if got.Title != want {
			t.Errorf("got %q, want %q. %s", got.Title, want, fault)
		}
	}
}
