package refactor

import (
	"maps"
	"testing"
)

func TestDeclareFollowsTheWritersStyle(t *testing.T) {
	for _, c := range []struct {
		symbol Symbol
		text   string
	}{
		{Symbol{Item, "brass-key"}, "‹›---\nitems: {brass-key: {name: brass key}}\n---\n\n›"},
		{Symbol{Item, "clé"}, "---\r\nitems:\r\n    épée:\r\n        name: x\r\n‹›    clé: {name: clé}\r\n›\r\n# more\r\nlang: fr\r\n---\r\n"},
		{Symbol{Item, "key"}, "---\nitems: [épée d'or, \"a]b\"‹›, key›] # all\n---\n"},
		{Symbol{Item, "key"}, "---\nitems:‹› {key: {name: key}}›\nlang: en\n---\n"},
		{Symbol{Counter, "gold"}, "---\ncounters: { meals: {start: 2}‹›, gold: 0› }\n---\n"},
		{Symbol{Codeword, "frost"}, "---\ncodewords:\n- fire\n‹›- frost\n›lang: en\n---\n"},
		{Symbol{Codeword, "null"}, "---\ncodewords: [‹›\"null\"›]\n---\n"},
		{Symbol{Discipline, "climbing"}, "---\ntitle: |\n  A\n  B\n‹›disciplines: [climbing]\n›---\n"},
	} {
		before, want := sides(c.text + "## 1")
		m := load(t, files{"book.md": before})
		if got := applied(t, m, Declare(m, c.symbol))["book.md"]; got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
	if m := load(t, files{"book.md": "---\nitems: [a\n---\n## 1\n"}); Declare(m, Symbol{Item, "b"}) != nil {
		t.Error("broken frontmatter was added to")
	}
}

func TestCreateParagraphFollowsTheBooksLayout(t *testing.T) {
	for id, text := range map[string]string{
		"5":    "### 1\n\nTurn to 5.\n\n### 4\n\n{end}\n\n‹›### 5\n\n{todo}\n\n›### 9\n\n{end}\n",
		"12":   "## 1\r\n\r\nTurn to 12.‹›\r\n\r\n## 12\r\n\r\n{todo}\r\n›",
		"wood": "## 1\n\nTurn to [[wood]].\n\n‹›## wood\n\n{todo}\n\n›# Part Two\n\n## 2\n\n{end}\n",
		"3":    "1\n\nTurn to 2.\n\n2\n\nTurn to 3.\n‹›\n3\n\n{todo}\n›",
	} {
		before, want := sides(text)
		m := load(t, files{"book.md": before})
		if got := applied(t, m, CreateParagraph(m, id, "1"))["book.md"]; got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
	book := files{"book.md": "# T\n", "001.md": "Turn to 7.\n"}
	m := load(t, book)
	book["007.md"] = "## 7\n\n{todo}\n"
	if got := applied(t, m, CreateParagraph(m, "7", "1")); !maps.Equal(got, book) {
		t.Errorf("got %q", got)
	}
	if CreateParagraph(m, "Not a name", "1") != nil {
		t.Error("a section was offered as a paragraph")
	}
}
