package working

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/draft"
)

// Layout says how to set a file's lines, which count from 1.
type Layout struct {
	// IsHead is true of a line on which a paragraph starts.
	IsHead func(file string, line int) bool
	// IsLiteral is true of a line that must stay Markdown, to come back the same.
	IsLiteral func(file string, line int) bool
}

// splitter cuts a book's files into the paragraphs of a document.
type splitter struct {
	Layout
	pictures map[string][]byte
	// shown holds the pictures that the text has placed.
	shown  map[string]bool
	blocks []draft.Block
}

func (s *splitter) add(style string, text string) {
	s.blocks = append(s.blocks, draft.Block{StyleName: style, Spans: []draft.Span{{Text: text}}})
}

func (s *splitter) file(file File) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(file.Text, " \r\n")), "\n")
	yaml, story := lines, len(lines)
	if !source.IsSystem(file.Name) {
		yaml, story = frontmatter(lines)
	}
	for _, line := range yaml {
		s.add(settings, line)
	}
	for at := story; at < len(lines); {
		count := max(1, chunkLength(lines[at:]))
		switch chunk := lines[at : at+count]; {
		case isBlank(chunk[0]):
		case s.IsLiteral(file.Name, at+1) || fence().MatchString(chunk[0]):
			s.add(literal, strings.Join(chunk, "\n"))
		case s.IsHead(file.Name, at+1) && bareNumber().MatchString(chunk[0]):
			s.blocks = append(s.blocks, draft.Block{StyleName: number, Spans: s.inline(chunk[0])})
			count = 1
		default:
			s.chunk(chunk)
		}
		at += count
	}
}

// frontmatter is the lines between the opening dashes, and the index of the line after them.
func frontmatter(lines []string) (yaml []string, story int) {
	isDashes := func(line string) bool { return strings.TrimSpace(line) == "---" }
	open := slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) })
	if open < 0 || !isDashes(lines[open]) {
		return nil, 0
	}
	rest := lines[open+1:]
	end := slices.IndexFunc(rest, func(line string) bool { return isDashes(line) || line == "..." })
	if end < 0 || !slices.ContainsFunc(rest[:end], func(line string) bool { return strings.Contains(line, ":") }) {
		return nil, 0
	}
	return rest[:end], open + end + 2
}

var (
	heading    = lazy.Regexp(`^(#{1,6}) +(\S.*)`)
	bareNumber = lazy.Regexp(`^[^\pL\d#]{0,4}\d{1,6}[^\pL\d]{0,4}$`)
	fence      = lazy.Regexp("^ *(```|~~~)[^`~]*$")
	bullet     = lazy.Regexp(`^( *)[-*+] +([^-*+ ].*|\*+[^ *].*)`)
	tableRule  = lazy.Regexp(`^ *\|?( *:?-+:? *\|)+( *:?-+:? *)?$`)
	cell       = lazy.Regexp(`(?:\\.|[^|])*\|`)
)

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// chunkLength is how many lines go together: a heading, a block of code, or those down to a blank line that is in no comment.
func chunkLength(lines []string) int {
	if opener := fence().FindStringSubmatch(lines[0]); opener != nil {
		if end := slices.IndexFunc(lines[1:], func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), opener[1]) }); end >= 0 {
			return end + 2
		}
	}
	inComment := false
	for i, line := range lines {
		if !inComment && (isBlank(line) || i > 0 && (heading().MatchString(line) || heading().MatchString(lines[0]) || fence().MatchString(line))) {
			return i
		}
		if open, shut := strings.LastIndex(line, "<!--"), strings.LastIndex(line, "-->"); open != shut {
			inComment = open > shut
		}
	}
	return len(lines)
}

func (s *splitter) chunk(lines []string) {
	text := strings.Join(lines, "\n")
	isCut := len(lines) > 1 && slices.ContainsFunc(comment().FindAllString(text, -1), func(found string) bool { return strings.Contains(found, "\n") })
	item := slices.IndexFunc(lines, bullet().MatchString)
	switch title := heading().FindStringSubmatch(text); {
	case title != nil:
		s.blocks = append(s.blocks, draft.Block{Kind: draft.Section, Level: len(title[1]), Spans: s.inline(strings.TrimLeft(text, "# "))})
	case isCut:
		s.blocks = append(s.blocks, draft.Block{Spans: s.inline(text)})
	case len(lines) > 1 && tableRule().MatchString(lines[1]):
		s.table(slices.Delete(slices.Clone(lines), 1, 2))
	case !slices.ContainsFunc(lines, func(line string) bool { return !strings.HasPrefix(line, ">") }):
		s.quote(lines)
	case item > 0:
		s.chunk(lines[:item])
		s.list(lines[item:])
	case item == 0:
		s.list(lines)
	default:
		s.blocks = append(s.blocks, draft.Block{Spans: s.inline(text)})
	}
}

func (s *splitter) table(rows []string) {
	for i, row := range rows {
		block := draft.Block{Kind: draft.Row, Joined: i > 0}
		for _, text := range cell().FindAllString(strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(row), "|"), "|")+"|", -1) {
			text = strings.ReplaceAll(strings.TrimSpace(strings.TrimSuffix(text, "|")), `\|`, "|")
			block.Cells = append(block.Cells, []draft.Block{{Spans: s.inline(text)}})
		}
		s.blocks = append(s.blocks, block)
	}
}

func (s *splitter) quote(lines []string) {
	text := ""
	for _, line := range lines {
		text += strings.TrimPrefix(line[1:], " ") + "\n"
	}
	for part := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		s.blocks = append(s.blocks, draft.Block{Quote: true, Spans: s.inline(part)})
	}
}

func (s *splitter) list(lines []string) {
	var indents []int
	for len(lines) > 0 {
		found := bullet().FindStringSubmatch(lines[0])
		indents = append(slices.DeleteFunc(indents, func(outer int) bool { return outer >= len(found[1]) }), len(found[1]))
		text := found[2]
		for lines = lines[1:]; len(lines) > 0 && !bullet().MatchString(lines[0]); lines = lines[1:] {
			text += "\n" + strings.TrimSpace(lines[0])
		}
		s.blocks = append(s.blocks, draft.Block{Kind: draft.Item, Level: len(indents), Spans: s.inline(text)})
	}
}
