package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// follows reports whether the search keeps a variable here.
func (v *visit) follows(x variable) bool { return v.followsAt(x, v.paragraph) }

// reads is follows for a variable on which the play depends. One that is not kept is noted, as a guess.
func (v *visit) reads(x variable) bool {
	if v.follows(x) {
		return true
	}
	v.guessed.add(x)
	return false
}

// can reports whether a condition can come out as wanted. A variable that the search ignores can go either way.
// One that is unknown goes either way in a generous search, and neither in another.
func (v *visit) can(s sheet, c *schema.Condition, want bool) bool {
	if c == nil {
		return want
	}
	switch c.Op {
	case schema.Not:
		return len(c.Args) > 0 && v.can(s, &c.Args[0], !want)
	case schema.And, schema.Or:
		oneIsEnough := want == (c.Op == schema.Or)
		for i := range c.Args {
			if v.can(s, &c.Args[i], want) == oneIsEnough {
				return oneIsEnough
			}
		}
		return !oneIsEnough
	case schema.Compares:
		return v.comparisonCan(s, c, want)
	case schema.ScoreIs:
		return v.scoreCan(s, c, want)
	case schema.IsPiloting, schema.RobotTag, schema.SpeedIs:
		return v.robotCan(s, c, want)
	default:
		x, declared := v.variables[name{c.Op, c.Name}]
		if !declared {
			return v.mode == generous || v.mode == asRead && !want
		}
		return v.nameCan(s, x, c, want)
	}
}

func (v *visit) nameCan(s sheet, x variable, c *schema.Condition, want bool) bool {
	if !v.reads(x) {
		return true
	}
	switch value := s.get(x.at(0)); {
	case c.Op == schema.CounterIs && value < 0:
		// A comparison changes its answer only at its own figure.
		least, matches := atLeast(value), 0
		for _, n := range [...]int{least, max(least, c.Value), max(least, c.Value+1)} {
			matches += count(engine.Compare(n, c.Compare, c.Value) == want)
		}
		return matches == 3 || matches > 0 && v.mode == generous
	case c.Op == schema.CounterIs:
		return engine.Compare(value, c.Compare, c.Value) == want
	case value == unknown:
		return v.mode == generous
	default:
		return carries(s, value) == want
	}
}

// carries reports whether the hero has a name with that value at hand, and not fixed to some other robot.
func carries(s sheet, value int) bool {
	return value == engine.Carried || value == engine.Carried+s.get(piloted)
}

func (v *visit) scoreCan(s sheet, c *schema.Condition, want bool) bool {
	score := schema.Score(c.Name)
	switch {
	case !v.game.Uses(score):
		return v.mode == generous || v.mode == asRead && !want
	case score == schema.Defence && s.get(piloted) == 0:
		return !want
	case !v.reads(scoreVars[score]):
		return true
	}
	if value, _, known := scoreOf(s, scoreVars[score]); known {
		return engine.Compare(value, c.Compare, c.Value) == want
	}
	return v.mode == generous
}

func (v *visit) robotCan(s sheet, c *schema.Condition, want bool) bool {
	robot := v.robot(s)
	switch {
	case s.get(robotDoubted) != 0:
		return false
	case robot == nil:
		return !want
	case c.Op == schema.RobotTag:
		return slices.Contains(robot.Tags, c.Name) == want
	case c.Op == schema.SpeedIs && robot.Speed == "":
		return v.mode == generous
	case c.Op == schema.SpeedIs:
		return engine.Compare(robot.Speed.Rank(), c.Compare, c.Speed.Rank()) == want
	}
	return (c.Name == "" || c.Name == robot.ID) == want
}

// hopes reports whether a condition fails for a hero who has none of the things that the search ignores.
func (v *visit) hopes(s sheet, c *schema.Condition) bool {
	tracked := v.tracked
	defer func() { v.tracked = tracked }()
	v.tracked = v.asked
	return !v.can(s, c, true)
}

// ask is can, both ways, for a condition that the reader has come to.
func (v *visit) ask(m moment, c *schema.Condition) (holds, fails bool) {
	if c == nil {
		return true, false
	}
	holds, fails = v.can(m.sheet, c, true), v.can(m.sheet, c, false)
	if v.see(m, sight{kind: asked, condition: c}); holds {
		v.see(m, sight{kind: held, condition: c})
	}
	return holds, fails
}

// applies reports whether the paragraph has gone the way that a guard asks, its condition aside.
func (v *visit) applies(guard *schema.Guard, cut int) bool {
	if cut > 0 && (guard.On == nil || guard.On.Step < cut-1) || guard.On != nil && !v.result(guard.On.Step).is(guard.On) {
		return false
	}
	return !slices.ContainsFunc(guard.Unless, func(step int) bool { return v.result(step).Kind != "" })
}

// result is empty for a step that the paragraph lacks, which a robot's abilities can name.
func (v *visit) result(step int) Result {
	if step < 0 || step >= len(v.results) {
		return Result{}
	}
	return v.results[step]
}

// Result is how a test, a roll or a fight ended, with the total rolled or the exit's figure.
type Result struct {
	Kind schema.OutcomeKind
	N    int
}

func (r Result) is(on *schema.Outcome) bool {
	if r.Kind == schema.Rolled {
		return on.Kind == r.Kind && slices.Contains(on.Faces, r.N)
	}
	return on.Kind == r.Kind && engine.Meets(r.Kind, r.N, on.N)
}
