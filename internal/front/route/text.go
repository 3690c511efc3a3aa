package route

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// Text is the numbered walkthrough, or why there is none.
func (w *Walkthrough) Text(lang i18n.Lang) string {
	var out strings.Builder
	line := func(format string, args ...any) {
		out.WriteString(strings.TrimRight(diag.Printable(i18n.Same(format).With(args...).In(lang)), " ") + "\n")
	}
	if w.Steps == nil {
		line("%s %s", t("No route was found."), w.Why)
		return out.String()
	}
	line("%s", w.heading())
	line("")
	digits, width := len(strconv.Itoa(len(w.Steps))), 0
	for _, step := range w.Steps {
		width = max(width, utf8.RuneCountInString(step.Paragraph.ID))
	}
	for i, step := range w.Steps {
		margin := fmt.Sprintf("%*d. §%-*s", digits, i+1, width, step.Paragraph.ID)
		for _, text := range step.lines() {
			line("%s  %s", margin, text)
			margin = strings.Repeat(" ", digits+width+3)
		}
	}
	if footnotes := append(w.aboutRisks(), w.Caveats...); len(footnotes) > 0 {
		line("")
		for _, footnote := range footnotes {
			line("%s", footnote)
		}
	}
	return out.String()
}

func (w *Walkthrough) heading() i18n.Text {
	kind := t("Shortest route")
	if w.Safest {
		kind = t("Safest route")
	}
	return t("%s from %s to %s: %s.").With(kind, w.Steps[0].Paragraph.ID, w.Steps[len(w.Steps)-1].Paragraph.ID,
		i18n.Count(len(w.Steps), t("%d paragraph"), t("%d paragraphs")))
}

func (s Step) lines() (lines []i18n.Text) {
	if s.Paragraph.Title != "" {
		lines = append(lines, i18n.Same("— "+s.Paragraph.Title))
	}
	// A rule of each round would otherwise fill the page with one line.
	for from := 0; from < len(s.Events); {
		text, times := s.Events[from].Text, 1
		for from+times < len(s.Events) && s.Events[from+times].Text.EN == text.EN {
			times++
		}
		if times > 1 {
			text = t("%s (%d times)").With(text, times)
		}
		lines = append(lines, text)
		from += times
	}
	if s.Risk > 0 {
		lines = append(lines, t("risk: %s").With(percent(s.Risk)))
	}
	if lines == nil {
		return []i18n.Text{{}}
	}
	return lines
}

func percent(chance float64) i18n.Text {
	switch rounded := int(math.Round(100 * chance)); {
	case rounded == 0 && chance > 0:
		return t("under 1%")
	case rounded == 100 && chance < 1:
		return t("over 99%")
	default:
		return t("%d%%").With(rounded)
	}
}

func (w *Walkthrough) aboutRisks() (notes []i18n.Text) {
	hero := engine.New(w.book).Describe(w.Hero)
	meaning := t("A risk is the simulated chance that the dice end the route there, for a hero of %s who arrives unhurt.").With(hero)
	if w.Win != nil && w.book.Rules != schema.NoRules {
		chance := percent(w.Win.Low)
		if high := percent(w.Win.High); high != chance {
			chance = t("between %s and %s").With(chance, high)
		}
		notes = append(notes, t("Chance of getting there with the best play, by this route or another, for a hero of %s: %s.").With(hero, chance))
		meaning = t("A risk is the simulated chance that a play which gets there is lost there.")
	}
	for _, step := range w.Steps {
		if step.Risk > 0 {
			return append(notes, meaning)
		}
	}
	return notes
}
