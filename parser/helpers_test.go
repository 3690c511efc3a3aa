package parser_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"gbtool/parser"
	"gbtool/schema"
)

const declarations = `items:
  rope: {name: rope, aliases: [corde]}
  key: {name: bronze key, aliases: [clé de bronze]}
  sabre: {skill: 1, applies: on-foot}
counters:
  gold: 10
codewords: [givre]
disciplines: [escalade]
`

func parse(t testing.TB, text string) *parser.Manuscript {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// withParagraph is a book whose paragraph 1 is body, with 2 to 9 to link to.
func withParagraph(t testing.TB, lang, rules, body string) *parser.Manuscript {
	t.Helper()
	if rules == "raw" {
		return parse(t, rawBook(lang, body))
	}
	text := fmt.Sprintf("---\nlang: %s\nrules: %s\n%s---\n\n## 1\n\n%s\n", lang, rules, declarations, body)
	for n := 2; n <= 9; n++ {
		text += fmt.Sprintf("\n## %d\n\n{end}\n", n)
	}
	return parse(t, text)
}

// rawBook has no mark and no declaration. Its paragraph 10 shows that it counts gold, meals and a score of its own.
func rawBook(lang, body string) string {
	counted := map[string]string{
		"en": "You find 3 Gold Pieces and 2 Meals. Lose 1 FEAR point. Test your LUCK. ",
		"fr": "Vous trouvez 3 Pièces d'Or et 2 Repas. Vous perdez 1 point de PEUR. Tentez votre CHANCE. ",
	}
	text := fmt.Sprintf("---\nlang: %s\nrules: classic\n---\n\n## 1\n\n%s\n", lang, body)
	for n := 2; n <= 9; n++ {
		text += fmt.Sprintf("\n## %d\n\n[[1]]\n", n)
	}
	return text + "\n## 10\n\n" + strings.Repeat(counted[lang], 2)
}

// readings lists what each rule sentence was read as, with "?" before an unread one.
func readings(p *schema.Paragraph) string {
	var all []string
	for _, s := range p.Sentences {
		reading := strings.Join(s.Reading, "; ")
		if s.Unread {
			reading = strings.TrimSpace("? " + reading)
		}
		all = append(all, reading)
	}
	return strings.Join(all, " | ")
}

func targets(p *schema.Paragraph) string {
	var ids []string
	for _, c := range p.Choices {
		ids = append(ids, c.To)
	}
	return strings.Join(ids, " ")
}

func faults(m *parser.Manuscript) string {
	var rules []string
	for _, f := range m.Faults {
		rules = append(rules, f.Rule)
	}
	return strings.Join(rules, " ")
}

var places = regexp.MustCompile(`,?"at":"[^"]*"`)

// shape is a value's JSON without positions or quotes.
func shape(t testing.TB, value any) string {
	t.Helper()
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(`"`, "", "{,", "{").Replace(places.ReplaceAllString(strings.TrimSpace(out.String()), ""))
}

// covered is the source text at a position.
func covered(m *parser.Manuscript, at schema.Position) string {
	for _, file := range m.Files {
		if file.Name == at.File {
			return file.Text[at.Offset : at.Offset+at.Length]
		}
	}
	return ""
}
