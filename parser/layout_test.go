package parser_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/parser"
)

func outline(m *parser.Manuscript) string {
	var parts []string
	for i := range m.Book.Paragraphs {
		p := &m.Book.Paragraphs[i]
		part := p.ID
		if p.Title != "" {
			part += "(" + p.Title + ")"
		}
		if to := targets(p); to != "" {
			part += ">" + strings.ReplaceAll(to, " ", ",")
		}
		parts = append(parts, part)
	}
	return strings.TrimSpace(strings.Join(parts, " ") + " " + faults(m))
}

func TestHeadings(t *testing.T) {
	for heading, want := range map[string]string{
		"# 12": "12", "###### §12": "12", "## 012": "12", "## 12 — Le hangar": "12(Le hangar)", "## Section 12: Title": "12(Title)",
		"## Paragraphe 12": "12", "## **12**": "12", "## 12.": "12", "##12": "12", "   ## 12 ##": "12", "## 12 {#twelve}": "12", "## 12 {pin}": "12",
		"12\n---": "12", "## 12 <a id=\"x\"></a>": "12", "## <a name=\"x\"></a>12 {pin}": "12", "Before.\n12\n---": "12",
		"## forêt": "forêt", "## cave-2": "cave-2", "# first_room": "first_room", "## section-2": "section-2",
		"## Prologue": "", "### Rules {#rules}": "", "## 3 ways to win": "", "## Chapter 1": "", "## 2.1 Combat": "", "```\n## 12\n```": "",
	} {
		if got := outline(parse(t, heading+"\n\nText.\n")); got != want {
			t.Errorf("%q gives %q, want %q", heading, got, want)
		}
	}
}

func TestBareNumbers(t *testing.T) {
	const plain = "1>2,3 2>3 3"
	for _, dress := range []string{"%d\n", "            %d\n\n", "**%d**\n", "%d.\n", "- %d -\n", "§%d\n", "%d: ", "%d. ", "**%d** ", "%d — ", "%d ", "%d\t", "[%d] ", "- %d - "} {
		text := fmt.Sprintf("THE TOWER\n\nThe rules:\n1. Roll a die.\n2. Add 6.\n\n"+dress+"A door. Turn to 2 or turn to\n3.\n\n"+dress+"Turn to 3.\n\n"+dress+"Home.\n", 1, 2, 3)
		if got := outline(parse(t, text)); got != plain {
			t.Errorf("%q gives %q", dress, got)
		}
	}
	for _, c := range []struct{ name, text, want string }{
		{"page numbers before form feeds", "Title\n\n 1\n\f1\nTurn to 2 or turn\n\n 2\n\fto 3.\n2\n\n 3\n\fTurn to 3.\n3\nHome.\n", plain},
		{"page numbers in a run", "1\nA long\n\n7\n\nway. Turn to 2, or turn to 3.\n8\n\n2\nTurn to 3.\n\n9\n\n3\nHome.\n", plain},
		{"a page that ends inside a link", "1\nA long\n\n7\n\nway. Turn to 2, or turn to\n\n8\n\n3.\n2\nTurn to 3.\n\n9\n\n3\nHome.\n", plain},
		{"a wrapped target", "1\nTurn to\n3\nat once, or turn to 2.\n2\nTurn to\n3.\n3\nHome.\n", "1>3,2 2>3 3"},
		{"a stray number", "1\nTurn to 2, or turn to 3.\n\n17\n\n2\nTurn to 3.\n3\nHome.\n", plain + " stray-line"},
		{"shuffled headings", "1\nTurn to 5.\n\n5\nTurn to 3.\n\n3\nTurn to 4.\n\n4\nTurn to 2.\n\n2\nHome.\n", "1>5 5>3 3>4 4>2 2"},
		{"a repeated heading", "1\nTurn to 2.\n\n2\nTurn to 3.\n\n2\nAgain.\n\n3\nHome.\n", "1>2 2>3 3 duplicate-paragraph"},
		{"gaps, and no 1", "10\nTurn to 30.\n\n30\nHome.\n", "10>30 30"},
		{"a heading run into its text", "1\nTurn to 2, or turn to 3.\n2 Turn to 3.\n3\nHome.\n", plain},
		{"a heading run into the text above", "1\nTurn to 2, or turn to 3. 2\nTurn to 3.\n3\nHome.\n", plain},
		{"two headings inside a line", "1\nTurn to 2, or turn to 3. 2 Turn to 3. 3 Turn to 4.\n4\nHome.\n", plain + ">4 4"},
		{"a first heading unlike the others", "Rules.\n1. Turn to 2, or turn to 3.\n2\nTurn to 3.\n3\nHome.\n", plain},
		{"misscanned headings", "9\nTurn to 10.\nIO\nTurn to 11.\n1 1\nTurn to 12.\n12\nHome.\n", "9>10 10>11 11>12 12"},
		{"a list where a heading is missing", "1\nTurn to 2, or turn to 4.\n2\nYou see:\n1. A ring.\n2. A coin.\n3. A bone.\nTurn to 3.\n4\nHome.\n", "1>2,4 2>3 4"},
		{"a house where a heading is missing", "1\nIt is No. 2 Mill Lane. Turn to 2.\n3\nHome.\n", "1>2 3"},
		{"scores on lines of their own", "1\nORC SKILL\n7\nSTAMINA\n2\nIf you win, turn to 2, or turn to 3.\n2\nTurn to 3.\n3\nHome.\n", plain},
		{"only numbered rules", "Rules\n\n1. Roll a die.\n2. Add 6.\n3. Write it down.\n", ""},
	} {
		if got := outline(parse(t, c.text)); got != c.want {
			t.Errorf("%s gives %q, want %q", c.name, got, c.want)
		}
	}
}

