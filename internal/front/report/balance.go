package report

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/balance"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// ParseAim reads a chance written as 40%, 40 or 0.4.
func ParseAim(text string) (float64, error) {
	digits, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	aim, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(digits), ",", ".", 1), 64)
	// A bare 1 could be 1% or 100%.
	unclear := !isPercent && aim == 1
	if isPercent || aim > 1 {
		aim /= 100
	}
	if err != nil || unclear || !(aim > 0 && aim <= 1) {
		return 0, t("--aim needs a chance above 0%% and up to 100%%, such as 40%%").Err()
	}
	return aim, nil
}

func (o *Odds) balanceOptions(memory int64) balance.Options {
	options := balance.Options{Reader: balance.Reader{Hero: o.request.Hero}, Memory: memory}
	if o.request.Progress != nil {
		options.Progress = func(solved int) { o.request.Progress(Progress{Win: solve.Bounds{High: 1}, Copies: solved}) }
	}
	return options
}

func (o *Odds) advise(ctx context.Context, allowed time.Duration, memory int64) {
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	options := o.balanceOptions(memory)
	if o.request.AimFirstTime {
		options.Reader.Plays, options.Reader.Seed = o.request.Plays, o.request.Seed
	}
	o.Advice = new(balance.Aim(ctx, o.game.Book, o.request.Aim, options))
}

// rankHazards takes up to a third of the time, since the other heroes are still to be solved.
func (o *Odds) rankHazards(ctx context.Context, budget Budget) {
	if o.NoVictory {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, budget.Time/3)
	defer cancel()
	o.Ranking = new(balance.Rank(ctx, o.game.Book, o.balanceOptions(budget.Memory)))
}

// adviceView is the advice in words, for the terminal and the page alike.
type adviceView struct {
	Heading, Now, Lead i18n.Text
	Edits              []editRow
	Notes              []i18n.Text
}

type editRow struct {
	Where, What, Gives i18n.Text
	At                 string
}

// chance shows a figure of the advice. A simulated one is a middle and not a range, so that edits can be compared at a glance.
func (o *Odds) chance(win solve.Bounds) i18n.Text {
	if o.request.AimFirstTime {
		return t("about %s").With(percentTo((win.Low+win.High)/2, 1))
	}
	return between(win)
}

func (o *Odds) adviceView() *adviceView {
	advice := o.Advice
	if advice == nil {
		return nil
	}
	aim, who := shortPercent(advice.Aim), t("with the best play")
	if o.request.AimFirstTime {
		who = t("on a first reading")
	}
	if hero := o.game.Describe(o.request.Hero); hero.EN != "" {
		who = i18n.Same("%s (%s)").With(who, hero)
	}
	view := &adviceView{
		Heading: t("Aiming for a chance to win of %s").With(aim),
		Now:     t("The chance %s is now %s.").With(who, between(advice.Now)),
	}
	near := t("between %s and %s").With(shortPercent(advice.Aim-advice.Tolerance), shortPercent(min(advice.Aim+advice.Tolerance, 1)))
	switch {
	case advice.Vague:
		view.Lead = t("That range is too wide to tell what an edit would do.")
	case advice.Met:
		view.Lead = t("It is already %s, so there is nothing to change.").With(near)
	case len(advice.Alone) > 0:
		view.Lead = t("Any one of these edits brings it %s. The smallest comes first.").With(near)
	case advice.Reached:
		view.Lead = t("No single edit was found that brings it %s. These do together: each figure counts the edits above it.").With(near)
	case len(advice.Together) > 0:
		view.Lead = t("No edits were found that bring it %s. These come nearest: each figure counts the edits above it.").With(near)
	default:
		view.Lead = t("No small edit to an enemy, a loss, a gain, a test or a remedy was found that brings it nearer.")
	}
	for _, result := range append(advice.Alone, advice.Together...) {
		view.Edits = append(view.Edits, o.editRow(result))
	}
	view.Notes = o.adviceNotes()
	return view
}

func (o *Odds) adviceNotes() (notes []i18n.Text) {
	switch advice := o.Advice; {
	case len(advice.Alone)+len(advice.Together) == 0:
	case o.request.AimFirstTime:
		notes = append(notes, t("Each figure comes from simulated readers of a copy of the book with that edit. Your book has not been changed."))
	default:
		notes = append(notes, t("Each figure was worked out on a copy of the book with that edit. Your book has not been changed."))
	}
	if o.Advice.CutShort {
		notes = append(notes, t("Some edits could not be tried in time. A larger --budget, such as 20m, may find better ones."))
	}
	return notes
}

