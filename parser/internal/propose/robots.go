package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// markRobots proposes where robots are boarded and left.
func (s *story) markRobots() {
	if s.Graph.Rules != schema.Robots {
		return
	}
	for _, p := range s.pages {
		s.markBoarding(p)
		for _, l := range p.lines {
			if l.Quoted || l.Block != nil || l.effects != nil {
				continue
			}
			for _, verb := range []string{"remount", "abandon", "dismount"} {
				if s.markLeaving(l, verb) {
					break
				}
			}
		}
	}
}

func (p *page) moves(op schema.EffectOp) bool {
	return slices.ContainsFunc(p.effects(), func(e schema.Effect) bool { return e.Op == op })
}

// markLeaving proposes a clause for a sentence that has the hint of the same name.
func (s *story) markLeaving(l *line, verb string) bool {
	matches := s.all(verb, l)
	// Boarding another robot gives up the old one, and a choice leaves the telling to the paragraph that it leads to.
	if len(matches) == 0 || l.page.moves(schema.EffectOp(verb)) || l.page.robots() != nil || len(l.Links) > 0 && (s.has("wish", l) || s.has("if", l)) {
		return false
	}
	if slices.ContainsFunc(l.page.lines, func(other *line) bool { return slices.Contains(other.effects, verb) }) {
		return true
	}
	l.about(proposal.Robot, verb)
	l.doubtful = l.doubtful || s.has("wish", l) || s.has("if", l)
	l.effect(verb, map[string]string{"remount": "remount", "dismount": "abandon", "abandon": "dismount"}[verb])
	return true
}

// robots lists the stat blocks of the robots to pilot.
func (p *page) robots() []*line {
	var blocks []*line
	for _, l := range p.lines {
		if l.Block != nil && l.Block.Robot != nil {
			blocks = append(blocks, l)
		}
	}
	return blocks
}

// markBoarding finds where the hero takes a robot: on the link that chooses it, or else in the paragraph that prints or names it.
func (s *story) markBoarding(p *page) {
	if p.moves(schema.Pilot) {
		return
	}
	blocks := p.robots()
	chosen := false
	for _, l := range p.lines {
		boards := s.all("board", l)
		if len(boards) == 0 || l.Block != nil || l.Quoted || s.has("remount", l) {
			continue
		}
		id := s.robotNamed(l, blocks)
		link := l.linkAfter(boards[0].to)
		switch optional := s.has("wish", l) || s.has("if", l); {
		case id == "":
		case optional && link >= 0:
			chosen = true
			// A paragraph that prints the robot again, or tells of boarding it, will be marked itself.
			if to := s.byID[l.linkAt(link).To]; to != nil && to.robots() == nil && !to.moves(schema.Pilot) && blocks != nil {
				l.about(proposal.Robot, "pilot")
				l.guards = append(l.guards, proposal.Mark{After: l.linkAt(link).At, Clauses: "pilot " + id})
			}
		case !optional && blocks == nil && !s.boardedOnTheWay(p, id):
			l.about(proposal.Robot, "pilot")
			l.effect("pilot "+id, "remount "+id)
			return
		}
	}
	if len(blocks) == 1 && !chosen {
		l := blocks[0]
		l.about(proposal.Robot, "pilot")
		l.doubtful = s.count("board", p.lines) == 0 && len(p.waysOn()) > 1 && len(s.backLinks[p.node]) > 0
		l.effect("pilot "+l.Block.Robot.ID, "pilot "+l.Block.Robot.ID)
	}
}

// boardedOnTheWay reports whether a paragraph just before this one prints the robot, and so boards it.
func (s *story) boardedOnTheWay(p *page, id string) bool {
	return slices.ContainsFunc(s.backLinks[p.node], func(from int) bool {
		return slices.ContainsFunc(s.pages[from].robots(), func(l *line) bool { return l.Block.Robot.ID == id })
	})
}

// robotNamed is the robot that a sentence names, or else the one whose stat block is the last above it or the only one.
func (s *story) robotNamed(l *line, blocks []*line) string {
	for _, robot := range s.Graph.Robots {
		parts := slices.DeleteFunc(strings.Split(robot.ID, "-"), func(part string) bool { return s.set("robot")[part] || s.small[part] })
		missing := slices.ContainsFunc(parts, func(part string) bool {
			return !slices.ContainsFunc(l.Tokens, func(t words.Token) bool { return t.Text == part })
		})
		if len(parts) > 0 && !missing {
			return robot.ID
		}
	}
	id := ""
	for _, block := range blocks {
		if block.index < l.index || len(blocks) == 1 {
			id = block.Block.Robot.ID
		}
	}
	return id
}

// askAllies asks about the stat blocks of those who fight for the hero.
func (s *story) askAllies() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			if l.Block == nil || l.Block.Enemy < 0 || l.Marked || l.Block.Enemy >= len(p.Enemies) {
				continue
			}
			name := s.stemsOf(words.Of(p.Enemies[l.Block.Enemy].Name))
			friendly := slices.ContainsFunc(p.lines, func(other *line) bool { return s.befriends(other, name) })
			if !friendly {
				continue
			}
			// With no other stat block and a fight to win, this one is the enemy after all.
			alone := len(p.Enemies) == 1
			if alone && s.count("foe", p.lines) > 0 {
				continue
			}
			s.ask(proposal.Ally, "ally", l, doubting(!alone && !s.onlyFriend(p, l), l.marking("ally")))
		}
	}
}

// befriends reports whether a sentence says that someone with a name is on the hero's side.
func (s *story) befriends(l *line, name []string) bool {
	const near = 5
	return l.Block == nil && slices.ContainsFunc(s.all("ally", l), func(m match) bool {
		around := s.stemsOf(l.Tokens[max(0, m.from-near):min(len(l.Tokens), m.to+2)])
		return slices.ContainsFunc(name, func(stem string) bool { return holds(around, stem) })
	})
}

// onlyFriend reports whether a stat block's name is that of no other in its paragraph, as it would be in a band of enemies.
func (s *story) onlyFriend(p *page, l *line) bool {
	name := s.stemsOf(words.Of(p.Enemies[l.Block.Enemy].Name))
	for i, enemy := range p.Enemies {
		other := s.stemsOf(words.Of(enemy.Name))
		if i != l.Block.Enemy && slices.ContainsFunc(name, func(stem string) bool { return holds(other, stem) }) {
			return false
		}
	}
	return true
}
