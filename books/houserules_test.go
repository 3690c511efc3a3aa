package books

import (
	"math"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/parser"
)

func oddsOf(t *testing.T, settings, opening string) float64 {
	t.Helper()
	text := "---\nlang: en\nhero: {skill: 8, stamina: 10, luck: 1}\n" + settings + "\n---\n## 1\n\n" + opening +
		"\n\nIf you win, turn to 8.\n\n## 8\n\nHome. {end victory}\n\n## 9\n\nGone. {end death}\n"
	m, err := parser.Parse("book.md", []byte(text))
	if err != nil || len(m.Faults) > 0 {
		t.Fatalf("%s\n%v %v", opening, err, m.Faults)
	}
	game := engine.New(m.Book)
	return solve.New(game).Chances(t.Context(), []engine.Hero{game.HeroBy(dice.Middle)}, solve.Query{})[0].Win.Low
}

// Each house rule is set against a plainer book that is the same game.
func TestHouseRulesComeToThePlainFight(t *testing.T) {
	const (
		onFoot   = "rules: classic\nitems: [bow, key]\ncounters: {arrows: 2, gold: 3}"
		robots   = "rules: robots\ncounters: {arrows: 2}"
		orc      = "ORC SKILL 8 STAMINA 8\n\n"
		hurtOrc  = "ORC SKILL 8 STAMINA 4\n\n"
		shoot    = "{before any round; if arrows > 0; may shoot; arrows -1; foe -2}"
		heron    = "HERON DEFENCE 6 SPEED Slow COMBAT BONUS 0\n"
		board    = "\n\nYou climb in. {pilot heron}\n\n"
		crusher  = "CRUSHER DEFENCE 4 SPEED Slow SKILL 8\n"
		driller  = "\nDRILLER DEFENCE 4 SPEED Slow SKILL 8\n"
		drills   = "SPECIAL ABILITIES: It drills. {fight take 4}\n"
		helpless = "SPECIAL ABILITIES: None\n"
		shop     = "A gift. {take key} A shop. "
		toll     = " Turn to 2. {if bow} Otherwise, turn to 9.\n\n## 2\n\n" + orc
	)
	for name, c := range map[string]struct{ settings, rule, plain string }{
		"a paragraph's weapon runs out": {onFoot, orc + "Aim. " + shoot, hurtOrc},
		"the sentence asks for a thing": {onFoot, orc + "If you have the bow, take aim. {before any round; may shoot; foe -2}", orc},
		"and the hero has it":           {onFoot, "A gift. {take bow} If you have the bow, you shoot first. {foe -4}\n\n" + orc, hurtOrc},
		"the mark's own condition wins": {onFoot, orc + "If you have the bow, take aim. " + shoot, hurtOrc},
		"the sentence waits on a test":  {onFoot, "Test your Skill. If you fail, it is hurt. {foe -4}\n\n" + orc, "So. {test skill; fail; foe -4}\n\n" + orc},
		"a die is a way out": {
			onFoot + "\ncodewords: [caught]", orc + "So. {à chaque assaut; roll 1d6; on 1-6; note caught} Turn to 8. {when caught; if stamina = 10} Turn to 9. {when caught}",
			orc + "Turn to 9. {when wounded} Turn to 8. {after 1 round}",
		},
		"a robot's weapon runs out":     {robots, heron + "SPECIAL ABILITIES: Bolts. " + shoot + board + "CRUSHER DEFENCE 8 SPEED Slow SKILL 8", heron + board + crusher},
		"the second enemy starts hurt":  {onFoot, "ELF SKILL 6 STAMINA 6\n\n" + orc + "It limps. {against orc; foe -4}", "ELF SKILL 6 STAMINA 6\n\n" + hurtOrc},
		"the mark is on its stat block": {onFoot, "ELF SKILL 6 STAMINA 6\n\nORC SKILL 8 STAMINA 8 {foe -4}", "ELF SKILL 6 STAMINA 6\n\n" + hurtOrc},
		"an enemy acts from the side": {
			onFoot, "ELF SKILL 6 STAMINA 2\n\n" + orc + "Both. {fight together} Fire. {before each round; against orc; stamina -1}",
			"ELF SKILL 6 STAMINA 2\n\n" + orc + "Both. {fight together} Fire. {before each round; each foe; against orc; stamina -1}",
		},
		"an enemy's abilities are its own": {robots, heron + board + crusher + helpless + driller + drills, heron + board + crusher + driller + "\nSo. {fight take 4 against driller}"},
		"one line below both is shared":    {robots, heron + board + crusher + driller + drills, heron + board + crusher + driller + "\nSo. {fight take 4}"},
		"the reader sells, and then buys":  {onFoot, shop + "{may buy bow for 5 gold; may sell key for 2 gold}" + toll, orc},
		"a double is a way out":            {onFoot, orc + "Turn to 9. {on a double}", orc + "Turn to 9. {when double}"},
	} {
		got, want := oddsOf(t, c.settings, c.rule), oddsOf(t, c.settings, c.plain)
		if math.Abs(got-want) > 1e-9 || want == 0 || want == 1 {
			t.Errorf("%s: the chance is %v, want %v", name, got, want)
		}
	}
}
