package route

import (
	"math"

	"gbtool/internal/base/i18n"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

type jsonEvent struct {
	Kind    string             `json:"kind"`
	Name    string             `json:"name,omitempty"`
	Outcome schema.OutcomeKind `json:"outcome,omitempty"`
	Text    string             `json:"text"`
}

type jsonStep struct {
	Paragraph string      `json:"paragraph"`
	Title     string      `json:"title,omitempty"`
	Events    []jsonEvent `json:"events,omitempty"`
	Risk      float64     `json:"risk,omitempty"`
}

// JSON is the walkthrough, ready to encode.
func (w *Walkthrough) JSON(lang i18n.Lang) any {
	report := struct {
		Route   []string      `json:"route"`
		Steps   []jsonStep    `json:"steps,omitempty"`
		Win     *solve.Bounds `json:"win,omitempty"`
		Caveats []string      `json:"caveats,omitempty"`
		Why     string        `json:"why,omitempty"`
	}{Route: w.IDs(), Win: w.Win, Why: w.Why.In(lang)}
	for _, step := range w.Steps {
		told := jsonStep{Paragraph: step.Paragraph.ID, Title: step.Paragraph.Title, Risk: math.Round(step.Risk*1e4) / 1e4}
		for _, event := range step.Events {
			told.Events = append(told.Events, jsonEvent{event.Kind, event.Name, event.Outcome, event.Text.In(lang)})
		}
		report.Steps = append(report.Steps, told)
	}
	for _, caveat := range w.Caveats {
		report.Caveats = append(report.Caveats, caveat.In(lang))
	}
	return report
}
