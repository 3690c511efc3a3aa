package engine

import (
	"slices"

	"gbtool/internal/base/limits"
	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// value works out a formula without throwing any dice.
func (t *turn) value(f *schema.Formula) int { return t.work(f, nil) }

// throw works out a formula, and gives the dice that it took.
func (t *turn) throw(f *schema.Formula) dice.Roll {
	var faces []int
	total := t.work(f, &faces)
	return dice.Roll{Faces: faces, Total: total}
}

func (t *turn) work(f *schema.Formula, faces *[]int) int {
	switch f.Op {
	case schema.DiceOf:
		return t.total(f.Dice, faces)
	case schema.FigureOf:
		if ally := t.standIn(f.Name); ally >= 0 {
			return t.stat(ally, pick(f.Name == string(schema.Stamina), "", f.Name), faces)
		}
		return t.figure(schema.Score(f.Name))
	case schema.InitialOf:
		if initial := t.initial(schema.Score(f.Name)); initial != nil && t.Uses(schema.Score(f.Name)) {
			return *initial
		}
		return t.counterAtFirst(lookUp(t.Index.Counters, f.Name))
	case schema.FoeOf, schema.AllyOf:
		return t.stat(t.subject(f.Op), f.Name, faces)
	case schema.FactOf:
		return t.fact(f.Name, faces)
	case schema.CellOf, schema.Sum, schema.Minus, schema.Product, schema.Quotient, schema.Least, schema.Greatest: // see below
	}
	left := t.work(&f.Args[0], faces)
	return t.Combine(f, left, t.work(&f.Args[1], faces))
}

// Combine applies a formula that has two operands to their values.
func (g *Game) Combine(f *schema.Formula, left, right int) (result int) {
	//exhaustive:ignore // work names them all
	switch f.Op {
	case schema.Sum:
		result = left + right
	case schema.Minus:
		result = left - right
	case schema.Product:
		result = left * right
	case schema.Quotient:
		if right != 0 {
			result = left/right - pick(left%right != 0 && left < 0 != (right < 0), 1, 0)
		}
	case schema.Least:
		result = min(left, right)
	case schema.Greatest:
		result = max(left, right)
	default:
		if i := slices.IndexFunc(g.System.Tables, func(table schema.Lookup) bool { return table.ID == f.Name }); i >= 0 {
			table := &g.System.Tables[i]
			result = table.Cells[rangeOf(table.Rows, left)][rangeOf(table.Columns, right)]
		}
	}
	return min(max(result, -limits.Number), limits.Number)
}

func rangeOf(lowest []int, n int) int {
	above, _ := slices.BinarySearch(lowest, n+1)
	return max(above-1, 0)
}

func (t *turn) total(d schema.Dice, faces *[]int) int {
	if faces == nil || d.Count == 0 {
		return dice.Middle(d)
	}
	roll := t.roll(d)
	*faces = append(*faces, roll.Faces...)
	return roll.Total
}

// foe is the enemy that a rule is about.
func (t *turn) foe() int {
	if t.Frame.When >= atStart && t.Frame.When <= afterRound {
		return t.Frame.Foe
	}
	return t.Fight.Target
}

// facing reports whether there are enemies to ask about.
func (t *turn) facing() bool { return t.InFight() || t.Phase == Judging && t.step().Fight != nil }

// subject is the place in the fight of the enemy or the ally, or -1.
func (t *turn) subject(side schema.FormulaOp) int {
	switch {
	case !t.facing():
		return -1
	case side == schema.AllyOf:
		return t.ally()
	}
	return t.foe()
}

// standIn is the ally whose figure takes the place of the hero's in a round, or -1.
func (t *turn) standIn(id string) int {
	if t.Frame.When != duringRound {
		return -1
	}
	ally := t.champion()
	if ally < 0 || id == string(schema.Stamina) {
		return ally
	}
	_, printed := Printed(t.enemy(ally), id)
	return pick(printed, ally, -1)
}

// Printed is a figure of a stat block, by its id.
func Printed(enemy *schema.Enemy, id string) (value schema.Dice, printed bool) {
	for _, stat := range enemy.Figures {
		if stat.ID == id {
			return stat.Value, true
		}
	}
	switch id {
	case string(schema.Skill):
		value.Bonus = enemy.Skill
	case string(schema.Defence):
		value.Bonus = enemy.Defence
	case "damage":
		value = enemy.Damage
	}
	return value, value != schema.Dice{}
}

// stat is a figure of the creature at a place in the fight, as house rules have left it.
func (t *turn) stat(who int, id string, faces *[]int) int {
	switch {
	case who < 0:
		return 0
	case id == "":
		return t.left(who)
	}
	printed, _ := Printed(t.enemy(who), id)
	return t.total(printed, faces) + t.change(who, id)
}

func (t *turn) change(who int, id string) int {
	if t.Fight.Changes == "" || !slices.Contains(t.changing, id) {
		return 0
	}
	return t.Fight.Changes.At(who*len(t.changing) + slices.Index(t.changing, id))
}

func (t *turn) fact(name string, faces *[]int) int {
	switch name {
	case "roll":
		return t.Frame.Roll
	case "foe-roll":
		return t.Frame.FoeRoll
	case "passed":
		return pick(t.Frame.Passed, 1, 0)
	}
	if !t.facing() {
		return 0
	}
	switch name {
	case "damage":
		return t.Fight.Damage
	case "margin", "attack-strength", "foe-attack-strength", "foe-double":
		return t.Facts.Margins.At(t.foe()*len(clashFacts) + slices.Index(clashFacts[:], name))
	case "double":
		return pick(t.Facts.Double, 1, 0)
	case "wounded":
		return pick(t.Facts.Wounded, 1, 0)
	case "foe-wounded":
		return pick(t.Facts.Hit, 1, 0)
	case "round":
		return t.Facts.Round
	case "hits-in-a-row":
		return t.Facts.Hits
	case "wounds-in-a-row":
		return t.Facts.Wounds
	}
	switch terms := t.terms(t.foe()); name {
	case "strength":
		return terms.Strength
	case "foe-strength":
		return terms.FoeStrength
	case "bonus":
		return pick(terms.Champion < 0, terms.Strength-t.Skill, 0)
	case "guard":
		return terms.Guard
	default:
		return t.total(terms.Blow, faces)
	}
}
