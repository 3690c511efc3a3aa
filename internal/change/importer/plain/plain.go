// Package plain tidies a manuscript that the parser reads as it stands: plain text with bare numbers, or Markdown.
package plain

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
	"gbtool/parser"
)

// Read fills the book from a text file.
func Read(book *draft.Book, content []byte) error {
	m, err := parser.Parse(book.NameToCut(), content)
	if err != nil {
		return err
	}
	passages, err := parser.Cut(book.NameToCut(), content)
	if err != nil {
		return err
	}
	text := m.Files[0].Text
	var story string
	book.Settings, story = draft.CutFrontmatter(text)
	book.Author, book.Lang, book.Rules = m.Book.Author, m.Book.Lang, string(m.Book.Rules)
	hasTitle := len(passages) > 0 && passages[0].ID == "" && slices.Contains(m.Book.Inferred, "title") && strings.HasPrefix(passages[0].Title, m.Book.Title)
	if hasTitle {
		book.Title = m.Book.Title
	}
	if isMarkdown(m) {
		add(book, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimSpace(story)))
		return nil
	}
	if hasTitle {
		passages[0].Title, passages[0].Level = restOfTitle(m, passages[0]), 2
	}
	t := tidier{notMarks: notMarks(m), keepsSigns: len(book.Settings) > 0}
	numbers := 0
	for i, p := range passages {
		if p.ID != "" {
			book.Heading(draft.Paragraph, p.ID, p.Title)
		} else if p.Title != "" {
			book.Heading(draft.Section, "", p.Title).Level = p.Level
		}
		start, end := p.At.Offset, len(text)
		if i+1 < len(passages) {
			end = max(start, passages[i+1].At.Offset)
		}
		if i == 0 {
			start = min(start, len(text)-len(story))
		}
		comments := strings.Join(comment().FindAllString(text[start:end], -1), "\n")
		add(book, t.tidy(p.Markdown))
		add(book, comments)
		numbers += countNumbers(p.ID + " " + p.Title + " " + p.Markdown + comments)
	}
	if numbers+countNumbers(book.Title) < countNumbers(story) {
		book.Blocks = slices.Insert(book.Blocks, 0, draft.Block{Losses: []i18n.Text{draft.LostPageNumbers()}})
	}
	return nil
}

var comment = lazy.Regexp(`(?s)<!--.*?-->|%%.*?%%`)

func add(book *draft.Book, markdown string) {
	book.Blocks = append(book.Blocks, draft.Block{Kind: draft.Markdown, Spans: []draft.Span{{Text: markdown}}})
}

func countNumbers(text string) (n int) {
	for range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '0' || r > '9' }) {
		n++
	}
	return n
}

// isMarkdown reports whether the paragraphs already have Markdown headings, whose anchors must stay as they are.
func isMarkdown(m *parser.Manuscript) bool {
	if len(m.Book.Paragraphs) == 0 {
		return false
	}
	line, _ := m.Files[0].Line(m.Book.Paragraphs[0].At.Line)
	return strings.HasPrefix(line, "##") || strings.HasPrefix(line, "# ")
}

// restOfTitle is what the parser left of the first heading, once it took the title and the author from it.
func restOfTitle(m *parser.Manuscript, first parser.Passage) string {
	if sections := m.Book.Sections; len(sections) > 0 && sections[0].At == first.At {
		return sections[0].Title
	}
	return ""
}

// notMarks holds the text between braces that the parser could not read as a mark.
func notMarks(m *parser.Manuscript) map[string]bool {
	text, found := m.Files[0].Text, map[string]bool{}
	for _, fault := range m.Faults {
		const longest = 2000
		at := min(fault.At.Offset+1, len(text))
		from := max(0, at-longest)
		open := from + strings.LastIndexByte(text[from:at], '{')
		if open < from || fault.Rule != "syntax" && fault.Rule != "unknown-name" && fault.Rule != "rule-system" {
			continue
		}
		if size := strings.IndexByte(text[open:min(len(text), open+2*longest)], '}') + 1; open+size >= at {
			found[markKey(text[open:open+size])] = true
		}
	}
	return found
}
