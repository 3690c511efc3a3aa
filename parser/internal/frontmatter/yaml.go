// Package frontmatter reads a book's settings and declarations, keeping the place of each.
package frontmatter

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/schema"
)

// Frontmatter is one file's frontmatter, less what was at fault. The zero value has no settings.
type Frontmatter struct {
	root *node
	list *found.List
	// declared is root over the built-in system, once Declare knows which that is.
	declared *node
	// locale is `lang` with its region, if it has one.
	locale string
	// Broken is set when it could not be read at all, so that no name is known.
	Broken bool
}

// node is a YAML value. Its methods accept nil, for a setting that is absent.
type node struct {
	kind      yaml.Kind
	tag, text string
	key       string
	at, keyAt schema.Position
	children  []*node
	invalid   bool
	// source is a scalar's text, with its place in the file.
	source *layout.Text
	// builtIn is set for what comes from a built-in system, which has no place in the writer's files.
	builtIn bool
}

func (n *node) get(key string) *node {
	if n == nil {
		return nil
	}
	for _, child := range n.children {
		if child.key == key && !child.invalid {
			return child
		}
	}
	return nil
}

func (n *node) all() []*node {
	if n == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.children), func(child *node) bool { return child.invalid })
}

func (n *node) string() string {
	if n == nil || n.tag == "!!null" {
		return ""
	}
	return strings.TrimSpace(n.text)
}

// int reads decimal digits, though YAML would take 010 for 8.
func (n *node) int() int {
	value, _ := strconv.Atoi(n.string())
	return value
}

func (n *node) bool() bool { return strings.EqualFold(n.string(), "true") }

// Read parses and checks frontmatter, which may be nil.
func Read(text *layout.Text, list *found.List) *Frontmatter {
	f := parse(text, list)
	if f.root != nil {
		f.adopt()
		f.check()
	}
	return f
}

func parse(text *layout.Text, list *found.List) *Frontmatter {
	f := &Frontmatter{list: list}
	if text == nil {
		return f
	}
	if len(text.S) > limits.FrontmatterBytes {
		f.broken(text, 1, i18n.T("it is longer than %d MB").With(limits.FrontmatterBytes>>20))
		return f
	}
	text = tidy(text)
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text.S), &document); err != nil {
		line, reason := 1, strings.TrimPrefix(err.Error(), "yaml: ")
		if _, scanErr := fmt.Sscanf(reason, "line %d:", &line); scanErr == nil {
			_, reason, _ = strings.Cut(reason, ": ")
		}
		f.broken(text, line, plainReason(reason))
		return f
	}
	if len(document.Content) > 0 {
		f.root = (&converter{text: text, lines: lineStarts(text.S), list: list}).convert(document.Content[0], 0)
	}
	return f
}

// plainReason words the YAML library's usual complaints for a writer.
func plainReason(reason string) i18n.Text {
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(reason, word) })
	}
	switch {
	case has("mapping values are not allowed"):
		return i18n.T("a line holds a second colon, or is indented under a line that already has a value")
	case has("expected ',' or"):
		return i18n.T("a bracket is not closed, or a comma is missing")
	case has("end of stream", "document indicator"):
		return i18n.T("a quotation mark is not closed")
	case has("expected ':'"):
		return i18n.T("a line has no colon, or no space after it")
	case has("expected key", "expected '-'"):
		return i18n.T("a line is not indented like its neighbours, or goes on after a quoted value")
	case has("cannot start any token", "unknown anchor", "alphabetic or numeric"):
		return i18n.T("a value starts with a sign such as * or @, and needs quotes")
	}
	return i18n.Same(reason)
}

func (f *Frontmatter) broken(text *layout.Text, line int, reason i18n.Text) {
	starts := lineStarts(text.S)
	offset := starts[max(0, min(line, len(starts)-1)-1)]
	f.Broken = true
	f.list.Fault("frontmatter", text.Position(offset, offset),
		i18n.T("The frontmatter cannot be read on this line or one near it: %s.").With(reason),
		i18n.T("Write one `key: value` on each line, close every bracket, and put \"quotes\" round a value that holds a colon."))
}

