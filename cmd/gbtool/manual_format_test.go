package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/lint"
	"gbtool/parser"
	"gbtool/schema"
)

var codeSpan = regexp.MustCompile("`([^`]+)`")

// declarations hold what the manual's examples name.
var declarations = map[i18n.Lang]string{
	i18n.English: "items: {key: {name: bronze key}, rope: {}}\ncounters: {gold: 0}\ncodewords: [frost]\ndisciplines: [climbing]\n",
	i18n.French:  "items: {clé: {name: clé de bronze}, corde: {}}\ncounters: {écus: 0}\ncodewords: [givre]\ndisciplines: [escalade]\n",
}

// tryOut reads text as paragraph 1 of a book, and names the rules that lint then raises.
func tryOut(t *testing.T, lang i18n.Lang, rules schema.Rules, text string, settings ...string) (book *schema.Book, findings []string) {
	t.Helper()
	frontmatter := "---\nlang: " + string(lang) + "\nrules: " + string(rules) + "\n" + declarations[lang] + strings.Join(settings, "\n") + "\n---\n"
	m, err := parser.Parse("book.md", []byte(frontmatter+"## 1\n"+text+"\n## 12\n## 13\n## forêt\n## jetty\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range lint.Check(m) {
		findings = append(findings, finding.Rule)
	}
	return m.Book, findings
}

// eachRow visits the rows under a heading of an English page, and of its French twin. The twins have the same rows,
// so the English one also says what kind of row the French one is.
func eachRow(t *testing.T, name, heading, frenchHeading string, visit func(lang i18n.Lang, row, english []string)) {
	t.Helper()
	english, french := readPage(t, "docs/"+name).table(t, heading), readPage(t, "docs/fr/"+name).table(t, frenchHeading)
	if len(english) != len(french) {
		t.Fatalf("%s has %d rows under %q, and its French twin %d", name, len(english), heading, len(french))
	}
	for i := range english {
		visit(i18n.English, english[i], english[i])
		visit(i18n.French, french[i], english[i])
	}
}

// isWellFormed reports whether there is a place where these clauses may stand.
func isWellFormed(t *testing.T, lang i18n.Lang, clauses string) bool {
	fits := func(text string, settings ...string) bool {
		_, findings := tryOut(t, lang, schema.Robots, text, settings...)
		return !slices.Contains(findings, "syntax")
	}
	return fits("ORC SKILL 7 STAMINA 8 {"+clauses+"}") ||
		fits("ORC SKILL 7 STAMINA 8 {each round; "+clauses+"}") ||
		fits("Turn to 13. {if visited} Turn to 12. {"+clauses+"}") ||
		fits("", "always:", "  - "+clauses)
}

func TestManualMarksAreWellFormed(t *testing.T) {
	eachRow(t, "format.md", "Marks", "Les marques", func(lang i18n.Lang, row, _ []string) {
		for _, span := range codeSpan.FindAllStringSubmatch(row[0], -1) {
			if !isWellFormed(t, lang, span[1]) {
				t.Errorf("{%s} is malformed", span[1])
			}
		}
	})
}

func TestManualHouseRulesAreWellFormed(t *testing.T) {
	eachRow(t, "house-rules.md", "I want…", "Je voudrais…", func(lang i18n.Lang, row, _ []string) {
		for _, span := range codeSpan.FindAllStringSubmatch(row[1], -1) {
			// The others are keys of the frontmatter, and names.
			if rule := span[1]; strings.Contains(rule, " ") && !strings.Contains(rule, ":") && !isWellFormed(t, lang, rule) {
				t.Errorf("{%s} is malformed", rule)
			}
		}
	})
}

func TestManualLinkFormsAreRead(t *testing.T) {
	eachRow(t, "format.md", "Links", "Les renvois", func(lang i18n.Lang, row, _ []string) {
		forms := strings.NewReplacer("`", "", ", … ", " ").Replace(row[0])
		for form := range strings.SplitSeq(forms, ", ") {
			want := 1 + strings.Count(form, "13")
			if book, _ := tryOut(t, lang, schema.Classic, form); len(book.Paragraphs[0].Choices) != want {
				t.Errorf("%q does not give %d links", form, want)
			}
		}
	})
}

func TestManualStatBlocksAreRead(t *testing.T) {
	eachRow(t, "format.md", "Stat blocks", "Les caractéristiques", func(lang i18n.Lang, row, english []string) {
		block, rules := strings.Trim(row[0], "`"), schema.Robots
		if strings.Contains(english[1], "duel") {
			rules = schema.Duel
		} else if strings.HasPrefix(english[1], "Optional") {
			block = "MULE DEFENCE 9 SPEED Slow COMBAT BONUS 0\n" + block
		}
		book, findings := tryOut(t, lang, rules, block)
		enemies, robots := 1, 0
		if !strings.Contains(english[1], "enemy") {
			enemies, robots = 0, 1
		}
		if len(book.Paragraphs[0].Enemies) != enemies || len(book.Robots) != robots || slices.Contains(findings, "stat-block") {
			t.Errorf("%s is not read as: %s", row[0], row[1])
		}
	})
}

func TestManualStockSentencesAreRead(t *testing.T) {
	// The rows that need something above them.
	above := map[string]string{
		"Fight exits":               "CRAB DEFENCE 8 SPEED Slow SKILL 7\n\n",
		"Fight rules":               "CRAB DEFENCE 8 SPEED Slow SKILL 7\n\n",
		"Other ways out of a fight": "ORC SKILL 7 STAMINA 8\n\n",
		"Duels":                     "MONK DEFENCE 5 ENDURANCE 9 DAMAGE 1D\n\n",
		"The other case":            "[[13]] {if visited}\n\n",
	}
	link := map[i18n.Lang]string{i18n.English: "turn to 12.", i18n.French: "rendez-vous au 12."}
	eachRow(t, "format.md", "Stock sentences", "Les phrases consacrées", func(lang i18n.Lang, row, english []string) {
		rules, samples := schema.Robots, []string{row[1]}
		switch english[0] {
		case "Duels":
			rules = schema.Duel
		case "The other case":
			samples = strings.SplitAfter(row[1], "… ")
		}
		for _, sample := range samples {
			book, findings := tryOut(t, lang, rules, above[english[0]]+strings.ReplaceAll(sample, "…", link[lang]))
			p := book.Paragraphs[0]
			unguarded := slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.To == "12" && c.On == nil && c.If == nil })
			if unguarded || len(p.Steps)+len(p.Choices) == 0 || slices.Contains(findings, "unread") {
				t.Errorf("not understood: %s", sample)
			}
		}
	})
}

