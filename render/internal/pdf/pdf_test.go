package pdf

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"gbtool/internal/book/paper"
	"gbtool/internal/dev/testenv"
	"gbtool/render/internal/document"
	"gbtool/render/internal/testbook"
	"gbtool/schema"
)

func build(t *testing.T, d *document.Document, size paper.Size) string {
	t.Helper()
	file, _, err := Book(d, document.Edition{Paper: size, WriteRules: true})
	if err != nil {
		t.Fatal(err)
	}
	return testbook.Save(t, filepath.Join(t.TempDir(), "book.pdf"), file)
}

func poppler(t *testing.T, program string, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), testenv.Program(t, program), args...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil || strings.Contains(complaints.String(), "Error") {
		t.Fatalf("%s: %v\n%s", program, err, &complaints)
	}
	return string(output)
}

// pageTexts leaves the running heads out.
func pageTexts(t *testing.T, file string, size paper.Size) []string {
	t.Helper()
	return strings.Split(poppler(t, "pdftotext", "-raw", "-x", "0", "-y", strconv.Itoa(int(size.Top-4)), "-W", "2000", "-H", "2000", file, "-"), "\f")
}

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}

// spansOf lists the words of prose in order. Tables are left out, as their cells are read back across.
func spansOf(blocks []schema.Block) (prose [][]schema.Span) {
	for _, block := range blocks {
		if block.Kind == schema.Prose && block.Spans[0].Image == "" {
			prose = append(prose, block.Spans)
		} else if block.Kind != schema.Table {
			prose = append(prose, spansOf(block.Blocks)...)
		}
	}
	return prose
}

func TestEveryParagraphIsReadBackInOrder(t *testing.T) {
	testbook.Each(t, func(t *testing.T, d *document.Document) {
		rest := letters(strings.Join(pageTexts(t, build(t, d, paper.Sizes[0]), paper.Sizes[0]), ""))
		for _, p := range d.Paragraphs {
			wanted := []string{strconv.Itoa(p.Number) + p.Title}
			for _, spans := range spansOf(p.Text) {
				wanted = append(wanted, document.Plain([]schema.Block{{Spans: spans}}))
			}
			for _, want := range wanted {
				var found bool
				if _, rest, found = strings.Cut(rest, letters(want)); !found {
					t.Fatalf("paragraph %d lacks %q", p.Number, want)
				}
			}
		}
	})
}

// clickable reads back, for each page that links lead to, the bold numbers and all the letters that lead there.
func clickable(t *testing.T, file string) (numbers map[int][]string, words map[int]string) {
	t.Helper()
	numbers, words = map[int][]string{}, map[int]string{}
	link := regexp.MustCompile(`<a href="[^"#]*#(\d+)">((?:<.>)*)([^<]*)`)
	for _, found := range link.FindAllStringSubmatch(poppler(t, "pdftohtml", "-xml", "-i", "-stdout", file), -1) {
		page, _ := strconv.Atoi(found[1])
		text := letters(found[3])
		if words[page] += text; strings.Contains(found[2], "<b>") {
			numbers[page] = append(numbers[page], text)
		}
	}
	return numbers, words
}

// headingPages finds each paragraph's page, from 1. It reads from the end, as the sheet has lone numbers too.
func headingPages(d *document.Document, texts []string) map[string]int {
	pages, page := map[string]int{}, len(texts)
	for _, p := range slices.Backward(d.Paragraphs) {
		for page > 0 && !strings.Contains("\n"+texts[page-1], "\n"+strconv.Itoa(p.Number)+"\n") {
			page--
		}
		pages[p.ID] = page
	}
	return pages
}

// linkOf is the number printed for a paragraph's choice, if there is one, and its words.
func linkOf(blocks []schema.Block, choice int) (number, words string) {
	for _, block := range blocks {
		for _, span := range block.Spans {
			if span.Choice == choice && span.Number {
				number += span.Text
			} else if span.Choice == choice {
				words += span.Text
			}
		}
		innerNumber, innerWords := linkOf(block.Blocks, choice)
		number, words = number+innerNumber, words+innerWords
	}
	return number, words
}

func TestEveryLinkLeadsToThePageOfItsHeading(t *testing.T) {
	testbook.Each(t, func(t *testing.T, d *document.Document) {
		size := paper.Sizes[4]
		file := build(t, d, size)
		pages := headingPages(d, pageTexts(t, file, size))
		numbers, words := clickable(t, file)
		for _, p := range d.Paragraphs {
			for i, choice := range p.Source.Choices {
				if choice.Secret {
					continue
				}
				to := strconv.Itoa(d.Numbers[choice.To])
				page, found := pages[choice.To], false
				if number, label := linkOf(p.Text, i+1); number == "" && label != "" {
					_, words[page], found = strings.Cut(words[page], letters(label))
				} else if at := slices.Index(numbers[page], to); at >= 0 && number == to {
					numbers[page], found = slices.Delete(numbers[page], at, at+1), true
				}
				if !found {
					t.Errorf("paragraph %d has no link to %s, on page %d", p.Number, to, page)
				}
			}
		}
		for page, left := range numbers {
			if len(left) > 0 {
				t.Errorf("the links %v to page %d are no choice of the book", left, page)
			}
		}
	})
}

