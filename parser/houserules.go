package parser

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// lowerSystem reads the rules that the frontmatter and the system file give as lines of clauses.
func (c *compiler) lowerSystem() {
	if c.Book.System == nil {
		return
	}
	c.settings.Lower(c.Book.System, func(line *layout.Text, inRound, own bool) []schema.FightRule {
		list := &c.found
		if !own {
			list = &found.List{}
		}
		return marks.Line(line, inRound, marks.Context{Names: c.names, Found: list})
	})
}

// isAlly reports whether an `ally` mark follows a stat block, ahead of the next.
func (p *passage) isAlly(block int, tokens []words.Token, written []*marks.Mark) bool {
	return slices.ContainsFunc(written, func(mark *marks.Mark) bool {
		follows := func(i int) bool { return i < len(p.blocks) && mark.Offset > int(tokens[p.blocks[i].From].Start) }
		return mark.Ally && follows(block) && !follows(block+1)
	})
}

// findBorrowedEnemies gives an enemy that a paragraph only names the figures of its first stat block.
func (c *compiler) findBorrowedEnemies() {
	var printed map[string]*schema.Enemy
	for _, p := range c.passages {
		for i := range p.paragraph.Enemies {
			enemy := &p.paragraph.Enemies[i]
			if enemy.Name != "" {
				continue
			}
			if p.dependsOnOthers = true; printed == nil {
				printed = c.printedEnemies()
			}
			at := enemy.At
			if first := printed[enemy.ID]; first != nil {
				*enemy = *first
				enemy.At, enemy.Ally = at, false
				continue
			}
			list := found.List{Paragraph: p.ID}
			list.Fault("unknown-name", at,
				i18n.T("No stat block is that of `%s`.", "Aucun adversaire ne s’appelle `%s`.").With(enemy.ID),
				i18n.T("Name an enemy as its stat block does.", "Nommez l’adversaire comme le font ses caractéristiques."))
			c.Faults, enemy.Name = append(c.Faults, list.Faults...), enemy.ID
		}
	}
}

func (c *compiler) printedEnemies() map[string]*schema.Enemy {
	printed := map[string]*schema.Enemy{}
	for i := range slices.Backward(c.Book.Paragraphs) {
		for j, enemy := range slices.Backward(c.Book.Paragraphs[i].Enemies) {
			if enemy.Name != "" {
				printed[enemy.ID] = &c.Book.Paragraphs[i].Enemies[j]
			}
		}
	}
	return printed
}
