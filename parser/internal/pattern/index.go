package pattern

import (
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"gbtool/parser/internal/words"
)

// Index picks the few patterns that can match at a place, so that narration is scanned once and hardly ever matched.
//
// It is a tree of the patterns' words, in which those that start alike share a branch. The whole tree would be huge,
// so a branch grows only when a text first follows it. It takes every assertion to hold, and tells words only by their hash.
type Index struct {
	root node
	// numberWords are the words at which a pattern may start with a terminal, as it may at digits.
	numberWords map[string]int
	numberSieve sieve
}

// node stands for the tokens that lead to it.
type node struct {
	// threads are the ways in which the patterns go on from here. Growing works out the other fields from them.
	threads []thread
	grown   sync.Once
	// complete are the ids of the patterns that can end here.
	complete []int
	// words is a hash table of those that can come next. Its size is a power of two, and a slot is always free.
	words     []branch
	terminals []branch
}

// branch is a word or a terminal, and the node that it leads to once a text has gone there.
type branch struct {
	item *item
	hash uint16
	to   atomic.Pointer[node]
}

// thread is what is left to match of a pattern.
type thread struct {
	id int
	rest
}

// rest is what is left of a sequence, and of those that enclose it.
type rest struct {
	sequence []item
	outer    *rest
}

// deepest is how many steps the tree follows. By then few patterns are left, and it is as quick to match them.
const deepest = 4

// NewIndex files patterns under their places in a list. Of the terminals that take tokens, only <n> and <dice> may start one.
func NewIndex(patterns []*Pattern, numberWords map[string]int) *Index {
	x := &Index{numberWords: numberWords}
	for id, p := range patterns {
		x.root.threads = append(x.root.threads, thread{id, rest{sequence: []item{{kind: group, inner: p}}}})
	}
	x.root.grown.Do(x.root.grow)
	for i := range x.root.terminals {
		if name := x.root.terminals[i].item.text; name != "n" && name != "dice" {
			panic("pattern: a phrase cannot start with <" + name + ">")
		}
	}
	for text := range numberWords {
		x.numberSieve.add(words.Hash(text))
	}
	return x
}

// Candidates appends, in order, the ids of the patterns that may match a matcher's tokens at an index.
func (x *Index) Candidates(ids []int, m *Matcher, at int) []int {
	t := &m.Tokens[at]
	if b := slot(x.root.words, t.Hash); b.item != nil {
		ids = x.root.along(b).follow(ids, m, at+1, 1)
	}
	if x.isNumber(t) {
		ids = x.root.followTerminals(ids, m, at, 0)
	}
	if len(ids) > 1 {
		slices.Sort(ids)
		ids = slices.Compact(ids)
	}
	return ids
}

func (x *Index) isNumber(t *words.Token) bool {
	if !x.numberSieve.admits(t.Hash) {
		return t.Kind == words.Number
	}
	_, isWord := x.numberWords[t.Text]
	return isWord || t.Kind == words.Number
}

func (n *node) follow(ids []int, m *Matcher, at, depth int) []int {
	if depth == deepest {
		for _, t := range n.threads {
			ids = appendNew(ids, t.id)
		}
		return ids
	}
	n.grown.Do(n.grow)
	for _, id := range n.complete {
		ids = appendNew(ids, id)
	}
	if b := slot(n.words, hashAt(m.Tokens, at)); b.item != nil {
		ids = n.along(b).follow(ids, m, at+1, depth+1)
	}
	return n.followTerminals(ids, m, at, depth)
}

func (n *node) followTerminals(ids []int, m *Matcher, at, depth int) []int {
	for i := range n.terminals {
		b := &n.terminals[i]
		fewest, most := m.Terminal(b.item.text, at)
		for taken := fewest; taken <= most; taken++ {
			ids = n.along(b).follow(ids, m, at+taken, depth+1)
		}
	}
	return ids
}

func appendNew(ids []int, id int) []int {
	if len(ids) > 0 && ids[len(ids)-1] == id {
		return ids
	}
	return append(ids, id)
}

// slot is the place of a hash in a table, or the free one that it would take.
func slot(table []branch, hash uint16) *branch {
	for i := int(hash); ; i++ {
		if b := &table[i&(len(table)-1)]; b.hash == hash || b.hash == 0 {
			return b
		}
	}
}

// grow finds what can come next.
func (n *node) grow() {
	var seen [1 << 16 / 64]uint64
	next := make([]*item, 0, 256)
	visit := func(it *item) {
		if it.kind == terminal {
			n.addTerminal(it)
		} else if bit := uint64(1) << (it.hash % 64); seen[it.hash/64]&bit == 0 {
			seen[it.hash/64] |= bit
			next = append(next, it)
		}
	}
	for _, t := range n.threads {
		r := &t.rest
		for r != nil && eachFirst(r.sequence, visit) {
			r = r.outer
		}
		if r == nil {
			n.complete = appendNew(n.complete, t.id)
		}
	}
	n.words = make([]branch, 1<<bits.Len(uint(len(next)*3/2)))
	for _, it := range next {
		b := slot(n.words, it.hash)
		b.item, b.hash = it, it.hash
	}
}

func (n *node) addTerminal(it *item) {
	for i := range n.terminals {
		if n.terminals[i].item.text == it.text {
			return
		}
	}
	n.terminals = append(n.terminals, branch{item: it})
}

// eachFirst visits each word or terminal that a sequence can start with, and reports whether it can also take no token.
func eachFirst(sequence []item, visit func(*item)) (canBeEmpty bool) {
	for i := range sequence {
		switch it := &sequence[i]; it.kind {
		case word, terminal:
			visit(it)
			return false
		case group:
			for _, o := range it.inner.options {
				eachFirst(o.sequence, visit)
			}
			if !it.inner.optional {
				return false
			}
		case assertion, denial:
		}
	}
	return true
}

// along is the node that a branch leads to.
func (n *node) along(b *branch) *node {
	if b.to.Load() == nil {
		next := &node{}
		for _, t := range n.threads {
			next.advance(t.id, t.rest, b.item)
		}
		b.to.CompareAndSwap(nil, next)
	}
	return b.to.Load()
}

// advance adds a thread for each way in which the rest of a pattern can start with a word or a terminal.
func (n *node) advance(id int, r rest, first *item) {
	for len(r.sequence) == 0 {
		if r.outer == nil {
			return
		}
		r = *r.outer
	}
	it, after := &r.sequence[0], rest{r.sequence[1:], r.outer}
	switch {
	case it.kind == word || it.kind == terminal:
		if it.hash == first.hash && (it.kind == word || it.text == first.text) {
			n.threads = append(n.threads, thread{id, after})
		}
	case it.kind == group && it.inner.starts.admits(first.hash):
		outer := after.outer
		if len(after.sequence) > 0 {
			outer = &rest{after.sequence, after.outer}
		}
		for _, o := range it.inner.options {
			if o.first == 0 || o.first == first.hash {
				n.advance(id, rest{o.sequence, outer}, first)
			}
		}
	case it.kind != group || it.inner.optional:
		n.advance(id, after, first)
	}
}
