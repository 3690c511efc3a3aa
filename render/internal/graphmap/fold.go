package graphmap

import (
	"fmt"
	"html"
	"math"
	"slices"
)

// A long story with few branches would make a ribbon that fits no screen or sheet, so it is folded into columns.
// A link from one column to another ends at a signpost, and starts again from one.

// fold chooses the rows at which new columns start, where few links cross. It gives none for a map that needs none.
func (p *Picture) fold() []int {
	rows := slices.Max(p.flow.rows) + 1
	crossing, nodes := make([]int, rows+1), float64(len(p.nodes))
	for _, e := range p.edges {
		if p.flow.distant[e] {
			continue
		}
		from, to := p.flow.rows[e.from.index], p.flow.rows[e.to.index]
		crossing[min(from, to)+1]++
		crossing[max(from, to)+1]--
	}
	for row := 1; row <= rows; row++ {
		crossing[row] += crossing[row-1]
	}
	// The width of a column, in heights of a row: a guess from its nodes and the links that pass between them.
	width := 3 + (2*nodes+float64(p.flow.length)/2)/float64(rows)
	if rows < 60 || float64(rows) < 6*width {
		return nil
	}
	columns := int(math.Round(math.Sqrt(1.3 * float64(rows) / width)))
	var folds []int
	cut, slack := 0, rows/columns/5
	for column := 1; column < columns; column++ {
		from := column*rows/columns - slack
		choices := crossing[from : from+2*slack+1]
		folds, cut = append(folds, from+slices.Index(choices, slices.Min(choices))), cut+slices.Min(choices)
	}
	if cut > len(p.edges)/10 {
		return nil
	}
	return folds
}

func (p *Picture) column(n *node) int {
	if p.folds == nil {
		return 0
	}
	column, _ := slices.BinarySearch(p.folds, p.flow.rows[n.index]+1)
	return column
}

// isHub reports whether so many distant edges lead to a node that a signpost for each would swamp it.
func (p *Picture) isHub(n *node) bool {
	const mostSignposts = 4
	count := 0
	for i := 0; i < len(n.in) && count <= mostSignposts; i++ {
		if p.flow.distant[n.in[i]] {
			count++
		}
	}
	return count > mostSignposts
}

// outlet and inlet name an edge's signposts, and the pieces of it that touch them.
func (e *edge) outlet() string { return e.name() + "_out" }
func (e *edge) inlet() string  { return e.name() + "_in" }

func signpostSize(other *node) point {
	return point{X: math.Ceil(textWidth("vers "+other.name(), captionSize)) + 10, Y: 18}
}

// drawSignposts draws those that an edge has, which is most often none.
func (p *Picture) drawSignposts(e *edge) string {
	draw := func(name, word string, other *node) string {
		place, placed := p.drawing.Nodes[name]
		if !placed {
			return ""
		}
		size := signpostSize(other)
		return fmt.Sprintf(`<g class="signpost" data-go="%s" transform="translate(%s)"><rect x="%g" y="-9" width="%g" height="18" rx="9"/><text y="4">%s %s</text></g>`,
			html.EscapeString(other.id), pair(place), -size.X/2, size.X, word, html.EscapeString(other.name()))
	}
	return draw(e.outlet(), p.t("to"), e.to) + draw(e.inlet(), p.t("from"), e.from)
}
