package solve

import (
	"maps"
	"math/big"
	"slices"

	"gbtool/internal/base/limits"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// endless is the need for a counter that a loop can spend, and the value of one that a loop has raised past counting.
const endless = limits.Number

// relevance is what can still matter from some paragraph on. The rest of the sheet is forgotten, which merges states.
type relevance struct {
	items, codewords, disciplines, visited big.Int
	// remounts holds the robots that can be remounted by name, from 1; bit 0 stands for a plain remount.
	remounts big.Int
	foes     map[string]bool
	fate     bool
	// watchful is set when a rule can be set off at any time.
	watchful bool
	// goesBack is set where a noted place can still be gone back to.
	goesBack bool
	// needs holds, for each counter, the value above which more changes nothing.
	needs []int
	// rank is lower for the paragraphs that this one leads to, and equal within a loop.
	rank int
	// loops is set where a step can run more than once.
	loops bool
}

// findRelevance finds what matters in a loop of paragraphs, given what does in all that it leads to.
func (s *Solver) findRelevance(paragraphs []int, rank int) {
	f := s.newRelevance()
	f.rank = rank
	for _, p := range paragraphs {
		s.relevant[p] = f
	}
	for _, p := range paragraphs {
		for _, to := range s.links[p] {
			f.loops = f.loops || s.relevant[to] == f
			f.include(s.relevant[to])
		}
	}
	s.noteParagraphs(f, paragraphs)
}

func (s *Solver) newRelevance() *relevance {
	return &relevance{watchful: s.game.Watchful, foes: map[string]bool{}, needs: make([]int, len(s.game.Book.Counters))}
}

// noteParagraphs adds what the rules of some paragraphs can tell.
func (s *Solver) noteParagraphs(f *relevance, paragraphs []int) {
	book := s.game.Book
	for _, p := range paragraphs {
		paragraph := &book.Paragraphs[p]
		f.goesBack = f.goesBack || slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return c.Back })
		// A rule may be played again and again in one paragraph, and so may a purchase or an assault.
		f.loops = f.loops || len(s.game.Everywhere.Steps[0].Fight.Rules) > 0 || len(paragraph.Enemies) > 0 && s.repeatsFights()
		engine.EachEffect(paragraph, func(e *schema.Effect) { f.loops = f.loops || e.Op == schema.Pick })
		for _, part := range s.parts(paragraph) {
			engine.EachCondition(part, func(c *schema.Condition) { s.noteCondition(f, c) })
		}
		for _, step := range paragraph.Steps {
			f.fate = f.fate || step.Test == schema.Luck
			if step.Fight != nil {
				s.noteFight(f, paragraph)
			}
		}
	}
	for _, p := range paragraphs {
		for _, part := range s.parts(&book.Paragraphs[p]) {
			engine.EachEffect(part, func(e *schema.Effect) { s.noteEffect(f, e) })
		}
	}
	f.fate = f.fate || s.game.HasHouseRules()
	for i, item := range book.Items {
		// Any item may be what fills the bag.
		if item.Heals > 0 || s.game.System.Bag > 0 {
			f.items.SetBit(&f.items, i, 1)
		}
	}
	for i, counter := range book.Counters {
		if counter.Heals > 0 {
			f.needs[i] = endless
		}
	}
}

// parts lists the rules that can be played in a paragraph: its own, the whole book's, and those of any fight.
func (s *Solver) parts(p *schema.Paragraph) []*schema.Paragraph {
	if len(p.Enemies) > 0 {
		return []*schema.Paragraph{p, &s.game.Everywhere, &s.game.InFights}
	}
	return []*schema.Paragraph{p, &s.game.Everywhere}
}

// repeatsFights reports whether an effect in a paragraph with a fight can happen more than once.
func (s *Solver) repeatsFights() bool {
	return s.game.System.Fight.Duel || s.game.HasHouseRules() || s.game.Book.System != nil
}

func (f *relevance) include(later *relevance) {
	f.items.Or(&f.items, &later.items)
	f.codewords.Or(&f.codewords, &later.codewords)
	f.disciplines.Or(&f.disciplines, &later.disciplines)
	f.visited.Or(&f.visited, &later.visited)
	f.remounts.Or(&f.remounts, &later.remounts)
	maps.Copy(f.foes, later.foes)
	f.fate = f.fate || later.fate
	f.goesBack = f.goesBack || later.goesBack
	for i, need := range later.needs {
		f.needs[i] = max(f.needs[i], need)
	}
}

