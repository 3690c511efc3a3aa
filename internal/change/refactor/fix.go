package refactor

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/edit"
	"gbtool/lint"
	"gbtool/parser"
)

// fixRounds bounds how often one fix may uncover another, as mending the key of `Rules: Duel` does.
const fixRounds = 4

// SafeFixes plans the fixes that cannot change the author's meaning, and lists the findings that they mend.
func SafeFixes(m *parser.Manuscript, findings []diag.Diagnostic) (plan *edit.Plan, mended []diag.Diagnostic, err error) {
	fixed := m
	for range fixRounds {
		edits, more := safeEdits(fixed, findings)
		if len(edits) == 0 {
			break
		}
		plan, err = edit.New(m.Book.Dir, fixed.Files, edits, nil)
		if err == nil {
			fixed, err = Reread(fixed, plan)
		}
		if err != nil {
			return nil, nil, err
		}
		mended, findings = append(mended, more...), lint.Check(fixed)
	}
	plan, err = edit.New(m.Book.Dir, m.Files, nil, nil)
	if err != nil {
		return nil, nil, err
	}
	now := sourcesOf(fixed)
	for _, file := range m.Files {
		if after := now[file.Name]; after != nil {
			plan.Put(file.Name, file, after.Text)
		}
	}
	return plan, mended, nil
}

func safeEdits(m *parser.Manuscript, findings []diag.Diagnostic) (edits []edit.Edit, mended []diag.Diagnostic) {
	files := sourcesOf(m)
	var stale []diag.Diagnostic
	for _, finding := range findings {
		switch fix := finding.Fix; {
		case isStaleAllow(finding) && !mayStillServe(finding, findings):
			stale = append(stale, finding)
		case fix != nil && (fix.Safe || finding.Rule == "frontmatter" && fold.String(files.written(fix.At)) == fold.String(fix.Text)):
			edits, mended = append(edits, edit.Edit{At: fix.At, Text: fix.Text}), append(mended, finding)
		}
	}
	stale = removable(m, stale)
	return append(edits, files.removeAllows(stale)...), append(mended, stale...)
}

func isStaleAllow(finding diag.Diagnostic) bool { return finding.Rule == "unused-allow" }

// mayStillServe reports whether what an allow excuses could be hidden by an error, or by a proof that ran out of budget.
func mayStillServe(allow diag.Diagnostic, findings []diag.Diagnostic) bool {
	return slices.ContainsFunc(findings, func(f diag.Diagnostic) bool {
		return f.Rule == "unproved" || f.Severity == diag.Error && !isStaleAllow(f) && (f.Paragraph == allow.Paragraph || f.Rule == "frontmatter")
	})
}

// QuickFix plans the one edit that mends a finding, safe or not. It is nil if there is none.
func QuickFix(m *parser.Manuscript, finding diag.Diagnostic) (i18n.Text, *edit.Plan) {
	var edits []edit.Edit
	title := i18n.T("Remove this `allow`")
	if fix := finding.Fix; fix != nil {
		title, edits = fix.Title, []edit.Edit{{At: fix.At, Text: fix.Text}}
	} else if isStaleAllow(finding) {
		edits = sourcesOf(m).removeAllows([]diag.Diagnostic{finding})
	}
	if len(edits) == 0 {
		return title, nil
	}
	plan, _ := edit.New(m.Book.Dir, m.Files, edits, nil)
	return title, plan
}
