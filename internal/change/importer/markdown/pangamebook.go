package markdown

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"gbtool/internal/base/fold"
	"gbtool/internal/change/importer/draft"
	"gbtool/schema"
)

// IsPangamebook reports whether a file has pangamebook's settings, or its headings and links.
func IsPangamebook(content []byte) bool {
	head := string(sample(content))
	settings, _ := draft.CutFrontmatter(strings.TrimPrefix(head, "\uFEFF"))
	for _, line := range settings {
		switch key, _, _ := strings.Cut(line, ":"); {
		case strings.HasPrefix(key, "gamebook-"):
			return true
		case key == "rules", key == "hero", key == "items":
			return false
		}
	}
	return bytes.Contains(content, []byte("# ")) && linksByBrackets(head, content, "# ")
}

// ReadPangamebook fills the book from a pangamebook file.
func ReadPangamebook(book *draft.Book, content []byte) error {
	text, err := book.Decode(content)
	if err != nil {
		return err
	}
	settings, story := draft.CutFrontmatter(text)
	readMetadata(book, strings.Join(settings, "\n"))
	b := &body{Book: book}
	chapters, err := b.pandocChapters(text, len(text)-len(story))
	if err != nil {
		return err
	}
	keys := map[string]string{}
	for _, c := range chapters[1:] {
		for _, name := range []string{c.key, c.anchor} {
			keys[fold.ID(name)] = cmp.Or(keys[fold.ID(name)], c.key)
		}
	}
	delete(keys, "")
	b.key = func(written string) (string, bool) {
		key, exists := keys[fold.ID(written)]
		return cmp.Or(key, written), exists
	}
	for i, c := range chapters {
		book.At = c.at
		switch {
		case i == 0:
		case c.title == "":
			book.Heading(draft.Paragraph, c.key, "").Pin = draft.IsNumber(c.key)
		default:
			book.Heading(draft.Section, c.key, c.title).Level = c.level
		}
		b.write(text[c.textAt:c.end], c.textAt)
	}
	book.UseOwnRules(text)
	return nil
}

// pandocChapters starts with the text before the first heading. Only a top heading in lower case or digits is a
// paragraph's, and it keeps the lower headings under it.
func (b *body) pandocChapters(text string, at int) ([]chapter, error) {
	chapters, inParagraph := []chapter{{textAt: at, end: len(text)}}, false
	for line := range strings.Lines(text[at:]) {
		start := at
		at += len(line)
		if b.inCode(line, text[at:]) || !strings.HasPrefix(line, "#") {
			continue
		}
		parts := headingLine().FindStringSubmatch(strings.TrimRight(line, "\r\n"))
		if parts == nil || len(parts[1]) > 1 && inParagraph {
			continue
		}
		c := chapter{level: len(parts[1]), at: start, textAt: at, end: len(text)}
		c.key, c.anchor = splitAnchor(parts[2])
		inParagraph = c.level == 1 && c.key != "" && c.key == strings.ToLower(c.key) && !strings.Contains(c.key, " ")
		if !inParagraph {
			c.title = cmp.Or(strings.Trim(c.key, "*_"), "…")
		}
		chapters[len(chapters)-1].end = start
		chapters = append(chapters, c)
		if b.CheckCount(len(chapters)) != nil {
			return nil, b.CheckCount(len(chapters))
		}
	}
	return chapters, nil
}

func readMetadata(book *draft.Book, text string) {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(text), &root); err != nil || len(root.Content) == 0 {
		book.Comment(text)
		return
	}
	pairs := root.Content[0].Content
	for i := 0; i+1 < len(pairs); i += 2 {
		values := strings.Fields(pairs[i+1].Value)
		for _, item := range pairs[i+1].Content {
			values = append(values, item.Value+",")
		}
		applySetting(book, pairs[i].Value, strings.TrimSuffix(strings.Join(values, " "), ","))
	}
}

func applySetting(book *draft.Book, key, value string) {
	lang, _, _ := strings.Cut(value, "-")
	key = strings.ToLower(key)
	switch {
	case key == "title":
		book.Title = value
	case key == "author":
		book.Author = value
	case key == "description" || key == "abstract":
		book.Description = value
	case key == "lang" && isBookLanguage(lang):
		book.Lang = lang
	default:
		book.Setting(key, value)
	}
}

// isBookLanguage reports whether the frontmatter's schema allows a code.
func isBookLanguage(code string) bool {
	var frontmatter struct {
		Properties struct{ Lang struct{ Enum []string } }
	}
	return json.Unmarshal([]byte(schema.FrontmatterSchema), &frontmatter) == nil && slices.Contains(frontmatter.Properties.Lang.Enum, code)
}
