package markup

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"gbtool/internal/base/lazy"
	"gbtool/parser/internal/layout"
)

// doubleTildes strikes ~~these words~~, and leaves a single tilde to mean "about".
type doubleTildes struct{ parser.InlineParser }

func (d doubleTildes) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	if line, _ := block.PeekLine(); !bytes.HasPrefix(line, []byte("~~")) {
		return nil
	}
	return d.InlineParser.Parse(parent, block, context)
}

// highlights reads Obsidian's ==highlight== as bold, since a printed book has no marker pen.
type highlights struct{}

func (highlights) Trigger() []byte         { return []byte{'='} }
func (highlights) IsDelimiter(b byte) bool { return b == '=' }
func (highlights) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}
func (highlights) OnMatch(int) ast.Node { return ast.NewEmphasis(2) }

func (h highlights) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	line, segment := block.PeekLine()
	before := block.PrecendingCharacter()
	delimiter := parser.ScanDelimiter(line, before, 2, h)
	if delimiter == nil || delimiter.OriginalLength != 2 || before == '=' {
		return nil
	}
	delimiter.Segment = segment.WithStop(segment.Start + 2)
	block.Advance(2)
	context.PushDelimiter(delimiter)
	return delimiter
}

// webAddresses reads <https://example.org>, and leaves <Note:this> as text.
type webAddresses struct{ parser.InlineParser }

func (a webAddresses) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	link, ok := a.InlineParser.Parse(parent, block, context).(*ast.AutoLink)
	if !ok || link.AutoLinkType == ast.AutoLinkURL && !IsWebAddress(string(link.URL(block.Source()))) {
		return nil
	}
	return link
}

// bareAddresses differs from goldmark's default in taking accents, and in stopping at a mark or a quotation mark.
func bareAddresses() parser.InlineParser {
	const rest = `[-\pL\pN@:%._+~#=]{1,256}\.[a-z]+(?::\d+)?(?:[/#?][-\pL\pN@:%_+.~#$!?&/=();,']*)?`
	return extension.NewLinkifyParser(
		extension.WithLinkifyURLRegexp(regexp.MustCompile(`^https?://`+rest)),
		extension.WithLinkifyWWWRegexp(regexp.MustCompile(`^www\.`+rest)),
	)
}

// endAttribute is where a link or a picture ends in the source, which goldmark does not record.
const endAttribute = "end"

// links is goldmark's parser of links and pictures. It also steps over the attributes that Pandoc lets them have.
type links struct{ parser.InlineParser }

func (l links) Parse(parent ast.Node, block text.Reader, context parser.Context) ast.Node {
	node := l.InlineParser.Parse(parent, block, context)
	if node == nil || node.Kind() != ast.KindLink && node.Kind() != ast.KindImage {
		return node
	}
	line, segment := block.PeekLine()
	size := attributesSize(line)
	block.Advance(size)
	node.SetAttributeString(endAttribute, segment.Start+size)
	return node
}

func (l links) CloseBlock(parent ast.Node, block text.Reader, context parser.Context) {
	if closer, ok := l.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, context)
	}
}

// attributesSize is the length of the {.attributes} that open a text, or 0.
func attributesSize(line []byte) int {
	if end := bytes.IndexByte(line, '}'); end > 0 && line[0] == '{' && layout.IsAttributes(string(bytes.TrimSpace(line[1:end]))) {
		return end + 1
	}
	return 0
}

var footnoteCall = lazy.Regexp(`^\[\^[^][\n]+\]`)

// footnoteCalls reads [^1] and ^[a note in the line]. goldmark's own parser says nothing of a call that has no note.
type footnoteCalls struct{}

func (footnoteCalls) Trigger() []byte { return []byte{'[', '^', '!'} }

func (footnoteCalls) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	switch {
	case bytes.HasPrefix(line, []byte("![^")) && footnoteCall().Match(line[1:]):
		block.Advance(1) // no picture
		return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
	case bytes.HasPrefix(line, []byte("[^")):
		if size := len(footnoteCall().Find(line)); size > 0 && !bytes.HasPrefix(line[size:], []byte("(#")) {
			block.Advance(size)
			return &bracketed{form: call, start: segment.Start, end: segment.Start + size}
		}
	case bytes.HasPrefix(line, []byte("^[")):
		block.Advance(2)
		parts, closed := block.FindClosure('[', ']', text.FindClosureOptions{Nesting: true, Newline: true, Advance: true})
		if closed && block.Peek() != '(' && wikiLinkSize(line[1:]) == 0 {
			return &bracketed{form: inlineNote, start: segment.Start, end: parts.At(parts.Len()-1).Stop + 1}
		}
	}
	return nil
}
