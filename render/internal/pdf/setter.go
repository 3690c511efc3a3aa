package pdf

import (
	"cmp"
	"math"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/paper"
	"gbtool/render/internal/document"
	"gbtool/render/internal/raster"
	"gbtool/render/internal/typeface"
)

// purpose says what a PDF is for.
type purpose int

const (
	forReader purpose = iota
	forPrinter
	// forLooseSheet must fit on one leaf, however small its type.
	forLooseSheet
)

// setter turns a document into rows of type.
type setter struct {
	*document.Document
	purpose                   purpose
	paper                     paper.Size
	leading, leastType, bleed float64
	// faces are the writer's own, and builtIns those of gbtool's that are in use.
	faces, builtIns map[typeface.Name]*typeface.Face
	pictures        raster.Converter
	rows            []row
	// place says where the text being set comes from.
	place i18n.Text
	// lacking and coarse hold the characters and pictures that have had their warning.
	lacking  map[rune]bool
	coarse   map[*document.Image]bool
	warnings []i18n.Text
}

func newSetter(d *document.Document, size paper.Size, use purpose) (*setter, error) {
	if use != forLooseSheet && textBytes(d) > limits.PrintedBytes {
		return nil, i18n.T("its text is longer than %d MB, the limit for a PDF. Split the book into volumes, or make an EPUB").Err(limits.PrintedBytes >> 20)
	}
	s := &setter{
		Document: d, purpose: use, paper: size, place: i18n.Same("frontmatter"), lacking: map[rune]bool{}, coarse: map[*document.Image]bool{},
		faces: map[typeface.Name]*typeface.Face{}, builtIns: map[typeface.Name]*typeface.Face{},
	}
	settings := d.Book.Publishing
	s.paper.Type = cmp.Or(settings.FontSize, size.Type)
	s.leading = s.paper.Type * 1.22
	if len(settings.Fonts) > 0 {
		s.leading = s.paper.Type * 1.3 // most fonts have taller letters than the built-in one
	}
	if use != forLooseSheet {
		s.leastType = leastType
	}
	if use == forPrinter {
		s.pictures.DrawingPixels = int(math.Ceil(max(size.Width, size.Height) * 1.2 / inch * leastPPI))
		if settings.Bleed {
			s.bleed = bleed
		}
	}
	const runningHead = 2.35 // lines
	s.paper.Top = max(size.Top, safety+s.bleed+runningHead*s.leading)
	return s, s.loadFonts()
}

func textBytes(d *document.Document) (total int) {
	for i := range d.Paragraphs {
		total += len(document.Plain(d.Paragraphs[i].Text))
	}
	return total
}

func (s *setter) builtIn(name typeface.Name) *typeface.Face {
	if s.builtIns[name] == nil {
		s.builtIns[name] = typeface.Load(name)
	}
	return s.builtIns[name]
}

// style is a face at some multiple of the text's size.
func (s *setter) style(name typeface.Name, scale float64) style {
	face := s.faces[name]
	if face == nil {
		face = s.builtIn(name)
	}
	return style{face: face, size: max(s.leastType, s.paper.Type*scale)}
}

func (s *setter) warn(warning i18n.Text) { s.warnings = append(s.warnings, warning) }

func (s *setter) allWarnings() []i18n.Text { return slices.Concat(s.warnings, s.pictures.Warnings) }
