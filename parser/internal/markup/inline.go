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

// markdown leaves out indented code and raw HTML, which are text in a manuscript, and headings, which layout has found.
var markdown = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized(parser.NewListParser(), 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized(indentedParagraphs{parser.NewParagraphParser()}, 1000),
		),
		parser.WithInlineParsers(
			util.Prioritized(trueCode{parser.NewCodeSpanParser()}, 100),
			util.Prioritized(markParser{}, 150),
			util.Prioritized(wikiParser{}, 160),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewEmphasisParser(), 500),
		),
		parser.WithParagraphTransformers(
			util.Prioritized(parser.LinkReferenceParagraphTransformer, 100),
			util.Prioritized(extension.NewTableParagraphTransformer(), 200),
		),
	)
})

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

// bracketed is a {mark} or a [[link]], with the offsets of its brackets.
type bracketed struct {
	ast.BaseInline
	start, end   int
	isMark, open bool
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
			return &bracketed{start: first.Start, end: segment.Start - segment.Padding + n + 1, isMark: true}
		}
		block.AdvanceLine()
	}
	block.SetPosition(number, first)
	block.Advance(1)
	return &bracketed{start: first.Start, end: first.Start + 1, isMark: true, open: true}
}

type wikiParser struct{}

func (wikiParser) Trigger() []byte { return []byte{'['} }

func (wikiParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	if !bytes.HasPrefix(line, []byte("[[")) {
		return nil
	}
	n := bytes.IndexAny(line[2:], "[]") + 2
	if n < 2 || len(bytes.TrimSpace(line[2:n])) == 0 || !bytes.HasPrefix(line[n:], []byte("]]")) || bytes.HasPrefix(line[n:], []byte("]](")) {
		return nil
	}
	block.Advance(n + 2)
	return &bracketed{start: segment.Start, end: segment.Start + n + 2}
}
