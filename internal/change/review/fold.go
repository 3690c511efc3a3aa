package review

import (
	"maps"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/digraph"
	"gbtool/internal/book/proposal"
	"gbtool/lint"
	"gbtool/parser"
	"gbtool/schema"
)

// rawFindings is how many findings of unmarkedRules make a book a raw manuscript. With fewer, each is worth reading.
const rawFindings = 4

// unmarkedRules are those that a sound book breaks until its endings, secret numbers and robots are marked.
var unmarkedRules = []string{"no-victory", "dead-end", "unreachable", "trap", "test-exit", "fight-mode", "impossible-choice"}

// FoldUnread sums up the notes on unread sentences.
func FoldUnread(findings []diag.Diagnostic) []diag.Fold {
	var fold diag.Fold
	for i, f := range findings {
		if f.Rule == "unread" && f.Severity == diag.Note {
			fold.Findings = append(fold.Findings, i)
		}
	}
	if fold.Findings == nil {
		return nil
	}
	fold.Text = i18n.Count(len(fold.Findings),
		t("%d sentence is left to the reader."), t("%d sentences are left to the reader."))
	return []diag.Fold{fold}
}

// FoldUnmarked sums up the findings of a raw manuscript that the likeliest answers of a review would remove.
// It asks for the book only if that is worth the work, and folds nothing if it cannot have it.
func FoldUnmarked(findings []diag.Diagnostic, book func() (*parser.Manuscript, error)) []diag.Fold {
	var suspects []int
	for i, f := range findings {
		if slices.Contains(unmarkedRules, f.Rule) {
			suspects = append(suspects, i)
		}
	}
	if len(suspects) < rawFindings {
		return nil
	}
	m, err := book()
	if err != nil {
		return nil
	}
	before, after := sketch(m)
	type place struct{ rule, paragraph string }
	stays := map[place]bool{}
	for _, f := range checkOnly(after.m, func(rule string) bool {
		return slices.ContainsFunc(suspects, func(i int) bool { return findings[i].Rule == rule })
	}) {
		stays[place{f.Rule, f.Paragraph}] = true
	}
	byCause := map[string][]int{}
	for _, i := range suspects {
		f := findings[i]
		cause := f.Rule + " " + string(f.Severity)
		if f.Rule == "dead-end" && after.paragraph(f.Paragraph) != nil && after.paragraph(f.Paragraph).Ending == "" {
			cause += " with a way on"
		}
		if !stays[place{f.Rule, f.Paragraph}] {
			byCause[cause] = append(byCause[cause], i)
		}
	}
	var folds []diag.Fold
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		text := foldText(cause, len(byCause[cause]), before, after)
		folds = append(folds, diag.Fold{Text: text, Findings: byCause[cause], WholeBook: strings.HasPrefix(cause, "no-victory")})
	}
	return folds
}

// checkOnly spares a book the other rules, of which those that need a proof are slow.
func checkOnly(m *parser.Manuscript, wanted func(rule string) bool) []diag.Diagnostic {
	book, manuscript := *m.Book, *m
	book.Lint, manuscript.Book = map[string]string{}, &book
	for _, rule := range lint.Rules() {
		if !wanted(rule.Name) {
			book.Lint[rule.Name] = string(diag.Off)
		}
	}
	return lint.Check(&manuscript)
}

// sketch gives the book without and with the likeliest answers on its shape. A doubtful ending is left out: it may be a forgotten link.
// So may any dead end, once the writer is in the habit of marking deaths.
func sketch(m *parser.Manuscript) (before, after *version) {
	// What the trial will ask of the book as it stands is worked out while the questions are.
	base := parallel.Start(func() *version {
		v := newVersion(m, m.Sketch())
		v.faults()
		return v
	})
	kinds := []proposal.Kind{proposal.Victory, proposal.Secret, proposal.Robot, proposal.Ally}
	if !slices.ContainsFunc(m.Book.Paragraphs, func(p schema.Paragraph) bool { return p.Ending == schema.Death }) {
		kinds = append(kinds, proposal.Ending)
	}
	var picks []Pick
	for _, q := range parser.ProposeShape(m) {
		if slices.Contains(kinds, q.Kind) && isSure(q) || q.Kind == proposal.Secret && len(q.Answers) > 0 {
			picks = append(picks, Pick{q, q.Answers[0]})
		}
	}
	tr := &trial{base: base(), now: base(), quick: true}
	tr.sift(picks)
	return tr.base, tr.now
}

func foldText(cause string, count int, before, after *version) i18n.Text {
	rule, _, _ := strings.Cut(cause, " ")
	switch {
	case rule == "no-victory":
		var ids []string
		for _, i := range victories(after.m.Book) {
			ids = append(ids, after.m.Book.Paragraphs[i].ID)
		}
		return t("No ending is marked as a victory; the likeliest: %s.").With(strings.Join(ids, ", "))
	case strings.HasSuffix(cause, "with a way on"):
		return i18n.Count(count, t("%d paragraph seems to go on by a number that the reader works out."),
			t("%d paragraphs seem to go on by a number that the reader works out."))
	case rule == "dead-end":
		return i18n.Count(count, t("%d paragraph looks like an ending."), t("%d paragraphs look like endings."))
	case rule == "unreachable":
		return i18n.Count(max(count, after.reachable()-before.reachable()),
			t("%d paragraph is cut off behind what looks like a secret number."),
			t("%d paragraphs are cut off behind what look like secret numbers."))
	}
	return i18n.Count(count, t("%d finding seems to come from a mark that is still missing."),
		t("%d findings seem to come from marks that are still missing."))
}

// reachable counts the paragraphs that links lead to from the start.
func (v *version) reachable() int {
	reached := digraph.Links(v.m.Book, v.index()).Reach(v.index()[v.m.Book.Start])
	return len(slices.DeleteFunc(reached, func(is bool) bool { return !is }))
}
