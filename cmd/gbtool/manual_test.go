package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/testenv"
	"gbtool/lint"
)

var updateManual = flag.Bool("update", false, "write the manual's generated pages, and the output that its examples show")

const commandsIntro = "# Commands\n\n" +
	"`BOOK` is a file or a folder. By default it is the nearest folder with a `book.md`, from the current one upwards, else `book/`.\n" +
	"Messages are in English or French: `GBTOOL_LANG` chooses, else the locale. `NO_COLOR` turns colour off.\n\n" +
	"| Exit code | Means |\n|---|---|\n| 0 | Fine |\n| 1 | The book has errors (with `--strict`, warnings too) |\n| 2 | Bad usage, or input that cannot be read |\n"

const lintIntro = "# Lint rules\n\n" +
	"`gbtool explain RULE` prints these pages, in French too. Change a rule's level for the whole book in the frontmatter, as in\n" +
	"`lint: {never-used: off}`, or silence it in one paragraph with `{allow dead-end}`.\n\n" +
	"On a raw manuscript, `gbtool lint` shows the real faults first. What only waits for a mark, such as paragraphs that look like\n" +
	"endings, is folded into a few lines, for [`gbtool review`](review.md) to settle. Folded findings still count in the summary and\n" +
	"the exit code. `--all` shows each one, and JSON and SARIF always hold them all.\n\n" +
	"| Rule | Level | Reports |\n|---|---|---|\n"

func commandsPage(page *strings.Builder, parent *cobra.Command) {
	for _, command := range parent.Commands() {
		if !command.IsAvailableCommand() {
			continue
		}
		if command.HasAvailableSubCommands() && command.Name() != "completion" {
			commandsPage(page, command)
			continue
		}
		fmt.Fprintf(page, "\n## %s\n\n%s.\n", strings.TrimSuffix(command.UseLine(), " [flags]"), command.Short)
		if flags := command.NonInheritedFlags().FlagUsages(); flags != "" {
			fmt.Fprintf(page, "\n```\n%s```\n", flags)
		}
	}
}

func TestManualPagesFollowTheCode(t *testing.T) {
	var commandList, rules, pages strings.Builder
	commandsPage(&commandList, (&app{lang: i18n.English}).rootCommand())
	for _, rule := range lint.Rules() {
		fmt.Fprintf(&rules, "| [%s](#%[1]s) | %s | %s |\n", rule.Name, rule.Level, rule.Summary.EN)
		pages.WriteString("\n" + rule.Page(i18n.English))
	}
	for name, want := range map[string]string{"docs/commands.md": commandsIntro + commandList.String(), "docs/lint.md": lintIntro + rules.String() + pages.String()} {
		if *updateManual {
			if err := os.WriteFile(testenv.Path(name), []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(testenv.Path(name)); string(got) != want {
			t.Errorf("%s is out of date: run go test ./cmd/gbtool -run Manual -update", name)
		}
	}
}
