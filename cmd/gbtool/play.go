package main

import (
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gbtool/internal/front/play"
)

func playCommand(a *app) *cobra.Command {
	var settings play.Settings
	command := &cobra.Command{
		Use:     "play " + a.t("[BOOK]"),
		Short:   a.t("Play the book in the terminal"),
		Example: "  gbtool play\n  gbtool play --seed 7 --hero skill=12,luck=12",
		Args:    oneBook,
		RunE: func(command *cobra.Command, args []string) error {
			m, err := a.open(args)
			if err != nil {
				return err
			}
			if !command.Flags().Changed("seed") {
				settings.Seed = rand.Uint64N(1_000_000)
			}
			settings.Width, settings.Colour, settings.Echo = 80, wantsColour(a.stdout), !isTerminal(a.stdin)
			if width, _, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width > 0 {
				settings.Width = width - 1
			}
			return play.Run(m.Book, a.stdin, a.stdout, settings)
		},
	}
	command.Flags().Uint64Var(&settings.Seed, "seed", 0, a.t("with the same `N` and the same answers, the dice fall the same way"))
	command.Flags().StringVar(&settings.Hero, "hero", "", a.t("`SCORES` not to roll, such as skill=9,stamina=19"))
	return command
}
