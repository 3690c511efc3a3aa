package pattern

import (
	"slices"

	"gbtool/parser/internal/words"
)

// Index picks the few patterns that can match at a place, so that narration is scanned once and hardly ever matched.
type Index struct {
	// ways are the options of all the patterns, in order, and root the tree of their words.
	ways []way
	root *node
	// numberWords are the words at which a pattern may start with a terminal, as it may at digits.
	numberWords map[string]int
	// opens admits the words that start a pattern, and numeric those that are numbers.
	opens, numeric words.Sieve
}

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
		for _, o := range p.options {
			x.addWays(id, o, len(p.options) == 1)
		}
	}
	var g grower
	for i := range x.ways {
		g.threads.open = append(g.threads.open, thread{i, rest{sequence: x.ways[i].sequence}})
	}
	x.root = g.grow()
	for i := range x.root.terminals {
		if name := x.root.terminals[i].name; name != "n" && name != "dice" {
			panic("pattern: a phrase cannot start with <" + name + ">")
		}
	}
	for text := range numberWords {
		x.numeric.Add(text)
	}
	x.opens = x.numeric
	for _, s := range x.root.slots {
		x.opens.AddHash(s.hash)
	}
	return x
}

// addWays adds `<@x> (a | b) c` as `<@x> a c` and `<@x> b c`, so that the tree picks among them.
// That copies c, and so is done only for a pattern's only option, or where there is no c and there are many choices.
func (x *Index) addWays(id int, o option, isOnly bool) {
	const many = 8
	at := slices.IndexFunc(o.sequence, func(it item) bool { return it.kind != assertion })
	if at < 0 || o.sequence[at].kind != group || o.sequence[at].text != "" || !isOnly && (at < len(o.sequence)-1 || len(o.sequence[at].inner.options) < many) {
		x.ways = append(x.ways, way{id, o})
		return
	}
	for _, inner := range o.sequence[at].inner.options {
		x.addWays(id, newOption(slices.Concat(o.sequence[:at], inner.sequence, o.sequence[at+1:])), false)
	}
}

// Candidates lists, in order, the patterns of an index that may match at a token. The next call overwrites the list.
func (m *Matcher) Candidates(x *Index, at int) []Candidate {
	if m.Tokens[at].Kind == words.Number || x.opens.Admits(m.Tokens[at].Hash) {
		return m.search(x, at)
	}
	return nil
}

func (m *Matcher) search(x *Index, at int) []Candidate {
	t := &m.Tokens[at]
	m.ways = m.ways[:0]
	if s := x.root.slot(t.Hash); s.hash != 0 {
		m.follow(x, x.root, &x.root.words[s.word], "", at+1, 1)
	}
	if x.mayBeNumber(t) && (t.Kind == words.Number || x.isNumberWord(t.Text)) {
		m.followTerminals(x, x.root, at, 0)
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
		first := item{kind: terminal, text: name}
		if name == "" {
			first = item{kind: word, hash: m.Tokens[at-1].Hash}
		}
		n = from.along(b, &first)
	}
	if n.complete != nil {
		m.ways = append(m.ways, n.complete...)
	}
	if hash := hashAt(m.Tokens, at); n.next.admits(hash) {
		if s := n.slot(hash); s.hash != 0 {
			m.follow(x, n, &n.words[s.word], "", at+1, depth+1)
		}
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
