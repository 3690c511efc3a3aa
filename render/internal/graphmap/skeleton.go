package graphmap

import (
	"bytes"
	"fmt"
	"slices"
)

// skeletons is the DOT that Graphviz lays out, for each column: sizes and joints, with no loop and no prose.
func (p *Picture) skeletons(settings string) [][]byte {
	columns := make([]bytes.Buffer, len(p.folds)+1)
	ranksep := 0.42
	if slices.ContainsFunc(p.edges, func(e *edge) bool { return e.label != "" }) {
		ranksep = 0.5 // Graphviz halves it, to give labels a row of their own
	}
	for i := range columns {
		fmt.Fprintf(&columns[i], "digraph { graph [newrank=true, nodesep=0.25, ranksep=%g, fontname=Helvetica, %s];\n", ranksep, settings)
		// go-graphviz would spend time filling in an empty label.
		columns[i].WriteString("node [shape=box, fixedsize=true, label=\" \"]; edge [fontname=Helvetica, fontsize=11, arrowsize=0.8];\n")
	}
	for _, n := range p.flow.order {
		writeBox(&columns[p.column(n)], fmt.Sprint(n.index), n.size())
	}
	for i, c := range p.chapters {
		members := make([]string, len(columns))
		for _, n := range c.nodes {
			members[p.column(n)] += fmt.Sprintf(" %d;", n.index)
		}
		for column := range columns {
			if members[column] != "" {
				fmt.Fprintf(&columns[column], "subgraph %s { graph [label=%s, labeljust=l, fontsize=17, margin=14];%s }\n", frameName(i, column), quote(c.title), members[column])
			}
		}
	}
	for _, e := range p.edges {
		p.writeJoint(&columns[p.column(e.from)], &columns[p.column(e.to)], e)
	}
	skeletons := make([][]byte, len(columns))
	for i := range columns {
		skeletons[i] = append(columns[i].Bytes(), '}')
	}
	return skeletons
}

func frameName(chapter, column int) string { return fmt.Sprintf("cluster_%d_%d", chapter, column) }

func (e *edge) name() string { return fmt.Sprintf("e%d_%d", e.from.index, e.to.index) }

func writeBox(b *bytes.Buffer, name string, size point) {
	fmt.Fprintf(b, "%s [width=%.3f, height=%.3f];\n", name, size.X/72, size.Y/72)
}

// writeJoint writes an edge into the columns of its two ends, which are most often the same.
func (p *Picture) writeJoint(source, target *bytes.Buffer, e *edge) {
	label := ""
	if e.label != "" {
		label = ", label=" + quote(" "+e.label)
	}
	switch twoWay := p.twin(e) != nil; {
	case source != target || p.flow.distant[e]:
		writeBox(source, e.outlet(), signpostSize(e.to))
		fmt.Fprintf(source, "%d -> %s [id=%[2]s%s];\n", e.from.index, e.outlet(), label)
		if !p.flow.distant[e] || !p.isHub(e.to) {
			writeBox(target, e.inlet(), signpostSize(e.from))
			fmt.Fprintf(target, "%s -> %d [id=%[1]s];\n", e.inlet(), e.to.index)
		}
	case twoWay && p.flow.backward[e]:
	case twoWay:
		fmt.Fprintf(source, "%d -> %d [id=%s, weight=2, dir=both];\n", e.from.index, e.to.index, e.name())
	case p.flow.backward[e]:
		fmt.Fprintf(source, "%d -> %d [id=%s, dir=back%s];\n", e.to.index, e.from.index, e.name(), label)
	default:
		fmt.Fprintf(source, "%d -> %d [id=%s, weight=2%s];\n", e.from.index, e.to.index, e.name(), label)
	}
}

// twin is the edge that goes the other way, if one line with two heads can stand for both.
func (p *Picture) twin(e *edge) *edge {
	twin := e.to.edgeTo(e.from)
	if twin == nil || p.flow.distant[e] || p.flow.distant[twin] || p.flow.backward[e] == p.flow.backward[twin] || e.label+twin.label != "" || e.kind() != plainLink || twin.kind() != plainLink {
		return nil
	}
	return twin
}
