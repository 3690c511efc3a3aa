package parser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/lint"
	"gbtool/parser"
)

// survives checks that any text is refused with a reason, or compiles to a graph whose places are all in it.
func survives(t *testing.T, text string) {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		if strings.Contains(err.Error(), "internal error") {
			t.Fatal(err)
		}
		return
	}
	size := len(m.Files[0].Text)
	for _, f := range lint.Check(m) {
		if f.At.Line < 1 || f.At.Length < 0 || f.At.Offset+f.At.Length > size {
			t.Fatalf("%s is at %+v", f.Rule, f.At)
		}
	}
	for _, r := range m.References {
		if r.At.Length < 0 || r.At.Offset+r.At.Length > size {
			t.Fatalf("%s is at %+v", r.ID, r.At)
		}
	}
}

func FuzzBook(f *testing.F) {
	files, _ := filepath.Glob(testenv.Path("internal/dev/testenv/cases/[flp]*/*.md"))
	for _, file := range files {
		if content, err := os.ReadFile(file); err == nil {
			f.Add(string(content))
		}
	}
	f.Add("Title\n\n 1\n\f1\n> - [a](#2) ![b](c.png) `x` [[2]] <!-- c -->\n2\n```\nx\n```\n")
	f.Add("## Chapter 1\n> [!a] b^[c] ![[d.png|3]] [e](# 2) %%f%% #g\n\n|h|\n|-|\n|[[2|i]]|[^j]|\n## Chapter 2 {#k}\n[^j]: [l][m]\n[m]: #1a\n## 1a\n")
	f.Fuzz(survives)
}

func inBook(settings, body string) string {
	return "---\n" + settings + "\n" + declarations + "---\n## 1\n" + body + "\n## 2\n{end victory}"
}

func FuzzMark(f *testing.F) {
	for _, seed := range []string{
		"if not (key or gold >= 5) and visited 2; gold -5; must", "roll 2d6; on 2-4, 9+; stamina -1d6", "pilot vigie; fight attack -2 against x; tag x",
		"test luck; unlucky; end death", "secret +1; else", "flee after 2", "allow dead-end, trap; todo", "when foe <= 2; initial skill +1",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, mark string) {
		survives(t, inBook("rules: robots", vigie+orc+"Go. {"+mark+"} Turn to 2. {"+mark+"}"))
		survives(t, inBook("rules: duel", monk+"{"+mark+"}"))
	})
}

func FuzzStatBlock(f *testing.F) {
	for _, seed := range []string{
		orc, monk, vigie + "SPECIAL ABILITIES: None", "| | SKILL | STAMINA |\n|-|-|-|\n| Rat | 4 | 3 |", "DEF. END. DOM.\nGARDE 6 10 1D + 1",
		"X DÉFENSE contre le poing : voir ci-dessous VITESSE : Très Rapide BONUS DE COMBAT : 0 ou + 3",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, block string) {
		survives(t, inBook("rules: robots", block))
		survives(t, inBook("rules: duel", block+"\n\nIf you win, turn to 2."))
	})
}

func FuzzProse(f *testing.F) {
	files, _ := filepath.Glob("testdata/readings/*.txt")
	for _, file := range files {
		content, _ := os.ReadFile(file)
		for line := range strings.Lines(string(content)) {
			if len(line) > 60 && line[0] != '=' {
				f.Add(strings.ReplaceAll(line, " ¶ ", "\n\n"))
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		survives(t, inBook("lang: en\nrules: classic", text))
		survives(t, inBook("lang: fr\nrules: robots", text))
	})
}

func TestPastALimitComesAClearRefusal(t *testing.T) {
	var many, bare strings.Builder
	for n := range 100_001 {
		fmt.Fprintf(&bare, "%d\nOn.\n", n+1)
		many.WriteString("## a\n")
	}
	for want, text := range map[string]string{
		"limit of 100000 paragraphs": many.String(),
		"200001:1: the book passes":  bare.String(),
		"more than 2000000 lines":    strings.Repeat("\n", 2_000_001),
		"limit of 256 KB":            "## 1\n" + strings.Repeat("word ", 60_000),
		"more than 4000 brackets":    "## 1\n" + strings.Repeat("[a](", 5000),
		"nested more than 20":        "## 1\n" + strings.Repeat("> ", 30) + "a",
		"more than 500 marks":        "## 1\n" + strings.Repeat("Turn to 1. ", 600),
		"cannot exceed 999999":       "## 12345678901234567890\n",
		"not a text file":            "PK\x03\x04\x00\x00\x01\x00\x02",
	} {
		if _, err := parser.Parse("book.md", []byte(text)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "book.md") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
