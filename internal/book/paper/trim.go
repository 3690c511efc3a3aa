package paper

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
)

var measures = lazy.Regexp(`^(\d+(?:\.\d+)?)(?:mm|cm|in|")?[x×*](\d+(?:\.\d+)?)(mm|cm|in|inch|inches|po|pouces|")?$`)

// The bounds of a page's sides.
const shortestSide, longestSide = 90 * mm, 450 * mm

// measured reads a size such as "5.5 x 8.5 in" or "14,8 × 21 cm".
func measured(name string) (Size, error) {
	plain := strings.NewReplacer(",", ".", "”", `"`, "″", `"`).Replace(strings.ToLower(strings.Join(strings.Fields(name), "")))
	match := measures().FindStringSubmatch(plain)
	if match == nil {
		return Size{}, i18n.T("there is no paper size named %q: name one of %s, or give a width and a height, as in 5.5 x 8.5 in or 140 x 216 mm").Err(name, strings.Join(Names(), ", "))
	}
	width, _ := strconv.ParseFloat(match[1], 64)
	height, _ := strconv.ParseFloat(match[2], 64)
	unit := float64(inch)
	switch longer := max(width, height); {
	case match[3] == "mm", match[3] == "" && longer > 50:
		unit = mm
	case match[3] == "cm":
		unit = 10 * mm
	case match[3] == "" && longer > 12:
		return Size{}, i18n.T("the size %q needs its unit: add cm or in").Err(name)
	}
	width, height = width*unit, height*unit
	if min(width, height) < shortestSide-0.01 || max(width, height) > longestSide+0.01 {
		return Size{}, i18n.T("the size %q is out of range: each side of a page takes from 90 to 450 mm (3.6 to 17.7 in)").Err(name)
	}
	return scaled(name, width, height), nil
}

// scaled takes the type of the named size that is nearest, and its margins in proportion.
func scaled(name string, width, height float64) Size {
	distance := func(p Size) float64 { return 2*math.Abs(p.Width-width) + math.Abs(p.Height-height) }
	like := slices.MinFunc(Sizes, func(a, b Size) int { return cmp.Compare(distance(a), distance(b)) })
	across, down := width/like.Width, max(1, height/like.Height)
	return Size{name, width, height, like.Inner * across, like.Outer * across, like.Top * down, like.Bottom * down, like.Type}
}
