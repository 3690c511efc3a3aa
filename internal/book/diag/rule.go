package diag

import (
	"fmt"

	"gbtool/internal/base/i18n"
)

// Rule is a lint rule's page of the manual.
type Rule struct {
	Name                          string
	Level                         Severity
	Summary, Why, Example, Remedy i18n.Text
	// Folds is set when its notes make one line of a report, unless they are asked for.
	Folds bool
}

// Page is the rule's page in Markdown, with the same headings as every other.
func (r Rule) Page(lang i18n.Lang) string {
	return fmt.Sprintf(i18n.T("## %s\n\n%s Level: %s.\n\n**Why it matters.** %s\n\n**Example.**\n\n```markdown\n%s\n```\n\n**What to do.** %s\n").In(lang), r.Name, r.Summary.In(lang), r.Level.Name().In(lang), r.Why.In(lang), r.Example.In(lang), r.Remedy.In(lang))
}

// Name is the severity in words.
func (s Severity) Name() i18n.Text {
	switch s {
	case Error:
		return i18n.T("error")
	case Warning:
		return i18n.T("warning")
	}
	return i18n.T("note")
}

// RulesJSON is the value that `explain --format json` prints.
func (p Printer) RulesJSON() any {
	pages := make([]map[string]string, len(p.Rules))
	for i, r := range p.Rules {
		pages[i] = map[string]string{
			"name": r.Name, "level": string(r.Level), "summary": r.Summary.In(p.Lang),
			"why": r.Why.In(p.Lang), "example": r.Example.In(p.Lang), "remedy": r.Remedy.In(p.Lang),
		}
	}
	return map[string]any{"rules": pages}
}
