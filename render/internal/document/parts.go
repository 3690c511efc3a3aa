package document

import (
	"slices"
	"strings"

	"gbtool/schema"
)

// Part is one stretch of an edition.
type Part struct {
	// Name is one of schema's Part constants, or empty for a chapter of the writer's.
	Name string
	// Sections are those of a chapter, be it one of the rules.
	Sections []Section
	// Closing parts come after the paragraphs.
	Closing bool
}

// Parts lists what an edition prints after its cover, in the order that the writer asks for.
func (d *Document) Parts(writeRules bool) []Part {
	opening := []Part{{Name: schema.TitlePart}}
	if settings := d.Book.Publishing; settings.Copyright+settings.Publisher+settings.ISBN+settings.EbookISBN != "" {
		opening = append(opening, Part{Name: schema.CopyrightPart})
	}
	if d.Book.Publishing.Dedication != "" {
		opening = append(opening, Part{Name: schema.DedicationPart})
	}
	before, rules, after := d.aroundRules(writeRules)
	all := slices.Concat(opening, chapterParts("", before), chapterParts(schema.RulesPart, rules), []Part{{Name: schema.SheetPart}}, chapterParts("", after))
	for _, part := range chapterParts("", d.Back) {
		if isRules(part.Sections[0]) {
			part.Name = schema.RulesPart
		}
		part.Closing = true
		all = append(all, part)
	}
	opening, closing := d.arrange(all)
	if last := len(opening) - 1; last >= 0 && opening[last].Sections != nil {
		opening[last].Sections = slices.Concat(opening[last].Sections, d.wayIn())
	} else {
		opening = append(opening, chapterParts("", d.wayIn())...)
	}
	return slices.Concat(opening, []Part{{Name: schema.ParagraphsPart}}, closing)
}

func chapterParts(name string, sections []Section) []Part {
	var parts []Part
	for _, chapter := range chapters(sections) {
		parts = append(parts, Part{Name: name, Sections: chapter})
	}
	return parts
}

// arrange puts each part on its side of the paragraphs. Those that `order` lists then change places among themselves.
func (d *Document) arrange(all []Part) (opening, closing []Part) {
	order := d.Book.Publishing.Order
	rank := func(part Part) int {
		return slices.IndexFunc(order, func(name string) bool {
			return name == part.Name || slices.ContainsFunc(part.Sections, func(s Section) bool { return s.Title == d.Typeset(name) })
		})
	}
	middle := slices.Index(order, schema.ParagraphsPart)
	for _, part := range all {
		if middle >= 0 && rank(part) >= 0 {
			part.Closing = rank(part) > middle
		}
		if part.Closing {
			closing = append(closing, part)
		} else {
			opening = append(opening, part)
		}
	}
	for _, side := range [][]Part{opening, closing} {
		listed := slices.DeleteFunc(slices.Clone(side), func(part Part) bool { return rank(part) < 0 })
		slices.SortStableFunc(listed, func(a, b Part) int { return rank(a) - rank(b) })
		for i := range side {
			if rank(side[i]) >= 0 {
				side[i], listed = listed[0], listed[1:]
			}
		}
	}
	return opening, closing
}

// Imprint is the lines of the copyright page of the edition that has that ISBN, which may be empty.
func (d *Document) Imprint(isbn string) []string {
	texts := []string{d.Book.Publishing.Copyright, d.Book.Publishing.Publisher}
	if isbn != "" {
		texts = append(texts, "ISBN "+isbn)
	}
	return d.Lines(strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n"))
}

// Lines cuts a setting's text at its line breaks, and sets its punctuation.
func (d *Document) Lines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, d.Typeset(strings.TrimSpace(line)))
	}
	return lines
}
