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

// rules lists every rule, in the order in which they run and are documented.
var rules = slices.Concat(
	[]*rule{
		&emptyBook, &frontmatter, &syntax, &markdown, &strayFile, &brokenLink, &duplicateParagraph, &linkLabel, &image,
		&unreachable, &deadEnd, &trap, &noVictory,
		&statBlock, &fightExit, &testExit, &rollCoverage, &duel, &ruleSystem,
		&unknownName, &neverObtained, &neverUsed, &proseMismatch, &unclear,
	},
	playRules,
	[]*rule{&unread, &todo, &numberingGap, &possibleLink, &strayLine, &leftOut, &unusedAllow},
)

func (p *pass) ruleNamed(name string) *rule {
	for _, r := range p.rules {
		if r.name == name {
			return r
		}
	}
	return nil
}

func (p *pass) ruleNames() []string {
	names := make([]string, len(p.rules))
	for i, r := range p.rules {
		names[i] = r.name
	}
	return names
}

// Rules is the manual's page for each rule.
func Rules() []diag.Rule {
	pages := make([]diag.Rule, len(rules))
	for i, r := range rules {
		pages[i] = diag.Rule{Name: r.name, Level: r.level, Summary: r.summary, Why: r.why, Example: r.example, Remedy: r.remedy, Folds: r.folds}
	}
	return pages
}
