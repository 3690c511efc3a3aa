package markup

import (
	"bytes"
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// walker writes goldmark's tree out as a Document.
type walker struct {
	*Document
	bytes []byte
	out   *layout.Builder
	// reached is how far into the source the text written so far goes.
	reached int
	book    Book
	found   *found.List
	// defined holds the footnotes, and called those that have their number.
	defined []*east.Footnote
	called  []ast.Node
}

func walk(source *layout.Text, book Book, faults *found.List, read func(*walker) []block) *Document {
	w := walker{Document: &Document{Source: source}, book: book, found: faults, out: source.Derive(len(source.S) + 1)}
	w.blocks = read(&w)
	w.Plain = w.out.Text()
	return w.Document
}

func (w *walker) markdown() []block {
	mending := &repairs{source: w.Source, found: w.found}
	context := parser.NewContext()
	context.Set(repairsKey, mending)
	root := w.parse(context)
	mending.blocks(root)
	if mending.list != nil {
		w.Source = mending.apply()
		w.out = w.Source.Derive(len(w.Source.S) + 1)
		root = w.parse(parser.NewContext())
	}
	w.findFootnotes(root)
	blocks := w.children(root)
	return append(blocks, w.footnotes()...)
}

func (w *walker) parse(context parser.Context) ast.Node {
	w.bytes = []byte(w.Source.S)
	reader := markdown
	if mayHoldAddress(w.Source.S) {
		reader = linkingMarkdown
	}
	return reader().Parse(text.NewReader(w.bytes), parser.WithContext(context))
}

func (w *walker) children(parent ast.Node) []block {
	var blocks []block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		b := block{Range: Range{Start: w.out.Len()}}
		separator := words.BlockBreak
		switch node := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			b.kind = schema.Prose
			w.inlines(node, style{})
		case *east.TableCell:
			b.kind, separator = schema.Cell, words.CellBreak
			w.inlines(node, style{})
		case *ast.FencedCodeBlock:
			b.kind = schema.Code
			w.noteInfo(node)
			for i := range node.Lines().Len() {
				line := node.Lines().At(i)
				w.copy(line.Start, line.Stop, style{code: true})
			}
		case *ast.ThematicBreak:
			b.kind = schema.Break
		default:
			b.kind = containerKind(node)
			if b.kind == "" {
				continue
			}
			b.blocks = w.children(node)
		}
		b.End = w.out.Len()
		w.put(string(separator), style{})
		if b.kind == schema.ListItem {
			b.first = w.itemNumber(node)
		}
		blocks = append(blocks, b)
	}
	return blocks
}

// itemNumber is the number that the writer gave an item of a list, or 0.
func (w *walker) itemNumber(item ast.Node) int {
	written := strings.TrimLeft(w.Source.S[min(max(0, item.Pos()), len(w.bytes)):], " ")
	number, _ := strconv.Atoi(written[:len(written)-len(strings.TrimLeft(written, "0123456789"))])
	return number
}

// noteInfo reports the words after an opening fence, unless they are only the name of a language.
func (w *walker) noteInfo(code *ast.FencedCodeBlock) {
	if code.Info != nil && !layout.IsName(string(code.Info.Segment.Value(w.bytes))) {
		w.fault("left-out", Range{code.Info.Segment.Start, code.Info.Segment.Stop},
			i18n.T("The words on the line that opens a block of code are not printed."),
			i18n.T("Move them to the next line."))
	}
}

func containerKind(node ast.Node) schema.BlockKind {
	switch node := node.(type) {
	case *ast.Blockquote:
		return schema.Quote
	case *ast.List:
		if node.IsOrdered() {
			return schema.NumberedList
		}
		return schema.List
	case *ast.ListItem:
		return schema.ListItem
	case *east.Table:
		return schema.Table
	case *east.TableHeader, *east.TableRow:
		return schema.Row
	}
	return ""
}

