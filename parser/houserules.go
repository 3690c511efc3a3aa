package parser

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/system"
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

// isMarked reports whether a mark of some kind follows a stat block, ahead of the next.
func (p *passage) isMarked(block int, tokens []words.Token, written []*marks.Mark, kind func(*marks.Mark) bool) bool {
	return slices.ContainsFunc(written, func(mark *marks.Mark) bool {
		follows := func(i int) bool { return i < len(p.blocks) && mark.Offset > int(tokens[p.blocks[i].From].Start) }
		return kind(mark) && follows(block) && !follows(block+1)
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
			p.dependsOnOthers = true
			if printed == nil {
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
				i18n.T("No stat block is that of `%s`.").With(enemy.ID),
				i18n.T("Name an enemy as its stat block does."))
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

// tagNamedEnemies lets `against troll` name an enemy, in a book that has no such tag.
func (c *compiler) tagNamedEnemies() {
	named := map[string]bool{}
	note := func(rules []schema.FightRule) {
		for i := range rules {
			named[rules[i].Against] = true
		}
	}
	note(system.Of(c.Book).Always)
	for i := range c.Book.Robots {
		note(c.Book.Robots[i].Rules)
	}
	for i := range c.Book.Paragraphs {
		for _, step := range c.Book.Paragraphs[i].Steps {
			if step.Fight != nil {
				note(step.Fight.Rules)
			}
		}
	}
	delete(named, "")
	for i := range c.Book.Paragraphs {
		for _, enemy := range c.Book.Paragraphs[i].Enemies {
			for _, tag := range enemy.Tags {
				delete(named, tag)
			}
		}
	}
	for _, p := range c.passages {
		for i, enemy := range p.paragraph.Enemies {
			if named[enemy.ID] {
				// A Draft remembers the list as it was read.
				p.paragraph.Enemies, p.dependsOnOthers = slices.Clone(p.paragraph.Enemies), true
				p.paragraph.Enemies[i].Tags = append(slices.Clip(enemy.Tags), enemy.ID)
			}
		}
	}
}

// wordRemedies gives the examples of marks in the book's language, whichever language explains them.
func (c *compiler) wordRemedies() {
	for i := range c.Faults {
		fault := &c.Faults[i]
		if fault.Rule == "prose-mismatch" {
			fault.Message, fault.Help = i18n.Map(fault.Message, c.inOwnWords), i18n.Map(fault.Help, c.inOwnWords)
		}
		if fault.Rule != "syntax" && fault.Rule != "unknown-name" {
			continue
		}
		examples := strings.Split(fault.Help.In(i18n.Lang(c.Book.Lang)), "`")
		fault.Help = i18n.Map(fault.Help, func(help string) string {
			parts := strings.Split(help, "`")
			for quoted := 1; quoted < len(parts) && len(parts) == len(examples); quoted += 2 {
				parts[quoted] = examples[quoted]
			}
			return strings.Join(parts, "`")
		})
	}
}

// inOwnWords puts the clauses that a message quotes into the book's language.
func (c *compiler) inOwnWords(message string) string {
	parts := strings.Split(message, "`")
	for quoted := 1; quoted < len(parts); quoted += 2 {
		parts[quoted] = markwords.Reading(c.Book, parts[quoted:quoted+1]).In(i18n.Lang(c.Book.Lang))
	}
	return strings.Join(parts, "`")
}
