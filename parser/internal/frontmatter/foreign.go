package frontmatter

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// pandocKeys are Pandoc's names for settings that gbtool has too.
var pandocKeys = map[string]string{"creator": "author", "authors": "author", "abstract": "description", "cover-image": "cover", "rights": "copyright", "subject": "keywords"}

// adopt rewrites what Pandoc and Obsidian allow into gbtool's own forms. The schema lets their other keys through.
func (f *Frontmatter) adopt() {
	if f.root.kind != yaml.MappingNode {
		return
	}
	for _, n := range f.root.all() {
		if ours := pandocKeys[n.key]; ours != "" && f.root.get(ours) == nil {
			n.key = ours
		}
		if !slices.Contains([]string{"title", "subtitle", "author", "description", "copyright", "publisher", "date", "cover"}, n.key) {
			continue
		}
		// Obsidian writes a property that was left empty, and a picture as "[[tower.png]]".
		n.invalid = n.tag == "!!null" && n.key != "title"
		if n.key == "cover" {
			n.text = strings.Trim(n.text, "![]")
		} else if words := n.names(); n.kind != yaml.ScalarNode && words != nil {
			n.kind, n.tag, n.text, n.children = yaml.ScalarNode, "!!str", strings.Join(words, ", "), nil
		}
	}
	if lang := f.root.get("lang"); lang != nil && lang.kind == yaml.ScalarNode {
		code, region, hasRegion := strings.Cut(strings.ReplaceAll(lang.string(), "_", "-"), "-")
		if len(code) == 2 {
			lang.text = strings.ToLower(code)
		}
		if hasRegion && len(region) == 2 && strings.Trim(strings.ToUpper(region), "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" {
			f.locale = lang.text + "-" + strings.ToUpper(region)
		}
	}
}

// names lists the words of a value, of a list, or of Pandoc's entries such as {name: Ann Reed, affiliation: …}.
func (n *node) names() (names []string) {
	switch {
	case n == nil:
	case n.kind == yaml.SequenceNode:
		for _, child := range n.all() {
			names = append(names, child.names()...)
		}
	case n.kind == yaml.MappingNode:
		return cmp.Or(n.get("name"), n.get("text")).names()
	case n.string() != "":
		return []string{n.string()}
	}
	return names
}

// Published says whether a file's frontmatter puts it in the book or keeps it out, if it does either.
func (f *Frontmatter) Published() (published, stated bool) {
	n := f.root.get("publish")
	return n.bool(), n.string() != ""
}
