package pattern

import (
	"slices"

	"gbtool/parser/internal/words"
)

// Index picks the few patterns that can match at a place, so that narration is scanned once and hardly ever matched.
type Index struct {
	// ways are the options of all the patterns, in order, and root the tree of their words.
	ways []way
	root node
	// numberWords are the words at which a pattern may start with a terminal, as it may at digits.
	numberWords map[string]int
	// opens rules out, by their hash, most of the words that start no pattern, and numeric most of those that are no number.
	opens, numeric [openHashes]bool
}

const openHashes = 1 << 12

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
func NewIndex(patterns []*Pattern, numberWords map[string]int) *Index {
	x := &Index{numberWords: numberWords}
	for id, p := range patterns {
		for _, o := range p.spread() {
			x.root.threads = append(x.root.threads, thread{len(x.ways), rest{sequence: o.sequence}})
			x.ways = append(x.ways, way{id, o})
		}
	}
	x.root.grown.Do(x.root.grow)
	for i := range x.root.terminals {
		if name := x.root.terminals[i].item.text; name != "n" && name != "dice" {
			panic("pattern: a phrase cannot start with <" + name + ">")
		}
	}
	for text := range numberWords {
		x.numeric[words.Hash(text)%openHashes] = true
	}
	x.opens = x.numeric
	for i := range x.root.words {
		x.opens[x.root.words[i].hash%openHashes] = true
	}
	return x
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
	if m.Tokens[at].Kind == words.Number || x.opens[m.Tokens[at].Hash%openHashes] {
		return m.search(x, at)
	}
	return nil
}

func (m *Matcher) search(x *Index, at int) []Candidate {
	t := &m.Tokens[at]
	m.ways = m.ways[:0]
	if b := x.root.slot(t.Hash); b.item != nil {
		m.follow(x.root.along(b), at+1, 1)
	}
	if t.Kind == words.Number || x.numeric[t.Hash%openHashes] && x.isNumberWord(t.Text) {
		m.followTerminals(&x.root, at, 0)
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

// deepest is how many steps of the tree are followed. By then few ways are left, and it is as quick to match them.
const deepest = 4

// follow notes the ways that may match, going down from a node.
func (m *Matcher) follow(n *node, at, depth int) {
	if depth == deepest {
		for i := range n.threads {
			m.ways = appendNew(m.ways, n.threads[i].way)
		}
		return
	}
	n.grown.Do(n.grow)
	if n.complete != nil {
		m.ways = append(m.ways, n.complete...)
	}
	if b := n.slot(hashAt(m.Tokens, at)); b.item != nil {
		m.follow(n.along(b), at+1, depth+1)
	}
	m.followTerminals(n, at, depth)
}

func (m *Matcher) followTerminals(n *node, at, depth int) {
	for i := range n.terminals {
		b := &n.terminals[i]
		fewest, most := m.Terminal(b.item.text, at)
		for taken := fewest; taken <= most; taken++ {
			m.follow(n.along(b), at+taken, depth+1)
		}
	}
}

func appendNew(ways []int, way int) []int {
	if len(ways) > 0 && ways[len(ways)-1] == way {
		return ways
	}
	return append(ways, way)
}
