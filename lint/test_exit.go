package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/markwords"
	"gbtool/schema"
)

var testExit = rule{
	name:    "test-exit",
	level:   diag.Error,
	summary: i18n.T("An outcome of a test leads nowhere, or has no test."),
	why:     i18n.T("Some readers roll the dice and find no instruction. It is only a warning when the text tells what happens to them but marks no ending."),
	example: i18n.T("## 1\nTest your Luck. If you are lucky, turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Give each outcome a link or an ending, or add a link below that everybody takes."),
	check:   eachParagraph(checkTestExits),
}

func checkTestExits(p *pass, paragraph *schema.Paragraph) {
	for i, step := range paragraph.Steps {
		if step.Test == "" || p.isUnfinished(paragraph, step) {
			continue
		}
		missing := p.missingOutcomes(paragraph, i)
		if len(missing) == 0 {
			continue
		}
		cases, told := make([]i18n.Text, len(missing)), true
		for n, outcome := range missing {
			cases[n] = describe.Outcome(outcome)
			told = told && slices.ContainsFunc(paragraph.Sentences, func(s schema.Sentence) bool {
				return !s.Marked && len(s.Reading) > 0 && s.Reading[len(s.Reading)-1] == string(outcome.Kind)
			})
		}
		finding := p.report(paragraph.ID, step.At,
			i18n.T("This test has no way on %s.").With(i18n.Join(cases, i18n.T(", nor "))),
			i18n.T("Add a link for that outcome, or an ending such as `{%s; end death}`.").With(markwords.Clause(missing[0].Kind)))
		if told {
			finding.Severity = diag.Warning
		}
	}
}
