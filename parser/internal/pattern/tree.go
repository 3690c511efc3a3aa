package pattern

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// node is a place in the tree of an index's words, where the ways that start alike share a branch. The whole tree would be huge,
// so a branch grows only when a text first follows it. The tree takes every assertion to hold, and tells words only by their hash.
type node struct {
	// threads say how the ways go on from here. Growing works out the other fields from them.
	threads []thread
	grown   sync.Once
	// words is a hash table of those that can come next. Its size is a power of two, and a slot is always free.
	words     []branch
	terminals []branch
	// complete are the ways that can end here.
	complete []int
}

// branch is a word or a terminal, and the node that it leads to once a text has gone there.
type branch struct {
	item *item
	hash uint16
	// takers has bit i%32 set if thread i can take it.
	takers uint32
	to     atomic.Pointer[node]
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

// slot is the place of a word in the table, or the free one that it would take.
func (n *node) slot(hash uint16) *branch {
	for i := int(hash); ; i++ {
		if b := &n.words[i&(len(n.words)-1)]; b.hash == hash || b.hash == 0 {
			return b
		}
	}
}

// grow finds what can come next.
func (n *node) grow() {
	n.words = make([]branch, 4)
	count, taker := 0, uint32(0)
	visit := func(it *item) {
		if it.kind == terminal {
			n.terminalBranch(it).takers |= taker
			return
		}
		b := n.slot(it.hash)
		if b.item == nil {
			count++
		}
		b.item, b.hash, b.takers = it, it.hash, b.takers|taker
		if 4*count > 3*len(n.words) {
			n.enlarge()
		}
	}
	for i := range n.threads {
		taker = 1 << (i % 32)
		r := &n.threads[i].rest
		for r != nil && eachFirst(r.sequence, visit) {
			r = r.outer
		}
		if r == nil {
			n.complete = appendNew(n.complete, n.threads[i].way)
		}
	}
}

func (n *node) enlarge() {
	old := n.words
	n.words = make([]branch, 4*len(old))
	for i := range old {
		b := n.slot(old[i].hash)
		b.item, b.hash, b.takers = old[i].item, old[i].hash, old[i].takers
	}
}

func (n *node) terminalBranch(it *item) *branch {
	for i := range n.terminals {
		if n.terminals[i].item.text == it.text {
			return &n.terminals[i]
		}
	}
	n.terminals = append(n.terminals, branch{item: it})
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

// along is the node that a branch leads to.
func (n *node) along(b *branch) *node {
	if next := b.to.Load(); next != nil {
		return next
	}
	next := &node{}
	for block := 0; block < len(n.threads); block += 32 {
		for left := b.takers; left != 0; left &= left - 1 {
			if i := block + bits.TrailingZeros32(left); i < len(n.threads) {
				next.advance(n.threads[i].way, n.threads[i].rest, b.item)
			}
		}
	}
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
			if o.first == 0 || o.first == first.hash {
				n.advance(way, rest{o.sequence, outer}, first)
			}
		}
	case it.kind != group || it.inner.optional:
		n.advance(way, after, first)
	}
}
