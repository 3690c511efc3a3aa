package lint_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/diag"
	"gbtool/parser"
)

func withEndings(paragraph string) string {
	return "---\nrules: classic\nitems: [hat, lamp]\ncounters: {gold: 3}\n---\n## 1\n" + paragraph + "\n## 2\nHome. {end victory}\n## 3\nYou fall. {end death}\n"
}

func TestRulesThatMayNotBeMeant(t *testing.T) {
	const rat, ways = "RAT SKILL 5 STAMINA 4\n\n", "\n\nTurn to 2 or turn to 3."
	for paragraph, want := range map[string]string{
		"A pedlar. {may take hat; gold -3}" + ways:                                                        "unclear warning: `gold -3` applies even to a reader who leaves `hat`",
		"A swap. {may take hat; drop lamp}" + ways:                                                        "unclear warning: `drop lamp` applies even",
		"A toll. {gold -3; may take hat}" + ways:                                                          "",
		"Loot. {may take hat; gold +3; may take lamp}" + ways:                                             "",
		"A pedlar. {may accept; take hat; gold -3}" + ways:                                                "unclear note: This offer costs `gold`",
		"Runes glitter. {if lamp}" + ways:                                                                 "unclear warning: This condition governs no link",
		"Runes glitter. {if not (lamp or gold > 2)}" + ways:                                               "unclear warning: This condition governs no link",
		"Runes glitter. {show if lamp}" + ways:                                                            "",
		"You see well. {if lamp} You trip. {else; stamina -2}" + ways:                                     "",
		"Lose 2 STAMINA points. {if lamp}" + ways:                                                         "",
		"Turn to 2.\n\n{if lamp}\n\nTurn to 3.":                                                           "",
		"Turn to 2. {if not lamp and gold > 1} Turn to 3.":                                                "",
		rat + "If you win, turn to 2. Turn to 3. {else}":                                                  "unclear warning: This `else` follows no `if`",
		"Jump. {test luck} Turn to 2. {lucky; if gold > 1} Turn to 3. {else}":                             "unclear warning: This `else` follows no `if`",
		"Jump. {test luck} Turn to 2. {lucky} Turn to 3. {else}":                                          "",
		"Test your Luck. If you are lucky, turn to 2. If you are unlucky, turn to 3. To rest, turn to 2.": "unclear note: The way to 2 is offered after the dice",
		"Roll. {roll 1d6} Turn to 2. {on 1-3} Turn to 3. {on 4+} To rest, turn to 2.":                     "unclear note: The way to 2 is offered after the dice",
		"To rest, turn to 2. Test your Luck. If you are lucky, turn to 2. If you are unlucky, turn to 3.": "",
		"Jump. {test luck} Turn to 2. {lucky} It hurts. {unlucky; stamina -2} Turn to 3.":                 "",
		rat + "If you win or flee, turn to 2. {win} {flee}":                                               "syntax error: A link has one outcome, and this one already has `win`",
		"Jump. {test luck} Either way, turn to 2. {lucky} {unlucky}":                                      "syntax error: A link has one outcome",
		rat + "Aim. {before any round; may bribe; gold -1; foe -1} If you win, turn to 2.":                "unclear warning: This rule spends `gold`",
		rat + "Aim. {before any round; if gold; may bribe; gold -1; foe -1} If you win, turn to 2.":       "",
		"A bed. {may rest; gold -5; stamina +4} Turn to 2.":                                               "unclear note: This offer costs `gold`",
		"A bed. {if gold >= 5; may rest; gold -5; stamina +4} Turn to 2.":                                 "",
		"If you faint, turn to 3. {whenever stamina <= 0} Turn to 2.":                                     "unclear warning: This rule is never played",
		"If you faint, turn to 3. {whenever stamina <= 2} Turn to 2.":                                     "",
		rat + "It rages. {when foe <= 2; fight take 4} If you win, turn to 2.":                            "fight-exit error: `fight take 4` is settled",
		"Jump. {test luck} So. {unlucky; each wound; damage +1}\n\n" + rat + "If you win, turn to 2.":     "syntax error: The moment of a rule must open",
		rat + "It is back. {fight again} If you win, turn to 2.":                                          "unclear warning: RAT is to keep its wounds",
		rat + "It is back. {fight again} If you win, turn to 2. If you flee, turn to 1.":                  "",
		rat + "Help comes. {fight ally first} If you win, turn to 2.":                                     "fight-exit error: This rule sends an ally",
		rat + "If you win, or if you flee, turn to 2.":                                                    "",
	} {
		var got []string
		for _, f := range findingsOf(t, withEndings(paragraph)) {
			if slices.Contains([]string{"unclear", "syntax", "fight-exit", "test-exit"}, f.Rule) && (f.Severity != diag.Note || f.Rule == "unclear") {
				got = append(got, fmt.Sprintf("%s %s: %s", f.Rule, f.Severity, f.Message.EN))
			}
		}
		if want == "" && got != nil || want != "" && (len(got) != 1 || !strings.HasPrefix(got[0], want)) {
			t.Errorf("%s\ngot %q, want %q", paragraph, got, want)
		}
	}
}

