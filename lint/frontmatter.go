package lint

import (
	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var frontmatter = rule{
	name:    "frontmatter",
	level:   diag.Error,
	summary: i18n.T("A setting at the top of the book is unknown or has a wrong value."),
	why:     i18n.T("A misspelt setting would otherwise be ignored in silence. `gbtool schema frontmatter` prints the schema that it is checked against."),
	example: i18n.T("---\nrules: clasic\n---\n## 1\nTurn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Correct the key or its value; the message names the nearest valid one."),
	check:   checkLintSettings,
}

func checkLintSettings(p *pass) {
	for name, at := range p.manuscript.LintRules {
		if p.ruleNamed(name) == nil {
			p.reportUnknownRule("", at, name)
		}
	}
}

func (p *pass) reportUnknownRule(paragraph string, at schema.Position, name string) {
	p.report(paragraph, at,
		i18n.T("There is no lint rule called `%s`.").With(name),
		i18n.T("`gbtool explain` lists the rules."),
	).Suggest(at, fold.Nearest(name, p.ruleNames()))
}
