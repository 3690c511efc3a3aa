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
}

type frame struct {
	rest    []*Pattern
	capture Capture
	outer   int
}

// Match is the end of the longest match at an index, or -1, and its captures, which the next call overwrites.
func (m *Matcher) Match(p *Pattern, at int) (int, []Capture) {
	m.end, m.open, m.best, m.pending = -1, m.open[:0], m.best[:0], m.pending[:0]
	m.options(p, at, -1)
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

func (m *Matcher) options(group *Pattern, at, outer int) {
	options := group.options
	if !group.starts.admits(m.Tokens, at) {
		options = group.hollow
	}
	for i := range options {
		if option := &options[i]; option.starts.admits(m.Tokens, at) {
			m.sequence(option.sequence, at, outer)
		}
	}
}

func (m *Matcher) sequence(items []*Pattern, at, outer int) {
	for ; len(items) > 0 && items[0].word != ""; items, at = items[1:], at+1 {
		if at >= len(m.Tokens) || m.Tokens[at].Text != items[0].word {
			return
		}
	}
	switch {
	case len(items) == 0:
		m.finish(at, outer)
	case items[0].unless != nil:
		if !m.lookahead(items[0].unless, at) {
			m.sequence(items[1:], at, outer)
		}
	case items[0].terminal != "":
		fewest, most := m.Terminal(items[0].terminal, at)
		for taken := most; taken >= fewest && taken >= 0; taken-- {
			m.sequence(items[1:], at+taken, outer)
		}
	default:
		m.pending = append(m.pending, frame{items[1:], Capture{Label: items[0].label, From: at}, outer})
		inner := len(m.pending) - 1
		m.options(items[0], at, inner)
		m.pending = m.pending[:inner]
	}
}

func (m *Matcher) finish(at, outer int) {
	if outer < 0 {
		if at > m.end {
			m.end, m.best = at, append(m.best[:0], m.open...)
		}
		return
	}
	next, captured := m.pending[outer], len(m.open)
	if next.capture.Label != "" {
		next.capture.To = at
		m.open = append(m.open, next.capture)
	}
	m.sequence(next.rest, at, next.outer)
	m.open = m.open[:captured]
}
