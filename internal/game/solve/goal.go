package solve

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// Goal says what counts as a win, by paragraph ids. The zero Goal is any victory, from the book's start.
type Goal struct {
	From string
	// To is a paragraph to reach, in place of a victory.
	To string
	// Via lists paragraphs to pass through, in order, and Avoid those never to enter.
	Via, Avoid []string
}

// verdict is what a node is worth, when that does not depend on its moves.
type verdict uint8

const (
	open verdict = iota
	won
	lost
	// unknown is lost for the lower bound and won for the upper.
	unknown
	// doubtful is lost for the lower bound, and played for the upper.
	doubtful
	// exited is an exit of a fight that is explored by itself.
	exited
)

func (v verdict) inDoubt() bool { return v == unknown || v == doubtful }

// placedGoal is a Goal laid over a book.
type placedGoal struct {
	Goal
	book *schema.Book
	// distance counts the links from each paragraph to one that may win, and is -1 where there are none.
	distance []int
}

func (s *Solver) placeGoal(goal Goal) *placedGoal {
	c := &placedGoal{Goal: goal, book: s.game.Book}
	if c.From == "" {
		c.From = c.book.Start
	}
	var sources []int
	for i := range c.book.Paragraphs {
		if p := &c.book.Paragraphs[i]; p.ID == goal.To || goal.To == "" && p.Ending == schema.Victory || s.leadsOut(p) {
			sources = append(sources, i)
		}
	}
	c.distance = s.links.Reverse().Distances(sources...)
	return c
}

// stageAt counts the Via paragraphs passed, once a paragraph is entered.
func (c *placedGoal) stageAt(stage, paragraph int) int {
	for stage < len(c.Via) && paragraph >= 0 && c.Via[stage] == c.book.Paragraphs[paragraph].ID {
		stage++
	}
	return stage
}

// judge says whether a play is settled.
func (c *placedGoal) judge(s *engine.State, stage int) verdict {
	if s.Paragraph < 0 {
		return unknown
	}
	p, complete := &c.book.Paragraphs[s.Paragraph], stage == len(c.Via)
	switch {
	case slices.Contains(c.Avoid, p.ID):
		return lost
	case complete && p.ID == c.To:
		return won
	case p.Todo || s.End == engine.Broken:
		return unknown
	case complete && c.To == "" && s.End == engine.Victory:
		return won
	case s.Phase == engine.Over || c.distance[s.Paragraph] < 0:
		return lost
	}
	return open
}

// leadsOut reports whether a paragraph has a link that a draft leaves open.
func (s *Solver) leadsOut(p *schema.Paragraph) bool {
	return p.Todo || slices.ContainsFunc(p.Choices, func(c schema.Choice) bool {
		_, exists := s.game.Index.Paragraphs[c.To]
		return !exists && !c.Restart && !c.Back
	})
}
