package working

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

var (
	comment = lazy.Regexp(`(?s)<!--(.*?)-->`)
	// object is what Word holds apart from the text: a comment or a picture. Code is matched so that neither is found in it.
	object    = lazy.Regexp("`[^`\n]+`|" + comment().String() + `|!\[([^\]\n]*)\]\(([^()\s]+)\)`)
	linkLabel = lazy.Regexp(`(!?\[)[^\[\]]*\][(\[]`)
	// opensLine is the start of a line that is no mere wrapping of the one above.
	opensLine = lazy.Regexp(`^\s*(\d+[.)]|[-–—*+>|\[]|\p{Lu}{3})`)
)

// emphasisOnly knows no Markdown but emphasis.
var emphasisOnly = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(util.Prioritized(parser.NewEmphasisParser(), 1), util.Prioritized(extension.NewStrikethroughParser(), 2)))
})

// letter is what becomes of one byte of a paragraph's Markdown.
type letter struct {
	draft.Style
	dropped bool
	// object stands in place of the bytes that are dropped from here on.
	object *draft.Span
}

// inline gives a paragraph's Markdown its styles.
func (s *splitter) inline(markdown string) []draft.Span {
	letters, masked := make([]letter, len(markdown)), []byte(markdown)
	s.findObjects(markdown, letters, masked)
	findAtoms(letters, masked)
	findEmphasis(letters, masked)
	findLineEnds(letters, masked)
	var spans []draft.Span
	for from := 0; from < len(letters); {
		l, end := letters[from], from+1
		for end < len(letters) && letters[end] == l {
			end++
		}
		switch {
		case l.object != nil:
			l.object.Bold, l.object.Italic, l.object.Struck = l.Bold, l.Italic, l.Struck
			spans = append(spans, *l.object)
		case l.Name == lineEnd:
			spans = append(spans, draft.Span{Style: l.Style, Text: string(masked[from:end])})
		case !l.dropped:
			spans = append(spans, draft.Span{Style: l.Style, Text: markdown[from:end]})
		}
		from = end
	}
	return spans
}

func (s *splitter) findObjects(markdown string, letters []letter, masked []byte) {
	for _, at := range object().FindAllStringSubmatchIndex(markdown, -1) {
		var span draft.Span
		switch {
		case at[2] >= 0 && !isBlank(markdown[at[2]:at[3]]):
			span = draft.Span{Role: draft.Comment, Text: strings.TrimSpace(markdown[at[2]:at[3]])}
		case at[6] >= 0 && s.canShow(pictureFile(markdown[at[6]:at[7]])):
			span = draft.Span{Role: draft.Picture, Text: markdown[at[4]:at[5]], Style: draft.Style{Name: markdown[at[6]:at[7]]}}
			s.shown[pictureFile(span.Name)] = true
		default:
			continue
		}
		for i := at[0]; i < at[1]; i++ {
			letters[i].dropped, masked[i] = true, '.'
		}
		letters[at[0]].object = &span
	}
}

// pictureFile is the file that a picture's address names.
func pictureFile(address string) string {
	if decoded, err := url.PathUnescape(address); err == nil {
		address = decoded
	}
	return path.Clean(address)
}

func (s *splitter) canShow(name string) bool {
	_, _, format := pictureSize(s.pictures[name])
	return slices.Contains([]string{"png", "jpeg", "gif"}, format)
}

// findAtoms names the style of marks and signs, and hides the stars in them.
func findAtoms(letters []letter, masked []byte) {
	style := func(from, to int, name string) {
		for i := from; i < to; i++ {
			letters[i].Name = name
		}
	}
	for _, at := range linkLabel().FindAllSubmatchIndex(masked, -1) {
		style(at[2], at[3], sign)
	}
	for _, at := range atom().FindAllIndex(masked, -1) {
		switch found := string(masked[at[0]:at[1]]); {
		case found[0] == '{':
			style(at[0], at[1], mark)
		case found[0] == '\\':
			style(at[0], at[0]+1, sign)
		case strings.HasPrefix(found, "[["):
			style(at[0], at[0]+2, sign)
			style(at[1]-2, at[1], sign)
		case found[0] != '`':
			style(at[0], at[1], sign)
		}
		for i := at[0]; i < at[1]; i++ {
			if strings.IndexByte(`*_~\`, masked[i]) >= 0 {
				masked[i] = '.'
			}
		}
	}
}

// findEmphasis drops the signs that goldmark takes for emphasis. Those are the ones that it leaves out of its text.
func findEmphasis(letters []letter, masked []byte) {
	for i, c := range masked {
		letters[i].dropped = letters[i].dropped || c == '*' || c == '_' || c == '~'
	}
	var walk func(node ast.Node, style draft.Style)
	walk = func(node ast.Node, style draft.Style) {
		switch node := node.(type) {
		case *ast.Emphasis:
			style.Bold, style.Italic = style.Bold || node.Level == 2, style.Italic || node.Level == 1
		case *east.Strikethrough:
			style.Struck = true
		case *ast.Text:
			end := node.Segment.Stop
			for (node.SoftLineBreak() || node.HardLineBreak()) && end < len(masked) && strings.IndexByte(" \\\n", masked[end]) >= 0 {
				end++
			}
			for i := node.Segment.Start; i < end; i++ {
				l := &letters[i]
				l.Bold, l.Italic, l.Struck = style.Bold, style.Italic, style.Struck
				l.dropped = l.dropped && masked[i] == '.'
			}
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			walk(child, style)
		}
	}
	walk(emphasisOnly().Parse(text.NewReader(masked)), draft.Style{})
}

// findLineEnds lets wrapped lines flow, keeps short ones apart, and makes a plain line break of a forced one.
func findLineEnds(letters []letter, masked []byte) {
	const shortestWrapped = 50
	start := 0
	for i, c := range masked {
		if c != '\n' {
			continue
		}
		switch line := string(masked[start:i]); {
		case strings.HasSuffix(line, `\`):
			letters[i-1].dropped = true
		case strings.HasSuffix(line, "  "):
			for j := start + len(strings.TrimRight(line, " ")); j < i; j++ {
				letters[j].dropped = true
			}
		default:
			letters[i].Name = lineEnd
			if len(line) >= shortestWrapped && !opensLine().Match(masked[i+1:]) {
				masked[i] = ' '
			}
		}
		start = i + 1
	}
}
