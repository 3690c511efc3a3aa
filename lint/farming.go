package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/game/prove"
)

var farming = rule{
	name:  "farming",
	level: diag.Warning,
	summary: i18n.Text{
		EN: "A loop raises a score or a counter again and again for free.",
		FR: "Une boucle augmente gratuitement un total ou un compteur, encore et encore.",
	},
	why: i18n.Text{
		EN: "A reader who notices it has all the gold or Stamina that they want. A loop is free when it has no fight, no risky roll, and no loss of anything else.",
		FR: "Le lecteur qui la remarque a tout l’or ou toute l’Endurance qu’il veut. Une boucle est gratuite quand elle ne comporte ni combat, ni jet risqué, ni perte d’autre chose.",
	},
	example: i18n.Text{
		EN: "---\ncounters: {gold: 0}\n---\n## 1\nA coin. {gold +1} Turn to 2.\n\n## 2\nTo go round again, turn to 1. To leave, turn to 3. {if gold >= 3}\n\n## 3\nYou are home. {end victory}",
		FR: "---\ncounters: {écus: 0}\n---\n## 1\nUne pièce. {écus +1} Rendez-vous au 2.\n\n## 2\nPour refaire un tour, rendez-vous au 1. Pour partir, rendez-vous au 3. {if écus >= 3}\n\n## 3\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Give it only once, with `{if not visited; …}`, or give the loop a price.",
		FR: "Ne l’accordez qu’une fois, avec `{if not visited; …}`, ou donnez un prix à la boucle.",
	},
	check: proving((*prove.Prover).Farms, misread),
}
