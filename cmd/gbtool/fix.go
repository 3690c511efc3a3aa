package main

import (
	"io"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/change/refactor"
	"gbtool/lint"
	"gbtool/parser"
)

// fix makes a book's safe fixes and lints it again. Given a stream for diffs, it only shows them.
func (a *app) fix(book string, m *parser.Manuscript, findings []diag.Diagnostic, diffs io.Writer) (*parser.Manuscript, []diag.Diagnostic, error) {
	plan, mended, err := refactor.SafeFixes(m, findings)
	if err != nil {
		return nil, nil, err
	}
	count := i18n.Count(len(mended), i18n.T("%d finding"), i18n.T("%d findings"))
	switch {
	case len(mended) == 0 && len(findings) == 0:
		return m, findings, nil
	case len(mended) == 0:
		a.warn(i18n.T("Nothing can be fixed without your judgement."))
		return m, findings, nil
	case diffs != nil:
		_, err := io.WriteString(diffs, plan.Diff())
		a.warn(i18n.T("--fix would mend %s. Nothing was written.").With(count))
		return m, findings, err
	}
	if err := plan.Apply("lint --fix"); err != nil {
		return nil, nil, err
	}
	for _, finding := range mended {
		a.warn(i18n.T("%s: fixed: %s [%s]").With(finding.At.String(), finding.Message, finding.Rule))
	}
	m, err = a.open([]string{book})
	if err != nil {
		return nil, nil, err
	}
	return m, lint.Check(m), nil
}
