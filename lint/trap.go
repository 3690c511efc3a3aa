package lint

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var trap = rule{
	name:    "trap",
	level:   diag.Error,
	summary: i18n.T("A loop has no way out to any ending."),
	why:     i18n.T("A reader who enters it goes round for ever. It is only a warning when the loop holds an unread sentence, which may hide a way out."),
	example: i18n.T("## 1\nTurn to 2, or turn to 3.\n\n## 3\nMist. Turn to 4.\n\n## 4\nMore mist. Turn to 3.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Add a link or an ending. Mark a hidden way out with `{secret 12}`, or a maze that is meant with `{allow trap}`."),
	check:   checkTraps,
}

// checkTraps reports the loops that nothing leaves. Any other paragraph without an ending ahead leads into one of those.
func checkTraps(p *pass) {
	component, count := p.links.Components()
	escapes, members := make([]bool, count), make([][]int, count)
	for i, targets := range p.links {
		c := component[i]
		members[c] = append(members[c], i)
		escapes[c] = escapes[c] || len(targets) == 0 || slices.ContainsFunc(targets, func(to int) bool { return component[to] != c })
	}
	for c, loop := range members {
		if escapes[c] || slices.ContainsFunc(loop, func(i int) bool { return p.mayEnd(&p.book.Paragraphs[i]) }) {
			continue
		}
		ids := make([]string, 0, len(loop))
		for _, i := range loop[:min(len(loop), 8)] {
			ids = append(ids, p.book.Paragraphs[i].ID)
		}
		if len(loop) > len(ids) {
			ids = append(ids, "… ("+strconv.Itoa(len(loop))+")")
		}
		first := &p.book.Paragraphs[loop[0]]
		finding := p.report(first.ID, first.At,
			i18n.T("No ending can be reached from the loop through %s.").With(strings.Join(ids, ", ")), p.rule.remedy)
		if slices.ContainsFunc(loop, func(i int) bool { return hasUnreadFrom(&p.book.Paragraphs[i], 0) }) {
			finding.Severity = diag.Warning
		}
	}
}

// mayEnd reports whether a paragraph has an ending, or a gap that might lead to one.
func (p *pass) mayEnd(paragraph *schema.Paragraph) bool {
	if paragraph.Ending != "" || paragraph.Todo || p.faulty[paragraph.ID] {
		return true
	}
	for i := range paragraph.Steps {
		if len(p.missingOutcomes(paragraph, i)) > 0 {
			return true
		}
	}
	return slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { _, exists := p.index[c.To]; return !exists && !c.Back })
}
