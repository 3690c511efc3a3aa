package markup

import (
	"bytes"
	"html"
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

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
}

func walk(source *layout.Text, read func(*walker) []block) *Document {
	w := walker{Document: &Document{Source: source}, out: source.Derive(len(source.S) + 1)}
	w.blocks = read(&w)
	w.Plain = w.out.Text()
	return w.Document
}

func (w *walker) markdown() []block {
	w.bytes = []byte(w.Source.S)
	return w.children(markdown().Parse(text.NewReader(w.bytes)))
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
			for i := range node.Lines().Len() {
				line := node.Lines().At(i)
				w.copy(line.Start, line.Stop, style{code: true})
			}
		case *ast.ThematicBreak:
			b.kind = schema.Break
		default:
			if b.kind, b.first = containerKind(node); b.kind == "" {
				continue
			}
			b.blocks = w.children(node)
		}
		b.End = w.out.Len()
		w.put(string(separator), style{})
		blocks = append(blocks, b)
	}
	return blocks
}

func containerKind(node ast.Node) (kind schema.BlockKind, first int) {
	switch node := node.(type) {
	case *ast.Blockquote:
		return schema.Quote, 0
	case *ast.List:
		if node.IsOrdered() {
			return schema.NumberedList, node.Start
		}
		return schema.List, 0
	case *ast.ListItem:
		return schema.ListItem, 0
	case *east.Table:
		return schema.Table, 0
	case *east.TableHeader, *east.TableRow:
		return schema.Row, 0
	}
	return "", 0
}

func (w *walker) inlines(parent ast.Node, s style) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			w.text(node, s)
		case *ast.Emphasis:
			inner := s
			inner.bold, inner.italic = s.bold || node.Level == 2, s.italic || node.Level == 1
			w.inlines(node, inner)
		case *ast.CodeSpan:
			inner := s
			inner.code = true
			w.inlines(node, inner)
		case *ast.Link:
			start := w.out.Len()
			w.inlines(node, s)
			w.Links = append(w.Links, Link{Range: Range{start, w.out.Len()}, Target: unescape(node.Destination), Destination: w.find(node.Destination)})
		case *ast.Image:
			w.image(node, s)
		case *bracketed:
			w.bracketed(node, s)
		}
	}
}

func (w *walker) text(node *ast.Text, s style) {
	from, end := node.Segment.Start, node.Segment.Stop
	// "A key {take key}." leaves no space before its full stop.
	if mark, ok := node.NextSibling().(*bracketed); ok && mark.isMark && !mark.open && mark.start == end &&
		strings.IndexAny(w.Source.S[mark.end:min(mark.end+3, len(w.bytes))], ".,) \u00A0\u202F") == 0 {
		end = from + len(bytes.TrimRight(w.bytes[from:end], " "))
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

// escapeAt reads a backslash escape or an entity such as &nbsp;.
func escapeAt(b []byte) (with string, size int) {
	switch {
	case b[0] == '\\' && len(b) > 1 && util.IsPunct(b[1]):
		return string(b[1:2]), 2
	case b[0] == '&':
		size = bytes.IndexByte(b[:min(len(b), 12)], ';') + 1
		if with = html.UnescapeString(string(b[:size])); size > 0 && !strings.HasSuffix(with, ";") && with[0] >= ' ' {
			return with, size
		}
	}
	return "", 0
}

func unescape(destination []byte) string {
	target := string(util.UnescapePunctuations(destination))
	if decoded, err := url.PathUnescape(target); err == nil && !strings.Contains(target, "://") {
		return decoded
	}
	return target
}

// find locates a link's destination, which follows its label or stands in a definition.
func (w *walker) find(destination []byte) Range {
	if n := bytes.Index(w.bytes[w.reached:], destination); n >= 0 && len(destination) > 0 {
		return Range{w.reached + n, w.reached + n + len(destination)}
	}
	start := max(0, bytes.Index(w.bytes, destination))
	return Range{start, start + len(destination)}
}

func (w *walker) image(node *ast.Image, s style) {
	name, start := unescape(node.Destination), w.out.Len()
	written := Range{}
	if s.image = name; !strings.Contains(name, ":") && !path.IsAbs(name) {
		s.image = path.Join(path.Dir(w.Source.Position(0, 0).File), strings.ReplaceAll(name, `\`, "/"))
	}
	w.inlines(node, s)
	if written = w.find(node.Destination); w.out.Len() == start {
		w.put(" ", s)
	}
	w.Images = append(w.Images, Image{Path: s.image, At: w.Source.Position(written.Start, written.End)})
}

func (w *walker) bracketed(node *bracketed, s style) {
	if node.isMark {
		w.Marks = append(w.Marks, Mark{At: w.out.Len(), Source: Range{node.start, node.end}, Unclosed: node.open})
		if w.reached = node.end; node.open {
			w.copy(node.start, node.end, s)
		}
		return
	}
	target := Range{node.start + 2, node.end - 2}
	label := target
	// Twine's [[label|target]] and [[label->target]].
	for _, arrow := range []string{"|", "->"} {
		if n := strings.LastIndex(w.Source.S[target.Start:target.End], arrow); n > 0 {
			label.End, target.Start = target.Start+n, target.Start+n+len(arrow)
		}
	}
	label, target = w.trim(label), w.trim(target)
	start := w.out.Len()
	w.copy(label.Start, label.End, s)
	w.Links = append(w.Links, Link{
		Range: Range{start, w.out.Len()}, Target: "#" + w.Source.S[target.Start:target.End], Destination: target, Bare: label == target,
	})
}

func (w *walker) trim(r Range) Range {
	s := w.Source.S[r.Start:r.End]
	r.Start += len(s) - len(strings.TrimLeft(s, " \u00A0"))
	return Range{r.Start, r.Start + len(strings.Trim(s, " \u00A0"))}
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
