package pattern

import (
	"math/bits"
	"slices"

	"gbtool/parser/internal/words"
)

// Index picks the few patterns that can match at a place, so that narration is scanned once and hardly ever matched.
type Index struct {
	// ways are the options of all the patterns, in order.
	ways []way
	// roots are the trees of their words. The ways that open with one of gates have its tree, and all others the first.
	roots []node
	gates []string
	// opens gives, by a word's hash, a bit for each tree that it may start.
	opens [openHashes]treeSet
	// numberWords are the words at which a pattern may start with a terminal, as it may at digits.
	numberWords map[string]int
	numeric     words.Sieve
	// opensOnNumber has a bit for each tree that a number may start.
	opensOnNumber treeSet
}

const openHashes = 1 << 12

// treeSet has a bit for each tree of an index.
type treeSet uint8

// way is one option of the pattern with an id.
type way struct {
	id int
	option
}

// Candidate is the pattern with an id, cut down to its options that may match.
type Candidate struct {
	ID int
	Pattern
}

// NewIndex files patterns under their places in a list. Of the terminals that take tokens, only <n> and <dice> may start one.
// gates are up to 7 assertions that seldom hold, so that the ways which open with them are best looked at only then.
func NewIndex(patterns []*Pattern, numberWords map[string]int, gates ...string) *Index {
	x := &Index{numberWords: numberWords, roots: make([]node, 1+len(gates)), gates: gates}
	for id, p := range patterns {
		for _, o := range p.spread() {
			root := &x.roots[0]
			if len(o.sequence) > 0 && o.sequence[0].kind == assertion {
				root = &x.roots[1+slices.Index(gates, o.sequence[0].text)]
			}
			root.threads = append(root.threads, thread{len(x.ways), rest{sequence: o.sequence}})
			x.ways = append(x.ways, way{id, o})
		}
	}
	for i := range x.roots {
		x.growRoot(&x.roots[i], 1<<i)
	}
	for text := range numberWords {
		x.numeric.Add(text)
		x.opens[words.Hash(text)%openHashes] |= x.opensOnNumber
	}
	return x
}

func (x *Index) growRoot(root *node, bit treeSet) {
	root.grow()
	for i := range root.terminals {
		if name := root.terminals[i].name; name != "n" && name != "dice" {
			panic("pattern: a phrase cannot start with <" + name + ">")
		}
		x.opensOnNumber |= bit
	}
	for i := range root.words {
		x.opens[root.words[i].hash%openHashes] |= bit
	}
}

// OpenGates asks which of an index's gates hold, for Candidates. The answer must not depend on the token.
func (m *Matcher) OpenGates(x *Index) {
	m.gates = 0
	for i, name := range x.gates {
		if _, most := m.Terminal(name, 0); most >= 0 {
			m.gates |= 2 << i
		}
	}
}

// spread is a pattern's options, with `(a | b) c` written as `a c | b c` if that is the only one.
func (p *Pattern) spread() []option {
	if len(p.options) != 1 || len(p.options[0].sequence) == 0 {
		return p.options
	}
	head, tail := p.options[0].sequence[0], p.options[0].sequence[1:]
	if head.kind != group || head.text != "" {
		return p.options
	}
	options := make([]option, len(head.inner.options))
	for i, o := range head.inner.options {
		options[i] = newOption(slices.Concat(o.sequence, tail))
	}
	return options
}

// Candidates lists, in order, the patterns of an index that may match at a token. The next call overwrites the list.
func (m *Matcher) Candidates(x *Index, at int) []Candidate {
	roots := x.opens[m.Tokens[at].Hash%openHashes]
	if m.Tokens[at].Kind == words.Number {
		roots |= x.opensOnNumber
	}
	roots &= m.gates | 1
	if roots == 0 {
		return nil
	}
	return m.search(x, roots, at)
}

func (m *Matcher) search(x *Index, roots treeSet, at int) []Candidate {
	t := &m.Tokens[at]
	m.ways = m.ways[:0]
	isNumber := t.Kind == words.Number || x.numeric.Admits(t.Hash) && x.isNumberWord(t.Text)
	for ; roots != 0; roots &= roots - 1 {
		root := &x.roots[bits.TrailingZeros8(uint8(roots))]
		if s := root.slot(t.Hash); s.hash != 0 {
			m.follow(x, root, &root.words[s.word], "", at+1, 1)
		}
		if isNumber {
			m.followTerminals(x, root, at, 0)
		}
	}
	if len(m.ways) == 0 {
		return nil
	}
	slices.Sort(m.ways)
	m.candidates, m.chosen = m.candidates[:0], m.chosen[:0]
	for _, i := range slices.Compact(m.ways) {
		w := &x.ways[i]
		if len(m.candidates) == 0 || m.candidates[len(m.candidates)-1].ID != w.id {
			m.candidates = append(m.candidates, Candidate{w.id, Pattern{opensOnTerminal: true}})
		}
		m.chosen = append(m.chosen, w.option)
		last := &m.candidates[len(m.candidates)-1]
		last.options = m.chosen[len(m.chosen)-len(last.options)-1:]
	}
	return m.candidates
}

func (x *Index) isNumberWord(text string) bool {
	_, is := x.numberWords[text]
	return is
}

func (x *Index) mayBeNumber(t *words.Token) bool {
	return t.Kind == words.Number || x.numeric.Admits(t.Hash)
}

// deepest is how many steps of the tree are followed. By then few ways are left, and it is as quick to match them.
const deepest = 4

// follow notes the ways that may match, going down a branch of a node. name is that of a terminal.
func (m *Matcher) follow(x *Index, from *node, b *branch, name string, at, depth int) {
	if depth == deepest {
		from.eachTaker(b, func(t *thread) { m.ways = appendNew(m.ways, t.way) })
		return
	}
	n := b.to.Load()
	if n == nil {
		n = from.along(b, name)
	}
	if n.complete != nil {
		m.ways = append(m.ways, n.complete...)
	}
	if s := n.slot(hashAt(m.Tokens, at)); s.hash != 0 {
		m.follow(x, n, &n.words[s.word], "", at+1, depth+1)
	}
	if n.terminals != nil {
		m.followTerminals(x, n, at, depth)
	}
}

func (m *Matcher) followTerminals(x *Index, n *node, at, depth int) {
	for i := range n.terminals {
		b := &n.terminals[i]
		if b.name == "n" && (at == len(m.Tokens) || !x.mayBeNumber(&m.Tokens[at])) {
			continue
		}
		fewest, most := m.Terminal(b.name, at)
		for taken := fewest; taken <= most; taken++ {
			m.follow(x, n, &b.branch, b.name, at+taken, depth+1)
		}
	}
}

func appendNew(ways []int, way int) []int {
	if len(ways) > 0 && ways[len(ways)-1] == way {
		return ways
	}
	return append(ways, way)
}
