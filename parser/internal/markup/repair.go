package markup

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/diag"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
)

// goldmark would misread or drop some of what writers type. That is noted while a text is parsed, which keeps code out of it,
// and the text is then mended and parsed again.

// repair puts other text in place of a range of the source.
type repair struct {
	Range
	with string
}

// repairs gathers those of one text, and what to tell the writer.
type repairs struct {
	source *layout.Text
	found  *found.List
	list   []repair
	// hasDivision is set once one of Pandoc's has been opened.
	hasDivision bool
}

var repairsKey = parser.NewContextKey()

func (r *repairs) put(start, end int, with string) {
	r.list = append(r.list, repair{Range{start, end}, with})
}

func (r *repairs) apply() *layout.Text {
	slices.SortStableFunc(r.list, func(a, b repair) int { return cmp.Compare(a.Start, b.Start) })
	out, copied := r.source.Derive(len(r.source.S)+16), 0
	for _, repair := range r.list {
		if repair.Start >= copied {
			out.Copy(copied, repair.Start)
			out.Put(repair.with, repair.Start, repair.End)
			copied = repair.End
		}
	}
	out.Copy(copied, len(r.source.S))
	return out.Text()
}

var spacedDestination = sync.OnceValue(func() *regexp.Regexp {
	const space, file = `[ \x{A0}]`, `[^()<>"\n]*\.(?i:md|png|jpe?g|gif|webp|svg)(?:#[^()<>"\n]*)?`
	return regexp.MustCompile(`^\](?:` + space + `+\((#` + space + `*[^\s()<>]+|` + file + `|https?://[^\s()<>]+)\)|\((#[^()<>"\n]*|` + file + `)\))`)
})

// slips looks at each closing bracket for a link with a stray space, and for Pandoc's [words]{.class}. It takes nothing.
type slips struct{}

func (slips) Trigger() []byte { return []byte{']'} }

func (slips) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	r, wanted := context.Get(repairsKey).(*repairs)
	line, segment := block.PeekLine()
	if !wanted || !context.IsInLinkLabel() || len(line) < 3 {
		return nil
	}
	at := segment.Start
	if size := attributesSize(line[1:]); size > 0 {
		open := strings.LastIndexByte(r.source.S[:at], '[')
		r.put(open, open+1, "")
		r.put(at, at+1+size, "")
	}
	written, _, closed := bytes.Cut(line, []byte(")"))
	if !closed || !bytes.ContainsAny(bytes.TrimSpace(written), " \u00A0") {
		return nil
	}
	if match := spacedDestination().FindSubmatchIndex(line); match != nil {
		r.closeUp(Range{at, at + match[1]}, Range{at + max(match[2], match[4]), at + max(match[3], match[5])})
	}
	return nil
}

// closeUp mends the end of a link, from its closing bracket on.
func (r *repairs) closeUp(end, destination Range) {
	written := r.source.S[destination.Start:destination.End]
	meant := strings.Trim(written, " \u00A0")
	if anchor, ok := strings.CutPrefix(meant, "#"); ok {
		meant = "#" + strings.TrimLeft(anchor, " \u00A0")
	}
	if strings.HasPrefix(r.source.S[end.Start:], "](") && strings.TrimSpace(written) == meant && !strings.Contains(meant, " ") {
		return // Markdown allows spaces round a destination
	}
	r.put(end.Start, destination.Start, "](<")
	r.put(destination.End, end.End, ">)")
	at, right := r.source.Position(end.Start, end.End), "]("+strings.ReplaceAll(meant, " ", "%20")+")"
	fault := r.found.Fault("markdown", at,
		i18n.T("This link has a stray space. gbtool reads it, but other programs will not."),
		i18n.T("Write `%s`.").With(right))
	fault.Fix = &diag.Fix{Title: i18n.T("Write `%s`").With(right), At: at, Text: right, Safe: true}
}

var (
	trailingTags = sync.OnceValue(func() *regexp.Regexp {
		const tag = `(?:#\pL[-\pL\pN_/]*|\^[-A-Za-z0-9]{3,})`
		return regexp.MustCompile(`(?:^|[.!?…}"»”)\]*]\s+)(` + tag + `(?:[\s,]+` + tag + `)*)\s*$`)
	})
	callout    = lazy.Regexp(`^\[!([-\pL]+)\][-+]?[ \t]*`)
	pandocLine = lazy.Regexp(`^(?:(:{3,} *(?:\{[^{}]*\}|[-a-z]+) *:*)|:{3,}|\\(?:newpage|pagebreak|clearpage))\s*$`)
	wikiPipe   = lazy.Regexp(`\[\[[^][|]*[^][|\\]\|[^][|]+\]\]`)
)

