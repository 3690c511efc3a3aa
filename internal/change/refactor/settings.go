package refactor

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/source"
)

// settings adds to a file's frontmatter in the writer's own style. Encoding the YAML again would lose that style.
type settings struct {
	file *source.File
	// root is nil when there is no setting.
	root *yaml.Node
	// opening is the line of the first dashes, and end the offset of the last; both are 0 without frontmatter.
	opening, end int
}

func readSettings(file *source.File) (*settings, error) {
	s := &settings{file: file}
	start := 0
	for n := 1; n <= file.Lines(); n++ {
		line, offset := file.Line(n)
		line = strings.TrimSpace(line)
		switch {
		case s.opening == 0 && line == "":
		case s.opening == 0 && line != "---":
			return s, nil
		case s.opening == 0:
			s.opening = n
			_, start = file.Line(n + 1)
		case line == "---" || line == "...":
			s.end = offset
			return s, s.parse(file.Text[start:offset])
		}
	}
	if s.opening == 0 {
		return s, nil
	}
	return s, s.unreadable()
}

func (s *settings) parse(text string) error {
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) != nil {
		return s.unreadable()
	}
	if len(document.Content) > 0 {
		s.root = document.Content[0]
		if s.root.Kind != yaml.MappingNode {
			return s.unreadable()
		}
	}
	return nil
}

func (s *settings) unreadable() error {
	return i18n.T("%s: the frontmatter is not plain YAML, so it cannot be added to. Mend it, or make the change by hand.").Err(s.file.Name)
}

func (s *settings) get(key string) *yaml.Node { return child(s.root, key) }

func entry(mapping *yaml.Node, key string) (name, value *yaml.Node) {
	for i := 0; mapping != nil && mapping.Kind == yaml.MappingNode && i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}

func child(mapping *yaml.Node, key string) *yaml.Node {
	_, value := entry(mapping, key)
	return value
}

// scalar writes text as a YAML value that is safe between brackets too.
func scalar(text string) string {
	var back any
	plain := !strings.ContainsFunc(text, func(r rune) bool { return !isWordRune(r) && !strings.ContainsRune("-_ '’", r) })
	if fold.IsNumber(text) || plain && yaml.Unmarshal([]byte(text), &back) == nil && back == text {
		return text
	}
	return strconv.Quote(text)
}

func (s *settings) offset(n *yaml.Node) int {
	line, offset := s.file.Line(s.opening + n.Line)
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(line)
		line, offset = line[size:], offset+size
	}
	return offset
}

// scalarEnd is where a value written on one line stops.
func (s *settings) scalarEnd(n *yaml.Node) int {
	start := s.offset(n)
	if n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 {
		return start + strings.IndexByte(s.file.Text[start+1:], s.file.Text[start]) + 2
	}
	return min(start+len(n.Value), s.end)
}

// set adds a setting at the top level, with the frontmatter itself if there is none.
func (s *settings) set(key, value string) edit.Edit {
	switch text := key + ": " + value; {
	case s.opening == 0:
		return insert(s.file, 0, "---\n"+text+"\n---\n\n")
	case s.root == nil:
		return insert(s.file, s.end, text+"\n")
	default:
		return s.add(s.root, text)
	}
}

// add appends entries to a list or a mapping.
func (s *settings) add(collection *yaml.Node, entries ...string) edit.Edit {
	if collection.Style&yaml.FlowStyle != 0 {
		inside := strings.TrimRightFunc(s.file.Text[:s.closingBracket(collection)], unicode.IsSpace)
		separator := ", "
		if len(collection.Content) == 0 {
			separator = ""
		} else if strings.HasSuffix(inside, ",") {
			separator = " "
		}
		return insert(s.file, len(inside), separator+strings.Join(entries, ", "))
	}
	margin := strings.Repeat(" ", collection.Column-1)
	lead := margin
	if collection.Kind == yaml.SequenceNode {
		lead += "- "
	}
	last := s.opening + collection.Line
	for n := last + 1; ; n++ {
		line, offset := s.file.Line(n)
		if words := strings.TrimSpace(line); offset < s.end && (words == "" || words[0] == '#') {
			continue
		}
		if offset >= s.end || !strings.HasPrefix(line, lead) && !strings.HasPrefix(line, margin+" ") {
			_, offset = s.file.Line(last + 1)
			return insert(s.file, offset, lead+strings.Join(entries, "\n"+lead)+"\n")
		}
		last = n
	}
}

func (s *settings) closingBracket(collection *yaml.Node) int {
	from := s.offset(collection) + 1
	for _, n := range collection.Content {
		if n.Kind != yaml.ScalarNode {
			from = s.closingBracket(n) + 1
		} else if n.Value != "" {
			from = s.scalarEnd(n)
		}
	}
	return from + max(0, strings.IndexAny(s.file.Text[from:], "]}"))
}

// replaceScalar gives a key a new value, in place of a plain one or of none.
func (s *settings) replaceScalar(mapping *yaml.Node, key, text string) edit.Edit {
	name, value := entry(mapping, key)
	start := s.scalarEnd(name)
	stop := start
	if value.Value != "" {
		stop = s.scalarEnd(value)
	} else if rest := strings.TrimLeft(s.file.Text[start:], " "); strings.HasPrefix(rest, ":") {
		stop = len(s.file.Text) - len(rest) + 1
	}
	return replace(s.file, start, stop, ": "+text)
}

// listToMap turns a list of ids into a mapping, so that one of them can have a value.
func (s *settings) listToMap(list *yaml.Node, key, text string) []edit.Edit {
	var edits []edit.Edit
	inBrackets := list.Style&yaml.FlowStyle != 0
	if inBrackets {
		open, shut := s.offset(list), s.closingBracket(list)
		edits = append(edits, replace(s.file, open, open+1, "{"), replace(s.file, shut, shut+1, "}"))
	}
	for _, n := range list.Content {
		if dash := strings.LastIndex(s.file.Text[:s.offset(n)], "-"); !inBrackets && list.Column == 1 {
			edits = append(edits, replace(s.file, dash, dash+1, " "))
		} else if !inBrackets {
			edits = append(edits, replace(s.file, dash, s.offset(n), ""))
		}
		if n.Value == key {
			edits = append(edits, insert(s.file, s.scalarEnd(n), ": "+text))
		} else if !inBrackets {
			edits = append(edits, insert(s.file, s.scalarEnd(n), ":"))
		}
	}
	return edits
}
