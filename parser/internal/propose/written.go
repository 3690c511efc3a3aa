package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// findWritten is the last resort for an order to write on the sheet, which has a thing even where no verb is seen to give one.
func (s *story) findWritten(p *page) {
	for _, l := range p.lines {
		orders := slices.Concat(s.all("write-it", l), s.all("updates", l))
		above := p.lines[max(0, l.index-2) : l.index+1]
		if len(orders) == 0 || l.dismissed() || s.has("no-thing", l) || s.has("if", l) && !s.has("wish", l) || s.changesSheet(l) {
			continue
		}
		var m *mention
		that := s.matchAt(s.pattern("fact-follows"), l, orders[0].to)
		switch {
		case that > 0 && (s.has("sheet", l) || s.has("now", l)):
			m = s.nameInFact(l, that)
		case s.has("the-sheet", l) && !slices.ContainsFunc(above, s.changesSheet):
			m = s.bestShown(above, orders[0])
		}
		if m != nil {
			m.written = true
			s.addGain(m, certain)
		}
	}
}

// changesSheet reports whether a sentence already has something for the reader to write down or cross off.
func (s *story) changesSheet(l *line) bool {
	return s.has("lose", l) || s.has("points", l) || slices.ContainsFunc(l.mentions, func(m *mention) bool {
		return m.thing != nil && !m.isCondition() || m.kind == found.Counter && m.count > 0 && !s.isWorth(m)
	})
}

// nameInFact is Orm in "note that Orm is now your ally". It is nil if the clause has no name.
func (s *story) nameInFact(l *line, from int) *mention {
	for at := from; at < len(l.Tokens) && isWord(l.Tokens[at]) && !s.set("your")[l.Tokens[at].Text]; at++ {
		if l.Tokens[at].Is(words.Capital) {
			i := slices.IndexFunc(l.mentions, func(m *mention) bool { return m.from <= at && at < m.to })
			if i >= 0 {
				return l.mentions[i]
			}
			return s.mentionOver(l, at)
		}
	}
	return nil
}

// bestShown is the last thing in some sentences that can be carried and is not yet the hero's. It is nil if there is none.
func (s *story) bestShown(lines []*line, order match) *mention {
	for _, l := range slices.Backward(lines) {
		for _, m := range slices.Backward(l.mentions) {
			isNew := (m.article == "a" || m.article == "the" && m.capitalised()) && (l != lines[len(lines)-1] || m.to <= order.from) && !m.isCondition() && m.role != lost && !s.asksOnTheWay(m)
			if isNew && s.mayBeThing(m) && (m.kind != found.Item || m.role == finds || m.role == taken || s.among("portable", m.noun)) && (!m.governed || m.capitalised()) && !s.holdsMore(m) {
				return m
			}
		}
	}
	return nil
}
