package main

import (
	"io"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/source"
	"gbtool/lint"
	"gbtool/parser"
)

func (a *app) printer(stream io.Writer) diag.Printer {
	return diag.Printer{Lang: a.lang, Rules: lint.Rules(), Colour: wantsColour(stream)}
}

// lintFirst checks a book for a command that builds on it. It prints the errors and a summary, and stops at errors unless forced.
func (a *app) lintFirst(m *parser.Manuscript, force bool) ([]diag.Diagnostic, error) {
	findings := lint.Check(m)
	printer := a.printer(a.stderr)
	// A file that may be published by mistake is worth a word too.
	shown := slices.DeleteFunc(slices.Clone(findings), func(f diag.Diagnostic) bool { return f.Severity != diag.Error && f.Rule != "stray-file" })
	_, _ = io.WriteString(a.stderr, printer.Findings(diag.Report{Book: m.Book, Files: shownFiles(m), Findings: shown})+
		printer.Summary(diag.Report{Book: m.Book, Files: shownFiles(m), Findings: findings}))
	switch {
	case len(m.Book.Paragraphs) == 0:
		return findings, errBookFaults
	case diag.Count(findings, diag.Error) > 0 && !force:
		a.warn(i18n.T("Mend the errors, or add --force to go on with them."))
		return findings, errBookFaults
	case diag.Count(findings, diag.Warning) > 0:
		a.warn(i18n.T("`gbtool lint` shows the warnings."))
	}
	return findings, nil
}

// mentionErrors warns that a figure is about a draft: a forgotten outcome, for one, counts as a loss.
func (a *app) mentionErrors(m *parser.Manuscript) {
	if n := diag.Count(lint.Check(m), diag.Error); n > 0 {
		a.warn(i18n.T("The book has %s, which may bear on these figures: see `gbtool lint`.").
			With(i18n.Count(n, i18n.T("%d error"), i18n.T("%d errors"))))
	}
}

// mentionUnreadable prints the errors that have kept something out of the graph. A sound book pays for no lint.
func (a *app) mentionUnreadable(m *parser.Manuscript) {
	isUnreadable := func(f diag.Diagnostic) bool {
		return slices.Contains([]string{"empty-book", "frontmatter", "syntax", "stat-block", "unknown-name"}, f.Rule)
	}
	if len(m.Book.Paragraphs) > 0 && !slices.ContainsFunc(m.Faults, isUnreadable) {
		return
	}
	shown := slices.DeleteFunc(lint.Check(m), func(f diag.Diagnostic) bool { return f.Severity != diag.Error || !isUnreadable(f) })
	_, _ = io.WriteString(a.stderr, a.printer(a.stderr).Findings(diag.Report{Book: m.Book, Files: shownFiles(m), Findings: shown}))
}

// shownFiles are those that a finding can quote.
func shownFiles(m *parser.Manuscript) []*source.File {
	if m.SystemFile == nil {
		return m.Files
	}
	return append(slices.Clone(m.Files), m.SystemFile)
}
