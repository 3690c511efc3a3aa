package parser_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/proposal"
	"gbtool/parser"
	"gbtool/schema"
)

// checkExamples holds each paragraph of a folder's files to the line below it, which starts with "=>".
// A file is named LANG-RULES.txt, where RULES may be "raw" for a book that declares and marks nothing. In a paragraph, ¶ is a blank line.
func checkExamples(t *testing.T, folder string, result func(*parser.Manuscript) string) {
	t.Helper()
	files, _ := filepath.Glob("testdata/" + folder + "/*.txt")
	if len(files) == 0 {
		t.Fatalf("no %s found", folder)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		name := strings.Split(strings.TrimSuffix(filepath.Base(file), ".txt"), "-")
		lines := strings.Split(string(content), "\n")
		for i, line := range lines {
			want, ok := strings.CutPrefix(line, "=>")
			if !ok {
				continue
			}
			got := result(withParagraph(t, name[0], name[1], strings.NewReplacer(" ¶ ", "\n\n", " // ", "\n").Replace(lines[i-1])))
			if strings.TrimSpace(got) != strings.TrimSpace(want) {
				t.Errorf("%s:%d: %s\n got: %s\nwant:%s", file, i, lines[i-1], got, want)
			}
		}
	}
}

func TestReadings(t *testing.T) {
	checkExamples(t, "readings", func(m *parser.Manuscript) string {
		if found := faults(m); found != "" {
			return readings(&m.Book.Paragraphs[0]) + " ! " + found
		}
		return readings(&m.Book.Paragraphs[0])
	})
}

// The likeliest answer on each unread sentence is shown as its marks, with "?" before an unsure one.
func TestGuesses(t *testing.T) {
	checkExamples(t, "guesses", func(m *parser.Manuscript) string {
		var shown []string
		for _, q := range parser.Propose(m) {
			if q.Paragraph != "1" || q.Kind == proposal.Declaration || len(q.Answers) == 0 {
				continue
			}
			if q.Answers[0].Doubtful {
				shown = append(shown, "?")
			}
			for _, mark := range q.Answers[0].Marks {
				shown = append(shown, "{"+mark.Clauses+"}")
			}
		}
		return strings.Join(shown, " ")
	})
}

func TestAnAssaultThatAlwaysExitsHasNoRiposte(t *testing.T) {
	for exits, want := range map[string]bool{"Turn to 2. {hit} Turn to 3. {miss}": true, "Turn to 2. {hit} Turn to 3.": false} {
		rules := withParagraph(t, "en", "duel", monk+"{blow none}\n\n"+exits).Book.Paragraphs[0].Steps[0].Fight.Rules
		if got := rules[len(rules)-1].Kind == schema.NoRiposte; got != want {
			t.Errorf("%s: got %v", exits, rules)
		}
	}
}

// In a book that declares and marks nothing, as `import` leaves it, a find must still be noticed.
func TestAFindIsNoticedWithoutDeclarations(t *testing.T) {
	for text, unread := range map[string]bool{
		"Le coffre contient un vieux parchemin. Rendez-vous au 2.":  true,
		"Le coffre contient un peu de poussière. Rendez-vous au 2.": false,
		"You find a small brass key in the straw. Turn to 2.":       true,
		"You find a way through the straw. Turn to 2.":              false,
	} {
		first := parse(t, "---\nrules: classic\n---\n## 1\n\n"+text+"\n\n## 2\n\nOuf.\n").Book.Paragraphs[0]
		if got := slices.ContainsFunc(first.Sentences, func(s schema.Sentence) bool { return s.Unread }); got != unread {
			t.Errorf("%s: unread is %v", text, got)
		}
	}
}

func TestProseUsesTheBooksOwnNamesForScores(t *testing.T) {
	const head = "---\nlang: en\nrules: own\nscores:\n  skill: {start: 1d10+9, name: COMBAT SKILL}\n  courage: 1d6+6\n---\n## 1\n\n"
	for text, want := range map[string]string{
		"Deduct 1 point from your COMBAT SKILL.":     "skill -1",
		"Restore your COURAGE to its Initial level.": "courage = initial",
		"Add 1 to your Initial COURAGE.":             "initial courage +1",
	} {
		sentences := parse(t, head+text+" {end victory}\n").Book.Paragraphs[0].Sentences
		if len(sentences) == 0 || sentences[0].Unread || !slices.Contains(sentences[0].Reading, want) {
			t.Errorf("%s: got %v, want %s", text, sentences, want)
		}
	}
}

func TestAFightRuleUnderElseIsOnlyForTheOtherCase(t *testing.T) {
	text := orc + "A rope would help. {if rope} Without one, you fight badly. {else; fight attack -2} If you win, turn to 2."
	rules := withParagraph(t, "en", "classic", text).Book.Paragraphs[0].Steps[0].Fight.Rules
	if len(rules) != 1 || rules[0].If == nil {
		t.Errorf("got %s", shape(t, rules))
	}
}
