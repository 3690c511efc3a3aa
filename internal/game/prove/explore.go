package prove

import (
	"slices"

	"gbtool/schema"
)

// place is a paragraph, and the sheet that it is entered with.
type place struct {
	paragraph int
	sheet     sheet
}

// node is a place that a search has come to, by a choice made at its parent.
type node struct {
	place
	parent, choice int32
	// steps counts the links followed, and hopes the times that the play counted on something that the search ignores.
	steps, hopes int32
	// rival is the previous node with the same paragraph and kind of sheet that no other has outdone, or none.
	rival           int32
	outdone, played bool
}

const none = -1

// What a search for any play would walk, in paragraphs, to have one more of something that it follows, or to hope for one thing less.
const wealthWorth, hopeWorth = 16, 8

// A hurried search drops a sheet where it has hurriedWidth as rich, and would walk hurriedWorth paragraphs for one more of something.
const hurriedWidth, hurriedWorth = 2, 2

// comparisonsAMove is how many pairs of sheets can be compared for one move of the budget.
const comparisonsAMove = 8

// explorer goes through the places of a query, the most promising first.
type explorer struct {
	visit
	order
	// toGoal counts the links from each paragraph to the goal, plus one. It is 0 where none leads there.
	toGoal []int32
	nodes  []node
	queue  queue
	// latest holds the last node of each paragraph and kind of sheet, and latestBare those of the commonest kind, the empty one.
	latest      map[place]int32
	latestBare  []int32
	comparisons int
}

// explore returns the places reached, and the play that sees the goal if it found one.
func (s *search) explore(toGoal []int32) (reached, path []node) {
	e := &explorer{visit: visit{search: s}, order: order{s.focus, s.isLenient()}, toGoal: toGoal, latest: map[place]int32{}}
	e.nodes, e.latestBare = make([]node, 0, len(toGoal)), slices.Repeat([]int32{none}, len(toGoal))
	for _, opening := range s.openings() {
		e.add(node{place: place{s.from, opening}, parent: none})
	}
	var at int32
	e.onward = func(m moment, choice, to int) {
		from := &e.nodes[at]
		e.add(node{place: place{to, m.sheet}, parent: at, choice: int32(choice), steps: from.steps + 1, hopes: from.hopes + int32(m.hopes)})
	}
	for len(e.queue) > 0 && !s.halted() {
		at = e.queue.take()
		if !e.nodes[at].outdone {
			e.nodes[at].played = true
			e.play(e.nodes[at].paragraph, e.nodes[at].sheet)
		}
	}
	if s.found == nil {
		return e.nodes, nil
	}
	for ; at != none; at = e.nodes[at].parent {
		path = append(path, e.nodes[at])
	}
	slices.Reverse(path)
	return e.nodes, path
}

// add keeps a node unless another can do all that it can, and drops those that it outdoes.
func (e *explorer) add(n node) {
	ahead := e.toGoal[n.paragraph]
	if ahead == 0 || e.longest > 0 && int(n.steps+ahead) > e.longest {
		return
	}
	key := place{n.paragraph, e.kind(n.sheet)}
	first := e.latestOf(key)
	richer := 0
	for link := &first; *link != none; {
		rival := &e.nodes[*link]
		richer += count(e.hurried && e.wealth(rival.sheet) >= e.wealth(n.sheet))
		if richer == hurriedWidth || e.outdoes(rival, &n) {
			e.setLatest(key, first)
			return
		}
		rival.outdone = e.outdoes(&n, rival)
		if rival.outdone {
			*link = rival.rival
		} else {
			link = &rival.rival
		}
	}
	n.rival = first
	e.setLatest(key, int32(len(e.nodes)))
	e.queue.put(e.priority(&n), int32(len(e.nodes)))
	e.nodes = append(e.nodes, n)
}

func (e *explorer) latestOf(key place) int32 {
	if key.sheet == "" {
		return e.latestBare[key.paragraph]
	}
	if index, known := e.latest[key]; known {
		return index
	}
	return none
}

func (e *explorer) setLatest(key place, index int32) {
	if key.sheet == "" {
		e.latestBare[key.paragraph] = index
	} else {
		e.latest[key] = index
	}
}

func (e *explorer) outdoes(a, b *node) bool {
	e.comparisons++
	e.budget -= count(e.comparisons%comparisonsAMove == 0)
	if e.shortest {
		return a.steps <= b.steps && e.covers(a.sheet, b.sheet)
	}
	return (a.played || a.hopes <= b.hopes) && e.covers(a.sheet, b.sheet)
}

// priority is lowest for the node to play next.
//
// For the shortest play it is the length that the links allow, as in A*. For any play, the richest sheet goes first: it is the
// likeliest to get through, and to outdo the others before they are played.
func (e *explorer) priority(n *node) int {
	ahead := int(e.toGoal[n.paragraph])
	switch {
	case e.shortest && e.hurried:
		return int(n.steps) + ahead - hurriedWorth*e.wealth(n.sheet)
	case e.shortest:
		return int(n.steps) + ahead
	}
	return ahead + hopeWorth*int(n.hopes) - wealthWorth*e.wealth(n.sheet)
}

func (e *explorer) wealth(s sheet) (sum int) {
	for c, values := range differences(s, "") {
		if n := &e.names[c.variable()]; e.isRanked(c) && (c.slot() == 0 || c.variable() == defenceVar && c.slot()%scoreSlots == 0) {
			// More of a thing than the book can ask for or take is worth nothing.
			most := n.asked + n.losses + 1
			if c.variable() < firstName || n.heals > 0 && n.op == schema.CounterIs || n.score != nil {
				most = n.ceiling() + 1
			}
			sum += max(min(e.rank(c, values[0]), most), -most) * max(n.heals, 1)
		}
	}
	return sum
}

// queue is a binary heap of nodes, each a priority and an index in one number. Of two with the same priority, the older comes first.
// container/heap would allocate for each, and take a fifth of a search's time.
type queue []int64

func (q *queue) put(priority int, index int32) {
	entry := int64(priority)<<32 | int64(index)
	*q = append(*q, entry)
	heap, at := *q, len(*q)-1
	for ; at > 0 && heap[(at-1)/2] > entry; at = (at - 1) / 2 {
		heap[at] = heap[(at-1)/2]
	}
	heap[at] = entry
}

func (q *queue) take() (index int32) {
	heap, last := *q, len(*q)-1
	first, moved, at := heap[0], heap[last], 0
	for child := 1; child < last; child = 2*at + 1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if moved < heap[child] {
			break
		}
		heap[at], at = heap[child], child
	}
	heap[at], *q = moved, heap[:last]
	return int32(first)
}
