package layout

import (
	"path"
	"slices"
	"sort"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/base/limits"
)

// Markdown lets "[label]: address" and "[^label]: a footnote" stand anywhere in a book, but each paragraph is parsed alone.
// So each definition is taken from where it stands, and given to the paragraphs that use it.

// definition is the lines [from, to) of a chunk.
type definition struct {
	label string
	// address is empty for a footnote.
	address  string
	chunk    *Chunk
	order    int
	from, to int
	used     bool
}

var (
	definitionLine = lazy.Regexp(`^\[(\^[^][]+)\]:|^\[([^][]+)\][ \x{A0}]?:[\s\x{A0}]*(<[^<>]*>|[^\s<]\S*)(?:\s+(?:".*"|'.*'|\(.*\)))?$`)
	bracketedLabel = lazy.Regexp(`\[([^][]{1,999})\]`)
	fileExtension  = lazy.Regexp(`^\.[A-Za-z]{2,4}(#.*)?$`)
)

func labelKey(label string) string { return strings.ToLower(strings.Join(strings.Fields(label), " ")) }

// ShareDefinitions gives each chunk of a book the footnotes and the definitions of links that it uses.
func ShareDefinitions(chunks []*Chunk) error {
	var all []*definition
	byLabel := map[string][]*definition{}
	for order, c := range chunks {
		for _, d := range c.findDefinitions() {
			d.order = order
			all, byLabel[d.label] = append(all, d), append(byLabel[d.label], d)
		}
	}
	if all == nil {
		return nil
	}
	total := 0
	for order, c := range chunks {
		texts, size := []string{c.ownText()}, 0
		for i := 0; i < len(texts); i++ {
			for _, use := range labelsIn(texts[i]) {
				d := nearest(byLabel[use.label], order, c.file)
				if d == nil || !d.answers(use) || slices.Contains(c.definitions, d) {
					continue
				}
				d.used, c.definitions = true, append(c.definitions, d)
				texts = append(texts, d.chunk.file.textOfLines(d.from, d.to))
				size, total = size+len(texts[len(texts)-1]), total+len(texts[len(texts)-1])
				if size > limits.ParagraphBytes || total > limits.FootnoteBytes {
					return i18n.T("%s: footnotes are printed under each paragraph that calls them, and here they pass the limit of %d KB for a paragraph or %d MB for the book. Make a section of the longest.").Err(c.At, limits.ParagraphBytes>>10, limits.FootnoteBytes>>20)
				}
			}
		}
	}
	for _, d := range all {
		d.takeOut()
	}
	return nil
}

func (c *Chunk) findDefinitions() (found []*definition) {
	f := c.file
	for i := c.from; i < c.to; i++ {
		l := f.lines[i]
		if l.blank() || f.text.S[l.start] != '[' || l.code || l.furniture {
			continue
		}
		match := definitionLine().FindStringSubmatch(f.textOf(i))
		if match == nil {
			continue
		}
		d := &definition{label: labelKey(match[1] + match[2]), address: match[3], chunk: c, from: i, to: i + 1}
		if d.address == "" {
			d.to = c.footnoteEnd(i)
		}
		found, i = append(found, d), d.to-1
	}
	return found
}

// footnoteEnd takes in the lines that follow without a gap, and after a gap those that are indented.
func (c *Chunk) footnoteEnd(first int) int {
	f, end := c.file, first+1
	for i := end; i < c.to; i++ {
		switch l := f.lines[i]; {
		case l.blank():
		case definitionLine().MatchString(f.textOf(i)), i > end && l.indent < f.lines[first].indent+2, l.code:
			return end
		default:
			end = i + 1
		}
	}
	return end
}

func (f *File) textOfLines(from, to int) string {
	if from >= to {
		return ""
	}
	return f.text.S[f.lines[from].start:f.lines[to-1].end]
}

// ownText is the chunk's text as it stands, less its footnotes, which only count if they are called.
func (c *Chunk) ownText() string {
	var text strings.Builder
	if c.head.body > 0 {
		text.WriteString(c.file.text.S[c.head.body:c.file.lines[c.head.line].end])
	}
	from := c.from
	for _, d := range c.findDefinitions() {
		text.WriteString(c.file.textOfLines(from, d.from) + "\n")
		from = d.to
	}
	return text.String() + c.file.textOfLines(from, c.to)
}

