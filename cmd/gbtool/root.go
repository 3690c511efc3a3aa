package main

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
)

// version is set by the release script.
var version string

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "gbtool",
		Long:          welcomeText.In(a.lang),
		Version:       currentVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.AddCommand(
		compareCommand(a),
		compileCommand(a),
		explainCommand(a),
		exportCommand(a),
		hookCommand(a),
		importCommand(a),
		initCommand(a),
		lintCommand(a),
		lspCommand(a),
		oddsCommand(a),
		playCommand(a),
		playtestsCommand(a),
		renameCommand(a),
		renderCommand(a),
		renumberCommand(a),
		reviewCommand(a),
		routeCommand(a),
		schemaCommand(a),
		serveCommand(a),
		showCommand(a),
		statsCommand(a),
		undoCommand(a),
	)
	a.translateCobra(root)
	return root
}

var welcomeText = i18n.T(`gbtool checks, plays and publishes gamebooks.

New here?
  gbtool init              start a small book in book/
  gbtool serve             play it, and watch it change as you write
  gbtool render --pdf      print it

Already have a manuscript?
  gbtool lint my-book.docx       find its faults
  gbtool review my-book.docx     import it, and settle its endings, items and rules`)

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "0.1.0-dev"
}
