package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gbtool/internal/base/i18n"
)

// The exit codes, which scripts rely on.
const (
	exitFine       = 0
	exitBookFaults = 1
	exitBadInput   = 2
)

// errBookFaults ends a command with exit code 1, once it has printed why.
var errBookFaults = errors.New("the book has faults")

// app is what every command shares.
type app struct {
	lang           i18n.Lang
	stdin          io.Reader
	stdout, stderr io.Writer
}

func (a *app) run(ctx context.Context, args []string) (code int) {
	defer func() {
		if fault := recover(); fault != nil {
			a.warn(i18n.T("gbtool: internal error (%v). Your book is not at fault and was not changed; please report this.").With(fmt.Sprint(fault)))
			code = exitBadInput
		}
	}()
	root := a.rootCommand()
	root.SetArgs(args)
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return exitFine
	case errors.Is(err, errBookFaults):
		return exitBookFaults
	default:
		a.warn(i18n.T("gbtool: %s").With(err))
		return exitBadInput
	}
}

// t picks the writer's language.
func (a *app) t(message string) string { return i18n.T(message).In(a.lang) }

// say prints a line on standard output, and warn one on standard error.
func (a *app) say(text i18n.Text)  { _, _ = fmt.Fprintln(a.stdout, text.In(a.lang)) }
func (a *app) warn(text i18n.Text) { _, _ = fmt.Fprintln(a.stderr, text.In(a.lang)) }

func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func wantsColour(stream io.Writer) bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && isTerminal(stream)
}

// formatFlag adds --format, which takes text, json and any others named.
func (a *app) formatFlag(command *cobra.Command, others ...string) *string {
	return choiceFlag(command, "format", "text", append([]string{"text", "json"}, others...), a.t("output format"))
}

// choiceFlag adds a flag that takes one of a few words, and completes them.
func choiceFlag(command *cobra.Command, name, initial string, choices []string, usage string) *string {
	flag := &choice{value: initial, choices: choices}
	command.Flags().Var(flag, name, usage)
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	return &flag.value
}

type choice struct {
	value   string
	choices []string
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.choices, "|") }

func (c *choice) Set(value string) error {
	if !slices.Contains(c.choices, value) {
		return i18n.T("choose one of %s").Err(strings.Join(c.choices, ", "))
	}
	c.value = value
	return nil
}
