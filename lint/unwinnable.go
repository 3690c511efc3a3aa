package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var unwinnable = rule{
	name:  "unwinnable",
	level: diag.Error,
	summary: i18n.Text{
		EN: "No play reaches a victory.",
		FR: "Aucune partie n’atteint de victoire.",
	},
	why: i18n.Text{
		EN: "Whatever the reader chooses and however the dice fall, the book cannot be won: the way is closed, or it costs more than the strongest hero can bear. A broken link, a `todo` or a missing outcome counts as a possible victory, so a draft is left alone.",
		FR: "Quels que soient les choix du lecteur et les dés, le livre ne peut pas être gagné : le chemin est fermé, ou il coûte plus que le héros le plus fort ne peut supporter. Un renvoi cassé, un `todo` ou une issue manquante comptent comme une victoire possible : un brouillon n’est donc pas inquiété.",
	},
	example: i18n.Text{
		EN: "---\ncounters: {gold: 3}\n---\n## 1\nTo buy the boat, turn to 2. {if gold >= 5} To swim, turn to 3.\n\n## 2\nYou are home. {end victory}\n\n## 3\nYou sink. {end death}",
		FR: "---\ncounters: {écus: 3}\n---\n## 1\nPour acheter la barque, rendez-vous au 2. {if écus >= 5} Pour nager, rendez-vous au 3.\n\n## 2\nVous êtes de retour. {end victory}\n\n## 3\nVous coulez. {end death}",
	},
	remedy: i18n.Text{
		EN: "Open a way to a victory, or make it less harsh; `gbtool route --to` says what bars any paragraph.",
		FR: "Ouvrez un chemin vers une victoire, ou rendez-le moins rude ; `gbtool route --to` dit ce qui barre l’accès à un paragraphe.",
	},
	check: proving((*prove.Prover).Unwinnable, nil),
}
