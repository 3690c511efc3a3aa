package report

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// grid is the chance to win by Skill and Stamina, at one Luck.
type grid struct {
	Title, Across, Down i18n.Text
	Columns             []int
	Rows                []gridRow
}

type gridRow struct {
	Label i18n.Text
	Cells []solve.Bounds
}

func totals(d schema.Dice) []int {
	var list []int
	for total := max(d.Min(), 0); total <= max(d.Max(), 0); total++ {
		list = append(list, total)
	}
	return list
}

func (o *Odds) grid(luck int) grid {
	book := o.game.Book
	g := grid{Across: describe.Score(schema.Stamina, book.Rules), Columns: totals(book.Hero.Stamina)}
	if o.game.Uses(schema.Luck) {
		g.Title, g.Down = i18n.Same("%s %d").With(describe.Score(schema.Luck, book.Rules), luck), describe.Score(schema.Skill, book.Rules)
	}
	for _, skill := range totals(book.Hero.Skill) {
		var row gridRow
		if g.Down.EN != "" {
			row.Label = i18n.Same("%s %d").With(g.Down, skill)
		}
		for _, stamina := range g.Columns {
			row.Cells = append(row.Cells, o.chances[engine.Hero{Skill: skill, Stamina: stamina, Luck: luck}].Win)
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// brief is short enough for a cell of a grid.
func brief(b solve.Bounds) i18n.Text {
	if b.Exact() {
		return betweenTo(b, 1)
	}
	return t("%.0f–%.0f%%", "%.0f–%.0f\u00a0%%").With(math.Floor(b.Low*100), math.Ceil(b.High*100))
}

func (g grid) text(lang i18n.Lang) string {
	var out strings.Builder
	if title := g.Title.In(lang); title != "" {
		out.WriteString(title + "\n")
	}
	table := tabwriter.NewWriter(&out, 0, 0, 1, ' ', tabwriter.AlignRight)
	_, _ = fmt.Fprintf(table, "%s\t", g.Across.In(lang))
	for _, stamina := range g.Columns {
		_, _ = fmt.Fprintf(table, "%d\t", stamina)
	}
	for _, row := range g.Rows {
		_, _ = fmt.Fprintf(table, "\n%s\t", row.Label.In(lang))
		for _, cell := range row.Cells {
			_, _ = fmt.Fprintf(table, "%s\t", brief(cell).In(lang))
		}
	}
	_, _ = fmt.Fprintln(table)
	_ = table.Flush()
	return out.String()
}
