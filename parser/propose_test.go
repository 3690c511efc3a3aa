package parser_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/proposal"
	"gbtool/internal/change/review"
	"gbtool/internal/game/prove"
	"gbtool/parser"
	"gbtool/schema"
)

var (
	anyMark = regexp.MustCompile(` \{[^}]*\}`)
	// The declarations of a twin are all that its frontmatter holds below the rule system.
	twinDeclarations = regexp.MustCompile(`(?s)(rules: \w+\n).*?---\n`)
)

// unmarked is a book as its writer might have typed it.
func unmarked(text string) string {
	return anyMark.ReplaceAllString(twinDeclarations.ReplaceAllString(text, "$1---\n"), "")
}

func startReview(t *testing.T, text string) *review.Session {
	t.Helper()
	path := filepath.Join(t.TempDir(), "book.md")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	m, err := parser.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	session, err := review.Start(path, m, false)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// reviewed accepts every likeliest answer, and gives the book with the questions that are left.
func reviewed(t *testing.T, text string) (*parser.Manuscript, []proposal.Question) {
	t.Helper()
	session := startReview(t, text)
	_, refused, err := session.AcceptLikeliest()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range refused {
		t.Errorf("refused at %s: %v", r.Question.Paragraph, r.Answer)
	}
	return session.Manuscript(), session.Questions()
}

// deedsOf is what a paragraph does, in no special order, however it is shared between its marks and its prose.
func deedsOf(t *testing.T, p *schema.Paragraph) []string {
	var rules []string
	for _, step := range slices.Concat(p.Steps, p.Leaving) {
		effects := step.Effects
		step.Effects, step.Fork = nil, 0
		for _, effect := range effects {
			rules = append(rules, shape(t, effect)+shape(t, step.If))
		}
		if effects == nil {
			step.On, step.Unless = nil, nil
			rules = append(rules, shape(t, step))
		}
	}
	for _, choice := range p.Choices {
		choice.Unread, choice.On = false, nil
		rules = append(rules, shape(t, choice))
	}
	slices.Sort(rules)
	return rules
}

func declarationsOf(t *testing.T, book *schema.Book) []string {
	all := []string{shape(t, book.Hero), shape(t, book.Codewords), shape(t, book.Disciplines), shape(t, book.System)}
	for _, item := range book.Items {
		all = append(all, shape(t, item))
	}
	for _, counter := range book.Counters {
		all = append(all, shape(t, counter))
	}
	slices.Sort(all)
	return all
}

// Each file is a book as a review should leave it. Its marks and declarations are taken off, and must come back.
func TestReviewRestoresTheMarksOfATwin(t *testing.T) {
	files, _ := filepath.Glob("testdata/proposals/*.md")
	if len(files) == 0 {
		t.Fatal("no twins")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			content, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			twin := parse(t, string(content))
			if faults(twin) != "" {
				t.Fatalf("the twin has faults: %v", twin.Faults)
			}
			m, _ := reviewed(t, unmarked(string(content)))
			if got, want := declarationsOf(t, m.Book), declarationsOf(t, twin.Book); !slices.Equal(got, want) {
				t.Errorf("declared\n got %s\nwant %s", got, want)
			}
			for i := range twin.Book.Paragraphs {
				p := &twin.Book.Paragraphs[i]
				if got, want := deedsOf(t, &m.Book.Paragraphs[i]), deedsOf(t, p); !slices.Equal(got, want) {
					t.Errorf("paragraph %s\n got %s\nwant %s", p.ID, got, want)
				}
			}
			if len(prove.New(m.Book).Route(prove.Request{}).IDs) == 0 {
				t.Error("the book cannot be won")
			}
			raw := parse(t, unmarked(string(content)))
			if !reflect.DeepEqual(parser.Propose(raw), parser.Propose(raw)) {
				t.Error("the questions differ from one run to the next")
			}
		})
	}
}

func TestWhatIsUncertainIsOnlyOffered(t *testing.T) {
	const won = "\n## 9\nCongratulations, you have won!\n"
	for name, c := range map[string]struct {
		book string
		kind proposal.Kind
		says string
	}{
		"an item that nothing gives": {"## 1\nIf you have a silver key, turn to 9. If not, turn to 2.\n## 2\nYou die." + won, proposal.Declaration, "silver-key"},
		"a key and its door on rival branches": {
			"## 1\nTurn to 2, or turn to 3.\n## 2\nYou pick up a silver key. Turn to 4.\n## 3\nYou pick up an iron key. Turn to 4.\n" +
				"## 4\nIf you have a silver key, turn to 5. If not, turn to 6.\n## 5\nIf you have an iron key, turn to 9. If not, turn to 6.\n## 6\nYou die." + won,
			proposal.Declaration, "-key",
		},
		"a link without its number": {"## 1\nTurn to 9, or turn to 2.\n## 2\nYou walk on. Turn to" + won, proposal.Ending, "end"},
		"a way back":                {"## 1\nRendez-vous au 9 ou au 3.\n## 3\nRendez-vous au 2.\n## 2\nVous buvez et vous retournez sur les lieux du combat.\n## 9\nBravo, vous avez gagné !", proposal.Ending, "end"},
	} {
		t.Run(name, func(t *testing.T) {
			m, left := reviewed(t, c.book)
			offered := slices.ContainsFunc(left, func(q proposal.Question) bool {
				return q.Kind == c.kind && q.Answers[0].Doubtful && strings.Contains(fmt.Sprint(q.Answers[0]), c.says)
			})
			if !offered {
				t.Errorf("no doubtful %s among %v", c.kind, left)
			}
			if len(prove.New(m.Book).Route(prove.Request{}).IDs) == 0 {
				t.Error("the book cannot be won")
			}
		})
	}
}

