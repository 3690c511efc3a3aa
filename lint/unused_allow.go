package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var unusedAllow = rule{
	name:    "unused-allow",
	level:   diag.Note,
	summary: i18n.T("An `{allow}` silences nothing."),
	why:     i18n.T("The fault that it excused is gone, and it would hide a new one."),
	example: i18n.T("## 1\nTurn to 2. {allow dead-end}\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Remove it."),
	folds:   true,
}

// applyAllows drops the findings that marks silence, and reports the marks that silence none. It runs after every rule.
func (p *pass) applyAllows() {
	type excuse struct{ paragraph, rule string }
	used := map[excuse]bool{}
	p.findings = slices.DeleteFunc(p.findings, func(finding diag.Diagnostic) bool {
		i, ok := p.index[finding.Paragraph]
		if !ok || !slices.ContainsFunc(p.book.Paragraphs[i].Allows, func(allow schema.Allow) bool { return allow.Rule == finding.Rule }) {
			return false
		}
		used[excuse{finding.Paragraph, finding.Rule}] = true
		return true
	})
	p.rule = &unusedAllow
	for i := range p.book.Paragraphs {
		paragraph := &p.book.Paragraphs[i]
		for _, allow := range paragraph.Allows {
			if !used[excuse{paragraph.ID, allow.Rule}] && p.ruleNamed(allow.Rule) != nil && p.book.Lint[allow.Rule] != string(diag.Off) {
				p.report(paragraph.ID, allow.At, i18n.T("`%s` finds nothing in this paragraph.").With(allow.Rule), p.rule.remedy)
			}
		}
	}
}
