package layout

import (
	"strings"
	"unicode"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
)

// File is a source file, normalised and cut into lines.
type File struct {
	Name string
	// Frontmatter is the YAML between the two lines of dashes, or nil.
	Frontmatter *Text
	// Manuscript is set when the paragraphs are told by bare numbers.
	Manuscript bool

	// vocabulary is set by Chunks, once the book’s language is known.
	*vocabulary
	source *source.File
	text   *Text
	lines  []line
	list   *found.List
	// wrapWidth is the column at which a manuscript is hard-wrapped, or 0.
	wrapWidth int
	// headedByRanges is set when the pages are headed "12-15".
	headedByRanges bool
}

// line is one line of a File. Offsets are in its text, and leave out the spaces at either end.
type line struct {
	start, end int32
	indent     int16
	code       bool
	// newPage is set when a form feed stands before the line's text.
	newPage bool
	// furniture is a page number or the like, which is no part of the story.
	furniture bool
	// moved is set for a definition, which goes with the chunks that use it, and literal for a line that only looks like one.
	moved, literal bool
}

func (l line) blank() bool { return l.start == l.end }

func (f *File) textOf(i int) string { return f.text.S[f.lines[i].start:f.lines[i].end] }

// Open normalises a file and finds its frontmatter.
func Open(file *source.File, list *found.List) *File {
	f := &File{Name: file.Name, source: file, list: list}
	text := normalise(file)
	f.text = withoutComments(text.Slice(f.cutFrontmatter(text), len(text.S)), list, htmlComment, percents)
	f.cutLines()
	return f
}

// Story is the text below the frontmatter, without its comments.
func (f *File) Story() string { return f.text.S }

// cutFrontmatter returns the offset at which the story starts.
func (f *File) cutFrontmatter(t *Text) int {
	s := t.S
	first := len(s) - len(strings.TrimLeftFunc(s, unicode.IsSpace))
	start := lineEnd(s, first) + 1
	if start >= len(s) || !isDashes(s[first:start-1]) || !looksLikeYAML(s[start:]) {
		return 0
	}
	end, story := -1, -1
	for i := start; i < len(s) && end < 0; i = lineEnd(s, i) + 1 {
		if line := strings.TrimSpace(s[i:lineEnd(s, i)]); isDashes(line) || line == "..." {
			end, story = i, min(lineEnd(s, i)+1, len(s))
		} else if strings.HasPrefix(line, "##") && vocabularyOf(language.For("")).readHeading(strings.TrimLeft(line, "# ")).Number > 0 {
			break
		}
	}
	if end < 0 {
		f.list.Fault("frontmatter", t.Position(first, start-1),
			i18n.T("The frontmatter is never closed."),
			i18n.T("Add a line `---` after its last setting."))
		for end = start; end < len(s) && strings.TrimSpace(s[end:lineEnd(s, end)]) != ""; {
			end = min(lineEnd(s, end)+1, len(s))
		}
		story = end
	}
	f.Frontmatter = withoutComments(t.Slice(start, end), f.list, htmlComment, percents)
	return story
}

// isDashes also takes the long dash that a word processor makes of three hyphens.
func isDashes(line string) bool {
	line = strings.TrimSpace(line)
	return line == "---" || line != "" && line != "-" && line != "--" && len(line) <= 9 && strings.Trim(line, "-–—") == ""
}

// looksLikeYAML tells frontmatter from a story that opens with a thematic break.
func looksLikeYAML(s string) bool {
	for line := range strings.Lines(s) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' && line[0] != '%' {
			key, _, hasColon := strings.Cut(line, ":")
			return isDashes(line) || line[0] == '{' || hasColon && len(strings.Fields(key)) == 1
		}
	}
	return false
}

func (f *File) cutLines() {
	s := f.text.S
	f.lines = make([]line, 0, strings.Count(s, "\n")+1)
	var fence fence
	opened := 0
	for i := 0; i < len(s); {
		end := lineEnd(s, i)
		raw := s[i:end]
		body := strings.TrimLeftFunc(raw, unicode.IsSpace)
		margin := raw[:len(raw)-len(body)]
		l := line{start: int32(i + len(margin)), newPage: strings.Contains(margin, "\f")}
		l.end = l.start + int32(len(strings.TrimRightFunc(body, unicode.IsSpace)))
		l.indent = int16(min(1000, strings.Count(margin, " ")+strings.Count(margin, "\u00A0")+4*strings.Count(margin, "\t")))
		if fence.opener == "" {
			opened = len(f.lines)
		}
		l.code = fence.covers(body)
		f.lines = append(f.lines, l)
		i = end + 1
	}
	if fence.opener != "" {
		f.dropOpenFence(opened)
	}
}

// dropOpenFence keeps a fence that is never closed from swallowing the rest of the book.
func (f *File) dropOpenFence(at int) {
	l := f.lines[at]
	if f.text.S[l.start] == '`' {
		f.list.Fault("syntax", f.text.Position(int(l.start), int(l.end)),
			i18n.T("This block of code is never closed."),
			i18n.T("End it with a line like this one, or remove this line."))
	}
	for i := at; i < len(f.lines); i++ {
		f.lines[i].code = false
	}
}

// neighbour is the nearest line of story before (step -1) or after (step 1) a line, or -1.
func (f *File) neighbour(i, step int) int {
	for i += step; i >= 0 && i < len(f.lines); i += step {
		if !f.lines[i].blank() && !f.lines[i].furniture {
			return i
		}
	}
	return -1
}

// Whole is the normalised text of a file that holds no story.
func Whole(file *source.File) *Text { return normalise(file) }
