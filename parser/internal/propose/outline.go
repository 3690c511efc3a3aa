package propose

import (
	"slices"

	"gbtool/internal/book/proposal"
)

// Outline guesses only at endings, secret numbers and robots. It is quick enough for lint to sum up a book with no marks.
func Outline(b *Book) proposal.Outline {
	outline := proposal.Outline{Ends: map[string]bool{}, GoesOn: map[string][]string{}}
	s := newStory(b)
	if s.start == nil {
		return outline
	}
	s.findSecrets()
	s.reached = s.links.Reach(s.start.node)
	s.askEndings()
	s.markRobots()
	for _, q := range s.questions {
		switch {
		// A doubtful ending may be a forgotten link.
		case q.Answers[0].Doubtful:
		case s.byID[q.Paragraph].returns:
			outline.GoesOn[q.Paragraph] = nil
		case q.Kind == proposal.Victory:
			outline.Victories = append(outline.Victories, q.Paragraph)
		default:
			outline.Ends[q.Paragraph] = true
		}
	}
	secrets := s.unsure
	for _, p := range s.pages {
		secrets = append(secrets, s.secrets[p]...)
		outline.Boards = outline.Boards || slices.ContainsFunc(p.lines, func(l *line) bool { return l.kind == proposal.Robot && !l.doubtful })
	}
	for _, found := range secrets {
		outline.GoesOn[found.cue.page.ID] = append(outline.GoesOn[found.cue.page.ID], found.to.ID)
	}
	return outline
}
