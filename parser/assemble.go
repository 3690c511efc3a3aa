package parser

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// placeParagraphs gives each passage the paragraph that it is read into. Of several with one id, the book keeps the first.
func (c *compiler) placeParagraphs() {
	c.Book.Paragraphs = make([]schema.Paragraph, 0, len(c.passages))
	first := make(map[string]*passage, len(c.passages))
	for _, p := range c.passages {
		p.twin = first[p.ID]
		if p.ID == "" || p.twin != nil {
			p.paragraph = new(schema.Paragraph)
			continue
		}
		n := len(c.Book.Paragraphs)
		c.Book.Paragraphs = c.Book.Paragraphs[:n+1]
		first[p.ID], p.paragraph = p, &c.Book.Paragraphs[n]
	}
}

// outerTitles are those of the sections that stand before the first paragraph or after the last.
func (c *compiler) outerTitles() []string {
	var titles []string
	opening := -1
	for _, p := range c.passages {
		switch {
		case p.ID == "" && p.Title != "":
			titles = append(titles, p.Title)
		case p.ID != "" && opening < 0:
			opening = len(titles)
		case p.ID != "":
			titles = titles[:opening]
		}
	}
	return titles
}

// assemble puts the passages together, in order.
func (c *compiler) assemble() {
	book := c.Book
	paragraphs, references := 0, 0
	for _, p := range c.passages {
		references += len(p.found.References)
	}
	var backAt schema.Position
	book.Publishing, backAt = c.settings.Publishing(c.outerTitles())
	if book.Publishing.Back != "" {
		c.Images = append(c.Images, Image{Path: book.Publishing.Back, At: backAt})
	}
	c.Faults, c.References, c.LintRules = c.found.Faults, slices.Grow(c.found.References, references), c.settings.Keys("lint")
	if cover, at := c.settings.Text("cover"); cover != "" {
		book.Cover = c.markup.Pictures.Find("", cover, false)
		c.Images = append(c.Images, Image{Path: book.Cover, At: at})
	}
	for _, p := range c.passages {
		switch {
		case p.ID == "":
			for _, reference := range p.found.References {
				if reference.Kind == found.Paragraph {
					c.SectionLinks = append(c.SectionLinks, reference)
				}
			}
			if p.Title != "" || len(p.paragraph.Text) > 0 {
				book.Sections = append(book.Sections, schema.Section{Title: p.Title, Heading: p.titleSpans, Level: p.Level, After: paragraphs, At: p.At, Text: p.paragraph.Text})
			}
		case p.twin != nil:
			fault := p.found.Fault("duplicate-paragraph", p.At,
				i18n.T("Paragraph %s already exists, at %s.").With(p.ID, p.twin.At),
				i18n.T("Give this one another number or name. Until then, links go to the first."))
			if p.ID == book.Start && p.At.File != p.twin.At.File {
				fault.Help = i18n.T("%s All the files of a folder make one book: if this is another book, move it to its own folder.").With(fault.Help)
			}
		default:
			paragraphs++
		}
		c.Faults, c.References, c.Images = append(c.Faults, p.found.Faults...), append(c.References, p.found.References...), append(c.Images, p.images...)
	}
	c.finishRobots()
	c.findBorrowedEnemies()
	c.tagNamedEnemies()
	c.wordRemedies()
	if c.settings.Broken {
		c.Faults = slices.DeleteFunc(c.Faults, func(f found.Fault) bool { return f.Rule == "unknown-name" || f.Rule == "rule-system" })
	}
}
