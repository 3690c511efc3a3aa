package main

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/testenv"
)

func TestManualLinksLeadSomewhere(t *testing.T) {
	for _, page := range manualPages(t) {
		for _, link := range page.links {
			if strings.Contains(link, "://") {
				continue
			}
			target, anchor := page.resolve(link)
			if _, err := os.Stat(testenv.Path(target)); err != nil {
				t.Errorf("%s links to %s, which does not exist", page.name, link)
			} else if anchor != "" && !readPage(t, target).anchors[anchor] {
				t.Errorf("%s links to %s, which is no heading", page.name, link)
			}
		}
	}
}

func TestManualHasEachWritersPageInBothLanguages(t *testing.T) {
	contents := map[i18n.Lang]*manualPage{i18n.English: readPage(t, "docs/README.md"), i18n.French: readPage(t, "docs/fr/README.md")}
	for _, page := range manualPages(t) {
		if page.name == "README.md" || path.Dir(page.name) == "docs/contributors" {
			continue
		}
		// That the twin exists is for the test of links to say.
		if !page.linksTo(page.twin()) {
			t.Errorf("%s does not link to its twin, %s", page.name, page.twin())
		}
		if list := contents[page.lang()]; page.name != list.name && !list.linksTo(page.name) {
			t.Errorf("%s does not list %s", list.name, page.name)
		}
	}
}

func TestManualNamesRealFiles(t *testing.T) {
	inRepository := regexp.MustCompile(`(?:^|\s)(?:\./)?((?:\.ci|books|cmd|docs|editors|internal|lint|parser|render|schema|scripts)/[\w./-]+)`)
	// These are made by the commands that the manual gives.
	made := regexp.MustCompile(`NAME|\.vsix$|^\.ci/tools|\.\.\.$`)
	for _, page := range manualPages(t) {
		code := slices.Clone(page.spans)
		for _, block := range page.blocks {
			code = append(code, block.text)
		}
		for _, name := range inRepository.FindAllStringSubmatch(strings.Join(code, "\n"), -1) {
			if _, err := os.Stat(testenv.Path(name[1])); err != nil && !made.MatchString(name[1]) {
				t.Errorf("%s names %s, which does not exist", page.name, name[1])
			}
		}
	}
}

var flagName = regexp.MustCompile(`^--([a-z][a-z-]*)`)

// A flag is looked for on the command that it follows. One that stands alone may be any command's.
func TestManualNamesRealCommandsAndFlags(t *testing.T) {
	root := (&app{lang: i18n.English}).rootCommand()
	for _, page := range manualPages(t) {
		for _, span := range page.spans {
			line, isCommand := strings.CutPrefix(span, "gbtool ")
			words := strings.Fields(line)
			command, rest, _ := root.Find(words)
			if isCommand && command.HasSubCommands() && len(rest) > 0 && !flagName.MatchString(rest[0]) {
				t.Errorf("%s: `%s` is not a command", page.name, span)
			}
			if !isCommand && command == root && !flagName.MatchString(span) {
				continue
			}
			for _, word := range rest {
				if name := flagName.FindStringSubmatch(word); name != nil && !hasFlag(command, name[1]) {
					t.Errorf("%s: in `%s`, %s has no flag %s", page.name, span, command.CommandPath(), name[0])
				}
			}
		}
	}
}

func hasFlag(command *cobra.Command, name string) bool {
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	return command.Flag(name) != nil || slices.ContainsFunc(command.Commands(), func(sub *cobra.Command) bool { return hasFlag(sub, name) })
}
