package parser

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"sync"

	"gbtool/internal/i18n"
	"gbtool/internal/limits"
	"gbtool/internal/parallel"
	"gbtool/internal/source"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/frontmatter"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/prose"
	"gbtool/schema"
)

// compiler holds a book on its way to being a graph.
type compiler struct {
	*Manuscript
	found    found.List
	files    []*layout.File
	settings *frontmatter.Frontmatter
	layout   layout.Book
	passages []*passage
	setting
	// memory is nil but for a Draft.
	memory *memory
}

func newCompiler(dir string, files []*source.File) *compiler {
	return &compiler{Manuscript: &Manuscript{Files: files, Book: &schema.Book{Format: schema.Format, Dir: dir, Robots: []schema.Robot{}}}}
}

// compile goes over the passages twice, since reading a sentence needs the whole book's rule system and robots.
func (c *compiler) compile(bookPath string) error {
	// Cutting keeps one core busy, so another compiles the graph's schema meanwhile.
	parallel.Start(new(schema.Book).Validate)
	if err := c.cut(); err != nil {
		return err
	}
	if lang, _ := c.settings.Text("lang"); lang != "" {
		parallel.Start(func() any { return phrasebook.For(lang).Phrases() })
	}
	if err := c.each(c.scan); err != nil {
		return err
	}
	c.infer(bookPath)
	// The rule system says which stat blocks are robots, so it is settled before the names are.
	c.rules = c.Book.Rules
	if err := c.forgetUnless(func(earlier setting) bool { return earlier.rules == c.rules }); err != nil {
		return err
	}
	aliases := c.settings.Declare(c.Book)
	c.gatherRobots()
	headings := make([]layout.Heading, len(c.passages))
	for i, p := range c.passages {
		headings[i] = p.Heading
	}
	c.names = names.New(c.Book, aliases, headings)
	c.chooseStart()
	c.lang, c.start, c.rulesStated = c.Book.Lang, c.Book.Start, c.settings.Has("rules")
	if err := c.forgetUnless(func(earlier setting) bool { return reflect.DeepEqual(earlier, c.setting) }); err != nil {
		return err
	}
	c.placeParagraphs()
	if err := c.each(c.read); err != nil {
		return err
	}
	c.assemble()
	if err := c.unchecked().Validate(); err != nil {
		return i18n.T(
			"internal error: the compiled book breaks its own schema (%v). Your book is not at fault; please report this.",
			"erreur interne : le livre compilé enfreint son propre schéma (%v). Votre livre n’y est pour rien ; merci de la signaler.",
		).Err(err)
	}
	return nil
}

// cut finds each file's frontmatter, paragraphs and sections.
func (c *compiler) cut() error {
	for _, file := range c.Files {
		c.files = append(c.files, layout.Open(file, &c.found))
	}
	c.layout = layout.Book{EndsLinkPhrase: prose.EndsLinkPhrase, IsStockWord: phrasebook.Knows, Targets: sync.OnceValue(func() map[int]bool {
		targets := map[int]bool{}
		for _, file := range c.files {
			file.Targets(targets, prose.EndsLinkPhrase)
		}
		return targets
	})}
	paragraphs := 0
	for i, file := range c.files {
		settings := frontmatter.Read(file.Frontmatter, &c.found)
		if i == 0 {
			c.settings = settings
		} else {
			settings.CheckChapter(source.MainFile)
		}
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
			}
			if chunk.ID != "" {
				paragraphs++
			}
			if paragraphs > limits.Paragraphs || len(c.passages) > 2*limits.Paragraphs {
				return layout.TooManyParagraphs(chunk.At)
			}
			passages[i].Chunk, passages[i].found.Paragraph = chunk, chunk.ID
			c.passages = append(c.passages, &passages[i])
		}
	}
	return nil
}

