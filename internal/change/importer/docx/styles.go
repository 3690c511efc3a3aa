package docx

import (
	"strconv"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

// style is a style's own settings, with those of the styles that it is based on.
type style struct {
	name string
	look
	// outline is the level as a heading, from 1, or 0.
	outline int
	list    string
	level   int
}

// look is the formatting of a run.
type look struct{ bold, italic, struck, hidden bool }

func value(n *xmltree.Node, path ...string) string { return n.Child(path...).Attribute("val") }

func isOn(n *xmltree.Node) bool {
	v := n.Attribute("val")
	return n != nil && v != "0" && v != "false" && v != "off" && v != "none" && v != "baseline"
}

// with applies the properties of a run.
func (l look) with(properties *xmltree.Node) look {
	set := func(flag *bool, name string) {
		if n := properties.Child(name); n != nil {
			*flag = isOn(n)
		}
	}
	set(&l.bold, "b")
	set(&l.italic, "i")
	set(&l.struck, "dstrike")
	set(&l.struck, "strike")
	set(&l.hidden, "vanish")
	return l
}

// with applies the properties of a paragraph.
func (s style) with(properties *xmltree.Node) style {
	if n := properties.Child("outlineLvl"); n != nil {
		s.outline = (office.Number(value(n), 9, 9) + 1) % 10
	}
	if n := properties.Child("numPr", "numId"); n != nil {
		s.list = value(n)
	}
	s.level = office.Number(value(properties, "numPr", "ilvl"), s.level, office.Levels-1)
	return s
}

func readStyles(root *xmltree.Node) map[string]style {
	nodes, styles := map[string]*xmltree.Node{}, map[string]style{}
	for _, n := range root.All("style") {
		nodes[n.Attribute("styleId")] = n
	}
	var resolve func(id string, depth int) style
	resolve = func(id string, depth int) style {
		n := nodes[id]
		if s, done := styles[id]; done || n == nil || depth > limits.Nesting {
			return s
		}
		s := resolve(value(n, "basedOn"), depth+1)
		s.name = strings.ToLower(value(n, "name"))
		if level, err := strconv.Atoi(strings.TrimPrefix(s.name, "heading ")); err == nil && level > 0 && level < 10 && len(s.name) > 1 {
			s.outline = level
		}
		s = s.with(n.Child("pPr"))
		s.look = s.look.with(n.Child("rPr"))
		styles[id] = s
		return s
	}
	for _, n := range root.All("style") {
		resolve(n.Attribute("styleId"), 0)
	}
	return styles
}
