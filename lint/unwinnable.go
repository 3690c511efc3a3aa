package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var unwinnable = rule{
	name:    "unwinnable",
	level:   diag.Error,
	summary: i18n.T("No play reaches a victory."),
	why:     i18n.T("Whatever the reader chooses and however the dice fall, the book cannot be won: the way is closed, or it costs more than the strongest hero can bear. A broken link, a `todo` or a missing outcome counts as a possible victory, so a draft is left alone."),
	example: i18n.T("---\ncounters: {gold: 3}\n---\n## 1\nTo buy the boat, turn to 2. {if gold >= 5} To swim, turn to 3.\n\n## 2\nYou are home. {end victory}\n\n## 3\nYou sink. {end death}"),
	remedy:  i18n.T("Open a way to a victory, or make it less harsh; `gbtool route --to` says what bars any paragraph."),
	check:   proving((*prove.Prover).Unwinnable, nil),
}
