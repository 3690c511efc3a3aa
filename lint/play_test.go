package lint

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"gbtool/internal/book/diag"
	"gbtool/parser"
)

const (
	things = "rules: classic\nitems: {key: {name: key}, rope: {name: rope}, potion: {name: potion, heals: 4}}\ncounters: {gold: 3}\ncodewords: [frost]"
	robots = "rules: robots\nitems: {gun: {name: gun, fixed: true}}"
	mule   = "MULE DEFENCE 10 SPEED Medium COMBAT BONUS 0\n\nHERON DEFENCE 6 SPEED Very Fast COMBAT BONUS 0\n\n"
	raptor = "RAPTOR DEFENCE 8 SPEED Fast SKILL 7\n\n"
	orc    = "ORC SKILL 7 STAMINA 8\n\n"
	monk   = "MONK\\\nDEFENCE: 5\\\nENDURANCE: 12\\\nDAMAGE: 1D\n\nYou strike. {guard 7; blow 1d6} "
	titan  = "TITAN SKILL 22 STAMINA 4\n\n"
	home   = "Home. {end victory}"
	grave  = "You fall. {end death}"
)

// keysUpTo is a row of paragraphs, from 2, each with a key.
func keysUpTo(last int) (paragraphs []string) {
	for at := 2; at <= last; at++ {
		paragraphs = append(paragraphs, "{take key} Turn to "+strconv.Itoa(at+1)+".")
	}
	return paragraphs
}