// blocks looks through a parsed text for what is only meant for Obsidian or Pandoc, and for tables that would lose a cell.
func (r *repairs) blocks(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			r.lines(node)
		case *east.Table:
			r.table(node)
		default:
			r.blocks(node)
		}
	}
}

func (r *repairs) lines(node ast.Node) {
	s, afterSentence := r.source.S, true
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		start, line := segment.Start, strings.TrimRight(s[segment.Start:segment.Stop], " \n")
		switch {
		case line == "":
			continue
		case line[0] == '[' && i == 0 && node.Parent().Kind() == ast.KindBlockquote && callout().MatchString(line):
			r.callout(start, line)
		case line[0] == ':' || line[0] == '\\':
			// Colons alone close a division, if one was opened, and are otherwise an ornament.
			match := pandocLine().FindStringSubmatch(line)
			r.hasDivision = r.hasDivision || match != nil && match[1] != ""
			if match != nil && (line[0] == '\\' || r.hasDivision) {
				r.put(start, start+len(line), "")
			}
		case strings.ContainsAny(line, "#^"):
			r.tags(start, line, afterSentence)
		}
		afterSentence = !strings.ContainsAny(line[len(line)-1:], "abcdefghijklmnopqrstuvwxyz,")
	}
}

// callout makes a bold first line of Obsidian's "> [!tip] Title". With no title, the kind serves as one.
func (r *repairs) callout(start int, line string) {
	match := callout().FindStringSubmatch(line)
	end := start + len(line)
	if len(match[0]) == len(line) {
		kind := []rune(strings.ToLower(match[1]))
		r.put(start, end, "**"+strings.ToUpper(string(kind[:1]))+string(kind[1:])+"**\n>")
		return
	}
	stars := "**"
	if strings.ContainsAny(line, "*{") {
		stars = ""
	}
	r.put(start, start+len(match[0]), stars)
	r.put(end, end, stars+"\n>")
}

// tags drops Obsidian's #tags and ^block-ids where they follow the last sentence of a line. Inside a sentence they are words.
func (r *repairs) tags(start int, line string, afterSentence bool) {
	match := trailingTags().FindStringSubmatchIndex(line)
	if match == nil || match[2] == 0 && !afterSentence || strings.Count(line[:match[2]], "`")%2 == 1 {
		return
	}
	r.put(start+len(strings.TrimRight(line[:match[2]], " ")), start+match[3], "")
	r.found.Fault("left-out", r.source.Position(start+match[2], start+match[3]),
		i18n.T("`%s` is taken for a tag, and is not printed.").With(line[match[2]:match[3]]),
		i18n.T("To print it, put `\\` before it. A heading needs a space after its `#`."))
}

// table gives the header as many columns as the longest row, whose last cells Markdown would drop. It keeps [[12|a link]] in one cell.
func (r *repairs) table(table *east.Table) {
	s, widest := r.source.S, 0
	var ends []int
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		start := row.Pos()
		if start < 0 {
			start = row.FirstChild().Pos()
		}
		line, _, _ := strings.Cut(s[start:], "\n")
		ends = append(ends, start+len(line))
		line = strings.TrimSpace(line)
		cells := 1 + strings.Count(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|") - strings.Count(line, `\|`)
		for _, link := range wikiPipe().FindAllStringIndex(s[start:ends[len(ends)-1]], -1) {
			pipe := start + link[0] + strings.IndexByte(s[start+link[0]:], '|')
			r.put(pipe, pipe, `\`)
			cells--
		}
		widest = max(widest, cells)
	}
	const mostAdded = 20
	extra := widest - len(table.Alignments)
	if extra > mostAdded {
		r.found.Fault("left-out", r.source.Position(max(0, table.Pos()), ends[len(ends)-1]),
			i18n.T("A row of this table has far more cells than its header, and they are not printed."),
			i18n.T("Give the header as many columns, or type `\\|` for a bar that is text."))
	}
	if extra <= 0 || extra > mostAdded {
		return
	}
	rule, _, _ := strings.Cut(s[ends[0]+1:], "\n")
	for i, end := range []int{ends[0], ends[0] + 1 + len(rule)} {
		added := strings.Repeat([]string{" |", "-|"}[i], extra)
		if !strings.HasSuffix(strings.TrimRight(s[:end], " "), "|") {
			added = "|" + added
		}
		r.put(end, end, added)
	}
}
