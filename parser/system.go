package parser

import (
	"slices"
	"strings"

	"gbtool/parser/internal/inventory"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/statblock"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// clues are what a passage tells of its book's rule system.
type clues struct {
	// whole counts the stat blocks of the built-in systems by kind, and signs every block by what it tells.
	whole    [statblock.Hero + 1]int32
	signs    [statblock.Foreign + 1]int32
	mentions statblock.Mentions
	// These are set by the marks that only some systems have.
	pilots, duels, scores bool
	// marked is set by any mark, and sightings are the names that the passage shows to be things.
	marked    bool
	sightings []inventory.Sighting
}

// findBlocks finds a passage's stat blocks, and its clues and sightings if they are wanted.
func (p *passage) findBlocks(withClues, withSightings bool, own statblock.Labels) {
	mayHoldBlocks := own != nil || statblock.Possible(p.doc.Plain.S, p.language)
	// A brace that nothing closes is as likely a scanner's.
	isClosed := func(mark markup.Mark) bool { return !mark.Unclosed }
	p.clues = clues{marked: slices.ContainsFunc(p.doc.Marks, isClosed)}
	withSightings = withSightings && p.ID != "" && !p.clues.marked
	if !mayHoldBlocks && !withClues && !withSightings {
		return
	}
	p.withTokens(func(tokens []words.Token) {
		if mayHoldBlocks {
			var strays int
			p.blocks, strays = statblock.Scan(p.doc, tokens, p.language, own)
			p.clues.signs[statblock.Faulty] = int32(strays)
		}
		if withClues {
			p.clues.mentions = statblock.Mentioned(tokens, p.blocks, p.language)
		}
		if withSightings {
			p.clues.sightings = inventory.Find(p.doc, tokens, p.language)
		}
	})
	for i := range p.blocks {
		if kind, sign := p.blocks[i].Kind(""), p.blocks[i].Sign(); kind != statblock.Hero {
			p.clues.signs[sign]++
			if sign == statblock.BuiltIn {
				p.clues.whole[kind]++
			}
		}
	}
	for _, mark := range p.doc.Marks {
		text := strings.ToLower(p.doc.Source.S[mark.Source.Start:mark.Source.End])
		has := func(word string) bool { return strings.Contains(text, word) }
		p.clues.add(clues{
			pilots: has("pilot "), duels: has("{fate") || has("{destin") || has("blow "),
			scores: slices.ContainsFunc(words.Of(text), func(t words.Token) bool { _, isScore := names.Score(t.Text); return isScore }),
		})
	}
}

func (c *clues) add(more clues) {
	for kind, count := range more.whole {
		c.whole[kind] += count
	}
	for sign, count := range more.signs {
		c.signs[sign] += count
	}
	c.mentions.Add(more.mentions)
	c.pilots, c.duels, c.scores = c.pilots || more.pilots, c.duels || more.duels, c.scores || more.scores
}

// guessRules goes by the stat blocks, and failing those by the marks and by the scores that the prose names.
func (c *compiler) guessRules() schema.Rules {
	if c.settings.Has("fight", "round") || c.settings.Has("enemies") {
		return schema.OwnRules
	}
	all := clues{duels: c.settings.Has("hero", "blow") || c.settings.Has("disciplines")}
	for _, key := range []string{"skill", "stamina", "luck"} {
		all.scores = all.scores || c.settings.Has("hero", key)
	}
	for _, p := range c.passages {
		if p.ID != "" {
			all.add(p.clues)
		}
	}
	foot, robots, duels := all.whole[statblock.FootEnemy], all.whole[statblock.RobotEnemy]+all.whole[statblock.Robot], all.whole[statblock.DuelEnemy]
	switch {
	case all.showsOwnSystem():
		return schema.NoRules
	case duels > foot+robots, all.duels && foot+robots == 0:
		return schema.Duel
	case robots > 0, all.pilots:
		return schema.Robots
	}
	return schema.Classic
}

// showsOwnSystem weighs what no built-in system has against what one does.
func (c *clues) showsOwnSystem() bool {
	builtIn, outsized, named := c.signs[statblock.BuiltIn], c.signs[statblock.Outsized], c.mentions
	foreign := c.signs[statblock.Foreign] + named.Blocks
	switch {
	case c.signs[statblock.Foreign]+outsized+c.signs[statblock.Faulty] > max(1, builtIn):
		return true
	case c.scores || c.pilots || c.duels:
		// The writer has marked the book for a built-in system.
		return false
	case named.Luck > 0:
		return foreign > 2*builtIn+1 || named.Own > 2*(named.Known+builtIn)+2
	}
	// Without Luck, a few giants or scores of its own are enough.
	return foreign > builtIn || outsized > 1 && outsized*5 > builtIn || named.Own > 1 && named.Own*2 > named.Known+10*builtIn
}
