package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"gbtool/internal/i18n"
	"gbtool/internal/testenv"
	"gbtool/lint"
)

var updateManual = flag.Bool("update", false, "write the generated pages of the manual")

const commandsIntro = "# Commands\n\n" +
	"`BOOK` is a file or a folder. By default it is the nearest folder with a `book.md`, from the current one upwards, else `book/`.\n" +
	"Messages are in English or French: `GBTOOL_LANG` chooses, else the locale. `NO_COLOR` turns colour off.\n\n" +
	"| Exit code | Means |\n|---|---|\n| 0 | Fine |\n| 1 | The book has errors (with `--strict`, warnings too) |\n| 2 | Bad usage, or input that cannot be read |\n"

const lintIntro = "# Lint rules\n\n" +
	"`gbtool explain RULE` prints these pages, in French too. Change a rule's level for the whole book in the frontmatter, as in\n" +
	"`lint: {never-used: off}`, or silence it in one paragraph with `{allow dead-end}`.\n\n" +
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

func fenced(t *testing.T, page, language string) string {
	t.Helper()
	content, _ := os.ReadFile(testenv.Path(page))
	block := regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindSubmatch(content)
	if block == nil {
		t.Fatalf("%s has no %s block", page, language)
	}
	return string(block[1])
}

func TestManualExamplesAreTrue(t *testing.T) {
	_, finding, _ := strings.Cut(fenced(t, "README.md", "console"), "\n")
	examples := map[string]string{
		fenced(t, "README.md", "markdown"):      finding,
		fenced(t, "docs/format.md", "markdown"): "“The Ferry”: 4 paragraphs, lang: en, rules: classic. No findings.",
	}
	t.Chdir(t.TempDir())
	for book, want := range examples {
		if err := os.WriteFile("book.md", []byte(book), 0o644); err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		if (&app{lang: i18n.English, stdout: &out, stderr: &out}).run(t.Context(), []string{"lint", "book.md"}); !strings.HasPrefix(out.String(), want) {
			t.Errorf("got\n%swant\n%s", out.String(), want)
		}
	}
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(testenv.Path("docs/*.md"))
	code, link := regexp.MustCompile("(?s)```.*?```|`[^`\n]*`"), regexp.MustCompile(`\]\(([^#):]+)[#)]`)
	for _, page := range append(pages, testenv.Path("README.md"), testenv.Path("books/README.md")) {
		content, _ := os.ReadFile(page)
		for _, target := range link.FindAllSubmatch(code.ReplaceAll(content, nil), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(target[1]))); err != nil {
				t.Errorf("%s links to %s, which does not exist", filepath.Base(page), target[1])
			}
		}
	}
}
