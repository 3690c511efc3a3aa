package odt

import (
	"cmp"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

// counter holds the numbers that a list has reached, plus one, so that 0 is a level not yet started.
type counter [office.Levels]int

// next counts one more item at a depth, from 1, and returns its label. restart is the item's own number, if it has one.
func (c *counter) next(style *listStyle, depth int, restart string) (label string, isListed bool) {
	if style == nil {
		return "", true
	}
	level := style[depth-1]
	c[depth-1] = office.Number(restart, cmp.Or(c[depth-1], level.start), limits.Number) + 1
	clear(c[depth:])
	if level.isBullet || level.format == "" {
		return "", level.isBullet
	}
	var numerals []string
	for i := depth - max(1, level.shown); i < depth; i++ {
		if format := style[i].format; format != "" {
			if strings.HasPrefix(format, "01") {
				format = "01"
			}
			numerals = append(numerals, office.Numeral(cmp.Or(c[i], style[i].start+1)-1, format))
		}
	}
	return strings.TrimSpace(level.prefix + strings.Join(numerals, ".") + level.suffix), true
}

// openList is the list that the text being read is in.
type openList struct {
	style   *listStyle
	counter *counter
	depth   int
	// item is the list item whose first paragraph is still to come.
	item *xmltree.Node
}

func (r *reader) list(n *xmltree.Node) {
	outer, name := r.inList, n.Attribute("style-name")
	if name == "" && outer.depth == 0 {
		for _, style := range r.styles.lineage("paragraph", n.Child("list-item", "p").Attribute("style-name")) {
			name = cmp.Or(name, style.Attribute("list-style-name"))
		}
	}
	r.inList = openList{style: cmp.Or(r.styles.lists[name], outer.style), counter: outer.counter, depth: min(outer.depth+1, office.Levels)}
	if outer.depth == 0 {
		r.inList.counter = r.counterOf(n, name)
	}
	for _, item := range n.Children {
		r.inList.item = nil
		if item.Name == "list-item" {
			r.inList.item = item
		}
		r.blocks(item)
	}
	r.inList = outer
	r.inList.item = nil
}

// counterOf is the count that a list goes on with, or a new one.
func (r *reader) counterOf(n *xmltree.Node, style string) *counter {
	c := r.counters["#"+n.Attribute("continue-list")]
	if c == nil && n.Attribute("continue-numbering") == "true" {
		c = r.counters[style]
	}
	if c == nil {
		c = &counter{}
	}
	r.counters[style] = c
	if n.Attribute("id") != "" {
		r.counters["#"+n.Attribute("id")] = c
	}
	return c
}

// number gives the open block its automatic number or bullet.
func (r *reader) number(n *xmltree.Node, lineage []*xmltree.Node) {
	switch l := &r.inList; {
	case l.item != nil:
		label, isListed := l.counter.next(l.style, l.depth, l.item.Attribute("start-value"))
		r.Open.Label, l.item = label, nil
		if isListed && r.Open.Kind != draft.Section {
			r.Open.Kind, r.Open.Level = draft.Item, l.depth
		}
	case n.Name == "h" && l.depth == 0 && n.Attribute("is-list-header") != "true" && !leavesOutline(lineage):
		r.Open.Label, _ = r.outline.next(r.styles.outline, r.Open.Level, n.Attribute("start-value"))
	}
}

// leavesOutline reports whether a heading's style turns its numbering off, by naming no list style.
func leavesOutline(lineage []*xmltree.Node) bool {
	return len(lineage) > 0 && lineage[0].Has("list-style-name") && lineage[0].Attribute("list-style-name") == ""
}
