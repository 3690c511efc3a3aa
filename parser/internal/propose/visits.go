package propose

import (
	"slices"

	"gbtool/internal/book/proposal"
)

func visit(p *page) string { return "visited " + p.ID }

// isFirstTime is true of "you may question him, if you have not yet spoken to him", whose deed is what the link leads to.
func (s *story) isFirstTime(c *premise, b *branch) bool {
	if b.token < 0 || !s.isDenial(c) || !s.clauseHas("past", c) || s.clauseHas("how-often", c) || s.clauseHolds("used-once", c) {
		return false
	}
	// "If you would rather say that you have never seen him" is only talk.
	isTalk := s.isWish(c) && s.clauseHolds("who", c)
	isOffered := s.has("wish", c.line) || c.line.isEntry() || c.from > 4 && c.to == b.token && c.end >= c.to-1
	isYet := s.clauseHolds("yet", c) || s.has("do-it", c.line)
	return s.clauseHas("untried", c) || isOffered && isYet && !isTalk && !s.clauseHolds("present", c)
}

// onceOnly reads "if you have not done so already" as a condition on the paragraph that a link leads to. It is nil if that would be idle.
func (s *story) onceOnly(c *premise, b *branch) *need {
	p, to := b.line.page, s.target(b.place)
	if to == nil || !s.avoids(to, p) {
		return nil
	}
	// Ahead of a list, it holds for each choice but the way out.
	from, end := s.stretch(b.place)
	isLater := c.line == b.line && (c.to < b.token || c.from > end) || c.line != b.line && (len(c.line.Links) > 0 || s.clauseOpens("not-seen", c))
	if first := b.line.premises; c.line == b.line && c.from > end && first[0].end < b.token {
		from = max(from, first[0].end)
	}
	isWayOut := s.holdsWord("leaving", b.line.Tokens[from:b.token])
	if isLater && (isWayOut || !s.leads(to, p) && !s.clauseOpens("not-seen", c) && c.line.entryStart() == 0) {
		return nil
	}
	if (s.comesBack(to, p) || len(p.waysOn()) == 1) && !slices.Contains(p.onceOnly, to) {
		if len(p.onceOnly)+1 >= len(p.waysOn()) {
			return nil
		}
		p.onceOnly = append(p.onceOnly, to)
	}
	return &need{facts: []string{visit(to)}, not: true, kind: proposal.Visit}
}

// avoids reports whether a reader can get to a paragraph without passing through another.
func (s *story) avoids(passed, to *page) bool {
	if passed == s.start || passed == to {
		return false
	}
	if !s.leads(passed, to) {
		return true
	}
	seen := map[int]bool{passed.node: true}
	s.backLinks.Spread([]int{to.node}, func(node int) bool {
		if seen[node] || seen[s.start.node] || len(seen) >= horizon {
			return false
		}
		seen[node] = true
		return true
	})
	return seen[s.start.node] || len(seen) >= horizon || !s.reached[to.node]
}

// comesBack reports whether a reader can soon get from one paragraph to another.
func (s *story) comesBack(from, to *page) bool {
	const soon = 4
	return s.leads(from, to) && to.upstream[from.node] <= soon
}

// pastDeed reads "if you have met the hermit" and "if Orm is with you", and looks for the paragraphs where that comes about.
func (s *story) pastDeed(c *premise, link place) *need {
	d, ok := s.deedOf(c)
	if !ok || link.isRead() || s.figuresIn(c) != nil && link.token >= 0 && link.choice().On != nil {
		return nil
	}
	scenes, sure := s.scenes(link, d)
	if again := s.firstTimeBeside(link, d); !sure && again != nil && s.clauseHolds("yet", c) && !s.isDenial(c) && !d.isMeeting {
		scenes, sure = []*page{again}, true
	}
	if name := s.unheardOf(c); !sure && d.verbs != nil && link.token >= 0 && name != "" {
		return s.memory(c, name)
	}
	if scenes == nil {
		return nil
	}
	n := &need{kind: proposal.Visit, not: s.isDenial(c), doubtful: !sure}
	for _, p := range scenes {
		n.facts = append(n.facts, visit(p))
	}
	return n
}

// firstTimeBeside is where the other case of "if you have been to the inn already" leads, when the reader can come back from there.
func (s *story) firstTimeBeside(link place, d deed) *page {
	const half = 0.5
	here := link.line.page
	isOther := func(c *premise) bool { return s.clauseOpens("not-so", c) || s.isDenial(c) && s.clauseHas("past", c) }
	for _, other := range here.links() {
		to := s.target(other)
		if link.token < 0 || to == nil || to == s.target(link) || !slices.ContainsFunc(other.line.premises, isOther) {
			continue
		}
		if s.comesBefore(to, here) && s.avoids(to, here) && (d.stems == nil || s.share(d, s.stemsIn(to.lines)) >= half) {
			return to
		}
	}
	return nil
}
