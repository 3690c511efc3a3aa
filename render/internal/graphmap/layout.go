package graphmap

import (
	"bytes"
	"context"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"gbtool/internal/base/graphviz"
	"gbtool/internal/base/i18n"
)

// graphvizNodes is the most that Graphviz is asked to place.
const graphvizNodes = 6000

// fineLength is the greatest flow length that Graphviz draws with curves.
const fineLength = 8000

// efforts holds the settings for dot by the greatest flow length that each suits. Going by size and not by the
// clock keeps the picture the same on every run.
var efforts = []struct {
	length   int
	settings string
}{
	{4000, "mclimit=2"},
	{fineLength, "nslimit=2, nslimit1=2, mclimit=0.5"},
	{100_000, "nslimit=0, nslimit1=1, mclimit=0.1, splines=line"},
}

// Picture is a map with a place for everything.
type Picture struct {
	*Map
	// Warning says why the layout is a rough one, if it is.
	Warning *i18n.Text

	drawing *graphviz.Drawing
	flow    flow
	// folds holds the row at which each column but the first starts.
	folds []int
	// graph is drawn once, for both the SVG and the page.
	graph func() string
}

// Draw lays the map out. When Graphviz cannot, the paragraphs go in plain rows.
func (m *Map) Draw(ctx context.Context) (*Picture, error) {
	p := &Picture{Map: m, flow: m.flow()}
	p.graph = sync.OnceValue(p.drawGraph)
	reason := i18n.T("the book is very large")
	if len(m.nodes) == 0 {
		p.drawing = &graphviz.Drawing{}
		return p, nil
	}
	for _, effort := range efforts {
		if len(m.nodes) > graphvizNodes || p.flow.length > effort.length {
			continue
		}
		p.folds = p.fold()
		drawing, err := layOut(ctx, p.skeletons(effort.settings))
		if err == nil || ctx.Err() != nil {
			p.drawing = drawing
			return p, ctx.Err()
		}
		reason = i18n.T("Graphviz could not lay it out (%s)").With(err)
		break
	}
	p.drawing, p.folds = p.inRows(), nil
	p.Warning = new(i18n.T("the map is drawn in plain rows, because %s. Use --around to see a part of it clearly.").With(reason))
	return p, nil
}

type memo struct {
	skeletons [][]byte
	drawing   *graphviz.Drawing
}

// latest spares a live preview the layout when only the prose has changed.
var latest atomic.Pointer[memo]

func layOut(ctx context.Context, skeletons [][]byte) (*graphviz.Drawing, error) {
	if last := latest.Load(); last != nil && slices.EqualFunc(last.skeletons, skeletons, bytes.Equal) {
		return last.drawing, nil
	}
	drawing, err := graphviz.Layout(ctx, skeletons...)
	if err == nil {
		latest.Store(&memo{skeletons, drawing})
	}
	return drawing, err
}

func (p *Picture) place(n *node) graphviz.Point { return p.drawing.Nodes[strconv.Itoa(n.index)] }

// course is the way that an edge takes from its source to its target, in pieces if it has signposts.
func (p *Picture) course(e *edge) []graphviz.Edge {
	if leaving, cut := p.drawing.Edges[e.outlet()]; cut {
		if arriving, signed := p.drawing.Edges[e.inlet()]; signed {
			return []graphviz.Edge{leaving, arriving}
		}
		return []graphviz.Edge{leaving}
	}
	laid := e
	if twin := p.twin(e); twin != nil && p.flow.backward[e] {
		laid = twin
	}
	course, placed := p.drawing.Edges[laid.name()]
	if !placed {
		return []graphviz.Edge{p.straight(e)}
	}
	if p.flow.backward[e] {
		course.Curve, course.Tip = slices.Clone(course.Curve), course.BackTip
		slices.Reverse(course.Curve)
	}
	return []graphviz.Edge{course}
}
