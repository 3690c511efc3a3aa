package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gbtool/lint"
	"gbtool/parser"
	"gbtool/schema"
)

var codeSpan = regexp.MustCompile("`([^`]+)`")

// tryOut reads text as paragraph 1 of a book that declares what the tables of docs/format.md name.
func tryOut(t *testing.T, lang string, rules schema.Rules, text string) (book *schema.Book, findings []string) {
	t.Helper()
	m, err := parser.Parse("book.md", []byte("---\nlang: "+lang+"\nrules: "+string(rules)+`
items: {key: {name: bronze key}, corde: {name: corde}}
counters: {gold: 0}
codewords: [frost, givre]
disciplines: [climbing]
---
## 1
`+text+"\n## 12\n## 13\n## forêt\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range lint.Check(m) {
		findings = append(findings, finding.Rule)
	}
	return m.Book, findings
}

func TestManualMarksAreWellFormed(t *testing.T) {
	// These are parts of a clause.
	whole := map[string]string{
		"on-foot": "skill +1 on-foot", "not": "if not key", "and": "if key and frost", "or": "if key or frost", "against flyer": "fight attack +1 against flyer",
	}
	for _, row := range readPage(t, "docs/format.md").table(t, "Marks") {
		for _, span := range codeSpan.FindAllStringSubmatch(row[1], -1) {
			clause := span[1]
			if whole[clause] != "" {
				clause = whole[clause]
			}
			inPlace := func(text string) bool {
				_, findings := tryOut(t, "en", schema.Robots, text)
				return !slices.Contains(findings, "syntax")
			}
			if !inPlace("ORC SKILL 7 STAMINA 8 {"+clause+"}") && !inPlace("Turn to 13. {if key} Turn to 12. {"+clause+"}") {
				t.Errorf("{%s} is malformed", clause)
			}
		}
	}
}

func TestManualLinkFormsAreRead(t *testing.T) {
	for _, row := range readPage(t, "docs/format.md").table(t, "Links") {
		lang := "en"
		if strings.Contains(row[0], "rendez-vous") {
			lang = "fr"
		}
		forms := strings.NewReplacer("`", "", ", … ", " ").Replace(row[0])
		for form := range strings.SplitSeq(forms, ", ") {
			want := 1 + strings.Count(form, "13")
			if book, _ := tryOut(t, lang, schema.Classic, form); len(book.Paragraphs[0].Choices) != want {
				t.Errorf("%q does not give %d links", form, want)
			}
		}
	}
}

func TestManualStatBlocksAreRead(t *testing.T) {
	for _, row := range readPage(t, "docs/format.md").table(t, "Stat blocks") {
		block, rules := strings.Trim(row[0], "`"), schema.Robots
		if strings.Contains(row[1], "duel") {
			rules = schema.Duel
		} else if strings.HasPrefix(row[1], "Optional") {
			block = "MULE DEFENCE 9 SPEED Slow COMBAT BONUS 0\n" + block
		}
		book, findings := tryOut(t, "en", rules, block)
		enemies, robots := 1, 0
		if !strings.Contains(row[1], "enemy") {
			enemies, robots = 0, 1
		}
		if len(book.Paragraphs[0].Enemies) != enemies || len(book.Robots) != robots || slices.Contains(findings, "stat-block") {
			t.Errorf("%s is not read as: %s", row[0], row[1])
		}
	}
}

func TestManualStockSentencesAreRead(t *testing.T) {
	// The rows that need something above them.
	above := map[string]string{
		"Fight exits":               "CRAB DEFENCE 8 SPEED Slow SKILL 7\n\n",
		"Fight rules":               "CRAB DEFENCE 8 SPEED Slow SKILL 7\n\n",
		"Other ways out of a fight": "ORC SKILL 7 STAMINA 8\n\n",
		"Duels":                     "MONK DEFENCE 5 ENDURANCE 9 DAMAGE 1D\n\n",
		"The other case":            "[[13]] {if key}\n\n",
	}
	for _, row := range readPage(t, "docs/format.md").table(t, "Prose that needs no mark") {
		rules := schema.Robots
		if row[0] == "Duels" {
			rules = schema.Duel
		}
		for column, lang := range []string{"en", "fr"} {
			link := map[string]string{"en": "turn to 12.", "fr": "rendez-vous au 12."}[lang]
			samples := []string{row[1+column]}
			if row[0] == "The other case" {
				samples = strings.SplitAfter(samples[0], "… ")
			}
			for _, sample := range samples {
				book, findings := tryOut(t, lang, rules, above[row[0]]+strings.ReplaceAll(sample, "…", link))
				p := book.Paragraphs[0]
				unguarded := slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.To == "12" && c.On == nil && c.If == nil })
				if unguarded || len(p.Steps)+len(p.Choices) == 0 || slices.Contains(findings, "unread") {
					t.Errorf("not understood: %s", sample)
				}
			}
		}
	}
}

func TestManualLanguagesAreRead(t *testing.T) {
	for _, row := range readPage(t, "docs/format.md").table(t, "Languages") {
		lang := strings.Trim(row[0], "`")
		for link := range strings.SplitSeq(row[1], ", ") {
			if book, _ := tryOut(t, lang, schema.Classic, link); len(book.Paragraphs[0].Choices) != 1 {
				t.Errorf("%s: %q is no link", lang, link)
			}
		}
		skills, staminas, _ := strings.Cut(row[3], ", ")
		for skill := range strings.SplitSeq(skills, " or ") {
			for stamina := range strings.SplitSeq(staminas, " or ") {
				book, findings := tryOut(t, lang, schema.Classic, "ORC "+skill+" 7 "+stamina+" 8")
				if len(book.Paragraphs[0].Enemies) != 1 || slices.Contains(findings, "stat-block") {
					t.Errorf("%s: %s and %s make no enemy", lang, skill, stamina)
				}
			}
		}
	}
}
