package engine

import (
	"slices"

	"gbtool/schema"
)

// ran is the result of a step of effects.
const ran schema.OutcomeKind = "ran"

var resultKinds = [...]schema.OutcomeKind{
	"", ran, schema.Lucky, schema.Unlucky, schema.Pass, schema.Fail, schema.Rolled, schema.Win, schema.Flee, schema.Destroyed,
	schema.Lose, schema.Rounds, schema.FoeAtMost, schema.Wounded, schema.FoeWounded, schema.Hit, schema.Miss, Survived, schema.When,
}

// PackResult is how Place.Results holds the way in which a step ended.
func PackResult(kind schema.OutcomeKind, n int) int { return n<<5 | slices.Index(resultKinds[:], kind) }

// Result says how a step of the paragraph ended, with the total rolled or the exit's figure. It is empty if the step has not run.
func (p *Place) Result(step int) (kind schema.OutcomeKind, n int) {
	packed := p.Results.At(step)
	return resultKinds[packed&31], packed >> 5
}

// barred says why a guard does not hold, and nothing if it does.
func (t *turn) barred(guard *schema.Guard) Reason {
	if t.Cut > 0 && (guard.On == nil || guard.On.Step < t.Cut-1) || guard.On != nil && !t.happened(guard.On) {
		return OtherOutcome
	}
	for _, step := range guard.Unless {
		if t.Results.At(step) != 0 {
			return OtherOutcome
		}
	}
	return closedIf(!t.holds(guard.If), Unmet)
}

func (t *turn) happened(on *schema.Outcome) bool {
	kind, n := t.Result(on.Step)
	if kind == schema.Rolled {
		return on.Kind == kind && slices.Contains(on.Faces, n)
	}
	return on.Kind == kind && Meets(kind, n, on.N)
}

// Meets reports whether a fight that ended with figure n satisfies an exit of that kind.
func Meets(kind schema.OutcomeKind, n, asked int) bool {
	switch kind {
	case schema.Flee:
		return n >= asked
	case schema.FoeAtMost:
		return n <= asked
	case schema.Rounds, schema.When:
		return n == asked
	default:
		return true
	}
}

func (t *turn) holds(c *schema.Condition) bool {
	if c == nil {
		return true
	}
	switch c.Op {
	case schema.Not:
		return len(c.Args) > 0 && !t.holds(&c.Args[0])
	case schema.And, schema.Or:
		for i := range c.Args {
			if t.holds(&c.Args[i]) == (c.Op == schema.Or) {
				return c.Op == schema.Or
			}
		}
		return c.Op == schema.And
	case schema.HasItem:
		return t.Has(lookUp(t.Index.Items, c.Name))
	case schema.HasCodeword:
		return t.Codewords.Has(lookUp(t.Index.Codewords, c.Name))
	case schema.HasDiscipline:
		return t.Disciplines.Has(lookUp(t.Index.Disciplines, c.Name))
	case schema.Visited:
		return t.Visited.Has(lookUp(t.Index.Paragraphs, c.Name))
	case schema.CounterIs:
		return Compare(t.counter(lookUp(t.Index.Counters, c.Name)), c.Compare, c.Value)
	case schema.Compares:
		return Compare(t.value(&c.Sides[0]), c.Compare, t.value(&c.Sides[1]))
	case schema.ScoreIs:
		score := t.score(schema.Score(c.Name))
		return score != nil && Compare(*score, c.Compare, c.Value)
	case schema.IsPiloting, schema.RobotTag, schema.SpeedIs: // see below
	}
	return t.Robot != 0 && describes(c, t.robot())
}

func describes(c *schema.Condition, robot *schema.Robot) bool {
	//exhaustive:ignore // holds names them all
	switch c.Op {
	case schema.RobotTag:
		return slices.Contains(robot.Tags, c.Name)
	case schema.SpeedIs:
		return Compare(robot.Speed.Rank(), c.Compare, c.Speed.Rank())
	default:
		return c.Name == "" || c.Name == robot.ID
	}
}

// lookUp gives -1 for an undeclared name, which nobody has and which counts 0.
func lookUp(index map[string]int, id string) int {
	if i, ok := index[id]; ok {
		return i
	}
	return -1
}

// Compare applies one of a condition's comparisons.
func Compare(left int, compare string, right int) bool {
	switch compare {
	case "<":
		return left < right
	case "<=":
		return left <= right
	case "=":
		return left == right
	case "!=":
		return left != right
	case ">":
		return left > right
	}
	return left >= right
}
