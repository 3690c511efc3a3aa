package report

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/system"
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

func (o *Odds) values(key schema.Score) []int { return system.StartOf(o.game.Book, key).Values() }

// grid holds any other score at the middle hero's. A system with no Stamina has its first score across.
func (o *Odds) grid(luck int) grid {
	book, across := o.game.Book, schema.Stamina
	if keys := o.game.Keys(); !o.game.Uses(across) && len(keys) > 0 && o.request.AllHeroes {
		across = keys[0]
	}
	g := grid{Across: describe.Figure(book, across), Columns: o.values(across)}
	var held []i18n.Text
	base := o.request.Hero.With(schema.Luck, luck)
	for _, key := range o.game.Keys() {
		if key != across && key != schema.Skill && key != schema.Fate {
			held = append(held, i18n.Same("%s %d").With(describe.Figure(book, key), base.Score(key)))
		}
	}
	if g.Title = i18n.Join(held, i18n.Same(", ")); o.game.Uses(schema.Skill) {
		g.Down = describe.Figure(book, schema.Skill)
	}
	for _, skill := range o.values(schema.Skill) {
		var row gridRow
		if g.Down.EN != "" {
			row.Label = i18n.Same("%s %d").With(g.Down, skill)
		}
		for _, value := range g.Columns {
			row.Cells = append(row.Cells, o.chances[base.With(schema.Skill, skill).With(across, value)].Win)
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
