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
	line(t("Chance to win “%s” with the best play", "Probabilité de gagner « %s » en jouant au mieux").With(o.game.Book.Title))
	out.WriteString("\n")
	if o.request.AllHeroes && !o.NoVictory {
		for _, grid := range o.grids() {
			out.WriteString(grid.text(lang) + "\n")
		}
		line(t("Mean over all heroes, weighted by the dice: %s%s", "Moyenne de tous les héros, pondérée par les dés : %s%s").With(between(o.Win), o.aside(o.Win)))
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
		return t("no victory is marked", "aucune victoire n’est marquée")
	case o.Unread > 0:
		return i18n.Count(o.Unread, t("ignoring %d unread rule", "sans %d règle incomprise"), t("ignoring %d unread rules", "sans %d règles incomprises"))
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
			figure = t("unknown", "inconnue")
		}
		return headlineRow{label, o.game.Describe(hero), figure, o.chances[hero].Win}
	}
	if !o.request.Extremes || o.NoVictory || o.weakest() == o.strongest() {
		return []headlineRow{row(t("Hero", "Héros"), o.request.Hero)}
	}
	return []headlineRow{
		row(t("Weakest hero", "Héros le plus faible"), o.weakest()),
		row(t("Middle hero", "Héros moyen"), o.request.Hero),
		row(t("Strongest hero", "Héros le plus fort"), o.strongest()),
	}
}

func (o *Odds) firstTimeSentence() i18n.Text {
	f, who := o.FirstTime, o.game.Describe(o.request.Hero)
	if who.EN != "" {
		who = i18n.Same(" (%s)").With(who)
	}
	var undecided i18n.Text
	if f.Undecided > 0 {
		undecided = t(", and may have won %d more, which met %s", ", et peut-être %d autres, qui ont rencontré %s").With(f.Undecided, o.whyUndecided())
	}
	return t("A first-time reader%s, choosing at random, won %d of %d simulated plays%s.\nTheir chance is about %s (95%% confidence interval, seed %d).",
		"Un lecteur qui découvre le livre%s et choisit au hasard a gagné %d des %d parties simulées%s.\nSes chances sont d’environ %s (intervalle de confiance à 95 %%, graine %d).").
		With(who, f.Wins, f.Plays, undecided, betweenTo(f.Interval, 1), f.Seed)
}

// whyUndecided names what, in this book, leaves a simulated play with no verdict.
func (o *Odds) whyUndecided() i18n.Text {
	var reasons []i18n.Text
	if o.BrokenLinks > 0 {
		reasons = append(reasons, t("a broken link", "un renvoi cassé"))
	}
	if o.Todos > 0 {
		reasons = append(reasons, t("a paragraph still to write", "un paragraphe à écrire"))
	}
	if o.ManualFights > 0 {
		reasons = append(reasons, t("a fight played by hand", "un combat joué à la main"))
	}
	if reasons == nil {
		return t("a fight or a test that is left to the reader", "un combat ou un test laissé au lecteur")
	}
	return i18n.Join(reasons, t(" or ", " ou "))
}

func (o *Odds) caveats() []i18n.Text { return append(o.whyBounds(), o.omissions()...) }

// omissions says what the book lacks, and what the figures leave out.
func (o *Odds) omissions() (caveats []i18n.Text) {
	if o.NoVictory {
		return []i18n.Text{t("No ending is a victory yet. `gbtool review` finds it with you, or mark one with {end victory}.",
			"Aucune fin n’est encore une victoire. `gbtool review` la cherche avec vous ; sinon, marquez-en une de {end victory}.")}
	}
	if o.Win.High == 0 {
		caveats = append(caveats, t("No play reaches a victory. `gbtool route` says why.", "Aucune partie ne mène à la victoire. `gbtool route` dit pourquoi."))
	}
	if o.Unread > 0 {
		caveats = append(caveats, i18n.Count(o.Unread,
			t("These figures ignore %d sentence that looks like a rule and was not understood (`gbtool review` offers a reading).",
				"Ces chiffres ignorent %d phrase qui ressemble à une règle et n’a pas été comprise (`gbtool review` propose une lecture)."),
			t("These figures ignore %d sentences that look like rules and were not understood (`gbtool review` offers readings).",
				"Ces chiffres ignorent %d phrases qui ressemblent à des règles et n’ont pas été comprises (`gbtool review` propose des lectures).")))
	}
	if o.Misread > 0 {
		caveats = append(caveats, i18n.Count(o.Misread,
			t("These figures leave out %d faulty mark or setting, which `gbtool lint` shows.", "Ces chiffres laissent de côté %d marque ou réglage fautif, que montre `gbtool lint`."),
			t("These figures leave out %d faulty marks or settings, which `gbtool lint` shows.", "Ces chiffres laissent de côté %d marques ou réglages fautifs, que montre `gbtool lint`.")))
	}
	return caveats
}
