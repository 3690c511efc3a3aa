package compare

import (
	"cmp"
	"container/heap"
	"hash/fnv"
	"slices"
	"strconv"
)

// Nodes are paired by what surrounds them. Each gets a colour for what it holds, then one that also covers its neighbours, then
// theirs, and so on: two nodes are alike for as many rounds as their colours agree. The likeliest pair is settled first, and
// speaks for its neighbours, so a difference misleads nothing but its own spot.

func hash(parts ...string) uint64 {
	h := fnv.New64a()
	for _, part := range parts {
		_, _ = h.Write(append([]byte(part), 0))
	}
	return h.Sum64()
}

func mix(a, b uint64) uint64 {
	a = (a ^ b<<1 ^ b>>31) * 0x9E3779B97F4A7C15
	return (a ^ a>>29) * 0xBF58476D1CE4E5B9
}

// colours holds, for each round, a colour for each node.
type colours [][]uint64

// paint looks along the edges that leave a node, and with bothWays along those that reach it too.
func paint(g *game, rounds int, bothWays bool) colours {
	all := colours{make([]uint64, len(g.nodes))}
	for i, n := range g.nodes {
		all[0][i] = hash(string(n.kind))
		for _, f := range n.facts {
			all[0][i] += mix(hash(f.key(func(n *node) string { return string(n.kind) })), 1)
		}
	}
	for range rounds {
		last, next := all[len(all)-1], make([]uint64, len(g.nodes))
		for i, n := range g.nodes {
			next[i] = mix(last[i], 2)
			for _, e := range n.out {
				next[i] += mix(e.label, last[e.other.index])
			}
			for j := 0; bothWays && j < len(n.in); j++ {
				next[i] += mix(^n.in[j].label, last[n.in[j].other.index])
			}
		}
		all = append(all, next)
	}
	return all
}

// agree counts the rounds for which two nodes have one colour.
func (c colours) agree(other colours, a, b *node) (rounds int) {
	for rounds < len(c) && c[rounds][a.index] == other[rounds][b.index] {
		rounds++
	}
	return rounds
}

type pair struct{ a, b *node }

type candidate struct {
	pair
	score int
}

type candidates []candidate

func (c candidates) Len() int      { return len(c) }
func (c candidates) Swap(i, j int) { c[i], c[j] = c[j], c[i] }
func (c candidates) Less(i, j int) bool {
	return cmp.Or(c[j].score-c[i].score, c[i].a.index-c[j].a.index, c[i].b.index-c[j].b.index) < 0
}
func (c *candidates) Push(x any) {
	next, _ := x.(candidate)
	*c = append(*c, next)
}

func (c *candidates) Pop() any {
	last := (*c)[len(*c)-1]
	*c = (*c)[:len(*c)-1]
	return last
}

// likeness is what is known of two games before any pair is settled.
type likeness struct {
	a, b         *game
	around, down [2]colours
}

const aroundRounds, downRounds = 64, 4

func newLikeness(a, b *game) *likeness {
	return &likeness{a, b, [2]colours{paint(a, aroundRounds, true), paint(b, aroundRounds, true)}, [2]colours{paint(a, downRounds, false), paint(b, downRounds, false)}}
}

// matching pairs the nodes of two games, or some of them.
type matching struct {
	*likeness
	partner map[*node]*node
	votes   map[pair]int
	queue   candidates
}

// match pairs the games' nodes. With trustIDs, those with one id are taken to be the same.
func (l *likeness) match(trustIDs bool) *matching {
	m := &matching{likeness: l, partner: map[*node]*node{}, votes: map[pair]int{}}
	m.settle(pair{l.a.whole, l.b.whole})
	sameID := func(n *node) string { return string(n.kind) + n.id }
	if trustIDs {
		m.eachAlike(sameID, sameID, true, m.settle)
	}
	for _, painted := range [][2]colours{l.around, l.down} {
		for round := range downRounds + 1 {
			m.eachAlike(painted[0].name(round), painted[1].name(round), false, m.propose)
		}
	}
	m.spread()
	// What no link leads to is paired by what it holds, and failing that by its id.
	for _, keys := range [][2]func(*node) string{
		{l.around[0].name(aroundRounds), l.around[1].name(aroundRounds)}, {l.down[0].name(0), l.down[1].name(0)}, {sameID, sameID},
	} {
		m.eachAlike(keys[0], keys[1], true, func(p pair) {
			m.settle(p)
			m.spread()
		})
	}
	return m
}

func (c colours) name(round int) func(*node) string {
	return func(n *node) string { return strconv.FormatUint(c[round][n.index], 36) }
}

// eachAlike visits the free nodes that have one key, in order. Without several, it skips a key that one game has twice.
func (m *matching) eachAlike(keyA, keyB func(*node) string, several bool, visit func(pair)) {
	free, count := map[string][]*node{}, map[string]int{}
	for _, n := range m.b.nodes {
		if m.partner[n] == nil {
			free[keyB(n)] = append(free[keyB(n)], n)
		}
	}
	for _, n := range m.a.nodes {
		count[keyA(n)]++
	}
	for _, n := range m.a.nodes {
		key := keyA(n)
		for len(free[key]) > 0 && m.partner[free[key][0]] != nil {
			free[key] = free[key][1:]
		}
		if m.partner[n] == nil && len(free[key]) > 0 && (several || len(free[key]) == 1 && count[key] == 1) {
			visit(pair{n, free[key][0]})
		}
	}
}

func (m *matching) propose(p pair) {
	const vote, round, certain = 4, 12, 1 << 20
	around := m.around[0].agree(m.around[1], p.a, p.b)
	score := vote*m.votes[p] + round*(min(around, 2*downRounds)+m.down[0].agree(m.down[1], p.a, p.b))
	if around > aroundRounds && m.votes[p] > 0 {
		score += certain
	} else if p.a.kind != paragraph {
		score -= certain // a name waits until all the paragraphs that use it have spoken
	}
	if p.a.id == p.b.id {
		score++
	}
	heap.Push(&m.queue, candidate{p, score})
}

func (m *matching) spread() {
	for len(m.queue) > 0 {
		best, _ := heap.Pop(&m.queue).(candidate)
		m.settle(best.pair)
	}
}

func (m *matching) settle(p pair) {
	if m.partner[p.a] != nil || m.partner[p.b] != nil {
		return
	}
	m.partner[p.a], m.partner[p.b] = p.b, p.a
	m.vote(p.a.out, p.b.out)
	m.vote(p.a.in, p.b.in)
}

// vote speaks for each pair of the neighbours of a settled pair: more if they are tied to it in the same way, and in the same order.
func (m *matching) vote(fromA, fromB []edge) {
	const mostPairs = 2500
	isTaken := func(e edge) bool { return m.partner[e.other] != nil }
	fromA, fromB = slices.DeleteFunc(slices.Clone(fromA), isTaken), slices.DeleteFunc(slices.Clone(fromB), isTaken)
	for i, a := range fromA {
		others := fromB
		if len(fromA)*len(fromB) > mostPairs {
			others = fromB[min(i, len(fromB)):min(i+1, len(fromB))]
		}
		for _, b := range others {
			if a.other.kind != b.other.kind || a.label != b.label && a.other.kind != paragraph && len(others) > 1 && a.order != b.order {
				continue
			}
			p := pair{a.other, b.other}
			m.votes[p] += 6
			if a.label == b.label {
				m.votes[p] += 3
			}
			if a.order == b.order {
				m.votes[p]++
			}
			m.propose(p)
		}
	}
}