// playCases hold paragraphs numbered from 1. Each finding wanted is "rule@paragraph route", and says is in one of the messages.
var playCases = []struct {
	name, front string
	paragraphs  []string
	want        []string
	says        string
}{
	{"rival branches", things, []string{"Turn to 2 or turn to 3.", "{take key} Turn to 4.", "{take rope} Turn to 4.", "Turn to 5. {if key and gold >= 1 and rope} Turn to 5.", home},
		[]string{"impossible-choice@4 1,2,4"}, "“key” is only at 2 and “rope” only at 3, and no play visits both"},
	{"an item that is always lost", things, []string{"{take key} Turn to 2.", "A thief. {drop key} Turn to 3.", "Turn to 4. {if key} Turn to 4.", home},
		[]string{"impossible-choice@3 1,2,3"}, "no play gets here with it"},
	{"only the first of two doors is reported", things, []string{"Turn to 2. {if gold > 3} Turn to 3.", "Turn to 3. {if gold > 9} Turn to 3.", home},
		[]string{"impossible-choice@1 1"}, "gold is at most 3 here"},
	{"an effect that never applies", things, []string{"Pay. {if gold < 2; stamina -1} Turn to 2.", home}, []string{"impossible-choice@1 1"}, "gold is at least 3 here"},
	{"an else that is never needed", things, []string{"{take key} Turn to 2.", "If you have the key, turn to 3. Otherwise, turn to 3.", home}, nil, ""},
	{"a lack that never happens", things, []string{"{take key} Turn to 2.", "Turn to 3. {if not key} Turn to 3.", home}, []string{"impossible-choice@2 1,2"}, "every play gets here with “key”"},
	{"a visit that cannot come first", things, []string{"Turn to 2. {if visited 2} Turn to 2.", home}, []string{"impossible-choice@1 1"}, "no play goes through 2 before"},
	{"never-obtained stands alone", things, []string{"Turn to 2 or turn to 3.", "Turn to 3. {if key}", home}, nil, ""},
	{"one message for a lone impossible choice", things, []string{"Turn to 2 or turn to 3.", "Turn to 3. {if gold > 3}", home}, []string{"impossible-choice@2 1,2"}, ""},
	{"a faulty mark is the only message", things, []string{"Turn to 2 or turn to 3.", "A purse. {gld +5} Turn to 3. {if gold > 3}", home}, nil, ""},
	{"an unread sentence may give gold", things, []string{"If you dig, add 5 to your gold. Turn to 2.", "Turn to 3. {if gold > 3}", home}, nil, ""},
	{"an unread sentence may raise a score", things, []string{"If you pray, add 5 to your Initial SKILL. Turn to 2.", "Turn to 3. {if skill > 12}", home}, nil, ""},
	{"an unread choice may stand guard", things, []string{"{may take key} Turn to 2.", "If your SKILL is less than the weight of the key, turn to 3. To leave, turn to 4.", "Turn to 4. {if key}", home}, nil, ""},
	{"dice that give gold", things, []string{"{gold +1d6} Turn to 2.", "Turn to 3. {if gold >= 9} Turn to 3. {if gold >= 10} Turn to 3.", home}, []string{"impossible-choice@2 1,2"}, "at most 9"},

	{"scores on both sides", things, []string{orc + "If you win, turn to 2.", "Turn to 3. {if stamina >= 10} Turn to 3. {if stamina < 10}", home}, nil, ""},
	{"a gap between two scores", things, []string{"Turn to 2. {if skill > 9} Turn to 2. {if skill < 9}", home}, []string{"stuck@1 1"}, ""},
	{"a score that no hero has", things, []string{"Turn to 2. {if skill > 12} Turn to 2.", home}, []string{"impossible-choice@1 1"}, "SKILL is at most 12"},
	{"wounds close the only way", things, []string{orc + "If you win, turn to 2.", "Turn to 3. {if stamina >= 10}", home}, []string{"stuck@2 1,2"}, ""},
	{"an item left behind", things, []string{"{may take key} Turn to 2.", "Turn to 3. {if key}", home}, []string{"stuck@2 1,2"}, "does not pick up “key” (at 1)"},
	{"a potion drunk on the way", things, []string{"{take potion} Turn to 2.", orc + "If you win, turn to 3.", "Turn to 4. {if potion}", home}, []string{"stuck@3 1,2,3"}, "uses up “potion”"},
	{"a potion with no wound to heal", things, []string{"{take potion} Turn to 2.", "Turn to 3. {if potion}", home}, nil, ""},
	{"stuck only when lucky", things, []string{"{may take key} Test your Luck. Turn to 2. {lucky; if key} Turn to 2. {unlucky}", home}, []string{"stuck@1 1"}, ""},
	{"nobody lives to be stuck", things, []string{"Turn to 2 or turn to 3.", "{take key} Turn to 4.", "{stamina -40} Turn to 4.", "Turn to 5. {if key}", home}, nil, ""},
	{"an ending for the others", things, []string{"A key. {may take key} Turn to 2. {if key} You starve. {else; end death}", home}, nil, ""},
	{"a potion asked for, or else an ending", things, []string{"{take potion; stamina -2} Turn to 2.", "Turn to 3. {if potion} You starve. {else; end death}", home}, nil, ""},
	{"reading on past the open choice", things, []string{"{may take key} Turn to 2.", "Turn to 3. {if key} A dart. {stamina -1} Turn to 3. {if not key}", home}, []string{"stuck@2 1,2"}, ""},
	{"a todo is never stuck", things, []string{"A key. {may take key} Turn to 2. {if key} {todo}", home}, nil, ""},
	{"a duel goes on rather than stick", "rules: duel\nitems: [key]", []string{"{may take key} Turn to 2.", monk + "If you win, turn to 3. To bribe him, turn to 3. {if key}", home}, nil, ""},

	{"a victory that nothing links to", things, []string{"Turn to 2.", grave, home}, []string{"unwinnable@3 "}, "No chain of links"},
	{"a must that always holds", things, []string{"Turn to 2. {if gold > 0; must} Turn to 3.", grave, home}, []string{"unwinnable@3 1"}, "must go to 2"},
	{"a victory with a condition", things, []string{"Rich. {if gold > 5; end victory} Poor. {end death}"}, []string{"unwinnable@1 1", "impossible-choice@1 1"}, "It is a victory only if"},
	{"losses that kill every hero", things, []string{"{stamina -13} Turn to 2.", "{stamina -11} Turn to 3.", home}, []string{"unwinnable@3 1,2"}, "strongest hero has no STAMINA left at 2"},
	{"losses that the strongest survives", things, []string{"{stamina -13} Turn to 2.", "{stamina -10} Turn to 3.", home}, nil, ""},
	{"losses that the best dice survive", things, []string{"{stamina -22} Turn to 2.", "{stamina -1d6} Turn to 3.", home}, nil, ""},
	{"a potion makes up for losses", things, []string{"{take potion; stamina -13} Turn to 2.", "{stamina -14} Turn to 3.", home}, nil, ""},
	{"a potion does not make up for more", things, []string{"{take potion; stamina -13} Turn to 2.", "{stamina -15} Turn to 3.", home}, []string{"unwinnable@3 1,2"}, ""},
	{"a potion heals nothing before the wound", things, []string{"{take potion} Turn to 2.", "{stamina -24} Turn to 3.", home}, []string{"unwinnable@3 1,2"}, ""},
	{"a rest that serves once", things, []string{"{stamina -20} Turn to 2.", "{if not visited; stamina +3} Turn to 2 or turn to 3.", "{stamina -7} Turn to 4.", home},
		[]string{"unwinnable@4 1,2,3"}, ""},
	{"a rope that spares a loss", things, []string{"Turn to 2 or turn to 3.", "{take rope} Turn to 3.", "You slip. {if not rope; stamina -30} Turn to 4.", home}, nil, ""},
	{"an unread sentence may heal", things, []string{"Thorns. {stamina -13} If you pray, add 5 to your STAMINA. Turn to 2.", "{stamina -13} Turn to 3.", home}, nil, ""},
	{"a faulty mark may heal", things, []string{"{stamina -13} Turn to 2.", "{stamna +9} Turn to 3.", "{stamina -13} Turn to 4.", home}, nil, ""},
	{"an enemy who never loses a round", things, []string{titan + "If you win, turn to 2.", home}, []string{"unwinnable@2 1"}, "cannot get past the fight against TITAN at 1"},
	{"the second of two enemies", things, []string{orc + titan + "If you win, turn to 2.", home}, []string{"unwinnable@2 1"}, "ORC and TITAN"},
	{"an enemy whom only the best can wound", things, []string{"GIANT SKILL 21 STAMINA 30\n\nIf you win, turn to 2.", home}, nil, ""},
	{"a bonus makes a round winnable", things, []string{"A blessing. {skill +1 on-foot} Turn to 2.", titan + "If you win, turn to 3.", home}, nil, ""},
	{"a weapon makes a round winnable", "rules: classic\nitems: {axe: {name: axe, skill: 1}}", []string{"Turn to 2 or turn to 3.", "{take axe} Turn to 3.", titan + "If you win, turn to 4.", home}, nil, ""},
	{"a lost point of Skill makes none winnable", things, []string{"{skill -1} Turn to 2.", "GIANT SKILL 21 STAMINA 4\n\nIf you win, turn to 3.", home}, []string{"unwinnable@3 1,2"}, ""},
	{"an unbeatable enemy can be fled", things, []string{titan + "If you win, turn to 2. If you flee, turn to 2.", home}, nil, ""},
	{"a fight that is meant to be lost", things, []string{titan + "If you win, turn to 2. Turn to 3. {lose}", grave, home}, nil, ""},
	{"only a lucky blow wounds", things, []string{orc + "It is a ghost. {fight deal 0} If you win, turn to 2.", home}, nil, ""},
	{"fire that only lucky blows outrun", things, []string{orc + "It burns. {each round; stamina -12} If you win, turn to 2.", home}, nil, ""},
	{"fire that nobody outruns", things, []string{"OGRE SKILL 7 STAMINA 20\n\nIt burns. {each round; stamina -12} If you win, turn to 2.", home}, []string{"unwinnable@2 1"}, ""},
	{"a duel in which no blow can land", "rules: duel", []string{strings.Replace(monk, "5", "12", 1) + "If you win, turn to 2.", home}, []string{"unwinnable@2 1"}, "against MONK"},
	{"a robot that cannot wound", robots, []string{mule + "{pilot mule} Turn to 2.", "TITAN DEFENCE 8 SPEED Fast SKILL 21\n\nIf you win, turn to 3. Turn to 4. {destroyed}", home, grave},
		[]string{"unwinnable@3 1,2"}, ""},
	{"every place that gives a thing is named", things, slices.Concat([]string{"Turn to 2. {if key} Turn to 2."}, keysUpTo(10), []string{home}),
		[]string{"impossible-choice@1 1"}, "only at 2, 3, 4, 5, 6, 7, 8, 9 or 10,"},
	{"a broken link may win", things, []string{"Turn to 2 or turn to 9.", grave, home}, nil, ""},
	{"a todo may win", things, []string{"Turn to 2.", "{todo}", home}, nil, ""},
	{"a missing outcome may win", things, []string{"Test your Luck. If you are lucky, turn to 2.", grave, home}, nil, ""},
	{"a misspelt mark may win", things, []string{"Turn to 2.", "Home. {end victroy}", home}, nil, ""},
	{"a broken link that no play takes", things, []string{"Turn to 9. {if gold > 3} Turn to 2.", grave, home}, []string{"impossible-choice@1 1", "unwinnable@3 "}, ""},
	{"a new game is no way on", things, []string{grave + " To try again, turn to 2.", home}, []string{"unwinnable@2 "}, ""},
	{"one victory of two", things + "\nvictories: 2", []string{"Turn to 2. {if gold > 3} Turn to 3.", home, home}, []string{"impossible-choice@1 1", "victory-count@2 1"}, "None reaches the one at 2"},
	{"no victory of two", things + "\nvictories: 2", []string{grave, home}, []string{"unwinnable@2 "}, ""},
	{"no declared victory", things + "\nvictories: 2", []string{grave}, nil, ""},

	{"one robot is fast enough", robots, []string{mule + "Turn to 2. {pilot mule} Turn to 2. {pilot heron}", raptor + "Turn to 3. {win} Turn to 3. {flee} Turn to 3. {destroyed}", home}, nil, ""},
	{"too slow for the only way", robots, []string{mule + "Turn to 2. {pilot mule}", raptor + "Turn to 3. {win} Turn to 4. {flee} Turn to 3. {destroyed}", grave, home},
		[]string{"impossible-flee@2 1,2", "unwinnable@4 1,2"}, "MULE (Medium)"},
	{"flee-always", robots, []string{mule + "Turn to 2. {pilot mule}", raptor + "Smoke. {fight flee-always} Turn to 3. {win} Turn to 3. {flee} Turn to 3. {destroyed}", home}, nil, ""},
	{"on foot is one fault", robots, []string{raptor + "Turn to 2. {win} Turn to 2. {flee} Turn to 2. {destroyed}", home}, []string{"fight-mode@1 1"}, ""},
	{"on foot after a wreck", robots, []string{mule + "Turn to 2. {pilot mule}", raptor + "Turn to 4. {win} Turn to 3. {destroyed}", raptor + "Turn to 4. {win} Turn to 4. {destroyed}", home},
		[]string{"fight-mode@3 1,2,3"}, "destroyed at 2"},
	{"back in a parked robot", robots, []string{mule + "{pilot mule; dismount} Turn to 2.", orc + "Turn to 3. {win; remount}", orc + "Turn to 4. {win}", home}, []string{"fight-mode@3 1,2,3"}, ""},
	{"an item fixed to another robot", robots, []string{mule + "{pilot mule; take gun; dismount; pilot heron} Turn to 2.", "Turn to 3. {if gun} Turn to 3.", home}, []string{"impossible-choice@2 1,2"}, ""},

	{"free healing", things, []string{"A spring. {stamina +2} Turn to 1 or turn to 2.", home}, []string{"farming@1 1,1"}, "STAMINA +2"},
	{"buy low and sell high", things, []string{"Turn to 2. {if gold >= 2; gold -2; take rope} Turn to 3.", "Turn to 1. {if rope; drop rope; gold +5}", home}, []string{"farming@2 1,2,1,2"}, ""},
	{"buy high and sell low", things, []string{"Turn to 2. {gold -5} Turn to 3.", "Turn to 1. {gold +2}", home}, nil, ""},
	{"a gain that comes once", things, []string{"A coin. {if not visited; gold +1} Turn to 1 or turn to 2.", home}, nil, ""},
	{"a gain behind a codeword", things, []string{"Turn to 2. {if not frost} Turn to 3.", "{note frost; gold +1} Turn to 1.", home}, nil, ""},
	{"a gain with a limit", things, []string{"A coin. {if gold < 20; gold +1} Turn to 1 or turn to 2.", home}, nil, ""},
	{"a gain that is paid for", things, []string{"An inn. {gold -1; stamina +4} Turn to 1 or turn to 2.", home}, nil, ""},
	{"a gain that is fought for", things, []string{"Turn to 2 or turn to 3.", orc + "Turn to 1. {win; gold +1}", home}, nil, ""},
	{"a wager", things, []string{"{roll 1d6} Turn to 2. {on 1-3; gold +1} Turn to 2. {on 4-6; gold -1}", "Turn to 1 or turn to 3.", home}, nil, ""},
	{"one loop is one fault", things, []string{"{gold +1} Turn to 2.", "{luck +1} Turn to 1 or turn to 3.", home}, []string{"farming@1 1,2,1"}, ""},
}

