package lint

import (
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var brokenLink = rule{
	name:    "broken-link",
	level:   diag.Error,
	summary: i18n.T("A link leads to a paragraph that does not exist."),
	why:     i18n.T("The reader who follows it has nowhere to go."),
	example: i18n.T("## 1\nTurn to 2, or turn to 31.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Correct the number, or write the paragraph. A heading with `{todo}` under it holds the place."),
	check:   checkLinks,
}

func checkLinks(p *pass) {
	var named []string
	for i := range p.book.Paragraphs {
		if paragraph := &p.book.Paragraphs[i]; paragraph.Number == 0 && len(named) < mostSuggestions {
			named = append(named, paragraph.ID)
		}
	}
	report := func(from, to string, at schema.Position) {
		if _, exists := p.index[to]; exists {
			return
		}
		finding := p.report(from, at,
			i18n.T("There is no paragraph %s.").With(to),
			i18n.T("Correct the link, or write the paragraph under `## %s`.").With(to))
		finding.Name = to
		if len(p.findings) < mostSuggestions && strings.Trim(to, "-0123456789") != "" {
			finding.Suggest(at, fold.Nearest(to, named))
		}
	}
	for i := range p.book.Paragraphs {
		for _, choice := range p.book.Paragraphs[i].Choices {
			if !choice.Back {
				report(p.book.Paragraphs[i].ID, choice.To, choice.At)
			}
		}
	}
	for _, link := range p.manuscript.SectionLinks {
		report("", link.ID, link.At)
	}
}

// mostSuggestions keeps the search for near names from growing with the square of the book.
const mostSuggestions = 2000
