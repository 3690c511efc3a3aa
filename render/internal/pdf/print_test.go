package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/numbering"
	"gbtool/internal/book/paper"
	"gbtool/parser"
	"gbtool/render/internal/document"
	"gbtool/render/internal/testbook"
)

// story has count paragraphs of uneven length. Those that opening maps start with that text.
func story(t *testing.T, settings string, count int, opening map[int]string) *document.Document {
	t.Helper()
	text := "---\ntitle: Homeward\nauthor: Plume\nlang: en\nrules: none\n" + settings + "\n---\n"
	for n := 1; n <= count; n++ {
		text += fmt.Sprintf("\n## %d\n\n%s\n\n%sTurn to %d now.\n", n, opening[n], strings.Repeat("The road runs on in the rain. ", 4+n*7%31), n%count+1)
	}
	dir := t.TempDir()
	for name, size := range map[string]image.Point{"tall.png": {X: 700, Y: 1100}, "wide.png": {X: 540, Y: 400}, "sharp.png": {X: 1200, Y: 300}} {
		var file bytes.Buffer
		_ = png.Encode(&file, image.NewGray(image.Rectangle{Max: size}))
		testbook.Save(t, filepath.Join(dir, name), file.Bytes())
	}
	testbook.Save(t, filepath.Join(dir, "own.ttf"), goregular.TTF)
	testbook.Save(t, filepath.Join(dir, "cut.ttf"), goregular.TTF[:4000])
	m, err := parser.Load(testbook.Save(t, filepath.Join(dir, "book.md"), []byte(text)))
	if err != nil || len(m.Faults) > 0 {
		t.Fatal(err, m.Faults)
	}
	return document.New(m.Book, numbering.Assign(m.Book))
}

var pocket = paper.Sizes[4]

func printed(t *testing.T, d *document.Document, size paper.Size) (interior, cover, warnings string) {
	t.Helper()
	book, err := ForPrint(d, document.Edition{Paper: size})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"/Annots", "/Outlines", "/Title", "/Author", "/SMask"} {
		if bytes.Contains(book.Interior, []byte(key+" ")) {
			t.Errorf("the interior has %s", key)
		}
	}
	dir := t.TempDir()
	return testbook.Save(t, filepath.Join(dir, "book.pdf"), book.Interior), testbook.Save(t, filepath.Join(dir, "cover.pdf"), book.Cover),
		i18n.Join(book.Warnings, i18n.Same("\n")).EN
}

// leaf is a page's size, and the place of each word on it.
type leaf struct {
	width, height float64
	words         []rectangle
}

func leaves(t *testing.T, file string) (all []leaf) {
	t.Helper()
	figure := regexp.MustCompile(`="([\d.]+)"`)
	for line := range strings.Lines(poppler(t, "pdftotext", "-bbox", file, "-")) {
		var n []float64
		for _, found := range figure.FindAllStringSubmatch(line, 4) {
			value, _ := strconv.ParseFloat(found[1], 64)
			n = append(n, value)
		}
		if strings.Contains(line, "<page ") {
			all = append(all, leaf{width: n[0], height: n[1]})
		} else if strings.Contains(line, "<word ") {
			all[len(all)-1].words = append(all[len(all)-1].words, rectangle{n[0], n[1], n[2] - n[0], n[3] - n[1]})
		}
	}
	return all
}

func TestAThickPaperbackHasItsMarginsAndItsSpine(t *testing.T) {
	interior, cover, warnings := printed(t, story(t, "description: Go home.\nprint: {bleed: true, paper: cream}", 420, nil), pocket)
	pages := leaves(t, interior)
	if len(pages) <= 150 || len(pages) > 300 || len(pages)%2 == 1 || warnings != "" {
		t.Fatalf("%d pages: %s", len(pages), warnings)
	}
	for i, page := range pages {
		if math.Abs(page.width-pocket.Width-9)+math.Abs(page.height-pocket.Height-18) > 0.05 {
			t.Fatalf("page %d is %g x %g", i+1, page.width, page.height)
		}
		for _, word := range page.words {
			inner, outer := word.x, page.width-word.x-word.width
			if i%2 == 1 {
				inner, outer = outer, inner
			}
			if inner < pocket.Inner+8.5 || min(outer, word.y, page.height-word.y-word.height) < 27 {
				t.Fatalf("page %d has a word at %v", i+1, word)
			}
		}
	}
	sheet, spine := leaves(t, cover)[0], float64(len(pages))*0.0025*72
	if math.Abs(sheet.width-2*pocket.Width-spine-18)+math.Abs(sheet.height-pocket.Height-18) > 0.05 {
		t.Errorf("the cover of %d pages is %g x %g", len(pages), sheet.width, sheet.height)
	}
	fold, onSpine := 9+pocket.Width, 0
	for _, word := range sheet.words {
		switch right := word.x + word.width; {
		case word.x >= fold+4.5 && right <= fold+spine-4.5:
			onSpine++
		case right > fold-18 && word.x < fold+spine+18, right < fold && word.y+word.height > sheet.height-27-1.2*72:
			t.Errorf("a word is on a fold or on the barcode, at %v", word)
		}
	}
	if onSpine != 2 {
		t.Errorf("%d words on the spine", onSpine)
	}
}