// tidy undoes what word processors do to YAML: tabs, no-break spaces, and curly quotes round a value.
func tidy(text *layout.Text) *layout.Text {
	b := text.Derive(len(text.S))
	s, offset := text.S, 0
	margin := len(s) - len(strings.TrimLeft(s, " "))
	for line := range strings.Lines(s) {
		start := offset + min(margin, len(line)-len(strings.TrimLeft(line, " ")))
		offset += len(line)
		previous, quoted, structural := '\n', false, true
		for i, r := range s[start:offset] {
			at, with := start+i, string(r)
			switch plain := fold.Punctuation(r); {
			case r == '\t':
				with = "  "
			case plain == ' ' && (structural || previous == ':' || previous == ','):
				with = " "
			case (r == '“' || r == '‘') && strings.ContainsRune(":[{,", previous) && strings.ContainsAny(s[at:offset], "”’"):
				with, quoted = `"`, true
			case quoted && (r == '”' || r == '’') && strings.ContainsAny(strings.TrimSpace(s[at+len(with):offset] + ",")[:1], ",]}"):
				with, quoted = `"`, false
			}
			b.Put(with, at, at+utf8.RuneLen(r))
			if fold.Punctuation(r) != ' ' && r != '\t' {
				previous, structural = r, structural && r != ':'
			}
		}
	}
	return b.Text()
}

func lineStarts(s string) []int {
	starts := []int{0}
	for line := range strings.Lines(s) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	return starts
}

type converter struct {
	text  *layout.Text
	lines []int
	list  *found.List
}

func (c *converter) position(y *yaml.Node) schema.Position { return c.text.Position(c.span(y)) }

// span is empty for a value that is not written as it reads.
func (c *converter) span(y *yaml.Node) (from, to int) {
	s := c.text.S
	start := c.lines[min(y.Line, len(c.lines))-1]
	for column := 1; column < y.Column && start < len(s); column++ {
		_, size := utf8.DecodeRuneInString(s[start:])
		start += size
	}
	if y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 && start < len(s) {
		start++
	}
	if !strings.HasPrefix(s[start:], y.Value) {
		return start, start
	}
	return start, start + len(y.Value)
}

func (c *converter) convert(y *yaml.Node, depth int) *node {
	n := &node{kind: y.Kind, tag: y.ShortTag(), text: y.Value, at: c.position(y)}
	switch {
	case y.Kind == yaml.AliasNode || depth > limits.Nesting:
		n.invalid = true
		c.list.Fault("frontmatter", n.at,
			i18n.T("This value refers to another, or is nested too deep."),
			i18n.T("Write it out plainly. Put \"quotes\" round text that starts with `*`."))
	case y.Kind == yaml.ScalarNode:
		from, to := c.span(y)
		n.source = c.text.Slice(from, to)
		if from == to && y.Value != "" {
			rewritten := c.text.Derive(len(y.Value))
			rewritten.Put(y.Value, from, from)
			n.source = rewritten.Text()
		}
	case y.Kind == yaml.SequenceNode:
		for i, item := range y.Content {
			child := c.convert(item, depth+1)
			child.key, child.keyAt = strconv.Itoa(i), child.at
			n.children = append(n.children, child)
		}
	case y.Kind == yaml.MappingNode:
		seen := map[string]*node{}
		for i := 0; i+1 < len(y.Content); i += 2 {
			child := c.convert(y.Content[i+1], depth+1)
			child.key, child.keyAt = y.Content[i].Value, c.position(y.Content[i])
			if first := seen[child.key]; first != nil {
				c.list.Fault("frontmatter", child.keyAt,
					i18n.T("`%s` is already set on line %d.").With(child.key, first.keyAt.Line),
					i18n.T("Keep one of the two."))
				continue
			}
			seen[child.key], n.children = child, append(n.children, child)
		}
	}
	return n
}

// value is the node as JSON would decode it.
func (n *node) value() any {
	switch n.kind {
	case yaml.MappingNode:
		object := map[string]any{}
		for _, child := range n.all() {
			object[child.key] = child.value()
		}
		return object
	case yaml.SequenceNode:
		list := make([]any, len(n.children))
		for i, child := range n.children {
			list[i] = child.value()
		}
		return list
	}
	if number, err := strconv.Atoi(n.text); err == nil && n.tag != "!!str" {
		return json.Number(strconv.Itoa(number))
	}
	switch n.tag {
	case "!!null":
		return nil
	case "!!bool":
		return n.bool()
	}
	return n.text
}
