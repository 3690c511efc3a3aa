package engine_test

import "testing"

const (
	robots  = "rules: robots\nhero: {skill: 8, stamina: 12, luck: 7}"
	hangar  = "HERON DEFENCE 4 SPEED Fast COMBAT BONUS +2 / MULE DEFENCE 9 SPEED Slow COMBAT BONUS -1 / "
	inHeron = hangar + "Up. {pilot heron} / "
	inMule  = hangar + "Up. {pilot mule} / "
	exits   = " / Turn to 2. {win} / Turn to 3. {flee} / Turn to 4. {destroyed}"
	crab    = "CRAB DEFENCE 4 SPEED Medium SKILL 9" + exits
	hawk    = "HAWK DEFENCE 4 SPEED Fast SKILL 9" + exits
)

func TestRobotFights(t *testing.T) {
	check(t, robots, []rule{
		{"five pills worth 1 each", "Oh. {stamina -3} / Turn to 2.", "pills=5; pills; stamina=10; pills=4"},
		{"the bonus and the speed point", inHeron + crab, "strengths=11v9"},
		{"a negative bonus, and a faster enemy", inMule + crab, "strengths=7v10"},
		{"one point however much faster", inMule + hawk, "strengths=7v10"},
		{"no point at equal speed", inHeron + hawk, "strengths=10v9"},
		{"no point against an enemy on foot", inHeron + orc, "strengths=10v8; " + hurt + "; accept; defence=2; stamina=12"},
		{"no point against a hero on foot", crab, "strengths=8v9; " + hurt + "; accept; stamina=10"},
		{"on-foot bonuses stay behind", inHeron + "So. {take sabre; skill +1 on-foot} / " + hawk, "strengths=10v9"},
		{"piloting bonuses count", inHeron + "So. {take sight; take charm; skill +1 piloting} / " + hawk, "strengths=14v9"},
		{"piloting bonuses do not count on foot", "So. {take sight; take charm; skill +1 piloting} / " + orc, "strengths=9v8"},
		{"wounds come off Defence, with Luck", inHeron + crab, hurt + "; luck 1 1; defence=3; stamina=12; " + hit + "; luck 1 1; open=to2"},
		{"a wreck leaves the hero unhurt and on foot", inHeron + crab, hurt + "; accept; " + hurt + "; accept; robot=; stamina=12; open=to4"},
		{"a wreck with no exit ends the game", inHeron + "Oh. {defence -2} / " + orc, hurt + "; accept; end=wrecked"},
		{"a beaten pilot keeps 1 Defence", inHeron + "Oh. {defence -2} / " + orc + " / Turn to 3. {lose}", hurt + "; accept; defence=1; open=to3"},
		{"fleeing wounds the robot", inHeron + crab, "flee; accept; defence=2; stamina=12; open=to3"},
		{"a wreck while fleeing", inHeron + "Oh. {defence -2} / " + crab, "flee; accept; open=to4"},
		{"a slower robot cannot flee", inMule + crab, "open=attack; closed=flee:too-slow,pills:unhurt"},
		{"nor can one as fast", inHeron + hawk, "open=attack"},
		{"nor can a hero on foot", crab, "open=attack"},
		{"flee-always", inMule + crab + " / So. {fight flee-always}", "open=attack,flee"},
		{"abilities hold against their tag", "KITE DEFENCE 6 SPEED Fast COMBAT BONUS +0\nSPECIAL ABILITIES: Nets. {fight attack +3; against flyer} / Up. {pilot kite} / Turn to 2. | " +
			"HAWK DEFENCE 2 SPEED Fast SKILL 9 {tag flyer} / MOLE DEFENCE 2 SPEED Fast SKILL 9" + exits, "to2; strengths=11v9,8v9"},
	})
	check(t, robots+"\noptions: {flee_speed: not-slower}", []rule{
		{"the other reading lets an equal flee", inHeron + hawk, "open=attack,flee"},
		{"but not a slower one", inMule + crab, "open=attack"},
	})
}

func TestPiloting(t *testing.T) {
	check(t, robots, []rule{
		{"one robot at a time, at full Defence", inHeron + "So. {defence -1; pilot mule; dismount; remount heron} / Turn to 2.", "robot="},
		{"repairs stop at the robot's Defence", inHeron + "So. {defence -3; defence +9} / Turn to 2.", "defence=4"},
		{"an effect can destroy it", inHeron + "So. {defence -9} / Turn to 2.", "robot=; open=to2"},
		{"a parked robot keeps its damage", inHeron + "So. {defence -1; dismount} / Turn to 2. | So. {remount} / Turn to 3.", "robot=; to2; robot=heron; defence=3"},
		{"remount takes the last parked", inHeron + "So. {dismount; pilot mule; dismount; remount} / Turn to 2.", "robot=mule"},
		{"or the one named", inHeron + "So. {dismount; pilot mule; dismount; remount heron} / Turn to 2.", "robot=heron"},
		{"an abandoned robot is gone", inHeron + "So. {abandon; remount} / Turn to 2.", "robot="},
		{"only fixed items stay with the robot", inHeron + "So. {take key; take sight; dismount} / Turn to 2. | So. {remount} / Turn to 3. | So. {pilot mule; pilot heron} / Turn to 4.",
			"items=key,sword; to2; items=key,sight,sword; to3; items=key,sword"},
		{"questions about the robot", inHeron + "Turn to 2. {if piloting} / Turn to 3. {if piloting mule} / Turn to 4. {if speed >= fast} / Turn to 5. {if speed < fast}", "open=to2,to4"},
		{"are false on foot", hangar + "Turn to 2. {if piloting} / Turn to 3. {if speed < fast} / Turn to 4. {if defence < 3} / Turn to 5.", "open=to5"},
	})
}
