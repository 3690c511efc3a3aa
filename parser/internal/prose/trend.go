package prose

import (
	"strings"

	"gbtool/parser/internal/language"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

// Trend is which way the words round a figure send it. Each is a label of a language's entry "trend".
type Trend string

// Back is a gain of what was lost, and Owed a loss that is only spoken of: "to pay 3 Gold Pieces".
// The cues for More and Less do not name the hero, so they will do for points but not for money.
const (
	Up   Trend = "up"
	Back Trend = "back"
	More Trend = "more"
	Down Trend = "down"
	Owed Trend = "owed"
	Less Trend = "less"
)

// Sign is "+", "-", or "" if the words do not say.
func (t Trend) Sign() string {
	switch t {
	case Up, Back, More:
		return "+"
	case Down, Owed, Less:
		return "-"
	}
	return ""
}

// trends holds that entry, and the class of each form of the verbs that it names.
type trends struct {
	cue     *pattern.Pattern
	classes map[string]string
	numbers map[string]int
	ends    language.Set
}

var trendsOf = language.Once(func(l *language.Language) *trends {
	t := &trends{cue: l.Pattern("trend"), classes: map[string]string{}, numbers: l.Values("numbers"), ends: l.Words("trend-ends")}
	endings := l.Words("verb-endings")
	for _, entry := range l.Entries() {
		if class, isClass := strings.CutPrefix(entry.Name, "stems-"); isClass {
			for stem := range l.Words(entry.Name) {
				t.classes[stem] = class
				for ending := range endings {
					t.classes[stem+ending] = class
				}
			}
		}
	}
	return t
})

// TrendOf goes by the last cue before the end of some tokens, or else by the first after them. A list of figures shares its verb.
func TrendOf(l *language.Language, tokens []words.Token, from, to int) Trend {
	const reach = 9
	t := trendsOf(l)
	matcher := pattern.Matcher{Tokens: tokens, Terminal: func(name string, at int) (fewest, most int) {
		if at == len(tokens) || !t.is(name, tokens[at]) {
			return 0, -1
		}
		if name[0] == '@' {
			return 0, 0
		}
		return 1, 1
	}}
	trend, outside, near := Trend(""), Trend(""), 0
	for at := 0; at < len(tokens); at++ {
		if at >= to && (trend != "" || at > to+reach/2 || isPause(tokens[at]) || t.ends[tokens[at].Text]) {
			break
		}
		switch end, captures := matcher.Match(t.cue, at); {
		case end > at:
			trend, near, at = Trend(captures[0].Label), end+reach, end-1
		case tokens[at].Text == "(":
			outside = trend
		case tokens[at].Text == ")":
			trend, near = outside, at+reach/2
		case t.is("n", tokens[at]):
			near = at + reach + reach/2
		case at < from && (at >= near || tokens[at].Text == ";"):
			trend = ""
		}
	}
	return trend
}

// is answers the terminals of a cue: <n>, <word>, a class of verbs, or an ending such as <@ez>.
func (t *trends) is(name string, token words.Token) bool {
	switch {
	case name[0] == '@':
		return strings.HasSuffix(token.Text, name[1:])
	case name == "n":
		return token.Kind == words.Number || t.numbers[token.Text] > 0
	case name == "word":
		return token.Kind == words.Word
	}
	return t.classes[token.Text] == name
}
