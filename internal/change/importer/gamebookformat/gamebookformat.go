// Package gamebookformat reads .gamebook files: sections under "* name", with rules in tags such as [add item]key[/add].
package gamebookformat

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

var heading = lazy.Regexp(`^\*\s*(?:(\d+)\s+)?([^\s:*][^\s]*)(?:\s+:(\S*):)?\s*$`)

// Recognises reports whether a file opens its story as these do.
func Recognises(content []byte) bool {
	head := "\n" + string(content[:min(len(content), 64<<10)])
	_, rest, _ := strings.Cut(head, "\n* 1 ")
	name, _, _ := strings.Cut(rest, "\n")
	return len(strings.Fields(name)) == 1 && strings.Contains(rest, "[[") && !strings.Contains(head, "\n#")
}

type section struct {
	// name is empty for an introduction, which has a title.
	name, number, title string
	tags                []string
	at, textAt, end     int
}

// Read fills the book from a gamebookformat file.
func Read(book *draft.Book, content []byte) error {
	text, err := book.Decode(content)
	if err != nil {
		return err
	}
	sections, err := cut(book, text)
	if err != nil {
		return err
	}
	r := &reader{Book: book, counted: map[string]bool{}}
	r.section(readSettings(book, text[:sections[0].end]), 0)
	seen := map[string]bool{}
	for _, s := range sections[1:] {
		book.At = s.at
		if body := text[s.textAt:s.end]; slices.Contains(s.tags, "dummy") || seen[s.name] && len(s.tags) > 0 {
			r.leaveOut(s, body)
		} else {
			seen[s.name], r.inStory = true, s.name != ""
			r.heading(s)
			r.section(body, s.textAt)
		}
	}
	if len(r.startingItems) > 0 {
		book.Settings = append(book.Settings, "hero: {items: ["+strings.Join(r.startingItems, ", ")+"]}")
	}
	book.UseOwnRules(text)
	return nil
}

// cut starts with the text before the first heading.
func cut(book *draft.Book, text string) ([]section, error) {
	sections, at := []section{{end: len(text)}}, 0
	for line := range strings.Lines(text) {
		s := section{at: at, textAt: at + len(line), end: len(text)}
		at = s.textAt
		if line[0] == '=' {
			s.title = strings.Trim(line, "= \t\r\n")
		} else if parts := heading().FindStringSubmatch(line); parts != nil {
			s.number, s.name, s.tags = parts[1], parts[2], strings.FieldsFunc(parts[3], func(r rune) bool { return r == ':' })
		}
		if s.title+s.name == "" {
			continue
		}
		sections[len(sections)-1].end = s.at
		sections = append(sections, s)
		if book.CheckCount(len(sections)) != nil {
			return nil, book.CheckCount(len(sections))
		}
	}
	return sections, nil
}

// readSettings takes the lines such as "title = …", and returns the others.
func readSettings(book *draft.Book, header string) string {
	var rest strings.Builder
	for line := range strings.Lines(header) {
		key, value, isSetting := strings.Cut(line, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		switch {
		case !isSetting || strings.Contains(key, " "):
			rest.WriteString(line)
		case key == "title":
			book.Title = value
		case key == "author":
			book.Author = value
		default:
			book.Setting(key, value)
		}
	}
	return rest.String()
}

func (r *reader) heading(s section) {
	switch {
	case s.name == "":
		r.Heading(draft.Section, "", s.title)
	case s.number != "":
		block := r.Heading(draft.Paragraph, s.number, "")
		block.Pin, block.Anchors = true, []string{s.name}
	default:
		r.Heading(draft.Paragraph, s.name, "")
	}
}

func (r *reader) leaveOut(s section, body string) {
	r.End()
	r.Comment(s.name + ": " + body)
	r.Lose(i18n.T("The section %q, a dummy or a variant for other outputs, is kept only as a comment.").With(draft.Shorten(s.name)))
	r.End()
}
