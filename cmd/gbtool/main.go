// Command gbtool checks, plays and publishes gamebooks.
package main

import (
	"context"
	"os"

	"github.com/cli/browser"
	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"gbtool/internal/base/graphviz"
	"gbtool/internal/base/i18n"
	_ "gbtool/internal/base/skipinit"   // skips what two libraries do before main
	_ "gbtool/internal/front/headstart" // paces the collector, and starts on the schema, before main
)

func main() {
	graphviz.UseChildren()
	a := &app{lang: i18n.FromEnv(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	cobra.MousetrapHelpText = "" // or else a shortcut such as `gbtool serve` would only print a note about cmd.exe
	if len(os.Args) == 1 && mousetrap.StartedByExplorer() {
		program, _ := os.Executable()
		a.welcome(program, browser.OpenFile)
		return
	}
	os.Exit(a.run(context.Background(), os.Args[1:]))
}
