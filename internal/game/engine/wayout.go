package engine

import (
	"slices"

	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// UnreadExits lists the choices of a paragraph with a fight that may be ways out of it, for all that gbtool knows: those
// that wait on no outcome, and stand in an unread sentence or after one in the same block. Only a human can take one.
func UnreadExits(p *schema.Paragraph) []int {
	if !slices.ContainsFunc(p.Steps, func(step schema.Step) bool { return step.Fight != nil }) {
		return nil
	}
	doubtful := map[int]bool{}
	noteDoubtfulLinks(p.Text, doubtful)
	var exits []int
	for i := range p.Choices {
		choice := &p.Choices[i]
		if (choice.Unread || doubtful[i]) && choice.On == nil && IsWayOn(choice) && !choice.Back && !choice.Return {
			exits = append(exits, i)
		}
	}
	return exits
}

func noteDoubtfulLinks(blocks []schema.Block, doubtful map[int]bool) {
	for _, block := range blocks {
		noteDoubtfulLinks(block.Blocks, doubtful)
		unread := false
		for _, span := range block.Spans {
			unread = unread || span.Unread
			if unread && span.Choice > 0 {
				doubtful[span.Choice-1] = true
			}
		}
	}
}

// WaysOut lists the UnreadExits that can be taken now, between two rounds. A duel has none: it offers its choices after each assault.
func (g *Game) WaysOut(s State) []int {
	t := turn{Game: g, State: s}
	betweenRounds := s.Phase == Facing || s.Phase == Fighting || s.Phase == Judging && t.step().Fight != nil
	if !betweenRounds || g.System.Fight.Duel {
		return nil
	}
	p := t.paragraph()
	return slices.DeleteFunc(UnreadExits(p), func(i int) bool { return i < s.Gone || !p.Choices[i].Trusted && !t.holds(p.Choices[i].If) })
}

// BreakOff leaves the fight by one of WaysOut.
func (g *Game) BreakOff(s State, choice int, source dice.Source) (State, []Event) {
	t := turn{Game: g, State: s, source: source}
	if t.Phase != Judging {
		t.keepWounds()
	}
	t.leaveFight()
	t.Phase = Fork
	t.act(Action{Kind: Choose, Index: choice})
	t.run()
	return t.State, t.events
}
