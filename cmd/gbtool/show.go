package main

import (
	"io"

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
