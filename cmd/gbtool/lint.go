package main

import (
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"gbtool/internal/book/diag"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/internal/change/review"
	"gbtool/lint"
	"gbtool/parser"
)

func lintCommand(a *app) *cobra.Command {
	return lenientLintCommand(a, func(string, []diag.Diagnostic) {})
}

// lenientLintCommand lets excuse lower the level of a book's findings.
func lenientLintCommand(a *app, excuse func(book string, findings []diag.Diagnostic)) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("lint [BOOK...]"),
		Short: a.t("Find broken links, cut-off paragraphs and faults in the rules"),
		Long:  a.t("Find broken links, cut-off paragraphs and faults in the rules.\nGiven files of a book, it checks that whole book once."),
	}
	strict := command.Flags().Bool("strict", false, a.t("fail on warnings too"))
	notes := command.Flags().Bool("notes", false, a.t("show each note"))
	all := command.Flags().Bool("all", false, a.t("show every finding in full, and fold none"))
	fix := command.Flags().Bool("fix", false, a.t("make the fixes that cannot change your meaning"))
	diff := command.Flags().Bool("diff", false, a.t("show what --fix would change, and change nothing"))
	format := a.formatFlag(command, "sarif", "github")
	command.RunE = func(_ *cobra.Command, args []string) error {
		var reports []diag.Report
		failed, diffs := false, io.Writer(nil)
		if *diff {
			// Standard output then holds only the diff, so that it can be saved as a patch.
			diffs, a.stdout = a.stdout, a.stderr
		}
		folds, load := *format == "text" && !*all, parser.Load
		if folds && !*fix && !*diff {
			load = parser.LoadOutlined
		}
		for _, book := range distinctBooks(args) {
			m, from, err := a.loadWith(book, load)
			if err == nil && from != "" && (*fix || *diff) {
				err = neverRewritten(book, from)
			}
			if err != nil {
				return err
			}
			findings := lint.Check(m)
			if *fix || *diff {
				m, findings, err = a.fix(book, m, findings, diffs)
				if err != nil {
					return err
				}
			}
			excuse(book, findings)
			report := diag.Report{Book: m.Book, Files: shownFiles(m), Findings: findings}
			if folds {
				report.Folds = review.FoldUnmarked(m.Book, findings, outlineOf(book, from, m))
			}
			if folds && !*notes {
				report.Folds = append(report.Folds, review.FoldUnread(findings)...)
			}
			reports = append(reports, report)
			failed = failed || diag.Count(findings, diag.Error) > 0 || *strict && diag.Count(findings, diag.Warning) > 0
		}
		if err := a.printReports(reports, *format, *notes || *all); err != nil || !failed {
			return err
		}
		return errBookFaults
	}
	return command
}

// outlineOf works out a book's outline when it is asked for.
func outlineOf(path, from string, m *parser.Manuscript) func() proposal.Outline {
	return func() proposal.Outline {
		imported, err := markable(path, from, m)
		if err != nil {
			return proposal.Outline{}
		}
		return parser.Outline(imported)
	}
}

func distinctBooks(paths []string) []string {
	if len(paths) == 0 {
		return []string{source.Default()}
	}
	var books []string
	seen := map[string]bool{}
	for _, path := range paths {
		book := source.BookOf(path)
		if absolute, _ := filepath.Abs(book); !seen[absolute] {
			seen[absolute], books = true, append(books, book)
		}
	}
	return books
}

func (a *app) printReports(reports []diag.Report, format string, allNotes bool) error {
	printer := a.printer(a.stdout)
	printer.AllNotes = allNotes
	text := ""
	switch format {
	case "json":
		return a.printJSON(printer.JSON(reports...))
	case "sarif":
		return a.printJSON(printer.SARIF(currentVersion(), reports...))
	case "github":
		text = printer.GitHub(reports...)
	default:
		for _, report := range reports {
			text += printer.Findings(report) + printer.Summary(report)
		}
	}
	_, err := io.WriteString(a.stdout, text)
	return err
}
