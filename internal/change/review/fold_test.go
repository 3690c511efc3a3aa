package review

import (
	"slices"
	"testing"

	"gbtool/internal/book/proposal"
	"gbtool/lint"
	"gbtool/parser"
)

func TestOnlyWhatTheOutlineExplainsIsFolded(t *testing.T) {
	const book = "## 1\nTurn to 2, turn to 3, turn to 4, turn to 5 or turn to 7.\n\n## 2\nA pit.\n\n## 3\nA door.\n\n## 4\nA riddle.\n\n" +
		"## 5\nTurn to 6.\n\n## 6\nTurn to 5.\n\n## 7\nTurn to 8.\n\n## 8\nTurn to 7.\n\n## 9\nTurn to 10.\n\n## 10\nHome.\n\n## 11\nTurn to 2.\n"
	m, err := parser.Parse("book.md", []byte(book))
	if err != nil {
		t.Fatal(err)
	}
	findings := lint.Check(m)
	folds := FoldUnmarked(m.Book, findings, func() proposal.Outline {
		return proposal.Outline{Victories: []string{"10"}, Ends: map[string]bool{"2": true, "6": true}, GoesOn: map[string][]string{"4": {"9"}}}
	})
	var folded []string
	for _, fold := range folds {
		for _, i := range fold.Findings {
			if !fold.WholeBook {
				folded = append(folded, findings[i].Rule+" "+findings[i].Paragraph)
			}
		}
	}
	slices.Sort(folded)
	want := []string{"dead-end 10", "dead-end 2", "dead-end 4", "trap 5", "unreachable 9"}
	if !slices.Equal(folded, want) {
		t.Errorf("folded %q, want %q", folded, want)
	}
}
