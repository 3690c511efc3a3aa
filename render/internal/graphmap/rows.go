package graphmap

import (
	"math"
	"strconv"

	"gbtool/internal/base/graphviz"
)

// inRows sets the nodes like words on a page, nearest to the start first.
func (p *Picture) inRows() *graphviz.Drawing {
	const gap, rowHeight = 24, 96
	width := 120 * math.Sqrt(float64(len(p.nodes)))
	drawing := &graphviz.Drawing{Nodes: map[string]graphviz.Point{}}
	x, y := 0.0, rowHeight/2.0
	for _, n := range p.flow.order {
		if x > width {
			x, y = 0, y+rowHeight
		}
		size := n.size()
		drawing.Nodes[strconv.Itoa(n.index)] = point{X: x + size.X/2, Y: y}
		x += size.X + gap
		drawing.Size = point{X: max(drawing.Size.X, x), Y: y + rowHeight/2}
	}
	return drawing
}

// straight is the course of an edge that the layout did not give one.
func (p *Picture) straight(e *edge) graphviz.Edge {
	from, to := p.place(e.from), p.place(e.to)
	tail, tip := rim(from, e.from.size(), to), rim(to, e.to.size(), from)
	if e.from == e.to {
		x := from.X + e.from.size().X/2
		return graphviz.Edge{
			Curve: []point{{X: x, Y: from.Y - 6}, {X: x + 22, Y: from.Y - 14}, {X: x + 22, Y: from.Y + 12}, {X: x + 8, Y: from.Y + 8}},
			Tip:   point{X: x, Y: from.Y + 6}, Label: point{X: x + 22, Y: from.Y - 16},
		}
	}
	end := towards(tip, tail, arrowLength)
	return graphviz.Edge{Curve: []point{tail, tail, end, end}, Tip: tip, Label: point{X: (tail.X + tip.X) / 2, Y: (tail.Y + tip.Y) / 2}}
}

// rim is where the line from a box's centre to another point leaves the box.
func rim(centre, size, other point) point {
	dx, dy := other.X-centre.X, other.Y-centre.Y
	share := 1 / max(2*math.Abs(dx)/size.X, 2*math.Abs(dy)/size.Y, 1)
	return point{X: centre.X + dx*share, Y: centre.Y + dy*share}
}

func towards(from, to point, distance float64) point {
	share := distance / max(math.Hypot(to.X-from.X, to.Y-from.Y), 0.01)
	return point{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}
}
