// Package randombook writes books for tests. Together they use every kind of mark, in every rule system.
//
// A book is well formed but need not be sensible: it may be unwinnable, or leave the reader stuck. It has no broken link and no
// `todo`. But for a Country, it is small, its scores are low and every gain in a loop is bounded, so that a test can list all its states.
package randombook

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"gbtool/schema"
)

// Systems are the rule systems that New writes for.
var Systems = []schema.Rules{schema.Classic, schema.Robots, schema.Duel}

type writer struct {
	strings.Builder
	random *rand.Rand
	rules  schema.Rules
	// at is the paragraph being written. The last three, after body, are endings.
	at, body int
	// house is set for a book with house rules, and sane when it has a second score that is fatal.
	house, sane bool
	// hub is set when the second paragraph leads to all the others, and they lead back to it.
	hub bool
}

// New is the Markdown of the book that belongs to a seed.
func New(seed uint64, rules schema.Rules) string { return write(seed, &writer{rules: rules}) }

// WithHouseRules is a book that bends a built-in system, or for one seed in three has a system of its own.
func WithHouseRules(seed uint64) string {
	return write(seed, &writer{rules: houseSystems[seed%6], house: true})
}

var houseSystems = []schema.Rules{schema.OwnRules, schema.Classic, schema.Duel, schema.OwnRules, schema.Classic, schema.Robots}

// WithHub is a small book round a crossroads, to which most ways lead back. For an odd seed it has house rules.
func WithHub(seed uint64) string {
	if seed%2 == 1 {
		return write(seed, &writer{rules: houseSystems[seed/2%6], house: true, hub: true})
	}
	return write(seed, &writer{rules: Systems[seed/2%3], hub: true})
}

// Any is one of New for an even seed, and one WithHouseRules for an odd one.
func Any(seed uint64) string {
	if seed%2 == 1 {
		return WithHouseRules(seed / 2)
	}
	return New(seed/2, Systems[seed/2%3])
}

func write(seed uint64, w *writer) string {
	w.random = rand.New(rand.NewPCG(seed, 1))
	w.body = w.between(3, 7)
	w.frontmatter()
	for w.at = 1; w.at <= w.body; w.at++ {
		w.line("## %d", w.at)
		w.paragraph()
	}
	w.line("## %d\n\nNight falls. {end %s}\n\nTo try again, turn to 1.", w.body+1, w.oneOf("death", "death", ""))
	w.line("## %d\n\nA last door. {roll 1d6}\n\nTurn to %d. {on 1-2}\n\nTurn to %d. {on 3+}", w.body+2, w.body+1, w.body+3)
	w.line("## %d\n\nDawn comes. {end victory}", w.body+3)
	return w.String()
}

