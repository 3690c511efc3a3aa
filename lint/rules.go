package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

// rule is a lint rule and its page of the manual.
type rule struct {
	name  string
	level diag.Severity
	// summary is one line; why says what goes wrong for the reader, and remedy what to do.
	summary, why, remedy i18n.Text
	// example is a whole book that raises the rule. A test checks that it does.
	example i18n.Text
	// folds makes its notes one line of the report, unless they are asked for.
	folds bool
	// check is nil for a rule whose findings all come from the parser.
	check func(*pass)
}

var all []*rule

// The rules refer to this list, so it cannot be their variable's initial value.
func init() {
	all = []*rule{
		&emptyBook, &frontmatter, &syntax, &markdown, &strayFile, &brokenLink, &duplicateParagraph, &linkLabel, &image,
		&unreachable, &deadEnd, &trap, &noVictory,
		&statBlock, &fightExit, &testExit, &rollCoverage, &duel, &ruleSystem,
		&unknownName, &neverObtained, &neverUsed, &proseMismatch, &unclear,
	}
	all = append(all, playRules...)
	all = append(all, &unread, &todo, &numberingGap, &possibleLink, &strayLine, &leftOut, &unusedAllow)
}

// rules lists every rule, in the order in which they run and are documented.
func rules() []*rule { return all }

func ruleNamed(name string) *rule {
	if i := slices.IndexFunc(rules(), func(r *rule) bool { return r.name == name }); i >= 0 {
		return rules()[i]
	}
	return nil
}

func ruleNames() []string {
	names := make([]string, len(rules()))
	for i, r := range rules() {
		names[i] = r.name
	}
	return names
}

// Rules is the manual's page for each rule.
func Rules() []diag.Rule {
	pages := make([]diag.Rule, len(rules()))
	for i, r := range rules() {
		pages[i] = diag.Rule{Name: r.name, Level: r.level, Summary: r.summary, Why: r.why, Example: r.example, Remedy: r.remedy, Folds: r.folds}
	}
	return pages
}
