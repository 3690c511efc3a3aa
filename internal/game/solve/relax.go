package solve

import (
	"context"
	"slices"

	"gbtool/internal/book/system"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// relaxed is the book with every choice's condition taken away, or nil if it has none. It offers all the plays of the real book
// and more, so its odds are an upper bound; and as it asks about far less, it has far fewer states.
func relaxed(book *schema.Book) *schema.Book {
	easy, changed := *book, false
	easy.Paragraphs = slices.Clone(book.Paragraphs)
	for i := range easy.Paragraphs {
		p := &easy.Paragraphs[i]
		// An assault repeats only when no choice is open, so there an open choice takes a play away.
		if system.Of(book).Fight.Duel && len(p.Enemies) > 0 {
			continue
		}
		p.Choices = slices.Clone(p.Choices)
		for j := range p.Choices {
			if choice := &p.Choices[j]; choice.If != nil {
				choice.If, choice.Must, changed = nil, false, true
			}
		}
	}
	if !changed {
		return nil
	}
	return &easy
}

// boundFromAbove solves the relaxed book, once, in a quarter of the time that is left.
func (s *search) boundFromAbove(ctx context.Context) {
	if s.triedRelaxed {
		return
	}
	s.triedRelaxed = true
	easy := relaxed(s.game.Book)
	if easy == nil {
		return
	}
	ctx, cancel := partOf(ctx, 4)
	defer cancel()
	heroes := make([]engine.Hero, len(s.chances))
	for i := range heroes {
		heroes[i] = s.chances[i].Hero
	}
	other := New(engine.New(easy)).search(Query{Goal: s.Goal, Memory: max(s.Memory-s.memory(), 1)}, heroes)
	other.workers = s.workers
	other.run(ctx)
	for i := range s.chances {
		s.chances[i].Tighten(Chance{Win: Bounds{0, other.chances[i].Win.High}, CutShort: true})
	}
}
