package graphmap

import (
	"bytes"
	"fmt"
	"strings"
)

// DOT is the map for Graphviz and the other programs that read its language.
func (m *Map) DOT() []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "digraph book {\n  graph [label=%s, labelloc=t, fontname=Helvetica, newrank=true];\n", quote(shorten(m.document.Title, 200)))
	b.WriteString("  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Helvetica, fontsize=12];\n")
	b.WriteString("  edge [fontname=Helvetica, fontsize=10];\n")
	for _, n := range m.nodes {
		fmt.Fprintf(&b, "  %s [label=%s, tooltip=%s%s];\n", quote(n.id), quote(dotLabel(n)), quote(n.tooltip), dotLook(n))
	}
	for i, c := range m.chapters {
		fmt.Fprintf(&b, "  subgraph cluster_%d {\n    graph [label=%s, labeljust=l, style=rounded, color=gray60];\n   ", i, quote(c.title))
		for _, n := range c.nodes {
			fmt.Fprintf(&b, " %s;", quote(n.id))
		}
		b.WriteString("\n  }\n")
	}
	for _, e := range m.edges {
		fmt.Fprintf(&b, "  %s -> %s%s;\n", quote(e.from.id), quote(e.to.id), m.dotEdgeLook(e))
	}
	b.WriteString("}\n")
	return b.Bytes()
}

// quote is text as a DOT string. Graphviz reads entities and backslash codes inside one, so neither is let through.
func quote(text string) string {
	for _, escape := range [...][2]string{{`\`, `\\`}, {`"`, `\"`}, {"\n", `\n`}, {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}} {
		text = strings.ReplaceAll(text, escape[0], escape[1])
	}
	return `"` + text + `"`
}

func dotLabel(n *node) string {
	label := n.id
	for _, l := range n.looks() {
		if l.glyph != "" {
			label += " " + l.glyph
		}
	}
	if n.caption != "" {
		label += "\n" + n.caption
	}
	return label
}

func dotLook(n *node) string {
	look := ""
	switch {
	case n.is(victory):
		look = `, peripheries=2, fillcolor="#cdeed2"`
	case n.is(death):
		look = `, fillcolor="#2d2a32", fontcolor=white`
	case n.is(ending):
		look = `, fillcolor="#d9d7d2"`
	case n.is(fight):
		look = `, shape=hexagon, fillcolor="#fcdcc8"`
	case n.is(test):
		look = `, shape=parallelogram, fillcolor="#dbe8fb"`
	case n.is(item):
		look = `, fillcolor="#fdf0bf"`
	}
	switch {
	case n.is(missing | cutOff):
		look += `, style="dashed,filled"`
	case n.is(fight | test):
		look += ", style=filled"
	}
	switch {
	case len(n.steps) > 0:
		look += `, penwidth=3, color="#7b2fbe", xlabel=` + quote(n.stepList())
	case n.is(start):
		look += ", penwidth=3"
	}
	return look
}

func (m *Map) dotEdgeLook(e *edge) string {
	var attributes []string
	switch e.kind() {
	case secretLink:
		attributes = append(attributes, "style=dotted", "arrowhead=empty")
	case conditionalLink:
		attributes = append(attributes, "style=dashed")
	}
	if e.onRoute {
		attributes = append(attributes, "penwidth=3", `color="#7b2fbe"`)
	}
	if e.label != "" {
		attributes = append(attributes, "label="+quote(" "+e.label))
	}
	if m.when(e) != "" {
		attributes = append(attributes, "tooltip="+quote(m.edgeTooltip(e)))
	}
	if attributes == nil {
		return ""
	}
	return " [" + strings.Join(attributes, ", ") + "]"
}
