package graphmap

import (
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
	"unicode"

	"gbtool/internal/base/graphviz"
)

type point = graphviz.Point

// Sizes in points. The two of type are those in picture.css.
const (
	idSize      = 14
	captionSize = 11
	signWidth   = 17
	arrowLength = 8
)

// textWidth guesses how wide a text is in a sans-serif face, erring on the wide side.
func textWidth(text string, size float64) float64 {
	ems := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune("iljtfrI .,;:'’!-\u00A0\u202F", r):
			ems += 0.33
		case strings.ContainsRune("mwMWœŒ…—", r) || r >= 0x2600:
			ems++
		case unicode.IsUpper(r):
			ems += 0.74
		default:
			ems += 0.58
		}
	}
	return ems * size
}

func (n *node) name() string { return shorten(n.id, 30) }

// headingWidth is that of the signs and the id, side by side.
func (n *node) headingWidth() float64 {
	return float64(len(n.signs()))*signWidth + 1.05*textWidth(n.name(), idSize)
}

func (n *node) size() point {
	size := point{X: max(n.headingWidth(), 22), Y: 28}
	if n.caption != "" {
		size = point{X: max(size.X, textWidth(n.caption, captionSize)), Y: 42}
		size.X = 12 * math.Ceil(size.X/12) // so that a small edit seldom moves anything
	}
	size.X = math.Ceil(size.X) + 16
	if n.is(fight | test | start | victory) {
		size.X += 8
	}
	return size
}

func (n *node) classes() string {
	classes := "node"
	for _, l := range n.looks() {
		classes += " " + l.class
	}
	if len(n.steps) > 0 {
		classes += " on-route"
	}
	return classes
}

// draw is a node's outline, words and badges, around the origin.
func (n *node) draw() string {
	size := n.size()
	x, y := size.X/2, size.Y/2
	drawn := n.outline(x, y)
	left, line := -n.headingWidth()/2, 0.0
	if n.caption != "" {
		line = -7
		drawn += `<text class="caption" y="13.5">` + html.EscapeString(n.caption) + "</text>"
	}
	for _, sign := range n.signs() {
		drawn += use(sign.class, left+7, line)
		left += signWidth
	}
	drawn += fmt.Sprintf(`<text class="id" x="%s" y="%s">%s</text>`, short((left+n.headingWidth()/2)/2), short(line+5), html.EscapeString(n.name()))
	switch {
	case n.is(faulty):
		drawn += use("faulty", x-2, 1-y)
	case n.is(doubtful):
		drawn += use("doubtful", x-2, 1-y)
	}
	if len(n.steps) > 0 {
		drawn += fmt.Sprintf(`<text class="step" x="%s" y="%s">%s</text>`, short(2-x), short(-y-3), n.stepList())
	}
	return drawn
}

// outline is a shape that reaches x to each side and y up and down.
func (n *node) outline(x, y float64) string {
	box := func(class string, inset, radius float64) string {
		return fmt.Sprintf(`<rect class="%s" x="%g" y="%g" width="%g" height="%g" rx="%g"/>`, class, inset-x, inset-y, 2*(x-inset), 2*(y-inset), radius)
	}
	switch {
	case n.is(victory):
		return box("shape", 0, y) + box("ring", 3, y-3)
	case n.is(death | ending):
		return box("shape", 0, 0)
	case n.is(start):
		return box("shape", 0, y)
	case n.is(fight):
		return fmt.Sprintf(`<path class="shape" d="M%g 0L%g %gH%gL%g 0L%g %gH%gZ"/>`, -x, 9-x, -y, x-9, x, x-9, y, 9-x)
	case n.is(test):
		return fmt.Sprintf(`<path class="shape" d="M%g %gH%gL%g %gH%gZ"/>`, 8-x, -y, x, x-8, y, -x)
	}
	return box("shape", 0, 5)
}

func use(sign string, x, y float64) string {
	return fmt.Sprintf(`<use href="#sign-%s" x="%s" y="%s"/>`, sign, short(x), short(y))
}

// arrow is a curve and its head.
func arrow(course graphviz.Edge) string {
	points := make([]string, len(course.Curve))
	for i, at := range course.Curve {
		points[i] = pair(at)
	}
	tip := course.Tip
	base := towards(tip, course.Curve[len(course.Curve)-1], arrowLength)
	dx, dy := (tip.Y-base.Y)*0.42, (base.X-tip.X)*0.42
	return fmt.Sprintf(`<path class="line" d="M%sC%sL%s"/><path class="head" d="M%s %s %sZ"/>`, points[0], strings.Join(points[1:], " "), pair(base),
		pair(tip), pair(point{X: base.X + dx, Y: base.Y + dy}), pair(point{X: base.X - dx, Y: base.Y - dy}))
}

func pair(at point) string { return short(at.X) + " " + short(at.Y) }

func short(figure float64) string {
	return strconv.FormatFloat(math.Round(figure*10)/10+0, 'f', -1, 64)
}
