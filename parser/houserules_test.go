package parser_test

import (
	"encoding/json"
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
