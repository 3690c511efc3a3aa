package studio

import (
	"context"
	"slices"
	"time"

	"gbtool/internal/book/drafting"
	"gbtool/internal/book/numbering"
	"gbtool/internal/front/panel"
	"gbtool/internal/front/report"
	"gbtool/internal/front/route"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/parser"
	"gbtool/render"
)

// shuffle gives the lock file of a new deal. With no seed, it goes back to the numbers of the source.
func shuffle(m *parser.Manuscript, seed uint64) (any, error) {
	lock, err := numbering.ReadLock(m.Book)
	if err != nil {
		return nil, err
	}
	if seed == 0 {
		lock.Deal, lock.Numbers = nil, nil
	} else {
		lock.Shuffle(m.Book, numbering.Deal{Seed: seed})
	}
	lock.Update(m.Book)
	return map[string]string{lock.Name: lock.Text()}, nil
}

type rendered struct {
	Files map[string][]byte `json:"files"`
	Notes []string          `json:"notes"`
	Texts map[string]string `json:"texts"`
}

// render makes an output of package render, or else "preview", which is the player with the writer's tools, or "print".
// It also gives the lock file, which keeps the numbers that have now been published.
func (w *Worker) render(ctx context.Context, m *parser.Manuscript, output string) (any, error) {
	lock, err := numbering.ReadLock(m.Book)
	if err != nil {
		return nil, err
	}
	options := render.Options{Outputs: []render.Output{render.Output(output)}, Numbers: lock.Update(m.Book), Lang: string(w.lang)}
	switch output {
	case "preview":
		options.Outputs[0] = render.HTML
	case "print":
		options.Outputs[0], options.Print = render.PDF, true
	}
	options.Aids = drafting.Aids{Preview: output == "preview", Findings: w.server.Findings()}
	result, err := render.Build(ctx, m.Book, options)
	if err != nil {
		return nil, err
	}
	files, notes := map[string][]byte{}, slices.Concat([]string{}, result.Warnings, result.Notes)
	for _, file := range result.Files {
		files[file.Name] = file.Content
	}
	for _, doubt := range numbering.Doubts(m.Book, m.Faults, options.Numbers) {
		notes = append(notes, doubt.In(w.lang))
	}
	return rendered{files, notes, map[string]string{lock.Name: lock.Text()}}, nil
}

// odds asks what `gbtool odds` does, and gives the bounds found so far if ctx ends.
// It allows more time, since a browser has one slower core for it.
func (w *Worker) odds(ctx context.Context, m *parser.Manuscript, hasLittleMemory bool) (any, error) {
	budget := report.Budget{Time: 2 * time.Minute}
	if hasLittleMemory {
		budget.Memory = 512 << 20
	}
	found, err := report.Compute(ctx, m.Book, report.Request{
		Hero: engine.New(m.Book).HeroBy(dice.Middle), Extremes: true, Plays: 10_000, Seed: 1, Faults: m.Faults,
		Budget: budget, FixedBudget: true, Progress: w.progress,
	})
	if err != nil {
		return nil, err
	}
	return panel.OddsOf(found, w.lang), nil
}

type walkthrough struct {
	Text  string   `json:"text"`
	Steps []string `json:"steps"`
}

// route is `gbtool route --to`. With no paragraph, it goes to any victory.
func (w *Worker) route(ctx context.Context, m *parser.Manuscript, to string) (any, error) {
	game := engine.New(m.Book)
	request := route.Request{Hero: game.HeroBy(dice.Middle)}
	request.To = to
	walk, err := route.Plan(ctx, game, request)
	if err != nil {
		return nil, err
	}
	return walkthrough{walk.Text(w.lang), walk.IDs()}, nil
}