func (w *writer) line(format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n\n", args...) }
func (w *writer) between(low, high int) int       { return low + w.random.IntN(high-low+1) }
func (w *writer) oneIn(n int) bool                { return w.random.IntN(n) == 0 }
func (w *writer) oneOf(words ...string) string    { return words[w.random.IntN(len(words))] }

func (w *writer) frontmatter() {
	hero := fmt.Sprintf("skill: %s, stamina: %d, luck: %d", w.oneOf("7", "8", "1d2+6"), w.between(4, 7), w.between(3, 7))
	options := "flee_speed: not-slower"
	if w.rules == schema.Duel {
		hero, options = fmt.Sprintf("endurance: %d, blow: 1d3", w.between(5, 9)), "parry_penalty: attack"
	}
	if w.rules == schema.OwnRules {
		hero = "luck: 4"
	}
	held := w.oneOf("", ", items: [key]", ", items: [potion]")
	lines := []string{
		"---", "title: Random", "lang: en", "rules: " + string(w.rules),
		"hero: {" + hero + held + "}",
		"items:", "  key: {name: key}", "  rope: {name: rope}", "  potion: {name: potion, heals: 3}",
	}
	switch w.rules {
	case schema.Classic:
		lines = append(lines, "  gear: {name: gear, skill: 1, applies: on-foot}")
	case schema.Robots:
		lines = append(lines, "  gear: {name: gear, skill: 1, applies: "+w.oneOf("on-foot", "piloting", "always")+w.oneOf("", ", fixed: true")+"}")
	default:
		lines = append(lines, "  gear: {name: gear}")
	}
	lines = append(lines, "counters:", "  gold: 2", fmt.Sprintf("  meals: {start: %d, heals: 2}", w.between(0, 1)))
	if w.house {
		lines = append(lines, w.houseSettings(held != "")...)
	}
	lines = append(lines, "codewords: [frost]", "disciplines: [climbing]")
	if w.rules != schema.Classic && w.oneIn(3) {
		lines = append(lines, "options: {"+options+"}")
	}
	w.line("%s\n---", strings.Join(lines, "\n"))
}

// crossroads opens the way to the endings only to a hero who meets a condition.
func (w *writer) crossroads() {
	for to := 3; to <= w.body; to++ {
		w.link(to, w.oneOf("", "", fmt.Sprint("if not visited ", to), "if "+w.condition()))
	}
	w.link(w.body+w.between(2, 3), "if "+w.oneOf(w.condition(), "visited 3", fmt.Sprint("visited 3 and visited ", w.body)))
}

func (w *writer) paragraph() {
	if w.hub && w.at == 2 {
		w.crossroads()
		return
	}
	if w.at == 1 {
		w.opening()
		if w.house && w.oneIn(4) {
			w.link(w.between(2, w.body+3), "whenever "+w.oneOf("alarm >= 2", "stamina <= 2", "frost", "not key"))
		}
	}
	if w.oneIn(2) {
		w.line("Something happens. {%s}", w.effect())
	}
	if w.oneIn(5) {
		w.choice("if " + w.condition() + w.oneOf("", "; must"))
		w.line("The way goes on. {%s}", w.effect())
	}
	switch w.random.IntN(7) {
	case 0:
		w.test()
	case 1:
		w.line("The wind turns. {roll 1d6}")
		w.choice("on 1-2")
		w.line("A stone falls. {on 3; %s}", w.plainEffect())
		w.choice("on 3, 4")
		w.choice("on 5+")
	case 2, 3, 4:
		w.fight()
	default:
		w.choices()
	}
}

func (w *writer) test() {
	test, good, bad := "luck", "lucky", "unlucky"
	if w.house && w.oneIn(2) {
		test, good, bad = w.oneOf("nerve", "nerve +1"), "pass", "fail"
	} else if w.rules != schema.Duel && w.rules != schema.OwnRules && w.oneIn(2) {
		test, good, bad = "skill", "pass", "fail"
	}
	if w.oneIn(3) {
		test, good, bad = w.oneOf("stamina 1d6+1", "stamina", "gold 1d3", "meals 1d2-1", "luck +1"), "pass", "fail"
		if test == "luck +1" && (w.rules == schema.Duel || w.oneIn(2)) {
			good, bad = "lucky", "unlucky"
		}
	} else if test == "skill" {
		test += w.oneOf("", " +2", " 3d6-1")
	}
	w.line("The floor gives way. {test %s}", test)
	if w.oneIn(2) {
		w.line("It hurts. {%s; %s}", bad, w.plainEffect())
		w.choices()
		return
	}
	w.choice(good)
	w.choice(bad)
}

func (w *writer) choices() {
	if w.oneIn(2) {
		w.choice("if " + w.condition() + w.oneOf("", "", "; must", "; "+w.plainEffect()))
		w.choice(w.oneOf("", "", "else"))
	} else {
		w.choice("")
	}
	if w.oneIn(2) {
		w.choice(w.oneOf("", w.plainEffect()))
	}
	if w.oneIn(8) {
		w.choice(w.oneOf("and return", "and return; must", "and return; "+w.plainEffect()))
	}
	if w.oneIn(6) {
		w.line("You may go back. {%s}", w.oneOf("return", "return; must", "if "+w.condition()+"; return"))
	}
	if w.oneIn(8) {
		w.line("A riddle is carved here. {secret %s}", w.oneOf("+1", fmt.Sprint(w.body+2)))
	}
	if w.oneIn(6) {
		w.line("The door bites as it shuts. {%s}", w.plainEffect())
	}
}

// choice writes a link, mostly forwards.
func (w *writer) choice(mark string) {
	to := w.at + w.between(1, 2)
	switch {
	case w.hub && !w.oneIn(4):
		to = 2
	case w.hub:
		to = w.between(1, w.body+1)
	case w.oneIn(4):
		to = w.between(1, w.body+2)
	case to > w.body:
		to = w.body + w.between(2, 3)
	}
	w.link(to, mark)
}

func (w *writer) link(to int, mark string) {
	if mark != "" {
		mark = " {" + mark + "}"
	}
	w.line("Turn to %d.%s", to, mark)
}
