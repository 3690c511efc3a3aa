package propose

import (
	"fmt"
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// askArms reads "this helmet will add 1 to your Attack Strength" as a rule for every fight, while the thing that was just gained is held.
func (s *story) askArms() {
	if s.Graph.Rules != schema.Classic {
		return
	}
	for _, p := range s.pages {
		for _, l := range p.lines {
			if !l.Unread || l.Marked || l.asked || l.effects != nil || len(l.Links) > 0 {
				continue
			}
			s.markFightCondition(l)
			changes := slices.Concat(s.all("bonus", l), s.all("penalty", l))
			if len(changes) != 1 || len(p.Enemies) > 0 {
				continue
			}
			points, cause := s.captured(l, changes[0], "points"), s.armGainedBy(l)
			if s.has("penalty", l) {
				points = -points
			}
			if cause == "" && points < 0 && s.isLastingHarm(l) {
				cause = "visited " + p.ID
			}
			if cause == "" {
				continue
			}
			rule := fmt.Sprintf("if %s; fight attack %+d", cause, points)
			answer := l.settling()
			answer.Settings = []proposal.Setting{{Path: []string{"always"}, Value: []string{rule}}}
			l.asked = true
			s.ask(proposal.Thing, "bonus", l, doubting(s.has("only-against", l), answer))
		}
	}
}

// isLastingHarm is true of "your sword is blunted: reduce your Attack Strength by 1", when nothing limits it to the fight that comes next.
func (s *story) isLastingHarm(l *line) bool {
	leadsToFight := slices.ContainsFunc(l.page.Choices, func(c schema.Choice) bool { return s.byID[c.To] != nil && len(s.byID[c.To].Enemies) > 0 })
	return s.opens("penalty", l) && !leadsToFight && len(s.conditionHeads(l)) == 0 && !s.has("limit", l) && !s.has("for-a-while", l) && !s.has("fight-limit", l) && !s.isUnderOpenRule(l)
}

// armGainedBy is the id of the last weapon or piece of armour that a paragraph has given by the end of a sentence, or "".
func (s *story) armGainedBy(l *line) string {
	for _, e := range slices.Backward(l.page.effects()) {
		i := slices.IndexFunc(s.things, func(t *thing) bool { return t.declaredAs == found.Item && fold.ID(t.id) == fold.ID(e.Name) })
		isNear := e.At.Offset < l.At().Offset+l.At().Length || l.next() != nil && l.next().holds(e.At)
		if i >= 0 && isNear && slices.Contains(gainOps, e.Op) && s.among("arms", s.things[i].names[0].noun) {
			return e.Name
		}
	}
	return ""
}