func TestManualWordingsAreReadOrUnread(t *testing.T) {
	eachRow(t, "format.md", "Sentences that stay unread", "Les phrases qui restent incomprises", func(lang i18n.Lang, row, _ []string) {
		if book, findings := tryOut(t, lang, schema.Classic, row[0]); len(book.Paragraphs[0].Steps) > 0 || !slices.Contains(findings, "unread") {
			t.Errorf("not left to the reader: %s", row[0])
		}
	})
	eachRow(t, "format.md", "How some wordings are taken", "Le sens de quelques tournures", func(lang i18n.Lang, row, _ []string) {
		if book, findings := tryOut(t, lang, schema.Classic, row[0]); len(book.Paragraphs[0].Sentences) == 0 || slices.Contains(findings, "unread") {
			t.Errorf("not understood: %s", row[0])
		}
	})
}

func TestManualLanguagesAreRead(t *testing.T) {
	either := regexp.MustCompile(` o[ru] `)
	eachRow(t, "format.md", "Languages", "Les langues", func(_ i18n.Lang, row, _ []string) {
		lang := i18n.Lang(strings.Trim(row[0], "`"))
		for link := range strings.SplitSeq(row[1], ", ") {
			if book, _ := tryOut(t, lang, schema.Classic, link); len(book.Paragraphs[0].Choices) != 1 {
				t.Errorf("%s: %q is no link", lang, link)
			}
		}
		skills, staminas, _ := strings.Cut(row[3], ", ")
		for _, skill := range either.Split(skills, -1) {
			for _, stamina := range either.Split(staminas, -1) {
				book, findings := tryOut(t, lang, schema.Classic, "ORC "+skill+" 7 "+stamina+" 8")
				if len(book.Paragraphs[0].Enemies) != 1 || slices.Contains(findings, "stat-block") {
					t.Errorf("%s: %s and %s make no enemy", lang, skill, stamina)
				}
			}
		}
	})
}