func mark(set *big.Int, index map[string]int, id string) {
	if i, ok := index[id]; ok {
		set.SetBit(set, i, 1)
	}
}

func (s *Solver) noteCondition(f *relevance, condition *schema.Condition) {
	index := &s.game.Index
	engine.EachQuestion(condition, func(c *schema.Condition) {
		switch c.Op {
		case schema.HasItem:
			mark(&f.items, index.Items, c.Name)
		case schema.HasCodeword:
			mark(&f.codewords, index.Codewords, c.Name)
		case schema.HasDiscipline:
			mark(&f.disciplines, index.Disciplines, c.Name)
		case schema.Visited:
			mark(&f.visited, index.Paragraphs, c.Name)
		case schema.ScoreIs:
			f.fate = f.fate || c.Name == string(schema.Fate)
		case schema.CounterIs:
			if i, ok := index.Counters[c.Name]; ok {
				enough := c.Value + 1
				switch c.Compare {
				case ">=", "<":
					enough = c.Value
				case "":
					enough = endless
				}
				f.needs[i] = max(f.needs[i], enough)
			}
		default:
		}
	})
}

func (s *Solver) noteFight(f *relevance, p *schema.Paragraph) {
	for i, item := range s.game.Book.Items {
		if item.Skill != 0 {
			f.items.SetBit(&f.items, i, 1)
		}
	}
	for i := range p.Enemies {
		if s.game.Remembers() {
			f.foes[s.game.DuelWith(&p.Enemies[i])] = true
		}
	}
	if i, ok := s.game.Index.Counters[s.game.System.Fight.Force]; ok {
		f.needs[i] = endless
	}
}

func (s *Solver) noteEffect(f *relevance, e *schema.Effect) {
	if robot, known := s.game.Index.Robots[e.Name]; e.Op == schema.Remount || e.Op == schema.Become {
		if known {
			robot++
		}
		f.remounts.SetBit(&f.remounts, robot, 1)
	}
	if i, ok := s.game.Index.Counters[e.Name]; ok && e.Op == schema.Loss && e.Score == "" && f.needs[i] > 0 {
		f.needs[i] = min(f.needs[i]+max(e.Amount.Max(), 0), endless)
		if f.loops || e.By != nil {
			f.needs[i] = endless
		}
	}
}

// forget clears from a state what no play from there can tell.
func (f *relevance) forget(state *engine.State) {
	for i := range state.Items.Len() {
		if state.Items.At(i) != 0 && f.items.Bit(i) == 0 {
			state.Items = state.Items.With(i, 0)
		}
	}
	for i := range state.Counters.Len() {
		state.Counters = state.Counters.With(i, min(state.Counters.At(i), f.needs[i]))
	}
	state.Codewords = within(state.Codewords, &f.codewords)
	state.Disciplines = within(state.Disciplines, &f.disciplines)
	state.Visited = within(state.Visited, &f.visited)
	for at := state.Parked.Len() - engine.ParkedFields; at >= 0 && f.remounts.Bit(0) == 0; at -= engine.ParkedFields {
		if f.remounts.Bit(state.Parked.At(at)) == 0 {
			state.Parked = state.Parked.Without(at, at+engine.ParkedFields)
		}
	}
	if !f.goesBack {
		state.Bookmarks = ""
	}
	if !f.fate {
		state.Fate = 0
	}
	if foe := state.Duel.Foe; foe != "" && !f.foes[foe] {
		// The duel still bars healing.
		state.Duel = engine.Duel{Foe: foe}
	}
	if len(f.foes) == 0 && !state.InFight() {
		state.Scars = ""
	}
	for i := range state.Initials.Len() {
		if f.needs[i] == 0 {
			state.Initials = state.Initials.With(i, 0)
		}
	}
	if state.Fight.Fleeing && len(f.foes) == 0 && !f.watchful {
		state.Fight.Wounds = ""
	}
}

func within(set engine.Set, live *big.Int) engine.Set {
	for i := range set.All() {
		if live.Bit(i) == 0 {
			set = set.With(i, false)
		}
	}
	return set
}
