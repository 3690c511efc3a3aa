package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// follows reports whether the search keeps a variable here.
func (v *visit) follows(x variable) bool { return v.followsAt(x, v.paragraph) }

// sides are those of a variable that the search follows here.
func (v *visit) sides(x variable) side {
	if !v.follows(x) {
		return 0
	}
	return v.focus[x]
}

// reads reports whether the search knows the very value of a variable on which the play depends.
func (v *visit) reads(x variable) bool {
	v.dependsOn(x, both)
	return v.sides(x) == both
}

// dependsOn notes, in a replay, something that a search would have to follow to play this paragraph in the same way.
func (v *visit) dependsOn(x variable, side side) {
	if v.needs != nil && !slices.Contains(*v.needs, need{x, side}) {
		*v.needs = append(*v.needs, need{x, side})
	}
}

// can reports whether a condition can come out as wanted. It can if that rests on a side that the search ignores.
// A variable that is unknown goes either way in a lenient search, and neither in another.
func (v *visit) can(s sheet, c *schema.Condition, want bool) bool {
	if c == nil {
		return want
	}
	switch c.Op {
	case schema.Not:
		return len(c.Args) > 0 && v.can(s, &c.Args[0], !want)
	case schema.And, schema.Or:
		oneIsEnough := want == (c.Op == schema.Or)
		// No part is skipped, so that a replay learns of all that it lacks at once.
		able := 0
		for i := range c.Args {
			able += count(v.can(s, &c.Args[i], want))
		}
		return able == len(c.Args) || oneIsEnough && able > 0
	case schema.Compares:
		return v.comparisonCan(s, c, want)
	case schema.ScoreIs:
		return v.scoreCan(s, c, want)
	case schema.IsPiloting, schema.RobotTag, schema.SpeedIs:
		return v.robotCan(s, c, want)
	case schema.HasItem, schema.HasCodeword, schema.HasDiscipline, schema.Visited, schema.CounterIs: // see below
	}
	x, declared := v.variables[name{c.Op, c.Name}]
	if !declared {
		return v.mode == generous || v.mode == asRead && !want
	}
	if c.Op == schema.CounterIs {
		return v.figureCan(s, x, c.Compare, c.Value, want)
	}
	return v.figureCan(s, x, ">", 0, want)
}

// figureCan is can for one comparison. A thing that the hero has counts for 1.
func (v *visit) figureCan(s sheet, x variable, compare string, n int, want bool) bool {
	asked := sideAsked(compare, want)
	if v.sides(x)&asked != asked || v.comparesAs(s, x, compare, n, want) {
		return true
	}
	v.dependsOn(x, asked)
	return false
}

func (v *visit) comparesAs(s sheet, x variable, compare string, n int, want bool) bool {
	if x < firstName {
		value, _, known := scoreOf(s, x)
		return known && engine.Compare(value, compare, n) == want || !known && v.isLenient()
	}
	switch value, counted := s.get(x.at(0)), v.names[x].op == schema.CounterIs; {
	case counted && value < 0:
		// A comparison changes its answer only at its own figure.
		least, matches := atLeast(value), 0
		for _, tried := range [...]int{least, max(least, n), max(least, n+1)} {
			matches += count(engine.Compare(tried, compare, n) == want)
		}
		return matches == 3 || matches > 0 && v.isLenient()
	case counted:
		return engine.Compare(value, compare, n) == want
	case value == unknown:
		return v.isLenient()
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
	}
	return v.figureCan(s, scoreVars[score], c.Compare, c.Value, want)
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

// countsHopes is true in a search for any play, which prefers the one that needs the fewest things followed.
func (s *search) countsHopes() bool { return s.goal.kind != 0 && !s.shortest && !s.tracing }

// needsSomethingIgnored reports whether a condition fails for a hero who has none of the things that the search ignores.
func (v *visit) needsSomethingIgnored(s sheet, c *schema.Condition) bool {
	focus := v.focus
	defer func() { v.focus = focus }()
	v.focus = v.askedOnly
	return !v.can(s, c, true)
}

// ask is can, both ways, for a condition that the reader has come to.
func (v *visit) ask(m moment, c *schema.Condition) (holds, fails bool) {
	if c == nil {
		return true, false
	}
	holds, fails = v.can(m.sheet, c, true), v.can(m.sheet, c, false)
	v.see(m, sight{kind: asked, condition: c})
	if holds {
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
