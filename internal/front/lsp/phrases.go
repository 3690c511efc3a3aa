package lsp

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

// phrase is the start of a clause. A test has the parser read each one, with its example, under each rule system.
type phrase struct {
	words, example string
	// needs is nil for a phrase that every system has.
	needs   func(*schema.System) bool
	meaning i18n.Text
}

func (p phrase) suits(book *schema.Book) bool { return p.needs == nil || p.needs(system.Of(book)) }

func (p phrase) sample() string { return strings.TrimSpace(p.words + " " + p.example) }

func (p phrase) detail(lang i18n.Lang) string { return p.meaning.In(lang) + " {" + p.sample() + "}" }

func inFrench(list []phrase) (french []phrase) {
	for _, p := range list {
		p.words, p.example = markwords.Example(p.words), markwords.Example(p.example)
		french = append(french, p)
	}
	return french
}

func fighting(s *schema.System) bool { return len(s.Fight.Round) > 0 }
func clashing(s *schema.System) bool { return system.Plays(s, schema.DoClash) }
func skilled(s *schema.System) bool  { return system.Has(s, schema.Skill) }
func lucky(s *schema.System) bool    { return system.Test(s, schema.Luck) != nil }
func robots(s *schema.System) bool   { return s.Robots }
func duel(s *schema.System) bool     { return s.Fight.Duel }

func clauses() []phrase {
	t := i18n.T
	return []phrase{
		{"if", "key", nil, t("Only when this holds")},
		{"else", "", nil, t("When no earlier condition holds")},
		{"must", "", nil, t("No other way on while this one is open")},
		{"take", "key", nil, t("Gain an item")},
		{"may take", "key", nil, t("Offer an item")},
		{"drop", "key", nil, t("Lose an item")},
		{"note", "frost", nil, t("Note a codeword")},
		{"erase", "frost", nil, t("Erase a codeword")},
		{"learn", "climbing", nil, t("Learn a discipline")},
		{"stamina", "-2", fighting, t("Change Stamina")},
		{"skill", "-1", skilled, t("Change Skill")},
		{"luck", "+1", skilled, t("Change Luck")},
		{"fate", "-1", duel, t("Change Fate")},
		{"defence", "+2", robots, t("Change your robot’s Defence")},
		{"initial", "stamina +1", fighting, t("Change an Initial score")},
		{"end victory", "", nil, t("The reader wins")},
		{"end death", "", nil, t("The hero dies")},
		{"end", "", nil, t("The story ends")},
		{"test luck", "", lucky, t("Test the hero’s Luck")},
		{"lucky", "", lucky, t("If lucky")},
		{"unlucky", "", lucky, t("If unlucky")},
		{"test skill", "", skilled, t("Test the hero’s Skill")},
		{"pass", "", nil, t("If the test is passed")},
		{"fail", "", nil, t("If the test is failed")},
		{"roll", "1d6", nil, t("Roll dice")},
		{"on", "1-3", nil, t("On those totals")},
		{"win", "", fighting, t("After a win")},
		{"lose", "", fighting, t("If beaten")},
		{"flee", "", fighting, t("By fleeing")},
		{"flee after", "2", fighting, t("By fleeing, after so many rounds")},
		{"destroyed", "", robots, t("If your robot is destroyed")},
		{"after", "4 rounds", fighting, t("After so many rounds")},
		{"when foe <=", "2", fighting, t("When the enemy is down to that")},
		{"when wounded", "", fighting, t("When the hero is wounded")},
		{"when foe wounded", "", fighting, t("When the enemy is wounded")},
		{"fight together", "", fighting, t("The enemies all fight at once")},
		{"fight attack", "-2", fighting, t("Change Attack Strength")},
		{"fight deal", "4", clashing, t("The damage that the hero does")},
		{"fight take", "3", clashing, t("The damage that the hero takes")},
		{"fight flee-always", "", robots, t("Speed does not bar fleeing")},
		{"fight manual", "", fighting, t("The reader plays this fight by hand")},
		{"fight no-parry", "", duel, t("The hero cannot parry")},
		{"fight no-riposte", "", duel, t("The enemy does not strike back")},
		{"fight again", "", fighting, t("The enemy keeps its wounds")},
		{"fight ally first", "", fighting, t("The ally fights before the hero")},
		{"fight group of", "3", fighting, t("So many enemies share the stat block")},
		{"at the start;", "foe -2", fighting, t("A rule played as the fight begins")},
		{"each round;", "stamina -1", fighting, t("A rule played after each round")},
		{"each hit;", "damage +1", fighting, t("A rule for each blow that the hero lands")},
		{"each wound;", "damage +1", fighting, t("A rule for each blow that the hero takes")},
		{"on a double;", "win", fighting, t("A rule for when the hero rolls a double")},
		{"whenever", "gold >= 7", nil, t("From anywhere, as soon as this holds")},
		{"choose", "1 of key, frost", nil, t("The reader picks so many")},
		{"may buy", "key for 2 gold", nil, t("Offer an item at a price")},
		{"may sell", "key for 2 gold", nil, t("Offer to buy an item from the hero")},
		{"show if", "key", nil, t("Show this sentence only when this holds")},
		{"show on screen", "", nil, t("Leave this sentence out of print")},
		{"show in print", "", nil, t("Leave this sentence off the screen")},
		{"drop everything", "", nil, t("Every item is taken away")},
		{"regain everything", "", nil, t("What was taken away comes back")},
		{"become", "vigie", robots, t("The robot changes form")},
		{"ally", "", nil, t("This stat block is no enemy")},
		{"free", "", nil, t("These links are open to every reader")},
		{"guard", "7", duel, t("The hero’s Defence in this assault")},
		{"blow", "1d6+2", duel, t("The hero’s Attack Force")},
		{"blow none", "", duel, t("A throw, which does no damage")},
		{"hit", "", duel, t("If the blow lands")},
		{"miss", "", duel, t("If the blow misses")},
		{"duel over", "", duel, t("The duel ends here")},
		{"pilot", "vigie", robots, t("Take the controls of a robot")},
		{"dismount", "", robots, t("Park the robot")},
		{"remount", "", robots, t("Go back to a parked robot")},
		{"abandon", "", robots, t("Give the robot up")},
		{"tag", "flyer", nil, t("Tag an enemy or a robot")},
		{"secret", "245", nil, t("A number that the reader works out")},
		{"and return", "", nil, t("The reader comes back from this link")},
		{"return", "", nil, t("Back to the paragraph noted")},
		{"todo", "", nil, t("Not written yet")},
		{"pin", "", nil, t("Keep this paragraph’s number")},
		{"prose", "", nil, t("No rule or link in this sentence")},
		{"allow", "dead-end", nil, t("Silence a lint rule here")},
	}
}

// questions are what may follow `if`, beside the book's own names.
func questions() []phrase {
	t := i18n.T
	return []phrase{
		{"not", "key", nil, t("The reverse")},
		{"visited", "1", nil, t("The reader has been there")},
		{"stamina", ">= 10", fighting, t("Compare Stamina")},
		{"skill", ">= 10", skilled, t("Compare Skill")},
		{"luck", ">= 10", skilled, t("Compare Luck")},
		{"fate", ">= 1", duel, t("Compare Fate")},
		{"piloting", "", robots, t("The hero is in a robot")},
		{"speed", ">= fast", robots, t("Compare the robot’s Speed")},
		{"robot", "flyer", robots, t("The robot has that tag")},
	}
}
