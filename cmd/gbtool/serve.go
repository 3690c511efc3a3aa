package main

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/cli/browser"
	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/serve"
)

func serveCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("serve [BOOK]"),
		Short: a.t("Preview the book in a browser, with its map, findings and odds, as you write"),
		Args:  oneBook,
	}
	port := command.Flags().Uint16("port", serve.DefaultPort, a.t("listen on port `N`, or on any with 0"))
	open := command.Flags().Bool("open", false, a.t("open the page in your browser"))
	command.RunE = func(command *cobra.Command, args []string) error {
		if _, err := a.open(args); err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		listener, err := serve.Listen(ctx, int(*port), command.Flags().Changed("port"))
		if err != nil {
			return err
		}
		address := "http://" + listener.Addr().String() + "/"
		a.say(i18n.T("The preview is at %s and follows each save. Ctrl-C stops it.").With(address))
		if *open {
			go func() {
				if browser.OpenURL(address) != nil {
					a.warn(i18n.T("No browser could be started: open that address yourself."))
				}
			}()
		}
		return serve.Run(ctx, listener, serve.Options{Book: bookPath(args), Lang: a.lang, Report: a.say})
	}
	return command
}
