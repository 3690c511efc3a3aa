package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var victoryCount = rule{
	name:  "victory-count",
	level: diag.Error,
	summary: i18n.Text{
		EN: "Fewer victories can be reached than `victories` asks for.",
		FR: "Moins de victoires sont accessibles que n’en demande `victories`.",
	},
	why: i18n.Text{
		EN: "A winning ending that the book promises is unmarked, or no play gets to it.",
		FR: "Une fin victorieuse que le livre promet n’est pas marquée, ou aucune partie n’y arrive.",
	},
	example: i18n.Text{
		EN: "---\nvictories: 2\n---\n## 1\nTurn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "---\nvictories: 2\n---\n## 1\nRendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Mark each winning ending `{end victory}` and open a way to it, or lower `victories`.",
		FR: "Marquez chaque fin gagnante `{end victory}` et ouvrez-y un chemin, ou baissez `victories`.",
	},
	check: proving((*prove.Prover).TooFewVictories, nil),
}
