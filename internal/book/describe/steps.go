package describe

import (
	"math"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Steps says what a house rule does, whenever that is, as a rulebook would. It has no first capital and no last full stop.
func Steps(book *schema.Book, rule *schema.FightRule) i18n.Text {
	if rule.EachFoe {
		return t("for each enemy, %s").With(teller{book}.steps(rule.Do, 0))
	}
	return teller{book}.steps(rule.Do, 0)
}

// Capital starts a text with one.
func Capital(text i18n.Text) i18n.Text {
	return i18n.Map(text, func(s string) string {
		first, size := utf8.DecodeRuneInString(s)
		return string(unicode.ToUpper(first)) + s[size:]
	})
}

type teller struct{ book *schema.Book }

// branch is what a rule does in one case. Only the last of a list may have no test.
type branch struct {
	test *schema.Instruction
	do   []schema.Instruction
}

// split gives the instructions that are always played, and the cases that follow them, of which the first that holds is played.
func split(do []schema.Instruction) (plain []schema.Instruction, cases []branch) {
	for i := range do {
		in := &do[i]
		if in.Op != schema.DoSkip && in.Op != schema.DoAsk {
			continue
		}
		if in.Op == schema.DoSkip && in.If == nil {
			// It ends this case, and passes over the others.
			return do[:i], nil
		}
		end := min(i+1+in.Skip, len(do))
		cases = []branch{{in, do[i+1 : end]}}
		otherPlain, others := split(do[end:])
		if len(otherPlain) > 0 {
			others = []branch{{do: do[end:]}}
		}
		return do[:i], append(cases, others...)
	}
	return do, nil
}

// steps parts the cases of a rule by full stops, those inside a case by semicolons, and puts any deeper ones in brackets.
func (w teller) steps(do []schema.Instruction, depth int) i18n.Text {
	plain, cases := split(do)
	var actions, parts []i18n.Text
	for i := range plain {
		actions = append(actions, w.instruction(&plain[i]))
	}
	if actions != nil {
		parts = append(parts, i18n.Join(actions, t(", then ")))
	}
	for i := range cases {
		parts = append(parts, w.branch(cases, i, depth))
	}
	switch {
	case parts == nil:
		return t("nothing happens")
	case depth > 1 && len(cases) > 1:
		return i18n.Same("(%s)").With(i18n.Join(parts, t("; ")))
	case depth > 0:
		return i18n.Join(parts, t("; "))
	}
	for i := 1; i < len(parts); i++ {
		parts[i] = Capital(parts[i])
	}
	return i18n.Join(parts, i18n.Same(". "))
}

func (w teller) branch(cases []branch, i, depth int) i18n.Text {
	does, test := w.steps(cases[i].do, depth+1), cases[i].test
	if test == nil {
		return t("otherwise, %s").With(does)
	}
	text := i18n.Same("%s, %s").With(w.opening(test), does)
	_, inner := split(cases[i].do)
	if len(inner) > 0 {
		text = t("%s: %s").With(w.opening(test), does)
	}
	for _, earlier := range cases[:i] {
		if !excludes(earlier.test.If, test.If) {
			return t("otherwise, %s").With(text)
		}
	}
	return text
}

func (w teller) opening(test *schema.Instruction) i18n.Text {
	if test.If == nil {
		return t("if you choose “%s”").With(test.Label)
	}
	low, high, isRoll := faces(test.If)
	switch {
	case !isRoll:
		return t("if %s").With(InWords(w.book, *test.If))
	case low == high:
		return t("on %d").With(low)
	case low == math.MinInt:
		return t("on %d or less").With(high)
	case high == math.MaxInt:
		return t("on %d or more").With(low)
	case high == low+1:
		return t("on %d or %d").With(low, high)
	}
	return t("on %d to %d").With(low, high)
}

// faces gives the range of totals that a condition asks of the hero's roll, if that is all it asks.
func faces(c *schema.Condition) (low, high int, is bool) {
	if c != nil && c.Op == schema.And && len(c.Args) == 2 {
		low, high, is = faces(&c.Args[0])
		otherLow, otherHigh, otherIs := faces(&c.Args[1])
		return max(low, otherLow), min(high, otherHigh), is && otherIs
	}
	if c == nil || c.Op != schema.Compares || !isFact(c.Sides[0], "roll") || !isNumber(c.Sides[1]) {
		return 0, 0, false
	}
	n := c.Sides[1].Dice.Bonus
	bounds, is := map[string][2]int{
		"=": {n, n}, ">=": {n, math.MaxInt}, ">": {n + 1, math.MaxInt}, "<=": {math.MinInt, n}, "<": {math.MinInt, n - 1},
	}[c.Compare]
	return bounds[0], bounds[1], is
}

// excludes reports whether two conditions are ranges of the roll that do not meet.
func excludes(a, b *schema.Condition) bool {
	low, high, is := faces(a)
	otherLow, otherHigh, otherIs := faces(b)
	return is && otherIs && (high < otherLow || otherHigh < low)
}

func isFact(f schema.Formula, name string) bool { return f.Op == schema.FactOf && f.Name == name }

func isNumber(f schema.Formula) bool { return f.Op == schema.DiceOf && f.Dice.Count == 0 }

func (w teller) instruction(in *schema.Instruction) i18n.Text {
	arg := func(i int) i18n.Text { return Formula(w.book, in.Args[i]) }
	throw := func(dice schema.Dice, i int) i18n.Text {
		if bonus := in.Args[i]; bonus.Op == schema.DiceOf {
			dice.Bonus += bonus.Dice.Bonus
			return i18n.Same(dice.String())
		}
		return i18n.Same("%s + %s").With(dice, arg(i))
	}
	switch in.Op {
	case schema.DoRoll:
		return t("roll %s").With(arg(0))
	case schema.DoFoeRoll:
		return t("roll %s for the enemy").With(arg(0))
	case schema.DoTest:
		return w.test(in.Test)
	case schema.DoEffect:
		return w.effect(*in.Effect)
	case schema.DoEnd:
		return t("your adventure ends")
	case schema.DoChange:
		return w.change(in.Args[0], in.Args[1])
	case schema.DoDeal:
		return t("the enemy loses %s").With(arg(0))
	case schema.DoTake:
		return t("you lose %s").With(arg(0))
	case schema.DoClash:
		return t("roll %s for yourself and %s for the enemy: the side with the higher total wounds the other").
			With(throw(in.Dice, 0), throw(in.FoeDice, 1))
	case schema.DoStrike:
		return t("roll %s: if it beats %s, the enemy loses %s").With(throw(in.Dice, 0), w.amount(in.Args[1]), arg(2))
	case schema.DoSkip, schema.DoAsk, schema.DoRiposte: // see below
	}
	return t("roll %s for the enemy: if it beats %s, you lose %s").With(throw(in.Dice, 0), w.amount(in.Args[1]), arg(2))
}

func (w teller) amount(f schema.Formula) i18n.Text {
	r := requirement{book: w.book, exact: true}
	return r.amount(f)
}

// test gives the dice, since a rule may use others than the system's test of that name.
func (w teller) test(step *schema.Step) i18n.Text {
	text := t("test your %s").With(Figure(w.book, step.Test))
	switch {
	case step.Dice.Count > 0:
		return t("%s with %s").With(text, step.Dice)
	case step.Dice.Bonus != 0:
		return t("%s, with %+d on the dice").With(text, step.Dice.Bonus)
	}
	return text
}

var orders = map[schema.EffectOp]i18n.Text{
	schema.Take:  t("add “%s” to your equipment"),
	schema.Drop:  t("strike “%s” off your equipment"),
	schema.Note:  t("note the codeword “%s”"),
	schema.Erase: t("erase the codeword “%s”"),
}

// effect is Effect as an order to the reader.
func (w teller) effect(e schema.Effect) i18n.Text {
	if order, known := orders[e.Op]; known {
		return order.With(Name(w.book, e.Name))
	}
	target, amount := schema.Formula{Op: schema.FigureOf, Name: string(e.Score) + e.Name}, i18n.Same(e.Amount.String())
	if e.Initial {
		target.Op = schema.InitialOf
	}
	if e.By != nil {
		amount = operand(w.book, *e.By)
	}
	//exhaustive:ignore // any other is told by Effect
	switch e.Op {
	case schema.Gain:
		return t("add %s to %s").With(amount, w.amount(target))
	case schema.Loss:
		return t("take %s from %s").With(amount, w.amount(target))
	case schema.Set:
		return t("%s becomes %s").With(w.amount(target), amount)
	case schema.Restore:
		return t("%s goes back to its Initial value").With(w.amount(target))
	default:
		return Effect(w.book, e)
	}
}

// change words one to the blow that is landing, or to the figure of an enemy or an ally.
func (w teller) change(target, value schema.Formula) i18n.Text {
	isStep := (value.Op == schema.Sum || value.Op == schema.Minus) && value.Args[0].Op == target.Op && value.Args[0].Name == target.Name
	isBlow := target.Op == schema.FactOf
	switch {
	case isStep && isBlow && value.Op == schema.Sum:
		return t("the blow costs %s more").With(operand(w.book, value.Args[1]))
	case isStep && isBlow:
		return t("the blow costs %s less").With(operand(w.book, value.Args[1]))
	case isBlow:
		return t("the blow costs %s").With(Formula(w.book, value))
	case isStep && value.Op == schema.Sum:
		return t("%s goes up by %s").With(w.amount(target), operand(w.book, value.Args[1]))
	case isStep:
		return t("%s goes down by %s").With(w.amount(target), operand(w.book, value.Args[1]))
	case target.Op == schema.FoeOf && target.Name == "" && isNumber(value) && value.Dice.Bonus == 0:
		return t("the enemy is beaten")
	}
	return t("%s becomes %s").With(w.amount(target), Formula(w.book, value))
}
