package propose

import (
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/schema"
)

// askReturns finds the paragraphs that send the reader back where they came from, and the links that should then say so.
func (s *story) askReturns() {
	for _, p := range s.pages {
		goesBack := slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.Back })
		switch {
		case len(p.lines) == 0 || p.excused():
		case goesBack && len(s.links[p.node]) == 0:
			for _, link := range s.visitsTo(p) {
				link.line.about(proposal.Rule, "and return")
				link.line.guards = append(link.line.guards, proposal.Mark{After: link.link().At, Clauses: "and return"})
			}
		case len(p.Choices) == 0 && p.Ending == "":
			s.askReturn(p)
		}
	}
}

func (s *story) askReturn(p *page) {
	i := slices.IndexFunc(p.lines, func(l *line) bool { return s.has("return", l) && !l.Marked })
	links := s.visitsTo(p)
	if i < 0 || len(links) == 0 {
		return
	}
	back := p.lines[i].marking("return")
	for _, link := range links {
		back.Marks = append(back.Marks, proposal.Mark{After: link.link().At, Clauses: "and return"})
	}
	p.lines[i].asked, p.returns = true, true
	s.ask(proposal.Ending, "return", p.lines[i], back, doubting(true, p.last().marking("end")))
}

// visitsTo lists the plain links to a paragraph from those that have another way on, to take when the reader is back.
func (s *story) visitsTo(p *page) []place {
	return slices.DeleteFunc(s.linksTo(p), func(link place) bool { return link.choice().Return || len(link.line.page.waysOn()) < 2 })
}
