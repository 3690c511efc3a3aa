// Package rulebook writes the "Rules of the game" chapter from a book's rule system, hero, counters and options.
package rulebook

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

var t = i18n.T

// Chapter is the rules in the book's language: a section of level 1, then one of level 2 for each topic.
// A book with `rules: none` has none.
func Chapter(book *schema.Book) []schema.Section {
	c := &chapter{book: book.WithoutInferred(), rules: system.Of(book)}
	if len(c.rules.Scores) == 0 && book.System == nil {
		return nil
	}
	c.opening()
	c.hero()
	c.tests()
	switch round := c.rules.Fight.Round; {
	case len(round) == 0:
	case !c.hasStockRound():
		c.ownFights()
	case c.rules.Fight.Duel:
		c.duels()
	default:
		c.fights()
	}
	if c.rules.Robots {
		c.robots()
	}
	c.houseRules()
	c.belongings()
	return c.sections
}

type chapter struct {
	book     *schema.Book
	rules    *schema.System
	sections []schema.Section
}

func (c *chapter) opening() {
	c.sections = append(c.sections, schema.Section{Title: c.in(t("Rules of the game")), Level: 1})
	c.say(t("This book is not read from front to back. Each numbered paragraph tells you where you may go next, and the Adventure Sheet remembers what has become of you on the way. Dice settle the rest."))
	if c.hasSecrets() {
		c.say(t("Some ways on are printed nowhere. When a clue lets you work out a number, turn to the paragraph that bears it."))
	}
}

func (c *chapter) hasSecrets() bool {
	for i := range c.book.Paragraphs {
		for _, choice := range c.book.Paragraphs[i].Choices {
			if choice.Secret {
				return true
			}
		}
	}
	return false
}

func (c *chapter) topic(title i18n.Text) {
	c.sections = append(c.sections, schema.Section{Title: c.in(title), Level: 2})
}

func (c *chapter) say(texts ...i18n.Text) {
	c.add(c.prose(i18n.Join(texts, i18n.Same(" "))))
}

func (c *chapter) bullets(items ...i18n.Text) {
	c.add(schema.Block{Kind: schema.List, Blocks: c.items(items)})
}

func (c *chapter) steps(items ...i18n.Text) {
	c.add(schema.Block{Kind: schema.NumberedList, Start: 1, Blocks: c.items(items)})
}

func (c *chapter) items(texts []i18n.Text) []schema.Block {
	items := make([]schema.Block, len(texts))
	for i, text := range texts {
		items[i] = schema.Block{Kind: schema.ListItem, Blocks: []schema.Block{c.prose(text)}}
	}
	return items
}

func (c *chapter) add(block schema.Block) {
	last := &c.sections[len(c.sections)-1]
	last.Text = append(last.Text, block)
}

// boldSwitch turns bold type on or off. It is a control character, so that no name from the book can hold it.
const boldSwitch = "\x02"

func bold(text i18n.Text) i18n.Text { return i18n.Same(boldSwitch + "%s" + boldSwitch).With(text) }

// entry is a list item that opens with its subject in bold.
func entry(subject, text i18n.Text) i18n.Text {
	return i18n.Same("%s %s").With(bold(i18n.Same("%s.").With(subject)), text)
}

func (c *chapter) prose(text i18n.Text) schema.Block {
	block := schema.Block{Kind: schema.Prose}
	for i, run := range strings.Split(c.in(text), boldSwitch) {
		if run != "" {
			block.Spans = append(block.Spans, schema.Span{Text: run, Bold: i%2 == 1})
		}
	}
	return block
}

func (c *chapter) in(text i18n.Text) string { return text.In(i18n.Lang(c.book.Lang)) }
