package engine_test

import "testing"

const plainHero = "rules: classic\nhero: {skill: 9, stamina: 20, luck: 8}\n"

func TestTestsAgainstAnyFigure(t *testing.T) {
	const ways = " / Turn to 2. {pass} / Turn to 3. {fail}"
	check(t, plainHero, []rule{
		{"a modifier is added to the dice", "Jump. {test skill +2}" + ways, "roll 4 4; open=to3"},
		{"an equal total passes", "Jump. {test skill +2}" + ways, "roll 4 3; open=to2"},
		{"any dice against the current score", "Lift. {stamina -6; test stamina 4d6}" + ways, "roll 4 4 4 3; open=to3"},
		{"a counter", "Bribe. {test gold}" + ways, "roll 1 2; open=to2; gold=3"},
		{"dice against Luck are free", "Guess. {test luck 2d6}" + ways, "roll 4 4; open=to2; luck=8"},
		{"so is Luck with a modifier", "Guess. {test luck -1}" + ways, "roll 4 5; open=to2; luck=8"},
		{"unless it is lucky or unlucky", "Guess. {test luck +1} / Turn to 2. {lucky} / Turn to 3. {unlucky}", "roll 4 4; open=to3; luck=7"},
	})
}

func TestVisitsComeBack(t *testing.T) {
	check(t, plainHero, []rule{
		{"no effect happens twice", "Ouch. {stamina -2} / Turn to 2. {and return} / Turn to 4. / The door bites. {gold -1}|Turn to 3.|Back. {stamina +1; return}",
			"to2; gold=3; to3; open=to1; to1; stamina=19; open=to4; to4; gold=2"},
		{"the dice are not rolled again", "Jump. {test skill} / Turn to 2. {pass; and return} / Turn to 3. {pass} / Turn to 4. {fail}|Back. {return}",
			"roll 1 1; to2; to1; open=to3"},
		{"the way back is closed with no note", "Turn to 2.|Back. {return} / Turn to 3.", "to2; open=to3"},
		{"visits nest", "Turn to 2. {and return} / Turn to 5.|Turn to 3. {and return; must} / Back. {return}|Back. {return}",
			"to2; open=to3; to3; to2; open=to1; to1; open=to5"},
		{"a visit before a fight comes back before it", "Turn to 2. {and return} / ORC SKILL 5 STAMINA 2 / Turn to 3. {win}|Back. {return}", "to2; to1; phase=facing"},
		{"coming back is no second visit", "Turn to 2. {and return} / Turn to 3. {if visited} / Turn to 4.|Back. {return}", "to2; to1; open=to4"},
	})
}
