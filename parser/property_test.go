package parser_test

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/dev/testenv"
	"gbtool/parser"
	"gbtool/schema"
)

// rulesOf is a book's graph without its wording or positions.
func rulesOf(t *testing.T, m *parser.Manuscript) string {
	t.Helper()
	var all []any
	for _, p := range m.Book.Paragraphs {
		for i := range p.Enemies {
			p.Enemies[i].Name, p.Enemies[i].Abilities = "", ""
		}
		all = append(all, p.ID, p.Ending, p.Choices, p.Enemies, p.Steps, p.Leaving, readings(&p))
	}
	for _, r := range m.Book.Robots {
		all = append(all, r.ID, r.Defence, r.Speed, r.Bonus, r.Tags, r.Rules)
	}
	return shape(t, append(all, faults(m)))
}

func sampleBooks(t *testing.T) []string {
	t.Helper()
	var books []string
	for _, pattern := range []string{"internal/dev/testenv/cases/prose/*.md", "internal/dev/testenv/cases/lint/*.md", "internal/dev/testenv/cases/forms/stat-blocks.md"} {
		files, _ := filepath.Glob(testenv.Path(pattern))
		for _, file := range files {
			content, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			books = append(books, string(content))
		}
	}
	for seed := range uint64(4) {
		for _, rules := range []schema.Rules{schema.Classic, schema.Robots, schema.Duel} {
			books = append(books, randombook.New(seed, rules))
		}
	}
	return books
}

// inStory changes each line of the story, and leaves the frontmatter, headings and tables alone.
func inStory(book string, change func(string) string) string {
	end := strings.Index(book[3:], "\n---\n") + 3
	lines := strings.Split(book[end+5:], "\n")
	for i, line := range lines {
		if line != "" && line[0] != '#' && line[0] != '|' {
			lines[i] = change(line)
		}
	}
	return book[:end+5] + strings.Join(lines, "\n")
}

func TestSavingOrTypingABookAnotherWayKeepsItsGraph(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	encoded := func(e encoding.Encoding) func(string) string {
		return func(book string) string {
			out, err := e.NewEncoder().String(book)
			if err != nil {
				return book
			}
			return out
		}
	}
	spaced := func(gaps ...string) func(string) string {
		return func(book string) string {
			return inStory(book, func(line string) string {
				words := strings.Split(line, " ")
				for i := 1; i < len(words); i++ {
					// A sign at the start of a line would be a list.
					if gap := gaps[random.IntN(len(gaps))]; i > 1 && len(words[i]) > 0 && !strings.ContainsAny(words[i][:1], "-+>*") {
						words[i] = gap + words[i]
					} else {
						words[i] = " " + words[i]
					}
				}
				return strings.Join(words, "")
			})
		}
	}
	replaced := func(pairs ...string) func(string) string {
		return func(book string) string { return inStory(book, strings.NewReplacer(pairs...).Replace) }
	}
	variants := map[string]func(string) string{
		"a byte order mark": func(book string) string { return "\uFEFF" + book },
		"UTF-16":            encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16, no mark":   encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1252":      encoded(charmap.Windows1252),
		"Mac Roman":         encoded(charmap.Macintosh),
		"CRLF":              strings.NewReplacer("\n", "\r\n").Replace,
		"CR":                strings.NewReplacer("\n", "\r").Replace,
		"decomposed":        norm.NFD.String,
		"trailing spaces":   strings.NewReplacer("\n", " \t\n").Replace,
		"wrapped":           spaced(" ", " ", "\n"),
		"odd spaces":        spaced(" ", "  ", "\u00A0", "\u202F", "\t"),
		"curly":             replaced("'", "’"),
		"no-break hyphens":  replaced("z-v", "z‑v", " -1", " −1", " -2", " –2"),
		"indented":          func(book string) string { return inStory(book, func(line string) string { return "      " + line }) },
		"upper case":        func(book string) string { return inStory(book, strings.ToUpper) },
		"lower case":        func(book string) string { return inStory(book, strings.ToLower) },
	}
	for _, book := range sampleBooks(t) {
		want := rulesOf(t, parse(t, book))
		for _, name := range slices.Sorted(maps.Keys(variants)) {
			if varied := variants[name](book); rulesOf(t, parse(t, varied)) != want {
				t.Errorf("%s changes the graph: %s\n%s", name, firstDifference(rulesOf(t, parse(t, varied)), want), varied)
			}
		}
	}
}

func firstDifference(got, want string) string {
	same := 0
	for same < min(len(got), len(want)) && got[same] == want[same] {
		same++
	}
	from := max(0, same-60)
	return "got …" + got[from:min(len(got), same+90)] + " want …" + want[from:min(len(want), same+90)]
}
