package pattern

import (
	"math/bits"
	"sync"
	"sync/atomic"
)

// node is a place in the tree of an index's words, where the ways that start alike share a branch. The whole tree would be huge,
// so a branch grows only when a text first follows it. The tree takes every assertion to hold, and tells words only by their hash.
type node struct {
	// next spares most words a look in slots.
	next      sieve
	terminals []terminalBranch
	// complete are the ways that can end here.
	complete []int
	// slots is a hash table of the words that can come next. Its size is a power of two, and a slot is always free.
	slots []slot
	words []branch
	// threads say how the ways go on from here. Growing works out the other fields from them.
	threads []thread
}

// slot gives the place of a word among a node's.
type slot struct{ hash, word uint16 }

// branch is a word or a terminal, and the node that it leads to once it has grown.
type branch struct {
	to atomic.Pointer[node]
	// takers has a bit for each run of threads, set if one of them can take it.
	takers uint64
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

// grower holds the memory that nodes are made of, since a book grows thousands.
type grower struct {
	nodes   pile[node]
	threads pile[thread]
	rests   pile[rest]
	slots   pile[slot]
	words   pile[branch]
}

var growers = sync.Pool{New: func() any { return new(grower) }}

// grow makes a node of the open threads, and finds what can come next.
func (g *grower) grow() *node {
	n := &g.nodes.take(1)[0]
	n.threads, n.slots = g.threads.close(0), g.slots.take(8)
	run := n.run()
	for i := range n.threads {
		r := &n.threads[i].rest
		for r != nil && g.addFirsts(n, r.sequence, 1<<(i/run)) {
			r = r.outer
		}
		if r == nil {
			n.complete = appendNew(n.complete, n.threads[i].way)
		}
	}
	n.words = g.words.close(0)
	return n
}

func (g *grower) addWord(n *node, hash uint16, taker uint64) {
	s := n.slot(hash)
	if s.hash != 0 {
		g.words.open[s.word].takers |= taker
		return
	}
	n.next.add(hash)
	*s, g.words.open = slot{hash, uint16(len(g.words.open))}, append(g.words.open, branch{takers: taker})
	if old := n.slots; 2*len(g.words.open) > len(old) {
		n.slots = g.slots.take(4 * len(old))
		for _, s := range old {
			if s.hash != 0 {
				*n.slot(s.hash) = s
			}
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

// addFirsts gives a node each word or terminal that a sequence can start with, and reports whether that can also take no token.
func (g *grower) addFirsts(n *node, sequence []item, taker uint64) (canBeEmpty bool) {
	for i := range sequence {
		switch it := &sequence[i]; it.kind {
		case word:
			g.addWord(n, it.hash, taker)
			return false
		case terminal:
			n.terminalBranch(it.text).takers |= taker
			return false
		case group:
			for _, o := range it.inner.options {
				g.addFirsts(n, o.sequence, taker)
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
	run := n.run()
	for left := b.takers; left != 0; left &= left - 1 {
		first := run * bits.TrailingZeros64(left)
		for i := first; i < min(first+run, len(n.threads)); i++ {
			visit(&n.threads[i])
		}
	}
}

// run is how many threads share a bit of takers. Neighbours often start alike.
func (n *node) run() int { return len(n.threads)/64 + 1 }

// along grows the node that a branch leads to. first is its word or terminal.
func (n *node) along(b *branch, first *item) *node {
	g, _ := growers.Get().(*grower)
	n.eachTaker(b, func(t *thread) { g.advance(t.way, t.rest, first) })
	next := g.grow()
	growers.Put(g)
	// Two cores may get here at once. They make the same node, so either will do.
	b.to.Store(next)
	return next
}

// advance adds a thread for each manner in which the rest of a way can start with a word or a terminal.
func (g *grower) advance(way int, r rest, first *item) {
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
			g.threads.open = append(g.threads.open, thread{way, after})
		}
	case it.kind == group && (it.inner.starts.admits(first.hash) || first.kind == terminal && it.inner.opensOnTerminal):
		outer := after.outer
		if len(after.sequence) > 0 {
			outer = &g.rests.take(1)[0]
			*outer = after
		}
		for _, o := range it.inner.options {
			if first.kind == terminal || o.admits(first.hash) {
				g.advance(way, rest{o.sequence, outer}, first)
			}
		}
	case it.kind != group || it.inner.optional:
		g.advance(way, after, first)
	}
}
