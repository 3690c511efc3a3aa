package graphviz

import (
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
}

// Edge is the course of one edge.
type Edge struct {
	// Curve is a start, then three points for each cubic Bézier piece. It runs from tail to head.
	Curve []Point
	// Tip is the point of the arrow, at whichever end has one.
	Tip Point
	// Label is the centre of the label, if there is one.
	Label Point
}

// parse reads Graphviz's json0 format.
func parse(output []byte) (*Drawing, error) {
	var graph struct {
		BB      string
		Objects []struct{ Name, Pos, BB string }
		Edges   []struct{ ID, Pos, LP string }
	}
	if err := json.Unmarshal(output, &graph); err != nil {
		return nil, fmt.Errorf("graphviz: %w", err)
	}
	bounds := numbers(graph.BB, 4)
	height := bounds[3]
	at := func(text string) Point {
		n := numbers(text, 2)
		return Point{n[0], height - n[1]}
	}
	drawing := &Drawing{Size: Point{bounds[2], height}, Nodes: map[string]Point{}, Clusters: map[string]Box{}, Edges: map[string]Edge{}}
	for _, object := range graph.Objects {
		if object.Pos != "" {
			drawing.Nodes[object.Name] = at(object.Pos)
		} else if object.BB != "" {
			n := numbers(object.BB, 4)
			drawing.Clusters[object.Name] = Box{Point{n[0], height - n[3]}, Point{n[2], height - n[1]}}
		}
	}
	for _, edge := range graph.Edges {
		placed := Edge{Label: at(edge.LP)}
		for field := range strings.FieldsSeq(edge.Pos) {
			if strings.HasPrefix(field, "e,") || strings.HasPrefix(field, "s,") {
				placed.Tip = at(field[2:])
			} else {
				placed.Curve = append(placed.Curve, at(field))
			}
		}
		// Graphviz sometimes loses an edge between clusters: it is then left out.
		if len(placed.Curve) >= 4 && len(placed.Curve)%3 == 1 {
			drawing.Edges[edge.ID] = placed
		}
	}
	return drawing, nil
}

// numbers reads count figures with commas between them. Those that are missing are 0.
func numbers(text string, count int) []float64 {
	values := make([]float64, count)
	for i, field := range strings.SplitN(text, ",", count) {
		values[i], _ = strconv.ParseFloat(field, 64)
	}
	return values
}
