package document

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/i18n"
)

// Edition says how to make a book for print or e-readers.
type Edition struct {
	Paper Paper
	// WriteRules adds a chapter of rules to a book that has none.
	WriteRules bool
}

// Paper is a page size with its margins and its size of type, all in points.
type Paper struct {
	Name                      string
	Width, Height             float64
	Inner, Outer, Top, Bottom float64
	Type                      float64
}

const mm, inch = 72 / 25.4, 72

// Papers lists the sizes, the default first.
var Papers = []Paper{
	{"a5", 148 * mm, 210 * mm, 20 * mm, 16 * mm, 21 * mm, 18 * mm, 11.5},
	{"a4", 210 * mm, 297 * mm, 33 * mm, 30 * mm, 30 * mm, 28 * mm, 13},
	{"letter", 8.5 * inch, 11 * inch, 36 * mm, 33 * mm, 28 * mm, 26 * mm, 13},
	{"6x9", 6 * inch, 9 * inch, 22 * mm, 17 * mm, 23 * mm, 20 * mm, 12},
	{"pocket", 110 * mm, 178 * mm, 16 * mm, 11 * mm, 17 * mm, 13 * mm, 10.5},
}

// PaperNamed finds a size in Papers. No name is the default.
func PaperNamed(name string) (Paper, error) {
	i := slices.IndexFunc(Papers, func(p Paper) bool { return strings.EqualFold(p.Name, cmp.Or(name, Papers[0].Name)) })
	if i < 0 {
		return Paper{}, i18n.T("there is no paper size named %q", "aucun format de papier ne s’appelle %q").Err(name)
	}
	return Papers[i], nil
}

// Loose is the office paper of the countries that use this size.
func (p Paper) Loose() Paper {
	if p.Name == "letter" || p.Name == "6x9" {
		return Papers[2]
	}
	return Papers[1]
}

// TextWidth is the width between the margins.
func (p Paper) TextWidth() float64 { return p.Width - p.Inner - p.Outer }

// TextHeight is the height between the margins.
func (p Paper) TextHeight() float64 { return p.Height - p.Top - p.Bottom }
