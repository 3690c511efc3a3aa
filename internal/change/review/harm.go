package review

import (
	"hash/maphash"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/lint"
	"gbtool/parser"
	"gbtool/schema"
)

// newFaults lists the faults that a book did not have before.
func newFaults(before, after *version) []harm {
	type place struct{ paragraph, rule string }
	known := map[place]int{}
	for _, fault := range before.faults() {
		known[place{fault.Paragraph, fault.Rule}]++
	}
	var harms []harm
	for _, fault := range after.faults() {
		at := place{fault.Paragraph, fault.Rule}
		known[at]--
		if known[at] < 0 {
			harms = append(harms, harm{fault.Paragraph, i18n.Join([]i18n.Text{fault.Message, fault.Help}, i18n.Same(" "))})
		}
	}
	return harms
}

// outcomeRules find a test, a roll or a fight that leaves the reader with no way on.
var outcomeRules = []string{"test-exit", "roll-coverage", "fight-exit"}

// faultsOf runs no proof: a condition may well be impossible until a later answer gives its item.
func faultsOf(m *parser.Manuscript) []diag.Diagnostic {
	book, local := *m.Book, *m
	book.Lint, local.Book = map[string]string{}, &book
	isNote := map[string]bool{}
	for _, rule := range lint.Rules() {
		isNote[rule.Name] = rule.Level == diag.Note
		if !slices.Contains(outcomeRules, rule.Name) {
			book.Lint[rule.Name] = string(diag.Off)
		}
	}
	faults := slices.DeleteFunc(slices.Clone(m.Faults), func(f diag.Diagnostic) bool {
		return f.Severity == diag.Note || f.Severity == "" && isNote[f.Rule]
	})
	for _, finding := range lint.Check(&local) {
		if finding.Severity == diag.Error {
			faults = append(faults, finding)
		}
	}
	index := book.Index()
	for i := range book.Paragraphs {
		for _, choice := range book.Paragraphs[i].Choices {
			_, exists := index[choice.To]
			if choice.Secret && !exists {
				message := t("There is no paragraph %s.").With(choice.To)
				faults = append(faults, diag.Diagnostic{Paragraph: book.Paragraphs[i].ID, Message: message})
			}
		}
	}
	return faults
}

// paragraph is nil if the book has none with that id.
func (v *version) paragraph(id string) *schema.Paragraph {
	i, exists := v.index()[id]
	if !exists {
		return nil
	}
	return &v.m.Book.Paragraphs[i]
}

// newText lists where a reader would meet other words than before.
func newText(before, after *schema.Book) []harm {
	why := t("It would change the text that the reader sees.")
	sameSection := func(a, b schema.Section) bool { return digest(a.Text) == digest(b.Text) }
	if len(before.Paragraphs) != len(after.Paragraphs) || !slices.EqualFunc(before.Sections, after.Sections, sameSection) {
		return []harm{{why: why}}
	}
	var harms []harm
	for i := range before.Paragraphs {
		was, is := &before.Paragraphs[i], &after.Paragraphs[i]
		if was.ID != is.ID || was.Title != is.Title || digest(was.Text) != digest(is.Text) {
			harms = append(harms, harm{was.ID, why})
		}
	}
	return harms
}

var digestSeed = maphash.MakeSeed()

// digest sums up a text, wherever its spans are cut: a mark moves those cuts.
func digest(blocks []schema.Block) uint64 {
	var hash maphash.Hash
	hash.SetSeed(digestSeed)
	eachSpan(blocks, func(text string) { _, _ = hash.WriteString(text) })
	return hash.Sum64()
}

// eachSpan visits a text in reading order, with a space after each block.
func eachSpan(blocks []schema.Block, visit func(text string)) {
	for i := range blocks {
		for _, span := range blocks[i].Spans {
			visit(span.Text)
		}
		if len(blocks[i].Spans) > 0 {
			visit(" ")
		}
		eachSpan(blocks[i].Blocks, visit)
	}
}

func plainText(blocks []schema.Block) string {
	var text strings.Builder
	eachSpan(blocks, func(span string) { text.WriteString(span) })
	return strings.Join(strings.Fields(text.String()), " ")
}
