package pdf

import (
	"math"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/paper"
	"gbtool/render/internal/document"
)

// Amazon KDP's rules for a paperback in black ink, in points.
const (
	inch = 72.0
	// bleed is how far ink goes past an edge that is cut, and safety how far text stays from it.
	bleed, safety = 0.125 * inch, 0.25 * inch
	leastType     = 7.0
	leastLine     = 0.75
	leastPPI      = 300
	leastPages    = 24
	// A spine may bear text from spinePages on, and spineSafety from each fold.
	spinePages, spineSafety     = 80, 0.0625 * inch
	barcodeWidth, barcodeHeight = 2 * inch, 1.2 * inch
)

// leastInnerMargin is the room that the binding of that many pages takes.
func leastInnerMargin(pages int) float64 {
	margin := 0.375 * inch
	for _, most := range []int{150, 300, 500, 700} {
		if pages > most {
			margin += 0.125 * inch
		}
	}
	return margin
}

func spineWidth(pages int, cream bool) float64 {
	if cream {
		return float64(pages) * 0.0025 * inch
	}
	return float64(pages) * 0.002252 * inch
}

// mostPages is lower on cream paper, and for the widest pages.
func mostPages(size paper.Size, cream bool) int {
	onWhite, onCream := 828, 776
	switch width := size.Width / inch; {
	case width > 8.3:
		onWhite, onCream = 590, 550
	case width > 8.26:
		onWhite, onCream = 780, 730
	case width > 8.2:
		onWhite, onCream = 800, 750
	}
	if cream {
		return onCream
	}
	return onWhite
}

// withBindingMargin widens the inner margin by what the binding takes beyond a thin book's. The outer margin gives up to half of that.
func withBindingMargin(size paper.Size, pages int) paper.Size {
	growth := leastInnerMargin(pages) - leastInnerMargin(0)
	size.Inner += growth
	size.Outer = max(size.Outer-growth/2, safety+bleed+1)
	return size
}

// Paperback is the two files that a printer takes.
type Paperback struct {
	Interior, Cover []byte
	// Order says what to choose on the printer's form, and Warnings what falls short of its rules.
	Order    i18n.Text
	Warnings []i18n.Text
}

// ForPrint makes a paperback to KDP's rules.
func ForPrint(d *document.Document, edition document.Edition) (*Paperback, error) {
	s, err := newSetter(d, edition.Paper, forPrinter)
	if err != nil {
		return nil, err
	}
	// A wider margin makes more pages, which may ask for a wider one still.
	var pages []page
	unbound := s.paper
	for assumed := 0; pages == nil || leastInnerMargin(len(pages)) > leastInnerMargin(assumed); {
		assumed = len(pages)
		clear(pages) // or a long book would be held twice
		s.paper = withBindingMargin(unbound, assumed)
		pages = s.layOut(edition.WriteRules)
	}
	book := &Paperback{}
	book.Interior, err = s.draw(pages)
	if err != nil {
		return nil, err
	}
	book.Cover, err = s.paperbackCover(len(pages))
	if err != nil {
		return nil, err
	}
	s.checkSize(len(pages))
	book.Order, book.Warnings = s.order(len(pages)), s.allWarnings()
	return book, nil
}

func (s *setter) order(pages int) i18n.Text {
	stock, edges := i18n.T("white"), i18n.T("no bleed")
	if s.Book.Publishing.Cream {
		stock = i18n.T("cream")
	}
	if s.bleed > 0 {
		edges = i18n.T("with bleed")
	}
	const mm = inch / 25.4
	rounded := func(value, steps float64) i18n.Text { return i18n.Decimal(math.Round(value*steps)/steps, -1) }
	spine := rounded(spineWidth(pages, s.Book.Publishing.Cream)/mm, 10)
	return i18n.T("The paperback has %d pages and a spine of %s mm. At KDP, choose %s x %s in (%.0f x %.0f mm), black ink on %s paper, %s.").
		With(pages, spine, rounded(s.paper.Width/inch, 100), rounded(s.paper.Height/inch, 100), s.paper.Width/mm, s.paper.Height/mm, stock, edges)
}

func (s *setter) checkSize(pages int) {
	if width, height := s.paper.Width/inch, s.paper.Height/inch; width < 3.995 || width > 8.505 || height < 5.995 || height > 11.695 {
		s.warn(i18n.T("KDP prints pages from 4 to 8.5 in wide (102 to 215 mm) and from 6 to 11.69 in high (153 to 297 mm). Choose another print.trim."))
	}
	if most := mostPages(s.paper, s.Book.Publishing.Cream); pages > most {
		s.warn(i18n.T("the book has %d pages, and KDP binds at most %d of this size and paper. Choose a larger print.trim or a smaller print.font_size.").With(pages, most))
	}
	if pages < leastPages {
		s.warn(i18n.T("the book has %d pages, and KDP needs at least %d. Add to it, or choose a smaller print.trim or a larger print.font_size.").With(pages, leastPages))
	}
}

// checkResolution warns of a picture that is too coarse for a printer at that width.
func (s *setter) checkResolution(picture *document.Image, width float64) {
	ppi := float64(picture.Width) / width * inch
	if s.purpose != forPrinter || ppi > leastPPI-0.5 || s.coarse[picture] {
		return
	}
	s.coarse[picture] = true
	needed := func(pixels int) int { return int(math.Ceil(float64(pixels) * leastPPI / ppi)) }
	s.warn(i18n.T("%s prints at %d pixels an inch (ppi), and KDP asks for %d. Replace it with a picture of at least %d x %d pixels.").With(picture.Path, int(ppi), leastPPI, needed(picture.Width), needed(picture.Height)))
}
