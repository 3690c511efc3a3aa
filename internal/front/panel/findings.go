// Package panel holds what the preview and the studio both show of a book. internal/front/serve/web draws it.
package panel

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/source"
	"gbtool/parser"
	"gbtool/schema"
)

// Finding is one card of the findings panel.
type Finding struct {
	Severity  diag.Severity `json:"severity"`
	Rule      string        `json:"rule"`
	Place     string        `json:"place"`
	Paragraph string        `json:"paragraph"`
	Message   string        `json:"message"`
	Help      string        `json:"help"`
	// Excerpt is the source before the fault, at it, and after it.
	Excerpt [3]string `json:"excerpt"`
	Route   []string  `json:"route"`

	At schema.Position `json:"-"`
}

// Findings puts the gravest first.
func Findings(m *parser.Manuscript, findings []diag.Diagnostic, lang i18n.Lang) []Finding {
	files := map[string]*source.File{}
	for _, file := range m.Files {
		files[file.Name] = file
	}
	if m.SystemFile != nil {
		files[m.SystemFile.Name] = m.SystemFile
	}
	list := make([]Finding, len(findings))
	for i, f := range findings {
		list[i] = Finding{
			Severity: f.Severity, Rule: f.Rule, Place: f.At.String(), Paragraph: f.Paragraph,
			Message: f.Message.In(lang), Help: f.Help.In(lang), Excerpt: excerpt(files[f.At.File], f.At), Route: f.Route, At: f.At,
		}
	}
	gravity := []diag.Severity{diag.Error, diag.Warning, diag.Note}
	slices.SortStableFunc(list, func(a, b Finding) int {
		return cmp.Compare(slices.Index(gravity, a.Severity), slices.Index(gravity, b.Severity))
	})
	return list
}

func excerpt(file *source.File, at schema.Position) [3]string {
	const around = 60
	if file == nil || at.Line < 1 || at.Line > file.Lines() {
		return [3]string{}
	}
	line, offset := file.Line(at.Line)
	start := min(max(at.Offset-offset, 0), len(line))
	end := min(start+at.Length, len(line))
	before, after := line[:start], line[end:]
	if letters := []rune(before); len(letters) > around {
		before = string(letters[len(letters)-around:])
		before = "…" + before[strings.IndexByte(before, ' ')+1:]
	}
	if letters := []rune(after); len(letters) > around {
		after = string(letters[:around])
		after = strings.TrimRightFunc(after, unicode.IsLetter) + "…"
	}
	return [3]string{before, line[start:end], after}
}

// Summary counts the paragraphs, the errors and the warnings.
func Summary(book *schema.Book, findings []diag.Diagnostic) i18n.Text {
	return i18n.Same("%s, %s, %s").With(
		i18n.Count(len(book.Paragraphs), i18n.T("%d paragraph"), i18n.T("%d paragraphs")),
		i18n.Count(diag.Count(findings, diag.Error), i18n.T("%d error"), i18n.T("%d errors")),
		i18n.Count(diag.Count(findings, diag.Warning), i18n.T("%d warning"), i18n.T("%d warnings")),
	)
}
