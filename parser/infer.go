package parser

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/book/source"
	"gbtool/parser/internal/inventory"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/layout"
	"gbtool/schema"
)

// infer takes the title, language and rules from the frontmatter, or else from the text.
func (c *compiler) infer(bookPath string) {
	stated := func(key string, guess func() string) string {
		value, _ := c.settings.Text(key)
		if value == "" || key == "title" && len(c.files) > 1 && len(c.passages) > 0 && c.passages[0].NamedByFile && c.passages[0].At.File == c.files[0].Name {
			c.Book.Inferred = append(c.Book.Inferred, key)
			return guess()
		}
		return value
	}
	c.Book.Title = stated("title", func() string { return cmp.Or(c.titleHeading(), titleFromPath(bookPath)) })
	c.Book.Lang = stated("lang", func() string { return c.language.Code })
	c.Book.Rules = schema.Rules(stated("rules", func() string { return string(c.guessRules()) }))
	if c.Book.Rules == schema.NoRules && c.settings.Has("scores") {
		c.Book.Rules = schema.OwnRules
	}
}

// mayInfer is false once the frontmatter declares anything that goes on the Adventure Sheet, since the writer then sees to it.
func (c *compiler) mayInfer() bool {
	declares := func(key string) bool { return c.settings.Has(key) }
	return !c.skipsInference && !slices.ContainsFunc([]string{"items", "counters", "codewords", "disciplines", "scores", "system", "always"}, declares)
}

// inferThings gives a book with no declaration and no mark the things that its prose names. Such a book has no victory yet,
// so no odds and no proof that it can be won rest on them.
func (c *compiler) inferThings(bookPath string, aliases map[string][]string) {
	if !c.raw {
		return
	}
	var sightings []inventory.Sighting
	for _, p := range c.passages {
		sightings = append(sightings, p.clues.sightings...)
	}
	inventory.Declare(c.Book, aliases, sightings)
	c.rawPath = bookPath
}

// AsDeclared is the manuscript with none of its things inferred, as it will be read once it has a mark or a declaration.
func (m *Manuscript) AsDeclared() (*Manuscript, error) {
	if m.rawPath == "" {
		return m, nil
	}
	c := newCompiler(m.Book.Dir, m.Files)
	c.skipsInference = true
	return c.Manuscript, c.compile(m.rawPath)
}

// titleHeading takes the book's title, and its author, from a first heading of the top level.
func (c *compiler) titleHeading() string {
	if len(c.passages) == 0 {
		return ""
	}
	first := c.passages[0]
	if first.ID != "" || first.Level != 1 || layout.IsOpeningTitle(first.Title, c.language) {
		return ""
	}
	title, rest, _ := strings.Cut(strings.ReplaceAll(first.Title, "\t", "   "), "   ")
	if by, author, _ := strings.Cut(strings.TrimSpace(rest), " "); !c.settings.Has("author") && c.language.MixedWords("heading-by")[strings.ToLower(by)] {
		c.Book.Author, rest = author, ""
	}
	first.Title, first.titleSpans = strings.TrimSpace(rest), nil
	return title
}

func titleFromPath(bookPath string) string {
	absolute, err := filepath.Abs(bookPath)
	if err != nil {
		return source.Stem(bookPath)
	}
	for strings.EqualFold(source.Stem(absolute), "book") {
		absolute = filepath.Dir(absolute)
	}
	return source.Stem(absolute)
}

// chooseLanguage goes by the frontmatter, or else by a few stretches of the text, since a preface may be in another language.
func (c *compiler) chooseLanguage() *language.Language {
	if code, _ := c.settings.Text("lang"); code != "" {
		return language.For(code)
	}
	const stretch, stretches = 1000, 12
	size := 0
	for _, file := range c.files {
		size += len(file.Story())
	}
	var sample strings.Builder
	step, at := max(stretch, size/stretches), 0
	for _, file := range c.files {
		story := file.Story()
		for ; at < len(story); at += step {
			sample.WriteString(story[at:min(at+stretch, len(story))])
		}
		at -= len(story)
		if size <= stretch*stretches {
			at = 0
		}
		sample.WriteByte('\n')
	}
	return language.Guess(sample.String())
}
