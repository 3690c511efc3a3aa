package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/markwords"
	"gbtool/internal/dev/testenv"
	"gbtool/lint"
)

var updateManual = flag.Bool("update", false, "write the manual's generated pages, and the output that its examples show")

// generatedBelow parts a page's introduction, which is typed, from what the code gives.
const generatedBelow = "<!-- The rest of this page is written by: go test ./cmd/gbtool -run Manual -update -->\n"

func TestManualPagesFollowTheCode(t *testing.T) {
	for _, page := range manualPages(t) {
		var generated string
		switch page.english() {
		case "docs/commands.md":
			generated = commandList((&app{lang: page.lang()}).rootCommand(), page.lang())
		case "docs/lint.md":
			generated = ruleList(page.lang())
		case "docs/house-rules.md":
			generated = markWordList(page.lang())
		default:
			continue
		}
		introduction, _, _ := strings.Cut(string(page.source), generatedBelow)
		want := introduction + generatedBelow + generated
		if *updateManual {
			if err := os.WriteFile(testenv.Path(page.name), []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		} else if string(page.source) != want {
			t.Errorf("%s is out of date: run go test ./cmd/gbtool -run Manual -update", page.name)
		}
	}
}

func commandList(parent *cobra.Command, lang i18n.Lang) string {
	var list strings.Builder
	for _, command := range parent.Commands() {
		if !command.IsAvailableCommand() {
			continue
		}
		if command.HasAvailableSubCommands() && command.Name() != "completion" {
			list.WriteString(commandList(command, lang))
			continue
		}
		fmt.Fprintf(&list, "\n## %s\n\n%s.\n", strings.TrimSuffix(command.UseLine(), " [flags]"), command.Short)
		if flags := flagList(command.NonInheritedFlags(), lang); flags != "" {
			fmt.Fprintf(&list, "\n```\n%s```\n", flags)
		}
	}
	return list.String()
}

func ruleList(lang i18n.Lang) string {
	var table, pages strings.Builder
	table.WriteString(map[i18n.Lang]string{
		i18n.English: "\n| Rule | Level | Reports |\n|---|---|---|\n",
		i18n.French:  "\n| Règle | Niveau | Ce qu’elle signale |\n|---|---|---|\n",
	}[lang])
	for _, rule := range lint.Rules() {
		fmt.Fprintf(&table, "| [%s](#%[1]s) | %s | %s |\n", rule.Name, rule.Level.Name().In(lang), rule.Summary.In(lang))
		pages.WriteString("\n" + rule.Page(lang))
	}
	return table.String() + pages.String()
}

// markWordList is a glossary in two columns, to be looked up in the page's language.
func markWordList(lang i18n.Lang) string {
	entry := func(english, french string) string {
		if lang == i18n.French {
			return french + " | " + english
		}
		return english + " | " + french
	}
	var entries []string
	for english, forms := range markwords.French {
		entries = append(entries, entry("`"+english+"`", "`"+strings.ReplaceAll(forms, "|", "`, `")+"`"))
	}
	// A space sorts before any letter, so that a word comes before the phrases that start with it.
	key := func(entry string) string { return fold.String(strings.ReplaceAll(entry, "`", "  ")) }
	slices.SortFunc(entries, func(a, b string) int { return strings.Compare(key(a), key(b)) })
	half := (len(entries) + 1) / 2
	entries = append(entries, "|")
	var table strings.Builder
	fmt.Fprintf(&table, "\n| %s | %[1]s |\n|---|---|---|---|\n", entry("English", "Français"))
	for i := range half {
		fmt.Fprintf(&table, "| %s | %s |\n", entries[i], entries[half+i])
	}
	return table.String()
}
