package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Body is the chunk's text as tidy Markdown: without indentation or page furniture, with wrapped links made whole,
// and with the definitions that it uses at its end.
func (c *Chunk) Body(book Book) *Text {
	f := c.file
	w := bodyWriter{File: f, out: f.text.Derive(c.size() + 2), book: book, previous: -1}
	if marks := c.head.marks; marks[1] > marks[0] {
		w.out.Copy(marks[0], marks[1])
		w.out.Put("\n\n", marks[1], marks[1])
	}
	if c.head.body > 0 {
		w.out.Copy(c.head.body, int(f.lines[c.head.line].end))
		w.previous = c.head.line
	}
	for i := c.from; i < c.to; i++ {
		if l := f.lines[i]; l.code || !l.blank() && !l.furniture && !l.moved {
			w.write(i)
		}
	}
	if c.definitions == nil {
		return w.out.Text()
	}
	parts := []*Text{w.out.Text()}
	for _, d := range c.definitions {
		parts = append(parts, d.text())
	}
	return join(parts)
}

type bodyWriter struct {
	*File
	out      *Builder
	book     Book
	previous int
	// splitsWord is set when the previous line ended in the middle of a word.
	splitsWord bool
	// listIndent is how far the first item of the present list is indented, while inList.
	listIndent int
	inList     bool
}

