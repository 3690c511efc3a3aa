package solve

import (
	"slices"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
)

// What a sensible reader goes by.
const (
	// lowPoints is the Stamina or Defence at which two more wounds would end the fight.
	lowPoints = 4
	// goodLuck is the Luck that passes more than four tests in five.
	goodLuck = 9
	// goodGuard is the lowest guard that parries more often than not.
	goodGuard = 8
)

// firstTimeAction is what a reader who does not know the book does: they choose at random, and fight by rules of thumb.
func firstTimeAction(game *engine.Game, s *engine.State, actions []engine.Action, source dice.Source) engine.Action {
	if i := slices.IndexFunc(actions, func(a engine.Action) bool { return a.Heals() && worthHealing(game, s, a) }); i >= 0 {
		return actions[i]
	}
	moves := actions
	if slices.ContainsFunc(actions, engine.Action.Heals) {
		moves = slices.DeleteFunc(slices.Clone(actions), engine.Action.Heals)
	}
	if len(moves) == 0 {
		return actions[0]
	}
	points := s.Stamina
	if s.Robot != 0 {
		points = s.Defence
	}
	dare := false
	switch s.Phase {
	case engine.Fork, engine.Choosing, engine.Picking, engine.Dropping, engine.Asking:
		return moves[source.Face(len(moves))-1]
	case engine.Facing, engine.Fighting:
		if len(moves) == 1 {
			break
		}
		if i := slices.IndexFunc(moves, func(a engine.Action) bool { return a.Kind == engine.Play }); i >= 0 && source.Face(2) == 1 {
			return moves[i]
		}
		return attackOrFlee(game.Foes(*s), points, moves)
	case engine.Dealing:
		if s.Luck < goodLuck {
			break
		}
		left := game.Foes(*s)[s.Fight.Target].Left
		dare = left > s.Fight.Damage && left <= engine.DealtWithLuck(s.Fight.Damage, true)
	case engine.Suffering:
		dare = points <= s.Fight.Damage && points > engine.SufferedWithLuck(s.Fight.Damage, true)
	case engine.Parrying:
		foe := game.Foes(*s)[0]
		dare = foe.Terms.Guard >= goodGuard || foe.Damage.Max() >= points
	default:
	}
	if dare {
		return moves[1]
	}
	return moves[0]
}

// worthHealing reports whether none of a remedy would be wasted, or the hero is in danger.
func worthHealing(game *engine.Game, s *engine.State, remedy engine.Action) bool {
	if remedy.Kind == engine.UseItem {
		return s.Stamina <= max(lowPoints, s.InitialStamina-game.Book.Items[remedy.Index].Heals)
	}
	return s.Stamina <= max(lowPoints, s.InitialStamina-game.Book.Counters[remedy.Index].Heals)
}

// attackOrFlee flees a fight that is being lost, and otherwise attacks the weakest enemy, with inner force if there is any.
func attackOrFlee(foes []engine.Foe, points int, moves []engine.Action) engine.Action {
	best, left := moves[0], 0
	for _, foe := range foes {
		left += foe.Left
	}
	for _, move := range moves[1:] {
		switch {
		case move.Kind == engine.Flee:
			if points <= lowPoints && points < left && points > foes[0].Terms.Flight {
				return move
			}
		case move.Kind == engine.Play:
		case move.Force && move.Index == best.Index || foes[move.Index].Left < foes[best.Index].Left:
			best = move
		}
	}
	return best
}
