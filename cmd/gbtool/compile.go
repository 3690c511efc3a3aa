package main

import "github.com/spf13/cobra"

func compileCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("compile [BOOK]"),
		Short: a.t("Print the book’s graph as JSON"),
		Args:  oneBook,
		RunE: func(_ *cobra.Command, args []string) error {
			m, err := a.open(args)
			if err != nil {
				return err
			}
			a.mentionUnreadable(m)
			return a.printJSON(m.Book)
		},
	}
	choiceFlag(command, "format", "json", []string{"json"}, a.t("output format"))
	return command
}
