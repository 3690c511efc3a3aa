package report

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/drafting"
	"gbtool/internal/book/playtest"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// Playtests sets what readers did beside what the solver expected. Its JSON is that of `gbtool playtests`.
type Playtests struct {
	*playtest.Study
	// Expected is for the readers' median hero.
	Expected *Odds `json:"expected"`
	// Paragraphs has an entry for each of the book's.
	Paragraphs []Played `json:"paragraphs"`
}

// Played is one paragraph's counts of games, and the shares of simulated plays to hold them against.
type Played struct {
	ID string `json:"id"`
	playtest.Place
	FirstTime Shares `json:"firstTime"`
	Best      Shares `json:"best"`
	Words     string `json:"-"`
}

// Shares are those of the simulated plays that enter a paragraph, and that die there.
type Shares struct {
	Seen float64 `json:"seen"`
	Died float64 `json:"died"`
}

// Compare solves the book for the readers' median hero. The request's own hero is not used.
func Compare(ctx context.Context, book *schema.Book, study *playtest.Study, request Request) (*Playtests, error) {
	game := engine.New(book)
	request.Page, request.Hero = true, game.HeroBy(dice.Middle)
	for _, key := range game.Keys() {
		if median, known := study.Median(string(key)); known {
			request.Hero = request.Hero.With(key, median)
		}
	}
	odds, err := Compute(ctx, book, request)
	if err != nil {
		return nil, err
	}
	p := &Playtests{Study: study, Expected: odds}
	for i := range book.Paragraphs {
		shares := func(sample *solve.Sample) Shares {
			return Shares{share(sample.Paragraphs[i].Seen, sample.Plays), share(sample.Paragraphs[i].Deaths(), sample.Plays)}
		}
		named := odds.place(i)
		p.Paragraphs = append(p.Paragraphs, Played{named.ID, study.Places[i], shares(odds.FirstTime.Sample), shares(odds.details.best), named.Words})
	}
	return p, nil
}

// ranked lists the paragraphs that have some weight, the heaviest first.
func (p *Playtests) ranked(weight func(Played) float64) []Played {
	rows := slices.DeleteFunc(slices.Clone(p.Paragraphs), func(row Played) bool { return weight(row) <= 0 })
	slices.SortStableFunc(rows, func(a, b Played) int { return cmp.Compare(weight(b), weight(a)) })
	return rows
}

func (p *Playtests) deadliest() []Played {
	return p.ranked(func(row Played) float64 { return float64(row.Died) })
}

func (p *Playtests) abandoned() []Played {
	return p.ranked(func(row Played) float64 { return float64(row.GaveUp) })
}

// surprising puts first the paragraphs whose share of visits is furthest from a first-time reader's.
func (p *Playtests) surprising() []Played {
	const notable = 0.1
	return p.ranked(func(row Played) float64 { return math.Abs(share(row.Seen, p.Games)-row.FirstTime.Seen) - notable })
}

func (p *Playtests) outOf(count int) i18n.Text {
	return t("%d of %d").With(count, p.Games)
}

// Overlays are the same figures, for the map.
func (p *Playtests) Overlays() []drafting.Overlay {
	beside := func(count int, expected float64) i18n.Text {
		return t("%s (expected: %s)").With(p.outOf(count), percentTo(expected, 0))
	}
	expected := t("“Expected” is the share of simulated first-time readers.")
	went := drafting.Overlay{Name: t("Playtests: where readers went"), Help: expected, Links: [][2]string{}}
	died := drafting.Overlay{Name: t("Playtests: where readers died"), Help: expected, Grave: true}
	left := drafting.Overlay{
		Name: t("Playtests: where readers gave up"), Grave: true,
		Help: t("The last place of each unfinished game."),
	}
	noted := drafting.Overlay{Name: t("Playtests: readers’ notes")}
	for _, link := range p.Links {
		went.Links = append(went.Links, [2]string{link.From, link.To})
	}
	for _, row := range p.Paragraphs {
		went.Add(row.ID, row.Seen, beside(row.Seen, row.FirstTime.Seen))
		died.Add(row.ID, row.Died, beside(row.Died, row.FirstTime.Died))
		left.Add(row.ID, row.GaveUp, p.outOf(row.GaveUp))
		var notes []i18n.Text
		for _, note := range p.Notes {
			if note.Paragraph == row.ID {
				notes = append(notes, t("“%s” (%s)").With(note.Text, note.File))
			}
		}
		noted.Add(row.ID, len(notes), i18n.Join(notes, i18n.Same(" ")))
	}
	return slices.DeleteFunc([]drafting.Overlay{went, died, left, noted}, func(o drafting.Overlay) bool { return len(o.Spots) == 0 })
}
