package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/schema"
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
			restates := len(above.links) == 0 && len(above.branches) == 1 && slices.ContainsFunc(mark.Actions, func(a flow.Action) bool {
				return slices.ContainsFunc(above.phrases, func(f phrase) bool { return f.isDo() && replaces(a, f) })
			})
			if governs || restates {
				above.marks = append(above.marks, mark)
			}
			return governs || restates
		})
	}
}

// mergeMarks gives each of a sentence's marks to a branch, and to the link that it governs.
func (r *reader) mergeMarks(s *sentence) {
	for _, mark := range s.marks {
		g := placedMark{Mark: mark}
		for _, l := range s.links {
			if l.label.Start < mark.Offset {
				g.link = l
			}
		}
		// A condition written ahead of its link has nothing else to govern.
		if g.link == nil && len(s.links) > 0 && (mark.Guards() || mark.Must) {
			g.link = s.links[0]
		}
		owner := s.branches[0]
		for _, b := range s.branches {
			if g.link != nil && slices.Contains(b.ownLinks(), g.link) || b.startsBefore(mark.Offset) && (g.link == nil || b.startsAfter(g.link) && len(b.ownLinks()) == 0) {
				owner = b
			}
		}
		if !slices.Contains(owner.ownLinks(), g.link) {
			g.link = nil
		}
		owner.ownMarks = append(owner.ownMarks, g)
	}
}

func (b *branch) firstToken() int {
	first := len(b.tokens)
	for _, phrases := range [][]phrase{b.heads, b.body} {
		if len(phrases) > 0 {
			first = min(first, phrases[0].from)
		}
	}
	return first
}

func (b *branch) startsBefore(offset int) bool {
	first := b.firstToken()
	return first < len(b.tokens) && int(b.tokens[first].Start) < offset
}

// startsAfter is true of an arm that has no link of its own, in "if lucky, turn to 5; if unlucky, you die {end death}".
func (b *branch) startsAfter(l *link) bool {
	return b.hasArm() && !b.startsBefore(l.label.End)
}

// marked reports whether any of the branch's marks satisfies a test.
func (b *branch) marked(test func(*marks.Mark) bool) bool {
	return slices.ContainsFunc(b.ownMarks, func(g placedMark) bool { return test(g.Mark) })
}

// replaced reports whether a mark of the sentence says what an action phrase would.
func (b *branch) replaced(f phrase) bool {
	for _, other := range b.branches {
		// A test is the whole sentence's, though the mark that names it stands at the end.
		if other != b && !f.isTest() && (len(b.heads) > 0 || len(other.heads) > 0) {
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

// replaces reports whether a mark's action is of the same kind as a phrase's.
func replaces(a flow.Action, f phrase) bool {
	isDuelFigure := func(rule *schema.FightRule) bool {
		return rule.Kind == schema.HeroGuard || rule.Kind == schema.Blow || rule.Kind == schema.Throw
	}
	switch {
	case f.meaning == nil:
		return true
	case f.isEffect(), f.action.Rule != nil && !isDuelFigure(f.action.Rule):
		return a.Effects != nil || a.Rule != nil && !isDuelFigure(a.Rule) || f.is(usesRoll) && a.Roll.Count > 0
	case f.isTest():
		return a.Test != "" || a.Roll.Count > 0 || f.action.Roll.Count > 0 && slices.ContainsFunc(a.Effects, func(e schema.Effect) bool { return e.Amount.Count > 0 })
	case f.isEnding():
		return a.End != ""
	case f.action.Rule != nil:
		return a.Rule != nil && isDuelFigure(a.Rule) && (a.Rule.Kind == schema.HeroGuard) == (f.action.Rule.Kind == schema.HeroGuard)
	}
	return a.Choice != nil
}