func longBook() string {
	text := "---\ntitle: Long\nlang: en\nrules: none\n---\n"
	for n := 1; n <= 90; n++ {
		text += fmt.Sprintf("\n## %d\n\n%sTurn to %d now.\n", n, strings.Repeat("The extraordinary corridor continues northwards into darkness. ", 1+n*7%13), n%90+1)
	}
	return text
}

func TestPagesHaveTheirRangeAndNoStrandedHeading(t *testing.T) {
	heading := regexp.MustCompile(`(?m)^\d+$`)
	for _, size := range paper.Sizes {
		file := build(t, testbook.Parse(t, longBook()), size)
		heads := strings.Split(poppler(t, "pdftotext", "-raw", "-x", "0", "-y", "0", "-W", "2000", "-H", strconv.Itoa(int(size.Top-4)), file, "-"), "\f")
		last := ""
		for i, page := range pageTexts(t, file, size) {
			numbers, lines := heading.FindAllString(page, -1), strings.Split(strings.TrimSpace(page), "\n")
			if len(numbers) == 0 {
				continue
			}
			if lines[0] != numbers[0] {
				numbers = append([]string{last}, numbers...)
			}
			last = numbers[len(numbers)-1]
			if want := strings.TrimPrefix(numbers[0]+"–"+last, last+"–"); strings.Fields(heads[i])[0] != want || lines[len(lines)-1] == last {
				t.Errorf("%s, page %d: head %q, want %s; last line %q", size.Name, i+1, heads[i], want, lines[len(lines)-1])
			}
		}
		if last != "90" {
			t.Errorf("%s: the last paragraph is %q", size.Name, last)
		}
	}
}

func TestTextFillsMirroredMarginsAndNeverCrossesThem(t *testing.T) {
	awkward := "\n## 91\n\n" + strings.Repeat("W", 300) + " " + strings.Repeat("no\u00A0break\u00A0", 40) + strings.Repeat("1234", 60) +
		"\n\n| a | b |\n|---|---|\n| " + strings.Repeat("wide ", 80) + "| " + strings.Repeat("x", 90) + " |\n\n```\n" + strings.Repeat("code ", 40) + "\n```\n"
	size := paper.Sizes[4]
	word := regexp.MustCompile(`xMin="([\d.]+)" yMin="[\d.]+" xMax="([\d.]+)"`)
	pages := strings.Split(poppler(t, "pdftotext", "-bbox", build(t, testbook.Parse(t, longBook()+awkward), size), "-"), "<page ")[1:]
	for i, page := range pages {
		margin, flush := []float64{size.Inner, size.Outer}[i%2], 0
		for _, box := range word.FindAllStringSubmatch(page, -1) {
			left, _ := strconv.ParseFloat(box[1], 64)
			right, _ := strconv.ParseFloat(box[2], 64)
			over := right - margin - size.TextWidth()
			if left < margin-0.5 || over > 0.5 {
				t.Fatalf("page %d: a word spans %.1f to %.1f", i+1, left, right)
			} else if over > -0.5 {
				flush++
			}
		}
		if strings.Count(page, "darkness") > 15 && flush < 12 {
			t.Errorf("page %d: only %d lines are justified", i+1, flush)
		}
	}
}

func TestFontsAreEmbeddedWithTheirGlyphs(t *testing.T) {
	file := build(t, testbook.Load(t, testbook.Write(t)), paper.Sizes[0])
	for _, font := range strings.Split(strings.TrimSpace(poppler(t, "pdffonts", file)), "\n")[2:] {
		if !strings.Contains(font, " yes ") {
			t.Errorf("not embedded: %s", font)
		}
	}
	// The author's name is the only ink near the top of the title page.
	if top := poppler(t, "pdftoppm", "-gray", "-r", "144", "-l", "1", "-W", "800", "-H", "300", file); !strings.Contains(top, "\x00") {
		t.Error("the title page draws no letters")
	}
}

func TestAMissingCharacterWarnsWithItsPlace(t *testing.T) {
	_, warnings, err := Book(testbook.Parse(t, "## 1\n\nΩμέγα, Жук, ⚄ ★ ☐ → turn to 2.\n\n## 2\n\nA 🐉, and another 🐉.\n"), testbook.Edition)
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].EN, "book.md:5:") || !strings.Contains(warnings[0].EN, "U+1F409") {
		t.Errorf("got %v, %v", warnings, err)
	}
}

func TestTheSheetIsOneLeaf(t *testing.T) {
	for size, name := range map[paper.Size]string{paper.Sizes[0]: "(A4)", paper.Sizes[3]: "(letter)"} {
		content, _, err := Sheet(testbook.Load(t, testbook.Write(t)), document.Edition{Paper: size})
		if err != nil {
			t.Fatal(err)
		}
		file := testbook.Save(t, filepath.Join(t.TempDir(), "sheet.pdf"), content)
		text := poppler(t, "pdftotext", "-raw", file, "-")
		if !strings.Contains(poppler(t, "pdfinfo", file), name) || strings.Count(text, "\f") != 1 || !strings.Contains(text, "LT-40") {
			t.Errorf("%s:\n%s", size.Name, text)
		}
	}
}

func BenchmarkBook(b *testing.B) {
	d := testbook.Parse(b, longBook())
	for b.Loop() {
		_, _, _ = Book(d, testbook.Edition)
	}
}