func TestRulesOfTheWholeBookThatMayNotBeMeant(t *testing.T) {
	for rule, want := range map[string]string{
		"whenever stamina <= 0 and hat; stamina = 4": "unclear",
		"whenever stamina <= 0; end death":           "",
		"whenever stamina <= 1 and hat; stamina = 4": "",
		"any time; may drink; drop hat; luck +2":     "unclear",
		"each hit; against undaed; damage +1":        "unknown-name",
		"each hit; against dragon; damage +1":        "",
	} {
		book := withEndings("A hat. {take hat} A buyer. {may sell hat for 1 gold}\n\nGHOUL SKILL 5 STAMINA 4 {tag undead}\n\nIf you win, turn to 2. If you flee, turn to 3.")
		var got []string
		for _, f := range findingsOf(t, strings.Replace(book, "rules:", "always:\n  - "+rule+"\nrules:", 1)) {
			got = append(got, f.Rule)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", rule, got, want)
		}
	}
}

func TestRulesThatAnOwnRoundWouldIgnore(t *testing.T) {
	for _, c := range []struct{ settings, mark, want string }{
		{"fight: {round: [clash 2d6 against 2d6]}", "fight attack -2", "does not count such bonuses"},
		{"fight: {round: [clash 2d6 against 2d6]}\nitems: {axe: {skill: 1}}", "fight together", "does not count such bonuses"},
		{"fight: {round: [roll 1d6; if roll + bonus > 3; deal 2, take 1]}", "fight attack -2", ""},
		{"fight: {round: [deal 2, take 1]}", "fight together", "only the one that the hero attacks"},
		{"fight: {round: [deal 2, each foe; take 1]}", "fight together", ""},
	} {
		findings := findingsOf(t, "---\nrules: own\nscores: {life: {start: 9, fatal: true}}\nenemies: [life]\n"+c.settings+
			"\n---\n## 1\nRAT LIFE 2\n\nBAT LIFE 2\n\nSo. {"+c.mark+"} If you win, turn to 2.\n## 2\nHome. {end victory}\n")
		if c.want == "" && len(findings) > 0 || c.want != "" && (len(findings) != 1 || !strings.Contains(findings[0].Message.EN, c.want)) {
			t.Errorf("%s, {%s}: got %v, want %q", c.settings, c.mark, findings, c.want)
		}
	}
}

func TestWhatTheGraphSaysOfElseAndOfZero(t *testing.T) {
	for text, want := range map[string]string{
		withEndings("Jump. {test luck} Turn to 2. {lucky} Turn to 3. {else}"):                          `"kind":"unlucky"`,
		withEndings("Jump. {test skill} Turn to 3. {fail} Turn to 2. {else}"):                          `"kind":"pass"`,
		withEndings("Roll. {roll 1d6} Turn to 2. {on 1-2} Turn to 2. {on 6} Turn to 3. {else}"):        `"faces":[3,4,5]`,
		withEndings("SCARECROW SKILL 0 STAMINA 4\n\nIf you win, turn to 2."):                           `"skill":0`,
		"---\nrules: duel\n---\n## 1\nDUMMY DEFENCE 0 ENDURANCE 4 DAMAGE 1D\n\nIf you win, turn to 1.": `"defence":0`,
	} {
		m, err := parser.Parse("book.md", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if graph, _ := json.Marshal(m.Book.Paragraphs[0]); !strings.Contains(string(graph), want) {
			t.Errorf("%s is not in %s", want, graph)
		}
	}
}
