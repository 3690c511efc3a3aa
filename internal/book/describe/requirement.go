package describe

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Requirement is Condition for someone who is reading the book: it has no sign and no bracket.
// It is empty if it would name a hidden counter.
func Requirement(book *schema.Book, c schema.Condition) i18n.Text {
	r := requirement{book: book}
	text := r.clause(c, false)
	if r.spoils {
		return i18n.Text{}
	}
	return text
}

// InWords is Condition for a reader on paper, who keeps the hidden counters too, and has to work the sums out.
func InWords(book *schema.Book, c schema.Condition) i18n.Text {
	r := requirement{book: book, exact: true}
	return r.clause(c, false)
}

type requirement struct {
	book   *schema.Book
	spoils bool
	// exact keeps the signs and brackets of a sum that words would leave in doubt.
	exact bool
}

func (r *requirement) clause(c schema.Condition, negated bool) i18n.Text {
	sign := signs[c.Compare][0]
	if negated {
		sign = signs[c.Compare][1]
	}
	//exhaustive:ignore // any other is told in full
	switch c.Op {
	case schema.Not:
		return r.clause(c.Args[0], !negated)
	case schema.And, schema.Or:
		if figure, low, high, is := asRange(c); is && isFact(figure, "roll") && !negated {
			if reflect.DeepEqual(low, high) {
				return verbs["="].With(r.amount(figure), r.amount(low))
			}
			return t("%s is from %s to %s").With(r.amount(figure), r.amount(low), r.amount(high))
		}
		return r.junction(c, negated)
	case schema.SpeedIs:
		return verbs[sign].With(t("your robot’s SPEED"), i18n.As("a name in a sentence", "%s").With(Speed(c.Speed)))
	case schema.ScoreIs, schema.CounterIs:
		return verbs[sign].With(r.figure(c.Name), strconv.Itoa(c.Value))
	case schema.Compares:
		if _, isEvent := asEvent(c); !isEvent {
			return verbs[sign].With(r.amount(c.Sides[0]), r.amount(c.Sides[1]))
		}
	default:
	}
	return clause(r.book, c, negated)
}

// junction sets a part that has parts of its own apart with commas.
func (r *requirement) junction(c schema.Condition, negated bool) i18n.Text {
	parts := r.parts(c, negated)
	word := t("or")
	if isConjunction(c, negated) {
		word = t("and")
	}
	separator := i18n.Same(" %s ").With(word)
	if slices.ContainsFunc(parts, func(p part) bool { return p.compound }) {
		separator = t(", %s if ").With(word)
	}
	texts := make([]i18n.Text, len(parts))
	for i, p := range parts {
		texts[i] = p.text
	}
	return i18n.Join(texts, separator)
}

type part struct {
	text     i18n.Text
	compound bool
}

// parts flattens an "and" within an "and", and an "or" within an "or".
func (r *requirement) parts(c schema.Condition, negated bool) []part {
	var parts []part
	for _, arg := range c.Args {
		turned := negated
		for arg.Op == schema.Not || len(arg.Args) == 1 {
			turned = turned != (arg.Op == schema.Not)
			arg = arg.Args[0]
		}
		compound := len(arg.Args) > 1
		if compound && isConjunction(arg, turned) == isConjunction(c, negated) {
			parts = append(parts, r.parts(arg, turned)...)
		} else {
			parts = append(parts, part{r.clause(arg, turned), compound})
		}
	}
	return parts
}

func isConjunction(c schema.Condition, negated bool) bool { return (c.Op == schema.And) != negated }

// The French verbs agree with a subject of either gender.
var verbs = map[string]i18n.Text{
	"<": t("%s is below %s"), "≤": t("%s is at most %s"),
	">": t("%s is above %s"), "≥": t("%s is at least %s"),
	"=": t("%s is exactly %s"), "≠": t("%s is not %s"),
}

var operations = map[schema.FormulaOp]i18n.Text{
	schema.Sum: t("%s plus %s"), schema.Minus: t("%s less %s"),
	schema.Product: t("%s times %s"), schema.Quotient: t("%s divided by %s"),
	schema.Least: t("the lower of %s and %s"), schema.Greatest: t("the higher of %s and %s"),
}

func (r *requirement) amount(f schema.Formula) i18n.Text {
	if r.exact && slices.ContainsFunc(f.Args, func(arg schema.Formula) bool { return arg.Args != nil }) {
		return Formula(r.book, f)
	}
	if operation, known := operations[f.Op]; known {
		return operation.With(r.amount(f.Args[0]), r.amount(f.Args[1]))
	}
	//exhaustive:ignore // any other is told in full
	switch f.Op {
	case schema.FigureOf:
		return r.figure(f.Name)
	case schema.FoeOf:
		return i18n.As("a score", "the enemy’s %s").With(Of(stat(r.book, f.Name)))
	case schema.AllyOf:
		return i18n.As("a score", "your ally’s %s").With(Of(stat(r.book, f.Name)))
	case schema.InitialOf:
		return t("your Initial %s").With(Of(Figure(r.book, schema.Score(f.Name))))
	default:
		for _, arg := range f.Args {
			r.amount(arg) // it may name a hidden counter
		}
		return Formula(r.book, f)
	}
}

// figure speaks of a total, so that a name in the plural needs no other verb.
func (r *requirement) figure(id string) i18n.Text {
	name := Figure(r.book, schema.Score(id))
	for _, counter := range r.book.Counters {
		r.spoils = r.spoils || counter.ID == id && counter.Hidden
		if counter.ID == id && name.EN != strings.ToUpper(name.EN) {
			return t("your total of %s").With(Of(name))
		}
	}
	return i18n.As("a score", "your %s").With(Of(name))
}

// Of is a name as it follows "test" or "total" in French: "d’ENDURANCE", "de CHANCE". English adds nothing.
func Of(name i18n.Text) i18n.Text {
	if strings.IndexAny(fold.String(name.FR), "aeiouh") == 0 {
		return i18n.As("“of”, before a vowel", "%s").With(name)
	}
	return i18n.As("“of”", "%s").With(name)
}
