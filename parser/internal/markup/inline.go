package markup

import (
	"bytes"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// The parsers leave out indented code and raw HTML, which are text in a manuscript, and headings, which layout has found.
var (
	markdown = sync.OnceValue(func() parser.Parser { return parser.NewParser(append(inlineOptions(), blockOptions()...)...) })
	// linkingMarkdown also finds bare addresses, for which it has to stop at every space.
	linkingMarkdown = sync.OnceValue(func() parser.Parser {
		return parser.NewParser(append(append(inlineOptions(), blockOptions()...), parser.WithInlineParsers(util.Prioritized(bareAddresses(), 999)))...)
	})
	// inlineMarkdown is for a title, or a footnote written in its line.
	inlineMarkdown = sync.OnceValue(func() parser.Parser { return parser.NewParser(inlineOptions()...) })
)

func blockOptions() []parser.Option {
	return []parser.Option{
		parser.WithBlockParsers(
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(outerFootnotes{extension.NewFootnoteBlockParser()}, 999),
		),
		parser.WithParagraphTransformers(
			util.Prioritized(outerOnly{parser.LinkReferenceParagraphTransformer}, 100),
			util.Prioritized(extension.NewTableParagraphTransformer(), 200),
		),
	}
}

func inlineOptions() []parser.Option {
	return []parser.Option{
		parser.WithBlockParsers(util.Prioritized(indentedParagraphs{parser.NewParagraphParser()}, 1000)),
		parser.WithInlineParsers(
			util.Prioritized(trueCode{parser.NewCodeSpanParser()}, 100),
			util.Prioritized(markParser{}, 150),
			util.Prioritized(wikiParser{}, 160),
			util.Prioritized(footnoteCalls{}, 170),
			util.Prioritized(slips{}, 180),
			util.Prioritized(links{parser.NewLinkParser()}, 200),
			util.Prioritized(webAddresses{parser.NewAutoLinkParser()}, 300),
			util.Prioritized(parser.NewEmphasisParser(), 500),
			util.Prioritized(doubleTildes{extension.NewStrikethroughParser()}, 500),
			util.Prioritized(highlights{}, 500),
		),
	}
}

// outerOnly reads the definitions of links that layout has set apart. In a quotation, a list or over two lines, `[Guard]: "Halt!"` is dialogue.
type outerOnly struct{ parser.ParagraphTransformer }

func (o outerOnly) Transform(node *ast.Paragraph, reader text.Reader, context parser.Context) {
	if node.Parent().Kind() == ast.KindDocument && node.Lines().Len() == 1 {
		o.ParagraphTransformer.Transform(node, reader, context)
	}
}

// outerFootnotes opens no footnote inside another, where goldmark would lose both.
type outerFootnotes struct{ parser.BlockParser }

func (o outerFootnotes) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	if parent.Kind() != ast.KindDocument {
		return nil, parser.NoChildren
	}
	return o.BlockParser.Open(parent, reader, context)
}

type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }

// trueCode leaves as text the backticks that old manuscripts use for quotation marks and apostrophes, since code would hide their links.
type trueCode struct{ parser.InlineParser }

func (c trueCode) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	line, segment := block.PeekLine()
	if rest := block.Source()[segment.Start+1:]; !bytes.HasPrefix(line, []byte("``")) {
		_, after, _ := bytes.Cut(rest, []byte("`"))
		if next, _ := utf8.DecodeRune(after); unicode.IsLetter(next) || unicode.IsLetter(block.PrecendingCharacter()) {
			return nil
		}
	}
	return c.InlineParser.Parse(parent, block, context)
}

var bracketedKind = ast.NewNodeKind("Bracketed")

// form is what a pair of brackets holds.
type form int

const (
	wikiLink     form = iota // [[12]]
	embed                    // ![[tower.png]]
	mark                     // {take key}
	unclosedMark             // {
	call                     // [^1]
	inlineNote               // ^[A note.]
)

// bracketed is one of those forms, with the offsets of its brackets.
type bracketed struct {
	ast.BaseInline
	start, end int
	form       form
}

func (*bracketed) Kind() ast.NodeKind              { return bracketedKind }
func (b *bracketed) Dump(source []byte, level int) { ast.DumpHelper(b, source, level, nil, nil) }

type markParser struct{}

func (markParser) Trigger() []byte { return []byte{'{'} }

// Parse takes a mark, which may be wrapped over several lines.
func (markParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	number, first := block.Position()
	block.Advance(1)
	for line, segment := block.PeekLine(); line != nil; line, segment = block.PeekLine() {
		if n := bytes.IndexAny(line, "{}"); n >= 0 {
			if line[n] == '{' {
				break
			}
			block.Advance(n + 1)
			return &bracketed{start: first.Start, end: segment.Start - segment.Padding + n + 1, form: mark}
		}
		block.AdvanceLine()
	}
	block.SetPosition(number, first)
	block.Advance(1)
	return &bracketed{start: first.Start, end: first.Start + 1, form: unclosedMark}
}

type wikiParser struct{}

func (wikiParser) Trigger() []byte { return []byte{'[', '!'} }

func (wikiParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	node := &bracketed{start: segment.Start}
	if line[0] == '!' {
		node.form, line = embed, line[1:]
		block.Advance(1)
		segment.Start++
	}
	size := wikiLinkSize(line)
	if size == 0 {
		return nil
	}
	block.Advance(size)
	node.end = segment.Start + size
	return node
}

// wikiLinkSize is the length of the [[link]] that opens a text, or 0.
func wikiLinkSize(line []byte) int {
	if !bytes.HasPrefix(line, []byte("[[")) {
		return 0
	}
	n := bytes.IndexAny(line[2:], "[]") + 2
	if n < 2 || len(bytes.TrimSpace(line[2:n])) == 0 || !bytes.HasPrefix(line[n:], []byte("]]")) || bytes.HasPrefix(line[n:], []byte("]](")) {
		return 0
	}
	return n + 2
}
