package panel

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/front/report"
	"gbtool/internal/game/solve"
)

// Odds is what the odds panel shows.
type Odds struct {
	// Win is for the middle hero. Text is what the odds command prints.
	Win   solve.Bounds `json:"win"`
	Exact bool         `json:"exact"`
	Text  string       `json:"text"`
	// NoVictory leaves the chance unknown. Aside stands beside the figure when rules are unread.
	NoVictory bool   `json:"noVictory"`
	Aside     string `json:"aside"`
}

// OddsOf sets out what the solver found.
func OddsOf(found *report.Odds, lang i18n.Lang) *Odds {
	odds := &Odds{Win: found.Win, Exact: found.Exact, Text: found.Text(lang), NoVictory: found.NoVictory}
	if found.Unread > 0 {
		odds.Aside = i18n.Count(found.Unread, i18n.As("one rule", "(%d unread)"), i18n.T("(%d unread)")).In(lang)
	}
	return odds
}
