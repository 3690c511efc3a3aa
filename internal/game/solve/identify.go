package solve

import (
	"encoding/binary"
	"slices"

	"gbtool/internal/base/limits"
	"gbtool/internal/game/engine"
)

// A state of the engine is a node of the graph, and a cell of that node's array.

// Larger arrays, and more enemies who fight together, are left unknown.
const (
	largestArray = 1 << 22
	largestMelee = 8
	// mostThrows is the ways in which the dice of that many can fall.
	mostThrows = 6561
)

// defender says whose points are on the Defence axis, and how many they can be: the robot piloted, or else the one parked last.
// A duel has no robots, and puts its enemy's Endurance there.
func (g *graph) defender(s *engine.State) (who, most int) {
	if s.Duel.Endurance > 0 {
		foe := g.ranges.foes[s.Duel.Foe]
		return foe.number, foe.endurance
	}
	if last := s.Parked.Len() - engine.ParkedFields; s.Robot == 0 && last >= 0 {
		return s.Parked.At(last), s.Parked.At(last + 2)
	}
	return s.Robot, s.InitialDefence
}

// swapDefence sets the defender's points, and gives what they were.
func swapDefence(s *engine.State, defence int) (old int) {
	if last := s.Parked.Len() - engine.ParkedFields; s.Robot != 0 {
		old, s.Defence = s.Defence, defence
	} else if s.Duel.Endurance > 0 {
		old, s.Duel.Endurance = s.Duel.Endurance, defence
	} else if last >= 0 {
		old, s.Parked = s.Parked.At(last+1), s.Parked.With(last+1, defence)
	}
	return old
}

// place sets the gauges of a state.
func (g *graph) place(s *engine.State, at cell) {
	s.Stamina, s.Luck = min(int(at[staminaAxis])+1, s.InitialStamina), int(at[luckAxis])
	swapDefence(s, int(at[defenceAxis])+1)
	if g.counter >= 0 {
		s.Counters = s.Counters.With(g.counter, int(at[counterAxis]))
	}
}

// simplify makes a state into that of its node: it forgets what no longer matters, and takes out the gauges.
func (g *graph) simplify(s *engine.State) cell {
	at := cell{0, int32(max(s.Stamina-1, 0)), int32(s.Luck), int32(s.Counters.At(g.counter))}
	if g.fight != nil {
		g.fight.forget(s)
	} else if s.Paragraph >= 0 {
		g.relevant[s.Paragraph].forget(s)
		if g.banned >= 0 {
			s.Items = s.Items.With(g.banned, 0)
		}
		// All heroes then have the same nodes, and start in different cells.
		if !g.ranges.stamina.matters {
			s.InitialStamina = g.hero.Stamina
		}
		if !g.ranges.luck.matters {
			s.InitialLuck = g.hero.Luck
		}
	}
	at[defenceAxis] = int32(max(swapDefence(s, 1)-1, 0))
	s.Stamina, s.Luck = 0, 0
	if g.counter >= 0 {
		s.Counters = s.Counters.With(g.counter, 0)
	}
	return at
}

// identify leaves in g.key the key of the node for a simplified state.
func (g *graph) identify(s *engine.State, stage int) verdict {
	judged := g.judge(s, stage)
	g.key = append(g.key[:0], byte(judged))
	if judged == open || judged == exited {
		g.key = s.AppendKey(binary.AppendUvarint(g.key, uint64(stage)))
	} else {
		g.key = binary.AppendVarint(g.key, int64(s.Paragraph))
	}
	return judged
}

// judge says whether a state is settled. One that is too large to value is unknown.
func (g *graph) judge(s *engine.State, stage int) verdict {
	switch {
	case g.fight != nil && s.Phase == engine.Over:
		return lost
	case g.fight != nil && s.InFight():
		return open
	case g.fight != nil:
		return exited
	}
	judged, size := g.goal.judge(s, stage), g.sizeOf(s)
	tooLarge := float64(size[0])*float64(size[1])*float64(size[2])*float64(size[3]) > largestArray
	if judged == open && (tooLarge || g.facesCrowd(s) || g.ranges.drifted(s, &g.opening.Sheet, g.game)) {
		return unknown
	}
	return judged
}

func (g *graph) facesCrowd(s *engine.State) bool {
	if s.Phase != engine.Facing {
		return false
	}
	fight := g.game.Book.Paragraphs[s.Paragraph].Steps[s.Step].Fight
	if many := len(fight.Enemies); many == 1 || many <= largestMelee && g.game.Throws(fight, many) <= mostThrows {
		return false
	}
	foes := g.game.Foes(*s)
	return slices.ContainsFunc(foes, func(foe engine.Foe) bool { return foe.Terms.Together })
}

func (g *graph) sizeOf(s *engine.State) cell {
	_, defence := g.defender(s)
	size := cell{int32(max(defence, 1)), int32(max(s.InitialStamina, 1)), int32(s.InitialLuck + 1), 1}
	if g.counter >= 0 {
		size[counterAxis] += int32(g.ranges.tops[g.counter])
	}
	return size
}

func (g *graph) shapeOf(s *engine.State) *shape {
	size := g.sizeOf(s)
	found := g.shapes[size]
	if found == nil {
		found = newShape(int32(len(g.shapes)), size)
		g.shapes[size] = found
	}
	return found
}

// excess finds a counter that a loop has raised past its ceiling, and that is not yet counted as endless.
func (g *graph) excess(s *engine.State) (counter int, found bool) {
	for i := range s.Counters.Len() {
		if count := s.Counters.At(i); count > g.ranges.ceilings[i] && g.game.ScoreOf(i) == nil && count < min(g.relevant[s.Paragraph].needs[i], limits.Number) {
			return i, true
		}
	}
	return 0, false
}
