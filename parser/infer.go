package parser

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/book/source"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/statblock"
	"gbtool/schema"
)

// infer takes the title, language and rules from the frontmatter, or else from the text.
func (c *compiler) infer(bookPath string) {
	stated := func(key string, guess func() string) string {
		value, _ := c.settings.Text(key)
		if value == "" || key == "title" && len(c.Files) > 1 && len(c.passages) > 0 && c.passages[0].NamedByFile {
			c.Book.Inferred = append(c.Book.Inferred, key)
			return guess()
		}
		return value
	}
	c.Book.Title = stated("title", func() string { return cmp.Or(c.titleHeading(), titleFromPath(bookPath)) })
	c.Book.Lang = stated("lang", c.guessLanguage)
	c.Book.Rules = schema.Rules(stated("rules", func() string { return string(c.guessRules()) }))
}

var openingTitles = []string{"prologue", "introduction", "background", "rules", "règles", "préface", "avant-propos"}

// titleHeading takes the book's title, and its author, from a first heading of the top level.
func (c *compiler) titleHeading() string {
	if len(c.passages) == 0 {
		return ""
	}
	first := c.passages[0]
	if first.ID != "" || first.Level != 1 || slices.Contains(openingTitles, strings.ToLower(first.Title)) {
		return ""
	}
	title, rest, _ := strings.Cut(strings.ReplaceAll(first.Title, "\t", "   "), "   ")
	if by, author, _ := strings.Cut(strings.TrimSpace(rest), " "); !c.settings.Has("author") && (strings.EqualFold(by, "by") || strings.EqualFold(by, "par")) {
		c.Book.Author, rest = author, ""
	}
	first.Title = strings.TrimSpace(rest)
	return title
}

func titleFromPath(bookPath string) string {
	absolute, err := filepath.Abs(bookPath)
	if err != nil {
		return source.Stem(bookPath)
	}
	for source.Stem(absolute) == "book" {
		absolute = filepath.Dir(absolute)
	}
	return source.Stem(absolute)
}

func (c *compiler) guessLanguage() string {
	const enough = 20_000
	var sample strings.Builder
	for i := 0; i < len(c.passages) && sample.Len() < enough; i++ {
		text := c.passages[i].clues.text
		sample.WriteString(text[:min(len(text), enough/4)])
	}
	return language.Guess(sample.String())
}

// clues are what a passage tells of its book's language and rule system.
type clues struct {
	text string
	// whole counts the complete stat blocks by kind, and foreign those of some other rule system.
	whole   [statblock.Hero + 1]int32
	foreign int32
	// These are set by the marks that only one system has.
	pilots, duels bool
}

func (p *passage) findClues(foreign int) clues {
	found := clues{text: p.doc.Plain.S, foreign: int32(foreign)}
	for i := range p.blocks {
		if kind := p.blocks[i].Kind(""); p.blocks[i].Whole() && (kind != statblock.FootEnemy || !p.blocks[i].Outsized()) {
			found.whole[kind]++
		} else if kind != statblock.Hero {
			found.foreign++
		}
	}
	for _, mark := range p.doc.Marks {
		text := strings.ToLower(p.doc.Source.S[mark.Source.Start:mark.Source.End])
		has := func(word string) bool { return strings.Contains(text, word) }
		found.pilots, found.duels = found.pilots || has("pilot "), found.duels || has("{fate") || has("{destin") || has("blow ")
	}
	return found
}

// guessRules goes by the stat blocks, and failing those by the marks.
func (c *compiler) guessRules() schema.Rules {
	all := clues{duels: c.settings.Has("hero", "blow") || c.settings.Has("disciplines")}
	for _, p := range c.passages {
		if p.ID == "" {
			continue
		}
		for kind, count := range p.clues.whole {
			all.whole[kind] += count
		}
		all.foreign, all.pilots, all.duels = all.foreign+p.clues.foreign, all.pilots || p.clues.pilots, all.duels || p.clues.duels
	}
	foot, robots, duels := all.whole[statblock.FootEnemy], all.whole[statblock.RobotEnemy]+all.whole[statblock.Robot], all.whole[statblock.DuelEnemy]
	switch {
	case all.foreign > max(1, foot+robots+duels):
		return schema.NoRules
	case duels > foot+robots, all.duels && foot+robots == 0:
		return schema.Duel
	case robots > 0, all.pilots:
		return schema.Robots
	}
	return schema.Classic
}
