package engine

import "slices"

// Bookmarks is a stack of noted places, the latest last. Each is packed as its fields, its results and its spent choices.
type Bookmarks Ints

// Bookmark is a place to come back to.
type Bookmark struct {
	Place
	// Visited says whether the paragraph had been entered before: coming back to it is not another visit.
	Visited bool
}

// All unpacks the stack.
func (b Bookmarks) All() (all []Bookmark) {
	at := 0
	next := func() int {
		at++
		return Ints(b).At(at - 1)
	}
	for at < Ints(b).Len() {
		mark := Bookmark{Place: Place{Paragraph: next(), Step: next(), Gone: next(), Cut: next()}, Visited: next() != 0}
		for step := range next() {
			mark.Results = mark.Results.With(step, next())
		}
		for range next() {
			mark.Spent = mark.Spent.With(next(), true)
		}
		all = append(all, mark)
	}
	return all
}

func packBookmarks(all []Bookmark) Bookmarks {
	var numbers []int
	for _, mark := range all {
		numbers = append(numbers, mark.Paragraph, mark.Step, mark.Gone, mark.Cut, pick(mark.Visited, 1, 0), mark.Results.Len())
		for step := range mark.Results.Len() {
			numbers = append(numbers, mark.Results.At(step))
		}
		spent := slices.Collect(mark.Spent.All())
		numbers = append(append(numbers, len(spent)), spent...)
	}
	return Bookmarks(intsOf(numbers))
}

// noteThePlace is for a choice that the reader will come back from. Noting a paragraph again forgets
// the earlier note and those made since, which keeps the stack short in a book whose visits need not return.
func (t *turn) noteThePlace(choice int) {
	all := t.Bookmarks.All()
	if earlier := slices.IndexFunc(all, func(b Bookmark) bool { return b.Paragraph == t.Paragraph }); earlier >= 0 {
		all = all[:earlier]
	}
	mark := Bookmark{t.Place, t.Visited.Has(t.Paragraph)}
	mark.Spent = mark.Spent.With(choice, true)
	t.Bookmarks = packBookmarks(append(all, mark))
}

func (t *turn) goBack() {
	all := t.Bookmarks.All()
	mark := all[len(all)-1]
	t.Place, t.Bookmarks = mark.Place, packBookmarks(all[:len(all)-1])
	t.Visited = t.Visited.With(t.Paragraph, mark.Visited)
}

// Target is the index of the paragraph that a choice leads to, or -1.
func (g *Game) Target(s *State, choice int) int {
	taken := &g.Book.Paragraphs[s.Paragraph].Choices[choice]
	if all := s.Bookmarks.All(); taken.Back && all != nil {
		return all[len(all)-1].Paragraph
	}
	return lookUp(g.Index.Paragraphs, taken.To)
}
