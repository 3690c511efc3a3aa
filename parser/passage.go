package parser

import (
	"slices"
	"sync"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/propose"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/statblock"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// passage is a paragraph or a section while it is read.
type passage struct {
	*layout.Chunk
	found found.List

	// titleSpans is the title with its emphasis, if it has any.
	titleSpans []schema.Span
	language   *language.Language
	doc        *markup.Document
	// tokens are nil unless they are kept.
	tokens []words.Token
	blocks []statblock.Block
	clues  clues
	// robots holds, by block, those to pilot.
	robots map[int]*schema.Robot

	paragraph *schema.Paragraph
	// twin is the earlier paragraph with the same id, if there is one.
	twin   *passage
	images []Image
	// survey is kept only for Propose and Outline.
	survey propose.Survey

	// digest stands for its text in a Draft, and earlier is what the same text was read as.
	digest  uint64
	earlier *reading
	// dependsOnOthers is set when another paragraph's text has changed its reading, which is then not remembered.
	dependsOnOthers bool
}

// Tokens are the bulk of what reading allocates, so their buffers are reused. Only a book that needs them all in both passes keeps them.
var tokenBuffers = sync.Pool{New: func() any { return new([]words.Token) }}

func (p *passage) withTokens(use func([]words.Token)) {
	if p.tokens != nil {
		use(p.tokens)
		return
	}
	buffer, _ := tokenBuffers.Get().(*[]words.Token)
	*buffer = p.language.Mend(p.doc.Tokens((*buffer)[:0]))
	use(*buffer)
	tokenBuffers.Put(buffer)
}

// keptTokens holds the unused ends of large arrays, which the passages that keep their tokens share.
var keptTokens = sync.Pool{New: func() any { return new([]words.Token) }}

func (p *passage) keepTokens() {
	const shortToken, largeArray = 4, 1 << 12
	free, _ := keptTokens.Get().(*[]words.Token)
	if most := len(p.doc.Plain.S)/shortToken + 1; cap(*free) < most {
		*free = make([]words.Token, 0, max(most, largeArray))
	}
	tokens := p.language.Mend(p.doc.Tokens(*free))
	p.tokens, *free = slices.Clip(tokens), tokens[len(tokens):]
	keptTokens.Put(free)
}

// scan reads a passage's Markdown and finds its stat blocks.
func (c *compiler) scan(p *passage) (err error) {
	body := p.Body(c.layout)
	if c.memory != nil && c.recall(p, body) {
		return nil
	}
	p.doc, err = markup.Read(body, c.markup, &p.found)
	if err != nil {
		return err
	}
	p.dependsOnOthers = p.doc.DependsOnOthers || p.HasDefinitions()
	if c.surveys || c.keepsWork && c.mayInfer() {
		p.keepTokens()
	}
	p.findBlocks(!c.settings.Has("rules"), c.mayInfer(), c.labels)
	if len(p.blocks)+len(p.doc.Marks) > limits.Steps {
		return p.tooManySteps()
	}
	return nil
}

func (p *passage) tooManySteps() error {
	return i18n.T("%s: this paragraph has more than %d marks, conditions, rules, links or enemies. Split it into several.").Err(p.At, limits.Steps)
}

func (c *compiler) statReader(p *passage, tokens []words.Token) statblock.Reader {
	rules := system.Of(c.Book)
	return statblock.Reader{Doc: p.doc, Tokens: tokens, Rules: c.Book.Rules, System: rules, Figures: rules.Figures, Lang: i18n.Lang(c.Book.Lang), Found: &p.found}
}

// read turns a passage into a paragraph. A section keeps only the text.
func (c *compiler) read(p *passage) (err error) {
	if p.earlier != nil {
		p.restore()
		return nil
	}
	paragraph := p.paragraph
	*paragraph = schema.Paragraph{ID: p.ID, Number: p.Number, Title: p.Title, Heading: p.titleSpans, At: p.At, Choices: []schema.Choice{}}
	if p.ID != "" {
		p.found.References = slices.Grow(p.found.References, 3)
		p.found.Define(found.Paragraph, p.ID, p.At)
	}
	written := c.readMarks(p, &p.found)
	for _, mark := range written {
		paragraph.Todo, paragraph.Pin, paragraph.Allows = paragraph.Todo || mark.Todo, paragraph.Pin || mark.Pin, append(paragraph.Allows, mark.Allows...)
	}
	p.withTokens(func(tokens []words.Token) {
		stats := c.statReader(p, tokens)
		reading, ok := prose.Read(prose.Passage{
			Doc: p.doc, Tokens: tokens, Marks: written, Blocks: c.readBlocks(p, stats, written),
			ID: p.ID, Start: c.start, Lang: c.lang, RulesStated: c.rulesStated, ForGbtool: c.forGbtool,
			Raw: c.raw, Names: c.names, Kit: c.kit, Meanings: &c.meanings, Charges: c.charges, Found: &p.found,
		})
		if !ok {
			err = p.tooManySteps()
			return
		}
		defer reading.Close()
		paragraph.Sentences = reading.Sentences()
		flow.Arrange(paragraph, slices.Clone(reading.Items), &p.found)
		reading.Trust(paragraph)
		if c.surveys {
			sentences := reading.Survey(func() []*marks.Mark { return c.readMarks(p, &found.List{}) })
			p.survey = propose.NewSurvey(sentences, language.For(c.lang))
		}
		overlay := reading.Overlay()
		overlay.Stats = stats.Display(p.blocks)
		paragraph.Text = p.doc.Blocks(overlay)
	})
	p.checkStruck()
	for _, image := range p.doc.Images {
		p.images = append(p.images, Image{Path: image.Path, Paragraph: p.ID, At: image.At})
	}
	p.doc, p.tokens = nil, nil
	return err
}

// checkStruck warns of a link or a rule that is struck through: the reader can still see it, so it still counts.
func (p *passage) checkStruck() {
	for _, struck := range p.doc.Struck {
		at := p.doc.Plain.Position(struck.Start, struck.End)
		inside := func(other schema.Position) bool {
			return other.Offset >= at.Offset && other.Offset < at.Offset+at.Length
		}
		if slices.ContainsFunc(p.paragraph.Choices, func(c schema.Choice) bool { return inside(c.At) }) ||
			slices.ContainsFunc(p.paragraph.Sentences, func(s schema.Sentence) bool { return !s.Unread && inside(s.At) }) {
			p.found.Fault("markdown", at,
				i18n.T("This link or rule is struck through, but it still counts."),
				i18n.T("Delete it, or put it in a comment. To show it without effect, mark the sentence `{prose}`."))
		}
	}
}

func (c *compiler) readMarks(p *passage, faults *found.List) []*marks.Mark {
	list := make([]*marks.Mark, len(p.doc.Marks))
	for i, written := range p.doc.Marks {
		list[i] = marks.Read(p.doc.Source, written, marks.Context{Names: c.names, Paragraph: p.ID, Number: p.Number, Found: faults})
	}
	return list
}

func (c *compiler) readBlocks(p *passage, stats statblock.Reader, written []*marks.Mark) []prose.Block {
	blocks := make([]prose.Block, len(p.blocks))
	enemies := make([]schema.Enemy, 0, len(p.blocks))
	for i := range p.blocks {
		b := &p.blocks[i]
		blocks[i] = prose.Block{Tokens: [2]int{b.From, b.To}, Abilities: b.Abilities, Enemy: -1, Robot: p.robots[i]}
		switch kind := b.Kind(c.Book.Rules); {
		case p.robots[i] != nil:
			blocks[i].Tags = &p.robots[i].Tags
		case kind != statblock.Hero && p.ID != "" && c.Book.Rules != schema.NoRules:
			b.Several = b.Several && !p.isMarked(i, stats.Tokens, written, (*marks.Mark).CountsGroup)
			enemy, manual := stats.Enemy(b)
			enemy.Ally = p.isMarked(i, stats.Tokens, written, func(mark *marks.Mark) bool { return mark.Ally })
			enemies = append(enemies, enemy)
			blocks[i].ID = enemy.ID
			blocks[i].Enemy, blocks[i].Kind, blocks[i].Manual, blocks[i].Tags = len(enemies)-1, enemy.Kind, manual, &enemies[len(enemies)-1].Tags
		}
	}
	if len(enemies) > 0 {
		p.paragraph.Enemies = enemies
	}
	return blocks
}
