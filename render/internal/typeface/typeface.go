// Package typeface holds the fonts that gbtool embeds, and measures text in them.
package typeface

import (
	"embed"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

//go:embed fonts/*.ttf
var files embed.FS

// Name names a face.
type Name string

// The faces. Spare has the Greek and Cyrillic that the text faces lack. Symbols is DejaVu Sans cut down
// to U+2190–21FF, U+2460–2469 and U+25A0–27BF, for arrows, dice, stars and tick boxes.
const (
	Regular    Name = "CrimsonPro-Regular"
	Italic     Name = "CrimsonPro-Italic"
	Bold       Name = "CrimsonPro-Bold"
	BoldItalic Name = "CrimsonPro-BoldItalic"
	Mono       Name = "GoMono"
	Spare      Name = "GoRegular"
	Symbols    Name = "DejaVuSans-Symbols"
)

// Face is one font with its measures, in thousandths of its size. It is not safe for concurrent use.
type Face struct {
	Name Name
	// Label is its name inside a PDF.
	Label string
	TTF   []byte
	Font  *sfnt.Font
	// Slanted and Thickened faces imitate an italic or a bold that the writer's font lacks.
	Slanted, Thickened bool

	buffer   sfnt.Buffer
	advances map[rune]int
	kerns    map[[2]rune]int
}

// Load reads one of the faces above.
func Load(name Name) *Face {
	face := &Face{Name: name, Label: string(name), advances: map[rune]int{}, kerns: map[[2]rune]int{}}
	switch name {
	case Mono:
		face.TTF = gomono.TTF
	case Spare:
		face.TTF = goregular.TTF
	default:
		face.TTF, _ = files.ReadFile("fonts/" + string(name) + ".ttf")
	}
	var err error
	face.Font, err = sfnt.Parse(face.TTF)
	if err != nil {
		panic(err) // the fonts are part of the program
	}
	return face
}

// Has says whether the face can draw r.
func (f *Face) Has(r rune) bool { return f.Advance(r) >= 0 }

// Advance is the width of r, or -1 if the face lacks it.
func (f *Face) Advance(r rune) int {
	advance, known := f.advances[r]
	if !known {
		advance = -1
		if glyph := f.glyph(r); glyph != 0 && r <= 0xFFFF {
			advance = f.thousandths(f.Font.GlyphAdvance(&f.buffer, glyph, f.em(), font.HintingNone))
		}
		f.advances[r] = advance
	}
	return advance
}

// Kern is what to add between two neighbours.
func (f *Face) Kern(left, right rune) int {
	kern, known := f.kerns[[2]rune{left, right}]
	if !known {
		kern = f.thousandths(f.Font.Kern(&f.buffer, f.glyph(left), f.glyph(right), f.em(), font.HintingNone))
		f.kerns[[2]rune{left, right}] = kern
	}
	return kern
}

func (f *Face) glyph(r rune) sfnt.GlyphIndex {
	glyph, _ := f.Font.GlyphIndex(&f.buffer, r)
	return glyph
}

// em is the size at which sfnt answers in the font's own units.
func (f *Face) em() fixed.Int26_6 { return fixed.Int26_6(f.Font.UnitsPerEm()) }

func (f *Face) thousandths(units fixed.Int26_6, err error) int {
	if err != nil {
		return 0
	}
	return int(math.Round(float64(units) * 1000 / float64(f.em())))
}