// each runs work on every passage, on all cores, and returns the first passage's error.
func (c *compiler) each(work func(*passage) error) error {
	return parallel.Batches(len(c.passages), 16, func(from, to int) (err error) {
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
			err = i18n.T(
				"%s: internal error while reading this paragraph (%s). Your book is not at fault; please report this.",
				"%s : erreur interne à la lecture de ce paragraphe (%s). Votre livre n’y est pour rien ; merci de la signaler.",
			).Err(p.At, fmt.Sprint(fault))
		}
	}()
	return work(p)
}

func (c *compiler) chooseStart() {
	written, at := c.settings.Text("start")
	if written != "" {
		id, exists := c.names.Paragraph(written)
		if c.found.Use(found.Paragraph, id, at); exists {
			c.Book.Start = id
			return
		}
		c.found.Fault("frontmatter", at,
			i18n.T("The book starts at %s, but there is no such paragraph.", "Le livre commence au %s, mais ce paragraphe n’existe pas.").With(id),
			i18n.T("Correct `start`, or write that paragraph.", "Corrigez `start`, ou écrivez ce paragraphe.")).Name = id
	}
	if _, exists := c.names.Paragraph("1"); exists {
		c.Book.Start = "1"
	} else if i := slices.IndexFunc(c.passages, func(p *passage) bool { return p.ID != "" }); i >= 0 {
		c.Book.Start = c.passages[i].ID
	}
}

// placeParagraphs gives each passage the paragraph that it is read into. Of several with one id, the book keeps the first.
func (c *compiler) placeParagraphs() {
	c.Book.Paragraphs = make([]schema.Paragraph, 0, len(c.passages))
	first := make(map[string]*passage, len(c.passages))
	for _, p := range c.passages {
		if p.twin = first[p.ID]; p.ID == "" || p.twin != nil {
			p.paragraph = new(schema.Paragraph)
			continue
		}
		n := len(c.Book.Paragraphs)
		c.Book.Paragraphs = c.Book.Paragraphs[:n+1]
		first[p.ID], p.paragraph = p, &c.Book.Paragraphs[n]
	}
}

// assemble puts the passages together, in order.
func (c *compiler) assemble() {
	book := c.Book
	paragraphs, references := 0, 0
	for _, p := range c.passages {
		references += len(p.found.References)
	}
	c.Faults, c.References, c.LintRules = c.found.Faults, slices.Grow(c.found.References, references), c.settings.Keys("lint")
	if cover, at := c.settings.Text("cover"); cover != "" {
		book.Cover = path.Clean(cover)
		c.Images = append(c.Images, Image{Path: book.Cover, At: at})
	}
	for _, p := range c.passages {
		switch {
		case p.ID == "":
			for _, reference := range p.found.References {
				if reference.Kind == found.Paragraph {
					c.SectionLinks = append(c.SectionLinks, reference)
				}
			}
			if p.Title != "" || len(p.paragraph.Text) > 0 {
				book.Sections = append(book.Sections, schema.Section{Title: p.Title, Level: p.Level, After: paragraphs, At: p.At, Text: p.paragraph.Text})
			}
		case p.twin != nil:
			p.found.Fault("duplicate-paragraph", p.At,
				i18n.T("Paragraph %s already exists, at %s.", "Le paragraphe %s existe déjà, à %s.").With(p.ID, p.twin.At),
				i18n.T("Give this one another number or name. Until then, links go to the first.", "Donnez à celui-ci un autre numéro ou un autre nom. D’ici là, les renvois mènent au premier."))
		default:
			paragraphs++
		}
		c.Faults, c.References, c.Images = append(c.Faults, p.found.Faults...), append(c.References, p.found.References...), append(c.Images, p.images...)
	}
	c.finishRobots()
	if c.settings.Broken {
		c.Faults = slices.DeleteFunc(c.Faults, func(f found.Fault) bool { return f.Rule == "unknown-name" || f.Rule == "rule-system" })
	}
}
