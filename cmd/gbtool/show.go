package main

import (
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gbtool/internal/book/describe"
	"gbtool/internal/front/show"
)

func showCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("show [BOOK] PARAGRAPH"),
		Short: a.t("Show what was understood in a paragraph"),
		Args:  cobra.RangeArgs(1, 2),
	}
	format := a.formatFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 2 && !isFile(args[0]) && isFile(args[1]) {
			slices.Reverse(args)
		}
		m, err := a.open(args[:len(args)-1])
		if err != nil {
			return err
		}
		paragraph, err := describe.Find(m.Book, args[len(args)-1])
		switch {
		case err != nil:
			return err
		case *format == "json":
			return a.printJSON(paragraph)
		}
		_, err = io.WriteString(a.stdout, show.Paragraph(m.Book, paragraph, a.lang))
		return err
	}
	return command
}

// isFile is true of a folder too.
func isFile(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
