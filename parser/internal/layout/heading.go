package layout

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"

	"gbtool/internal/base/fold"
)

// Heading is what a heading's text says.
type Heading struct {
	// ID is empty for a heading that is not a paragraph's.
	ID     string
	Number int
	Title  string
	// MarkedUp is the title as it is written, if that may hold emphasis or other Markdown.
	MarkedUp string
	// FileName is that of the file which the paragraph opens, without its extension. A link can name that too.
	FileName string
	// Anchors are the names by which a Markdown link can reach the heading.
	Anchors []string

	idStart, idEnd int
}

const (
	digits     = "0123456789"
	ornaments  = "*_`[]()<>=~•·#§ \t\u00A0\u202F\u2009"
	dashes     = "-‐‑‒–—―−"
	separators = dashes + ":.)/|,"
)

// readHeading reads the text of a heading, without its hashes and braces.
func (v *vocabulary) readHeading(text string) Heading {
	if fold.IsNumber(text) {
		return numbered(text, 0, len(text), "")
	}
	if start, end, ok := v.leadingNumber(text); ok {
		rest := strings.TrimLeft(text[end:], "*_] \t\u00A0\u202F\u2009")
		title := ""
		if strings.Trim(rest, ornaments+dashes+":./|,") != "" {
			title = strings.TrimLeft(rest, separators+" \u00A0\u202F")
			if opener := strings.TrimRight(text[end:len(text)-len(rest)], "*_"); title == rest && strings.HasSuffix(opener, " ") {
				title = text[end+len(opener):] // "12 *The Gull*"
			}
		}
		first, _ := utf8.DecodeRuneInString(rest)
		// "3 ways to win", "20 000 lieues" and "2.1 Combat" are titles.
		isRange := len(text) > end+1 && strings.ContainsRune(".-,", rune(text[end])) && isDigit(text[end+1])
		spaced := len(rest) < len(text[end:])
		if !isRange && (title == "" || strings.ContainsRune(separators+"(«“\"", first) || spaced && unicode.IsUpper(first)) {
			return numbered(text, start, end, title)
		}
	}
	name, title := text, ""
	for _, dash := range []string{" — ", " – ", " - "} {
		if before, after, ok := strings.Cut(name, dash); ok {
			name, title = before, after
		}
	}
	if word := strings.Trim(name, "*` "); IsName(word) {
		start := strings.Index(text, word)
		return Heading{ID: word, idStart: start, idEnd: start + len(word)}.titled(title)
	}
	return Heading{}.titled(text)
}

func (h Heading) titled(written string) Heading {
	h.Title, h.MarkedUp = unwrap(written), ""
	if strings.ContainsAny(written, "*_`~[&") {
		h.MarkedUp = written
	}
	return h
}

// unwrap takes the emphasis, brackets and backslashes off a title.
func unwrap(title string) string {
	title = strings.TrimLeft(title, "*_ ")
	if !strings.HasSuffix(title, `\*`) && !strings.HasSuffix(title, `\_`) {
		title = strings.TrimRight(title, "*_ ")
	}
	if strings.HasPrefix(title, "(") && strings.Index(title, ")") == len(title)-1 {
		title = title[1 : len(title)-1]
	}
	return string(util.UnescapePunctuations([]byte(title)))
}

func numbered(text string, start, end int, title string) Heading {
	id := fold.WithoutZeros(text[start:end])
	number, _ := strconv.Atoi(id)
	return Heading{ID: id, Number: number, idStart: start, idEnd: end}.titled(title)
}

