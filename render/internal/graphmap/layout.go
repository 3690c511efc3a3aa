package graphmap

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"

	"gbtool/internal/graphviz"
	"gbtool/internal/i18n"
)

// graphvizNodes is the most that Graphviz is asked to place.
const graphvizNodes = 6000

// efforts holds the settings for dot by the greatest flow length that each suits. Going by size and not by the
// clock keeps the picture the same on every run.
var efforts = []struct {
	length   int
	settings string
}{
	{4000, "mclimit=2"},
	{8000, "nslimit=2, nslimit1=2, mclimit=0.5"},
	{100_000, "nslimit=0, nslimit1=1, mclimit=0.1, splines=line"},
}

// Picture is a map with a place for everything.
type Picture struct {
	*Map
	// Warning says why the layout is a rough one, if it is.
	Warning *i18n.Text

	drawing *graphviz.Drawing
	flow    flow
}

// Draw lays the map out. When Graphviz cannot, the paragraphs go in plain rows.
func (m *Map) Draw(ctx context.Context) (*Picture, error) {
	p := &Picture{Map: m, flow: m.flow()}
	reason := i18n.T("the book is very large", "le livre est très grand")
	if len(m.nodes) == 0 {
		p.drawing = &graphviz.Drawing{}
		return p, nil
	}
	for _, effort := range efforts {
		if len(m.nodes) > graphvizNodes || p.flow.length > effort.length {
			continue
		}
		drawing, err := layOut(ctx, p.skeleton(effort.settings))
		if err == nil || ctx.Err() != nil {
			p.drawing = drawing
			return p, ctx.Err()
		}
		reason = i18n.T("Graphviz could not lay it out (%s)", "Graphviz n’a pas pu le disposer (%s)").With(err)
		break
	}
	p.drawing = p.inRows()
	p.Warning = new(i18n.T(
		"the map is drawn in plain rows, because %s. Use --around to see a part of it clearly.",
		"le plan est dessiné en simples rangées, car %s. Utilisez --around pour en voir clairement une partie.",
	).With(reason))
	return p, nil
}

type memo struct {
	skeleton []byte
	drawing  *graphviz.Drawing
}

// latest spares a live preview the layout when only the prose has changed.
var latest atomic.Pointer[memo]

func layOut(ctx context.Context, skeleton []byte) (*graphviz.Drawing, error) {
	if last := latest.Load(); last != nil && bytes.Equal(last.skeleton, skeleton) {
		return last.drawing, nil
	}
	drawing, err := graphviz.Layout(ctx, skeleton)
	if err == nil {
		latest.Store(&memo{skeleton, drawing})
	}
	return drawing, err
}

// skeleton is the DOT that Graphviz lays out: sizes and joints, with no loop and no prose.
func (p *Picture) skeleton(settings string) []byte {
	var b bytes.Buffer
	ranksep := 0.42
	if slices.ContainsFunc(p.edges, func(e *edge) bool { return e.label != "" }) {
		ranksep = 0.3 // labels take a row of their own
	}
	fmt.Fprintf(&b, "digraph { graph [newrank=true, nodesep=0.25, ranksep=%g, fontname=Helvetica, %s];\n", ranksep, settings)
	b.WriteString("node [shape=box, fixedsize=true, label=\"\"]; edge [fontname=Helvetica, fontsize=11, arrowsize=0.8];\n")
	for _, n := range p.flow.order {
		size := n.size()
		fmt.Fprintf(&b, "%d [width=%.3f, height=%.3f];\n", n.index, size.X/72, size.Y/72)
	}
	for i, c := range p.chapters {
		fmt.Fprintf(&b, "subgraph cluster_%d { graph [label=%s, labeljust=l, fontsize=17, margin=14];", i, quote(c.title))
		for _, n := range c.nodes {
			fmt.Fprintf(&b, " %d;", n.index)
		}
		b.WriteString(" }\n")
	}
	for i, e := range p.edges {
		if p.flow.backward[e] {
			fmt.Fprintf(&b, "%d -> %d [id=%d, dir=back", e.to.index, e.from.index, i)
		} else {
			fmt.Fprintf(&b, "%d -> %d [id=%d, weight=2", e.from.index, e.to.index, i)
		}
		if e.label != "" {
			b.WriteString(", label=" + quote(" "+e.label))
		}
		b.WriteString("];\n")
	}
	b.WriteString("}\n")
	return b.Bytes()
}

func (p *Picture) place(n *node) graphviz.Point { return p.drawing.Nodes[strconv.Itoa(n.index)] }

// course is the way that the edge with that index takes, from its source to its target.
func (p *Picture) course(index int) graphviz.Edge {
	e := p.edges[index]
	course, placed := p.drawing.Edges[strconv.Itoa(index)]
	if !placed {
		return p.straight(e)
	}
	if p.flow.backward[e] {
		course.Curve = slices.Clone(course.Curve)
		slices.Reverse(course.Curve)
	}
	return course
}