// labelUse is a label between brackets. A sure one is written as in [words][label] or [label][].
type labelUse struct {
	label string
	sure  bool
}

func labelsIn(text string) (uses []labelUse) {
	for _, at := range bracketedLabel().FindAllStringIndex(text, -1) {
		before, label, after := text[:at[0]], text[at[0]+1:at[1]-1], text[at[1]:]
		opensLine := before == "" || strings.HasSuffix(before, "\n")
		isOther := strings.HasSuffix(before, `\`) || opensLine && strings.HasPrefix(strings.TrimLeft(after, " \u00A0"), ":") ||
			label[0] != '^' && (strings.HasPrefix(after, "(") || strings.HasSuffix(before, "[") && strings.HasPrefix(after, "]"))
		if !isOther {
			uses = append(uses, labelUse{labelKey(label), strings.HasSuffix(before, "]") || strings.HasPrefix(after, "[]")})
		}
	}
	return uses
}

// nearest lets a label be used again and again: it is the next definition in the file, or else the one before.
func nearest(all []*definition, order int, file *File) *definition {
	next := sort.Search(len(all), func(i int) bool { return all[i].order >= order })
	switch {
	case len(all) == 0:
		return nil
	case next == len(all), all[next].chunk.file != file && next > 0 && all[next-1].chunk.file == file:
		next--
	}
	// Of two in one chunk, the first counts.
	order = all[next].order
	return all[sort.Search(next, func(i int) bool { return all[i].order >= order })]
}

// answers tells a definition from a line of dialogue, such as `[Guard]: "Halt!"`.
func (d *definition) answers(use labelUse) bool {
	return d.address == "" || use.sure || d.hasAddress() || fold.IsNumber(d.address) || IsName(d.address)
}

func (d *definition) hasAddress() bool {
	return d.address[0] == '#' || d.address[0] == '<' || strings.Contains(d.address, "://") || strings.HasPrefix(d.address, "mailto:") ||
		fileExtension().MatchString(path.Ext(d.address))
}

// takeOut hides a definition where it stands. An unused footnote is still printed, and a line of dialogue stays as it is.
func (d *definition) takeOut() {
	f := d.chunk.file
	at := f.text.Position(int(f.lines[d.from].start), int(f.lines[d.from].end))
	switch {
	case d.used:
	case d.address == "":
		f.list.Fault("markdown", at,
			i18n.T("Nothing calls this footnote, so it is printed where it stands, with no number."),
			i18n.T("Put `[%s]` in the text of a paragraph, or delete the note.").With(d.label))
		d.chunk.definitions = append(d.chunk.definitions, d)
	case !d.hasAddress():
		f.lines[d.from].literal = true
		return
	case d.address != "#" && d.address != "<>": // "[//]: # (words)" is a comment
		f.list.Fault("left-out", at,
			i18n.T("No link uses this definition, and it is not printed."),
			i18n.T("Link to it with `[some words][%s]`, or delete it.").With(d.label))
	}
	for i := d.from; i < d.to; i++ {
		f.lines[i].moved = true
	}
}

// text is the definition as goldmark wants it, after a blank line.
func (d *definition) text() *Text {
	f := d.chunk.file
	out := f.text.Derive(len(f.textOfLines(d.from, d.to)) + 16)
	start, end := int(f.lines[d.from].start), int(f.lines[d.from].end)
	out.Put("\n\n", start, start)
	if d.address != "" {
		// French typing puts a space before the colon.
		shut := start + strings.IndexByte(f.text.S[start:end], ']') + 1
		address := end - len(strings.TrimLeft(f.text.S[shut:end], ": \t\u00A0"))
		out.Copy(start, shut)
		out.Put(": ", shut, address)
		out.Copy(address, end)
		return out.Text()
	}
	out.Copy(start, end)
	for _, l := range f.lines[d.from+1 : d.to] {
		out.Put("\n    ", int(l.start), int(l.start))
		out.Copy(int(l.start), int(l.end))
	}
	return out.Text()
}

// HasDefinitions reports whether the chunk's Body holds text that may stand elsewhere in the book.
func (c *Chunk) HasDefinitions() bool { return len(c.definitions) > 0 }
