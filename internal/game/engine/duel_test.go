package engine_test

import "testing"

const (
	duel     = "rules: duel"
	monk     = "MONK\\\nDEFENCE: 7\\\nENDURANCE: 10\\\nDAMAGE: 1D+2 / You strike. {guard 8; blow 1d6+1} / Turn to 9. {win}"
	bandit   = "BANDIT\\\nDEFENCE: 7\\\nENDURANCE: 6\\\nDAMAGE: 1D-3 / You strike. {guard 8; blow 1d6} / Turn to 9. {win}"
	dealFour = "attack 6 6 3 1 1"
	riposted = "attack 1 1 6 6"
)

func TestAssaults(t *testing.T) {
	check(t, duel, []rule{
		{"the hero starts with 20, no Fate and no inner force", monk, "stamina=20; fate=0; inner-force=0; disciplines=; open=attack"},
		{"above the Defence hits for the Attack Force", monk, "attack 4 4 3 1 1; duel=6"},
		{"equal to a Defence misses, for both sides", monk, "attack 3 4 4 4; duel=10; stamina=20; open=attack"},
		{"a dead enemy does not riposte", monk + " / Turn to 2.", dealFour + "; to2; to1; attack 6 6 6; open=to9"},
		{"a riposte above the guard rolls DAMAGE", monk, "attack 1 1 4 5; open=accept,parry; accept 3; stamina=15"},
		{"Endurance 0 is death", "Oh. {endurance = 3} / " + monk, riposted + "; accept 1; end=killed"},
		{"damage below 0 counts as 0", bandit, riposted + "; accept 1; stamina=20"},
		{"a parry below the guard cancels it", monk, riposted + "; parry 3 4; stamina=20"},
		{"a parry equal to the guard fails", monk, riposted + "; parry 4 4 1; stamina=17; guard=6"},
		{"a parry lowers the guard for one assault", monk, riposted + "; parry 1 1; guard=6; attack 1 1 3 4; accept 1; guard=8"},
		{"the lowered guard is the one to beat", monk, riposted + "; parry 1 1; " + riposted + "; parry 3 3 1; stamina=17; guard=6"},
		{"the assault repeats, but not what stands above it", "Oh. {endurance -1} / " + monk, dealFour + "; " + dealFour + "; duel=2; stamina=19"},
		{"Endurance carries between paragraphs", monk + " / Turn to 2. | " + monk, dealFour + "; open=to2; to2; foes=6"},
		{"another enemy ends the duel", monk + " / Turn to 2. | " + bandit + " / Turn to 1.", dealFour + "; to2; foes=6; " + dealFour + "; to1; foes=10"},
		{"so does duel over", monk + " / Turn to 2. | So. {duel over} / Turn to 1.", dealFour + "; to2; to1; foes=10"},
		{"no healing while it lasts", "Oh. {endurance -9} / " + monk + " / Turn to 2.", "open=attack,meals; " + dealFour + "; open=to2; to2; open=to1"},
		{"inner force doubles one blow", "Ah. {inner-force +2} / " + monk, "force 6 6 3 1 1; duel=2; inner-force=1; force 1 1 1 1; inner-force=0; open=attack"},
		{"hit and miss come before a riposte", monk + " / So. {blow none} / Turn to 2. {hit} / Turn to 3. {miss}", "attack 6 6; duel=10; open=to2; to2; to1; attack 1 1; open=to3"},
		{"no-parry", monk + " / So. {fight no-parry}", riposted + " 2; stamina=16"},
		{"no-riposte", monk + " / So. {fight no-riposte}", "attack 1 1; stamina=20; open=attack"},
		{"rounds count across paragraphs", monk + " / Turn to 2. | " + monk + " / Turn to 3. {after 2 rounds}", dealFour + "; to2; " + dealFour + "; open=to3"},
		{"a duel with no guard is played by hand", "MONK\\\nDEFENCE: 7\\\nENDURANCE: 10\\\nDAMAGE: 1D / Turn to 9. {win}", "open=win,survived,died; survived; win; open=to9"},
	})
	check(t, duel+"\noptions: {parry_penalty: attack}", []rule{
		{"the other reading hampers the next attack", monk, riposted + "; parry 1 1; guard=8; attack 4 5 1 1; duel=10; attack 4 5 1 1 1; duel=8"},
	})
}

func TestFate(t *testing.T) {
	const test = "So. {test luck} / Turn to 2. {lucky} / Turn to 3. {unlucky}"
	check(t, duel, []rule{
		{"lucky from 7, for free", test, "roll 3 4; open=to2; fate=0"},
		{"unlucky up to 6", test, "roll 3 3; open=to3"},
		{"Fate is added, and may be negative", "Oh. {fate -2} / " + test, "fate=-2; roll 4 4; open=to3"},
		{"above 12 is lucky", "Ah. {fate +3} / " + test, "roll 6 6; open=to2"},
		{"experience raises Endurance", "Ah. {endurance +2; initial endurance +2} / Turn to 2.", "stamina=20; initial=22"},
	})
}
