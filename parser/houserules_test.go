package parser_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gbtool/parser"
	"gbtool/schema"
)

var positions = regexp.MustCompile(`"at":"[^"]*"`)

func TestFrenchMarksMeanTheSame(t *testing.T) {
	steps := func(mark string) string {
		m := withParagraph(t, "en", "classic", "ORC SKILL 7 STAMINA 8\n\nSo it goes. {"+mark+"} If you win, turn to 1.")
		if len(m.Faults) > 0 {
			t.Errorf("{%s} raises %s", mark, faults(m))
		}
		data, _ := json.Marshal(m.Book.Paragraphs[0].Steps)
		return positions.ReplaceAllString(string(data), "")
	}
	for english, french := range map[string]string{
		"each wound; if margin >= 4; damage = 4":   "chaque blessure; si écart >= 4; dégâts = 4",
		"each round; roll 1d6; on 1-2; stamina -1": "chaque assaut; lancer 1d6; sur 1-2; endurance -1",
		"on a double; win":                         "sur un double; vainqueur",
		"each hit; foe skill -1":                   "chaque coup porté; adversaire habileté -1",
		"if not key and gold >= 2; take key":       "si pas key et gold >= 2; prendre key",
	} {
		if a, b := steps(english), steps(french); a != b {
			t.Errorf("{%s} is\n%s\nbut {%s} is\n%s", english, a, french, b)
		}
	}
}

func TestFaultySystems(t *testing.T) {
	const life = "scores: {life: {start: 9, fatal: true}}\n"
	for _, settings := range []string{
		"scores: {life: lots}",
		"tests: {courage: {dice: 2d6}}",
		"fight: {round: [deal 2]}",
		life + "enemies: [might]",
		life + "fight: {round: [deal strenght]}",
		life + "fight: {round: [deal harm(1)]}",
		life + "fight: {round: [if roll > 3; deal 1]}",
		life + "always: [each rund; life -1]",
		life + "always: [each paragraph; foe -1]",
		life + "tables: {harm: {columns: [1, 2], rows: {1: [0]}}}",
	} {
		m, err := parser.Parse("book.md", []byte("---\nrules: own\n"+settings+"\n---\n## 1\n\nDone. {end victory}\n"))
		if err != nil || len(m.Faults) == 0 || m.Faults[0].At.Line < 2 {
			t.Errorf("%s: got %v, and no fault with its place", settings, err)
		}
	}
}

func TestSlipsInRulesGetOneFaultWithItsRemedy(t *testing.T) {
	const life = "rules: own\nscores: {life: {start: 9, fatal: true}}\nenemies: [life]\n"
	const duel = "rules: duel\ncounters: {kick: 1}"
	for _, c := range []struct{ settings, mark, remedy string }{
		{life + "fight: {round: [take foe damage]}", "prose", "It has: life"},
		{life + "fight: {round: [deal strength]}", "prose", "Name one of its scores"},
		{life + "fight: {round: [deal 1], luck: true}", "prose", "under `tests`"},
		{life + "tables: {harm: {columns: [1, 2], rows: {1: [0, 1]}}}\nfight: {round: [deal harm(1)]}", "prose", "`harm(roll, 2)`"},
		{life + "always:\n  - {each round; life -1}", "prose", "no braces"},
		{life + "always:\n  - each round: life -1", "prose", "no colon"},
		{strings.Replace(life, "9", "lots", 1) + "fight: {round: [deal 1]}", "prose", "always above 0"},
		{"scores: {mana: {start: 1d6, max: 4}}", "prose", "Raise `max`"},
		{"rules: series.yaml", "prose", "`system: series.yaml`"},
		{"rules: classic", "infliger 2d6", "Start the mark with its moment"},
		{"rules: classic", "damage +1", "Start the mark with its moment"},
		{"rules: classic", "fight take 1d6", "`each wound; damage = 1d6`"},
		{duel, "blow 1d6 + kick", "`each hit; damage + kick`"},
	} {
		m := parse(t, "---\nlang: en\n"+c.settings+"\n---\n## 1\n\nSo. {"+c.mark+"} Done. {end victory}\n")
		if len(m.Faults) != 1 || !strings.Contains(m.Faults[0].Help.EN, c.remedy) {
			t.Errorf("%s, {%s}: got %v, want one fault that says %q", c.settings, c.mark, m.Faults, c.remedy)
		}
	}
}

