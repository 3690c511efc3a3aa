package parser

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/frontmatter"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/propose"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/statblock"
	"gbtool/schema"
)

// compiler holds a book on its way to being a graph.
type compiler struct {
	*Manuscript
	found    found.List
	files    []chapter
	settings *frontmatter.Frontmatter
	language *language.Language
	layout   layout.Book
	markup   markup.Book
	passages []*passage
	labels   statblock.Labels
	// followedLinks is set when the links have had a say in where paragraphs start.
	followedLinks bool
	setting
	// memory is nil but for a Draft.
	memory *memory
	// keepsWork trades memory for time: the passages of a book that may be raw keep their tokens.
	keepsWork bool
	// outlines has a raw book keep its sentences too, for an Outline that starts at once.
	outlines bool
	// surveys keeps each passage's sentences, for proposals. With charges too, each unread one gets its guesses.
	surveys bool
	// skipsInference leaves a raw book's things unknown.
	skipsInference bool
	charges        func(paragraph string, cost schema.Effect) bool
	meanings       prose.Meanings
	// awaitGrammar returns once the language's grammar is compiled.
	awaitGrammar func() any
}

func newCompiler(dir string, files []*source.File) *compiler {
	return &compiler{Manuscript: &Manuscript{Files: files, Book: &schema.Book{Format: schema.Format, Dir: dir, Robots: []schema.Robot{}}}}
}

// compile goes over the passages twice, since reading a sentence needs the whole book's rule system and robots.
func (c *compiler) compile(bookPath string) error {
	if err := c.cut(); err != nil {
		return err
	}
	err := c.each(func(p *passage) error {
		// One worker leaves its core to the grammar, which could otherwise be put off until the scan is over.
		if p == c.passages[0] {
			c.awaitGrammar()
		}
		return c.scan(p)
	})
	if err != nil {
		return err
	}
	c.raw = c.mayInfer() && !c.hasMark()
	if c.raw {
		parallel.Start(func() any { return prose.PrepareRaw(c.language.Code) })
	}
	c.infer(bookPath)
	// The rule system says which stat blocks are robots, so it is settled before the names are.
	c.rules = c.Book.Rules
	if err := c.forgetUnless(func(earlier setting) bool { return earlier.rules == c.rules }); err != nil {
		return err
	}
	aliases := c.settings.Declare(c.Book)
	c.inferThings(bookPath, aliases)
	c.gatherRobots()
	c.names = names.New(c.Book, aliases, c.headings())
	c.lowerSystem()
	c.chooseStart()
	c.kit = c.Book.Hero.Items
	c.lang, c.start, c.rulesStated = c.Book.Lang, c.Book.Start, c.settings.Has("rules")
	c.forGbtool = c.rulesStated && slices.ContainsFunc(c.Files, func(file *source.File) bool { return strings.Contains(file.Text, "{") })
	c.surveys = c.surveys || c.outlines && c.raw
	if err := c.forgetUnless(c.sameSetting); err != nil {
		return err
	}
	c.placeParagraphs()
	if err := c.each(c.read); err != nil {
		return err
	}
	c.chargeOnce()
	c.assemble()
	if c.outlines && c.raw {
		book := c.sentences()
		c.outline = parallel.Start(func() proposal.Outline { return propose.Outline(book) })
	}
	if err := c.unchecked().Validate(); err != nil {
		return i18n.T("internal error: the compiled book breaks its own schema (%v). Your book is not at fault; please report this.").Err(err)
	}
	return nil
}

func (c *compiler) hasMark() bool {
	return slices.ContainsFunc(c.passages, func(p *passage) bool { return p.clues.marked })
}

func (c *compiler) headings() []layout.Heading {
	headings := make([]layout.Heading, len(c.passages))
	for i, p := range c.passages {
		headings[i] = p.Heading
	}
	return headings
}

// each runs work on every passage, on all cores, and returns the first passage's error.
func (c *compiler) each(work func(*passage) error) error {
	return parallel.TryBatches(len(c.passages), 8, func(from, to int) (err error) {
		for i := from; i < to && err == nil; i++ {
			err = guarded(work, c.passages[i])
		}
		return err
	})
}

// guarded turns a panic into an error that names the paragraph.
func guarded(work func(*passage) error, p *passage) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = i18n.T("%s: internal error while reading this paragraph (%s). Your book is not at fault; please report this.").Err(p.At, fmt.Sprint(fault))
		}
	}()
	return work(p)
}

func (c *compiler) chooseStart() {
	written, at := c.settings.Text("start")
	if written != "" {
		id, exists := c.names.Paragraph(written)
		c.found.Use(found.Paragraph, id, at)
		if exists {
			c.Book.Start = id
			return
		}
		c.found.Fault("frontmatter", at,
			i18n.T("The book starts at %s, but there is no such paragraph.").With(id),
			i18n.T("Correct `start`, or write that paragraph.")).Name = id
	}
	if _, exists := c.names.Paragraph("1"); exists {
		c.Book.Start = "1"
	} else if i := slices.IndexFunc(c.passages, func(p *passage) bool { return p.ID != "" }); i >= 0 {
		c.Book.Start = c.passages[i].ID
	}
}
