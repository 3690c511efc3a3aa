package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/system"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// grid is the chance to win by two scores, usually Skill and Stamina. Its Title gives the others.
type grid struct {
	Title, Across, Down i18n.Text
	Columns             []int
	Rows                []gridRow
}

type gridRow struct {
	Label i18n.Text
	Cells []solve.Bounds
}

// mostGrids is how many are set out for all the heroes. Past that, there are three, as for one hero.
const mostGrids = 40

func (o *Odds) values(key schema.Score) []int { return system.StartOf(o.game.Book, key).Values() }

// axes are the scores that run across a grid and down it. Either is empty in a system with too few.
func (o *Odds) axes() (across, down schema.Score) {
	rolled := slices.DeleteFunc(o.game.Keys(), func(key schema.Score) bool { return len(o.values(key)) == 1 })
	axis := func(usual schema.Score) schema.Score {
		if !o.game.Uses(usual) {
			usual = ""
			if i := slices.IndexFunc(rolled, func(key schema.Score) bool { return key != schema.Skill }); i >= 0 {
				usual = rolled[i]
			}
		}
		rolled = slices.DeleteFunc(rolled, func(key schema.Score) bool { return key == usual })
		return usual
	}
	across = axis(schema.Stamina)
	return across, axis(schema.Skill)
}

// ticks are the values along an axis. Heroes who differ in a score of the book's own share no work in the solver,
// so such a book has only the lowest, middle and highest, unless all the heroes are asked for.
func (o *Odds) ticks(axis schema.Score) []int {
	values := o.values(axis)
	if o.request.AllHeroes || o.weakest().Others == o.strongest().Others || axis == "" {
		return values
	}
	few := []int{values[0], o.request.Hero.Score(axis), values[len(values)-1]}
	slices.Sort(few)
	return slices.Compact(few)
}

// placed is a hero with a value for the score of an axis, if there is one.
func placed(hero engine.Hero, axis schema.Score, value int) engine.Hero {
	if axis == "" {
		return hero
	}
	return hero.With(axis, value)
}

// gridHeroes has one hero for each grid, with 0 for the scores of its axes.
func (o *Odds) gridHeroes() []engine.Hero {
	across, down := o.axes()
	distinct := func(list []engine.Hero) (bases []engine.Hero) {
		for _, hero := range list {
			if base := placed(placed(hero, across, 0), down, 0); len(bases) <= mostGrids && !slices.Contains(bases, base) {
				bases = append(bases, base)
			}
		}
		return bases
	}
	all, _ := o.game.AllHeroes()
	every, few := distinct(all), distinct([]engine.Hero{o.weakest(), o.request.Hero, o.strongest()})
	if o.request.AllHeroes && len(every) <= mostGrids || len(every) <= len(few) {
		return every
	}
	return few
}

// eachCell visits the heroes of one grid, row by row.
func (o *Odds) eachCell(base engine.Hero, visit func(row int, hero engine.Hero)) {
	across, down := o.axes()
	for row, downValue := range o.ticks(down) {
		for _, acrossValue := range o.ticks(across) {
			visit(row, placed(placed(base, down, downValue), across, acrossValue))
		}
	}
}

func (o *Odds) grids() (grids []grid) {
	book := o.game.Book
	across, down := o.axes()
	for _, base := range o.gridHeroes() {
		g := grid{Across: describe.Figure(book, across), Down: describe.Figure(book, down), Columns: o.ticks(across)}
		var held []i18n.Text
		for _, key := range o.game.Keys() {
			if key != across && key != down && system.StartOf(book, key).Dice != (schema.Dice{}) {
				held = append(held, i18n.Same("%s %d").With(describe.Figure(book, key), base.Score(key)))
			}
		}
		g.Title, g.Rows = i18n.Join(held, i18n.Same(", ")), make([]gridRow, len(o.ticks(down)))
		o.eachCell(base, func(row int, hero engine.Hero) {
			g.Rows[row].Cells = append(g.Rows[row].Cells, o.chances[hero].Win)
			if down != "" {
				g.Rows[row].Label = i18n.Same("%s %d").With(g.Down, hero.Score(down))
			}
		})
		grids = append(grids, g)
	}
	return grids
}

// brief is short enough for a cell of a grid.
func brief(b solve.Bounds) i18n.Text {
	if b.Exact() {
		return betweenTo(b, 1)
	}
	return t("%.0f–%.0f%%").With(math.Floor(b.Low*100), math.Ceil(b.High*100))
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
