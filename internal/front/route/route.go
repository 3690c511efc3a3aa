// Package route turns a way through a book into a walkthrough.
package route

import (
	"context"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

var t = i18n.T

// Request says which route is wanted. Its paragraphs are as a writer types them.
type Request struct {
	prove.Request
	// Safest asks for the likeliest line of the best play, in place of the shortest route.
	Safest bool
	// Hero is whom the chances are for.
	Hero engine.Hero
}

// Walkthrough is a route with what happens along it, or why there is none.
type Walkthrough struct {
	Request
	book  *schema.Book
	Steps []Step
	// Why is set when there are no Steps.
	Why i18n.Text
	// Win is the chance that the best play reaches the goal, for the safest route.
	Win *solve.Bounds
	// Caveats say what the route takes for granted.
	Caveats []i18n.Text
}

// Step is one paragraph of a walkthrough.
type Step struct {
	Paragraph *schema.Paragraph
	Events    []Event
	// Risk estimates the chance that the dice end the route here, where they can.
	Risk float64
}

// IDs lists the paragraphs of the route.
func (w *Walkthrough) IDs() []string {
	ids := make([]string, len(w.Steps))
	for i, step := range w.Steps {
		ids[i] = step.Paragraph.ID
	}
	return ids
}

// Plan finds a route. The context limits the time spent on the safest one.
func Plan(ctx context.Context, game *engine.Game, request Request) (*Walkthrough, error) {
	w := &Walkthrough{Request: request, book: game.Book}
	if err := w.resolve(); err != nil {
		return nil, err
	}
	shortest := prove.New(game.Book).Route(w.Request.Request)
	w.Why = shortest.Why
	if w.Safest && !shortest.Impossible {
		w.followBestPlay(ctx, game)
		return w, nil
	}
	risks := estimateRisks(game, w.Hero, shortest.Legs)
	for i, leg := range shortest.Legs {
		paragraph := &game.Book.Paragraphs[leg.Paragraph]
		w.Steps = append(w.Steps, Step{Paragraph: paragraph, Events: w.tellLeg(paragraph, leg)})
		if i < len(risks) {
			w.Steps[i].Risk = risks[i]
		}
	}
	if shortest.Assumed {
		w.Caveats = append(w.Caveats, t("This route takes it that the sentences left to the reader change the sheet as it needs."))
	}
	if shortest.Roundabout {
		w.Caveats = append(w.Caveats, t("The search ran out of budget, so there may be a shorter route."))
	}
	if shortest.Tireless {
		w.Caveats = append(w.Caveats, t("This route takes it that the hero’s scores allow it; --safest follows them exactly."))
	}
	if len(risks) < len(w.Steps) && game.Uses(schema.Stamina) {
		w.Caveats = append(w.Caveats, t("No simulated play with this hero got past %s, so later risks are not given.").With(w.Steps[max(len(risks)-1, 0)].Paragraph.ID))
	}
	return w, nil
}

func (w *Walkthrough) followBestPlay(ctx context.Context, game *engine.Game) {
	strategy := solve.New(game).Best(ctx, w.Hero, solve.Query{Goal: solve.Goal(w.Request.Request)})
	w.Win, w.Why = &strategy.Win, i18n.Text{}
	// The deadline is the solver's: what it has found by then is still worth following.
	for _, leg := range strategy.Line(context.WithoutCancel(ctx)) {
		paragraph := &game.Book.Paragraphs[leg.Paragraph]
		w.Steps = append(w.Steps, Step{paragraph, w.tellPlay(paragraph, leg), leg.Risk})
	}
	if n := len(w.Steps); n > 0 && w.Steps[n-1].Paragraph.ID != w.To && (w.To != "" || w.Steps[n-1].Paragraph.Ending != schema.Victory) {
		w.Steps = nil
	}
	switch {
	case w.Steps == nil && strategy.CutShort:
		w.Why = t("The solver ran out of budget before it found one. Try without --safest.")
	case w.Steps == nil:
		w.Why = t("With this hero, the best play does not get there. Try without --safest, or with another --hero.")
	case strategy.CutShort:
		w.Caveats = append(w.Caveats, t("The solver ran out of budget, so there may be a safer route."))
	}
}

// resolve turns what the writer typed into the ids of paragraphs.
func (w *Walkthrough) resolve() (err error) {
	w.Via, w.Avoid = slices.Clone(w.Via), slices.Clone(w.Avoid)
	one := func(flag string, name *string) {
		if paragraph, fault := describe.Find(w.book, *name); fault == nil {
			*name = paragraph.ID
		} else if err == nil {
			err = t("%s: %s").Err(flag, fault)
		}
	}
	if w.From != "" {
		one("--from", &w.From)
	}
	if w.To != "" {
		one("--to", &w.To)
	}
	for i := range w.Via {
		one("--via", &w.Via[i])
	}
	for i := range w.Avoid {
		one("--avoid", &w.Avoid[i])
	}
	return err
}