func TestASystemFileLiesInTheBookOrBesideIt(t *testing.T) {
	top := t.TempDir()
	book := filepath.Join(top, "series", "one")
	write := func(path, text string) {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for name, found := range map[string]bool{"own.yaml": true, "../own.yaml": true, "../../own.yaml": false, "../two/own.yaml": false, "own.txt": false} {
		write(filepath.Join(book, name), "rules: own\nscores: {life: {start: 9, fatal: true}}\n")
		write(filepath.Join(book, "book.md"), "---\nsystem: "+name+"\n---\n## 1\n\nDone. {end victory}\n")
		m, err := parser.Load(book)
		if err != nil {
			t.Fatal(err)
		}
		if (m.Book.Rules == schema.OwnRules) != found || strings.Contains(faults(m), "frontmatter") == found {
			t.Errorf("%s: got the rules %s, and the faults %q", name, m.Book.Rules, faults(m))
		}
	}
}

func TestLikelyWordingsMeanTheSame(t *testing.T) {
	fight := func(mark string) string {
		m := withParagraph(t, "en", "classic", "ORC SKILL 7 STAMINA 8\n\nSo it goes. {"+mark+"} If you win, turn to 1.")
		if len(m.Faults) > 0 {
			t.Errorf("{%s} raises %s", mark, m.Faults[0].Message.EN)
		}
		return shape(t, m.Book.Paragraphs[0].Steps)
	}
	for likely, plain := range map[string]string{
		"if key; each hit; damage +1":     "each hit; if key; damage +1",
		"every round; enemy -1":           "each round; foe -1",
		"if rope; drop rope; foe -3":      "at the start; if rope; drop rope; foe -3",
		"when foe <= 4; foe skill = 11":   "each round; if foe <= 4; foe skill = 11",
		"if stamina = initial; luck +1":   "if stamina = initial stamina; luck +1",
		"choose one of key, rope":         "choose 1 of key, rope",
		"peut vendre rope pour 2 gold":    "may sell rope for 2 gold",
		"quand double adverse; ennemi +1": "when foe double; foe +1",
		"chaque échange; si force d’attaque adverse > force d'attaque + 3; chance -1": "each clash; if foe attack strength > attack strength + 3; luck -1",
	} {
		if a, b := fight(likely), fight(plain); a != b {
			t.Errorf("{%s} is\n%s\nbut {%s} is\n%s", likely, a, plain, b)
		}
	}
}

func TestARemedyHasTheWordsOfTheBooksMarks(t *testing.T) {
	for lang, example := range map[string]string{"en": "`take key`", "fr": "`prendre clé`"} {
		help := withParagraph(t, lang, "classic", "{take} {end}").Faults[0].Help
		if !strings.Contains(help.EN, example) || !strings.Contains(help.FR, example) {
			t.Errorf("%s: got %+v", lang, help)
		}
	}
}

func TestWhoIsFought(t *testing.T) {
	const own = "own\nscores: {might: 5, life: {start: 9, fatal: true}}\nenemies: [might, life]\nfight: {round: [deal might]}"
	for _, c := range []struct{ rules, text, want string }{
		{"classic", "ORC SKILL 7 STAMINA 8\n\nTROLL SKILL 7 STAMINA 9\n\nIt is big. {fight take 4 against troll}", "ORC 8 [], TROLL 9 [troll], "},
		{"classic", "3 RATS SKILL 4 STAMINA 3 each {fight group of 3}", strings.Repeat("3 RATS 3 [], ", 3)},
		{own, "| | MIGHT | LIFE |\n|---|---|---|\n| First WOLF | 4 | 6 |\n| Second WOLF | 5 | 7 |", "First WOLF 6 [], Second WOLF 7 [], "},
		{own, "MIGHT LIFE\nFirst WOLF 4 6\nSecond WOLF 5 7", "First WOLF 6 [], Second WOLF 7 [], "},
	} {
		p, got := withParagraph(t, "en", c.rules, c.text+"\n\nIf you win, turn to 2.").Book.Paragraphs[0], ""
		if len(p.Steps) != 1 || p.Steps[0].Fight.Manual {
			t.Fatalf("%s: got the steps %s", c.text, shape(t, p.Steps))
		}
		for _, i := range p.Steps[0].Fight.Enemies {
			got += fmt.Sprintf("%s %d %v, ", p.Enemies[i].Name, p.Enemies[i].Stamina, p.Enemies[i].Tags)
		}
		if got != c.want {
			t.Errorf("%s: got %s", c.text, got)
		}
	}
}

func TestCommentsInSettingsAreNeverPublished(t *testing.T) {
	m := parse(t, "---\ndescription: A tale.<!-- he did it -->\n---\n## 1\n{end}\n")
	if m.Book.Description != "A tale." {
		t.Errorf("got %q", m.Book.Description)
	}
}

func TestOwnTestsAreReadInProse(t *testing.T) {
	for lang, text := range map[string]string{
		"en": "Make a Courage test. If you pass, turn to 1. If you fail, turn to 1.",
		"fr": "Tentez votre Courage. Si vous réussissez, rendez-vous au 1. Sinon, rendez-vous au 1.",
	} {
		m := parse(t, "---\nlang: "+lang+"\nrules: own\nscores: {courage: 8}\ntests: {courage: 3d6}\n---\n## 1\n"+text+"\n")
		if got := readings(&m.Book.Paragraphs[0]); got != "test courage | pass; → 1 | fail; → 1" {
			t.Errorf("%s is read as %q", text, got)
		}
	}
}
