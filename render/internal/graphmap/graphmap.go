// Package graphmap draws the map of a book, for its writer: as DOT, as SVG, and as a page to explore.
//
// Graphviz only places things. The picture is drawn here, so that the page can style and search it.
package graphmap

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/digraph"
	"gbtool/internal/book/source"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

// Options say what a map shows beside the graph.
type Options struct {
	Lang     i18n.Lang
	Findings []diag.Diagnostic
	// Around limits the map to the paragraphs within Depth links of that one, followed either way.
	Around string
	Depth  int
	// Route is drawn over the map, as paragraph ids.
	Route []string
}

// Map is a book's graph, ready to be drawn. It names paragraphs as the source does.
type Map struct {
	document *document.Document
	book     *schema.Book
	options  Options
	// all has every paragraph and every missing one. nodes and edges are those that are drawn.
	all      map[string]*node
	nodes    []*node
	edges    []*edge
	chapters []*chapter
	// first is drawn at the top. centre is the paragraph that Around names.
	first, centre *node
}

// node is a paragraph, or the target of a broken link.
type node struct {
	id string
	// paragraph is nil when it is missing.
	paragraph *schema.Paragraph
	traits    trait
	findings  []diag.Diagnostic
	in, out   []*edge
	chapter   *chapter
	caption   string
	tooltip   string
	// steps are its places on the route, from 1.
	steps []int
	// index is its place in nodes, and -1 when it is not drawn.
	index int
}

// edge stands for every link from one paragraph to another.
type edge struct {
	from, to *node
	choices  []schema.Choice
	onRoute  bool
	label    string
}

// chapter is a file of several paragraphs.
type chapter struct {
	title string
	nodes []*node
}

// New works out what the map of a book holds.
func New(d *document.Document, options Options) (*Map, error) {
	m := &Map{document: d, book: d.Book, options: options, all: map[string]*node{}}
	m.addParagraphs()
	m.addLinks()
	m.addFindings()
	m.addRoute()
	m.markCutOff()
	if options.Around != "" {
		if err := m.keepNeighbourhood(); err != nil {
			return nil, err
		}
	}
	for i, n := range m.nodes {
		n.index = i
	}
	m.addChapters()
	m.addLabels()
	return m, nil
}

func (m *Map) t(message string) string { return m.in(i18n.T(message)) }

func (m *Map) in(text i18n.Text) string { return text.In(m.options.Lang) }

func (m *Map) add(n *node) *node {
	n.index = -1
	m.all[n.id], m.nodes = n, append(m.nodes, n)
	return n
}

func (m *Map) addParagraphs() {
	for i := range m.book.Paragraphs {
		p := &m.book.Paragraphs[i]
		m.add(&node{id: p.ID, paragraph: p, traits: traitsOf(p)})
	}
	m.first = m.all[m.book.Start]
	if m.first != nil {
		m.first.traits |= start
	}
}

func (m *Map) addLinks() {
	returns := digraph.Returns(m.book, m.book.Index())
	for i := range m.book.Paragraphs {
		from := m.nodes[i]
		for _, choice := range from.paragraph.Choices {
			switch {
			case choice.Restart:
			case choice.Back:
				for _, to := range returns[i] {
					m.addLink(from, m.nodes[to], choice)
				}
			case m.all[choice.To] == nil:
				m.addLink(from, m.add(&node{id: choice.To, traits: missing}), choice)
			default:
				m.addLink(from, m.all[choice.To], choice)
			}
		}
	}
}

func (m *Map) addLink(from, to *node, choice schema.Choice) {
	e := from.edgeTo(to)
	if e == nil {
		e = &edge{from: from, to: to}
		from.out, to.in, m.edges = append(from.out, e), append(to.in, e), append(m.edges, e)
	}
	e.choices = append(e.choices, choice)
}

func (n *node) edgeTo(to *node) *edge {
	for _, e := range n.out {
		if e.to == to {
			return e
		}
	}
	return nil
}

func (m *Map) addFindings() {
	for _, finding := range m.options.Findings {
		n := m.all[finding.Paragraph]
		if n == nil {
			continue
		}
		n.findings = append(n.findings, finding)
		switch finding.Severity {
		case diag.Error:
			n.traits |= faulty
		case diag.Warning:
			n.traits |= doubtful
		}
	}
}

func (m *Map) addRoute() {
	var previous *node
	for i, id := range m.options.Route {
		n := m.all[id]
		if n == nil {
			continue
		}
		n.steps = append(n.steps, i+1)
		if previous != nil {
			if e := previous.edgeTo(n); e != nil {
				e.onRoute = true
			}
		}
		previous = n
	}
}

func (m *Map) markCutOff() {
	if m.first == nil {
		return
	}
	reached := map[*node]int{}
	spread(m.first, reached, (*node).targets)
	for _, n := range m.nodes {
		if _, ok := reached[n]; !ok && n.paragraph != nil {
			n.traits |= cutOff
		}
	}
}

// addChapters frames each file that holds several of the nodes, unless it holds them all.
func (m *Map) addChapters() {
	byFile := map[string]*chapter{}
	for _, n := range m.nodes {
		if n.paragraph == nil {
			continue
		}
		file := n.paragraph.At.File
		if byFile[file] == nil {
			byFile[file] = &chapter{}
			m.chapters = append(m.chapters, byFile[file])
		}
		byFile[file].nodes = append(byFile[file].nodes, n)
	}
	for _, section := range m.book.Sections {
		// The heading nearest above a file's first paragraph names it.
		if c := byFile[section.At.File]; c != nil && section.At.Line < c.nodes[0].paragraph.At.Line {
			c.title = cmp.Or(section.Title, c.title)
		}
	}
	m.chapters = slices.DeleteFunc(m.chapters, func(c *chapter) bool { return len(c.nodes) < 2 || len(byFile) < 2 })
	for _, c := range m.chapters {
		file := c.nodes[0].paragraph.At.File
		if file == source.MainFile {
			c.title = cmp.Or(c.title, m.book.Title)
		}
		c.title = shorten(cmp.Or(m.document.Typeset(c.title), strings.TrimSuffix(file, path.Ext(file))), 40)
		for _, n := range c.nodes {
			n.chapter = c
		}
	}
}
