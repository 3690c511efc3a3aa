package parser_test

import (
	"fmt"
	"strings"
	"testing"

	"gbtool/schema"
)

func TestTheRuleSystemIsToldByBlocksAndScores(t *testing.T) {
	const orc = "ORC SKILL 7 STAMINA 8|"
	for text, want := range map[string]schema.Rules{
		"You walk on.":             schema.Classic,
		"ORC SKILL 7":              schema.Classic,
		"You gain 1 HONOUR point.": schema.Classic,
		"ORC SKILL 7 STAMINA 8 ATTACKS 2|RAT SKILL 4 STAMINA 3 ATTACKS 3":                               schema.Classic,
		orc + orc + "Test your Luck.|Add 1 FEAR point.|Add 2 FEAR points.|Add 3 FEAR points.":           schema.Classic,
		orc + orc + "Test your Luck.|CAR FIREPOWER: 9 PLATING: 12|VAN FIREPOWER: 8 PLATING: 9":          schema.Classic,
		"Add 1 FEAR point.|Add 2 FEAR points.|Add 3 FEAR points.|It stings. {stamina -1}":               schema.Classic,
		"MOINE DÉFENSE : 5 ENDURANCE : 12 DOMMAGES : 1D|Vous perdez 1 point de Force Intérieure.":       schema.Duel,
		"Bog hound: COMBAT SKILL 11 ENDURANCE 20":                                                       schema.NoRules,
		"LOUP HABILETÉ : 17 ENDURANCE : 25|OURS HABILETÉ : 18 ENDURANCE : 30|" + strings.Repeat(orc, 4): schema.NoRules,
		"Vous perdez 3 POINTS DE VIE.|Le troll a 20 points de vie.":                                     schema.NoRules,
		"Il bondit. LOUP ENDURANCE: 9 Lancez deux dés.|Il gronde. OURS ENDURANCE: 12 Lancez deux dés.":  schema.NoRules,
		"GUARD MIGHT: 4 WOUNDS: 9":                                               schema.NoRules,
		"Goblin, COMBAT 5, Defence 7, Stamina 6":                                 schema.NoRules,
		"Se vuoi, vai al 2. Lupo: Combattività 12 Resistenza 20":                 schema.NoRules,
		"Du verlierst 2 Lebenspunkte und gehst.|Das kostet dich 3 Lebenspunkte.": schema.NoRules,
		"Du verlierst 2 Stärkepunkte und gehst.|Das kostet dich 3 Glückspunkte.": schema.Classic,
	} {
		var source strings.Builder
		for i, paragraph := range strings.Split(text, "|") {
			fmt.Fprintf(&source, "## %d\n\n%s\n\n", i+1, paragraph)
		}
		book := parse(t, source.String()).Book
		if book.Rules != want || want == schema.NoRules && len(book.Paragraphs[0].Enemies) > 0 {
			t.Errorf("%q plays by %s, want %s", text, book.Rules, want)
		}
	}
}
