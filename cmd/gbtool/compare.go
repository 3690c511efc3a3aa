package main

import (
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/change/importer"
	"gbtool/internal/front/compare"
	"gbtool/parser"
)

func compareCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("compare BOOK OTHER"),
		Short: a.t("List where a translation or another edition differs as a game"),
		Args:  cobra.ExactArgs(2),
	}
	format := a.formatFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		first, second, err := a.openBoth(args)
		if err != nil {
			return err
		}
		report := compare.Manuscripts(first, second, a.lang)
		if *format == "json" {
			err = a.printJSON(report)
		} else {
			_, err = io.WriteString(a.stdout, report.Text())
		}
		if err == nil && !report.Same {
			return errBookFaults
		}
		return err
	}
	return command
}

// openBoth reads two files of one folder each alone, since they would otherwise both stand for the same book.
func (a *app) openBoth(args []string) (first, second *parser.Manuscript, err error) {
	paths := []string{bookPath(args[:1]), bookPath(args[1:])}
	if sameFile(paths[0], paths[1]) && !sameFile(args[0], args[1]) {
		paths = args
	}
	var books [2]*parser.Manuscript
	var formats [2]string
	for i, path := range paths {
		books[i], formats[i], err = a.load(path)
		if err != nil {
			return nil, nil, err
		}
		if len(books[i].Book.Paragraphs) == 0 {
			return nil, nil, i18n.T("%s has no paragraph to compare. See `gbtool lint`.").Err(path)
		}
		misread := []string{"syntax", "duplicate-paragraph", "frontmatter", "unknown-name"}
		if slices.ContainsFunc(books[i].Faults, func(f diag.Diagnostic) bool { return slices.Contains(misread, f.Rule) }) {
			a.warn(i18n.T("warning: part of %s could not be read, and is not compared. See `gbtool lint`.").With(path))
		}
	}
	if slices.ContainsFunc(formats[:], importer.IsOnlyForGamebooks) {
		// Such a book's files are not Markdown, so it cannot be read again.
		return books[0], books[1], nil
	}
	// Which things are inferred depends on the wording, so two copies of one game would seem to differ by them.
	first, err = books[0].AsDeclared()
	if err != nil {
		return nil, nil, err
	}
	second, err = books[1].AsDeclared()
	return first, second, err
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}
