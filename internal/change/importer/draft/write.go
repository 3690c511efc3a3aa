package draft

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
)

// Text is a book's story as Markdown, without its frontmatter.
type Text struct {
	Markdown []byte
	// Start is the id of the first paragraph played, if the source names one.
	Start  string
	Losses []Loss
	// Origins are in the order of the Markdown.
	Origins []Origin
}

// Origin ties an offset in the Markdown to one in the source.
type Origin struct{ Offset, At int }

// Loss is one kind of thing that could not be carried over, and the paragraphs where it was met.
type Loss struct {
	What       i18n.Text
	Paragraphs []string
}

type writer struct {
	Text
	out       bytes.Buffer
	targets   targets
	paragraph string
	lossIndex map[string]int
	// last is the kind of the block written before, and margins the indentation inside each open list item.
	last    Kind
	margins []string
}

// Markdown writes the story.
func (b *Book) Markdown() Text {
	b.CloseHTML()
	w := &writer{targets: findTargets(b.Blocks), lossIndex: map[string]int{}, last: Section}
	for i := 0; i < len(b.Blocks); i++ {
		end := i + 1
		for b.Blocks[i].Kind == Row && end < len(b.Blocks) && b.Blocks[end].Kind == Row && b.Blocks[end].Joined {
			end++
		}
		if b.Blocks[i].Kind == Row {
			w.table(b.Blocks[i:end])
		} else {
			w.block(&b.Blocks[i])
		}
		i = end - 1
	}
	w.Start = w.targets.byKey[b.Start].id
	w.Markdown = append(w.out.Bytes(), '\n')
	return w.Text
}

func (w *writer) lose(block *Block) {
	for _, what := range block.Losses {
		i, known := w.lossIndex[what.EN]
		if !known {
			i, w.lossIndex[what.EN] = len(w.Losses), len(w.Losses)
			w.Losses = append(w.Losses, Loss{What: what})
		}
		if places := w.Losses[i].Paragraphs; w.paragraph != "" && (len(places) == 0 || places[len(places)-1] != w.paragraph) {
			w.Losses[i].Paragraphs = append(w.Losses[i].Paragraphs, w.paragraph)
		}
	}
}

func (w *writer) gap(text string) {
	if w.out.Len() > 0 {
		w.out.WriteString(text)
	}
}

func (w *writer) origin(offset, at int) {
	w.Origins = append(w.Origins, Origin{w.out.Len() + offset, at})
}

func (w *writer) block(block *Block) {
	defer w.lose(block)
	if block.IsEmpty() {
		return
	}
	if block.Joined && block.Kind == Prose && (w.last == Prose || w.last == Item) {
		w.continuation(block)
		return
	}
	if block.Kind == Item && w.last == Item {
		w.gap("\n")
	} else {
		w.gap("\n\n")
		w.margins = nil
	}
	w.last = block.Kind
	switch block.Kind {
	case Paragraph, Section:
		w.heading(block)
	case Rule:
		w.out.WriteString("* * *")
	case Markdown:
		w.verbatim(block.Spans)
	case Item:
		w.item(block)
	default:
		if block.Quote {
			w.out.WriteString("> ")
		}
		w.line(block.labelled())
	}
}

// continuation writes a line that follows a line break. A line of comments alone is no line to the parser.
func (w *writer) continuation(block *Block) {
	isShown := func(s Span) bool { return s.Role != Comment && (s.Role != Words || strings.TrimSpace(s.Text) != "") }
	switch {
	case !slices.ContainsFunc(block.Spans, isShown):
		w.out.WriteByte(' ')
	case bytes.HasSuffix(w.out.Bytes(), []byte("-->")) || bytes.HasSuffix(w.out.Bytes(), []byte(`\`)):
		w.gap("\n\n")
		w.last, w.margins = Prose, nil
	default:
		w.out.WriteString("\\\n")
		if n := len(w.margins); n > 0 {
			w.out.WriteString(w.margins[n-1])
		}
	}
	w.line(block.Spans)
}

// labelled is the block's spans, after its label.
func (b *Block) labelled() []Span {
	if b.Label == "" {
		return b.Spans
	}
	spans := append([]Span{{Text: b.Label + " ", At: b.At}}, b.Spans...)
	if len(spans) > 1 && spans[1].Role == Words {
		spans[1].Text = strings.TrimLeft(spans[1].Text, " \t")
	}
	return spans
}

func (w *writer) line(spans []Span) {
	l := line{writer: w}
	l.spans(spans)
	w.out.WriteString(l.set(w.origin))
}

func (w *writer) verbatim(spans []Span) {
	for _, span := range spans {
		switch {
		case span.Role == Words && span.To == "":
			w.origin(0, span.At)
			w.out.WriteString(span.Text)
		case span.Role == Destination:
			w.origin(1, span.At)
			w.out.WriteString("#" + w.targets.add(span.To, false).id)
		default:
			w.line([]Span{span})
		}
	}
	w.out.Truncate(len(bytes.TrimRightFunc(w.out.Bytes(), unicode.IsSpace)))
}

func (w *writer) item(block *Block) {
	const deepest = 8
	w.margins = w.margins[:min(len(w.margins), max(block.Level, 1)-1, deepest)]
	margin, marker, spans := "", "- ", block.labelled()
	if n := len(w.margins); n > 0 {
		margin = w.margins[n-1]
	}
	if number := strings.TrimRight(block.Label, ".)"); IsNumber(number) && len(number)+1 == len(block.Label) {
		marker, spans = block.Label+" ", block.Spans
	}
	w.out.WriteString(margin + marker)
	w.margins = append(w.margins, margin+strings.Repeat(" ", len(marker)))
	w.line(spans)
}

func (w *writer) heading(block *Block) {
	plain := Block{Spans: block.labelled()}
	title, id := strings.Join(strings.FieldsFunc(plain.Text(), func(r rune) bool { return plainSpace(r) <= ' ' }), " "), w.targets.byKey[block.Key].id
	words := line{writer: w, inside: true}
	w.origin(0, block.At)
	w.paragraph = ""
	if block.Kind == Paragraph {
		w.paragraph = id
		w.out.WriteString("## " + id)
		if title != "" {
			w.out.WriteString(" — ")
		}
	} else {
		w.out.WriteString("######"[:min(max(block.Level, 1), 6)] + " ")
		title = sectionTitle(title)
	}
	words.words(Span{Text: title})
	w.out.WriteString(words.set(nil))
	if block.Kind == Section && id != "" && id != slug(title, "") {
		w.out.WriteString(" {#" + id + "}")
	}
	if block.Pin {
		w.out.WriteString(" {pin}")
	}
	if rest := slices.DeleteFunc(slices.Clone(block.Spans), func(s Span) bool { return s.Role == Words }); len(rest) > 0 {
		w.gap("\n\n")
		w.line(rest)
	}
}

// sectionTitle keeps a title from being read as a paragraph's name.
func sectionTitle(title string) string {
	first, size := utf8.DecodeRuneInString(cmp.Or(title, "*"))
	return string(unicode.ToUpper(first)) + title[min(size, len(title)):]
}

// RewordMarks changes the words of the marks that the import has made, and reports whether there is any.
func (b *Book) RewordMarks(reword func(string) string) (found bool) {
	for i := range b.Blocks {
		for j := range b.Blocks[i].Spans {
			if span := &b.Blocks[i].Spans[j]; span.Role == Mark {
				span.Text, found = reword(span.Text), true
			}
		}
	}
	return found
}
