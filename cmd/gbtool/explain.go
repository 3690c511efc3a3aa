package main

import (
	"slices"

	"github.com/spf13/cobra"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/lint"
)

func explainCommand(a *app) *cobra.Command {
	rules := lint.Rules()
	command := &cobra.Command{
		Use:   a.t("explain [RULE]"),
		Short: a.t("Explain a lint rule, or list them all"),
		Args:  cobra.MaximumNArgs(1),
	}
	for _, rule := range rules {
		command.ValidArgs = append(command.ValidArgs, rule.Name)
	}
	format := a.formatFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 {
			i := slices.Index(command.ValidArgs, args[0])
			if i < 0 {
				unknown := diag.Diagnostic{Help: i18n.T("`gbtool explain` lists the rules.")}
				unknown.Suggest(unknown.At, fold.Nearest(args[0], command.ValidArgs))
				return i18n.T("there is no rule `%s`. %s").Err(args[0], unknown.Help)
			}
			rules = rules[i : i+1]
		}
		switch {
		case *format == "json":
			return a.printJSON(diag.Printer{Lang: a.lang, Rules: rules}.RulesJSON())
		case len(args) > 0:
			a.say(i18n.Same(rules[0].Page(a.lang)))
		default:
			for _, rule := range rules {
				a.say(i18n.T("%-20s %-8s %s").With(rule.Name, rule.Level.Name(), rule.Summary))
			}
		}
		return nil
	}
	return command
}
