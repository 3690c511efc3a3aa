package compare

import (
	"encoding/json"
	"fmt"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/schema"
)

var t = i18n.T

// addSettings adds what the frontmatter declares. Every name gets its node before any fact can refer to it.
func (g *game) addSettings() {
	book, rules := g.book, g.book.System
	if rules == nil {
		rules = &schema.System{}
	}
	g.addThings()
	for _, r := range book.Robots {
		g.node(robot, r.ID).at = r.At
	}
	for _, f := range rules.Figures {
		g.node(figure, f.ID)
	}
	for _, lookup := range rules.Tables {
		g.setting(g.node(table, lookup.ID), t("the table “%s”: %v").With(lookup.ID, lookup.Cells), lookup.Rows, lookup.Columns, lookup.Cells)
	}
	for _, r := range book.Robots {
		n := g.node(robot, r.ID)
		r.ID = ""
		g.setting(n, t("the robot %s: DEFENCE %d, SPEED %s, COMBAT BONUS %+d%s").
			With(r.Name, r.Defence, describe.Speed(r.Speed), r.Bonus, g.rulesOf(r.Rules, r.Tags)), r)
	}
	g.whole.add(fact{kind: Link, what: g.term(schema.Choice{To: book.Start}), to: g.byID[paragraph][book.Start], say: func() i18n.Text {
		return t("the book starts at %s").With(book.Start)
	}})
	g.setting(g.whole, i18n.Same("rules: "+string(book.Rules)), "rules", book.Rules)
	g.setting(g.whole, i18n.Same("options: "+written(book.Options)), "options", book.Options)
	for _, score := range []struct {
		id   schema.Score
		dice schema.Dice
	}{{schema.Skill, book.Hero.Skill}, {schema.Stamina, book.Hero.Stamina}, {schema.Luck, book.Hero.Luck}, {"damage", book.Hero.Blow}} {
		if score.dice != (schema.Dice{}) {
			g.setting(g.whole, t("the hero’s %s is %s").With(describe.Figure(book, score.id), score.dice), score.id, score.dice)
		}
	}
	for _, item := range book.Hero.Items {
		g.setting(g.whole, t("the hero starts with “%s”").With(describe.Name(book, item)), "kit", schema.Effect{Op: schema.Take, Name: item})
	}
	if book.System != nil {
		g.addSystem(rules)
	}
}

func (g *game) addThings() {
	declare := func(id string, at schema.Position, says i18n.Text, parts ...any) {
		n := g.node(thing, id)
		n.at = at
		g.setting(n, says, parts...)
	}
	for _, item := range g.book.Items {
		id, name, at := item.ID, item.Name, item.At
		item.ID, item.Name, item.Aliases, item.Serial = "", "", nil, ""
		declare(id, at, t("the item “%s” %s").With(name, written(item)), "item", item)
	}
	for _, counter := range g.book.Counters {
		id, name, at := counter.ID, counter.Name, counter.At
		counter.ID, counter.Name = "", ""
		declare(id, at, t("the counter “%s” %s").With(name, written(counter)), "counter", counter)
	}
	for _, name := range g.book.Codewords {
		declare(name.ID, name.At, t("the codeword “%s”").With(name.Name), "codeword")
	}
	for _, name := range g.book.Disciplines {
		declare(name.ID, name.At, t("the discipline “%s”").With(name.Name), "discipline")
	}
}

func (g *game) addSystem(rules *schema.System) {
	for _, score := range rules.Scores {
		name, counter := i18n.Name(score.Name, score.French), schema.Effect{Op: schema.Set}
		if score.Slot == "" {
			counter.Name = score.ID
		}
		score.Figure = schema.Figure{}
		g.setting(g.whole, t("the score %s %s").With(name, written(score)), "score"+score.Slot, counter, score)
	}
	for _, test := range rules.Tests {
		id := test.ID
		test.ID = ""
		g.setting(g.whole, t("the test “%s” %s").With(id, written(test)), "test", test)
	}
	fight := rules.Fight
	fight.Round = nil
	g.setting(g.whole, i18n.Same("fight: "+written(fight)), "fight", fight)
	g.setting(g.whole, i18n.Same(fmt.Sprintf("bag: %d, robots: %t", rules.Bag, rules.Robots)), "bag", rules.Bag, rules.Robots)
	for i, rule := range rules.Fight.Round {
		g.whole.add(fact{kind: Setting, what: g.term("round", rule), stage: fmt.Sprint(i), at: rule.At, say: func() i18n.Text { return describe.Rule(g.book, &rule) }})
	}
	for _, rule := range rules.Always {
		g.whole.add(fact{kind: Setting, what: g.term("always", rule), at: rule.At, say: func() i18n.Text { return describe.Rule(g.book, &rule) }})
	}
}

func (g *game) setting(n *node, says i18n.Text, parts ...any) {
	n.add(fact{kind: Setting, what: g.term(parts...), at: n.at, say: func() i18n.Text { return says }})
}

// written gives the settings of a value much as the frontmatter has them, and nothing if it has none.
func written(value any) string {
	var settings map[string]any
	encoded, _ := json.Marshal(value)
	_ = json.Unmarshal(encoded, &settings)
	for key, value := range settings {
		if key == "at" || value == "" {
			delete(settings, key)
		}
	}
	if len(settings) == 0 {
		return ""
	}
	encoded, _ = json.Marshal(settings)
	return strings.NewReplacer(`"`, "", ",", ", ", ":", ": ").Replace(string(encoded))
}

func (g *game) rulesOf(rules []schema.FightRule, tags []string) i18n.Text {
	parts := []i18n.Text{{}}
	for _, name := range tags {
		parts = append(parts, i18n.Same(name))
	}
	for i := range rules {
		parts = append(parts, describe.Rule(g.book, &rules[i]))
	}
	return i18n.Join(parts, i18n.Same(", "))
}