// leadingNumber finds the 12 of "12", "§12", "**12**", "- 12 -" and "Section 12".
func (v *vocabulary) leadingNumber(text string) (start, end int, ok bool) {
	rest := strings.TrimLeft(text, ornaments+dashes)
	if rest != "" && !isDigit(rest[0]) {
		for _, word := range v.numberWords {
			if len(rest) > len(word) && strings.EqualFold(rest[:len(word)], word) {
				// "section-2" and "section2" are names.
				if after := strings.TrimLeft(rest[len(word):], " \u00A0\u202F#§"); len(after) < len(rest)-len(word) || word[0] == 'n' {
					rest = after
				}
			}
		}
	}
	start = len(text) - len(rest)
	end = len(text) - len(strings.TrimLeft(rest, digits))
	return start, end, end > start
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// IsName reports whether s can name a paragraph: one lower-case word, with digits, hyphens and underscores.
func IsName(s string) bool {
	for i, r := range s {
		if !unicode.IsLower(r) && (i == 0 || r != '-' && r != '_' && !unicode.IsDigit(r)) {
			return false
		}
	}
	return s != ""
}

// IsAttributes tells what Pandoc writes between braces, such as "#cave .dark" or "width=50%", from a mark.
func IsAttributes(inside string) bool {
	key, _, hasValue := strings.Cut(inside, "=")
	return strings.HasPrefix(inside, "#") || strings.HasPrefix(inside, ".") || inside == "-" || strings.HasPrefix(inside, "- ") ||
		hasValue && slices.Contains([]string{"width", "height", "lang", "dir", "style", "class", "id", "title", "alt", "epub:type", "custom-style"}, key)
}

// cutBraces splits a heading into its words, its {#id} and the offset of its marks, or -1.
func cutBraces(text string) (words, anchor string, marks [2]int) {
	open := strings.IndexByte(text, '{')
	if open < 0 || open > 0 && text[open-1] == '\\' || !strings.HasSuffix(text, "}") {
		return text, "", marks
	}
	for rest := open; rest < len(text); {
		end := rest + strings.IndexByte(text[rest:], '}') + 1
		inside := strings.Trim(text[rest:end], "{} ")
		switch {
		case IsAttributes(inside):
			for attribute := range strings.FieldsSeq(inside) {
				if id, ok := strings.CutPrefix(attribute, "#"); ok {
					anchor = id
				}
			}
		case marks[1] == 0:
			marks = [2]int{rest, end}
		default:
			marks[1] = end
		}
		rest = end
	}
	return strings.TrimSpace(text[:open]), anchor, marks
}

// markdownHeadings finds the headings written with hashes or underlined.
func (f *File) markdownHeadings() []head {
	heads := make([]head, 0, min(strings.Count(f.text.S, "\n#")+1, mostHeadings))
	for i, l := range f.lines {
		if l.blank() || l.code || len(heads) > mostHeadings {
			continue
		}
		text := f.textOf(i)
		level := len(text) - len(strings.TrimLeft(text, "#"))
		words := strings.TrimLeftFunc(text[level:], unicode.IsSpace)
		spaced := len(words) < len(text)-level
		switch {
		case level > 0 && level <= 6 && words != "" && (spaced || level > 1 && f.readHeading(words).Number > 0):
			heads = append(heads, f.newHead(i, int(l.end)-len(words), strings.TrimRight(words, "# "), level))
		case f.isUnderlined(i):
			h := f.newHead(i, int(l.start), text, 1+strings.Count(f.textOf(i + 1)[:1], "-"))
			h.lastLine++
			heads = append(heads, h)
		}
	}
	return heads
}

func (f *File) isUnderlined(i int) bool {
	if i+1 >= len(f.lines) || i > 0 && !f.lines[i-1].blank() && (!fold.IsNumber(f.textOf(i)) || !endsSentence(f.textOf(i-1))) {
		return false
	}
	text, under := f.textOf(i), f.textOf(i+1)
	if len(under) < 2 || strings.Trim(under, "=") != "" && strings.Trim(under, "-") != "" {
		return false
	}
	// A sentence above a rule is still a sentence.
	return len(text) < 70 && !endsSentence(text) && !strings.ContainsAny(text, "|{") &&
		(!strings.ContainsAny(text, digits) || f.readHeading(text).ID != "")
}

func (f *File) newHead(line, start int, text string, level int) head {
	words, anchor, marks := cutBraces(text)
	textStart := start
	if strings.Contains(words, "<a ") {
		var skipped int
		words, anchor, skipped = cutHTMLAnchor(words, anchor)
		start, marks = start+skipped, [2]int{marks[0] - skipped, marks[1] - skipped}
	}
	h := head{Heading: f.readHeading(words), line: line, lastLine: line, level: level, start: start, end: start + len(words)}
	h.marks = [2]int{start + marks[0], start + marks[1]}
	if words != h.ID {
		h.Anchors = append(h.Anchors, fold.ID(words))
	}
	if anchor != "" {
		h.Anchors = append(h.Anchors, fold.ID(anchor))
		for _, sign := range []string{"#", `"`, "'", "="} {
			if n := strings.LastIndex(text, sign+anchor); n >= 0 {
				h.anchor = [2]int{textStart + n + 1, textStart + n + 1 + len(anchor)}
				break
			}
		}
	}
	return h
}

// cutHTMLAnchor takes `<a id="12"></a>` off either end of a heading, and says how many bytes now go before its words.
func cutHTMLAnchor(text, anchor string) (words, id string, skipped int) {
	before, rest, _ := strings.Cut(text, "<a ")
	tag, after, closed := strings.Cut(rest, "></a>")
	if !closed || before != "" && after != "" {
		return text, anchor, 0
	}
	if _, name, ok := strings.Cut(tag, "="); ok && anchor == "" {
		anchor = strings.Trim(name, `"' `)
	}
	if before != "" {
		return strings.TrimSpace(before), anchor, 0
	}
	words = strings.TrimSpace(after)
	return words, anchor, len(text) - len(words)
}

func endsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, "*_\"'’”» \u00A0\u202F)\\"))
	return strings.ContainsRune(".!?…:}", last)
}
