package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gbtool/schema"
)

// Clauses writes an item as the clauses of a mark, with "→ 12" for a link.
func (item *Item) Clauses() []string {
	var clauses []string
	add := func(wanted bool, clause func() string) {
		if wanted {
			clauses = append(clauses, clause())
		}
	}
	add(item.Outcome != nil, func() string { return item.Outcome.Clause() })
	add(item.Else, func() string { return "else" })
	add(item.If != nil, func() string {
		return strings.Replace("if "+conditionClause(*item.If, false), "if whenever ", "whenever ", 1)
	})
	add(item.Test != "", func() string { return item.testClause() })
	add(item.Roll != schema.Dice{}, func() string { return "roll " + item.Roll.String() })
	add(item.End != "", func() string { return strings.TrimSuffix("end "+string(item.End), " end") })
	add(item.Rule != nil, func() string { return cmp.Or(item.Written, ruleClause(item.Rule)) })
	effects := item.Effects
	if item.Choice != nil {
		add(item.Choice.Must, func() string { return "must" })
		effects = item.Choice.Effects
	}
	for _, effect := range effects {
		if clause := EffectClause(effect); !strings.HasSuffix(clause, " everything") || !slices.Contains(clauses, clause) {
			clauses = append(clauses, clause)
		}
	}
	add(item.Choice != nil && item.Choice.Secret, func() string { return "secret " + item.Choice.To })
	add(item.Choice != nil && item.Choice.Back, func() string { return "return" })
	add(item.Choice != nil && item.Choice.Return, func() string { return "and return" })
	add(item.Choice != nil && !item.Choice.Secret && !item.Choice.Back, func() string { return "→ " + item.Choice.To })
	return clauses
}

func (a *Action) testClause() string {
	name, bonus := a.Named, a.Modifier
	if name == "" {
		name, bonus = string(a.Test), a.Dice.Bonus
	}
	switch twoDice := a.Dice.Count == 2 && a.Dice.Sides == 6 && a.Test != schema.Luck; {
	case a.Named == "" && a.Dice.Count > 0 && !twoDice:
		return "test " + name + " " + a.Dice.String()
	case bonus != 0:
		return fmt.Sprintf("test %s %+d", name, bonus)
	}
	return "test " + name
}

// Clause writes an outcome as a mark does.
func (o *Outcome) Clause() string {
	switch o.Kind {
	case schema.Rolled:
		return "on " + o.Faces.String()
	case schema.Rounds:
		return fmt.Sprintf("after %d rounds", o.N)
	case schema.FoeAtMost:
		return fmt.Sprintf("when foe <= %d", o.N)
	case schema.When:
		return "when " + conditionClause(*o.If, false)
	case schema.Wounded:
		return "when wounded"
	case schema.FoeWounded:
		return "when foe wounded"
	case schema.Flee:
		if o.N > 0 {
			return fmt.Sprintf("flee after %d", o.N)
		}
	}
	return string(o.Kind)
}

func (f Faces) String() string {
	switch {
	case f.Odd:
		return "odd"
	case f.Even:
		return "even"
	case f.Rest:
		return "other"
	}
	parts := make([]string, len(f.Ranges))
	for i, r := range f.Ranges {
		switch {
		case r[0] == r[1]:
			parts[i] = strconv.Itoa(r[0])
		case r[1] == Highest:
			parts[i] = fmt.Sprintf("%d+", r[0])
		case r[0] == Lowest:
			parts[i] = fmt.Sprintf("%d-", r[1])
		default:
			parts[i] = fmt.Sprintf("%d-%d", r[0], r[1])
		}
	}
	return strings.Join(parts, ", ")
}

// EffectClause writes an effect as a mark does.
func EffectClause(e schema.Effect) string {
	target := string(e.Score) + e.Name
	if e.Initial {
		target = "initial " + target
	}
	amount := e.Amount.String()
	if e.By != nil {
		amount = formulaClause(*e.By, false)
	}
	switch e.Op {
	case schema.Gain:
		return target + " +" + amount
	case schema.Loss:
		return target + " -" + amount
	case schema.Set:
		return target + " = " + amount
	case schema.Seize:
		return "drop everything"
	case schema.Regain:
		return "regain everything"
	case schema.Pick:
		return pickClause(e)
	case schema.Restore:
		return target + " = initial"
	case schema.Bonus:
		return fmt.Sprintf("%s %+d %s", target, e.Amount.Bonus, e.Applies)
	case schema.Take, schema.MayTake, schema.Drop, schema.Note, schema.Erase, schema.Learn, schema.Pilot, schema.Dismount,
		schema.Remount, schema.Abandon, schema.Become, schema.DuelOver: // see below
	}
	return strings.TrimSpace(strings.ReplaceAll(string(e.Op), "-", " ") + " " + e.Name)
}

