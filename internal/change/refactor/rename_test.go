package refactor

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/dev/randombook"
	"gbtool/parser"
)

type files = map[string]string

func load(t *testing.T, book files) *parser.Manuscript {
	t.Helper()
	dir := t.TempDir()
	for name, text := range book {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	m, err := parser.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func applied(t *testing.T, m *parser.Manuscript, plan *edit.Plan) files {
	t.Helper()
	if plan == nil {
		t.Fatal("no plan")
	}
	if err := plan.Apply("test"); err != nil {
		t.Fatal(err)
	}
	book := files{}
	entries, _ := os.ReadDir(m.Book.Dir)
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(m.Book.Dir, entry.Name()))
		book[entry.Name()] = string(content)
	}
	delete(book, ".gbtool-undo")
	return book
}

func rename(m *parser.Manuscript, from, to string) (*Renaming, error) {
	symbol, err := Find(m, from, "")
	if err != nil {
		return nil, err
	}
	return Rename(m, symbol, to)
}

// sides reads a text in which ‹old›new› marks each change.
func sides(text string) (before, after string) {
	parts := strings.Split(text, "‹")
	before, after = parts[0], parts[0]
	for _, part := range parts[1:] {
		change := strings.SplitN(part, "›", 3)
		before, after = before+change[0]+change[2], after+change[1]+change[2]
	}
	return before, after
}

func front(settings string) string {
	return "---\nlang: en\nrules: classic\n" + settings + "\n---\n\n## 1\n\n"
}

const (
	ending   = "\n\n## 2\n\nYou win. {end victory}\n"
	keyCheck = "{take ‹key›opener›} If you have the key, turn to 2." + ending
)

