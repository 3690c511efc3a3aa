package pattern

import (
	"math/bits"
	"sync/atomic"
)

// node is a place in the tree of an index's words, where the ways that start alike share a branch. The whole tree would be huge,
// so a branch grows only when a text first follows it. The tree takes every assertion to hold, and tells words only by their hash.
type node struct {
	// slots is a hash table of the words that can come next. Its size is a power of two, and a slot is always free.
	slots     []slot
	terminals []terminalBranch
	// complete are the ways that can end here.
	complete []int
	words    []branch
	// threads say how the ways go on from here. Growing works out the other fields from them.
	threads []thread
}

// slot gives the place of a word among a node's.
type slot struct{ hash, word uint16 }

// branch is a word or a terminal, and the node that it leads to once it has grown.
type branch struct {
	to atomic.Pointer[node]
	// takers has bit i%64 set if thread i can take it.
	takers uint64
	// hash is 0 for a terminal.
	hash uint16
}

type terminalBranch struct {
	branch
	name string
}

// thread is what is left to match of a way.
type thread struct {
	way int
	rest
}

// rest is what is left of a sequence, and of those that enclose it.
type rest struct {
	sequence []item
	outer    *rest
}

// slot is that of a word, or the free one that it would take.
func (n *node) slot(hash uint16) *slot {
	for i := int(hash); ; i++ {
		if s := &n.slots[i&(len(n.slots)-1)]; s.hash == hash || s.hash == 0 {
			return s
		}
	}
}

// grow finds what can come next.
func (n *node) grow() {
	n.slots = make([]slot, 16)
	var taker uint64
	// These stay on the stack, until it is known how many branches there are.
	takers := make([]uint64, 0, 256)
	visit := func(it *item) {
		if it.kind == terminal {
			n.terminalBranch(it.text).takers |= taker
			return
		}
		s := n.slot(it.hash)
		if s.hash != 0 {
			takers[s.word] |= taker
			return
		}
		*s, takers = slot{it.hash, uint16(len(takers))}, append(takers, taker)
		if 2*len(takers) > len(n.slots) {
			n.enlarge()
		}
	}
	for i := range n.threads {
		taker = 1 << (i % 64)
		r := &n.threads[i].rest
		for r != nil && eachFirst(r.sequence, visit) {
			r = r.outer
		}
		if r == nil {
			n.complete = appendNew(n.complete, n.threads[i].way)
		}
	}
	n.words = make([]branch, len(takers))
	for _, s := range n.slots {
		if s.hash != 0 {
			n.words[s.word].hash, n.words[s.word].takers = s.hash, takers[s.word]
		}
	}
}

func (n *node) enlarge() {
	old := n.slots
	n.slots = make([]slot, 4*len(old))
	for _, s := range old {
		if s.hash != 0 {
			*n.slot(s.hash) = s
		}
	}
}

func (n *node) terminalBranch(name string) *terminalBranch {
	for i := range n.terminals {
		if n.terminals[i].name == name {
			return &n.terminals[i]
		}
	}
	n.terminals = append(n.terminals, terminalBranch{name: name})
	return &n.terminals[len(n.terminals)-1]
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

// eachTaker visits, in order, the threads that can take a branch, and in a large node some others.
func (n *node) eachTaker(b *branch, visit func(*thread)) {
	for block := 0; block < len(n.threads); block += 64 {
		for left := b.takers; left != 0; left &= left - 1 {
			if i := block + bits.TrailingZeros64(left); i < len(n.threads) {
				visit(&n.threads[i])
			}
		}
	}
}

// along grows the node that a branch leads to. name is that of a terminal.
func (n *node) along(b *branch, name string) *node {
	next := &node{threads: make([]thread, 0, bits.OnesCount64(b.takers))}
	first := &item{kind: terminal, text: name}
	if b.hash != 0 {
		first = &item{kind: word, hash: b.hash}
	}
	n.eachTaker(b, func(t *thread) { next.advance(t.way, t.rest, first) })
	next.grow()
	// Two cores may get here at once. They make the same node, so either will do.
	b.to.Store(next)
	return next
}

// advance adds a thread for each manner in which the rest of a way can start with a word or a terminal.
func (n *node) advance(way int, r rest, first *item) {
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
			n.threads = append(n.threads, thread{way, after})
		}
	case it.kind == group && (it.inner.starts.admits(first.hash) || first.kind == terminal && it.inner.opensOnTerminal):
		outer := after.outer
		if len(after.sequence) > 0 {
			outer = &rest{after.sequence, after.outer}
		}
		for _, o := range it.inner.options {
			if first.kind == terminal || o.admits(first.hash) {
				n.advance(way, rest{o.sequence, outer}, first)
			}
		}
	case it.kind != group || it.inner.optional:
		n.advance(way, after, first)
	}
}
