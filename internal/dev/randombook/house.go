package randombook

import (
	"cmp"
	"fmt"
	"slices"

	"gbtool/schema"
)

// houseSettings are what a book with house rules adds to its frontmatter.
func (w *writer) houseSettings(hasItem bool) []string {
	lines := []string{"  alarm: {max: 3}", "  darts: 1", "scores:", "  nerve: {start: " + w.oneOf("3", "1d2+1") + w.oneOf("", ", fatal: false", ", max: 4") + "}"}
	tests := []string{"tests:", "  nerve: " + w.oneOf("{dice: 1d4, cost: 1}", "{dice: 1d3, reach: 5}")}
	if w.rules == schema.OwnRules {
		lines = append(lines, "  might: 2", "  health: {start: "+w.oneOf("5", "1d2 x 3")+", fatal: true}", "  luck: 5")
		if w.oneIn(3) {
			lines = append(lines, "  sanity: {start: 2, fatal: true}")
			w.sane = true
		}
		tests = append(tests, "  luck: {cost: 1}")
		lines = append(append(lines, "enemies: [might, hide, health]", "tables:", "  harm: {columns: [0 or less, 1+], rows: {1: [0, 1], 2-3: [1, 2]}}"), w.ownFight()...)
	}
	lines = append(lines, tests...)
	if w.oneIn(4) {
		bag := w.oneOf("1", "2")
		if w.rules == schema.Robots && hasItem {
			// That system gives the hero an item too.
			bag = "2"
		}
		lines = append(lines, "bag: "+bag)
	}
	lines = append(lines, "always:")
	for range w.between(0, 2) {
		lines = append(lines, "  - "+w.bookRule())
	}
	return lines
}

func (w *writer) ownFight() []string {
	lines := []string{"fight:", "  round:"}
	for _, line := range [][]string{
		{"roll 1d4; if roll + bonus > foe hide; deal might", "each foe; foe roll 1d3; if foe roll > 1; take foe might"},
		{"clash 1d3 + might against 1d3 + foe might"},
		{"roll 1d3; deal harm(roll, might - foe might); take harm(4 - roll, foe might - might)"},
		{"strike 1d4 + bonus against foe hide for 1d2", "each foe; riposte 1d4 against 2 for foe might"},
	}[w.random.IntN(4)] {
		lines = append(lines, "    - "+line)
	}
	return append(lines, "  "+w.oneOf("luck: true", "flight: 1", "parry: 1", "duel: true", "force: darts"))
}

func (w *writer) bookRule() string {
	rules := []string{
		"whenever alarm >= nerve; end death", "whenever alarm >= 2; stamina -1; drop key", "whenever stamina <= 2; note frost", "whenever key and rope; gold = 2",
		"each paragraph; alarm +1", "each paragraph; if frost; roll 1d2; on 1; stamina -1; else; erase frost", "each paragraph; if rope; may rest; drop rope; stamina +1",
		"any time; if gold >= 1; may pray; gold -1; nerve = initial", "any time; if key; may force it; drop key; test nerve; pass; take rope; fail; alarm +1",
		"before any round; if darts >= 1; may throw a dart; darts -1; roll 1d2; on 2; foe -2", "if gear; fight attack +1", w.fightRule(),
	}
	if w.rules == schema.Robots {
		rules = append(rules, "before any round; if piloting heron; may fold; become mule")
	}
	return w.oneOf(rules...)
}

func (w *writer) fightRule() string {
	rules := []string{
		"each round; roll 1d3; on 1; stamina -1; on 2; foe -1", "each wound; if margin >= 3; damage +1", "each hit; if rope; damage = damage * 2",
		"on a double; win", "at the start; each foe; foe -1", "when wounds in a row >= 2; alarm +1", "each round; if round = 2; take 1; else if tie; gold -1",
		"each wound; if gold >= 1; may block; gold -1; damage = 0", "before each round; test nerve; fail; stamina -1", "each hit; foe " + w.oneOf("skill", "damage") + " -1",
		"each round; ally -1; if ally > 0; deal 1", "each wound; drop key", "at the start; against flyer; foe -1", "each round; against flyer; stamina -1",
		"before any round; if darts >= 1; may fling a dart; darts -1; foe -1",
		"when foe double or attack strength > foe attack strength + 1; alarm +1",
	}
	if w.rules == schema.OwnRules {
		rules = append(slices.Delete(rules, 9, 10), "each hit; foe hide -1")
	}
	return w.oneOf(rules...)
}

func (w *writer) houseEffects() []string {
	effects := []string{
		"alarm +1", "alarm +1d2", "nerve -1", "nerve +1", "stamina -alarm", "gold = min(gold + nerve, 3)", "drop everything", "regain everything",
		"choose 1 of rope, climbing, frost", "may buy rope for 1 gold, key for 2 gold", "may rest; stamina +1; gold -1", "initial nerve -1",
	}
	if w.sane {
		effects = append(effects, "sanity -1", "sanity -1")
	}
	return effects
}

var houseQuestions = []string{"alarm >= 2", "nerve > alarm", "stamina < initial stamina", "gold + nerve >= 4", "nerve = initial nerve"}

// houseFight bends the fight whose stat blocks have just been written.
func (w *writer) houseFight() {
	if w.oneIn(2) {
		w.line("It has a trick. {%s}", w.fightRule())
	}
	switch w.random.IntN(8) {
	case 0, 1:
		w.line("You have met before. {fight again}")
	case 2:
		figures := map[schema.Rules]string{schema.OwnRules: "MIGHT 1 HIDE 1 HEALTH 2", schema.Duel: "DEFENCE: 6 ENDURANCE: 2 DAMAGE: 1D"}
		w.line("HOUND %s {ally}", cmp.Or(figures[w.rules], "SKILL 6 STAMINA 2"))
		w.line("It leaps. {%s}", w.oneOf("fight ally first", "prose"))
	case 3:
		w.line("There are two. {fight group of 2%s}", w.oneOf("; fight together", "; fight together; fight flee-free"))
	case 4:
		w.line("You are on edge. {fight attack %s}", w.oneOf("nerve - 2", "0 - alarm"))
	}
	if w.oneIn(3) {
		w.choice("when " + w.oneOf("stamina <= 2", "hits in a row >= 2", "wounded and foe wounded", fmt.Sprint("round >= ", w.between(1, 3))))
	}
}
