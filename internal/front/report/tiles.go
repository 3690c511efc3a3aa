package report

import (
	"math"

	"gbtool/internal/base/i18n"
	"gbtool/internal/game/solve"
)

// tile is one of the figures at the head of the page.
type tile struct {
	Label, Figure i18n.Text
	// Plainly says the figure again without a percentage. Details say whose it is, and how far it can be trusted.
	Plainly   i18n.Text
	Details   []i18n.Text
	Simulated bool
}

func (o *Odds) tiles() (tiles []tile) {
	solved := func(label, who i18n.Text, win solve.Bounds) tile {
		if o.NoVictory {
			return tile{Label: label, Figure: t("unknown"), Details: []i18n.Text{o.Qualifier(win)}}
		}
		how := t("with the best play")
		if o.Unread > 0 {
			how = i18n.Same("%s, %s").With(how, o.Qualifier(win))
		}
		return tile{Label: label, Figure: betweenTo(win, 1), Plainly: plainly(win), Details: []i18n.Text{who, how}}
	}
	for _, row := range o.headline() {
		tiles = append(tiles, solved(row.Label, row.Scores, row.Win))
	}
	if o.NoVictory {
		return tiles
	}
	if o.request.AllHeroes && len(o.Heroes) > 1 {
		tiles = append(tiles, solved(t("All heroes"), t("the mean of all %d, as the dice give them").With(len(o.Heroes)), o.Win))
	}
	return append(tiles, o.firstTimeTile())
}

func (o *Odds) firstTimeTile() tile {
	f := o.FirstTime
	won := share(f.Wins, f.Plays)
	first := tile{
		Label: t("First-time reader"), Simulated: true, Figure: percentTo(won, 1), Plainly: plainly(solve.Bounds{Low: won, High: won}),
		Details: []i18n.Text{o.game.Describe(o.request.Hero), t("%d of %d simulated readers won").With(f.Wins, f.Plays)},
	}
	if f.Wins == 0 {
		first.Figure, first.Plainly = t("under %s").With(percentTo(math.Ceil(f.Interval.High*1000)/1000, 1)), i18n.Text{}
	}
	if f.Undecided > 0 {
		either := solve.Bounds{Low: won, High: share(f.Wins+f.Undecided, f.Plays)}
		first.Figure, first.Plainly = betweenTo(either, 1), plainly(either)
		first.Details = append(first.Details, t("%d more may have won: they met %s").With(f.Undecided, o.whyUndecided()))
	}
	return first
}

// plainly says a chance as so many games in so many.
func plainly(win solve.Bounds) i18n.Text {
	const wide, seldom, tiny = 0.05, 0.15, 1e-6
	chance := (win.Low + win.High) / 2
	switch {
	case win.High-win.Low > wide:
		return t("somewhere in this range")
	case win.High == 0:
		return t("never wins")
	case win.Low >= 1-1e-12:
		return t("always wins")
	case chance >= 1-wide:
		return t("nearly always wins")
	case chance < tiny || chance < seldom && win.High > 2*win.Low:
		return t("seldom wins, if ever")
	case chance < seldom:
		// Any digit past the first would be false precision.
		round := math.Pow10(int(math.Log10(1 / chance)))
		return t("about 1 win in %.0f").With(round * math.Round(1/chance/round))
	}
	return t("about %.0f wins in 10").With(10 * chance)
}

// faint is the chance below which a hero is hopeless.
const faint = 0.05

// hopeless says how many of the heroes that the dice give can hardly win, once all of them are solved.
func (o *Odds) hopeless() i18n.Text {
	if len(o.Heroes) < 2 {
		return i18n.Text{}
	}
	surely, maybe := 0.0, 0.0
	for _, hero := range o.Heroes {
		if hero.Win.High < faint {
			surely += hero.Weight
		}
		if hero.Win.Low < faint {
			maybe += hero.Weight
		}
	}
	if maybe == 0 {
		return t("Every hero wins at least 1 game in 20.")
	}
	return t("In all, %s of readers roll a hero who wins less than 1 game in 20, however well they play.").With(betweenTo(solve.Bounds{Low: surely, High: min(maybe, 1)}, 1))
}
