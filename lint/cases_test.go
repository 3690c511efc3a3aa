package lint_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/dev/testenv"
	"gbtool/lint"
	"gbtool/parser"
)

func findingsOf(t *testing.T, text string) []diag.Diagnostic {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return lint.Check(m)
}

// A case fails on a finding that is missing, and on one that is not expected.
func TestBooksWithKnownFaults(t *testing.T) {
	answers, _ := filepath.Glob(testenv.Path("internal/dev/testenv/cases/lint/*.json"))
	if len(answers) == 0 {
		t.Fatal("no cases found")
	}
	for _, answer := range answers {
		var want struct{ Lint [][2]*string }
		content, _ := os.ReadFile(answer)
		if err := json.Unmarshal(content, &want); err != nil {
			t.Fatal(err)
		}
		book, _ := os.ReadFile(strings.TrimSuffix(answer, ".json") + ".md")
		got := slices.DeleteFunc(findingsOf(t, string(book)), func(f diag.Diagnostic) bool { return f.Severity == diag.Note })
		for _, w := range want.Lint {
			if i := slices.IndexFunc(got, func(f diag.Diagnostic) bool { return f.Rule == *w[0] && (w[1] == nil || f.Paragraph == *w[1]) }); i >= 0 {
				got = slices.Delete(got, i, i+1)
			} else {
				t.Errorf("%s: %s is missing", filepath.Base(answer), *w[0])
			}
		}
		for _, f := range got {
			t.Errorf("%s: unexpected %s at %s", filepath.Base(answer), f.Rule, f.Paragraph)
		}
	}
}

func TestEachRulesExampleRaisesIt(t *testing.T) {
	for _, rule := range lint.Rules() {
		for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
			findings := findingsOf(t, rule.Example.In(lang))
			i := slices.IndexFunc(findings, func(f diag.Diagnostic) bool { return f.Rule == rule.Name })
			if i < 0 {
				t.Errorf("the %s example of %s does not raise it", lang, rule.Name)
				continue
			}
			if f := findings[i]; f.At.Line == 0 || f.Help.In(lang) == "" || f.Message.EN == f.Message.FR || strings.Contains(f.Message.In(lang)+f.Help.In(lang), "%!") {
				t.Errorf("%s lacks a place, a remedy or a translation: %+v", rule.Name, f)
			}
		}
	}
}

