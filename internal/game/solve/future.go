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

// future is what can still matter from some paragraph on. The rest of the sheet is forgotten, which merges states.
type future struct {
	items, codewords, disciplines, visited big.Int
	// remounts holds the robots that can be remounted by name, from 1; bit 0 stands for a plain remount.
	remounts big.Int
	foes     map[string]bool
	fate     bool
	// goesBack is set where a noted place can still be gone back to.
	goesBack bool
	// needs holds, for each counter, the value above which more changes nothing.
	needs []int
	// rank is lower for the paragraphs that this one leads to, and equal within a loop.
	rank int
	// loops is set where a step can run more than once.
	loops bool
}

func (s *Solver) foresee(paragraphs []int, rank int) {
	book := s.game.Book
	f := &future{rank: rank, foes: map[string]bool{}, needs: make([]int, len(book.Counters))}
	for _, p := range paragraphs {
		s.futures[p] = f
	}
	for _, p := range paragraphs {
		for _, to := range s.links[p] {
			f.loops = f.loops || s.futures[to] == f
			f.include(s.futures[to])
		}
		paragraph := &book.Paragraphs[p]
		engine.EachCondition(paragraph, func(c *schema.Condition) { s.noteCondition(f, c) })
		f.goesBack = f.goesBack || slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return c.Back })
		for _, step := range paragraph.Steps {
			f.fate = f.fate || step.Test == schema.Luck
			if step.Fight != nil {
				s.noteFight(f, paragraph)
				f.loops = f.loops || book.Rules == schema.Duel
			}
		}
	}
	for _, p := range paragraphs {
		engine.EachEffect(&book.Paragraphs[p], func(e *schema.Effect) { s.noteEffect(f, e) })
	}
	for i, item := range book.Items {
		if item.Heals > 0 {
			f.items.SetBit(&f.items, i, 1)
		}
	}
	for i, counter := range book.Counters {
		if counter.Heals > 0 {
			f.needs[i] = endless
		}
	}
}

func (f *future) include(later *future) {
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

func (s *Solver) noteCondition(f *future, condition *schema.Condition) {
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
				if c.Compare == ">=" || c.Compare == "<" {
					enough = c.Value
				}
				f.needs[i] = max(f.needs[i], enough)
			}
		default:
		}
	})
}

// eachAbilityCondition visits what robots' abilities ask, which any fight may.
func eachAbilityCondition(book *schema.Book, visit func(*schema.Condition)) {
	for i := range book.Robots {
		for _, rule := range book.Robots[i].Rules {
			visit(rule.If)
		}
	}
}

func (s *Solver) noteFight(f *future, p *schema.Paragraph) {
	for i, item := range s.game.Book.Items {
		if item.Skill != 0 {
			f.items.SetBit(&f.items, i, 1)
		}
	}
	eachAbilityCondition(s.game.Book, func(c *schema.Condition) { s.noteCondition(f, c) })
	if s.game.Book.Rules != schema.Duel {
		return
	}
	for _, enemy := range p.Enemies {
		f.foes[enemy.ID] = true
	}
	if i, ok := s.game.Index.Counters[schema.InnerForce]; ok {
		f.needs[i] = endless
	}
}

func (s *Solver) noteEffect(f *future, e *schema.Effect) {
	if robot, known := s.game.Index.Robots[e.Name]; e.Op == schema.Remount {
		if known {
			robot++
		}
		f.remounts.SetBit(&f.remounts, robot, 1)
	}
	if i, ok := s.game.Index.Counters[e.Name]; ok && e.Op == schema.Loss && e.Score == "" && f.needs[i] > 0 {
		if f.needs[i] = min(f.needs[i]+max(e.Amount.Max(), 0), endless); f.loops {
			f.needs[i] = endless
		}
	}
}

// forget clears from a state what no play from there can tell.
func (f *future) forget(state *engine.State) {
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
	if state.Fight.Fleeing {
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
