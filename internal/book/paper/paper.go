// Package paper lists the page sizes of printed editions.
package paper

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Size is a page with its margins and its size of type, all in points.
type Size struct {
	Name                      string
	Width, Height             float64
	Inner, Outer, Top, Bottom float64
	Type                      float64
}

const mm, inch = 72 / 25.4, 72

// Sizes lists the sizes, the default first.
var Sizes = []Size{
	{"a5", 148 * mm, 210 * mm, 20 * mm, 16 * mm, 21 * mm, 18 * mm, 11.5},
	{"a4", 210 * mm, 297 * mm, 33 * mm, 30 * mm, 30 * mm, 28 * mm, 13},
	{"letter", 8.5 * inch, 11 * inch, 36 * mm, 33 * mm, 28 * mm, 26 * mm, 13},
	{"6x9", 6 * inch, 9 * inch, 22 * mm, 17 * mm, 23 * mm, 20 * mm, 12},
	{"pocket", 110 * mm, 178 * mm, 16 * mm, 11 * mm, 17 * mm, 13 * mm, 10.5},
}

// Named finds a size in Sizes, or reads its measures. No name is the default.
func Named(name string) (Size, error) {
	i := slices.IndexFunc(Sizes, func(p Size) bool { return strings.EqualFold(p.Name, cmp.Or(name, Sizes[0].Name)) })
	if i < 0 {
		return measured(name)
	}
	return Sizes[i], nil
}

// Names lists the names of Sizes.
func Names() (names []string) {
	for _, size := range Sizes {
		names = append(names, size.Name)
	}
	return names
}

// Loose is the office paper of the countries that use this size: Letter if its width is round in inches.
func (p Size) Loose() Size {
	if eighths := p.Width / inch * 8; math.Abs(eighths-math.Round(eighths)) < 0.001 {
		return Sizes[2]
	}
	return Sizes[1]
}

// TextWidth is the width between the margins.
func (p Size) TextWidth() float64 { return p.Width - p.Inner - p.Outer }

// TextHeight is the height between the margins.
func (p Size) TextHeight() float64 { return p.Height - p.Top - p.Bottom }
