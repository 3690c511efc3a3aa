package route

import (
	"slices"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/schema"
)

// A route is played mostPlays times, or fewer if it is so long that this would play more than mostLegs paragraphs.
const mostPlays, fewestPlays, mostLegs = 2000, 100, 60_000

const standInSkill = 8

// longestLeg stops a fight that neither side can win.
const longestLeg = 2000

// estimateRisks plays a route through the engine, and gives for each leg the share of plays that the dice turn off it.
// The hero begins each leg unhurt, and spends no Luck in fights. The list stops at a leg that no play gets past.
func estimateRisks(game *engine.Game, hero engine.Hero, legs []prove.Leg) (risks []float64) {
	if len(legs) == 0 || !game.Uses(schema.Stamina) {
		return nil
	}
	source := dice.NewSeeded(1)
	plays := make([]engine.State, max(min(mostPlays, mostLegs/len(legs)), fewestPlays))
	for i := range plays {
		plays[i], _ = game.Start(hero, game.Book.Paragraphs[legs[0].Paragraph].ID, source)
	}
	for _, leg := range legs {
		through := survivors(game, plays, leg, 0, source)
		risk := 1 - float64(len(through))/float64(len(plays))
		if len(through) == 0 {
			// Too few get through to be counted, so a stronger hero carries the plays on.
			through, risk = survivors(game, plays, leg, standInSkill, source), 1-0.5/float64(len(plays))
		}
		risks = append(risks, risk)
		if len(through) == 0 {
			break
		}
		for i := range plays {
			plays[i] = through[i%len(through)]
		}
	}
	return risks
}

// survivors plays a leg from each state, with a bonus to Attack Strength, and returns those that get through.
func survivors(game *engine.Game, plays []engine.State, leg prove.Leg, bonus int, source dice.Source) (through []engine.State) {
	for _, s := range plays {
		s.FootBonus, s.PilotBonus = s.FootBonus+bonus, s.PilotBonus+bonus
		if s, ok := follow(game, s, leg, source); ok {
			s.FootBonus, s.PilotBonus = s.FootBonus-bonus, s.PilotBonus-bonus
			through = append(through, s)
		}
	}
	return through
}

// follow plays one leg, and reports whether it ends as the route needs.
func follow(game *engine.Game, s engine.State, leg prove.Leg, source dice.Source) (engine.State, bool) {
	if leg.Choice == -1 && len(leg.Events) == 0 {
		return s, true
	}
	s.Stamina, s.Defence = s.InitialStamina, s.InitialDefence
	used := map[int]bool{}
	for range longestLeg {
		action, ok := decide(game, s, leg, used)
		if !ok {
			break
		}
		var events []engine.Event
		s, events, _ = game.Apply(s, action, source)
		if slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.Entered }) {
			return s, true
		}
	}
	return s, leg.Choice < 0 && s.End == engine.Victory
}

// decide picks the open action that keeps closest to a leg. It plays each house rule once, and notes that in used.
func decide(game *engine.Game, s engine.State, leg prove.Leg, used map[int]bool) (best engine.Action, ok bool) {
	happens := func(is func(prove.Event) bool) bool { return slices.ContainsFunc(leg.Events, is) }
	ends := func(kind schema.OutcomeKind) bool {
		return happens(func(e prove.Event) bool { return e.Result.Kind == kind })
	}
	for _, action := range game.Actions(s) {
		wanted, usual := false, false
		switch action.Kind {
		case engine.Choose:
			wanted = action.Index == leg.Choice
		case engine.Leave:
			wanted = s.Phase == engine.Offering && happens(func(e prove.Event) bool { return e.Declined && e.Effect == game.Offered(s) })
			usual = s.Phase == engine.Picking
		case engine.Pick:
			offer := &game.Offered(s).Offers[action.Index]
			// A ware that can be bought again and again is left, or the play would never move on.
			wanted = (!offer.Repeats || offer.Effects[0].Op != schema.Gain) && happens(func(e prove.Event) bool { return e.Effect == &offer.Effects[0] })
		case engine.Drop:
			wanted, usual = happens(func(e prove.Event) bool {
				return e.Effect != nil && e.Effect.Op == schema.Drop && e.Effect.Name == game.Book.Items[action.Index].ID
			}), true
		case engine.Play:
			wanted = !s.InFight() && !used[action.Index] && happens(func(e prove.Event) bool { return e.Played == game.Rule(s, action.Index) })
			used[action.Index] = used[action.Index] || wanted
		case engine.Flee:
			wanted = ends(schema.Flee)
		case engine.TryLuck:
			wanted = s.Phase == engine.Dealing && happens(func(e prove.Event) bool { return e.TestsLuck })
		case engine.Declare:
			wanted = ends(action.Outcome)
		case engine.Attack:
			wanted, usual = action.Force && happens(func(e prove.Event) bool { return e.Used == game.System.Fight.Force }), true
		case engine.ReadOn, engine.Take, engine.Roll, engine.Accept:
			usual = true
		default:
		}
		if wanted {
			return action, true
		} else if usual && !ok {
			best, ok = action, true
		}
	}
	return best, ok
}
