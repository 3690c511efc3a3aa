package engine_test

import "testing"

const (
	classic = "rules: classic\nhero: {skill: 8, stamina: 12, luck: 7}"
	// The hero's two dice come first, then the enemy's.
	hit  = "attack 6 6 1 1"
	hurt = "attack 1 1 6 6"
	tie  = "attack 3 3 3 3"
	orc  = "ORC SKILL 8 STAMINA 6 / Turn to 2. {win}"
	pair = "RAT SKILL 8 STAMINA 2 / WOLF SKILL 8 STAMINA 4 / Turn to 2. {win}"
)

func TestScores(t *testing.T) {
	check(t, classic, []rule{
		{"a gain stops at the Initial value", "Ouch. {stamina -3; luck -1; skill -1} / Ah. {stamina +9; luck +9; skill +9} / Turn to 2.", "stamina=12; luck=7; skill=8"},
		{"a loss stops at 0", "Ouch. {luck -20; skill -20; gold -5} / Turn to 2.", "luck=0; skill=0; gold=0; open=to2"},
		{"Stamina 0 kills at once", "Ouch. {stamina -12; stamina +5} / Home. {end victory}", "end=killed; stamina=0; open="},
		{"only the text raises an Initial value", "Ah. {initial stamina +2} / Turn to 2. | Ah. {stamina +5} / Turn to 3.", "stamina=12; initial=14; to2; stamina=14"},
		{"a lower Initial value drags the score down", "Oh. {initial stamina -2} / Turn to 2.", "stamina=10; initial=10"},
		{"a score can be restored or set", "Oh. {stamina -5; stamina = initial; luck = 3; skill = 30} / Turn to 2.", "stamina=12; luck=3; skill=8"},
		{"a loss can be rolled", "Turn to 2. {stamina -1d6}", "to2 5; stamina=7"},
		{"lucky on Luck or less, for a point", "So. {test luck} / Turn to 2. {lucky} / Turn to 3. {unlucky}", "roll 3 4; open=to2; luck=6"},
		{"unlucky above Luck, for a point too", "So. {test luck} / Turn to 2. {lucky} / Turn to 3. {unlucky}", "roll 4 4; open=to3; luck=6"},
		{"a test of Skill is free", "So. {test skill} / Turn to 2. {pass} / Turn to 3. {fail}", "roll 4 4; open=to2; skill=8"},
		{"items do not help a test of Skill", "So. {take sabre; test skill} / Turn to 2. {pass} / Turn to 3. {fail}", "roll 4 5; open=to3"},
	})
}

func TestRounds(t *testing.T) {
	check(t, classic, []rule{
		{"the higher Attack Strength wounds for 2", orc, hit + "; accept; foes=4; " + hurt + "; accept; stamina=10"},
		{"Skill is added to the dice", "ORC SKILL 10 STAMINA 6 / Turn to 2. {win}", "attack 4 4 3 4; phase=suffering"},
		{"a tie hurts nobody", orc, tie + "; foes=6; stamina=12; open=attack"},
		{"a win waits for the reader", "RAT SKILL 8 STAMINA 2 / Turn to 2. {win}", hit + "; accept; at=1; open=to2"},
		{"wounds can kill", "Oh. {stamina = 2} / " + orc, hurt + "; accept; end=killed"},
		{"Luck makes a blow 4 or 1", orc, hit + "; luck 1 1; foes=2; luck=6; " + hit + "; luck 6 6; foes=1; luck=5"},
		{"Luck makes a wound 1 or 3", orc, hurt + "; luck 1 1; stamina=11; " + hurt + "; luck 6 6; stamina=8; luck=5"},
		{"Luck comes before the wound", "Oh. {stamina = 2} / " + orc, hurt + "; luck 1 1; stamina=1; open=attack"},
		{"Luck shifts other damage alike", "So. {fight deal 3; fight take 4} / " + orc, hit + "; luck 1 1; foes=1; " + hurt + "; luck 6 6; stamina=7"},
		{"attack rules add up, and the last damage rule wins", orc + " / So. {fight attack -2; fight attack +1; fight deal 1; fight deal 5}", "strengths=7v8; " + hit + "; accept; foes=1"},
		{"rules are judged once", "So. {if stamina < 12; fight attack -2} / " + orc, hurt + "; accept; strengths=8v8"},
		{"bonuses may pass Initial Skill", "So. {take sabre; skill +2 on-foot} / " + orc, "skill=8; strengths=11v8"},
		{"enemies come in turn", pair, "open=attack; " + hit + "; accept; foes=0,4; open=attack2"},
		{"together, only the target can be wounded", pair + " / So. {fight together}", "open=attack,attack2; attack2 6 6 1 1 1 1; accept; foes=2,2; phase=fighting"},
		{"together, each enemy can wound", pair + " / So. {fight together}", "attack 3 3 6 6 6 6; accept; luck 1 1; stamina=9; phase=fighting"},
		{"together, the others strike though the target falls", pair + " / So. {fight together}", "attack 3 3 1 1 6 6; accept; accept; foes=0,4; stamina=10; open=attack2"},
	})
}

