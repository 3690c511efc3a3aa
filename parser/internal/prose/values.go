package prose

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/throw"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// values are what a pattern captured, ready to be written in a mark. language/en/rules.txt lists the labels and the $names.
type values struct {
	recalled
	here, next string
	// whats are scores and counters, with "" for one that the book lacks. Each has the amount of the same rank.
	whats   []string
	amounts []schema.Dice
	things  []names.Entry
	either  bool
	n       string
	faces   flow.Faces
	named   []found.Reference
	// than is the score or the counter that another is compared with.
	than string
	// asked is where a question that names no thing stands.
	asked schema.Position
	trend Trend
}

func (r *reader) valuesOf(s *sentence, start, end int, captures []pattern.Capture) *values {
	v := &values{recalled: r.recalled, here: r.ID}
	if i := slices.IndexFunc(s.tokens[end:], isLinkToken); i >= 0 {
		v.next = s.links[s.tokens[end+i].Value].to
	}
	totals := ""
	for _, c := range captures {
		tokens := s.tokens[c.From:c.To]
		switch c.Label {
		case "what":
			v.whats = append(v.whats, r.what(v, tokens))
		case "than":
			v.than = r.what(v, tokens)
		case "thing":
			v.things = append(v.things, r.name(v, tokens, found.Item, found.Codeword, found.Discipline))
		case "it":
			v.things = append(v.things, r.onlyNamed(s, c.From)...)
		case "last":
			v.things = append(v.things, r.lastNamed(s, c.From)...)
		case "just":
			v.things = append(v.things, r.justNamed(s, start)...)
		case "asked":
			v.asked = r.Doc.At(tokens, 0, len(tokens))
		case "or":
			v.either = true
		case "amount":
			v.amounts = append(v.amounts, r.amount(s.tokens[c.From:], c.To-c.From))
		case "trend":
			v.trend = TrendOf(language.For(r.Lang), s.tokens, c.From, c.To)
		case "start", "both":
			totals = c.Label
		case "count":
			v.dice = r.count(tokens)
		case "table":
			v.dice = schema.Dice{Count: 1, Sides: 10, Bonus: -1}
		case "plus":
			v.dice.Bonus += r.number(tokens)
		case "minus":
			v.dice.Bonus -= r.number(tokens)
		case "result":
			v.amounts = append(v.amounts, schema.Dice{Count: -1})
		case "n":
			v.n = strconv.Itoa(r.number(tokens))
		default:
			r.addFaces(&v.faces, c.Label, tokens)
		}
	}
	if totals != "" && !slices.Contains(v.whats, "") {
		for i, what := range v.whats {
			if totals == "both" {
				i, v.whats = len(v.whats), append(v.whats, "")
			}
			v.whats[i] = "initial " + what
		}
	}
	return v
}

func (v *values) subject() string {
	if len(v.whats) == 0 {
		return ""
	}
	return v.whats[len(v.whats)-1]
}

var (
	gainWords = map[found.Kind]string{found.Item: "take ", found.Codeword: "note ", found.Discipline: "learn "}
	lossWords = map[found.Kind]string{found.Item: "drop ", found.Codeword: "erase "}
)

// get is the text of a $name, or "" when the words did not give it.
func (v *values) get(name string, nth int) string {
	switch name {
	case "what":
		if len(v.whats) == 0 {
			return v.recalled.subject
		}
		return v.whats[nth]
	case "amount":
		if len(v.amounts) == 0 {
			return ""
		}
		if amount := v.amounts[min(nth, len(v.amounts)-1)]; amount.Count >= 0 {
			return amount.String()
		}
		return v.get("dice", nth)
	case "dice", "higher":
		dice := v.dice
		if name == "higher" {
			dice.Bonus++
		}
		if dice.Count == 0 {
			return ""
		}
		return dice.String()
	case "sign":
		return v.trend.Sign()
	case "back":
		if v.trend == Back {
			return "="
		}
		return ""
	case "than":
		return v.than
	case "n":
		return v.n
	case "below":
		n, _ := strconv.Atoi(v.n)
		return strconv.Itoa(n - 1)
	case "faces":
		return v.faces.String()
	case "here":
		return v.here
	case "next":
		return v.next
	}
	return v.thingsAs(name, nth)
}

func (v *values) thingsAs(name string, nth int) string {
	if len(v.things) == 0 {
		return ""
	}
	ids := make([]string, len(v.things))
	for i, thing := range v.things {
		ids[i] = thing.ID
	}
	switch thing := v.things[nth]; {
	case name == "gain":
		return gainWords[thing.Kind] + thing.ID
	case name == "loss":
		return lossWords[thing.Kind] + thing.ID
	case name == "item":
		return thing.ID
	case name == "any" || v.either:
		return "(" + strings.Join(ids, " or ") + ")"
	}
	return "(" + strings.Join(ids, " and ") + ")"
}

