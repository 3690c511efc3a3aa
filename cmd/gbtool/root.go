package main

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by the release script.
var version string

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "gbtool",
		Short:         a.t("Check, play and publish gamebooks", "Vérifier, jouer et publier des livres dont vous êtes le héros"),
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	return root
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.1.0-dev"
}
