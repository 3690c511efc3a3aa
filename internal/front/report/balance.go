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
		return 0, t("--aim needs a chance above 0%% and up to 100%%, such as 40%%", "--aim demande une probabilité de plus de 0 %% à 100 %%, comme 40%%").Err()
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
		return t("about %s", "environ %s").With(percentTo((win.Low+win.High)/2, 1))
	}
	return between(win)
}

func (o *Odds) adviceView() *adviceView {
	advice := o.Advice
	if advice == nil {
		return nil
	}
	aim, who := shortPercent(advice.Aim), t("with the best play", "en jouant au mieux")
	if o.request.AimFirstTime {
		who = t("on a first reading", "à la première lecture")
	}
	if hero := o.game.Describe(o.request.Hero); hero.EN != "" {
		who = i18n.Same("%s (%s)").With(who, hero)
	}
	view := &adviceView{
		Heading: t("Aiming for a chance to win of %s", "Viser une probabilité de gagner de %s").With(aim),
		Now:     t("The chance %s is now %s.", "La probabilité %s est aujourd’hui de %s.").With(who, between(advice.Now)),
	}
	near := t("between %s and %s", "entre %s et %s").With(shortPercent(advice.Aim-advice.Tolerance), shortPercent(min(advice.Aim+advice.Tolerance, 1)))
	switch {
	case advice.Vague:
		view.Lead = t("That range is too wide to tell what an edit would do.", "Cette fourchette est trop large pour dire ce que ferait une retouche.")
	case advice.Met:
		view.Lead = t("It is already %s, so there is nothing to change.", "Elle est déjà %s : il n’y a rien à changer.").With(near)
	case len(advice.Alone) > 0:
		view.Lead = t("Any one of these edits brings it %s. The smallest comes first.", "Une seule de ces retouches suffit à l’amener %s. La plus petite vient en premier.").With(near)
	case advice.Reached:
		view.Lead = t("No single edit was found that brings it %s. These do together: each figure counts the edits above it.",
			"Aucune retouche trouvée ne l’amène seule %s. Celles-ci y arrivent ensemble : chaque chiffre compte les retouches qui précèdent.").With(near)
	case len(advice.Together) > 0:
		view.Lead = t("No edits were found that bring it %s. These come nearest: each figure counts the edits above it.",
			"Aucune retouche trouvée ne l’amène %s. Celles-ci s’en approchent le plus : chaque chiffre compte les retouches qui précèdent.").With(near)
	default:
		view.Lead = t("No small edit to an enemy, a loss, a gain, a test or a remedy was found that brings it nearer.",
			"Aucune petite retouche d’un adversaire, d’une perte, d’un gain, d’un test ou d’un remède n’a été trouvée qui l’en rapproche.")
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
		notes = append(notes, t("Each figure comes from simulated readers of a copy of the book with that edit. Your book has not been changed.",
			"Chaque chiffre vient de lecteurs simulés sur une copie du livre ainsi retouchée. Votre livre n’a pas été modifié."))
	default:
		notes = append(notes, t("Each figure was worked out on a copy of the book with that edit. Your book has not been changed.",
			"Chaque chiffre est calculé sur une copie du livre ainsi retouchée. Votre livre n’a pas été modifié."))
	}
	if o.Advice.CutShort {
		notes = append(notes, t("Some edits could not be tried in time. A larger --budget, such as 20m, may find better ones.",
			"Certaines retouches n’ont pas pu être essayées à temps. Un --budget plus large, comme 20m, peut en trouver de meilleures."))
	}
	return notes
}

func shortPercent(chance float64) i18n.Text {
	digits := strconv.FormatFloat(math.Round(chance*1e5)/1e3, 'f', -1, 64)
	return t(digits+"%", strings.Replace(digits, ".", ",", 1)+"\u00a0%")
}

func (o *Odds) editRow(r balance.Result) editRow {
	row := editRow{Where: t("frontmatter", "en-tête"), What: o.editWords(r.Edit), Gives: o.chance(r.Win)}
	if r.Paragraph != "" {
		row.Where = i18n.Same("§" + r.Paragraph)
	}
	if r.At.Line > 0 {
		row.At = r.At.String()
	}
	if r.Also != nil {
		row.What = t("%s, and likewise at %s", "%s, de même au %s").With(row.What, strings.Join(r.Also, ", "))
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
		return t("remove the loss of %s %s", "supprimer la perte de %s en %s").With(from, figure)
	case e.Kind == balance.Gain && removed:
		return t("remove the gain of %s %s", "supprimer le gain de %s en %s").With(from, figure)
	case e.Kind == balance.Loss:
		return t("lose %s %s instead of %s", "perdre %s en %s au lieu de %s").With(to, figure, from)
	case e.Kind == balance.Gain:
		return t("gain %s %s instead of %s", "gagner %s en %s au lieu de %s").With(to, figure, from)
	case e.Kind == balance.Supply:
		return t("start with %s %s instead of %s", "partir avec %s %s au lieu de %s").With(to, figure, from)
	case e.Kind == balance.Healing:
		return t("“%s”: restore %s %s instead of %s", "« %s » : rendre %s en %s au lieu de %s").With(figure, to, describe.Figure(book, schema.Stamina), from)
	case e.Kind == balance.Modifier && e.To > e.From:
		return t("test of %s: add %d to the dice", "test de %s : ajouter %d aux dés").With(figure, e.To-e.From)
	case e.Kind == balance.Modifier:
		return t("test of %s: take %d off the dice", "test de %s : retrancher %d des dés").With(figure, e.From-e.To)
	}
	return t("%s: %s %s instead of %s", "%s : %s %s au lieu de %s").With(e.Name, figure, to, from)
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
	balance.Fight: t("fight", "combat"), balance.Penalty: t("loss", "perte"), balance.Test: i18n.Same("test"), balance.Roll: t("dice", "dés"),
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
		row.Points = decimal(100*points(cost), 1+max(int(-math.Log10(100*highest)+1), 0))
		view.Hazards = append(view.Hazards, row)
	}
}
