package parser_test

import (
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
)

const (
	orc   = "ORC SKILL 7 STAMINA 8\n\n"
	monk  = "MONK DEFENCE 5 ENDURANCE 12 DAMAGE 1D\n\n"
	vigie = "VIGIE DEFENCE 10 SPEED Fast COMBAT BONUS +1\n\n"
)

// Each clause reads back as itself.
func TestEveryClause(t *testing.T) {
	for _, c := range []struct{ rules, before, clauses string }{
		{"robots", vigie, "stamina -2|luck +1|stamina -1d6+1|stamina = initial|initial skill +1|skill +1 piloting|skill -1 on-foot|defence +2|gold -5|gold = 0|gold = initial|pills +1"},
		{"robots", vigie, "take key|may take key|drop key|note givre|erase givre|learn escalade|pilot vigie|dismount|remount|remount vigie|abandon"},
		{"robots", vigie, "test luck|test skill|roll 2d6+1|end victory|end death|end|secret 4"},
		{"robots", vigie, "if key; end|if gold >= 5; end|if visited 2; end|if piloting; end|if piloting vigie; end|if speed >= fast; end|if robot flyer; end"},
		{"robots", vigie, "if not (key or rope) and stamina < 4; end|if key or rope and givre; end>if key or (rope and givre); end|if visited; end>if visited 1; end"},
		{"robots", orc, "win; end|flee; end|flee after 2; end|destroyed; end|lose; end|after 4 rounds; end|when foe <= 2; end|when wounded; end|when foe wounded; end"},
		{"robots", orc, "fight together|fight attack -2|fight deal 4|fight take 3|fight flee-always|fight manual|fight deal 4; against flyer>fight deal 4 against flyer"},
		{"duel", monk, "fate -1|guard 7|blow 1d6+2|blow none|hit; end|miss; end|duel over|fight no-parry|fight no-riposte|inner-force +1|initial endurance +2>initial stamina +2"},
		{"classic", "", "HABILETÉ −1>skill -1|endurance – 2>stamina -2|chance+1>luck +1|Take Key>take key|stamina-1D6>stamina -1d6|secret +3>secret 4|take key, rope>take key; take rope"},
		{"classic", "Roll. {roll 2d6}\n\n", "on 2-3; end|on 4, 6; end|on 9+; end|on 4-; end|on odd; end"},
	} {
		for clause := range strings.SplitSeq(c.clauses, "|") {
			written, want := clause, clause
			if i := strings.LastIndex(clause, ">"); i > 0 && clause[i+1] != '=' {
				written, want = clause[:i], clause[i+1:]
			}
			m := withParagraph(t, "en", c.rules, c.before+"So it goes. {"+written+"}")
			sentences := m.Book.Paragraphs[0].Sentences
			if got := strings.Join(sentences[len(sentences)-1].Reading, "; "); got != want || faults(m) != "" {
				t.Errorf("{%s} reads as {%s} %s", written, got, faults(m))
			}
		}
	}
}

func TestFaultyMarks(t *testing.T) {
	for mark, want := range map[string]string{
		"{}": "syntax {}", "{stamina 2}": "syntax stamina 2", "{tkae key}": "syntax tkae key → take", "{iff key}": "syntax iff key → if",
		"{take key": "syntax {", "{if key and}": "syntax if key and", "{if (key}": "syntax if (key", "{roll 0d6}": "syntax 0d6",
		"{roll 999d6}": "syntax 999d6", "{gold +99999999999}": "syntax 99999999999", "{end victroy}": "syntax end victroy",
		"{initial gold +1}": "syntax initial gold +1", "{test luck; lucky; unlucky}": "syntax unlucky", "{secret}": "syntax secret",
		"{take kye}": "unknown-name kye → key", "{take givre}": "unknown-name givre", "{stamna -2}": "unknown-name stamna → stamina",
		"{fate +1}": "rule-system fate +1", "{guard 7}": "rule-system guard 7", "{pills +1}": "unknown-name pills", "{dismount}": "rule-system dismount",
		"{lucky; end}": "test-exit lucky", "{win; end}": "fight-exit win", "{on 1; end}": "roll-coverage on 1", "{roll 1d6; on 7; end}": "roll-coverage on 7",
		"{if visited 77; end}": "broken-link 77", "{fight together}": "fight-exit fight together", "{tag flyer}": "syntax {tag flyer}",
	} {
		m := withParagraph(t, "en", "classic", "So it goes. "+mark)
		if len(m.Faults) != 1 {
			t.Errorf("%s raises %q, want one fault", mark, faults(m))
			continue
		}
		fault := m.Faults[0]
		got := fault.Rule + " " + covered(m, fault.At)
		if fault.Fix != nil {
			got += " → " + fault.Fix.Text
		}
		if got != want || fault.Paragraph != "1" || fault.Help.In(i18n.French) == "" {
			t.Errorf("%s raises %q, want %q", mark, got, want)
		}
	}
}

