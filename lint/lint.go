// Package lint checks a compiled book. Each rule has a file of its own, and rules.go lists them.
package lint

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/digraph"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/parser"
	"gbtool/schema"
)

// Finding is one thing that is wrong with a book: its rule, severity and place, and its message in English and French.
type Finding = diag.Diagnostic

// Check returns a book's findings, the parser's included, in the order of its text.
// The levels in its frontmatter and its {allow} marks have been applied.
func Check(m *parser.Manuscript) []Finding { return newPass(m, nil).run() }

func (p *pass) run() []Finding {
	m := p.manuscript
	for _, p.rule = range p.rules {
		if p.rule.check != nil && m.Book.Lint[p.rule.name] != string(diag.Off) && len(m.Book.Paragraphs) > 0 || p.rule.name == emptyBook.name {
			p.rule.check(p)
		}
	}
	p.applyAllows()
	p.applyLevels()
	fileOrder := make(map[string]int, len(m.Files))
	for i, file := range m.Files {
		fileOrder[file.Name] = i
	}
	slices.SortStableFunc(p.findings, func(a, b diag.Diagnostic) int {
		return cmp.Or(cmp.Compare(fileOrder[a.At.File], fileOrder[b.At.File]), cmp.Compare(a.At.Offset, b.At.Offset))
	})
	return p.findings
}

// pass is one run of the rules over a book.
type pass struct {
	manuscript *parser.Manuscript
	book       *schema.Book
	game       *engine.Game
	index      map[string]int
	// links leaves out broken links, and those that start a new game.
	links digraph.Graph
	// faulty holds the paragraphs with a mark that could not be read. What they seem to lack may be in that mark.
	faulty map[string]bool
	// names and prover are made once, for several rules.
	names  func() *nameUses
	prover func() *prove.Prover
	// proofs holds what the prover has found so far.
	proofs proofs

	// rules is the list of them all, which a rule cannot name directly, being part of it. rule is the one that is running.
	rules    []*rule
	rule     *rule
	findings []diag.Diagnostic
}

// newPass takes the proofs that are already known, if any.
func newPass(m *parser.Manuscript, known proofs) *pass {
	p := &pass{manuscript: m, book: m.Book, rules: rules, faulty: map[string]bool{}, findings: slices.Clone(m.Faults)}
	for _, fault := range m.Faults {
		if slices.Contains([]string{"syntax", "unknown-name", "rule-system", "fight-exit", "test-exit", "roll-coverage"}, fault.Rule) {
			p.faulty[fault.Paragraph] = true
		}
	}
	p.game = engine.New(m.Book)
	p.names, p.prover, p.proofs = parallel.Start(p.gatherNames), sync.OnceValue(p.prepareProver), proofs{}
	maps.Copy(p.proofs, known)
	if known == nil && slices.ContainsFunc(playRules, func(r *rule) bool { return m.Book.Lint[r.name] != string(diag.Off) }) {
		p.prover = parallel.Start(p.prepareProver)
	}
	p.index, p.links = p.game.Index.Paragraphs, p.game.Links()
	return p
}

// report records a finding of the running rule. The result can be added to until the next call.
func (p *pass) report(paragraph string, at schema.Position, message, help i18n.Text) *diag.Diagnostic {
	p.findings = append(p.findings, diag.Diagnostic{Rule: p.rule.name, At: at, Paragraph: paragraph, Message: message, Help: help})
	return &p.findings[len(p.findings)-1]
}

// eachParagraph makes a check of a function that looks at one paragraph.
func eachParagraph(check func(*pass, *schema.Paragraph)) func(*pass) {
	return func(p *pass) {
		for i := range p.book.Paragraphs {
			check(p, &p.book.Paragraphs[i])
		}
	}
}

func (p *pass) applyLevels() {
	for i := range p.findings {
		finding := &p.findings[i]
		finding.Severity = cmp.Or(diag.Severity(p.book.Lint[finding.Rule]), finding.Severity, p.ruleNamed(finding.Rule).level)
	}
	p.findings = slices.DeleteFunc(p.findings, func(finding diag.Diagnostic) bool { return finding.Severity == diag.Off })
}
