package refactor

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/book/edit"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/parser"
)

// Annotate plans the marks and settings of some answers. It does not check what they do to the book.
func Annotate(m *parser.Manuscript, answers ...proposal.Answer) (*edit.Plan, error) {
	files := sourcesOf(m)
	var edits []edit.Edit
	var wanted []proposal.Setting
	for _, answer := range answers {
		wanted = append(wanted, answer.Settings...)
		// Two answers may want the same mark, but one that repeats a mark means it twice.
		earlier := len(edits)
		for _, mark := range answer.Marks {
			change := files.addMark(mark)
			if !slices.Contains(edits[:earlier], change) {
				edits = append(edits, change)
			}
		}
	}
	if len(wanted) > 0 {
		change, err := addSettings(m.Files[0], wanted)
		if err != nil {
			return nil, err
		}
		edits = append(edits, change)
	}
	return edit.New(m.Book.Dir, m.Files, edits, nil)
}

// addMark steps over the signs that close an emphasis, where a writer would not put a mark.
func (s sources) addMark(mark proposal.Mark) edit.Edit {
	file := s[mark.After.File]
	rest := strings.TrimLeft(s.after(mark.After), "*_")
	if strings.IndexFunc(rest, isWordRune) == 0 {
		rest = s.after(mark.After)
	}
	text := "{" + mark.Clauses + "}"
	// Before any other sign, a space would stay in the text that the reader sees.
	if rest == "" || strings.ContainsAny(rest[:1], " \t\r\n.,)") {
		text = " " + text
	}
	return insert(file, len(file.Text)-len(rest), text)
}

// addSettings works on a copy of the frontmatter, one value at a time, and gives the lines that changed as one edit.
func addSettings(file *source.File, wanted []proposal.Setting) (edit.Edit, error) {
	s, err := readSettings(file)
	if err != nil {
		return edit.Edit{}, err
	}
	before := ""
	if s.opening > 0 {
		_, stop := file.Line(file.Position(s.end, s.end).Line + 1)
		before = file.Text[:stop]
	}
	h := &header{name: file.Name, text: before}
	for _, setting := range wanted {
		var value yaml.Node
		err = value.Encode(setting.Value)
		if err == nil {
			err = h.put(setting.Path, &value)
		}
		if err != nil {
			return edit.Edit{}, err
		}
	}
	old, fresh, start := strings.SplitAfter(before, "\n"), strings.SplitAfter(h.text, "\n"), 0
	for len(old) > 0 && len(fresh) > 0 && old[0] == fresh[0] {
		start, old, fresh = start+len(old[0]), old[1:], fresh[1:]
	}
	for len(old) > 0 && len(fresh) > 0 && old[len(old)-1] == fresh[len(fresh)-1] {
		old, fresh = old[:len(old)-1], fresh[:len(fresh)-1]
	}
	return replace(file, start, start+len(strings.Join(old, "")), strings.Join(fresh, "")), nil
}

// header is a frontmatter, with its dashes, while it is added to.
type header struct{ name, text string }

// put merges a value into what stands under a path. Each key on the way may first need to become a mapping.
func (h *header) put(path []string, value *yaml.Node) error {
	file, err := source.Decode(h.name, []byte(h.text))
	if err != nil {
		return err
	}
	s, err := readSettings(file)
	if err != nil {
		return err
	}
	parent := s.root
	for depth, key := range path {
		node, rest := child(parent, key), path[depth+1:]
		switch {
		case node == nil && depth == 0:
			return h.apply(file, s.setBlock(key, nested(rest, value)))
		case node == nil:
			return h.apply(file, s.add(parent, scalar(key)+": "+flow(nested(rest, value))))
		case len(rest) == 0 && value.Kind == yaml.SequenceNode && node.Kind != yaml.ScalarNode:
			return h.apply(file, s.addAbsent(node, value)...)
		case node.Kind == yaml.MappingNode:
			parent = node
		case node.Tag == "!!null" || len(rest) == 0 && node.Kind == yaml.ScalarNode && value.Kind != yaml.MappingNode:
			return h.apply(file, s.replaceScalar(parent, key, flow(nested(rest, value))))
		default:
			err = h.apply(file, s.toMapping(parent, path[0], key)...)
			if err != nil || h.text == file.Text {
				return s.unreadable()
			}
			return h.put(path, value)
		}
	}
	if value.Kind != yaml.MappingNode {
		return s.unreadable()
	}
	for i := 0; i < len(value.Content) && err == nil; i += 2 {
		err = h.put(append(slices.Clone(path), value.Content[i].Value), value.Content[i+1])
	}
	return err
}

