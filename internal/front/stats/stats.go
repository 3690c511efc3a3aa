// Package stats measures a book: its size, the length of its plays, and how much of its rules is automated.
package stats

import (
	"context"
	"math"
	"strings"
	"unicode"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// plays is how many readers are simulated.
const plays = 2000

// Stats is what `gbtool stats` reports.
type Stats struct {
	Title      string  `json:"title"`
	Words      int     `json:"words"`
	Paragraphs int     `json:"paragraphs"`
	Choices    int     `json:"choices"`
	Endings    Endings `json:"endings"`
	Fights     int     `json:"fights"`
	// Todos are the ids of the paragraphs marked as unwritten.
	Todos []string `json:"todos"`
	// Shortest is nil when no winning play was found, and Typical when the book has no paragraph.
	Shortest *Shortest `json:"shortest"`
	Typical  *Typical  `json:"typical"`
	Rules    Rules     `json:"ruleSentences"`
}

// Endings counts the paragraphs in which a game can end, each under its best ending.
type Endings struct {
	Victory int `json:"victory"`
	Death   int `json:"death"`
	Other   int `json:"other"`
}

// Shortest is the winning play with the fewest paragraphs, if the dice fall well.
type Shortest struct {
	Paragraphs int      `json:"paragraphs"`
	Words      int      `json:"words"`
	Route      []string `json:"route"`
	// Unproved is set when the search ran out of budget, so that there may be a shorter one.
	Unproved bool `json:"unproved,omitempty"`
	// Assumed is set when the play may rest on unread sentences, or on scores that were not followed.
	Assumed bool `json:"assumed,omitempty"`
}

// Typical is the mean over first-time readers, who win or lose. A paragraph read twice counts once.
type Typical struct {
	Paragraphs float64 `json:"paragraphs"`
	Words      int     `json:"words"`
	Plays      int     `json:"plays"`
	Seed       uint64  `json:"seed"`
}

// Rules counts the sentences that hold a rule, or seem to.
type Rules struct {
	Total int `json:"total"`
	// An automated sentence is Marked, or was read from its Prose alone.
	Prose  int `json:"prose"`
	Marked int `json:"marked"`
	Unread int `json:"unread"`
	// Automated is a share from 0 to 1, and nil when there is no such sentence.
	Automated *float64 `json:"automated"`
}

// Measure gives the same figures for the same book and seed.
func Measure(ctx context.Context, book *schema.Book, seed uint64) *Stats {
	s := &Stats{Title: book.Title, Paragraphs: len(book.Paragraphs), Todos: []string{}}
	for _, section := range book.Sections {
		s.Words += countWords(section.Text)
	}
	words, duels := make([]int, len(book.Paragraphs)), map[string]bool{}
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		words[i] = countWords(p.Text)
		s.Words, s.Choices, s.Fights = s.Words+words[i], s.Choices+len(p.Choices), s.Fights+countFights(p, duels)
		if p.Todo {
			s.Todos = append(s.Todos, p.ID)
		}
		s.Endings.add(p.Ending)
		s.Rules.add(p.Sentences)
	}
	if s.Rules.Total > 0 {
		s.Rules.Automated = new(float64(s.Rules.Prose+s.Rules.Marked) / float64(s.Rules.Total))
	}
	if len(book.Paragraphs) > 0 {
		s.Shortest = shortest(book, words)
		s.Typical = typical(ctx, book, words, seed)
	}
	return s
}

// countWords counts what the reader sees between spaces, so "l’épée" is one word and a lone dash is none.
func countWords(blocks []schema.Block) int {
	n := 0
	for _, block := range blocks {
		var text strings.Builder
		for _, span := range block.Spans {
			if span.Image == "" {
				text.WriteString(span.Text)
			}
		}
		for word := range strings.FieldsSeq(text.String()) {
			if strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
				n++
			}
		}
		n += countWords(block.Blocks)
	}
	return n
}

// countFights counts a duel once, however many paragraphs its assaults take.
func countFights(p *schema.Paragraph, duels map[string]bool) int {
	n := 0
	for _, step := range p.Steps {
		if step.Fight == nil {
			continue
		}
		if foes := step.Fight.Enemies; len(foes) > 0 && p.Enemies[foes[0]].Kind == schema.DuelEnemy {
			id := p.Enemies[foes[0]].ID
			if duels[id] {
				continue
			}
			duels[id] = true
		}
		n++
	}
	return n
}

func (e *Endings) add(ending schema.Ending) {
	switch ending {
	case schema.Victory:
		e.Victory++
	case schema.Death:
		e.Death++
	case schema.End:
		e.Other++
	}
}

func (r *Rules) add(sentences []schema.Sentence) {
	for _, sentence := range sentences {
		switch {
		case sentence.Unread:
			r.Unread++
		case len(sentence.Reading) == 0:
			continue // only housekeeping, such as {todo} or {prose}
		case sentence.Marked:
			r.Marked++
		default:
			r.Prose++
		}
		r.Total++
	}
}

func shortest(book *schema.Book, words []int) *Shortest {
	route := prove.New(book).Route(prove.Request{})
	if len(route.Legs) == 0 {
		return nil
	}
	play := &Shortest{Paragraphs: len(route.Legs), Route: route.IDs, Unproved: route.Roundabout, Assumed: route.Assumed || route.Tireless}
	for _, leg := range route.Legs {
		play.Words += words[leg.Paragraph]
	}
	return play
}

func typical(ctx context.Context, book *schema.Book, words []int, seed uint64) *Typical {
	game := engine.New(book)
	sample := solve.New(game).FirstTime(ctx, game.HeroBy(dice.Middle), plays, seed)
	if sample.Plays == 0 {
		return nil
	}
	paragraphs, read := 0, 0
	for i := range sample.Paragraphs {
		paragraphs, read = paragraphs+sample.Paragraphs[i].Seen, read+sample.Paragraphs[i].Seen*words[i]
	}
	mean := func(total int) float64 { return float64(total) / float64(sample.Plays) }
	return &Typical{Paragraphs: math.Round(10*mean(paragraphs)) / 10, Words: int(math.Round(mean(read))), Plays: sample.Plays, Seed: seed}
}
