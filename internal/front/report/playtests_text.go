package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"text/tabwriter"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/playtest"
	"gbtool/internal/front/wrap"
)

//go:embed playtests.html
var playtestsTemplate string

// Text sums up the playtests for a terminal.
func (p *Playtests) Text(lang i18n.Lang) string {
	const mostRows = 10
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	line := func(text i18n.Text) { _, _ = fmt.Fprintln(table, text.In(lang)) }
	list := func(title i18n.Text, rows []Played, figures func(Played) i18n.Text) {
		if len(rows) > 0 {
			line(i18n.Same("\n%s").With(title))
		}
		for _, row := range rows[:min(len(rows), mostRows)] {
			line(i18n.Same("  %s\t%s\t%s").With(row.ID, figures(row), oneLine(row.Words)))
		}
	}
	for _, sentence := range p.summary() {
		line(sentence)
	}
	list(t("Where readers died"), p.deadliest(), func(row Played) i18n.Text {
		return t("%s\texpected %s").With(p.outOf(row.Died), percentTo(row.FirstTime.Died, 0))
	})
	list(t("Where readers gave up"), p.abandoned(), func(row Played) i18n.Text { return p.outOf(row.GaveUp) })
	if len(p.Notes) > 0 {
		line(t("\nNotes"))
	}
	for _, note := range p.Notes {
		line(t("  %s: %s (%s)").With(placeOfNote(note), oneLine(note.Text), oneLine(note.File)))
	}
	_ = table.Flush()
	return out.String()
}

func oneLine(text string) string { return strings.Join(strings.Fields(wrap.Printable(text)), " ") }

func placeOfNote(note playtest.Note) i18n.Text {
	if note.Paragraph != "" {
		return i18n.Same(note.Paragraph)
	}
	return t("%d of another edition").With(note.Number)
}

func (p *Playtests) summary() []i18n.Text {
	games := i18n.Count(p.Games, t("%d game"), t("%d games"))
	files := i18n.Count(p.Files, t("%d file"), t("%d files"))
	lines := []i18n.Text{t("%s in %s. Won: %d. Died: %d. Another ending: %d. Gave up: %d.").
		With(games, files, p.Won, p.Died, p.Ended, p.GaveUp)}
	if p.Finished > 0 {
		lines = append(lines, t("The first ending met was a victory in %d of the %d that met one (%s).").
			With(p.WonAtOnce, p.Finished, percentTo(share(p.WonAtOnce, p.Finished), 0)))
	}
	odds := p.Expected
	if odds.NoVictory {
		return append(lines, odds.caveats()...)
	}
	hero := odds.game.Describe(odds.request.Hero)
	if p.Games == 0 {
		return lines
	}
	if hero.EN != "" {
		hero = t(", for the readers’ median hero (%s)").With(hero)
	}
	return append(lines, t("The solver expects %s from a first-time reader who chooses at random, and %s with the best play%s.").
		With(betweenTo(odds.FirstTime.Interval, 1), betweenTo(odds.Win, 1), hero))
}

// barRow is one paragraph's share of the readers' games, of first-time plays and of best plays.
type barRow struct {
	Played
	Count                    int
	Readers, First, BestPlay float64
}

// WritePage writes the page of odds, with the playtests at its head.
func (p *Playtests) WritePage(path string, lang i18n.Lang) error {
	const mostRows = 20
	parsed, err := template.New("playtests").Funcs(template.FuncMap{
		"t":     func(message string) string { return t(message).In(lang) },
		"in":    func(text i18n.Text) string { return text.In(lang) },
		"share": func(chance float64) i18n.Text { return percentTo(chance, 0) },
		"width": func(share float64) string { return i18n.Decimal(100*share, 1).EN },
		"outOf": p.outOf, "placeOf": placeOfNote,
	}).Parse(playtestsTemplate)
	if err != nil {
		return err
	}
	var deaths, visits []barRow
	// A death that the solver expects and no reader met is worth seeing too.
	for _, row := range p.ranked(func(row Played) float64 { return float64(row.Died) + row.FirstTime.Died - rareShare }) {
		deaths = append(deaths, barRow{row, row.Died, share(row.Died, p.Games), row.FirstTime.Died, row.Best.Died})
	}
	for _, row := range p.surprising() {
		visits = append(visits, barRow{row, row.Seen, share(row.Seen, p.Games), row.FirstTime.Seen, row.Best.Seen})
	}
	var section strings.Builder
	err = parsed.Execute(&section, map[string]any{
		"Summary": p.summary(), "Warnings": p.Warnings, "Games": p.Games, "Notes": p.Notes, "Abandoned": p.abandoned(),
		"Deaths": deaths[:min(len(deaths), mostRows)], "Visits": visits[:min(len(visits), mostRows)],
		"Unseen": slices.DeleteFunc(slices.Clone(p.Paragraphs), func(row Played) bool { return row.Seen > 0 }),
	})
	if err != nil {
		return err
	}
	p.Expected.playtests = template.HTML(section.String())
	return p.Expected.WritePage(path, lang)
}