func writeBook(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mon livre é")
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestAFolderIsReadInNaturalOrder(t *testing.T) {
	dir := writeBook(t, map[string]string{
		"book.md": "---\ntitle: T\n---\n## 1\nTurn to 2.", "10.md": "# The cellar\n\n3\n\nTurn to [[end]].", "2.md": "Turn to 10.",
		"part/last.md": "---\nid: end\n---\nHome.", "README.md": "## 90", "dist/a.md": "## 91", ".git/a.md": "## 92", "node_modules/a.md": "## 93", "notes.txt": "## 94",
	})
	m, err := parser.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := outline(m), "1>2 2>10 10(The cellar)>end end"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if m, err = new(parser.Draft).Load(dir, map[string]string{filepath.Join(dir, "2.md"): "Turn to 1."}); err != nil || targets(&m.Book.Paragraphs[1]) != "1" {
		t.Errorf("unsaved text was not used: %v", err)
	}
}

func TestALinkOutOfTheFolderIsNotFollowed(t *testing.T) {
	dir := writeBook(t, map[string]string{"book.md": "## 1", "../private.md": "## 2"})
	if err := os.Symlink("../private.md", filepath.Join(dir, "2.md")); err != nil {
		t.Skip(err)
	}
	if _, err := parser.Load(dir); err == nil || !strings.Contains(err.Error(), "not in the book’s folder") {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsInferred(t *testing.T) {
	for text, want := range map[string]string{
		"# La Tour\n\n## 1\nVous êtes dans la tour.":         "La Tour fr classic",
		"THE TOWER    By A. Pen\n\n1\nYou are in the tower.": "THE TOWER en classic",
		"## 1\n" + vigie: "parser en robots",
		"## 1\nWOLF SKILL 17 ENDURANCE 25\n\nBAT SKILL 15 ENDURANCE 12\n": "parser en none",
		"## 1\n" + monk: "parser en duel",
		"## 1\nA BAT (STRENGTH: 7, STAMINA: 7).\n\nRAT STRENGTH 3 STAMINA 2\n": "parser en none",
	} {
		if b := parse(t, text).Book; b.Title+" "+b.Lang+" "+string(b.Rules) != want || len(b.Inferred) != 3 {
			t.Errorf("%q gives %s %s %s, want %s", text, b.Title, b.Lang, b.Rules, want)
		}
	}
}

func TestTheReaderSeesOnlyTheStory(t *testing.T) {
	for text, want := range map[string]string{
		"A key {take key}. <!-- hint --> Go on\n    now. {gold +1}": "[{kind:prose,spans:[{text:A key. Go on now.}]}]",
		`<b>Raw</b> \{brace} &amp; *soft*`:                          "[{kind:prose,spans:[{text:<b>Raw</b> {brace} & },{text:soft,italic:true}]}]",
		"rendez-\nvous au **2**":                                    "[{kind:prose,spans:[{text:rendez-vous au },{text:2,bold:true,to:2,number:true,choice:1}]}]",
		"[Turn to 2](#2)":                                           "[{kind:prose,spans:[{text:Turn to ,to:2,choice:1},{text:2,to:2,number:true,choice:1}]}]",
		"Calm. You may lose 2 LUCK.":                                "[{kind:prose,spans:[{text:Calm. },{text:You may lose 2 LUCK.,unread:true}]}]",
		"![A tower](art/../t.png)":                                  "[{kind:prose,spans:[{text:A tower,image:t.png}]}]",
		"[Bad](javascript:alert(1))":                                "[{kind:prose,spans:[{text:Bad}]}]",
		"Fight!\nORC SKILL 7 STAMINA 8\nGood luck.": "[{kind:prose,spans:[{text:Fight!}]},{kind:stats,blocks:[{kind:row,blocks:[{kind:cell,spans:[{text:ORC}]},{kind:cell,spans:[{text:SKILL}]}," +
			"{kind:cell,spans:[{text:7}]},{kind:cell,spans:[{text:STAMINA}]},{kind:cell,spans:[{text:8}]}]}]},{kind:prose,spans:[{text:Good luck.}]}]",
	} {
		if got := shape(t, withParagraph(t, "en", "classic", text).Book.Paragraphs[0].Text); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestADeclarationThatIsNotIndentedIsToldSo(t *testing.T) {
	for yaml, want := range map[string]string{
		"items:\n  key: {}\nboot: {}":        "under `items`",
		"counters:\ngold: 3\nmeals: 2":       "under `counters`",
		"items: [key]\ntitle: A\nboot: {}":   "The settings are",
		"items:\n  key: {}\ncountrs: {a: 1}": "Did you mean `counters`",
	} {
		m, err := parser.Parse("book.md", []byte("---\n"+yaml+"\n---\n## 1\n"))
		if err != nil {
			t.Fatal(err)
		}
		told := slices.ContainsFunc(m.Faults, func(d diag.Diagnostic) bool { return strings.Contains(d.Help.In(i18n.English), want) })
		if !told {
			t.Errorf("%q: no help says %q in %v", yaml, want, m.Faults)
		}
	}
}

func TestFrontmatter(t *testing.T) {
	for yaml, want := range map[string]string{
		"autor: A":                             "frontmatter autor → author",
		"titre: A":                             "frontmatter titre → title",
		"lang: français":                       "frontmatter français → fr",
		"title: A\ntitle: B":                   "frontmatter title",
		"victories: many":                      "frontmatter many",
		"hero: {skill: lots}":                  "frontmatter lots",
		"hero: {stamina: 0}":                   "frontmatter 0",
		"items:\n  clé: {nme: A}":              "frontmatter nme → name",
		"items: [a]\ncodewords: [A]":           "frontmatter A",
		"counters: {gold: -1}":                 "frontmatter -1",
		"start: 7":                             "frontmatter 7",
		"title: [unclosed":                     "frontmatter ",
		"a: &x [1]\ntitle: *x":                 "frontmatter  frontmatter a",
		"hero: {items: [lmap]}\nitems: [lamp]": "unknown-name lmap → lamp",
		"rules: duel\nhero: {luck: 9}":         "rule-system luck",
		"title\u00A0:\u00A0“L’île: 1”\nitems:\n\tkey: {name: ‘a, b’}\ncounters: {gold: 010}": "",
	} {
		m := parse(t, "---\n"+yaml+"\n---\n## 1\n")
		var got []string
		for _, fault := range m.Faults {
			if got = append(got, fault.Rule, covered(m, fault.At)); fault.Fix != nil {
				got = append(got, "→", fault.Fix.Text)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q raises %q, want %q", yaml, strings.Join(got, " "), want)
		}
		if b := m.Book; want == "" && (b.Title != "L’île: 1" || b.Items[0].Name != "a, b" || b.Counters[0].Start != 10) {
			t.Errorf("%q gives %q %v %v", yaml, b.Title, b.Items, b.Counters)
		}
	}
}