func pickClause(e schema.Effect) string {
	isSale := func(offer schema.Offer) bool { return offer.Effects[0].Op == schema.Drop }
	turn := slices.IndexFunc(e.Offers, func(offer schema.Offer) bool { return isSale(offer) != isSale(e.Offers[0]) })
	if turn > 0 {
		return pickClause(schema.Effect{Offers: e.Offers[:turn]}) + "; " + pickClause(schema.Effect{Offers: e.Offers[turn:]})
	}
	var parts []string
	for _, offer := range e.Offers {
		ware := string(offer.Effects[0].Score) + offer.Effects[0].Name
		if offer.Effects[0].Op == schema.Gain {
			ware = offer.Effects[0].Amount.String() + " " + ware
		}
		switch {
		case offer.Repeats:
			parts = append(parts, fmt.Sprintf("%s for %s %s", ware, offer.Effects[1].Amount, offer.Effects[1].Name))
		case e.Count > 0:
			parts = append(parts, ware)
		default:
			for _, effect := range offer.Effects {
				parts = append(parts, EffectClause(effect))
			}
			return "may " + strings.TrimPrefix(offer.Label+"; ", "; ") + strings.Join(parts, "; ")
		}
	}
	if e.Count > 0 {
		return fmt.Sprintf("choose %d of %s", e.Count, strings.Join(parts, ", "))
	}
	if isSale(e.Offers[0]) {
		return "may sell " + strings.Join(parts, ", ")
	}
	return "may buy " + strings.Join(parts, ", ")
}

func formulaClause(f schema.Formula, nested bool) (clause string) {
	switch f.Op {
	case schema.DiceOf:
		clause, nested = f.Dice.String(), nested && f.Dice.Count > 0 && f.Dice.Bonus != 0
	case schema.FigureOf:
		return f.Name
	case schema.FactOf:
		return strings.ReplaceAll(f.Name, "-", " ")
	case schema.InitialOf, schema.FoeOf, schema.AllyOf:
		return strings.TrimSpace(string(f.Op) + " " + f.Name)
	case schema.CellOf, schema.Least, schema.Greatest:
		return fmt.Sprintf("%s(%s, %s)", cmp.Or(f.Name, string(f.Op)), formulaClause(f.Args[0], false), formulaClause(f.Args[1], false))
	case schema.Sum, schema.Minus, schema.Product, schema.Quotient:
		clause = fmt.Sprintf("%s %s %s", formulaClause(f.Args[0], true), f.Op, formulaClause(f.Args[1], true))
	}
	if nested {
		return "(" + clause + ")"
	}
	return clause
}

func ruleClause(r *schema.FightRule) string {
	clause := "fight " + string(r.Kind)
	switch r.Kind {
	case schema.Attack:
		clause += fmt.Sprintf(" %+d", r.Value)
	case Again:
		clause = strings.Join(strings.Fields("fight "+r.Label+" again"), " ")
	case schema.Deal, schema.Suffer, Group:
		clause += fmt.Sprintf(" %d", r.Value)
	case schema.HeroGuard:
		clause = fmt.Sprintf("guard %d", r.Value)
	case schema.Blow:
		clause = "blow " + r.Dice.String()
	case schema.Throw:
		clause = "blow none"
	case schema.Together, schema.FleeAlways, schema.ByHand, schema.FleeFree, schema.AllyFirst, schema.House, schema.NoParry, schema.NoRiposte,
		schema.NoForce: // see below
	}
	if r.By != nil {
		clause = clause[:strings.LastIndex(clause, " ")+1] + formulaClause(*r.By, false)
	}
	if r.Against != "" {
		clause += " against " + r.Against
	}
	return clause
}

func conditionClause(c schema.Condition, nested bool) string {
	switch c.Op {
	case schema.Not:
		return "not " + conditionClause(c.Args[0], true)
	case schema.And, schema.Or:
		parts := make([]string, len(c.Args))
		for i, arg := range c.Args {
			parts[i] = conditionClause(arg, true)
		}
		if nested {
			return "(" + strings.Join(parts, " "+string(c.Op)+" ") + ")"
		}
		return strings.Join(parts, " "+string(c.Op)+" ")
	case schema.Visited, schema.IsPiloting:
		return strings.TrimSpace(string(c.Op) + " " + c.Name)
	case Whenever:
		return "whenever " + conditionClause(c.Args[0], false)
	case schema.Compares:
		return formulaClause(c.Sides[0], false) + " " + c.Compare + " " + formulaClause(c.Sides[1], false)
	case schema.RobotTag:
		return "robot " + c.Name
	case schema.SpeedIs:
		return fmt.Sprintf("speed %s %s", c.Compare, c.Speed)
	case schema.ScoreIs, schema.CounterIs:
		return fmt.Sprintf("%s %s %d", c.Name, c.Compare, c.Value)
	case schema.HasItem, schema.HasCodeword, schema.HasDiscipline: // see below
	}
	return c.Name
}
