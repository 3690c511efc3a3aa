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
	r := s.newRelevance()
	r.rank = rank
	for _, p := range paragraphs {
		s.relevant[p] = r
	}
	for _, p := range paragraphs {
		for _, to := range s.links[p] {
			r.loops = r.loops || s.relevant[to] == r
			r.include(s.relevant[to])
		}
	}
	s.noteParagraphs(r, paragraphs)
}

func (s *Solver) newRelevance() *relevance {
	return &relevance{watchful: s.game.Watchful, foes: map[string]bool{}, needs: make([]int, len(s.game.Book.Counters))}
}

// noteParagraphs adds what the rules of some paragraphs can tell.
func (s *Solver) noteParagraphs(r *relevance, paragraphs []int) {
	book := s.game.Book
	for _, p := range paragraphs {
		paragraph := &book.Paragraphs[p]
		r.goesBack = r.goesBack || slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return c.Back })
		// A rule may be played again and again in one paragraph, and so may a purchase or an assault.
		r.loops = r.loops || len(s.game.Everywhere.Steps[0].Fight.Rules) > 0 || len(paragraph.Enemies) > 0 && s.repeatsFights()
		engine.EachEffect(paragraph, func(e *schema.Effect) { r.loops = r.loops || e.Op == schema.Pick })
		for _, part := range s.parts(paragraph) {
			engine.EachCondition(part, func(c *schema.Condition) { s.noteCondition(r, c) })
		}
		for _, step := range paragraph.Steps {
			r.fate = r.fate || step.Test == schema.Luck
			if step.Fight != nil {
				s.noteFight(r, paragraph)
			}
		}
	}
	for _, p := range paragraphs {
		for _, part := range s.parts(&book.Paragraphs[p]) {
			engine.EachEffect(part, func(e *schema.Effect) { s.noteEffect(r, e) })
		}
	}
	r.fate = r.fate || s.game.HasHouseRules()
	for i, item := range book.Items {
		// Any item may be what fills the bag.
		if item.Heals > 0 || s.game.System.Bag > 0 {
			r.items.SetBit(&r.items, i, 1)
		}
	}
	for i, counter := range book.Counters {
		if counter.Heals > 0 {
			r.needs[i] = endless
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

func (r *relevance) include(later *relevance) {
	r.items.Or(&r.items, &later.items)
	r.codewords.Or(&r.codewords, &later.codewords)
	r.disciplines.Or(&r.disciplines, &later.disciplines)
	r.visited.Or(&r.visited, &later.visited)
	r.remounts.Or(&r.remounts, &later.remounts)
	maps.Copy(r.foes, later.foes)
	r.fate = r.fate || later.fate
	r.goesBack = r.goesBack || later.goesBack
	for i, need := range later.needs {
		r.needs[i] = max(r.needs[i], need)
	}
}

func mark(set *big.Int, index map[string]int, id string) {
	if i, ok := index[id]; ok {
		set.SetBit(set, i, 1)
	}
}

// noteCondition makes relevant all that a condition asks about.
func (s *Solver) noteCondition(r *relevance, condition *schema.Condition) {
	index := &s.game.Index
	engine.EachQuestion(condition, func(c *schema.Condition) {
		switch c.Op {
		case schema.HasItem:
			mark(&r.items, index.Items, c.Name)
		case schema.HasCodeword:
			mark(&r.codewords, index.Codewords, c.Name)
		case schema.HasDiscipline:
			mark(&r.disciplines, index.Disciplines, c.Name)
		case schema.Visited:
			mark(&r.visited, index.Paragraphs, c.Name)
		case schema.ScoreIs:
			r.fate = r.fate || c.Name == string(schema.Fate)
		case schema.CounterIs:
			if i, ok := index.Counters[c.Name]; ok {
				enough := c.Value + 1
				switch c.Compare {
				case ">=", "<":
					enough = c.Value
				case "":
					enough = endless
				}
				r.needs[i] = max(r.needs[i], enough)
			}
		case schema.IsPiloting, schema.RobotTag, schema.SpeedIs, schema.Compares, schema.Not, schema.And, schema.Or:
		}
	})
}

func (s *Solver) noteFight(r *relevance, p *schema.Paragraph) {
	for i, item := range s.game.Book.Items {
		if item.Skill != 0 {
			r.items.SetBit(&r.items, i, 1)
		}
	}
	for i := range p.Enemies {
		if s.game.Remembers() {
			r.foes[s.game.DuelWith(&p.Enemies[i])] = true
		}
	}
	if i, ok := s.game.Index.Counters[s.game.System.Fight.Force]; ok {
		r.needs[i] = endless
	}
}

func (s *Solver) noteEffect(r *relevance, e *schema.Effect) {
	if robot, known := s.game.Index.Robots[e.Name]; e.Op == schema.Remount || e.Op == schema.Become {
		if known {
			robot++
		}
		r.remounts.SetBit(&r.remounts, robot, 1)
	}
	// What is spent on the way to a question is needed on top of what it asks for.
	if i, ok := s.game.Index.Counters[e.Name]; ok && e.Op == schema.Loss && e.Score == "" && r.needs[i] > 0 {
		r.needs[i] = min(r.needs[i]+max(e.Amount.Max(), 0), endless)
		if r.loops || e.By != nil {
			r.needs[i] = endless
		}
	}
}

// forget clears from a state what no play from there can tell.
func (r *relevance) forget(state *engine.State) {
	for i := range state.Items.Len() {
		if state.Items.At(i) != 0 && r.items.Bit(i) == 0 {
			state.Items = state.Items.With(i, 0)
		}
	}
	for i := range state.Counters.Len() {
		state.Counters = state.Counters.With(i, min(state.Counters.At(i), r.needs[i]))
	}
	state.Codewords = within(state.Codewords, &r.codewords)
	state.Disciplines = within(state.Disciplines, &r.disciplines)
	state.Visited = within(state.Visited, &r.visited)
	for at := state.Parked.Len() - engine.ParkedFields; at >= 0 && r.remounts.Bit(0) == 0; at -= engine.ParkedFields {
		if r.remounts.Bit(state.Parked.At(at)) == 0 {
			state.Parked = state.Parked.Without(at, at+engine.ParkedFields)
		}
	}
	if !r.goesBack {
		state.Bookmarks = ""
	}
	if !r.fate {
		state.Fate = 0
	}
	if foe := state.Duel.Foe; foe != "" && !r.foes[foe] {
		// The duel still bars healing.
		state.Duel = engine.Duel{Foe: foe}
	}
	if len(r.foes) == 0 && !state.InFight() {
		state.Scars = ""
	}
	for i := range state.Initials.Len() {
		if r.needs[i] == 0 {
			state.Initials = state.Initials.With(i, 0)
		}
	}
	if state.Fight.Fleeing && len(r.foes) == 0 && !r.watchful {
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
