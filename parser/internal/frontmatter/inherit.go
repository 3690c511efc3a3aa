package frontmatter

import (
	"path"
	"path/filepath"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/schema"
)

// A book's settings lie on top of those of its system file, which lie on top of those of a built-in system.

// systemKeys are the settings that make a book's rules more than a built-in system's.
var systemKeys = []string{"scores", "tests", "enemies", "tables", "fight", "always", "bag", "robots"}

// sharedKeys are the others that a system file can hold.
var sharedKeys = []string{"format", "rules", "options", "hero", "items", "counters", "codewords", "disciplines"}

// HasSystem reports whether the graph must spell out the book's rules, rather than only name them.
func (f *Frontmatter) HasSystem() bool {
	rules := schema.Rules(f.root.get("rules").string())
	return system.File(rules) != nil && !system.IsKnownByName(rules) || slices.ContainsFunc(systemKeys, func(key string) bool { return f.Has(key) })
}

// Include lays the settings over those of the system file that they name, and gives that file, if there is one.
func (f *Frontmatter) Include(dir string) *source.File {
	named := f.root.get("system")
	if named == nil {
		return nil
	}
	name := path.Clean(filepath.ToSlash(named.string()))
	file, err := source.ReadSystem(dir, name)
	if err != nil {
		f.Broken = true
		f.list.Fault("frontmatter", named.at,
			i18n.T("The system file cannot be read: %s.").With(err),
			i18n.T("Give its path from the book’s folder, as in `system: ../series.yaml`."))
		return nil
	}
	shared := Read(layout.Whole(file), f.list)
	for _, n := range shared.root.all() {
		if !slices.Contains(systemKeys, n.key) && !slices.Contains(sharedKeys, n.key) {
			n.invalid = true
			f.list.Fault("frontmatter", n.keyAt,
				i18n.T("`%s` is a setting of one book, and cannot stand in a system file.").With(n.key),
				i18n.T("Move it to the book’s frontmatter."))
		}
	}
	f.root, f.Broken = laidOver(f.root, shared.root), shared.Broken
	return file
}

var builtIns sync.Map

// builtIn is the settings of a built-in system, over those of the one that it extends. They are shared, and never changed.
func builtIn(rules schema.Rules) *node {
	text := system.File(rules)
	if text == nil {
		return nil
	}
	known, _ := builtIns.Load(rules)
	if root, ok := known.(*node); ok {
		return root
	}
	file, _ := source.Decode(string(rules)+".yaml", text) // the files are ours, and a test reads each
	root := parse(layout.Whole(file), &found.List{}).root
	root.each(func(n *node) { n.at, n.keyAt, n.builtIn = schema.Position{}, schema.Position{}, true })
	root = laidOver(root, builtIn(schema.Rules(root.get("rules").string())))
	builtIns.Store(rules, root)
	return root
}

func (n *node) each(visit func(*node)) {
	visit(n)
	for _, child := range n.children {
		child.each(visit)
	}
}

// laidOver merges two files' settings. A thing that the upper one declares, in any kind or language, replaces the lower one's item of that name.
func laidOver(upper, lower *node) *node {
	if upper == nil || lower == nil {
		if upper == nil {
			return lower
		}
		return upper
	}
	declared := map[string]string{}
	for _, key := range []string{"items", "counters", "codewords", "disciplines"} {
		for _, n := range byID(upper.get(key)).every() {
			declared[fold.ID(n.key)] = key
		}
	}
	replaced := map[string]bool{}
	under := lower.changed("items", func(items *node) *node {
		return byID(items).without(func(item *node) bool {
			replaced[item.key] = declared[fold.ID(item.key)] != "" || declared[fold.ID(item.get("name").get("fr").string())] != ""
			return replaced[item.key]
		})
	}).changed("counters", func(counters *node) *node {
		return counters.without(func(counter *node) bool {
			return declared[fold.ID(counter.key)] != "" && declared[fold.ID(counter.key)] != "counters"
		})
	}).changed("hero", func(hero *node) *node {
		return hero.changed("items", func(kit *node) *node { return kit.without(func(item *node) bool { return replaced[item.string()] }) })
	})
	if under.get("items") != nil {
		upper = upper.changed("items", byID)
	}
	return merged(upper, under)
}

// every is all, with the children that are at fault.
func (n *node) every() []*node {
	if n == nil {
		return nil
	}
	return n.children
}

// byID makes a mapping of a list of ids.
func byID(list *node) *node {
	if list == nil || list.kind != yaml.SequenceNode {
		return list
	}
	mapping := *list
	mapping.kind, mapping.children = yaml.MappingNode, nil
	for _, child := range list.children {
		entry := *child
		entry.key = child.string()
		mapping.children = append(mapping.children, &entry)
	}
	return &mapping
}

func (n *node) without(unwanted func(*node) bool) *node {
	rest := *n
	rest.children = slices.DeleteFunc(slices.Clone(n.children), unwanted)
	return &rest
}

// changed is a copy of a mapping with one value changed, if it has that key.
func (n *node) changed(key string, change func(*node) *node) *node {
	other := *n
	other.children = slices.Clone(n.children)
	for i, child := range other.children {
		if child.key == key && !child.invalid {
			other.children[i] = change(child)
		}
	}
	return &other
}

// merged joins lists and mappings. Anything else, and a round or a stat block, is replaced whole.
func merged(upper, lower *node) *node {
	both := *upper
	switch {
	case upper.invalid || upper.tag == "!!null":
		return lower
	case upper.key == "round" || upper.key == "enemies" || upper.key == "name" || upper.get("rows") != nil:
	case upper.kind == yaml.SequenceNode && lower.kind == yaml.SequenceNode:
		both.children = slices.Concat(lower.children, upper.children)
	case upper.kind == yaml.ScalarNode && lower.kind == yaml.MappingNode:
		start := *upper
		start.key, both.kind, both.text, both.children = "start", yaml.MappingNode, "", []*node{&start}
		return merged(&both, lower)
	case upper.kind == yaml.MappingNode && lower.kind == yaml.MappingNode:
		both.children = mergedEntries(upper, lower)
	}
	return &both
}

// mergedEntries lists a book's own things ahead of those that it inherits, but its own scores after.
func mergedEntries(upper, lower *node) []*node {
	first, second := upper, lower
	if upper.key == "scores" {
		first, second = lower, upper
	}
	entries := slices.Clone(first.children)
	for _, entry := range second.children {
		switch i := slices.IndexFunc(entries, func(other *node) bool { return other.key == entry.key }); {
		case i < 0:
			entries = append(entries, entry)
		case first == upper:
			entries[i] = merged(entries[i], entry)
		default:
			entries[i] = merged(entry, entries[i])
		}
	}
	return entries
}
