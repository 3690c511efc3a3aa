package main

import (
	"errors"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/lsp"
)

func lspCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "lsp",
		Short: a.t("Run the language server, for an editor"),
		Long:  a.t("Your editor runs this command to show findings as you type, follow links, complete names and rename. docs/editors.md gives the set-up for Neovim, Helix and VS Code."),
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if isTerminal(a.stdin) {
				a.warn(i18n.T("This command is for an editor to run. Press Ctrl+C to leave."))
			}
			err := lsp.Serve(command.Context(), a.stdin, a.stdout, lsp.Options{Lang: a.lang, Version: currentVersion()})
			if errors.Is(err, lsp.ErrNoShutdown) {
				return errBookFaults
			}
			return err
		},
	}
	command.Flags().Bool("stdio", true, a.t("talk on standard input and output; some editors always pass this"))
	command.Flags().Int("clientProcessId", 0, a.t("the editor’s process `N`, which some pass; the server ends when its input does"))
	return command
}
