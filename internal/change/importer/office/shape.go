package office

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/working"
)

// Shape sets the open block as a paragraph in the named style. outline is its level as a heading, or 0.
func Shape(book *draft.Book, style string, outline int) {
	book.Open.StyleName = cmp.Or(strings.ToLower(style), "normal")
	if outline > 0 {
		book.Open.Kind, book.Open.Level = draft.Section, outline
		return
	}
	book.Open.Quote = strings.Contains(strings.ToLower(style), "quot") || strings.EqualFold(style, "block text")
}

// Setting moves the blocks from the nth on into the book's title or author, if their style says so and it has none yet.
func Setting(book *draft.Book, style string, n int) {
	setting := map[string]*string{"title": &book.Title, "author": &book.Author}[strings.ToLower(style)]
	if setting == nil || *setting != "" || n > 20 || book.Working {
		return
	}
	var words []string
	for _, block := range book.Blocks[n:] {
		if block.Label != "" || !strings.ContainsFunc(block.Text(), unicode.IsLetter) {
			return
		}
		words = append(words, block.Text())
	}
	*setting = strings.Join(words, " ")
	for i := n; i < len(book.Blocks); i++ {
		block := &book.Blocks[i]
		block.Spans = slices.DeleteFunc(block.Spans, func(s draft.Span) bool { return s.Role == draft.Words })
		block.Kind = draft.Prose
	}
}

// Table adds a table. One that only lays out the page is replaced by what its cells hold.
func Table(book *draft.Book, rows [][][]draft.Block) {
	const longestCell = 400
	columns, isLayout := 0, false
	for _, row := range rows {
		columns = max(columns, len(row))
		for _, cell := range row {
			size := 0
			for i := range cell {
				size += len(cell[i].Text())
				isLayout = isLayout || cell[i].Kind == draft.Row || cell[i].Kind == draft.Section && len(cell) > 1
			}
			isLayout = isLayout || size > longestCell
		}
	}
	var table []draft.Block
	for _, row := range rows {
		if slices.ContainsFunc(row, func(cell []draft.Block) bool { return len(cell) > 0 }) {
			table = append(table, draft.Block{Kind: draft.Row, Cells: row, Joined: len(table) > 0})
		}
	}
	if !book.Working && (isLayout || columns == 1) {
		table = draft.Flatten(table)
	}
	book.Blocks = append(book.Blocks, table...)
}

// LostChanges is the loss of the history of tracked changes.
func LostChanges() i18n.Text {
	return i18n.T("Tracked changes were accepted: inserted text is kept, and deleted text is not.")
}

// LostStyle is the loss of formatting that Markdown has no sign for.
func LostStyle() i18n.Text {
	return i18n.T("Underlining, superscripts and subscripts are not kept; their words are.")
}

// LostContents is the loss of a table of contents.
func LostContents() i18n.Text {
	return i18n.T("The table of contents is left out, as its page numbers no longer hold.")
}

// LostObject is the loss of what is neither text nor a picture.
func LostObject() i18n.Text {
	return i18n.T("A drawing, a chart or an embedded document is left out. Save it as a picture, and name that in the text.")
}

// LostMargins is the loss of the text at the head and foot of the pages.
func LostMargins() i18n.Text {
	return i18n.T("The pages’ headers and footers are left out.")
}

// Aside keeps a reviewer's comment or hidden text where no reader sees it.
func Aside(book *draft.Book, text string) {
	if strings.TrimSpace(text) != "" {
		book.Comment(text)
		book.Lose(i18n.T("Comments and hidden text stand between <!-- and -->, where no reader sees them."))
	}
}

// Remark keeps a comment from the margin. In a working copy, that is where it belongs, under the name of whoever made it.
func Remark(book *draft.Book, author, text string) {
	switch {
	case !book.Working:
		Aside(book, text)
	case author != "" && strings.TrimSpace(text) != "":
		book.Comment(author + ": " + strings.TrimSpace(text))
	default:
		book.Comment(text)
	}
}

// ReadStyleNames tells a working copy and an edition for readers from other documents. The names are in lower case.
func ReadStyleNames(book *draft.Book, names []string) {
	isCopy, known := working.Recognises(names)
	book.Working = isCopy
	switch {
	case isCopy && !known:
		book.Err = i18n.T("%s is a working copy from a later version of gbtool. Update gbtool to read it.").Err(book.Name)
	case !isCopy && slices.Contains(names, "sheet heading") && slices.Contains(names, "paragraph link"):
		book.Lose(i18n.T("This is gbtool’s edition for readers, which holds none of the book’s marks, settings or comments. To work in Word and come back, start from `gbtool export`."))
	}
}

// joinWrapped mends sentences that were cut into several paragraphs, as in text pasted from a PDF.
func joinWrapped(blocks []draft.Block) []draft.Block {
	const shortestWrapped = 40
	joined := blocks[:0]
	before := ""
	for _, block := range blocks {
		text := strings.TrimSpace(block.Text())
		last, _ := utf8.DecodeLastRuneInString(before)
		first, _ := utf8.DecodeRuneInString(text)
		cut := (unicode.IsLower(last) || last == ',' || last == '-') && (unicode.IsLower(first) || unicode.IsDigit(first)) ||
			len(before) >= shortestWrapped && unicode.IsLower(first) && !strings.ContainsRune(".!?…:;»”\"", last)
		switch n := len(joined) - 1; {
		case !cut || block.Kind != draft.Prose || block.Label != "" || block.Quote != joined[n].Quote:
			joined = append(joined, block)
		case len(before) < shortestWrapped && !isNumberAlone(text) || block.Joined && !unicode.IsDigit(first):
			block.Joined = true
			joined = append(joined, block)
		default:
			if last != '-' {
				joined[n].Spans = append(joined[n].Spans, draft.Span{Text: " "})
			}
			joined[n].Spans, joined[n].Losses = append(joined[n].Spans, block.Spans...), append(joined[n].Losses, block.Losses...)
		}
		before = text
		if block.Kind != draft.Prose {
			before = ""
		}
	}
	return joined
}

func isNumberAlone(text string) bool {
	return draft.IsNumber(strings.Trim(text, " .,;:?!)-–—\u00A0"))
}
