// Package xmltree reads XML within bounds. It knows elements and attributes by their local names, and expands no entity
// that a document defines, so nothing outside the document is ever read.
package xmltree

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/book/source"
)

// The bounds of one document. Word nests a text box in a table in a table some 40 deep.
const (
	maxDepth = 10 * limits.Nesting
	maxTags  = 40 * limits.Paragraphs
	// maxHeld bounds the elements and attributes that are in memory at once.
	maxHeld = 8 * limits.Paragraphs
	// maxRun bounds the bytes from one tag to the next, which may be a picture written out as text.
	maxRun = 16 * limits.ParagraphBytes
)

// Node is an element, or text if it has no name. The methods of a nil Node find nothing.
type Node struct {
	Name, Text string
	Children   []*Node
	attributes []attribute
}

type attribute struct{ name, value string }

// Attribute is the value of the attribute with that name.
func (n *Node) Attribute(name string) string {
	if n != nil {
		for _, a := range n.attributes {
			if a.name == name {
				return a.value
			}
		}
	}
	return ""
}

// Has reports whether the element has an attribute, even an empty one.
func (n *Node) Has(name string) bool {
	return n != nil && slices.ContainsFunc(n.attributes, func(a attribute) bool { return a.name == name })
}

// Child follows a path of names, taking the first child that has each.
func (n *Node) Child(path ...string) *Node {
	if n == nil || len(path) == 0 {
		return n
	}
	for _, child := range n.Children {
		if child.Name == path[0] {
			return child.Child(path[1:]...)
		}
	}
	return nil
}

// All is the elements with that name at any depth, but not those inside another of them.
func (n *Node) All(name string) (found []*Node) {
	if n == nil {
		return nil
	}
	for _, child := range n.Children {
		if child.Name == name {
			found = append(found, child)
		} else {
			found = append(found, child.All(name)...)
		}
	}
	return found
}

// Content is all the text inside the node.
func (n *Node) Content() string {
	if n == nil {
		return ""
	}
	if len(n.Children) == 1 {
		return n.Children[0].Content()
	}
	var text strings.Builder
	text.WriteString(n.Text)
	for _, child := range n.Children {
		text.WriteString(child.Content())
	}
	return text.String()
}

// Take is offered each element as it ends, with those still open above it. One that it takes is not kept in the tree.
type Take func(above []*Node, n *Node) (taken bool, err error)

// Parse returns the root element. name is the file's, for messages, and take may be nil.
func Parse(name string, content []byte, take Take) (*Node, error) {
	if err := checkTags(name, content); err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(bytes.TrimPrefix(content, []byte("\uFEFF")), []byte("<")) || !isUTF8(content) {
		file, err := source.Decode(name, content)
		if err != nil {
			return nil, Damaged(name)
		}
		content = []byte(file.Text)
	}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.Entity = map[string]string{"nbsp": "\u00A0"}
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	p := parser{name: name, open: []*Node{{}}, heldBefore: []int{0}, take: take}
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(p.open) == 1 && len(p.open[0].Children) > 0 {
			return p.open[0].Children[0], nil
		} else if err != nil {
			return nil, Damaged(name)
		}
		if err := p.add(token); err != nil {
			return nil, err
		}
	}
}

type parser struct {
	name string
	open []*Node
	take Take
	// held counts the nodes and attributes in the tree, and heldBefore what it was as each open element started.
	held       int
	heldBefore []int
}

func (p *parser) add(token xml.Token) error {
	top := len(p.open) - 1
	switch token := token.(type) {
	case xml.StartElement:
		n := &Node{Name: token.Name.Local, attributes: make([]attribute, len(token.Attr))}
		for i, a := range token.Attr {
			n.attributes[i] = attribute{a.Name.Local, a.Value}
		}
		p.open, p.heldBefore = append(p.open, n), append(p.heldBefore, p.held)
		p.held += 1 + len(token.Attr)
	case xml.CharData:
		if top > 0 {
			p.open[top].Children = append(p.open[top].Children, &Node{Text: string(token)})
			p.held++
		}
	case xml.EndElement:
		if top == 0 || p.open[top].Name != token.Name.Local {
			return Damaged(p.name)
		}
		return p.end(top)
	}
	if top > maxDepth || p.held > maxHeld {
		return tooIntricate(p.name)
	}
	return nil
}

func (p *parser) end(top int) error {
	n, before := p.open[top], p.heldBefore[top]
	p.open, p.heldBefore = p.open[:top], p.heldBefore[:top]
	if p.take != nil && top > 1 {
		if taken, err := p.take(p.open[1:], n); taken || err != nil {
			p.held = before
			return err
		}
	}
	p.open[top-1].Children = append(p.open[top-1].Children, n)
	return nil
}
