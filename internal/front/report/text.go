package report

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"gbtool/internal/base/i18n"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
)

// Text sets out the odds for a terminal.
func (o *Odds) Text(lang i18n.Lang) string {
	var out strings.Builder
	line := func(text i18n.Text) { out.WriteString(text.In(lang) + "\n") }
	if o.Advice != nil {
		out.WriteString(o.adviceView().text(lang))
	} else {
		out.WriteString(o.figures(lang))
	}
	for _, caveat := range o.caveats() {
		out.WriteString("\n")
		line(caveat)
	}
	return out.String()
}

func (o *Odds) figures(lang i18n.Lang) string {
	var out strings.Builder
	line := func(text i18n.Text) { out.WriteString(text.In(lang) + "\n") }
	line(t("Chance to win “%s” with the best play").With(o.game.Book.Title))
	out.WriteString("\n")
	if o.request.AllHeroes && !o.NoVictory {
		for _, grid := range o.grids() {
			out.WriteString(grid.text(lang) + "\n")
		}
		line(t("Mean over all heroes, weighted by the dice: %s%s").With(between(o.Win), o.aside(o.Win)))
	} else {
		table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', tabwriter.DiscardEmptyColumns)
		for _, row := range o.headline() {
			_, _ = fmt.Fprintf(table, "  %s\v%s\v%s%s\n", row.Label.In(lang), row.Scores.In(lang), row.Figure.In(lang), o.aside(row.Win).In(lang))
		}
		_ = table.Flush()
	}
	if o.FirstTime != nil && o.FirstTime.Plays > 0 && !o.NoVictory {
		out.WriteString("\n")
		line(o.firstTimeSentence())
	}
	return out.String()
}

// Qualifier is what must be said beside a figure: that it has no victory to go by, that it ignores some rules, or that it is exact.
func (o *Odds) Qualifier(b solve.Bounds) i18n.Text {
	switch {
	case o.NoVictory:
		return t("no victory is marked")
	case o.Unread > 0:
		return i18n.Count(o.Unread, t("ignoring %d unread rule"), t("ignoring %d unread rules"))
	case b.Exact():
		return i18n.Same("exact")
	}
	return i18n.Text{}
}

func (o *Odds) aside(b solve.Bounds) i18n.Text {
	qualifier := o.Qualifier(b)
	if qualifier == (i18n.Text{}) {
		return qualifier
	}
	return i18n.Same(" (%s)").With(qualifier)
}

type headlineRow struct {
	Label, Scores, Figure i18n.Text
	Win                   solve.Bounds
}

func (o *Odds) headline() []headlineRow {
	row := func(label i18n.Text, hero engine.Hero) headlineRow {
		figure := between(o.chances[hero].Win)
		if o.NoVictory {
			figure = t("unknown")
		}
		return headlineRow{label, o.game.Describe(hero), figure, o.chances[hero].Win}
	}
	if !o.request.Extremes || o.NoVictory || o.weakest() == o.strongest() {
		return []headlineRow{row(t("Hero"), o.request.Hero)}
	}
	return []headlineRow{
		row(t("Weakest hero"), o.weakest()),
		row(t("Middle hero"), o.request.Hero),
		row(t("Strongest hero"), o.strongest()),
	}
}

func (o *Odds) firstTimeSentence() i18n.Text {
	f, who := o.FirstTime, o.game.Describe(o.request.Hero)
	if who.EN != "" {
		who = i18n.Same(" (%s)").With(who)
	}
	var undecided i18n.Text
	if f.Undecided > 0 {
		undecided = t(", and may have won %d more, which met %s").With(f.Undecided, o.whyUndecided())
	}
	return t("A first-time reader%s, choosing at random, won %d of %d simulated plays%s.\nTheir chance is about %s (95%% confidence interval, seed %d).").
		With(who, f.Wins, f.Plays, undecided, betweenTo(f.Interval, 1), f.Seed)
}

// whyUndecided names what, in this book, leaves a simulated play with no verdict.
func (o *Odds) whyUndecided() i18n.Text {
	var reasons []i18n.Text
	if o.BrokenLinks > 0 {
		reasons = append(reasons, t("a broken link"))
	}
	if o.Todos > 0 {
		reasons = append(reasons, t("a paragraph still to write"))
	}
	if o.ManualFights > 0 {
		reasons = append(reasons, t("a fight played by hand"))
	}
	if reasons == nil {
		return t("a fight or a test that is left to the reader")
	}
	return i18n.Join(reasons, t(" or "))
}

func (o *Odds) caveats() []i18n.Text { return append(o.whyBounds(), o.omissions()...) }

// omissions says what the book lacks, and what the figures leave out.
func (o *Odds) omissions() (caveats []i18n.Text) {
	if o.NoVictory {
		return []i18n.Text{t("No ending is a victory yet. `gbtool review` finds it with you, or mark one with {end victory}.")}
	}
	if o.Win.High == 0 {
		caveats = append(caveats, t("No play reaches a victory. `gbtool route` says why."))
	}
	if o.Unread > 0 {
		caveats = append(caveats, i18n.Count(o.Unread,
			t("These figures ignore %d sentence that looks like a rule and was not understood (`gbtool review` offers a reading)."),
			t("These figures ignore %d sentences that look like rules and were not understood (`gbtool review` offers readings).")))
	}
	if o.Misread > 0 {
		caveats = append(caveats, i18n.Count(o.Misread,
			t("These figures leave out %d faulty mark or setting, which `gbtool lint` shows."),
			t("These figures leave out %d faulty marks or settings, which `gbtool lint` shows.")))
	}
	return caveats
}