func TestFightExits(t *testing.T) {
	check(t, classic, []rule{
		{"no fleeing unless offered", orc, "open=attack; closed="},
		{"fleeing costs a wound, even at once", orc + " / Turn to 3. {flee}", "flee; accept; stamina=10; open=to3"},
		{"Luck applies to fleeing", orc + " / Turn to 3. {flee}", tie + "; flee; luck 1 1; stamina=11; luck=6"},
		{"fleeing costs 2 whatever blows cost", orc + " / Turn to 3. {flee} / So. {fight take 5}", "flee; accept; stamina=10"},
		{"fleeing can kill", "Oh. {stamina = 2} / " + orc + " / Turn to 3. {flee}", "flee; accept; end=killed"},
		{"flee after 2", orc + " / Turn to 3. {flee after 2}", "closed=flee:too-soon; " + tie + "; open=attack; " + tie + "; open=attack,flee"},
		{"fleeing on a condition", orc + " / Turn to 3. {flee; if key}", "closed=flee:condition"},
		{"beaten and left with 1", "Oh. {stamina = 2} / " + orc + " / Turn to 3. {lose}", hurt + "; luck 6 6; stamina=1; open=to3"},
		{"after 2 rounds", orc + " / Turn to 3. {after 2 rounds}", tie + "; " + hurt + "; accept; stamina=10; open=to3"},
		{"a win comes before other exits", "RAT SKILL 8 STAMINA 2 / Turn to 3. {after 1 rounds} / Turn to 2. {win}", hit + "; accept; open=to2"},
		{"when the foe is low", orc + " / Turn to 3. {when foe <= 2}", hit + "; accept; phase=fighting; " + hit + "; accept; open=to3"},
		{"a killing blow takes that exit if no win is written", "ORC SKILL 8 STAMINA 4 / Turn to 3. {when foe <= 1}", hit + "; luck 1 1; open=to3"},
		{"when wounded", orc + " / Turn to 3. {when wounded}", hit + "; accept; " + hurt + "; accept; open=to3"},
		{"when the foe is wounded", orc + " / Turn to 3. {when foe wounded}", hurt + "; accept; " + hit + "; accept; open=to3"},
		{"a plain choice follows a win", "RAT SKILL 8 STAMINA 2 / Turn to 3. {flee} / Turn to 4.", hit + "; accept; open=to4"},
		{"a plain choice does not follow a flight", "RAT SKILL 8 STAMINA 2 / Turn to 3. {flee} / Ah. {take key} / Turn to 4.", "flee; accept; open=to3; items="},
		{"a manual fight ends as the reader says", orc + " / Turn to 3. {lose} / So. {fight manual}", "open=win,lose,died; lose; stamina=12; open=to3"},
		{"a manual fight can kill", orc + " / So. {fight manual}", "died; end=killed"},
	})
}

