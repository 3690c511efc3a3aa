package engine

import (
	"slices"

	"gbtool/schema"
)

// The limits of Endings, in ways for the dice to fall: in all, and for one move.
const mostThrows, mostThrowsOfAMove = 40_000, 4000

// Plays says which plays of a fight are tried.
type Plays uint8

// The kinds of play. In the first three, the reader neither tests Luck nor parries.
const (
	// UnhurtWin looks for one win without a wound, and stops there.
	UnhurtWin Plays = iota
	// Healthiest leaves out a play that only has more wounds than another.
	Healthiest
	// AnyWounds keeps them all.
	AnyWounds
	// AnyTactics also lets the reader test Luck and parry.
	AnyTactics
	// AnyLuck is Healthiest for a reader who may parry, and whose tests of Luck are free and can go either way.
	// No hero with the same sheet, whatever their Luck, does better. It does not look for the hero's fall.
	AnyLuck
)

// Endings is how a fight can end.
type Endings struct {
	// States are those just after it, the best for the hero first. Some may be in another paragraph, by a Jump. None is Over.
	States []State
	// Flees is set when the enemies' Speed does not always bar fleeing.
	Flees bool
	// Work counts the throws tried, and Partial is set when there were too many to try them all.
	Work    int
	Partial bool
}

// Endings plays the fight at a State's Step in every way of one kind.
func (g *Game) Endings(s State, plays Plays) (found Endings) {
	t := turn{Game: g, State: s, tree: &tree{}}
	t.face()
	healthiest := plays == Healthiest || plays == AnyLuck
	// Where the fight can end by the hero's fall, wounds are a way there.
	prunes := plays == AnyLuck || healthiest && !t.hasExit(schema.Lose) && !t.hasExit(schema.Destroyed)
	best, stack := map[State]int{}, []State{t.State}
	for len(stack) > 0 && !found.Partial {
		from := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		t.State = from
		if t.fightIsOver() {
			if plays != UnhurtWin {
				found.States = append(found.States, from)
			} else if kind, _ := from.Result(s.Step); kind == schema.Win {
				found.States = []State{from}
				return found
			}
			continue
		}
		first := len(stack)
		for _, action := range t.actionsFor(plays, &found) {
			limit := min(found.Work+mostThrowsOfAMove, mostThrows)
			t.tree.each(func() {
				t.State = from
				t.playOn(action, plays)
				found.Work++
				t.tree.abandoned = found.Work > limit
				hurt := t.Stamina < s.Stamina || t.Defence < s.Defence
				if t.Phase != Over && (plays != UnhurtWin || !hurt) && t.isNew(best, prunes) {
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

func (t *turn) actionsFor(plays Plays, found *Endings) (actions []Action) {
	if !t.Phase.Waits() {
		return []Action{{}}
	}
	found.Flees = found.Flees || t.Phase == Judging
	for _, option := range t.ways(nil) {
		found.Flees = found.Flees || option.Kind == Flee && option.Closed != TooSlow
		if option.Closed == "" && (plays >= AnyTactics || option.Kind != TryLuck && option.Kind != Parry) {
			actions = append(actions, option.Action)
		}
	}
	return actions
}

// playOn makes a move, and goes on up to the next that is the reader's. It stops between two rolls of a rule, whose leaves would multiply.
func (t *turn) playOn(action Action, plays Plays) {
	if action.Kind != "" {
		t.act(action)
	} else {
		t.tick()
	}
	for !t.fightIsOver() && (t.Phase != running || t.tree.depth == 0) {
		blow := t.Phase == Dealing || t.Phase == Suffering
		switch {
		case blow && plays == AnyLuck:
			t.testLuckForFree()
		case (blow || t.Phase == Parrying) && plays < AnyTactics:
			t.act(Action{Kind: Accept})
		case t.Phase.Waits():
			return
		default:
			t.tick()
		}
	}
}

// testLuckForFree takes a blow that has landed as it is, or as a lucky or an unlucky hero would.
func (t *turn) testLuckForFree() {
	const untested, lucky = 0, 1
	if way := t.tree.branch(1, 1, 1); way != untested {
		t.Fight.Damage = pick(t.Phase == Dealing, DealtWithLuck, SufferedWithLuck)(t.Fight.Damage, way == lucky)
	}
	t.act(Action{Kind: Accept})
}

// health takes out of a State the points that wounds come off.
func health(s State) (State, int) {
	vital := pick(s.Robot != 0, &s.Defence, &s.Stamina)
	points := *vital
	*vital = 0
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
