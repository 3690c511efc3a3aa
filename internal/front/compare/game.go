package compare

import (
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// game is a book as a graph of whatever has a name, since a translation may change any name.
type game struct {
	book  *schema.Book
	nodes []*node
	byID  map[nodeKind]map[string]*node
	// whole stands for the book itself, and holds its settings.
	whole *node
	// metAgain holds the enemies whose wounds are remembered from one paragraph to another.
	metAgain map[string]bool
}

type nodeKind string

const (
	wholeBook nodeKind = "book"
	paragraph nodeKind = "paragraph"
	// A thing is an item, a counter, a codeword or a discipline.
	thing  nodeKind = "thing"
	robot  nodeKind = "robot"
	table  nodeKind = "table"
	figure nodeKind = "figure"
	tag    nodeKind = "tag"
	enemy  nodeKind = "enemy"
	// missing is where every broken link leads.
	missing nodeKind = "missing"
)

type node struct {
	kind  nodeKind
	id    string
	index int
	at    schema.Position
	facts []fact
	// source is set for a paragraph.
	source  *schema.Paragraph
	out, in []edge
}

// edge says that a fact of one node names another. label is that fact's shape, and order its rank among the node's edges.
type edge struct {
	other *node
	label uint64
	order int
}

// fact is one thing that a node does or is.
type fact struct {
	kind Kind
	// what is the fact itself, when the condition that it hangs on, and stage its place among the paragraph's other rules.
	what, when term
	stage      string
	at         schema.Position
	// to is where a link leads.
	to  *node
	say func() i18n.Text
}

func (f *fact) key(name func(*node) string) string {
	return string(f.kind) + f.what.key(name) + f.when.key(name) + f.stage
}

func newGame(book *schema.Book) *game {
	g := &game{book: book, byID: map[nodeKind]map[string]*node{}, metAgain: map[string]bool{}}
	g.whole = g.node(wholeBook, "")
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		n := g.node(paragraph, p.ID)
		n.at, n.source = p.At, p
		for _, step := range p.Steps {
			for j := 0; step.Fight != nil && j < len(step.Fight.Enemies); j++ {
				foe := &p.Enemies[step.Fight.Enemies[j]]
				g.metAgain[foe.ID] = g.metAgain[foe.ID] || step.Fight.Again || foe.Kind == schema.DuelEnemy
			}
		}
	}
	g.addSettings()
	for i := range book.Paragraphs {
		g.addParagraph(g.byID[paragraph][book.Paragraphs[i].ID])
	}
	g.link()
	return g
}

// node finds one, or adds it.
func (g *game) node(kind nodeKind, id string) *node {
	if g.byID[kind] == nil {
		g.byID[kind] = map[string]*node{}
	}
	if g.byID[kind][id] == nil {
		g.byID[kind][id] = &node{kind: kind, id: id, index: len(g.nodes)}
		g.nodes = append(g.nodes, g.byID[kind][id])
	}
	return g.byID[kind][id]
}

// add leaves out a link that the paragraph already has, since saying it twice changes nothing.
func (n *node) add(f fact) {
	byIndex := func(n *node) string { return strconv.Itoa(n.index) }
	if f.kind != Link || !slices.ContainsFunc(n.facts, func(other fact) bool { return other.to == f.to && other.key(byIndex) == f.key(byIndex) }) {
		n.facts = append(n.facts, f)
	}
}

func (g *game) link() {
	for _, n := range g.nodes {
		for _, f := range n.facts {
			whole := term{text: f.stage, parts: []term{f.what, f.when}}
			shape := whole.shape()
			whole.eachNode(func(holder term, other *node) {
				label := hash(shape, holder.shape())
				other.in = append(other.in, edge{n, label, len(n.out)})
				n.out = append(n.out, edge{other, label, len(n.out)})
			})
		}
	}
}
