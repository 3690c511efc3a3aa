package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
)

// adoptLoneMarks gives a mark that is alone in its block to the sentence above, when it can only be about that one.
func (r *reader) adoptLoneMarks() {
	for i := 1; i < len(r.sentences); i++ {
		s, above := r.sentences[i], r.sentences[i-1]
		if s.from < s.to {
			continue
		}
		s.marks = slices.DeleteFunc(s.marks, func(mark *marks.Mark) bool {
			effectsOnly := !slices.ContainsFunc(mark.Actions, func(a flow.Action) bool { return a.Effects == nil })
			governs := len(above.links) > 0 && effectsOnly && (mark.Guards() && len(mark.Actions) == 0 || mark.Must)
			restates := len(above.links) == 0 && len(above.parts) == 1 && slices.ContainsFunc(mark.Actions, func(a flow.Action) bool {
				return slices.ContainsFunc(above.phrases, func(f phrase) bool { return f.isAction() && replaces(a, f) })
			})
			if governs || restates {
				above.marks = append(above.marks, mark)
			}
			return governs || restates
		})
	}
}

// mergeMarks gives each of a sentence's marks to a part, and to the link that it governs.
func (r *reader) mergeMarks(s *sentence) {
	for _, mark := range s.marks {
		g := governor{Mark: mark}
		for _, l := range s.links {
			if l.label.Start < mark.Offset {
				g.link = l
			}
		}
		// A condition written ahead of its link has nothing else to govern.
		if g.link == nil && len(s.links) > 0 && (mark.Guards() || mark.Must) {
			g.link = s.links[0]
		}
		owner := s.parts[0]
		for _, p := range s.parts {
			if g.link != nil && slices.Contains(p.ownLinks(), g.link) || p.startsBefore(mark.Offset) && (g.link == nil || p.startsAfter(g.link) && len(p.ownLinks()) == 0) {
				owner = p
			}
		}
		if !slices.Contains(owner.ownLinks(), g.link) {
			g.link = nil
		}
		owner.governors = append(owner.governors, g)
	}
}

func (p *part) firstToken() int {
	first := len(p.tokens)
	for _, phrases := range [][]phrase{p.heads, p.body} {
		if len(phrases) > 0 {
			first = min(first, phrases[0].from)
		}
	}
	return first
}

func (p *part) startsBefore(offset int) bool {
	first := p.firstToken()
	return first < len(p.tokens) && int(p.tokens[first].Start) < offset
}

// startsAfter is true of an arm that has no link of its own, in "if lucky, turn to 5; if unlucky, you die {end death}".
func (p *part) startsAfter(l *link) bool {
	return p.hasArm() && !p.startsBefore(l.label.End)
}

// marked reports whether any of the part's marks satisfies a test.
func (p *part) marked(test func(*marks.Mark) bool) bool {
	return slices.ContainsFunc(p.governors, func(g governor) bool { return test(g.Mark) })
}

// replaced reports whether a mark of the sentence says what an action phrase would.
func (p *part) replaced(f phrase) bool {
	for _, other := range p.parts {
		// A test is the whole sentence's, though the mark that names it stands at the end.
		if other != p && !f.isTest() && (len(p.heads) > 0 || len(other.heads) > 0) {
			continue
		}
		if other.marked(func(m *marks.Mark) bool {
			return m.Faulty || slices.ContainsFunc(m.Actions, func(a flow.Action) bool { return replaces(a, f) })
		}) {
			return true
		}
	}
	return false
}