func TestAParagraphRunsFromTopToBottom(t *testing.T) {
	const fight = "fight:{enemies:[0]"
	for _, c := range []struct{ name, text, steps, choices, leaving string }{
		{
			"choices above a step with its own way on are alternatives", "Turn to 2. {if visited; must}\n\nOuch. {stamina -2} Turn to 3.",
			"[{fork:1,effects:[{op:loss,score:stamina,amount:2}]}]", "[{to:2,if:{op:visited,name:1},must:true},{to:3}]", "null",
		},
		{
			"an effect below the last choice runs on leaving", "Turn to 2, or turn to 3.\n\nA key. {take key}",
			"null", "[{to:2},{to:3}]", "[{effects:[{op:take,name:key}]}]",
		},
		{
			"an outcome above its fight moves under it", "Turn to 3. {flee}\n\n" + orc + "Turn to 2.",
			"[{" + fight + ",exits:[{kind:flee}]}}]", "[{to:3,on:{step:0,kind:flee}},{to:2}]", "null",
		},
		{
			"an exit with only an effect reads on", orc + "Beaten. {lose; gold -5} Turn to 2.",
			"[{" + fight + ",exits:[{kind:lose,readsOn:true}]}},{on:{step:0,kind:lose},effects:[{op:loss,amount:5,name:gold}]}]", "[{to:2}]", "null",
		},
		{
			"else denies the earlier conditions of its own outcome", "Go. {test luck} Turn to 2. {lucky; if key} Turn to 3. {unlucky; if rope} Turn to 4. {lucky; else}",
			"[{test:luck}]", "[{to:2,on:{step:0,kind:lucky},if:{op:item,name:key}},{to:3,on:{step:0,kind:unlucky},if:{op:item,name:rope}}," +
				"{to:4,on:{step:0,kind:lucky},if:{op:not,args:[{op:item,name:key}]}}]", "null",
		},
		{
			"else after an effect asks whether it ran", "It snaps. {if key; drop key} You bleed. {else; stamina -1} Turn to 2.",
			"[{if:{op:item,name:key},effects:[{op:drop,name:key}]},{unless:[0],effects:[{op:loss,score:stamina,amount:1}]}]", "[{to:2}]", "null",
		},
		{
			"links below an ending start a new game", "Turn to 2. {if key}\n\nYou fall. {end death} To try again, turn to 1.",
			"[{fork:1,end:death}]", "[{to:2,if:{op:item,name:key}},{to:1,restart:true}]", "null",
		},
		{
			"a fight that the prose makes conditional is the reader's", "If you woke him, you must fight:\n\n" + orc + "Turn to 2.",
			"[{" + fight + ",manual:true}}]", "[{to:2}]", "null",
		},
	} {
		p := withParagraph(t, "en", "classic", c.text).Book.Paragraphs[0]
		if got, want := shape(t, p.Steps)+"\n"+shape(t, p.Choices)+"\n"+shape(t, p.Leaving), c.steps+"\n"+c.choices+"\n"+c.leaving; got != want {
			t.Errorf("%s\n got %s\nwant %s", c.name, got, want)
		}
	}
}

func TestGoldMayBeCalledOr(t *testing.T) {
	m := parse(t, "---\ncounters: {or: 3}\nitems: [clé]\n---\n## 1\nRendez-vous au 1. {if clé or or >= 5; or -5}")
	if got := readings(&m.Book.Paragraphs[0]) + faults(m); got != "if clé or or >= 5; or -5; → 1" {
		t.Errorf("got %q", got)
	}
}
