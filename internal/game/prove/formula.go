package prove

import (
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// number is what a search knows of a formula's value.
type number struct {
	value int
	doubt doubt
}

type doubt int

const (
	sure doubt = iota
	// guessed numbers rest on something that the search ignores, and blurred ones on something that it cannot know.
	guessed
	blurred
)

// eachValue visits what a formula can come to. Unless its dice are thrown, they count for their mean.
func (v *visit) eachValue(s sheet, f *schema.Formula, thrown bool, visit func(number)) {
	switch f.Op {
	case schema.DiceOf:
		if !thrown {
			visit(number{value: dice.Middle(f.Dice)})
		}
		for total := f.Dice.Max(); thrown && total >= f.Dice.Min() && v.spend(); total-- {
			visit(number{value: total})
		}
	case schema.FigureOf, schema.InitialOf:
		visit(v.figureOn(s, f.Name, f.Op == schema.InitialOf))
	case schema.FactOf, schema.FoeOf, schema.AllyOf:
		switch f.Name {
		case "roll":
			visit(number{s.get(rolled), doubt(s.get(rollUnknown))})
		case "passed":
			visit(number{value: s.get(passed)})
		default:
			visit(number{doubt: guessed})
		}
	case schema.CellOf, schema.Sum, schema.Minus, schema.Product, schema.Quotient, schema.Least, schema.Greatest:
		v.eachValue(s, &f.Args[0], thrown, func(left number) {
			v.eachValue(s, &f.Args[1], thrown, func(right number) {
				doubt := max(left.doubt, right.doubt)
				visit(number{v.game.Combine(f, left.value, right.value) * count(doubt == sure), doubt})
			})
		})
	}
}

// figure is the variable of the score or the counter with that id.
func (m *model) figure(id string) (x variable, known bool) {
	if m.game.Uses(schema.Score(id)) {
		return scoreVars[schema.Score(id)], true
	}
	x, known = m.variables[name{schema.CounterIs, id}]
	return x, known
}

func (v *visit) figureOn(s sheet, id string, initial bool) number {
	x, declared := v.figure(id)
	switch {
	case !declared || x == defenceVar && s.get(piloted) == 0:
		return number{}
	case !v.reads(x):
		return number{doubt: guessed}
	}
	value, first, known := scoreOf(s, x)
	if x >= firstName {
		known = value >= 0 && (first >= 0 || !initial)
		if v.names[x].score == nil {
			first = v.names[x].start
		}
	}
	switch {
	case !known:
		return number{doubt: blurred}
	case initial:
		return number{value: first}
	}
	return number{value: value}
}

func (v *visit) comparisonCan(s sheet, c *schema.Condition, want bool) bool {
	var sides [2]number
	for i := range sides {
		v.eachValue(s, &c.Sides[i], false, func(n number) { sides[i] = n })
	}
	if doubt := max(sides[0].doubt, sides[1].doubt); doubt != sure {
		return doubt == guessed || v.isLenient()
	}
	return engine.Compare(sides[0].value, c.Compare, sides[1].value) == want
}

// forget makes a variable unknown.
func (m *model) forget(s sheet, x variable) sheet {
	switch {
	case x < firstName:
		return withoutScore(s, x)
	case m.names[x].score != nil:
		s = s.with(x.at(1), unknown)
	}
	return s.with(x.at(0), unknown)
}
