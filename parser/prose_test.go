package parser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/schema"
)

// Each file of testdata/readings is named LANG-RULES.txt, and holds paragraphs, each with "=> " and its readings below it.
// In a paragraph, ¶ is a blank line.
func TestReadings(t *testing.T) {
	files, _ := filepath.Glob("testdata/readings/*.txt")
	if len(files) == 0 {
		t.Fatal("no readings found")
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lang, rules, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".txt"), "-")
		lines := strings.Split(string(content), "\n")
		for i, line := range lines {
			want, ok := strings.CutPrefix(line, "=>")
			if !ok {
				continue
			}
			m := withParagraph(t, lang, rules, strings.NewReplacer(" ¶ ", "\n\n", " // ", "\n").Replace(lines[i-1]))
			got := readings(&m.Book.Paragraphs[0])
			if found := faults(m); found != "" {
				got += " ! " + found
			}
			if strings.TrimSpace(got) != strings.TrimSpace(want) {
				t.Errorf("%s:%d: %s\n got: %s\nwant:%s", file, i, lines[i-1], got, want)
			}
		}
	}
}

func TestAnAssaultThatAlwaysExitsHasNoRiposte(t *testing.T) {
	for exits, want := range map[string]bool{"Turn to 2. {hit} Turn to 3. {miss}": true, "Turn to 2. {hit} Turn to 3.": false} {
		rules := withParagraph(t, "en", "duel", monk+"{blow none}\n\n"+exits).Book.Paragraphs[0].Steps[0].Fight.Rules
		if got := rules[len(rules)-1].Kind == schema.NoRiposte; got != want {
			t.Errorf("%s: got %v", exits, rules)
		}
	}
}
