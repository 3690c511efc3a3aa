package parser_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/lint"
	"gbtool/parser"
)

func TestADraftCompilesAsAFreshLoadWouldAfterAnyEdit(t *testing.T) {
	books := sampleBooks(t)
	for _, name := range []string{"robots.md", "duel.md"} {
		frozen, err := os.ReadFile(testenv.Path("parser/testdata/format-1/" + name))
		if err != nil {
			t.Fatal(err)
		}
		books = append(books, string(frozen), strings.ReplaceAll(string(frozen), "\n## ", "\n"))
	}
	books = append(books, "## 1\n"+strings.Repeat("\nTurn to 2.", 30)+"\n## 2\n"+orc+"{fight attack -2; if visited 1} {allow dead-end}")
	insertions := []string{"", "Été 🐉.", "Turn to 2.", "## 2", "## 777", "{take key}", "<!-- a note -->", "![](a.png)", "ORC SKILL 7 STAMINA 8", "12"}
	path := filepath.Join(t.TempDir(), "book.md")
	random := rand.New(rand.NewPCG(8, 8))
	for _, book := range books {
		var draft parser.Draft
		lines := strings.Split(book, "\n")
		for range 12 {
			unsaved := map[string]string{path: strings.Join(lines, "\n")}
			got, err := draft.Load(path, unsaved)
			want, freshErr := new(parser.Draft).Load(path, unsaved)
			if err != nil || freshErr != nil {
				t.Fatal(err, freshErr)
			}
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(lint.Check(got), lint.Check(want)) {
				t.Fatalf("the draft differs for:\n%s", unsaved[path])
			}
			switch at, text := random.IntN(len(lines)), insertions[random.IntN(len(insertions))]; random.IntN(6) {
			case 0:
				lines = slices.Delete(lines, at, at+1)
			case 1:
				lines[at] = " " + lines[at]
			case 2:
				if at = slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "rules:") }); at >= 0 {
					lines[at] = "rules: " + []string{"none", "robots", "duel"}[random.IntN(3)]
				}
			default:
				lines = slices.Insert(lines, at, text)
			}
		}
	}
}

// Keystrokes, unlike whole lines, mostly take the short way: one paragraph is patched, and the proofs are kept.
func TestADraftFollowsKeystrokesAsAFreshLintWould(t *testing.T) {
	const settings = "---\nlang: en\ncounters: {gold: 5}\nitems: [key, rope]\n---\n"
	const tricky = settings + "## 1\n\nTo pay 5 gold, turn to 2. Or see [[Cave]] and [the rules][r].\n\n## 2\n\nCross off 5 gold. Turn to 20.\n\n" +
		"# Cave {#cave}\n\nDark. Turn to 20.\n\n## 20\n\n" + orc + "If you win, turn to 22. {if key}\n\n## 22\n\nA rest. {gold +1} Turn to 21. Turn to 22.\n\n" +
		"## 30\n\nHome. <!-- a note --> {end victory}\n"
	books := append(sampleBooks(t), tricky, tricky, tricky, tricky+"\n[r]: #22\n")
	for _, name := range []string{"robots.md", "duel.md"} {
		frozen, err := os.ReadFile(testenv.Path("parser/testdata/format-1/" + name))
		if err != nil {
			t.Fatal(err)
		}
		books = append(books, string(frozen), strings.ReplaceAll(string(frozen), "\n", "\r\n"))
	}
	keys := []string{
		"a", "é", " ", "\n", "\n\n", "Mist. ", "Mist. ", "7", ". 21 You wake. ", " Turn to 2. ", " Turn to 999. ", " Cross off 5 gold. ", " Lose 2 STAMINA points. ",
		"\n## 2\n", "\n# Notes\n", "\n---\n", "\n\nPage 3\n\n", "\n\n12\n\n", "\f", "<!--", "-->", "%%", "\n```\n", "\n~~~\n", "[[Cave]]", "[", "]", "\n[^a]: b\n", "[^a]",
		"![](a.png)", "*", "{", "}", " {todo} ", " {take key} ", " {if not key} ", " {fight attack -1 against orc} ", "\n\n" + orc, "\n\nTITAN DEFENCE 9 SPEED Fast COMBAT BONUS +1\n\n",
	}
	path, random := filepath.Join(t.TempDir(), "book.md"), rand.New(rand.NewPCG(9, 9))
	edits, reworded := 0, 0
	for _, book := range books {
		var draft parser.Draft
		var checks lint.Draft
		last := &parser.Manuscript{}
		for i, text := 0, book; i < 12; i++ {
			unsaved := map[string]string{path: text}
			got, err := draft.Load(path, unsaved)
			want, freshErr := new(parser.Draft).Load(path, unsaved)
			if err != nil || freshErr != nil {
				t.Fatal(err, freshErr)
			}
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(checks.Check(got), lint.Check(want)) {
				t.Fatalf("the draft differs for:\n%s\nafter:\n%s", text, last.Files[0].Text)
			}
			if edits++; got.HasRulesOf(last) {
				reworded++
			}
			// Faults send an edit the long way, so the book is put back now and then.
			letters := []rune(text)
			at := random.IntN(len(letters))
			switch last = got; {
			case i%3 == 2:
				text = book
			case random.IntN(4) == 0:
				text = string(slices.Delete(letters, at, min(at+1+random.IntN(3), len(letters))))
			default:
				text = string(letters[:at]) + keys[random.IntN(len(keys))] + string(letters[at:])
			}
		}
	}
	if reworded*40 < edits {
		t.Errorf("only %d of %d edits took the short way", reworded, edits)
	}
}

func TestADraftReadsOnlyWhatChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book.md")
	const book = "## 1\n\nTurn to 2.\n\n## 2\n\nHome. {end victory}\n"
	var draft parser.Draft
	before, err := draft.Load(path, map[string]string{path: book})
	after, laterErr := draft.Load(path, map[string]string{path: strings.Replace(book, "Turn", "Run.\nTurn", 1)})
	if err != nil || laterErr != nil {
		t.Fatal(err, laterErr)
	}
	was, is := before.Book.Paragraphs[1], after.Book.Paragraphs[1]
	if &was.Text[0] != &is.Text[0] || was.Steps[0].At.Line != 7 || is.Steps[0].At.Line != 8 {
		t.Errorf("was %+v, is %+v", was, is)
	}
}
