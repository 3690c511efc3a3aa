package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/schema"
)

var stuck = rule{
	name:    "stuck",
	level:   diag.Error,
	summary: i18n.T("Some play gets to a paragraph and finds no choice open."),
	why:     i18n.T("The reader has done nothing wrong, and has neither a way on nor an ending."),
	example: i18n.T("---\nitems: [key]\n---\n## 1\nWest, turn to 2. East, turn to 3.\n\n## 2\nA key. {take key} Turn to 3.\n\n## 3\nTo unlock the door, turn to 4. {if key}\n\n## 4\nYou are home. {end victory}"),
	remedy:  i18n.T("Add “Otherwise, turn to …”, or an ending such as `{else; end death}`."),
	check:   proving((*prove.Prover).Stuck, stuckCovered),
}

// stuckCovered is true where no reader at all has a way on, for a reason that is already reported.
func stuckCovered(p *pass, fault prove.Fault) bool {
	return p.faulty[fault.Paragraph.ID] || !slices.ContainsFunc(fault.Paragraph.Choices, func(choice schema.Choice) bool {
		return engine.IsWayOn(&choice) && !p.asksForNothingGiven(choice.If) &&
			!slices.ContainsFunc(p.findings, func(other diag.Diagnostic) bool { return other.Rule == impossibleChoice.name && other.At == choice.At })
	})
}
