package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var deadEnd = rule{
	name:    "dead-end",
	level:   diag.Warning,
	summary: i18n.T("A paragraph has no way on and no ending."),
	why:     i18n.T("The reader cannot tell a death from a forgotten link, and neither can gbtool."),
	example: i18n.T("## 1\nTurn to 2, or turn to 3.\n\n## 3\nThe cellar is damp.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Add a link, or mark the ending with `{end death}` or `{end victory}`, or write `{todo}`."),
	check:   eachParagraph(checkDeadEnd),
}

func checkDeadEnd(p *pass, paragraph *schema.Paragraph) {
	checkWaysBack(p, paragraph)
	if isDeadEnd(paragraph) && !paragraph.Todo && !p.faulty[paragraph.ID] {
		p.report(paragraph.ID, paragraph.At, i18n.T("Paragraph %s has no way on and no ending.").With(paragraph.ID), p.rule.remedy)
	}
}

// checkWaysBack reports a visit that has nothing to come back to, and a way back from no visit.
func checkWaysBack(p *pass, paragraph *schema.Paragraph) {
	if len(paragraph.Choices) == 0 || paragraph.Todo || paragraph.Ending != "" || p.faulty[paragraph.ID] {
		return
	}
	first := &paragraph.Choices[0]
	switch {
	case !slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return !c.Back }) && len(p.links[p.index[paragraph.ID]]) == 0:
		p.report(paragraph.ID, first.At,
			i18n.T("Paragraph %s sends the reader back, but no link on the way to it says to note the place.").With(paragraph.ID),
			i18n.T("Add `{and return}` to the link that the reader is to come back from."))
	case !slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return !c.Return }) &&
		!slices.ContainsFunc(paragraph.Steps, func(step schema.Step) bool { return step.Fight != nil }):
		p.report(paragraph.ID, first.At,
			i18n.T("A reader who comes back to %s has no way on.").With(paragraph.ID), p.rule.remedy)
	}
}

func isDeadEnd(paragraph *schema.Paragraph) bool {
	return !slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return c.Whenever == nil }) && !slices.ContainsFunc(paragraph.Steps, func(step schema.Step) bool { return step.Effects == nil })
}
