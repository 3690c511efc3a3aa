package solve

import (
	"cmp"
	"context"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// Insights is what the graph of states says of every win. It never claims too much: a draft's open ends count as wins.
type Insights struct {
	// Paragraphs and Items index those that every win needs. The paragraphs are in the order of play.
	Paragraphs, Items []int
	NoReturns         []NoReturn
}

// NoReturn is a choice that can make victory impossible without ending the game.
type NoReturn struct {
	Paragraph, Choice int
	// Always is unset when it depends on what the hero has, or has done, by then.
	Always bool
}

// Insights reports false when the graph is not whole, when the book cannot be won, or when the context ends.
func (st *Strategy) Insights(ctx context.Context) (Insights, bool) {
	ctx, g := partOf(ctx, 1), st.of
	if !st.whole || st.Win.High == 0 {
		return Insights{}, false
	}
	var wins []int
	for id := range g.nodes {
		if g.mayEndWell(int32(id)) {
			wins = append(wins, id)
		}
	}
	toWin := g.edges(nil).Reverse().Distances(wins...)
	if toWin[0] < 0 {
		return Insights{}, false
	}
	found := Insights{Paragraphs: g.neededParagraphs(ctx, toWin), Items: g.neededItems(ctx), NoReturns: g.noReturns(toWin)}
	return found, ctx.Err() == nil
}

// mayEndWell leaves out the overflow node, which no play reaches in a graph that was kept.
func (g *graph) mayEndWell(id int32) bool {
	verdict := g.nodes[id].verdict
	return verdict == won || verdict == unknown && id != g.overflow
}

// neededParagraphs tries to win without each paragraph of one winning way.
func (g *graph) neededParagraphs(ctx context.Context, toWin []int) []int {
	var way []int
	for id := int32(0); ; {
		if paragraph := int(g.nodes[id].paragraph); paragraph >= 0 && !slices.Contains(way, paragraph) {
			way = append(way, paragraph)
		}
		if toWin[id] == 0 {
			break
		}
		to := g.nodes[id].to
		id = to[slices.IndexFunc(to, func(next int32) bool { return toWin[next] == toWin[id]-1 })]
	}
	// A paragraph that every win needs is on this way too, so no other has to be tried.
	seen := make([]bool, len(g.nodes))
	return slices.DeleteFunc(way, func(paragraph int) bool {
		clear(seen)
		for stack := []int32{0}; len(stack) > 0 && ctx.Err() == nil; {
			id := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if seen[id] || toWin[id] < 0 || int(g.nodes[id].paragraph) == paragraph {
				continue
			}
			if toWin[id] == 0 {
				return true
			}
			seen[id], stack = true, append(stack, g.nodes[id].to...)
		}
		return false
	})
}

// neededItems tries to win without ever keeping each item that the book asks about.
func (g *graph) neededItems(ctx context.Context) []int {
	var needed []int
	for item := range g.game.Book.Items {
		if g.relevant[g.nodes[0].paragraph].items.Bit(item) == 0 {
			continue
		}
		e := g.newExplorer(g.goal, g.hero, g.counter)
		e.banned = item
		e.begin().explore(ctx, func() bool { return e.mayWin || len(e.nodes) > 4*len(g.nodes) })
		if !e.mayWin && e.waiting == 0 {
			needed = append(needed, item)
		}
	}
	return needed
}

func (g *graph) noReturns(toWin []int) []NoReturn {
	fatal, harmless := map[NoReturn]bool{}, map[NoReturn]bool{}
	for id := range g.nodes {
		for _, m := range g.nodes[id].moves {
			if toWin[id] < 0 || m.action == nil || m.action.Kind != engine.Choose || g.game.Book.Paragraphs[g.nodes[id].paragraph].Choices[m.action.Index].Back {
				continue
			}
			choice := NoReturn{Paragraph: int(g.nodes[id].paragraph), Choice: m.action.Index}
			if slices.ContainsFunc(m.to, func(to int32) bool { return toWin[to] >= 0 }) {
				harmless[choice] = true
			} else if !g.endsAtOnce(choice) {
				fatal[choice] = true
			}
		}
	}
	var found []NoReturn
	for choice := range fatal {
		choice.Always = !harmless[choice]
		found = append(found, choice)
	}
	slices.SortFunc(found, func(a, b NoReturn) int { return cmp.Or(a.Paragraph-b.Paragraph, a.Choice-b.Choice) })
	return found
}

// endsAtOnce reports whether a choice leads straight to the end of the game, which the reader cannot fail to notice.
func (g *graph) endsAtOnce(choice NoReturn) bool {
	book := g.game.Book
	to := &book.Paragraphs[g.game.Index.Paragraphs[book.Paragraphs[choice.Paragraph].Choices[choice.Choice].To]]
	return !slices.ContainsFunc(to.Choices, func(c schema.Choice) bool { return engine.IsWayOn(&c) })
}
