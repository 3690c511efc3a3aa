package flow

import (
	"fmt"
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
	add(item.If != nil, func() string { return "if " + conditionClause(*item.If, false) })
	add(item.Test != "", func() string { return item.testClause() })
	add(item.Roll != schema.Dice{}, func() string { return "roll " + item.Roll.String() })
	add(item.End != "", func() string { return strings.TrimSuffix("end "+string(item.End), " end") })
	add(item.Rule != nil, func() string { return ruleClause(item.Rule) })
	effects := item.Effects
	if item.Choice != nil {
		add(item.Choice.Must, func() string { return "must" })
		effects = item.Choice.Effects
	}
	for _, effect := range effects {
		clauses = append(clauses, EffectClause(effect))
	}
	add(item.Choice != nil && item.Choice.Secret, func() string { return "secret " + item.Choice.To })
	add(item.Choice != nil && item.Choice.Back, func() string { return "return" })
	add(item.Choice != nil && item.Choice.Return, func() string { return "and return" })
	add(item.Choice != nil && !item.Choice.Secret && !item.Choice.Back, func() string { return "→ " + item.Choice.To })
	return clauses
}

// testClause leaves out the two dice that a test has unless it says otherwise.
func (a *Action) testClause() string {
	clause := "test " + string(a.Test)
	usual := a.Dice.Count == 0 || a.Dice.Count == 2 && a.Dice.Sides == 6 && (a.Test != schema.Luck || a.Adjusted)
	switch {
	case !usual:
		return clause + " " + a.Dice.String()
	case a.Dice.Bonus != 0:
		return fmt.Sprintf("%s %+d", clause, a.Dice.Bonus)
	}
	return clause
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
	switch e.Op {
	case schema.Gain:
		return target + " +" + e.Amount.String()
	case schema.Loss:
		return target + " -" + e.Amount.String()
	case schema.Set:
		return target + " = " + e.Amount.String()
	case schema.Restore:
		return target + " = initial"
	case schema.Bonus:
		return fmt.Sprintf("%s %+d %s", target, e.Amount.Bonus, e.Applies)
	}
	return strings.TrimSpace(strings.ReplaceAll(string(e.Op), "-", " ") + " " + e.Name)
}

func ruleClause(r *schema.FightRule) string {
	clause := "fight " + string(r.Kind)
	switch r.Kind {
	case schema.Attack:
		clause += fmt.Sprintf(" %+d", r.Value)
	case schema.Deal, schema.Suffer:
		clause += fmt.Sprintf(" %d", r.Value)
	case schema.HeroGuard:
		clause = fmt.Sprintf("guard %d", r.Value)
	case schema.Blow:
		clause = "blow " + r.Dice.String()
	case schema.Throw:
		clause = "blow none"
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
	case schema.RobotTag:
		return "robot " + c.Name
	case schema.SpeedIs:
		return fmt.Sprintf("speed %s %s", c.Compare, c.Speed)
	case schema.ScoreIs, schema.CounterIs:
		return fmt.Sprintf("%s %s %d", c.Name, c.Compare, c.Value)
	}
	return c.Name
}