func TestHealing(t *testing.T) {
	const wounded = "Oh. {stamina -9} / "
	check(t, classic, []rule{
		{"before a link, up to the Initial value", wounded + "So. {take potion} / Turn to 2.", "meals; stamina=7; meals=1; potion; stamina=12; items=; closed=meals:unhurt"},
		{"before a test", wounded + "So. {test luck} / Turn to 2.", "open=roll,meals"},
		{"before a fight, but not in it", wounded + orc, "open=attack,meals; " + tie + "; open=attack"},
		{"not between two enemies", wounded + pair, "meals=2; " + hit + "; accept; open=attack2"},
		{"after a win", wounded + "RAT SKILL 8 STAMINA 2 / Turn to 2. {win}", hit + "; accept; open=to2,meals"},
		{"to open a choice", wounded + "Turn to 2. {if stamina >= 7}", "open=meals; meals; open=to2,meals"},
		{"until none is left", wounded + "Turn to 2. {if stamina >= 12}", "meals; meals; end=stuck"},
	})
}

func TestParagraphs(t *testing.T) {
	check(t, classic, []rule{
		{"things are gained and lost", "So. {take key; note frost; learn climbing} / Turn to 2. | So. {drop key; erase frost} / Turn to 3.",
			"items=key; codewords=frost; to2; items=; codewords=; disciplines=climbing"},
		{"an item may be left", "So. {may take key; may take sabre} / Turn to 2.", "open=take,leave; leave; take; items=sabre; open=to2"},
		{"a choice has a condition and a price", "Turn to 2. {if gold >= 2; gold -2} / Turn to 3.", "to2; gold=1; to1; open=to3; closed=to2:condition"},
		{"not, and, or", "So. {take key} / Turn to 2. {if key and not frost} / Turn to 3. {if not (frost or key)} / Turn to 4. {if climbing or gold = 3}", "open=to2,to4"},
		{"else", "Turn to 2. {if key} / Turn to 3. {else} | | So. {take key} / Turn to 1.", "open=to3; to3; to1; open=to2"},
		{"must", "Turn to 2. {if gold > 0; must} / Turn to 3.", "open=to2; closed=to3:must"},
		{"visited counts earlier entries", "Turn to 3. {if visited; must} / Ah. {gold +1} / Turn to 2.", "open=to2; gold=4; to2; to1; open=to3; to3; gold=4"},
		{"a choice above an effect is an alternative", "Turn to 2. / Oh. {stamina -2} / Turn to 3.", "open=to2,read-on; read-on; stamina=10; open=to3"},
		{"an effect below the last choice runs on leaving", "Turn to 2. / Turn to 3. / Oh. {stamina -2}", "to3; stamina=10"},
		{"a dice table", "So. {roll 2d6} / Turn to 2. {on 2-4} / Oh. {on 5, 7; stamina -1} / Turn to 3. {on 5+}", "roll 3 4; stamina=11; open=to3"},
		{"a choice below a test follows either result", "So. {test luck} / Oh. {unlucky; stamina -2} / Turn to 2.", "roll 6 6; stamina=10; open=to2"},
		{"a secret choice can be taken", "A riddle. {secret 5}", "to5; at=5"},
		{"endings", "Turn to 2. | Home. {end victory} / Turn to 1.", "to2; end=victory; open="},
		{"stuck", "Turn to 2. {if key}", "end=stuck"},
		{"a broken link", "Turn to 99.", "to99; end=broken"},
		{"a todo", "Later. {todo}", "end=unwritten"},
		{"undeclared names do nothing", "So. {take ghost; pilot ghost; remount; defence -2; fate +1} / Turn to 3.", "open=to3; items=; robot="},
	})
}

func TestNoRules(t *testing.T) {
	check(t, "rules: none", []rule{
		{"items and counters still work", "So. {take key; gold -1} / Turn to 2. {if key and gold = 2}", "open=to2"},
		{"dice still roll", "So. {roll 1d6} / Turn to 2. {on 1-3} / Turn to 3. {on 4-6}", "roll 5; open=to3"},
	})
}
