package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gbtool/internal/base/i18n"
)

// writeUsage stands in for cobra's template, which has English words of its own and lines up its columns by bytes.
func (a *app) writeUsage(command *cobra.Command) error {
	var rows [][2]string
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() || sub.Name() == "help" {
			rows = append(rows, [2]string{sub.Name(), sub.Short})
		}
	}
	line := strings.TrimSuffix(command.UseLine(), " [flags]") + " " + a.t("[options]")
	if len(rows) > 0 {
		line = command.CommandPath() + " " + a.t("[command]")
	}
	var parts []string
	add := func(title, text string) {
		if text != "" {
			parts = append(parts, title+"\n"+strings.TrimSuffix(text, "\n")+"\n")
		}
	}
	add(a.t("Usage:"), "  "+line)
	add(a.t("Examples:"), command.Example)
	add(a.t("Commands:"), twoColumns(rows))
	add(a.t("Options:"), flagList(command.LocalNonPersistentFlags(), a.lang))
	if len(rows) > 0 {
		parts = append(parts, i18n.T("`%s [command] --help` says more about a command.").With(command.CommandPath()).In(a.lang)+"\n")
	}
	_, err := io.WriteString(command.OutOrStderr(), strings.Join(parts, "\n"))
	return err
}

// flagList has a line for each flag. The word in backquotes in its usage names its value.
func flagList(flags *pflag.FlagSet, lang i18n.Lang) string {
	var rows [][2]string
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		short := "    "
		if flag.Shorthand != "" {
			short = "-" + flag.Shorthand + ", "
		}
		if !slices.Contains([]string{"", "0", "false", "true", "[]"}, flag.DefValue) {
			usage = i18n.T("%s (default: %s)").With(usage, flag.DefValue).In(lang)
		}
		rows = append(rows, [2]string{strings.TrimRight(short+"--"+flag.Name+" "+value, " "), usage})
	})
	return twoColumns(rows)
}

// twoColumns gives a very long name a line of its own, so that it does not push every other text off the screen.
func twoColumns(rows [][2]string) string {
	const widest = 26
	width := 0
	for _, row := range rows {
		if length := utf8.RuneCountInString(row[0]); length <= widest {
			width = max(width, length)
		}
	}
	var out strings.Builder
	for _, row := range rows {
		if utf8.RuneCountInString(row[0]) > widest {
			fmt.Fprintf(&out, "  %s\n", row[0])
			row[0] = ""
		}
		fmt.Fprintf(&out, "  %-*s   %s\n", width, row[0], row[1])
	}
	return out.String()
}
