package graphmap

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"gbtool/internal/base/graphviz"
)

// key is one line of the legend.
type key struct {
	// Class is that of the nodes or edges that it explains.
	Class, Name string
	Count       int
	// sample is drawn around the origin, and is at most sampleWidth wide.
	sample string
}

const sampleWidth = 52

// legend explains what this map holds, and nothing else.
func (p *Picture) legend() []key {
	counts := map[string]int{}
	for _, n := range p.nodes {
		for _, l := range n.looks() {
			counts[l.class]++
		}
	}
	for _, e := range p.edges {
		counts[e.kind()]++
		if e.onRoute {
			counts["on-route"]++
		}
	}
	var keys []key
	for _, l := range looks {
		keys = append(keys, key{Class: l.class, Name: p.in(l.name), sample: nodeSample(l)})
	}
	keys = append(keys,
		edgeKey(conditionalLink, p.t("Link with a condition")),
		edgeKey(secretLink, p.t("Secret link")),
		edgeKey("on-route", p.t("Route, with its steps numbered")),
	)
	for i := range keys {
		keys[i].Count = counts[keys[i].Class]
	}
	return slices.DeleteFunc(keys, func(k key) bool { return k.Count == 0 })
}

func nodeSample(l look) string {
	if l.trait == faulty || l.trait == doubtful {
		return use(l.class, 0, 0)
	}
	n := &node{traits: l.trait}
	sample := n.outline(21, 11)
	if l.sign {
		sample += use(l.class, 0, 0)
	}
	return `<g class="` + n.classes() + `">` + sample + "</g>"
}

func edgeKey(class, name string) key {
	course := graphviz.Edge{Curve: []point{{X: -22}, {}, {}, {X: 14}}, Tip: point{X: 22}}
	return key{Class: class, Name: name, sample: `<g class="edge ` + class + `">` + arrow(course) + "</g>"}
}

// drawLegend sets the keys in lines of that width.
func (p *Picture) drawLegend(width float64) (drawn string, height float64) {
	const lineHeight = 32
	var b strings.Builder
	x := 0.0
	for _, k := range p.legend() {
		keyWidth := sampleWidth + textWidth(k.Name, 12) + 14
		if height == 0 || x+keyWidth > width {
			x, height = 0, height+lineHeight
		}
		fmt.Fprintf(&b, `<g transform="translate(%s)">%s<text class="key" x="27" y="4">%s</text></g>`+"\n",
			pair(point{X: x + 22, Y: height - lineHeight/2}), k.sample, html.EscapeString(k.Name))
		x += keyWidth
	}
	return b.String(), height
}
