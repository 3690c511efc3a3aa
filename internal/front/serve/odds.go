package serve

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"regexp"
	"slices"
	"time"

	"gbtool/internal/front/panel"
	"gbtool/internal/front/report"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// solution is kept from one draft to the next, since most saves change only prose.
type solution struct {
	rules digest
	odds  *panel.Odds
}

type digest [sha256.Size]byte

// rulesOf sums up all that the odds depend on: the book without its text, or the places of things in it.
func rulesOf(book *schema.Book) digest {
	bare := *book
	bare.Sections, bare.Paragraphs = nil, slices.Clone(book.Paragraphs)
	for i := range bare.Paragraphs {
		p := &bare.Paragraphs[i]
		p.Text, p.Sentences = nil, slices.Clone(p.Sentences)
		for j := range p.Sentences {
			p.Sentences[j].Text = ""
		}
	}
	encoded, _ := json.Marshal(bare)
	return sha256.Sum256(regexp.MustCompile(`"at":"[^"]*"`).ReplaceAll(encoded, nil))
}

func (d *desk) buildOdds(ctx context.Context, book *schema.Book, rules digest) error {
	if _, playable := book.Index()[book.Start]; !playable {
		return nil
	}
	found, err := report.Compute(ctx, book, report.Request{
		Hero: engine.New(book).HeroBy(dice.Middle), Extremes: true, Plays: 2000, Seed: 1,
		Budget: report.Budget{Time: 15 * time.Second, Memory: 512 << 20},
	})
	if err == nil && ctx.Err() == nil {
		d.solved = solution{rules, panel.OddsOf(found, d.options.Lang)}
		d.update(func(s *status) { s.Odds = d.solved.odds })
	}
	return err
}
