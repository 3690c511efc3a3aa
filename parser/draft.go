package parser

import (
	"hash/maphash"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"gbtool/internal/book/source"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/move"
	"gbtool/parser/internal/names"
	"gbtool/schema"
)

// Draft compiles a book again and again as it is edited, and reads only the paragraphs that have changed.
// The zero value is ready. The manuscripts that it returns share memory, and must not be modified.
type Draft struct {
	mu   sync.Mutex
	last memory
	// compiler made the last whole compilation. It holds the latest manuscript, and files holds what that was read from.
	compiler *compiler
	files    []*source.File
}

// Load is the package's Load, with an editor's text in place of the files that it holds, by absolute path.
func (d *Draft) Load(path string, unsaved map[string]string) (*Manuscript, error) {
	dir, files, err := source.Read(path, unsaved)
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.compiler != nil && d.compiler.Book.Dir == dir {
		if m := d.compiler.patch(d.files, files); m != nil {
			d.compiler.Manuscript, d.files = m, files
			return m, nil
		}
	}
	c := newCompiler(dir, files)
	c.memory = &d.last
	if err := c.compile(path); err != nil {
		return nil, err
	}
	d.last, d.compiler, d.files = c.remember(), c, files
	c.memory, c.wordings = nil, new(byte)
	return c.Manuscript, nil
}

// memory is what one compilation leaves to the next.
type memory struct {
	setting
	paragraphs map[string]*reading
}

// setting is all that the reading of a paragraph depends on, beside its own text.
type setting struct {
	rules       schema.Rules
	names       *names.Table
	lang, start string
	kit         []string
	rulesStated bool
	// forGbtool is set when the book has marks too, as a manuscript that has only been imported does not.
	forGbtool bool
	// raw is set when the book's things are inferred.
	raw bool
}

func (s setting) sameSetting(other setting) bool {
	same := names.Same(s.names, other.names)
	s.names, other.names = nil, nil
	return same && reflect.DeepEqual(s, other)
}

// reading is what a paragraph was read as. It holds no part of its file, which would otherwise stay in memory after each edit.
type reading struct {
	digest     uint64
	clues      clues
	paragraph  schema.Paragraph
	references []Reference
}

var digestSeed = maphash.MakeSeed()

// digest stands for all that a passage is scanned from.
func (c *compiler) digest(p *passage, body *layout.Text) uint64 {
	return maphash.Comparable(digestSeed, [...]string{p.At.File, p.Title, p.Source(), body.S, c.language.Code, strconv.FormatBool(c.settings.Has("rules")), strconv.FormatBool(c.mayInfer())})
}

// recall finds an earlier reading of the same text. The source must be the same too, for each position to have moved alike.
func (c *compiler) recall(p *passage, body *layout.Text) bool {
	p.ID = strings.Clone(p.ID)
	p.digest = c.digest(p, body)
	if earlier := c.memory.paragraphs[p.ID]; earlier != nil && earlier.digest == p.digest {
		p.earlier, p.clues = earlier, earlier.clues
		return true
	}
	body.S, p.Title = strings.Clone(body.S), strings.Clone(p.Title)
	return false
}

// forgetUnless scans the recalled passages after all, when they could now mean something else.
func (c *compiler) forgetUnless(same func(earlier setting) bool) error {
	if c.memory == nil || same(c.memory.setting) {
		return nil
	}
	c.memory = &memory{}
	return c.each(func(p *passage) error {
		if p.earlier == nil {
			return nil
		}
		p.earlier = nil
		return c.scan(p)
	})
}

// restore puts an earlier reading where its paragraph now stands.
func (p *passage) restore() {
	was := p.earlier.paragraph.At
	by := move.By{Lines: p.At.Line - was.Line, Bytes: p.At.Offset - was.Offset}
	*p.paragraph, p.found.References = by.Paragraph(p.earlier.paragraph), by.References(p.earlier.references)
}

// remember leaves out the few paragraphs that have more to them than a reading: robots, pictures, and faults, which may quote a position.
func (c *compiler) remember() memory {
	m := memory{setting: c.setting, paragraphs: make(map[string]*reading, len(c.passages))}
	for _, p := range c.passages {
		switch {
		case p.ID == "" || p.twin != nil || p.dependsOnOthers || len(p.robots)+len(p.images)+len(p.found.Faults) > 0:
		case p.earlier != nil:
			m.paragraphs[p.ID] = p.earlier
		default:
			m.paragraphs[p.ID] = &reading{p.digest, p.clues, *p.paragraph, p.found.References}
		}
	}
	return m
}

// unchecked is the book without the paragraphs that an earlier compilation has validated.
func (c *compiler) unchecked() *schema.Book {
	if c.memory == nil {
		return c.Book
	}
	book := *c.Book
	book.Paragraphs = []schema.Paragraph{}
	for _, p := range c.passages {
		if p.ID != "" && p.earlier == nil {
			book.Paragraphs = append(book.Paragraphs, *p.paragraph)
		}
	}
	return &book
}
