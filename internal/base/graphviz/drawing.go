package graphviz

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// Point is a place on the drawing, in points from its top left corner.
type Point struct{ X, Y float64 }

// Box is a rectangle, from its top left corner to the opposite one.
type Box struct{ Min, Max Point }

// Drawing says where everything goes.
type Drawing struct {
	Size Point
	// Nodes holds centres and Clusters frames, by name. Edges are keyed by their id attribute.
	Nodes    map[string]Point
	Clusters map[string]Box
	Edges    map[string]Edge
	// Gutters says how far from the left each graph meets the next.
	Gutters []float64
}

// Edge is the course of one edge.
type Edge struct {
	// Curve is a start, then three points for each cubic Bézier piece. It runs from tail to head.
	Curve []Point
	// Tip and BackTip are the points of the arrows at the head and at the tail, where there are any.
	Tip, BackTip Point
	// Label is the centre of the label, if there is one.
	Label Point
}

// laidOut is a graph in Graphviz's json0 format, where heights count from the bottom.
type laidOut struct {
	BB      string
	Objects []struct{ Name, Pos, BB string }
	Edges   []struct{ ID, Pos, LP string }
}

func parse(output []byte) (*Drawing, error) {
	drawing := &Drawing{Nodes: map[string]Point{}, Clusters: map[string]Box{}, Edges: map[string]Edge{}}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var graph laidOut
		if err := decoder.Decode(&graph); err != nil {
			return nil, fmt.Errorf("graphviz: %w", err)
		}
		drawing.add(graph)
	}
	return drawing, nil
}

// add puts a graph to the right of what is there.
func (d *Drawing) add(graph laidOut) {
	const gutter = 56
	bounds, left := numbers(graph.BB, 4), 0.0
	if d.Size.X > 0 {
		left = d.Size.X + gutter
		d.Gutters = append(d.Gutters, left-gutter/2)
	}
	d.Size = Point{left + bounds[2], max(d.Size.Y, bounds[3])}
	flip := func(x, y float64) Point { return Point{left + x, bounds[3] - y} }
	at := func(text string) Point {
		n := numbers(text, 2)
		return flip(n[0], n[1])
	}
	for _, object := range graph.Objects {
		if object.Pos != "" {
			d.Nodes[object.Name] = at(object.Pos)
		} else if object.BB != "" {
			n := numbers(object.BB, 4)
			d.Clusters[object.Name] = Box{flip(n[0], n[3]), flip(n[2], n[1])}
		}
	}
	for _, edge := range graph.Edges {
		placed := Edge{Label: at(edge.LP)}
		for field := range strings.FieldsSeq(edge.Pos) {
			switch end, place, _ := strings.Cut(field, ","); end {
			case "e":
				placed.Tip = at(place)
			case "s":
				placed.BackTip = at(place)
			default:
				placed.Curve = append(placed.Curve, at(field))
			}
		}
		// Graphviz sometimes loses an edge between clusters: it is then left out.
		if len(placed.Curve) >= 4 && len(placed.Curve)%3 == 1 {
			d.Edges[edge.ID] = placed
		}
	}
}

// numbers reads count figures with commas between them. Those that are missing are 0.
func numbers(text string, count int) []float64 {
	values := make([]float64, count)
	for i, field := range strings.SplitN(text, ",", count) {
		values[i], _ = strconv.ParseFloat(field, 64)
	}
	return values
}
