package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var syntax = rule{
	name:  "syntax",
	level: diag.Error,
	summary: i18n.Text{
		EN: "A mark, a comment or a block of code is malformed.",
		FR: "Une marque, un commentaire ou un bloc de code est mal formé.",
	},
	why: i18n.Text{
		EN: "A mark is `{clause; clause}`. One that cannot be read is not played. The clauses are:\n\n- Scores and counters: `stamina -2`, `luck +1`, `stamina -1d6`, `stamina = initial`, `initial skill +1`, `skill +1 piloting`, `gold -5`\n- Things: `take key`, `may take key`, `drop key`, `note frost`, `erase frost`, `learn climbing`\n- Robots: `pilot vigie`, `dismount`, `remount`, `abandon`, `tag flyer`\n- Conditions: `if key`, `if gold >= 5`, `if visited 12`, `if piloting`, `if speed >= fast`, `if robot flyer`, `not`, `and`, `or`, `else`, `must`\n- Tests: `test luck`, `lucky`, `unlucky`, `test skill`, `test skill +2`, `test stamina 4d6`, `pass`, `fail`, `roll 1d6`, `on 1-3`\n- Fight exits: `win`, `flee`, `flee after 2`, `destroyed`, `lose`, `after 4 rounds`, `when foe <= 2`, `when wounded`, `when foe wounded`\n- Fight rules: `fight together`, `fight attack -2`, `fight deal 4`, `fight take 3`, `fight flee-always`, `fight manual`\n- Duels: `guard 7`, `blow 1d6+2`, `blow none`, `hit`, `miss`, `duel over`, `fight no-parry`, `fight no-riposte`\n- Others: `secret 245`, `secret +50`, `and return`, `return`, `end victory`, `end death`, `end`, `todo`, `pin`, `prose`, `allow dead-end`",
		FR: "Une marque s’écrit `{clause; clause}`. Si elle est illisible, elle n’est pas jouée. Voici les clauses :\n\n- Scores et compteurs : `endurance -2`, `chance +1`, `endurance -1d6`, `endurance = initial`, `initial skill +1`, `skill +1 piloting`, `gold -5`\n- Objets : `take clé`, `may take clé`, `drop clé`, `note givre`, `erase givre`, `learn escalade`\n- Robots : `pilot vigie`, `dismount`, `remount`, `abandon`, `tag flyer`\n- Conditions : `if clé`, `if gold >= 5`, `if visited 12`, `if piloting`, `if speed >= fast`, `if robot flyer`, `not`, `and`, `or`, `else`, `must`\n- Tests : `test luck`, `lucky`, `unlucky`, `test skill`, `test skill +2`, `test endurance 4d6`, `pass`, `fail`, `roll 1d6`, `on 1-3`\n- Issues d’un combat : `win`, `flee`, `flee after 2`, `destroyed`, `lose`, `after 4 rounds`, `when foe <= 2`, `when wounded`, `when foe wounded`\n- Règles de combat : `fight together`, `fight attack -2`, `fight deal 4`, `fight take 3`, `fight flee-always`, `fight manual`\n- Duels : `guard 7`, `blow 1d6+2`, `blow none`, `hit`, `miss`, `duel over`, `fight no-parry`, `fight no-riposte`\n- Autres : `secret 245`, `secret +50`, `and return`, `return`, `end victory`, `end death`, `end`, `todo`, `pin`, `prose`, `allow dead-end`",
	},
	example: i18n.Text{
		EN: "## 1\nThe dart stings. {stamina 2} Turn to 2.\n\n## 2\nYou are home. {end victory}",
		FR: "## 1\nLe dard vous pique. {endurance 2} Rendez-vous au 2.\n\n## 2\nVous êtes de retour. {end victory}",
	},
	remedy: i18n.Text{
		EN: "Correct the clause. To print a brace, type `\\{`.",
		FR: "Corrigez la clause. Pour imprimer une accolade, tapez `\\{`.",
	},
}