func TestAThinPaperbackSaysWhatFallsShort(t *testing.T) {
	d := story(t, "cover: tall.png\nisbn: 978-0-306-40615-7\ncopyright: Mine.\ndedication: For you", 4, map[int]string{2: "![A](wide.png)", 3: "![B](sharp.png)"})
	size, _ := paper.Named("95x150mm")
	interior, cover, warnings := printed(t, d, size)
	for want, times := range map[string]int{"wide.png prints at": 1, "tall.png prints at": 1, "sharp.png": 0, "at least 24": 1, "from 4 to 8.5 in": 1} {
		if strings.Count(warnings, want) != times {
			t.Errorf("%q is not said %d times in:\n%s", want, times, warnings)
		}
	}
	texts := strings.Split(poppler(t, "pdftotext", "-raw", interior, "-"), "\f")
	if texts[1] != "Mine.\nISBN 978-0-306-40615-7\n" || texts[2] != "For you\n" || strings.Contains(poppler(t, "pdfimages", "-list", interior), " 1100 ") {
		t.Errorf("the interior opens with %q", texts[:3])
	}
	if words := strings.Fields(poppler(t, "pdftotext", cover, "-")); !slices.Equal(words, []string{"Homeward"}) {
		t.Errorf("the back, and a spine too thin for text, have %q", words)
	}
}

func TestNoTypeIsUnderSevenPoints(t *testing.T) {
	d := testbook.Load(t, testbook.Write(t))
	d.Book.Publishing.FontSize = 8
	interior, _, warnings := printed(t, d, pocket)
	text := poppler(t, "pdftohtml", "-xml", "-zoom", "3", "-i", "-stdout", interior)
	for _, found := range regexp.MustCompile(`<fontspec [^>]*size="(\d+)"`).FindAllStringSubmatch(text, -1) {
		if size, _ := strconv.Atoi(found[1]); size < 21 {
			t.Errorf("type of %d thirds of a point", size)
		}
	}
	if !strings.Contains(text, "particulières") || !strings.Contains(text, "lampe torche") || strings.Contains(warnings, "cut short") {
		t.Error("the sheet has lost words")
	}
}

func TestFullPagePicturesFaceTheirParagraph(t *testing.T) {
	opening, wanted := map[int]string{}, []int{1, 2, 3, 9, 14, 20, 20, 27, 28, 35, 41, 48, 60}
	for _, n := range wanted {
		opening[n] += "![A plate](tall.png)\n\n"
	}
	interior, _, _ := printed(t, story(t, "", 60, opening), pocket)
	texts, plates := pageTexts(t, interior, pocket), strings.Split(strings.TrimSpace(poppler(t, "pdfimages", "-list", interior)), "\n")[2:]
	if len(plates) != len(wanted) || strings.Count(strings.Join(texts, ""), "now.") != 60 {
		t.Fatalf("got %d plates", len(plates))
	}
	for i, plate := range plates {
		number, _ := strconv.Atoi(strings.Fields(plate)[0])
		if facing := texts[number^1-1]; texts[number-1] != "" || !strings.Contains("\n"+facing, fmt.Sprintf("\n%d\n", wanted[i])) {
			t.Errorf("the plate of %d, on page %d, faces %q", wanted[i], number, facing)
		}
	}
}

func TestTheWritersFont(t *testing.T) {
	interior, _, warnings := printed(t, story(t, "print: {font: own.ttf}", 2, nil), pocket)
	if fonts := poppler(t, "pdffonts", interior); !strings.Contains(fonts, "goregular") || strings.Contains(fonts, "crimson") || !strings.Contains(warnings, "slanted") {
		t.Errorf("got %s%s", fonts, warnings)
	}
	for _, font := range []string{"cut.ttf", "wide.png", "absent.ttf", "../own.ttf"} {
		if _, _, err := Book(story(t, "print: {font: "+font+"}", 2, nil), testbook.Edition); err == nil || !strings.Contains(err.Error(), font) {
			t.Errorf("%s: got %v", font, err)
		}
	}
}

func TestKDPsTables(t *testing.T) {
	for pages, inches := range map[int]float64{150: 0.375, 151: 0.5, 300: 0.5, 301: 0.625, 501: 0.75, 700: 0.75, 701: 0.875} {
		if got := leastInnerMargin(pages) / inch; got != inches {
			t.Errorf("%d pages: %g in", pages, got)
		}
	}
	if white := spineWidth(200, false) / inch; math.Abs(white-0.4504) > 1e-9 || mostPages(paper.Sizes[2], true) != 550 || mostPages(paper.Sizes[1], false) != 780 {
		t.Errorf("200 white pages are %g in thick, or a page limit is wrong", white)
	}
}