func (w *walker) inlines(parent ast.Node, s style) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			w.words(node, s)
		case *ast.Emphasis:
			inner := s
			inner.bold, inner.italic = s.bold || node.Level == 2, s.italic || node.Level == 1
			w.inlines(node, inner)
		case *ast.CodeSpan:
			inner := s
			inner.code = true
			w.inlines(node, inner)
		case *ast.Link:
			w.link(node, s)
		case *ast.AutoLink:
			w.address(node, s)
		case *east.Strikethrough:
			inner, start := s, w.out.Len()
			inner.struck = true
			w.inlines(node, inner)
			w.Struck = append(w.Struck, Range{start, w.out.Len()})
		case *ast.Image:
			w.image(node, s)
		case *bracketed:
			w.bracketed(node, s)
		}
	}
}

func (w *walker) words(node *ast.Text, s style) {
	from, end := node.Segment.Start, node.Segment.Stop
	if next, ok := node.NextSibling().(*bracketed); ok && next.form == mark && next.start == end {
		end = w.endBefore(from, next)
	}
	for i := from; i < end && !s.code; i++ {
		if c := w.bytes[i]; c != '\\' && c != '&' {
			continue
		}
		if with, size := escapeAt(w.bytes[i:end]); size > 0 {
			w.copy(from, i, s)
			w.setStyle(s)
			w.out.Put(with, i, i+size)
			from, i = i+size, i+size-1
		}
	}
	w.copy(from, end, s)
	if node.SoftLineBreak() || node.HardLineBreak() {
		s.hardBreak = node.HardLineBreak()
		w.put("\n", s)
	}
}

// endBefore is where the words before a mark end: "A key {take key}." leaves no space before its full stop.
func (w *walker) endBefore(from int, next *bracketed) int {
	s := w.Source.S
	if strings.IndexAny(s[next.end:min(next.end+3, len(s))], ".,) \u00A0\u202F") != 0 {
		return next.start
	}
	return from + len(strings.TrimRight(s[from:next.start], " "))
}

// escapeAt reads a backslash escape or an entity such as &nbsp;.
func escapeAt(b []byte) (with string, size int) {
	switch {
	case b[0] == '\\' && len(b) > 1 && util.IsPunct(b[1]):
		return string(b[1:2]), 2
	case b[0] == '&':
		size = bytes.IndexByte(b[:min(len(b), 12)], ';') + 1
		with = html.UnescapeString(string(b[:size]))
		if size > 0 && !strings.HasSuffix(with, ";") && with[0] >= ' ' {
			return with, size
		}
	}
	return "", 0
}

func (w *walker) bracketed(node *bracketed, s style) {
	switch node.form {
	case mark, unclosedMark:
		w.Marks = append(w.Marks, Mark{At: w.out.Len(), Source: Range{node.start, node.end}, Unclosed: node.form == unclosedMark})
		w.reached = node.end
		if node.form == unclosedMark {
			w.copy(node.start, node.end, s)
		}
	case wikiLink:
		w.wikiLink(Range{node.start, node.end}, s)
	case embed:
		w.embed(node, s)
	case call:
		w.call(node, s)
	case inlineNote:
		w.inlineNote(node, s)
	}
}

func (w *walker) fault(rule string, at Range, message, help i18n.Text) {
	w.found.Fault(rule, w.Source.Position(max(0, at.Start), at.End), message, help)
}

func (w *walker) copy(from, to int, s style) {
	if from < to {
		w.setStyle(s)
		w.out.Copy(from, to)
	}
	w.reached = to
}

func (w *walker) put(text string, s style) {
	w.setStyle(s)
	w.out.Put(text, w.reached, w.reached)
}

func (w *walker) setStyle(s style) {
	if n := len(w.runs); n == 0 || w.runs[n-1].style != s {
		w.runs = append(w.runs, run{w.out.Len(), s})
	}
}
