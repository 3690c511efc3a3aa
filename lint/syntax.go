package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var syntax = rule{
	name:    "syntax",
	level:   diag.Error,
	summary: i18n.T("A mark, a comment or a block of code is malformed."),
	why:     i18n.T("A mark is `{clause; clause}`. One that cannot be read is not played. The clauses are:\n\n- Scores and counters: `stamina -2`, `luck +1`, `stamina -1d6`, `stamina = initial`, `initial skill +1`, `skill +1 piloting`, `gold -5`\n- Things: `take key`, `may take key`, `drop key`, `note frost`, `erase frost`, `learn climbing`\n- Robots: `pilot vigie`, `dismount`, `remount`, `abandon`, `tag flyer`\n- Conditions: `if key`, `if gold >= 5`, `if visited 12`, `if piloting`, `if speed >= fast`, `if robot flyer`, `not`, `and`, `or`, `else`, `must`\n- Tests: `test luck`, `lucky`, `unlucky`, `test skill`, `test skill +2`, `test stamina 4d6`, `pass`, `fail`, `roll 1d6`, `on 1-3`\n- Fight exits: `win`, `flee`, `flee after 2`, `destroyed`, `lose`, `after 4 rounds`, `when foe <= 2`, `when wounded`, `when foe wounded`, `or win`\n- Fight rules: `fight together`, `fight attack -2`, `fight deal 4`, `fight take 3`, `fight flee-always`, `fight manual`\n- Duels: `guard 7`, `blow 1d6+2`, `blow none`, `hit`, `miss`, `duel over`, `fight no-parry`, `fight no-riposte`\n- Others: `secret 245`, `secret +50`, `and return`, `return`, `end victory`, `end death`, `end`, `todo`, `pin`, `prose`, `free`, `partly`, `allow dead-end`"),
	example: i18n.T("## 1\nThe dart stings. {stamina 2} Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Correct the clause. To print a brace, type `\\{`."),
}