// what is the score or counter that some words name. A system of the book's own may keep ENDURANCE as a counter.
func (r *reader) what(v *values, tokens []words.Token) string {
	if score, isScore := r.Names.Score(tokens[0].Text); isScore && len(tokens) == 1 && r.Names.Has(score) {
		return string(score)
	}
	return r.name(v, tokens, found.Counter).ID
}

func (r *reader) name(v *values, tokens []words.Token, kinds ...found.Kind) names.Entry {
	entry, taken := r.Names.Spoken(tokens, kinds...)
	if taken > 0 {
		v.named = append(v.named, found.Reference{Kind: entry.Kind, ID: entry.ID, At: r.Doc.At(tokens, 0, taken), InProse: true})
	}
	return entry
}

// onlyNamed is the one item that a pronoun can stand for, if its sentence has named just one.
// The sentence above counts only in a book written for gbtool, where no item goes undeclared.
func (r *reader) onlyNamed(s *sentence, before int) []names.Entry {
	items := r.thingsIn(s.tokens[:before], found.Item)
	if i := slices.Index(r.sentences, s); len(items) == 0 && i > 0 && r.ForGbtool {
		items = r.thingsIn(r.sentences[i-1].tokens, found.Item)
	}
	if len(items) != 1 {
		return nil
	}
	return items
}

// lastNamed is the thing named nearest before a token, in its sentence or the one above.
func (r *reader) lastNamed(s *sentence, before int) []names.Entry {
	things := r.thingsIn(s.tokens[:before], found.Item, found.Codeword, found.Discipline)
	if i := slices.Index(r.sentences, s); len(things) == 0 && i > 0 {
		things = r.thingsIn(r.sentences[i-1].tokens, found.Item, found.Codeword, found.Discipline)
	}
	return things[max(0, len(things)-1):]
}

// justNamed is the thing whose name ends at a token, or at the comma or bracket before it.
func (r *reader) justNamed(s *sentence, before int) []names.Entry {
	if before > 0 && words.OneOf(s.tokens[before-1].Text, ",(") {
		before--
	}
	for from := range before {
		if entry, taken := r.Names.Spoken(s.tokens[from:], found.Item, found.Codeword, found.Discipline); from+taken == before {
			return []names.Entry{entry}
		}
	}
	return nil
}

func (r *reader) thingsIn(tokens []words.Token, kinds ...found.Kind) []names.Entry {
	var entries []names.Entry
	for i := 0; i < len(tokens); i++ {
		if entry, taken := r.Names.Spoken(tokens[i:], kinds...); taken > 0 && !slices.Contains(entries, entry) {
			entries, i = append(entries, entry), i+taken-1
		}
	}
	return entries
}

// number reads digits or a word. Words that name no number, such as "a" and "the", count one.
func (r *reader) number(tokens []words.Token) int {
	for _, t := range tokens {
		if n, isNumber := r.grammar.numbers[t.Text]; isNumber {
			return n
		}
		if n, isOrdinal := r.grammar.ordinals[t.Text]; isOrdinal {
			return n
		}
		if t.Kind == words.Number {
			return int(t.Value)
		}
	}
	return 1
}

// amount reads a number or dice from the first tokens. In "one die of STAMINA", the word after them makes it dice.
func (r *reader) amount(tokens []words.Token, taken int) schema.Dice {
	if dice, length := throw.Read(tokens); length > 0 && length == taken {
		return dice
	}
	if taken > 1 && r.grammar.dieWords[tokens[taken-1].Text] {
		return r.count(tokens[:taken])
	}
	return schema.Dice{Bonus: r.number(tokens[:taken])}
}

func (r *reader) count(tokens []words.Token) schema.Dice {
	if dice, taken := throw.Read(tokens); taken > 0 {
		return dice
	}
	return schema.Dice{Count: r.number(tokens), Sides: 6}
}

func (r *reader) addFaces(faces *flow.Faces, label string, tokens []words.Token) {
	switch n := r.number(tokens); label {
	case "odd":
		faces.Odd = true
	case "even":
		faces.Even = true
	case "other":
		faces.Rest = true
	case "face":
		faces.Ranges = append(faces.Ranges, [2]int{n, n})
	case "upto":
		faces.Ranges[len(faces.Ranges)-1][1] = n
	case "atleast":
		faces.Ranges = append(faces.Ranges, [2]int{n, flow.Highest})
	case "above":
		faces.Ranges = append(faces.Ranges, [2]int{n + 1, flow.Highest})
	case "atmost":
		faces.Ranges = append(faces.Ranges, [2]int{flow.Lowest, n})
	case "below":
		faces.Ranges = append(faces.Ranges, [2]int{flow.Lowest, n - 1})
	}
}
