package engine

import (
	"slices"

	"gbtool/schema"
)

// The limits of Endings, in ways for the dice to fall: in all, and for one move.
const mostThrows, mostThrowsOfAMove = 40_000, 4000

// Endings is how a fight can end for a reader who neither tests Luck nor parries.
type Endings struct {
	// States are those just after it, the best for the hero first. Some may be in another paragraph, by a Jump. None is Over.
	States []State
	// Flees is set when the enemies' Speed does not always bar fleeing.
	Flees bool
	// Work counts the throws tried, and Partial is set when there were too many to try them all.
	Work    int
	Partial bool
}

// Endings plays the fight at a State's Step in every way. With healthiest, it drops a play that only has more wounds than another.
func (g *Game) Endings(s State, healthiest bool) (found Endings) {
	t := turn{Game: g, State: s, tree: &tree{}}
	t.face()
	// Where the fight can end by the hero's fall, wounds are a way there.
	prunes := healthiest && !t.hasExit(schema.Lose) && !t.hasExit(schema.Destroyed)
	best, stack := map[State]int{}, []State{t.State}
	for len(stack) > 0 && !found.Partial {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if t.State = from; t.fightIsOver() {
			found.States = append(found.States, from)
			continue
		}
		first := len(stack)
		for _, action := range t.plainActions(&found) {
			limit := min(found.Work+mostThrowsOfAMove, mostThrows)
			t.tree.each(func() {
				t.State = from
				t.playOn(action)
				found.Work++
				t.tree.abandoned = found.Work > limit
				if t.Phase != Over && t.isNew(best, prunes) {
					stack = append(stack, t.State)
				}
			})
			found.Partial = found.Partial || t.tree.abandoned
		}
		slices.Reverse(stack[first:])
	}
	if healthiest {
		found.States = healthiestOf(found.States)
	}
	return found
}

// fightIsOver waits for any rule that the last blow has set off.
func (t *turn) fightIsOver() bool {
	return !t.InFight() && t.Phase != Judging && t.Frame.When < onceItHolds
}

func (t *turn) plainActions(found *Endings) (actions []Action) {
	if !t.Phase.Waits() {
		return []Action{{}}
	}
	found.Flees = found.Flees || t.Phase == Judging
	for _, option := range t.ways(nil) {
		found.Flees = found.Flees || option.Kind == Flee && option.Closed != TooSlow
		if option.Closed == "" && option.Kind != TryLuck && option.Kind != Parry {
			actions = append(actions, option.Action)
		}
	}
	return actions
}

// playOn makes a move, and goes on up to the next that is the reader's. It stops between two rolls of a rule, whose leaves would multiply.
func (t *turn) playOn(action Action) {
	if action.Kind != "" {
		t.act(action)
	} else {
		t.tick()
	}
	for !t.fightIsOver() && (t.Phase != running || t.tree.depth == 0) {
		switch {
		case t.Phase == Dealing || t.Phase == Suffering || t.Phase == Parrying:
			t.act(Action{Kind: Accept})
		case t.Phase.Waits():
			return
		default:
			t.tick()
		}
	}
}

// health takes out of a State the points that wounds come off.
func health(s State) (State, int) {
	points := s.Stamina + s.Defence
	s.Stamina, s.Defence = 0, 0
	return s, points
}

func (t *turn) isNew(best map[State]int, prunes bool) bool {
	key, points := t.State, 1
	if prunes {
		key, points = health(key)
	}
	if known, seen := best[key]; seen && known >= points {
		return false
	}
	best[key] = points
	return true
}

func healthiestOf(states []State) (kept []State) {
	places := map[State]int{}
	for _, s := range states {
		key, points := health(s)
		if at, seen := places[key]; !seen {
			places[key], kept = len(kept), append(kept, s)
		} else if _, other := health(kept[at]); points > other {
			kept[at] = s
		}
	}
	return kept
}
