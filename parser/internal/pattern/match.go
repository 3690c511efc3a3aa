package pattern

import "gbtool/parser/internal/words"

// Capture is the tokens [From, To) that a label took.
type Capture struct {
	Label    string
	From, To int
}

// Matcher matches patterns against one run of tokens.
type Matcher struct {
	Tokens []words.Token
	// Terminal gives the fewest and the most tokens that a terminal can take at an index; a most below 0 is no match.
	Terminal func(name string, at int) (fewest, most int)

	open, best []Capture
	// pending holds what is left to match once the present group ends.
	pending []frame
	end     int
	// inner serves lookaheads, which must not disturb the match under way.
	inner *Matcher
	// These hold what Candidates finds.
	ways       []int
	chosen     []option
	candidates []Candidate
}

type frame struct {
	// items are the group that is being matched, and those after it.
	items       []item
	from, outer int
}

// Match is the end of the longest match at an index, or -1, and its captures, which the next call overwrites.
func (m *Matcher) Match(p *Pattern, at int) (int, []Capture) {
	m.end, m.open, m.best, m.pending = -1, m.open[:0], m.best[:0], m.pending[:0]
	if p.MayStart(m.Tokens, at) {
		m.options(p, at, -1)
	}
	return m.end, m.best
}

func (m *Matcher) lookahead(p *Pattern, at int) bool {
	if m.inner == nil {
		m.inner = new(Matcher)
	}
	m.inner.Tokens, m.inner.Terminal = m.Tokens, m.Terminal
	end, _ := m.inner.Match(p, at)
	return end >= 0
}

func (m *Matcher) options(p *Pattern, at, outer int) {
	hash := hashAt(m.Tokens, at)
	for i := range p.options {
		if o := &p.options[i]; o.admits(hash) {
			m.sequence(o.sequence, at, outer)
		}
	}
}

func (m *Matcher) sequence(items []item, at, outer int) {
	for i := range items {
		switch it := &items[i]; it.kind {
		case word:
			if hashAt(m.Tokens, at) != it.hash || m.Tokens[at].Text != it.text {
				return
			}
			at++
		case denial:
			if m.lookahead(it.inner, at) {
				return
			}
		case terminal, assertion:
			fewest, most := m.Terminal(it.text, at)
			for taken := most; taken >= fewest && taken >= 0; taken-- {
				m.sequence(items[i+1:], at+taken, outer)
			}
			return
		case group:
			takesToken := it.inner.opensOnTerminal || it.inner.starts.admits(hashAt(m.Tokens, at))
			if !takesToken && it.inner.skippable && it.text == "" {
				continue
			}
			if takesToken || it.inner.optional {
				m.pending = append(m.pending, frame{items[i:], at, outer})
				inner := len(m.pending) - 1
				m.options(it.inner, at, inner)
				m.pending = m.pending[:inner]
			}
			return
		}
	}
	m.finish(at, outer)
}

func (m *Matcher) finish(at, outer int) {
	if outer < 0 {
		if at > m.end {
			m.end, m.best = at, append(m.best[:0], m.open...)
		}
		return
	}
	next, captured := m.pending[outer], len(m.open)
	if label := next.items[0].text; label != "" {
		m.open = append(m.open, Capture{label, next.from, at})
	}
	m.sequence(next.items[1:], at, next.outer)
	m.open = m.open[:captured]
}
