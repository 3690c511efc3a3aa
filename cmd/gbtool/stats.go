package main

import (
	"io"

	"github.com/spf13/cobra"

	"gbtool/internal/front/stats"
)

func statsCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("stats [BOOK]"),
		Short: a.t("Count words, endings and fights, and measure the length of a play"),
		Args:  oneBook,
	}
	seed := command.Flags().Uint64("seed", 1, a.t("seed `N` of the simulated plays"))
	format := a.formatFlag(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		m, err := a.open(args)
		if err != nil {
			return err
		}
		figures := stats.Measure(command.Context(), m.Book, *seed)
		if *format == "json" {
			return a.printJSON(figures)
		}
		_, err = io.WriteString(a.stdout, figures.Text(a.lang))
		return err
	}
	return command
}
