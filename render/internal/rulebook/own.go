package rulebook

import (
	"encoding/json"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/system"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

func (c *chapter) tests() {
	var entries []i18n.Text
	for _, test := range c.rules.Tests {
		entries = append(entries, c.test(test))
	}
	if entries != nil {
		c.topic(t("Tests"))
		c.bullets(entries...)
	}
}

func (c *chapter) test(test schema.Test) i18n.Text {
	figure := c.score(test.Score)
	title, good, bad := t("Test your %s").With(c.score(schema.Score(test.ID))), t("you pass"), t("you fail")
	switch schema.Score(test.ID) {
	case schema.Luck:
		title, good, bad = t("Test your Luck"), t("you are lucky"), t("you are unlucky")
	case schema.Skill:
		title = t("Test your Skill")
	default:
	}
	how := t("Roll %s. If the total is no higher than your present %s, with no bonus counted, %s; otherwise %s.").With(throw(test.Dice), figure, good, bad)
	if test.Reach != 0 {
		how = t("Roll %s, and add your %s. With %d or more %s; with less, %s.").
			With(throw(test.Dice), figure, test.Reach, good, bad)
	}
	cost := t("It costs nothing.")
	if test.Cost > 0 {
		cost = t("Either way your %s then goes down by %d.").With(figure, test.Cost)
	}
	return entry(title, i18n.Same("%s %s").With(how, cost))
}

var places = lazy.Regexp(`"at":"[^"]*"`)

// hasStockRound reports whether fights are those of the built-in system that the book extends, which have a text of their own.
func (c *chapter) hasStockRound() bool {
	rules := func(s *schema.System) string {
		encoded, _ := json.Marshal(s.Fight) // the graph always encodes
		return places().ReplaceAllString(string(encoded), "")
	}
	return rules(c.rules) == rules(system.Named(c.book.Rules))
}

func sentence(text i18n.Text) i18n.Text { return i18n.Same("%s.").With(describe.Capital(text)) }

func (c *chapter) ownFights() {
	fight := c.rules.Fight
	c.topic(t("Fights"))
	if vital := c.score(schema.Stamina); fight.Duel {
		c.say(t("One paragraph is one round, and wounds come off %s. Your enemy keeps its wounds from one paragraph to the next. With no choice on offer, play the round again:").With(vital))
	} else {
		c.say(t("Wounds come off %s. Play rounds until one of you falls:").With(vital))
	}
	var lines, notes []i18n.Text
	for i := range fight.Round {
		lines = append(lines, sentence(describe.Steps(c.book, &fight.Round[i])))
	}
	c.steps(lines...)
	note := func(holds bool, text i18n.Text) {
		if holds {
			notes = append(notes, text)
		}
	}
	note(system.Plays(c.rules, schema.DoClash), t("Such a wound costs %d.").With(fight.Wound))
	note(true, t("An enemy who has fallen strikes no more."))
	note(fight.Luck, t("You may Test your Luck on any blow: yours then costs %d more if you are lucky and %d less if not; an enemy’s, %d less or %d more.").
		With(engine.DealtWithLuck(1, true)-1, 1-engine.DealtWithLuck(1, false), 1-engine.SufferedWithLuck(1, true), engine.SufferedWithLuck(1, false)-1))
	note(fight.Parry > 0, i18n.Same("%s %s").With(t("You may parry a riposte, by throwing its dice below the figure that it beat."), c.parryCost()))
	note(fight.Force != "", t("Spend one (%s) before you strike, and the damage is doubled.").
		With(describe.Name(c.book, fight.Force)))
	note(fight.Flight > 0, t("Fleeing, where the text allows it, costs you %d.").With(fight.Flight))
	c.say(notes...)
}

func (c *chapter) houseRules() {
	var rules []i18n.Text
	for i := range c.rules.Always {
		rules = append(rules, sentence(describe.Rule(c.book, &c.rules.Always[i])))
	}
	if rules != nil {
		c.topic(t("Other rules"))
		c.bullets(rules...)
	}
	for i := range c.rules.Tables {
		c.topic(t("Table “%s”").With(c.rules.Tables[i].ID))
		c.table(&c.rules.Tables[i])
	}
}

func (c *chapter) table(lookup *schema.Lookup) {
	row := func(heading string, cells []string) schema.Block {
		block := schema.Block{Kind: schema.Row}
		for _, text := range append([]string{heading}, cells...) {
			block.Blocks = append(block.Blocks, schema.Block{Kind: schema.Cell, Spans: []schema.Span{{Text: text}}})
		}
		return block
	}
	table := schema.Block{Kind: schema.Table, Blocks: []schema.Block{row(" ", c.ranges(lookup.Columns))}}
	for i, heading := range c.ranges(lookup.Rows) {
		var cells []string
		for _, cell := range lookup.Cells[i] {
			cells = append(cells, strconv.Itoa(cell))
		}
		table.Blocks = append(table.Blocks, row(heading, cells))
	}
	c.add(table)
}

func (c *chapter) ranges(lowest []int) (headings []string) {
	for i, low := range lowest {
		heading := t("%d or more").With(low)
		switch {
		case len(lowest) == 1:
			heading = t("Result")
		case i == len(lowest)-1:
		case i == 0:
			heading = t("%d or less").With(lowest[1] - 1)
		case lowest[i+1] == low+1:
			heading = i18n.Same(strconv.Itoa(low))
		default:
			heading = t("%d to %d").With(low, lowest[i+1]-1)
		}
		headings = append(headings, c.in(heading))
	}
	return headings
}