func TestRenameChangesOnlyWhatItMust(t *testing.T) {
	for _, c := range []struct{ name, from, to, text string }{
		{"number", "12", "7", "## 1\r\n\r\n12 orcs 🐉. Turn to ‹12›7›. Or [[‹12›7›]], [go](#‹12›7›), [turn to ‹12›7›](#‹12›7›). {if visited ‹12›7›}\r\n\r\n<!-- turn to 12 -->\r\n\r\n## §‹012›007› — 12 doors\r\n\r\n{end}\r\n"},
		{"lettered", "1a", "pit", "## 1\n\nTurn to ‹1a›[[pit]]›, or [go](#‹1a›pit›).\n\n## ‹1a›pit›\n\n{end}\n"},
		{"defined link", "2", "pit", "## 1\n\n[Go][a], or [[‹2›pit›|run]].\n\n## ‹2:›pit —› The *Pit*\n\n{end}\n\n[a]: #‹2›pit›\n\n## 3\n\n[On][a].\n"},
		{"bare numbers", "3", "5", "1\n\nTurn to 2.\n\n2\n\nTurn to ‹3›5›.\n\n‹3›5›\n\nYour adventure ends here.\n"},
		{"number to name", "12", "forêt", "Voir le [[‹12›forêt›]].\n\n## 1\n\nSi vous osez, rendez-vous au **‹12›[[forêt]]›**. {if not visited ‹12›forêt›}\n\n" +
			"- [Entrer](#‹section-12-le-bois›forêt›)\n- ‹[››Rendez-vous au ‹12](#12)›[[forêt]]›\n- [[Courir|‹12›forêt›]]\n\n## ‹Section 12: ›forêt — ›Le bois {end}\n"},
		{"name to number", "FORET", "9", "[See](#‹for%C3%AAt›9›)\n\n## 1\n\nTurn to [[‹Foret›9›]]. [In](#‹for%C3%AAt›9›). [On](#foret-gate). [Up](#‹forêt-the-wood›9›).\n\n## ‹forêt›9› — The wood {#foret-gate}\n\n{end}\n"},
		{"start", "1", "gate", "---\nstart: ‹1›gate›\n---\n\n## ‹1›gate›\n\nTurn to 2." + ending},
		{"start that would move", "1", "gate", "‹›---\nstart: gate\n---\n\n›## 2\n\n{end}\n\n## ‹1›gate›\n\nTurn to 2.\n"},
		{"start that would be taken", "b", "1", "---\ntitle: T\n‹›start: a\n›---\n\n## a\n\nTurn to [[‹b›1›]].\n\n## ‹b›1›\n\n{end}\n"},
		{"named item", "key", "opener", front("hero: {items: [‹Key›opener›]}\nitems:\n  \"‹key›opener›\": {name: brass key}") + "A key! {drop ‹key›opener›} If you have the brass key, turn to 2." + ending},
		{"item in a list", "key", "opener", front("items: ‹[lamp, key]›{lamp, opener: {name: key}}›") + keyCheck},
		{"item in a block list", "key", "opener", front("items:\n  ‹- key›opener: {name: key}› # old\n  ‹- lamp›lamp:›") + keyCheck},
		{"item in a flush list", "key", "opener", front("items:\n‹- key›  opener: {name: key}›") + keyCheck},
		{"item with no value", "key", "opener", front("items:\n  ‹key:›opener: {name: key}›") + keyCheck},
		{"item with no name", "key", "opener", front("items:\n  ‹key›opener›:\n    skill: 1\n‹›    name: key\n›  lamp: {}") + keyCheck},
		{"item called by its id", "key", "opener", front("items:\n  ‹key›opener›: {name: brass thing, aliases: [latch‹›, key›]}") + keyCheck},
		{"counter", "gold", "purse", front("counters:\n  ‹gold: 10›purse: {name: gold, aliases: [Gold Pieces], start: 10}›") + "You gain 2 Gold Pieces. Turn to 2. {if ‹gold›purse› >= 5; ‹gold›purse› -5}" + ending},
		{"codeword", "frost", "rime", front("codewords: [‹frost›rime›]") + "Frost covers all. Note the codeword ‹FROST›RIME›. Scratch *‹Frost›Rime›* on your hand. {note ‹frost›rime›} If you have the codeword ‹Frost›Rime›, turn to 2." + ending},
		{"discipline", "climbing", "scaling", front("disciplines: [‹climbing›scaling›]") + "{learn ‹climbing›scaling›} If you have ‹Climbing›Scaling›, turn to 2." + ending},
		{"item called like a paragraph's link", "key", "opener", front("items: {‹key›opener›: a thing}") + "Turn to [[Key2]]. {if ‹key›opener›}\n\n## key2\n\n{end}\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			before, want := sides(c.text)
			m := load(t, files{"book.md": before})
			renaming, err := rename(m, c.from, c.to)
			if err != nil {
				t.Fatal(err)
			}
			if got := applied(t, m, renaming.Plan)["book.md"]; got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestRenameMovesFilesAndKeepsPublishedNumbers(t *testing.T) {
	const lock = "{\n  \"format\": 1,\n  \"shuffled\": false,\n  \"numbers\": {\n    \"cave\": 3%s\n  }\n}\n"
	book := files{
		"book.md": "## 1\n\n[On](002.md), [up](002.md#2) or turn to [[cave]].\n", "002.md": "{end}\n",
		"cave.md": "## cave\n\nTurn to 2.\n", "book.lock": strings.Replace(lock, "%s", "", 1),
	}
	for to, want := range map[string]files{
		"14": {"book.md": "## 1\n\n[On](014.md), [up](014.md#14) or turn to [[cave]].\n", "014.md": "{end}\n", "cave.md": "## cave\n\nTurn to 14.\n", "book.lock": book["book.lock"]},
		"wood": {
			"book.md": "## 1\n\n[On](wood.md), [up](wood.md#wood) or turn to [[cave]].\n", "wood.md": "---\nid: wood\n---\n\n{end}\n",
			"cave.md": "## cave\n\nTurn to [[wood]].\n", "book.lock": strings.Replace(lock, "%s", ",\n    \"wood\": 2", 1),
		},
	} {
		m := load(t, book)
		renaming, err := rename(m, "2", to)
		if err != nil {
			t.Fatal(err)
		}
		if got := applied(t, m, renaming.Plan); !maps.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}

func TestRenameRefuses(t *testing.T) {
	book := front("items: [key, lamp, cave]\ncounters: {gold: 1}") + "{take key; take lamp} {gold +1} If you have a torch, turn to 2. {secret 3}\n\n## 2\n\n{pin} Turn to 4.\n\n" +
		"## 3\n\n{tkae lamp}\n\n## 4\n\n{secret +1}\n\n## 5\n\n{end}\n\n## cave\n\n{end}\n\n## 6\n\n{end}\n\n## 6\n\n{end}\n"
	m := load(t, files{"book.md": book})
	for _, c := range [][3]string{
		{"1", "02", "already exists"}, {"key", "GOLD", "already exists"}, {"1", "The End", "cannot name"}, {"1", "1000000", "cannot name"}, {"1", "", "cannot name"},
		{"key", "a;b", "cannot be used"}, {"key", "and", "cannot be a name"}, {"gold", "luck", "cannot be a name"}, {"key", "torch", "read differently"},
		{"kye", "x", "Did you mean `key`"}, {"cave", "x", "--kind"}, {"2", "9", "{pin}"}, {"3", "9", "secret"}, {"4", "9", "secret"}, {"5", "9", "secret"},
		{"lamp", "light", "Mend this first"}, {"6", "9", "Mend this first"},
	} {
		if _, err := rename(m, c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s to %s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
	bare := load(t, files{"book.md": "1\n\nTurn to 2.\n\n2\n\nYour adventure ends here.\n"})
	if _, err := rename(bare, "2", "wood"); err == nil || !strings.Contains(err.Error(), "bare numbers") {
		t.Errorf("got %v", err)
	}
}

func TestRenameWarnsOfWhatItLeavesOrCaptures(t *testing.T) {
	m := load(t, files{"book.md": front("codewords: [frost]\ndisciplines: [art]") + "Frost covers all. {note frost} If you have Art, turn to 2. Or turn to 9." + ending})
	for _, c := range [][3]string{{"frost", "rime", "left as it is at book.md:10:1,"}, {"art", "craft", "still reads well"}, {"2", "9", "stood for nothing"}} {
		renaming, err := rename(m, c[0], c[1])
		if err != nil || len(renaming.Warnings) != 1 || !strings.Contains(renaming.Warnings[0].In(i18n.English), c[2]) {
			t.Errorf("%s: got %v, %v", c[0], renaming, err)
		}
	}
}

func TestAMissedReferenceIsCaughtBeforeWriting(t *testing.T) {
	m := load(t, files{"book.md": front("hero: {items: [key]}\nitems: {key: a thing}") + "{drop key} Turn to 2. {if key or visited 2}" + ending})
	for i, ref := range m.References {
		partial := *m
		partial.References = slices.Delete(slices.Clone(m.References), i, i+1)
		if _, err := Rename(&partial, SymbolOf(ref), "other"); err == nil {
			t.Errorf("the name at %s was missed without an error", ref.At)
		}
	}
}

func TestRenamingThereAndBackRestoresRandomBooks(t *testing.T) {
	renamed := 0
	for seed := range uint64(6) {
		text := randombook.New(seed, randombook.Systems[seed%3])
		m, err := parser.Parse("book.md", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		for i, ref := range m.References {
			if !ref.Defines || ref.Kind == Robot || ref.ID == m.Book.Start {
				continue
			}
			to := "fresh"
			if ref.Kind == Paragraph {
				to = strconv.Itoa(900 + i)
			}
			there, err := Rename(m, SymbolOf(ref), to)
			if err != nil {
				if !strings.Contains(err.Error(), "secret") {
					t.Errorf("seed %d, %s: %v", seed, ref.ID, err)
				}
				continue
			}
			between, _ := Reread(m, there.Plan)
			back, err := Rename(between, Symbol{ref.Kind, to}, ref.ID)
			if err != nil || back.Plan.Changes[0].Text != text {
				t.Errorf("seed %d, %s: %v\n%s", seed, ref.ID, err, there.Plan.Diff())
			}
			renamed++
		}
	}
	if renamed < 30 {
		t.Errorf("too weak a test: %d renames", renamed)
	}
}
