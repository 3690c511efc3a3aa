package engine

import (
	"slices"

	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// tree walks every way in which the dice of one turn can fall, by playing the turn again for each.
// Throws that the rules cannot tell apart are one branch.
type tree struct {
	path  []fork
	depth int
	// chance is that of the branches taken so far.
	chance float64
	// abandoned makes each give up after the leaf being played.
	abandoned bool
	totals    map[schema.Dice][]float64
}

type fork struct{ taken, next int }

// branch picks one of the chances that are not zero.
func (t *tree) branch(chances ...float64) int {
	possible := func(from int) int {
		for from < len(chances) && chances[from] == 0 {
			from++
		}
		return pick(from < len(chances), from, -1)
	}
	if t.depth == len(t.path) {
		t.path = append(t.path, fork{taken: possible(0)})
	}
	at := &t.path[t.depth]
	at.next = possible(at.taken + 1)
	t.depth++
	t.chance *= chances[at.taken]
	return at.taken
}

// each calls play once for each leaf.
func (t *tree) each(play func()) {
	for t.path = t.path[:0]; ; {
		t.depth, t.chance = 0, 1
		play()
		last := len(t.path) - 1
		for last >= 0 && t.path[last].next < 0 {
			last--
		}
		if last < 0 || t.abandoned {
			return
		}
		t.path = t.path[:last+1]
		t.path[last].taken = t.path[last].next
	}
}

func (t *turn) roll(d schema.Dice) dice.Roll {
	if t.tree == nil || d.Count == 0 {
		return dice.Throw(t.source, d)
	}
	return dice.Roll{Total: d.Min() + t.tree.branch(t.tree.chancesOf(d)...)}
}

func (t *tree) chancesOf(d schema.Dice) []float64 {
	if t.totals == nil {
		t.totals = map[schema.Dice][]float64{}
	}
	if t.totals[d] == nil {
		t.totals[d] = dice.Chances(d)
	}
	return t.totals[d]
}

// rollAtMost rolls dice plus a bonus, and reports whether they come to limit or less.
func (t *turn) rollAtMost(d schema.Dice, bonus, limit int) (dice.Roll, bool) {
	if t.tree == nil {
		roll := t.roll(d)
		roll.Total += bonus
		return roll, roll.Total <= limit
	}
	var sums [2]float64
	if d == dice.Two {
		sums[0] = dice.TwoAtMost(limit - bonus)
		sums[1] = 1 - sums[0]
	} else {
		for i, chance := range t.tree.chancesOf(d) {
			sums[pick(d.Min()+i+bonus <= limit, 0, 1)] += chance
		}
	}
	return dice.Roll{}, t.tree.branch(sums[:]...) == 0
}

// coarse reports whether a tree need only say who wins a clash: both sides throw two dice, and no rule asks how they fell.
func (p *plan) coarse(in *schema.Instruction) bool {
	return in.Dice == dice.Two && in.FoeDice == dice.Two && !p.asks["double"] &&
		!slices.ContainsFunc(clashFacts[:], func(name string) bool { return p.asks[name] })
}

// rollOwn rolls the hero's dice for a clash. Against a lone rival a coarse tree needs only the difference, which rollRival draws.
func (t *turn) rollOwn(in *schema.Instruction, coarse bool, rivals int) dice.Roll {
	if coarse && rivals == 1 {
		return dice.Roll{}
	}
	asked := t.plan().asks["double"]
	roll := t.rollPair(in.Dice, asked)
	t.Facts.Double = asked && isDouble(roll)
	return roll
}

// rollPair rolls dice. A tree gives only their total, unless a rule asks whether two of them are alike.
func (t *turn) rollPair(d schema.Dice, asked bool) dice.Roll {
	if !asked || d.Count != 2 {
		return t.roll(d)
	}
	die := schema.Dice{Count: 1, Sides: d.Sides}
	first, second := t.roll(die).Total, t.roll(die).Total
	return dice.Roll{Faces: []int{first, second}, Total: first + second + d.Bonus}
}

func isDouble(roll dice.Roll) bool { return len(roll.Faces) == 2 && roll.Faces[0] == roll.Faces[1] }

// rollRival says only whether an enemy's two dice plus its strength are lower than the hero's total, equal or higher.
func (t *turn) rollRival(own, strength, rivals int) dice.Roll {
	lower, equal, higher := dice.Contest(own - strength)
	if rivals > 1 {
		lower, higher = dice.TwoAtMost(own-strength-1), 1-dice.TwoAtMost(own-strength)
		equal = dice.TwoAtMost(own-strength) - lower
	}
	return dice.Roll{Total: own - 1 + t.tree.branch(lower, equal, higher)}
}

// Outcome is a State that the dice may bring about.
type Outcome struct {
	Chance float64
	State  State
}

// Outcomes lists the distinct States that Apply can reach with an open action.
func (g *Game) Outcomes(s State, action Action) []Outcome {
	return g.outcomes(s, func(t *turn) { t.act(action) })
}

// Starts lists the distinct States that Start can reach.
func (g *Game) Starts(hero Hero, paragraph string) []Outcome {
	return g.outcomes(g.Opening(hero, paragraph), func(*turn) {})
}

// outcomes merges equal States after each tick, so that a run of rolled effects does not multiply the work.
func (g *Game) outcomes(s State, first func(*turn)) []Outcome {
	t := turn{Game: g, tree: &tree{}}
	// All the branches share a count of the ticks in which one of them jumped.
	jumpsBefore, jumps := 0, 0
	spread := func(into []Outcome, from Outcome, move func(*turn)) []Outcome {
		t.tree.each(func() {
			t.State, t.jumps = from.State, jumpsBefore
			move(&t)
			jumps = max(jumps, t.jumps)
			for i := range into {
				if into[i].State == t.State {
					into[i].Chance += from.Chance * t.tree.chance
					return
				}
			}
			into = append(into, Outcome{from.Chance * t.tree.chance, t.State})
		})
		return into
	}
	current := spread(nil, Outcome{1, s}, first)
	for spare := []Outcome(nil); ; {
		running := false
		for i := range current {
			running = running || !current[i].State.Phase.Waits()
		}
		if !running {
			return current
		}
		jumpsBefore = jumps
		for _, from := range current {
			spare = spread(spare, from, (*turn).tick)
		}
		current, spare = spare, current[:0]
	}
}