func (h *header) apply(file *source.File, edits ...edit.Edit) error {
	plan, err := edit.New("", []*source.File{file}, edits, nil)
	if err == nil && len(plan.Changes) > 0 {
		h.text = plan.Changes[0].Text
	}
	return err
}

// toMapping spells out a short form: a list of ids, an item that is only its name, or a counter that is only its start.
func (s *settings) toMapping(parent *yaml.Node, section, key string) []edit.Edit {
	switch node := child(parent, key); {
	case node.Kind == yaml.SequenceNode:
		return s.listToMap(node, "", "")
	case node.Kind != yaml.ScalarNode:
		return nil
	case section == "counters":
		return []edit.Edit{s.replaceScalar(parent, key, "{start: "+node.Value+"}")}
	default:
		return []edit.Edit{s.replaceScalar(parent, key, "{name: "+scalar(node.Value)+"}")}
	}
}

// addAbsent adds the values that a list lacks. In a mapping, they become keys.
func (s *settings) addAbsent(collection, values *yaml.Node) []edit.Edit {
	var absent []string
	for _, value := range values.Content {
		switch {
		case collection.Kind == yaml.MappingNode && child(collection, value.Value) == nil:
			absent = append(absent, flow(value)+": {}")
		case collection.Kind == yaml.SequenceNode && !slices.ContainsFunc(collection.Content, func(n *yaml.Node) bool { return n.Value == value.Value }):
			absent = append(absent, flow(value))
		}
	}
	if absent == nil {
		return nil
	}
	return []edit.Edit{s.add(collection, absent...)}
}

// setBlock is set, with a line for each entry of a mapping.
func (s *settings) setBlock(key string, value *yaml.Node) edit.Edit {
	if value.Kind != yaml.MappingNode || len(value.Content) == 0 || s.root != nil && (s.root.Style&yaml.FlowStyle != 0 || s.root.Column > 1) {
		return s.set(key, flow(value))
	}
	change := s.set(key, "\n  "+strings.Join(entries(value), "\n  "))
	change.Text = strings.Replace(change.Text, ": \n", ":\n", 1)
	return change
}

func nested(path []string, value *yaml.Node) *yaml.Node {
	for _, key := range slices.Backward(path) {
		value = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{{Kind: yaml.ScalarNode, Value: key}, value}}
	}
	return value
}

// flow writes a value on one line.
func flow(value *yaml.Node) string {
	switch {
	case value.Kind == yaml.MappingNode:
		return "{" + strings.Join(entries(value), ", ") + "}"
	case value.Kind == yaml.SequenceNode:
		parts := make([]string, len(value.Content))
		for i, element := range value.Content {
			parts[i] = flow(element)
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case value.Tag == "!!str":
		return scalar(value.Value)
	}
	return value.Value
}

// entries writes each entry of a mapping, with the name first.
func entries(mapping *yaml.Node) []string {
	var lines []string
	for i := 0; i < len(mapping.Content); i += 2 {
		key, place := mapping.Content[i].Value, len(lines)
		if key == "name" {
			place = 0
		}
		lines = slices.Insert(lines, place, scalar(key)+": "+flow(mapping.Content[i+1]))
	}
	return lines
}