func TestMoneyThatIsOwedOrLostIsNeverSettledAsProse(t *testing.T) {
	for _, sentence := range []string{
		"Si vous logez ici, vous devrez verser 4 Pièces d'Or.",
		"La moitié de vos Pièces d'Or a glissé dans le torrent.",
	} {
		m, _ := reviewed(t, "---\nlang: fr\nrules: classic\ncounters:\n  gold: {name: Pièces d'Or, start: 9}\n---\n## 1\n"+sentence+
			" Si vous voulez partir, rendez-vous au 2.\n## 2\nBravo, vous avez gagné ! {end victory}\n")
		if !slices.ContainsFunc(parser.Propose(m), func(q proposal.Question) bool { return q.Sentence == sentence }) {
			t.Errorf("no longer asked: %s", sentence)
		}
	}
}

func TestNothingIsProposedWhereTheWriterHasSpoken(t *testing.T) {
	m := parse(t, "## 1\nYou pick up a lantern. {prose} Turn to 2, or turn to 3, or turn to 4.\n## 2\nYou die. {todo}\n## 3\nThe end of the road. {allow dead-end}\n## 4\nHome. {end victory}\n")
	if questions := parser.Propose(m); len(questions) > 0 {
		t.Errorf("asked %v", questions)
	}
}

// Sentences cut and joined at random reach corners that no twin does. Every mark must still fall within the book.
func TestProposalsHoldOnShuffledProse(t *testing.T) {
	files, _ := filepath.Glob("testdata/proposals/*.md")
	random := rand.New(rand.NewPCG(1, 2))
	for _, file := range files {
		content, _ := os.ReadFile(file)
		for round := range 30 {
			source := string(content)
			if round%2 == 0 {
				source = unmarked(source)
			}
			head, body, _ := strings.Cut(source, "\n---\n")
			pieces := strings.Split(anyMark.ReplaceAllString(body, ""), " ")
			for range round {
				i, j := random.IntN(len(pieces)), random.IntN(len(pieces))
				if !strings.Contains(pieces[i]+pieces[j], "\n") {
					pieces[i], pieces[j] = pieces[j], pieces[i]
				}
			}
			text := head + "\n---\n" + strings.Join(pieces, " ")
			for _, q := range parser.Propose(parse(t, text)) {
				for _, answer := range q.Answers {
					for _, mark := range answer.Marks {
						if mark.Clauses == "" || mark.After.Length <= 0 || mark.After.Offset+mark.After.Length > len(text) {
							t.Fatalf("%v is out of place in\n%s", mark, text)
						}
					}
				}
			}
		}
	}
}

func BenchmarkPropose(b *testing.B) {
	if path := os.Getenv("GBTOOL_BENCH_BOOK"); path != "" {
		m, err := parser.Load(path)
		if err != nil {
			b.Fatal(err)
		}
		b.Run("named", func(b *testing.B) {
			for b.Loop() {
				parser.Propose(m)
			}
		})
	}
	for _, size := range []int{400, 4000} {
		var text strings.Builder
		for n := 1; n < size; n++ {
			fmt.Fprintf(&text, "## %d\n%sYou find a %s key and %d Gold Pieces. If you have a %s key, turn to %d. If you have met the hermit, turn to %d. Or turn to %d.\n",
				n, strings.Repeat("The corridor winds on, and you follow it past a row of statues. ", 8),
				[]string{"red", "blue", "iron"}[n%3], n%9, []string{"red", "blue", "iron"}[n/7%3], min(size, n+3), max(1, n-5), n+1)
		}
		m := parse(b, text.String()+fmt.Sprintf("## %d\nYou have won!\n", size))
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				parser.Propose(m)
			}
		})
	}
}

func TestAFightThatTheStoryCutsShortLeadsOnEvenAfterAWin(t *testing.T) {
	m, _ := reviewed(t, "## 1\nOGRE SKILL 7 STAMINA 8\n\nAfter two rounds, a bell rings and the ogre runs off. Turn to 9.\n## 9\nCongratulations, you have won!\n")
	var ways []schema.OutcomeKind
	for _, choice := range m.Book.Paragraphs[0].Choices {
		ways = append(ways, choice.On.Kind)
	}
	if len(ways) != 2 || ways[1] != schema.Win || len(prove.New(m.Book).Route(prove.Request{}).IDs) == 0 {
		t.Errorf("leads on by %v in\n%s", ways, m.Files[0].Text)
	}
}

// A scanner breaks sentences off anywhere, and an opening chapter may hold what only paragraphs should.
func TestBrokenAndMisplacedSentencesAreReviewed(t *testing.T) {
	paths, err := filepath.Glob("testdata/proposals/*.md")
	if err != nil || len(paths) == 0 {
		t.Fatal(paths, err)
	}
	heading := regexp.MustCompile(`(?m)^## .*$`)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		book := unmarked(string(text))
		first := heading.FindStringIndex(book)[0]
		story := heading.ReplaceAllString(book[first:], "")
		book = book[:first] + "# Prologue\n" + story + "\n" + book[first:]
		for i, line := range slices.Collect(strings.FieldsFuncSeq(story, func(r rune) bool { return r == '\n' || r == '.' })) {
			book += fmt.Sprintf("\n## %d\n", 900+i)
			for words := strings.Fields(line); len(words) > 0; words = words[:len(words)-1] {
				book += "\n- " + strings.Join(words, " ") + "\n"
			}
		}
		if len(startReview(t, book).Questions()) == 0 {
			t.Errorf("%s: nothing is asked", path)
		}
	}
}
