package main

import (
	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/starter"
	"gbtool/schema"
)

func initCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     a.t("init [DIR]"),
		Short:   a.t("Start a book from a small example"),
		Long:    a.t("Write a small, playable book to DIR/book.md (book/book.md by default). Its comments teach the format. No file is ever replaced."),
		Example: a.t("  gbtool init\n  gbtool init my-book --rules robots --lang en"),
		Args:    cobra.MaximumNArgs(1),
	}
	rules := choiceFlag(command, "rules", "classic", starter.Systems(), a.t("the rule system"))
	file := command.Flags().String("system", "", a.t("start from the rule system in this `FILE`"))
	command.MarkFlagsMutuallyExclusive("rules", "system")
	lang := choiceFlag(command, "lang", string(a.lang), []string{"en", "fr"}, a.t("the book’s language"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		dir := "book"
		if len(args) > 0 && args[0] != "" {
			dir = args[0]
		}
		create := func() (string, error) { return starter.Create(dir, schema.Rules(*rules), i18n.Lang(*lang)) }
		if *file != "" {
			create = func() (string, error) { return starter.FromFile(dir, *file, i18n.Lang(*lang)) }
		}
		path, err := create()
		if err != nil {
			return err
		}
		a.say(starter.NextSteps(path))
		if warning, nested := starter.Nesting(path); nested {
			a.warn(warning)
		}
		return nil
	}
	return command
}