func TestOneFaultGivesOneFinding(t *testing.T) {
	const (
		orc  = "ORC SKILL 7 STAMINA 8\n\n"
		home = "\n## 9\nHome. {end victory}\n"
	)
	monk := func(endurance int) string {
		return fmt.Sprintf("MONK DEFENCE 5 ENDURANCE %d DAMAGE 1D\n\nYou strike. {guard 7; blow 1d6} ", endurance)
	}
	for _, c := range []struct{ name, settings, text, want string }{
		{"a cut-off loop has one way in", "", "Turn to 9.\n## 2\nTurn to 3.\n## 3\nTurn to 2 or turn to 9.", "warning unreachable 2"},
		{"two ways into one region", "", "Turn to 9.\n## 2\nTurn to 4.\n## 3\nTurn to 4.\n## 4\nTurn to 9.", "warning unreachable 2, warning unreachable 3"},
		{"a table of contents reaches nothing", "", "Turn to 9.\n# Contents\n[2](#2)\n## 2\nTurn to 9.", "warning unreachable 2"},
		{"a broken link in a section", "", "Turn to 9.\n# Contents\n[[7]]", "error broken-link "},
		{"a broken link is no trap", "", "Turn to 2 or turn to 9.\n## 2\nTurn to 2 or turn to 7.", "error broken-link 2"},
		{"a dead end is a way out", "", "Turn to 2 or turn to 9.\n## 2\nTurn to 2 or turn to 3.\n## 3\nDamp.", "warning dead-end 3"},
		{"a missing outcome is no trap", "", "Turn to 2 or turn to 9.\n## 2\nTest your Luck. If you are lucky, turn to 2.", "error test-exit 2"},
		{"a way into a trap is not one", "", "Turn to 2 or turn to 9.\n## 2\nTurn to 3.\n## 3\nTurn to 3.", "error trap 3"},
		{"a todo is no dead end", "", "Turn to 2 or turn to 9.\n## 2\n{todo}", ""},
		{"a misspelt ending is no dead end", "", "Turn to 2 or turn to 9.\n## 2\n{end daeth}", "error syntax 2"},
		{"a told outcome with no ending", "", "Test your Luck. If you are lucky, turn to 9. If you are unlucky, you drown.", "warning test-exit 1"},
		{"a link below serves every outcome", "", "Roll one die. If you roll 1, lose 2 STAMINA points. Turn to 9.", ""},
		{"overlapping arms", "", "Roll one die. If you roll 1-3, turn to 9. If you roll 3-6, turn to 9.", "error roll-coverage 1"},
		{"a link below a fight is its win", "", orc + "Turn to 9.", ""},
		{"a fight that stops short needs no win", "", orc + "Turn to 9. {when foe <= 4}", ""},
		{"a robot fight without its exit", "rules: robots", "MULE DEFENCE 9 SPEED Slow COMBAT BONUS 0\n\nIn. {pilot mule}\n\nCRAB DEFENCE 8 SPEED Slow SKILL 7\n\nIf you win, turn to 9.", "warning fight-exit 1"},
		{"two duels may share a name", "rules: duel", monk(12) + "If you win, turn to 2.\n## 2\n" + monk(14) + "If you win, turn to 9.", ""},
		{"a duel needs its win", "rules: duel", monk(12) + "Turn to 9.", "error fight-exit 1"},
		{"a duel without the hero's figures", "rules: duel", "MONK DEFENCE 5 ENDURANCE 9 DAMAGE 1D\n\nIf you win, turn to 9.", "error duel 1"},
		{"no riposte needs no damage", "rules: duel", "POST DEFENCE 5 ENDURANCE 9\n\nStrike. {blow 1d6; fight no-riposte} If you win, turn to 9.", ""},
		{"a riposte needs damage", "rules: duel", "MONK DEFENCE 5 ENDURANCE 9\n\nStrike. {blow 1d6; guard 7} If you win, turn to 9.", "error stat-block 1"},
		{"an unread sentence may give the item", "items: [key]", "Add the key to your Adventure Sheet.\n\nTurn to 9. {if key} Or turn to 9.", ""},
		{"an unknown tag", "rules: robots", orc + "Fight. {fight attack +1 against flyer} Turn to 9.", "error unknown-name 1"},
		{"allow silences its paragraph only", "", "Turn to 2, turn to 3 or turn to 9.\n## 2\nDamp. {allow dead-end}\n## 3\nDry.", "warning dead-end 3"},
		{"allow names a rule", "", "Turn to 9. {allow dead-ned}", "error unknown-name 1"},
		{"levels", "lint: {dead-end: error, unreachable: off}", "Turn to 9.\n## 2\nDamp.", "error dead-end 2"},
		{"levels name a rule", "lint: {dead-ned: off}", "Turn to 9.", "error frontmatter "},
		{"a system of the book's own", "rules: none", "BAT SKILL 7 STAMINA 0\n\nTest your Luck. If you are lucky, turn to 9.", ""},
	} {
		var got []string
		for _, f := range findingsOf(t, "---\nlang: en\n"+c.settings+"\n---\n## 1\n"+c.text+home) {
			if f.Severity != diag.Note {
				got = append(got, fmt.Sprint(f.Severity, " ", f.Rule, " ", f.Paragraph))
			}
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAMarkMissingFromTheWholeBookIsReportedOnce(t *testing.T) {
	const robotFight = "RAPTOR DEFENCE 8 SPEED Fast SKILL 7\n\nIf you win, turn to %d. If your robot is destroyed, turn to 4."
	const assault = "MONK DEFENCE 5 ENDURANCE 12 DAMAGE 1D\n\nYour DEFENCE is 7. If you win, turn to 4. To strike again, turn to %d."
	for _, c := range []struct{ rules, opening, fight, rule, help string }{
		{"robots", "MULE DEFENCE 10 SPEED Medium COMBAT BONUS 0\n", robotFight, "fight-mode", "{pilot mule}"},
		{"duel", "", assault, "duel", "hero: {blow: 1d6}"},
	} {
		book := "---\nrules: " + c.rules + "\n---\n" + c.opening
		for n := 1; n <= 3; n++ {
			book += fmt.Sprintf("\n## %d\n"+c.fight+"\n", n, n+1)
		}
		findings := findingsOf(t, book+"\n## 4\nHome. {end victory}")
		if len(findings) != 1 || findings[0].Rule != c.rule || !strings.Contains(findings[0].Help.EN, c.help) {
			t.Errorf("%s: got %v", c.rules, findings)
		}
	}
}

func TestAParagraphBehindAnEndingSaysSo(t *testing.T) {
	findings := findingsOf(t, "## 1\nHome. {end victory} To go on, turn to 2.\n## 2\nDark. {end death}")
	if len(findings) != 1 || !strings.Contains(findings[0].Help.EN, "The link at 1 stands below an ending") {
		t.Errorf("got %v", findings)
	}
}
