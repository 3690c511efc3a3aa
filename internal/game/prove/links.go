package prove

import (
	"maps"
	"slices"

	"gbtool/internal/book/digraph"
	"gbtool/internal/game/engine"
)

// nowhere is the target of a broken link, and of one that starts a new game.
const nowhere = -1

// links is the book as a graph of paragraphs, whatever its rules say.
type links struct {
	// after holds the target of each choice, and then the places that a way back or a jump can lead to.
	// before holds the paragraphs that link to each one.
	after, before [][]int
	// endsFirst lists each paragraph after those that it leads to, loops aside.
	endsFirst []int
}

func newLinks(game *engine.Game) links {
	book, index := game.Book, game.Index.Paragraphs
	l := links{after: make([][]int, len(book.Paragraphs)), before: make([][]int, len(book.Paragraphs))}
	// All the lists share one array, which spares a long book thousands of small ones.
	choices := 0
	for i := range book.Paragraphs {
		choices += len(book.Paragraphs[i].Choices)
	}
	room, incoming := make([]int, 2*choices), make([]int, len(book.Paragraphs))
	for from := range book.Paragraphs {
		choices := book.Paragraphs[from].Choices
		l.after[from], room = room[:len(choices):len(choices)], room[len(choices):]
		for i := range choices {
			to, exists := index[choices[i].To]
			if exists && !choices[i].Restart {
				incoming[to]++
			} else {
				to = nowhere
			}
			l.after[from][i] = to
		}
	}
	for to, n := range incoming {
		l.before[to], room = room[:0:n], room[n:]
	}
	for from, targets := range l.after {
		for _, to := range targets {
			if to != nowhere {
				l.before[to] = append(l.before[to], from)
			}
		}
	}
	returns := digraph.Returns(book, index)
	for _, from := range slices.Sorted(maps.Keys(returns)) {
		for _, to := range returns[from] {
			l.after[from], l.before[to] = append(l.after[from], to), append(l.before[to], from)
		}
	}
	for _, jump := range game.Jumps {
		if to, exists := index[jump.To]; exists {
			for _, from := range game.SetsOff(jump) {
				l.after[from], l.before[to] = append(l.after[from], to), append(l.before[to], from)
			}
		}
	}
	l.endsFirst = l.sortEndsFirst()
	return l
}

func (l *links) sortEndsFirst() []int {
	order, seen := make([]int, 0, len(l.after)), make([]bool, len(l.after))
	// The stack is its own, since a browser's is too short for a long book.
	type frame struct{ from, edge int }
	var calls []frame
	descend := func(to int) {
		if to != nowhere && !seen[to] {
			seen[to] = true
			calls = append(calls, frame{from: to})
		}
	}
	for root := range l.after {
		descend(root)
		for len(calls) > 0 {
			top := &calls[len(calls)-1]
			if top.edge == len(l.after[top.from]) {
				order = append(order, top.from)
				calls = calls[:len(calls)-1]
				continue
			}
			top.edge++
			descend(l.after[top.from][top.edge-1])
		}
	}
	return order
}

// spread passes each paragraph's set along the edges until none grows. The queue starts with every paragraph.
func spread(sets varSets, edges [][]int, queue []int) {
	settled := make([]bool, len(edges))
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		settled[from] = true
		for _, to := range edges[from] {
			if to != nowhere && sets.of(to).absorb(sets.of(from)) && settled[to] {
				settled[to], queue = false, append(queue, to)
			}
		}
	}
}

// distances counts the edges from the nearest source to each paragraph, plus one. It is 0 where none leads.
func distances(edges [][]int, sources []int, avoid map[int]bool) []int32 {
	distance := make([]int32, len(edges))
	var queue []int
	reach := func(to int, steps int32) {
		if to != nowhere && distance[to] == 0 && !avoid[to] {
			distance[to], queue = steps, append(queue, to)
		}
	}
	for _, source := range sources {
		reach(source, 1)
	}
	for i := 0; i < len(queue); i++ {
		for _, to := range edges[queue[i]] {
			reach(to, distance[queue[i]]+1)
		}
	}
	return distance
}
