package main

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gbtool/internal/base/i18n"
)

// translateCobra puts the help and the usage errors that cobra writes itself into the writer's language, with a remedy.
func (a *app) translateCobra(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	root.Flags().Bool("version", false, a.t("print the version"))
	root.PersistentFlags().BoolP("help", "h", false, a.t("show this help"))
	root.SetFlagErrorFunc(flagError)
	root.Args = unknownCommand
	root.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
	for _, command := range root.Commands() {
		explainArguments(command)
		switch command.Name() {
		case "help":
			command.Short = a.t("Show the help of a command")
		case "completion":
			command.Short = a.t("Print a completion script for your shell")
		}
	}
	root.SetUsageFunc(a.writeUsage)
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	root.SuggestionsMinimumDistance = 2
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return i18n.T("there is no command `%s`. Did you mean `gbtool %s`?").Err(args[0], near[0])
	}
	return i18n.T("there is no command `%s`. `gbtool --help` lists them.").Err(args[0])
}

func explainArguments(command *cobra.Command) {
	for _, sub := range command.Commands() {
		explainArguments(sub)
	}
	check := command.Args
	if check == nil {
		return
	}
	command.Args = func(command *cobra.Command, args []string) error {
		err := check(command, args)
		if _, told := errors.AsType[*i18n.Error](err); err == nil || told {
			return err
		}
		return i18n.T("these are not the right arguments. Write `%s`, with quotes round a name that holds spaces.").Err(strings.TrimSuffix(command.UseLine(), " [flags]"))
	}
}

// oneBook takes at most one book. It catches `render pdf`, which would otherwise be told only that no such book exists.
func oneBook(command *cobra.Command, args []string) error {
	for _, arg := range args {
		if _, err := os.Stat(arg); err != nil && command.Flags().Lookup(arg) != nil {
			return i18n.T("there is no book named %[1]s. For the option, write `%[2]s --%[1]s`.").Err(arg, command.CommandPath())
		}
	}
	return cobra.MaximumNArgs(1)(command, args)
}

func flagError(command *cobra.Command, err error) error {
	if before := command.Flags().Args(); !command.HasParent() && len(before) > 0 {
		return unknownCommand(command, before)
	}
	problem := i18n.Same(err.Error())
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		problem = i18n.T("there is no option `%s`").With(unknown.GetSpecifiedName())
	} else if empty, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		problem = i18n.T("--%s needs a value").With(empty.GetFlag().Name)
	} else if wrong, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		problem = i18n.T("--%s cannot be `%s`").With(wrong.GetFlag().Name, wrong.GetValue())
		if why, ok := errors.AsType[*i18n.Error](err); ok {
			problem = i18n.T("%s: %s").With(problem, why.Text)
		}
	}
	return i18n.T("%s. See `%s --help`.").Err(problem, command.CommandPath())
}
