package parser

import (
	"cmp"
	"strings"
	"sync"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/base/parallel"
	"gbtool/internal/book/picture"
	"gbtool/internal/book/source"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/statblock"
	"gbtool/schema"
)

// Passage is a paragraph or a section as it is written, marks included.
type Passage struct {
	// ID is empty for a section.
	ID, Title string
	Level     int
	At        schema.Position
	// Markdown is the text without its heading, comments, indentation or page numbers.
	Markdown string
}

// Cut finds the paragraphs and sections of one file without reading their rules. It keeps paragraphs that share a number.
func Cut(name string, content []byte) ([]Passage, error) {
	file, err := decode(name, content)
	if err != nil {
		return nil, err
	}
	c := newCompiler("", []*source.File{file})
	if err := c.cut(); err != nil {
		return nil, err
	}
	passages := make([]Passage, len(c.passages))
	for i, p := range c.passages {
		passages[i] = Passage{ID: p.ID, Title: p.Title, Level: p.Level, At: p.At, Markdown: p.Body(c.layout).S}
	}
	return passages, nil
}

// cut finds each file's frontmatter, paragraphs and sections.
func (c *compiler) cut() error {
	c.openFiles()
	c.settings = c.files[0].settings
	c.SystemFile = c.settings.Include(c.Book.Dir)
	rules, _ := c.settings.Text("rules")
	c.labels = statblock.LabelsOf(c.settings.Labels(schema.Rules(rules)))
	for _, file := range c.files[1:] {
		file.settings.CheckChapter(source.MainFile)
	}
	c.language = c.chooseLanguage()
	c.awaitGrammar = parallel.Start(func() any { return prose.Prepare(c.language.Code) })
	endsLinkPhrase := func(text string) bool { return prose.EndsLinkPhrase(text, c.language) }
	finder := sync.OnceValue(func() func(int) bool { return layout.LinkFinder(c.stories(), endsLinkPhrase) })
	c.layout = layout.Book{Language: c.language, EndsLinkPhrase: endsLinkPhrase, IsOneFile: len(c.files) == 1, LinksTo: func(number int) bool {
		c.followedLinks = true
		return finder()(number)
	}}
	paragraphs := 0
	for _, file := range c.files {
		settings := file.settings
		id, idAt := settings.Text("id")
		chunks, err := file.Chunks(id, c.layout)
		if err != nil {
			return err
		}
		passages := make([]passage, len(chunks))
		for i := range chunks {
			chunk := &chunks[i]
			if chunk.NamedByFile {
				title, _ := settings.Text("title")
				chunk.Title, chunk.At = cmp.Or(chunk.Title, title), cmp.Or(idAt, chunk.At)
				chunk.Anchors = append(chunk.Anchors, fold.ID(source.Stem(file.Name)))
			}
			if chunk.ID != "" {
				paragraphs++
			}
			if paragraphs > limits.Paragraphs || len(c.passages) > 2*limits.Paragraphs {
				return layout.TooManyParagraphs(chunk.At)
			}
			passages[i].Chunk, passages[i].language = chunk, c.language
			c.passages = append(c.passages, &passages[i])
		}
	}
	if err := c.settle(); err != nil {
		return err
	}
	c.checkFiles()
	return nil
}

func (c *compiler) stories() []string {
	stories := make([]string, len(c.files))
	for i, file := range c.files {
		stories[i] = file.Story()
	}
	return stories
}

// settle does what needs all of the book's chunks: footnotes, doubtful headings, and the way in which it writes its links.
func (c *compiler) settle() error {
	chunks := make([]*layout.Chunk, len(c.passages))
	for i, p := range c.passages {
		chunks[i] = p.Chunk
	}
	if err := layout.ShareDefinitions(chunks); err != nil {
		return err
	}
	start, _ := c.settings.Text("start")
	layout.Settle(chunks, c.layout, start)
	opened := ""
	for _, p := range c.passages {
		p.found.Paragraph = p.ID
		if p.MarkedUp != "" {
			p.Title, p.titleSpans = markup.Title(p.Heading)
		}
		if strings.Contains(p.MarkedUp, "](") {
			p.found.Fault("left-out", p.At,
				i18n.T("A heading holds no link or picture: only the words are printed."),
				i18n.T("Move it to the text below."))
		}
		if p.ID != "" && p.At.File != opened && !c.layout.IsOneFile {
			p.FileName = source.Stem(p.At.File)
		}
		opened = p.At.File
	}
	c.markup = markup.Book{Pictures: picture.NewFinder(c.Book.Dir), Wiki: sync.OnceValue(func() *markup.Wiki {
		table := names.New(&schema.Book{Rules: schema.NoRules}, nil, c.headings())
		return markup.NewWiki(c.stories(), func(name string) bool {
			_, exists := table.Paragraph(name)
			return exists || table.IsSection(name)
		})
	})}
	return nil
}
