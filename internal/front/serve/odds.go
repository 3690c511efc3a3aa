package serve

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"regexp"
	"slices"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/report"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

type odds struct {
	// Win is for the middle hero. Text is what the odds command prints.
	Win   solve.Bounds `json:"win"`
	Exact bool         `json:"exact"`
	Text  string       `json:"text"`
	// NoVictory leaves the chance unknown. Aside stands beside the figure when rules are unread.
	NoVictory bool   `json:"noVictory"`
	Aside     string `json:"aside"`
}

// solution is kept from one draft to the next, since most saves change only prose.
type solution struct {
	rules digest
	odds  *odds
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
		d.solved = solution{rules, &odds{Win: found.Win, Exact: found.Exact, Text: found.Text(d.options.Lang), NoVictory: found.NoVictory}}
		if found.Unread > 0 {
			d.solved.odds.Aside = i18n.Count(found.Unread, i18n.T("(%d unread)", "(%d incomprise)"), i18n.T("(%d unread)", "(%d incomprises)")).In(d.options.Lang)
		}
		d.update(func(s *status) { s.Odds = d.solved.odds })
	}
	return err
}
