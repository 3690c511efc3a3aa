package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/schema"
)

// secretNeeds gives each secret its condition: the thing that its cue asks for, or else a visit to where the number is learnt.
func (s *story) secretNeeds() {
	for _, p := range s.pages {
		for _, found := range s.secrets[p] {
			found.need = s.secretNeed(found)
		}
	}
	for _, found := range s.unsure {
		found.need = s.secretNeed(found)
	}
}

func (s *story) secretNeed(found *secret) *need {
	cue, n := found.cue, &need{}
	// With no other way on, a condition would leave some readers stuck.
	if len(cue.page.Choices) == 0 && cue.page.Ending == "" && s.count("otherwise", cue.page.lines[cue.index+1:]) == 0 || len(cue.Links) > 0 || slices.ContainsFunc(cue.Reading, func(clause string) bool { return strings.HasPrefix(clause, "if ") }) {
		return nil
	}
	sources := found.sources
	for _, m := range cue.mentions {
		t := m.thing
		switch {
		case m.role != asked || t == nil || !s.canHave(t, cue):
		case t.declaredAs != "":
			return &need{facts: []string{fold.ID(t.id)}}
		case sources == nil:
			for _, gain := range t.gains {
				sources = append(sources, gain.line.page)
			}
		}
	}
	for _, source := range sources {
		if source != cue.page && s.comesBefore(source, cue.page) && s.avoids(found.to, source) {
			n.facts = append(n.facts, visit(source))
		}
	}
	if n.facts == nil {
		return nil
	}
	return n
}

func (s *story) askSecrets(way *way) {
	for _, p := range s.pages {
		var cues []*line
		for _, found := range s.secrets[p] {
			// A loop that is cut off stays so when one of its paragraphs gains a way to another.
			isMarked := slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.Secret && c.To == found.to.ID })
			if !isMarked && !slices.Contains(cues, found.cue) {
				cues = append(cues, found.cue)
			}
		}
		// One cue may lead to several paragraphs.
		for _, cue := range cues {
			all := slices.DeleteFunc(slices.Clone(s.secrets[p]), func(found *secret) bool { return found.cue != cue })
			var answer proposal.Answer
			for _, found := range all {
				answer.Marks = append(answer.Marks, found.marks(way)...)
			}
			cue.asked = true
			s.askSecret(all[0], answer, way)
		}
	}
	for _, found := range s.unsure {
		found.cue.asked = found.offset == 0
		s.askSecret(found, proposal.Answer{Marks: found.marks(way), Doubtful: true}, way)
	}
}

func (s *story) askSecret(found *secret, likeliest proposal.Answer, way *way) {
	answers, like := []proposal.Answer{likeliest}, ""
	for _, to := range found.others {
		other := &secret{cue: found.cue, to: to}
		answers = append(answers, proposal.Answer{Marks: other.marks(way), Doubtful: true})
	}
	if found.printed {
		like = "lost link"
	}
	s.ask(proposal.Secret, like, found.cue, answers...)
}

func (found *secret) marks(way *way) []proposal.Mark {
	mark := proposal.Mark{After: found.cue.At(), Clauses: "secret " + found.to.ID}
	if found.offset != 0 {
		mark.Clauses = fmt.Sprintf("secret %+d", found.offset)
	}
	if found.need != nil && !way.bars[found.need] {
		mark.Clauses = found.need.clause() + "; " + mark.Clauses
	}
	// After a link, the mark would govern that link.
	if link := found.cue.linkAfter(0); link > 0 {
		mark.After = found.cue.Place(link-1, link)
	}
	if found.promise == nil {
		return []proposal.Mark{mark}
	}
	found.promise.asked = true
	return []proposal.Mark{mark, {After: found.promise.At(), Clauses: "prose"}}
}