func shortPercent(chance float64) i18n.Text {
	return t("%s%%").With(i18n.Decimal(math.Round(chance*1e5)/1e3, -1))
}

func (o *Odds) editRow(r balance.Result) editRow {
	row := editRow{Where: t("frontmatter"), What: o.editWords(r.Edit), Gives: o.chance(r.Win)}
	if r.Paragraph != "" {
		row.Where = i18n.Same("§" + r.Paragraph)
	}
	if r.At.Line > 0 {
		row.At = r.At.String()
	}
	if r.Also != nil {
		row.What = t("%s, and likewise at %s").With(row.What, strings.Join(r.Also, ", "))
	}
	return row
}

func (o *Odds) editWords(e balance.Edit) i18n.Text {
	book := o.game.Book
	figure := describe.Figure(book, schema.Score(e.Figure))
	if e.Kind == balance.Healing {
		figure = i18n.Same(describe.Name(book, e.Figure))
	}
	amount := func(n int) string { return schema.Dice{Count: e.Dice.Count, Sides: e.Dice.Sides, Bonus: n}.String() }
	from, to := amount(e.From), amount(e.To)
	switch removed := e.To+e.Dice.Count*e.Dice.Sides <= 0; {
	case e.Kind == balance.Loss && removed:
		return t("remove the loss of %s %s").With(from, figure)
	case e.Kind == balance.Gain && removed:
		return t("remove the gain of %s %s").With(from, figure)
	case e.Kind == balance.Loss:
		return t("lose %s %s instead of %s").With(to, figure, from)
	case e.Kind == balance.Gain:
		return t("gain %s %s instead of %s").With(to, figure, from)
	case e.Kind == balance.Supply:
		return t("start with %s %s instead of %s").With(to, figure, from)
	case e.Kind == balance.Healing:
		return t("“%s”: restore %s %s instead of %s").With(figure, to, describe.Figure(book, schema.Stamina), from)
	case e.Kind == balance.Modifier && e.To > e.From:
		return t("test of %s: add %d to the dice").With(figure, e.To-e.From)
	case e.Kind == balance.Modifier:
		return t("test of %s: take %d off the dice").With(figure, e.From-e.To)
	}
	return t("%s: %s %s instead of %s").With(e.Name, figure, to, from)
}

func (view *adviceView) text(lang i18n.Lang) string {
	var out strings.Builder
	out.WriteString(view.Heading.In(lang) + "\n\n" + view.Now.In(lang) + "\n" + view.Lead.In(lang) + "\n")
	if view.Edits != nil {
		out.WriteString("\n")
	}
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range view.Edits {
		_, _ = fmt.Fprintf(table, "  %s\t%s\t→ %s\t%s\n", row.Where.In(lang), row.What.In(lang), row.Gives.In(lang), row.At)
	}
	_ = table.Flush()
	for _, note := range view.Notes {
		out.WriteString("\n" + note.In(lang) + "\n")
	}
	return out.String()
}

// hazardRow is a fight or a trap, with what it costs.
type hazardRow struct {
	place
	Kind, Points, Without i18n.Text
	Bar                   float64
}

var hazardKinds = map[balance.HazardKind]i18n.Text{
	balance.Fight: t("fight"), balance.Penalty: t("loss"), balance.Test: i18n.Same("test"), balance.Roll: t("dice"),
}

// addHazards charts those that cost a tenth of a point or more, or for a book that is seldom won, a hundredth of the costliest.
func (o *Odds) addHazards(view *page) {
	const mostShown = 20
	if o.Ranking == nil {
		return
	}
	view.Unmeasured = o.Ranking.Unmeasured
	points := func(cost balance.Cost) float64 { return (cost.Cost.Low + cost.Cost.High) / 2 }
	for _, cost := range o.Ranking.Costs {
		highest := points(o.Ranking.Costs[0])
		if cost.Cost.Low <= 1e-9 || points(cost) < min(0.001, highest/100) || len(view.Hazards) == mostShown {
			view.Lesser++
			continue
		}
		row := hazardRow{place: o.place(o.game.Index.Paragraphs[cost.Paragraph]), Kind: hazardKinds[cost.Kind], Without: betweenTo(cost.Without, 1), Bar: points(cost) / highest}
		row.Words = cmp.Or(strings.Join(cost.Enemies, ", "), row.Words)
		row.Points = i18n.Decimal(100*points(cost), 1+max(int(-math.Log10(100*highest)+1), 0))
		view.Hazards = append(view.Hazards, row)
	}
}