func (w *bodyWriter) write(i int) {
	l, text := w.lines[i], w.textOf(i)
	gap := ""
	if w.previous >= 0 && !w.splitsWord {
		gap = w.gapBefore(i)
		end := int(w.lines[w.previous].end)
		w.out.Put(gap, end, min(end+len(gap), int(l.start)))
	}
	w.previous = i
	start := int(l.start)
	if gap != " " && !w.splitsWord {
		w.out.Put(strings.Repeat(" ", w.indent(i, gap)), start, start)
	}
	if size := bulletSize(text); size > 0 && !l.code && gap != " " {
		w.out.Put("- ", start, start+size)
		start += size
	} else if l.literal || !l.code && strings.HasPrefix(text, "~~~") {
		w.out.Put(`\`, start, start)
	} else if hashes := strings.TrimLeft(text, "#"); !l.code && len(hashes) < len(text) && strings.HasPrefix(hashes, " ") {
		// Only a file that is one paragraph holds headings; they are its subtitles.
		w.out.Put("**", start, start)
		w.out.Copy(int(l.end)-len(strings.TrimSpace(hashes)), int(l.end))
		w.out.Put("**", int(l.end), int(l.end))
		return
	}
	end := int(l.end)
	w.splitsWord = !l.code && w.splitsStockWord(i)
	if w.splitsWord {
		end--
	} else if len(text) <= 2 && w.Manuscript {
		w.splitsWord = w.isDropCapital(i)
	}
	w.out.Copy(start, end)
}

// splitsStockWord reports whether a line ends in the hyphen of "ren-dez" or "ENDU-RANCE", as text taken from a printed page may.
func (w *bodyWriter) splitsStockWord(i int) bool {
	text, ok := strings.CutSuffix(w.textOf(i), "-")
	next := w.neighbour(i, 1)
	if !ok || next < 0 {
		return false
	}
	after := w.textOf(next)
	head, tail := text[len(strings.TrimRightFunc(text, unicode.IsLetter)):], after[:len(after)-len(strings.TrimLeftFunc(after, unicode.IsLetter))]
	return head != "" && tail != "" && w.book.Language.Knows(head+tail) && (!w.book.Language.Knows(head) || !w.book.Language.Knows(tail))
}

// isDropCapital reports whether a line is the large first letter of the word below, which text from a printed page sets apart.
func (w *bodyWriter) isDropCapital(i int) bool {
	letter, next := w.textOf(i), w.neighbour(i, 1)
	if next < 0 || utf8.RuneCountInString(letter) != 1 || !isCapitals(letter) || !startsLower(w.textOf(next)) {
		return false
	}
	if before := w.neighbour(i, -1); w.out.Len() > 0 && before >= 0 && !endsSentence(w.textOf(before)) {
		return false
	}
	// These letters are words as well.
	after := w.textOf(next)
	return !slices.Contains(w.letterWords, letter) || w.book.Language.Knows(letter+after[:len(after)-len(strings.TrimLeftFunc(after, unicode.IsLetter))])
}

// indent keeps indentation only where it means something: in code, and inside a list.
func (w *bodyWriter) indent(i int, gap string) int {
	l := w.lines[i]
	switch {
	case l.code && i > 0 && w.lines[i-1].code && !strings.HasPrefix(w.textOf(i), "```"):
		return int(l.indent)
	case isListItem(w.textOf(i)):
		if !w.inList || int(l.indent) < w.listIndent {
			w.inList, w.listIndent = true, int(l.indent)
		}
		return int(l.indent) - w.listIndent
	case w.inList && gap == "\n\n" && int(l.indent) > w.listIndent && !w.Manuscript:
		return min(3, int(l.indent)-w.listIndent)
	case gap == "\n\n":
		w.inList = false
	}
	return 0
}

// gapBefore is what joins a line to the one before: a space, a soft or hard line break, or a blank line.
func (w *bodyWriter) gapBefore(i int) string {
	before, text := w.textOf(w.previous), w.textOf(i)
	apart := i > w.previous+1
	switch {
	case w.lines[i].code && w.lines[w.previous].code:
		return "\n"
	case text != "" && isDigit(text[0]) && w.book.EndsLinkPhrase(w.lastWords(w.previous)),
		strings.HasPrefix(text, "-") && w.cutsLinkPhrase(before, text):
		// Markdown would take the wrapped "40." or "- vous" for a list.
		return " "
	case !apart && strings.HasPrefix(text, "1. ") && w.wrapWidth > 0 && len(before)*4 > w.wrapWidth*3 && endsInLowerCase(before):
		return " "
	case apart && !endsSentence(before) && (w.pageBreakBefore(i) || w.Manuscript && w.sentenceGoesOn(before, text)):
		return "\n"
	case apart:
		return "\n\n"
	case strings.HasPrefix(w.text.S[w.lines[w.previous].end:], "  ") && !w.Manuscript:
		return "  \n"
	case w.Manuscript && w.endsLineOnPurpose(i):
		return "  \n"
	}
	return "\n"
}

// cutsLinkPhrase reports whether a link's verb is wrapped at its hyphen, as in "rendez / - vous".
func (w *bodyWriter) cutsLinkPhrase(before, after string) bool {
	word := strings.TrimLeft(after, "- ")
	word = word[:len(word)-len(strings.TrimLeftFunc(word, unicode.IsLetter))]
	return word != "" && endsInLowerCase(before) && !w.book.EndsLinkPhrase(word) && w.book.EndsLinkPhrase(before+"-"+word)
}

// sentenceGoesOn reports whether a blank line has fallen inside a sentence, as it does in text taken from a printed page.
func (w *bodyWriter) sentenceGoesOn(before, after string) bool {
	const wrapped = 30
	if len(before) < wrapped || isListItem(after) {
		return false
	}
	if startsLower(after) {
		return !isDigit(before[len(before)-1]) || !w.book.EndsLinkPhrase(strings.TrimRight(before, digits))
	}
	return strings.HasSuffix(before, ",") || slices.Contains(w.leadingWords, before[strings.LastIndexByte(before, ' ')+1:])
}

func endsInLowerCase(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsLower(last)
}

func (w *bodyWriter) pageBreakBefore(i int) bool {
	for _, l := range w.lines[w.previous+1 : i+1] {
		if l.newPage || l.furniture {
			return true
		}
	}
	return false
}

// endsLineOnPurpose tells a line that the writer ended from one that was wrapped: the next word would have fitted.
func (w *bodyWriter) endsLineOnPurpose(next int) bool {
	before := w.textOf(w.previous)
	word, _, _ := strings.Cut(w.textOf(next), " ")
	first, _ := utf8.DecodeRuneInString(word)
	if !endsSentence(before) || unicode.IsLower(first) {
		return false
	}
	return w.wrapWidth == 0 || utf8.RuneCountInString(before)+utf8.RuneCountInString(word) < w.wrapWidth*85/100
}

func bulletSize(text string) int {
	for _, bullet := range []string{"•", "▪", "◦", "►", "➤", "\uF0B7"} {
		if rest, ok := strings.CutPrefix(text, bullet); ok {
			return len(text) - len(strings.TrimLeftFunc(rest, unicode.IsSpace))
		}
	}
	return 0
}

func isListItem(text string) bool {
	if number := strings.TrimLeft(text, digits); len(number) < len(text) {
		return strings.HasPrefix(number, ". ") || strings.HasPrefix(number, ") ")
	}
	return len(text) > 1 && strings.IndexByte("-*+", text[0]) >= 0 && (text[1] == ' ' || text[1] == '\t') || bulletSize(text) > 0
}
