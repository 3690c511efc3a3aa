package review

import (
	"maps"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/digraph"
	"gbtool/internal/book/proposal"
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
// It asks for the book's outline only if that is worth the work.
func FoldUnmarked(book *schema.Book, findings []diag.Diagnostic, outline func() proposal.Outline) []diag.Fold {
	var suspects []int
	for i, f := range findings {
		if slices.Contains(unmarkedRules, f.Rule) {
			suspects = append(suspects, i)
		}
	}
	if len(suspects) < rawFindings {
		return nil
	}
	s := newSketch(book, outline)
	byCause := map[string][]int{}
	for _, i := range suspects {
		f := findings[i]
		cause := f.Rule + " " + string(f.Severity)
		if f.Rule == "dead-end" && !s.ends(f.Paragraph) {
			cause += " with a way on"
		}
		if s.removes(f) {
			byCause[cause] = append(byCause[cause], i)
		}
	}
	var folds []diag.Fold
	for _, cause := range slices.Sorted(maps.Keys(byCause)) {
		text := s.foldText(cause, len(byCause[cause]))
		folds = append(folds, diag.Fold{Text: text, Findings: byCause[cause], WholeBook: strings.HasPrefix(cause, "no-victory")})
	}
	return folds
}

// sketch is a book with the outline that its likeliest marks would give it.
type sketch struct {
	proposal.Outline
	index map[string]int
	// entered says which paragraphs the start or a secret number would lead to, and escapes which would lead to a new way out.
	entered, escapes []bool
	// gained is how many more the start would lead to.
	gained int
}

func newSketch(book *schema.Book, outline func() proposal.Outline) *sketch {
	s := &sketch{index: book.Index()}
	links, start := digraph.Links(book, s.index), s.index[book.Start]
	before := countTrue(links.Reach(start))
	s.Outline = outline()
	// Once the writer is in the habit of marking deaths, a dead end may be a forgotten link.
	if slices.ContainsFunc(book.Paragraphs, func(p schema.Paragraph) bool { return p.Ending == schema.Death }) {
		s.Ends = nil
	}
	entrances := []int{start}
	var exits []int
	for i := range book.Paragraphs {
		id := book.Paragraphs[i].ID
		for _, to := range s.GoesOn[id] {
			links[i], entrances = append(links[i], s.index[to]), append(entrances, s.index[to])
		}
		if s.ends(id) || s.goesOn(id) {
			exits = append(exits, i)
		}
	}
	s.entered, s.escapes = links.Reach(entrances...), links.Reverse().Reach(exits...)
	s.gained = countTrue(links.Reach(start)) - before
	return s
}

func countTrue(all []bool) int { return len(slices.DeleteFunc(all, func(is bool) bool { return !is })) }

func (s *sketch) ends(id string) bool { return s.Ends[id] || slices.Contains(s.Victories, id) }

func (s *sketch) goesOn(id string) bool {
	_, does := s.GoesOn[id]
	return does
}

// removes reports whether the marks would remove a finding of unmarkedRules.
func (s *sketch) removes(f diag.Diagnostic) bool {
	switch f.Rule {
	case "no-victory":
		return len(s.Victories) > 0
	case "dead-end":
		return s.ends(f.Paragraph) || s.goesOn(f.Paragraph)
	case "test-exit":
		return s.ends(f.Paragraph)
	case "unreachable":
		return s.entered[s.index[f.Paragraph]]
	case "trap":
		return s.escapes[s.index[f.Paragraph]]
	}
	return s.Boards
}

func (s *sketch) foldText(cause string, count int) i18n.Text {
	rule, _, _ := strings.Cut(cause, " ")
	switch {
	case rule == "no-victory":
		return t("No ending is marked as a victory; the likeliest: %s.").With(strings.Join(s.Victories, ", "))
	case strings.HasSuffix(cause, "with a way on"):
		return i18n.Count(count, t("%d paragraph seems to go on by a number that the reader works out."),
			t("%d paragraphs seem to go on by a number that the reader works out."))
	case rule == "dead-end":
		return i18n.Count(count, t("%d paragraph looks like an ending."), t("%d paragraphs look like endings."))
	case rule == "unreachable":
		return i18n.Count(max(count, s.gained),
			t("%d paragraph is cut off behind what looks like a secret number."),
			t("%d paragraphs are cut off behind what look like secret numbers."))
	}
	return i18n.Count(count, t("%d finding seems to come from a mark that is still missing."),
		t("%d findings seem to come from marks that are still missing."))
}
