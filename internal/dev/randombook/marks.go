package randombook

import (
	"fmt"

	"gbtool/schema"
)

func (w *writer) opening() {
	switch w.rules {
	case schema.Robots:
		w.line("HERON DEFENCE 4 SPEED Fast COMBAT BONUS +1\nSPECIAL ABILITIES: It flies. {tag flyer; %s}",
			w.oneOf("fight attack +1; against flyer", "fight flee-always", "fight deal 3"))
		w.line("MULE DEFENCE 5 SPEED Medium COMBAT BONUS -1")
		w.line("The hangar opens. {pills -%d%s}", w.between(3, 5), w.oneOf("", "; pilot heron", "; pilot mule", "; pilot heron; dismount; pilot mule"))
	case schema.Duel:
		w.line("The master bows. {inner-force = %d}", w.between(0, 2))
	default:
	}
}

// plainEffect can be repeated for ever without making new states.
func (w *writer) plainEffect() string {
	effects := []string{
		"stamina -1", "stamina -2", "stamina -1d3", "stamina +2", "stamina = initial", "gold -1", "gold -2", "meals -1",
		"take key", "take rope", "take gear", "take potion", "may take rope", "may take gear", "drop key", "drop gear",
		"note frost", "erase frost", "learn climbing",
	}
	switch w.rules {
	case schema.Duel:
		effects = append(effects, "duel over", "duel over", "inner-force -1")
	case schema.OwnRules:
	case schema.Robots:
		effects = append(effects, "pilot heron", "pilot mule", "dismount", "dismount", "remount", "remount", "remount heron", "abandon", "defence +2", "defence -2")
		fallthrough
	default:
		effects = append(effects, "luck +1", "luck -1", "luck = initial", "skill +1")
	}
	if w.house && w.oneIn(2) {
		effects = w.houseEffects()
	}
	return w.oneOf(effects...)
}

func (w *writer) effect() string {
	once := []string{"initial stamina +1", "initial stamina -1", "meals +1", "gold +1d2"}
	switch w.rules {
	case schema.Duel:
		once = append(once, "fate -1", "fate +2", "inner-force +1")
	case schema.OwnRules:
	case schema.Robots:
		once = append(once, "skill +1 piloting", "pills +1")
		fallthrough
	default:
		once = append(once, "skill +1 on-foot", "skill -1", "initial skill +1", "initial luck +1")
	}
	switch w.random.IntN(6) {
	case 0, 1:
		return "if not visited; " + w.oneOf(once...)
	case 2:
		return w.oneOf("if gold < 3; gold +2", "if "+w.condition()+"; "+w.plainEffect())
	}
	return w.plainEffect()
}

func (w *writer) condition() string {
	switch w.random.IntN(8) {
	case 0:
		return "not " + w.question()
	case 1:
		return w.question() + w.oneOf(" and ", " or ") + w.question()
	case 2:
		return "not (" + w.question() + " or " + w.question() + ")"
	}
	return w.question()
}

func (w *writer) question() string {
	questions := []string{
		"key", "rope", "gear", "potion", "frost", "climbing", "gold >= 2", "gold = 0", "meals > 0", "stamina >= 4",
		"visited", fmt.Sprint("visited ", w.between(1, w.body)),
	}
	switch w.rules {
	case schema.Duel:
		questions = append(questions, "fate < 0", "inner-force >= 1")
	case schema.OwnRules:
	case schema.Robots:
		questions = append(questions, "piloting", "piloting heron", "speed >= fast", "robot flyer", "defence <= 3", "pills >= 1")
		fallthrough
	default:
		questions = append(questions, "luck > 3", "skill >= 8")
	}
	if w.house && w.oneIn(3) {
		questions = houseQuestions
	}
	return w.oneOf(questions...)
}

func (w *writer) fight() {
	if w.rules == schema.Duel {
		w.duel()
		return
	}
	robots := w.rules == schema.Robots && !w.oneIn(3)
	for _, name := range []string{"WOLF", "CRAB"}[:1+w.random.IntN(3)/2] {
		switch {
		case w.rules == schema.OwnRules:
			w.line("%s MIGHT %d HIDE %d HEALTH %d", name, w.between(1, 2), w.between(1, 2), w.between(2, 3))
		case robots:
			w.line("%s DEFENCE %d SPEED %s SKILL %d%s", name, w.between(2, 4), w.oneOf("Slow", "Medium", "Fast"), w.between(6, 8), w.oneOf("", " {tag flyer}"))
		default:
			w.line("%s SKILL %d STAMINA %d", name, w.between(5, 8), w.between(2, 4))
		}
		if name == "CRAB" && w.oneIn(2) {
			w.line("They close in. {fight together}")
		}
	}
	if w.house {
		w.houseFight()
	}
	if w.rules != schema.OwnRules && w.oneIn(3) {
		w.line("The light is poor. {%s}", w.oneOf(
			"fight attack -2", "if not key; fight attack -1", "if stamina < 4; fight attack -1", "fight deal 1", "fight deal 4",
			"fight take 1", "fight take 3", "fight manual"))
	}
	if robots && !w.oneIn(5) {
		w.choice("destroyed")
	}
	if w.oneIn(2) {
		w.choice(w.oneOf("flee", "flee", "flee after 2", "flee; if rope"))
	}
	w.otherExit()
	if w.oneIn(4) {
		w.line("The body hides something. {win; %s}", w.plainEffect())
		w.choices()
	} else {
		w.choice("win")
	}
}

func (w *writer) otherExit() {
	if w.oneIn(2) {
		w.choice(w.oneOf("lose", "lose", "after 2 rounds", "when foe <= 2", "when wounded", "when foe wounded"))
	}
}

func (w *writer) duel() {
	name, endurance := "MONK", 5
	if w.oneIn(4) {
		name, endurance = "BANDIT", 4
	}
	w.line("%s\\\nDEFENCE: %d\\\nENDURANCE: %d\\\nDAMAGE: %s", name, w.between(5, 8), endurance, w.oneOf("1D", "1D-2", "1D+1"))
	if w.house && w.oneIn(3) {
		w.line("NOVICE DEFENCE: 6 ENDURANCE: 2 DAMAGE: 1D-3 {fight together}")
	}
	if w.house {
		w.houseFight()
	}
	blow := w.oneOf("", "; blow 1d3+1", "; blow 1d6-2", "; blow 2", "; blow none")
	w.line("You strike. {guard %d%s%s}", w.between(6, 9), blow, w.oneOf("", "", "", "; fight no-parry", "; fight no-riposte"))
	w.choice("win")
	if blow == "; blow none" || w.oneIn(6) {
		w.choice(w.oneOf("hit", "hit", "miss"))
	}
	if w.oneIn(2) {
		w.otherExit()
	}
	if w.oneIn(2) {
		w.link(w.at, "")
		w.choice("")
	}
}