func TestPlayRules(t *testing.T) {
	for _, c := range playCases {
		t.Run(c.name, func(t *testing.T) {
			text := "---\nlang: en\n" + c.front + "\n---\n"
			for i, paragraph := range c.paragraphs {
				text += "\n## " + strconv.Itoa(i+1) + "\n\n" + paragraph + "\n"
			}
			m, err := parser.Parse("book.md", []byte(text))
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			var said strings.Builder
			for _, finding := range Check(m) {
				if slices.ContainsFunc(playRules, func(r *rule) bool { return r.name == finding.Rule }) {
					got = append(got, finding.Rule+"@"+finding.Paragraph+" "+strings.Join(finding.Route, ","))
					said.WriteString(finding.Message.EN + "\n" + finding.Message.FR + "\n")
				} else if finding.Rule == syntax.name && !strings.Contains(c.name, "mark") && finding.Severity == diag.Error {
					t.Error(finding.Message.EN)
				}
			}
			if t.Log(said.String()); !slices.Equal(got, c.want) || !strings.Contains(said.String(), c.says) || strings.Contains(said.String(), "%!") {
				t.Errorf("got %q, want %q saying %q", got, c.want, c.says)
			}
		})
	}
}

func TestRulesToldInASectionMayGiveMoreStamina(t *testing.T) {
	const story = "## 1\n{stamina -13} Turn to 2.\n\n## 2\n{stamina -13} Turn to 3.\n\n## 3\n" + home
	for opening, want := range map[string]bool{"# Meals\n\nEach of your ten meals gives back 4 Stamina.\n\n": false, "# Foreword\n\nIt is a hard road.\n\n": true} {
		m, err := parser.Parse("book.md", []byte(opening+story))
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.ContainsFunc(Check(m), func(f Finding) bool { return f.Rule == "unwinnable" }); got != want {
			t.Errorf("%q: unwinnable is %t", opening, got)
		}
	}
}
