package render_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/internal/dev/testenv"
	"gbtool/parser"
	"gbtool/render"
	"gbtool/render/internal/document"
	"gbtool/render/internal/testbook"
)

// In these shapes W is a word for the reader, S a secret of the writer's, L a label, and I more of the inline shapes.
var (
	inlineShapes = []string{
		"W", "W W.", "W, W", "*I*", "**I**", "_W_", "~~I~~", "==I==", "`W`", "~W~", "<W>", "<b>W</b>", "<W:W>", "[W]", "[W][L]", "[I](#2)", "[W](# 2)", "[W] (#2)",
		"[W](#)", "[W](#2 \"W\")", "[W](W.txt)", "[W](https://example.org)", "https://example.org/W", "[[2|W]]", "[[W|2]]", "[[W->2]]", "![W](a.png)",
		"![[a.png|W]]", "W[^L]", "W^[I]", "[W]{.smallcaps}", "#W", "W. #W", "W. ^W", "W | W", "&W;", "\\W", "W`s", "(W)", "\"W\"", "W:", "$W$",
		"%%S%%", "W%%S%%", "<!-- S -->", "%% S\nS %%", "%%S\n\nS%%", "%%[[S]] {S} *S*%%", "I I", "I\nI",
	}
	blockShapes = []string{
		"I", "I", "I I I", "> I", "> [!note] I\n> I", "- I\n- I", "1. I\n4. I", "- I\n\n  I", "    I", "[^L]: I", "[^L]: I\n\n    I", "[^L]:\n    I", "[^L]: - I", "[L]: #2",
		"[W]: W", "[W]: \"W\"", "[W]: W \"W\"", "[W]:\nW", "[W]: <W>", "> [W]: W", "- [W]: W", "- [^L]: W", "[L]: #2 \"W\"", "| W | I |\n|---|---|\n| I | W | W |",
		"W | W\n-|-\nW | W | W\nW", "| W | W | W |\n|-|\n| W |", "> | W |\n> |-|\n> | W | W |", "```\nW\n```", "``` W W\nW\n```", "---", "W\n---", "W\n===",
		"# W *W*", "### W [W](#2)", "## W {#L}", "## W {.dark} W", "::: {.aside}\nI\n:::", "::: W W", "#W #W", "%%\nS\n\n## S\n%%", "Orc skill 7 stamina 8 W",
	}
	placeholder = regexp.MustCompile(`[WSLI]+`)
	madeUpWord  = regexp.MustCompile(`[ZQ][bcdfg]{5}x`)
)

// manuscript is a random book in which no word comes twice. Those for the reader start with Z, and secrets with Q.
func manuscript(seed uint64, paragraphs int) string {
	random, count := rand.New(rand.NewPCG(seed, 15)), 0
	word := func(initial string) string {
		count++
		for n := count; len(initial) < 6; n /= 5 {
			initial += string("bcdfg"[n%5])
		}
		return initial + "x"
	}
	var fill func(shapes []string) string
	fill = func(shapes []string) string {
		return placeholder.ReplaceAllStringFunc(shapes[random.IntN(len(shapes))], func(sign string) string {
			switch sign {
			case "W":
				return word("Z")
			case "S":
				return word("Q")
			case "L":
				return string("abc"[random.IntN(3)])
			case "I":
				return fill(inlineShapes)
			}
			return sign
		})
	}
	book := fmt.Sprintf("---\ntitle: A Tale %%%%%s%%%%\nlang: en\nrules: classic\n---\n", word("Q"))
	for n := 1; n <= paragraphs; n++ {
		book += fmt.Sprintf("\n## %d%s\n\n", n, fill([]string{"", " — W", " — *W* W", " %%S%%"}))
		for range 1 + random.IntN(5) {
			book += fill(blockShapes) + []string{"\n\n", "\n\n", "\n"}[random.IntN(3)]
		}
	}
	return book
}

// checkWords fails for each word that is neither in the edition, or its warnings, nor on a line with a finding, and for each secret that is in it.
func checkWords(t *testing.T, m *parser.Manuscript, name, edition string) {
	t.Helper()
	reported, shown := map[int]bool{}, map[string]bool{}
	for _, fault := range m.Faults {
		for line := fault.At.Line; line <= m.Files[0].Position(fault.At.Offset+fault.At.Length, 0).Line; line++ {
			reported[line] = reported[line] || fault.Rule == "left-out"
		}
	}
	for _, word := range madeUpWord.FindAllString(edition, -1) {
		shown[word] = true
	}
	lines := strings.Split(m.Files[0].Text, "\n")
	for i, line := range lines {
		for _, word := range madeUpWord.FindAllString(line, -1) {
			if isSecret := word[0] == 'Q'; isSecret && shown[word] || !isSecret && !shown[word] && !reported[i+1] {
				t.Errorf("%s: %s, on line %d, is lost or leaked:\n%s", name, word, i+1, strings.Join(lines[max(0, i-4):min(len(lines), i+4)], "\n"))
			}
		}
	}
}

func parseManuscript(t *testing.T, seed uint64, paragraphs int) *parser.Manuscript {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(manuscript(seed, paragraphs)))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestNoWordIsLeftOutOfTheDocumentWithoutAFinding(t *testing.T) {
	for seed := range uint64(400) {
		m := parseManuscript(t, seed, 3)
		d := document.New(m.Book, numbering.Assign(m.Book))
		text, sections := d.Title, slices.Concat(d.Front, d.Back)
		for _, p := range d.Paragraphs {
			text, sections = text+p.Title+document.Plain(p.Text), append(sections, p.Before...)
		}
		for _, s := range sections {
			text += s.Title + document.Plain(s.Text)
		}
		checkWords(t, m, fmt.Sprint("seed ", seed), text+fmt.Sprint(d.Warnings))
	}
}

func TestEachEditionHasEveryWordAndNoOutputAComment(t *testing.T) {
	m := parseManuscript(t, 1, 80)
	outputs := []render.Output{render.HTML, render.Sheet, render.PDF, render.EPUB, render.DOCX, render.Twee}
	result, err := render.Build(t.Context(), m.Book, render.Options{Outputs: outputs})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range result.Files {
		t.Run(file.Name, func(t *testing.T) {
			text := string(file.Content)
			switch {
			case strings.HasPrefix(text, "PK"):
				text = strings.Join(slices.Collect(maps.Values(testbook.Unzip(t, file.Content))), "\n")
			case strings.HasPrefix(text, "%PDF"):
				command := exec.CommandContext(t.Context(), testenv.Program(t, "pdftotext"), "-raw", "-", "-")
				command.Stdin = bytes.NewReader(file.Content)
				printed, err := command.Output()
				if err != nil {
					t.Fatal(err)
				}
				text = strings.NewReplacer("-\n", "", "\n", "", " ", "").Replace(string(printed))
			}
			if !strings.HasPrefix(file.Name, "sheet") {
				checkWords(t, m, file.Name, text+fmt.Sprint(result.Warnings))
			} else if secret := madeUpWord.FindString(text); strings.HasPrefix(secret, "Q") {
				t.Errorf("the sheet holds the comment %s", secret)
			}
		})
	}
}
