package odt

import (
	"cmp"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

// look is the formatting of text.
type look struct {
	bold, italic, struck, hidden, decorated bool
	// name is that of the character style.
	name string
}

// styles holds the named and automatic styles by family and name, and the list styles by name.
type styles struct {
	text  map[[2]string]*xmltree.Node
	lists map[string]*listStyle
	// outline numbers the headings.
	outline *listStyle
}

type listStyle [office.Levels]levelStyle

type levelStyle struct {
	isBullet               bool
	format, prefix, suffix string
	start, shown           int
}

func (s *styles) add(root *xmltree.Node) {
	for _, n := range root.All("style") {
		s.text[[2]string{n.Attribute("family"), n.Attribute("name")}] = n
	}
	const most = 50_000
	lists := root.All("list-style")
	for _, n := range lists[:min(len(lists), most)] {
		s.lists[n.Attribute("name")] = readListStyle(n)
	}
	if n := root.Child("styles", "outline-style"); n != nil {
		s.outline = readListStyle(n)
	}
}

func readListStyle(n *xmltree.Node) *listStyle {
	var style listStyle
	for _, level := range n.Children {
		if depth := office.Number(level.Attribute("level"), 0, office.Levels); depth > 0 {
			style[depth-1] = levelStyle{
				isBullet: level.Name == "list-level-style-bullet" || level.Name == "list-level-style-image",
				format:   level.Attribute("num-format"),
				prefix:   draft.Shorten(level.Attribute("num-prefix")), suffix: draft.Shorten(level.Attribute("num-suffix")),
				start: office.Number(level.Attribute("start-value"), 1, limits.Number),
				shown: office.Number(level.Attribute("display-levels"), 1, depth),
			}
		}
	}
	return &style
}

// names lists the styles as the writer knows them, in lower case.
func (s *styles) names() (names []string) {
	for key := range s.text {
		names = append(names, strings.ToLower(commonName(nil, key[1])))
	}
	return names
}

// lineage is a style and those that it is based on, the most general last.
func (s *styles) lineage(family, name string) (found []*xmltree.Node) {
	for n := s.text[[2]string{family, name}]; n != nil && len(found) < limits.Nesting; n = s.text[[2]string{family, n.Attribute("parent-style-name")}] {
		found = append(found, n)
	}
	return found
}

// with applies a style.
func (l look) with(lineage []*xmltree.Node) look {
	property := func(name string) string {
		for _, n := range lineage {
			if v := n.Child("text-properties").Attribute(name); v != "" {
				return v
			}
		}
		return ""
	}
	if weight := property("font-weight"); weight != "" {
		l.bold = weight == "bold" || office.Number(weight, 0, 1000) >= 600
	}
	if slant := property("font-style"); slant != "" {
		l.italic = slant != "normal"
	}
	if line := property("text-line-through-style"); line != "" {
		l.struck = line != "none"
	}
	l.hidden = l.hidden || property("display") == "none"
	for _, name := range []string{"text-underline-style", "text-position"} {
		v := property(name)
		l.decorated = l.decorated || v != "" && v != "none" && !strings.HasPrefix(v, "0%")
	}
	return l
}

// commonName is what the writer calls a paragraph's style. An automatic style, such as P1, goes by its parent.
func commonName(lineage []*xmltree.Node, written string) string {
	if len(lineage) > 0 && draft.IsNumber(strings.TrimPrefix(written, "P")) {
		written = cmp.Or(lineage[0].Attribute("parent-style-name"), written)
	}
	return strings.ReplaceAll(written, "_20_", " ")
}
