package parser_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"gbtool/internal/book/proposal"
	"gbtool/parser"
)

func TestAnOutlineIsTheSameWhetherOrNotLoadingStartedIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book.md")
	text := "## 1\nTurn to 2, or turn to 3.\n\n## 2\nYou fall to your death.\n\n## 3\nCongratulations, you have won!\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	want := proposal.Outline{Victories: []string{"3"}, Ends: map[string]bool{"2": true}, GoesOn: map[string][]string{}}
	for name, load := range map[string]func(string) (*parser.Manuscript, error){"Load": parser.Load, "LoadOutlined": parser.LoadOutlined} {
		m, err := load(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := parser.Outline(m); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
