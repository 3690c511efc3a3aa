package main

import (
	"io"
	"strings"
	"testing"

	"gbtool/parser"
)

const declarations = `
items:
  rope: {name: coil of cords}
  lamp: {name: lamp}
counters:
  purse: {name: Pièces d'Or, start: 9}
codewords: [Frost]
`

// verdicts judges an invented paragraph against labels, and gives one "kind verdict" for each rule.
func verdicts(t *testing.T, rules, text, labels string) string {
	t.Helper()
	source := "---\nlang: en\nrules: " + rules + declarations + "---\n\n## 1\n\n" + text + "\n\n## 2\n\nTwo.\n\n## 3\n\nThree.\n"
	manuscript, err := parser.Parse("book.md", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	sample, err := parseSample("book b\n1\n" + labels)
	if err != nil {
		t.Fatal(err)
	}
	book := &compiled{Book: *manuscript.Book, lines: strings.Split(source, "\n")}
	var got []string
	for _, j := range judge(sample[0].labels, read(book, &book.Paragraphs[0])) {
		got = append(got, j.kind+" "+string(j.verdict))
	}
	return strings.Join(got, ", ")
}

func TestJudge(t *testing.T) {
	const (
		luck     = "Test your Luck. If you are lucky, turn to 2. If you are unlucky, turn to 3."
		orc      = "ORC SKILL 7 STAMINA 8\n\n"
		twoWays  = "Left, turn to 2. {%} Right, turn to 3."
		riddling = "Lose 1 STAMINA point for each bee that you swallowed."
	)
	left := func(mark string) string { return strings.Replace(twoWays, "%", mark, 1) }
	for _, c := range []struct{ name, text, labels, want string }{
		{"no rule", "Left, turn to 2. Right, turn to 3.", "", ""},
		{"a loss", "Ouch. {stamina -2} Turn to 2.", "1 0-4 score stamina -2", "score right"},
		{"another amount", "Ouch. {stamina -3} Turn to 2.", "1 0-4 score stamina -2", "score wrong"},
		{"another score", "Ouch. {luck -2} Turn to 2.", "1 0-4 score stamina -2", "score wrong"},
		{"under a condition", "Ouch. {if lamp; stamina -2} Turn to 2.", "1 0-4 score stamina -2", "score wrong"},
		{"twice", "Ouch. {stamina -2} Ouch. {stamina -2} Turn to 2.", "1 0-4 score stamina -2", "score right, invented wrong"},
		{"missed", "Ouch. Turn to 2.", "1 0-4 score stamina -2", "score skipped"},
		{"flagged", riddling + " Turn to 2.", "1 0-43 special", "special unread"},
		{"flagged elsewhere", "Ouch. " + riddling + " Turn to 2.", "1 0-4 score luck -1", "score skipped"},
		{"a house rule made plain", "Bees. {stamina -1} Turn to 2.", "1 0-4 special", "special wrong"},
		{"invented", "A lamp. {take lamp} Turn to 2.", "", "invented wrong"},
		{"allowed", "A lamp. {take lamp} Turn to 2.", "1 0-5 allowed take lamp", ""},
		{"found, by its name", "Look. {may take rope} Turn to 2.", "1 0-4 item take cord", "item right"},
		{"gold, by its name", "Look. {purse +3} Turn to 2.", "1 0-4 gold gold +3", "gold right"},
		{"on the only link", "Turn to 2. {stamina -2}", "1 0-7 score stamina -2", "score right"},
		{"on one link of two", left("stamina -2"), "1 0-11 score stamina -2", "score wrong"},
		{"a price", left("if purse >= 4; purse -4"), "1 0-11 gold > 2; gold -4", "gold right"},
		{"a price for all", "Pay. {purse -4} Left, turn to 2. Right, turn to 3.", "1 0-14 gold > 2; gold -4", "gold wrong"},
		{"a test", luck, "1 0-60 test test luck | lucky; > 2 | unlucky; > 3", "test right"},
		{"on the outcome", "Go. {test luck} Ouch. {lucky; stamina -2} " + left("lucky") + " {unlucky}", "1 0-40 test test luck | lucky; > 2; stamina -2 | unlucky; > 3", "test right"},
		{"on the other outcome", "Go. {test luck} Ouch. {unlucky; stamina -2} " + left("lucky") + " {unlucky}", "1 0-40 test test luck | lucky; > 2; stamina -2 | unlucky; > 3", "test wrong"},
		{"outcomes swapped", luck, "1 0-60 test test luck | lucky; > 3 | unlucky; > 2", "test wrong"},
		{"half a test", luck, "1 0-60 test test luck | lucky; > 2 | unlucky; skill -1; > 3", "test skipped"},
		{"a bonus left out", "Go. {test skill} " + left("pass") + " {fail}", "1 0-30 test test skill +2 | pass; > 2 | fail; > 3", "test wrong"},
		{"a bonus", "Go. {test skill +2} " + left("pass") + " {fail}", "1 0-30 test test skill +2 | pass; > 2 | fail; > 3", "test right"},
		{"a table", "Go. {roll 1d6} " + left("on 1, 2") + " {on other}", "1 0-30 table roll 1d6 | on 1-2; > 2 | on 3-6; > 3", "table right"},
		{"odd and even", "Go. {roll 1d6} " + left("on odd") + " {on even}", "1 0-30 table roll 1d6 | on 1,3,5; > 2 | on 2,4,6; > 3", "table right"},
		{"a purchase", "Buy. {may buy rope for 2 purse} Turn to 2.", "1 0-3 gold take cord; gold -2", "gold right"},
		{"another price", "Buy. {may buy rope for 3 purse} Turn to 2.", "1 0-3 gold take cord; gold -2", "gold wrong"},
		{"a shop", "Buy. {may buy rope for 2 purse} Turn to 2.", "1 0-3 special", "special unjudged"},
		{"other rows", "Go. {roll 1d6} " + left("on 1") + " {on other}", "1 0-30 table roll 1d6 | on 1-2; > 2 | on 3-6; > 3", "table wrong"},
		{"an end past a compulsory link", "Go. {test luck} Turn to 2. {lucky; must} Ouch. {end death}", "1 0-30 test test luck | lucky; > 2 | unlucky; end death", "test right"},
		{"a link past a compulsory one", "Go. {test luck} Turn to 2. {lucky; must} Ouch. Turn to 3.", "1 0-30 test test luck | lucky; > 2 | unlucky; > 3", "test right"},
		{"a link past a free one", "Go. {test luck} Turn to 2. {lucky} Ouch. Turn to 3.", "1 0-30 test test luck | lucky; > 2 | unlucky; > 3", "test wrong"},
		{"a formula", "Bees. {stamina -2 * 1d6} Turn to 2.", "1 0-4 special", "special unjudged"},
		{"an end past a free link", "Go. {test luck} Turn to 2. {lucky} Ouch. {end death}", "1 0-30 test test luck | lucky; > 2 | unlucky; end death", "test wrong"},
		{"two enemies as two fights", orc + "RAT SKILL 5 STAMINA 4\n\nTurn to 2.", "1 0-17 fight fight 7/8\n1 17-34 fight fight 5/4", "fight right, fight right"},
		{"an enemy too many", orc + "RAT SKILL 5 STAMINA 4\n\nTurn to 2.", "1 0-34 fight fight 7/8", "fight right, invented wrong"},
		{"the cost of a wound", orc + "Ouch. {fight take 3} Turn to 2.", "1 0-30 fight fight 7/8 | fight take 3", "fight right"},
		{"else as a denial", left("if lamp") + " {if not lamp}", "1 0-30 condition if lamp; > 2 | else; > 3", "condition right"},
		{"else as must", left("if lamp; must"), "1 0-30 condition if lamp; > 2 | else; > 3", "condition right"},
		{"else left open", left("if lamp"), "1 0-30 condition if lamp; > 2 | else; > 3", "condition wrong"},
		{"one of two things", left("if lamp"), "1 0-11 condition if lamp and cord; > 2", "condition wrong"},
		{"the same bound", left("if skill >= 11"), "1 0-11 condition if skill > 10; > 2", "condition right"},
		{"another bound", left("if skill >= 10"), "1 0-11 condition if skill > 10; > 2", "condition wrong"},
		{"a visit as a codeword", left("if not frost"), "1 0-11 condition if not visited; > 2", "condition right"},
		{"a fight", orc + "Turn to 2.", "1 0-30 fight fight 7/8 | win; > 2", "fight right"},
		{"other figures", orc + "Turn to 2.", "1 0-30 fight fight 7/9 | win; > 2", "fight wrong"},
		{"a manual fight", orc + "If you win, turn to 2. {fight manual}", "1 0-30 fight fight 7/8 | win; > 2", "fight unread"},
		{"a fight of another system", orc + "If you win, turn to 2.", "1 0-30 special", "special wrong"},
		{"an ending", "Over. {end}", "1 0-4 ending end death", "ending right"},
		{"a death taken for a victory", "Over. {end victory}", "1 0-4 ending end death", "ending wrong"},
	} {
		got := verdicts(t, "classic", c.text, c.labels)
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestJudgeDuel(t *testing.T) {
	const assault = "MONK DEFENCE against the fist: 5 ENDURANCE: 12 DAMAGE: 1D + 2\n\nParry. {guard 7} "
	const labels = "1 0-70 fight duel 5/12/1d6+2 | win; > 2\n1 40-70 fight guard 7"
	for text, want := range map[string]string{
		"If you win, turn to 2. To kick, turn to 3.": "fight right, fight right",
		"To punch, turn to 2. To kick, turn to 3.":   "fight wrong, fight right",
	} {
		got := verdicts(t, "duel", assault+text, labels)
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func TestTheSamplesShareNoParagraph(t *testing.T) {
	seen := map[string]string{}
	for _, name := range []string{"tuning", "heldout"} {
		sample, err := loadSample(name)
		if err != nil || len(sample) < 200 {
			t.Fatalf("%s: %d paragraphs, %v", name, len(sample), err)
		}
		for _, p := range sample {
			place := p.book + " §" + p.id
			if seen[place] != "" {
				t.Errorf("%s is in %s and in %s", place, seen[place], name)
			}
			if name == "heldout" && !strings.HasSuffix(p.id, "7") {
				t.Errorf("%s holds %s", name, place)
			}
			seen[place] = name
		}
	}
}

func TestHeldOutIsNotListed(t *testing.T) {
	err := measure(io.Discard, options{tool: tool{corpus: t.TempDir()}, sample: "heldout", verbose: true})
	if err == nil || !strings.Contains(err.Error(), "-spoil-heldout") {
		t.Errorf("got %v, want a refusal", err)
	}
}
