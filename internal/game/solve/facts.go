package solve

import (
	"math/big"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// mostValues is how many values of a counter one paragraph may tell apart, for it to be guessed there.
const mostValues = 1000

// fact is an entry of the sheet that only conditions read, so that it can be forgotten between the paragraphs that ask about it.
type fact struct {
	Cause
	index int
	// local is set for a visit that only its own paragraph asks about, as with a rest that can be had once.
	local bool
	// top is the highest value that is worth guessing. That of a counter is just past its ceiling, and stands for all above.
	top int
}

func (f *fact) in(s *engine.State) int {
	held := false
	switch f.Kind {
	case Counter:
		return s.Counters.At(f.index)
	case Item:
		held = s.Has(f.index)
	case Codeword:
		held = s.Codewords.Has(f.index)
	case Discipline:
		held = s.Disciplines.Has(f.index)
	default:
		held = s.Visited.Has(f.index)
	}
	if held {
		return 1
	}
	return 0
}

func (f *fact) put(s *engine.State, value int) {
	switch f.Kind {
	case Counter:
		s.Counters = s.Counters.With(f.index, value)
	case Item:
		s.Items = s.Items.With(f.index, value*engine.Carried)
	case Codeword:
		s.Codewords = s.Codewords.With(f.index, value > 0)
	case Discipline:
		s.Disciplines = s.Disciplines.With(f.index, value > 0)
	default:
		s.Visited = s.Visited.With(f.index, value > 0)
	}
}

func (f *fact) setOf(of *relevance) *big.Int {
	switch f.Kind {
	case Item:
		return &of.items
	case Codeword:
		return &of.codewords
	case Discipline:
		return &of.disciplines
	default:
		return &of.visited
	}
}

// most is the highest value that is relevant, and 0 if the fact is not.
func (f *fact) most(of *relevance) int {
	if f.Kind == Counter {
		return of.needs[f.index]
	}
	return int(f.setOf(of).Bit(f.index))
}

func (f *fact) limit(of *relevance, most int) {
	if f.Kind == Counter {
		of.needs[f.index] = most
	} else {
		f.setOf(of).SetBit(f.setOf(of), f.index, uint(most))
	}
}

// facts lists those of a book, with what each paragraph asks by itself.
type facts struct {
	list []fact
	asks []*relevance
	// asksAny marks the paragraphs that ask about a fact.
	asksAny []bool
}

func (s *Solver) findFacts() *facts {
	book := s.game.Book
	found := &facts{asks: make([]*relevance, len(book.Paragraphs)), asksAny: make([]bool, len(book.Paragraphs))}
	for p := range book.Paragraphs {
		found.asks[p] = s.newRelevance()
		found.asks[p].loops = slices.Contains(s.links[p], p) || len(s.game.Jumps) > 0
		s.noteParagraphs(found.asks[p], []int{p})
	}
	// What rules of the whole book read is asked about all the time.
	always := s.newRelevance()
	for _, part := range []*schema.Paragraph{&s.game.Everywhere, &s.game.InFights} {
		engine.EachCondition(part, func(c *schema.Condition) { s.noteCondition(always, c) })
	}
	for _, f := range s.plainEntries() {
		var askers []int
		most := 0
		for p, asks := range found.asks {
			if f.most(asks) > 0 {
				askers, most = append(askers, p), max(most, f.most(asks))
			}
		}
		if f.most(always) > 0 || most == 0 || min(most, f.top) > mostValues {
			continue
		}
		f.local = f.Kind == Visit && slices.Equal(askers, []int{f.index})
		found.list = append(found.list, f)
		for _, p := range askers {
			found.asksAny[p] = true
		}
	}
	return found
}

// plainEntries leaves out what the engine reads without a condition, and items that can be anywhere but held or not.
func (s *Solver) plainEntries() (entries []fact) {
	book, seized := s.game.Book, map[string]bool{}
	s.game.EachPart(func(p *schema.Paragraph) {
		engine.EachEffect(p, func(e *schema.Effect) { seized[e.Name] = seized[e.Name] || e.Op == schema.Seize })
	})
	add := func(kind CauseKind, name string, index int, plain bool) {
		entry := fact{Cause: Cause{kind, name}, index: index, top: 1}
		if kind == Counter {
			entry.top = s.ranges.ceilings[index] + 1
		}
		if plain {
			entries = append(entries, entry)
		}
	}
	for i, item := range book.Items {
		add(Item, item.ID, i, item.Heals == 0 && item.Skill == 0 && !item.Fixed && !seized[item.ID] && s.game.System.Bag == 0)
	}
	for i, counter := range book.Counters {
		add(Counter, counter.ID, i, counter.Heals == 0 && s.game.ScoreOf(i) == nil && counter.ID != s.game.System.Fight.Force)
	}
	for i, codeword := range book.Codewords {
		add(Codeword, codeword.ID, i, true)
	}
	for i, discipline := range book.Disciplines {
		add(Discipline, discipline.ID, i, true)
	}
	for i := range book.Paragraphs {
		// A noted place holds a copy of its own visit.
		p := &book.Paragraphs[i]
		add(Visit, p.ID, i, !slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return c.Return }))
	}
	return entries
}

// mostAtLarge counts the facts that a loop both changes and keeps, in the loop that has most.
func (s *Solver) mostAtLarge(of *facts) (most int) {
	for _, loop := range s.links.Loops() {
		changed := map[string]bool{}
		for _, p := range loop {
			engine.EachEffect(&s.game.Book.Paragraphs[p], func(e *schema.Effect) { changed[e.Name] = true })
		}
		count := 0
		for i := 0; len(loop) > 1 && i < len(of.list); i++ {
			f := &of.list[i]
			if f.most(s.relevant[loop[0]]) > 0 && (f.Kind == Visit && slices.Contains(loop, f.index) || f.Kind != Visit && changed[f.Name]) {
				count++
			}
		}
		most = max(most, count)
	}
	return most
}
