package markdown

import (
	"bytes"
	"cmp"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

var (
	// magebookNote finds a chapter's flag, or a line such as `[group]:<> ("name")`.
	magebookNote    = lazy.Regexp(`!\[(?:\]\[)?flag-(\w+)\](?:\([^()\n]*\))?|\[(\w+)\]:\s*<>\s*\(\s*"(.*)"\s*\)|(?m:^\[flag-\w+\]:.*)`)
	magebookSign    = lazy.Regexp(`!\[(\]\[)?flag-(final|death|fixed)\]|\[group\]:<>|[^!]\[\]\(#|\n### [^\n]*\{#\d+\}`)
	magebookSetting = lazy.Regexp(`^([a-zA-Z_]+):\s*(.*)$`)
	shortLink       = lazy.Regexp(`[^][\\]\[([\pL\d_]+)\][^](\[:]`)
)

// sample is enough of a file to tell its format.
func sample(content []byte) []byte { return content[:min(len(content), 64<<10)] }

// IsMagebook reports whether a file has Magebook's headings, and its flags or links.
func IsMagebook(content []byte) bool {
	head := append([]byte("\n"), sample(content)...)
	if !bytes.Contains(head, []byte("\n### ")) || bytes.HasPrefix(content, []byte("---")) {
		return false
	}
	return magebookSign().Match(head) || bytes.Contains(content, []byte("![][flag-")) || linksByBrackets(string(head), content, "### ")
}

// linksByBrackets reports whether a text's links are mostly a heading's name in single brackets, which gbtool's are not.
func linksByBrackets(head string, content []byte, hashes string) bool {
	const enough = 200
	headings := map[string]bool{}
	for line := range bytes.Lines(content) {
		if name, ok := bytes.CutPrefix(line, []byte(hashes)); ok && len(headings) < enough*enough {
			headings[string(bytes.TrimSpace(name))] = true
		}
	}
	found := 0
	for _, match := range shortLink().FindAllStringSubmatch(head+"\n", enough) {
		if headings[match[1]] && !strings.Contains(head, "["+match[1]+"]:") {
			found++
		}
	}
	return found > strings.Count(head, "[[")+strings.Count(head, "](#")/2
}

// ReadMagebook fills the book from a Magebook file.
func ReadMagebook(book *draft.Book, content []byte) error {
	text, err := book.Decode(content)
	if err != nil {
		return err
	}
	chapters, err := magebookChapters(book, text)
	if err != nil {
		return err
	}
	keys, opening := map[string]bool{}, map[string]bool{}
	inStory := false
	for _, c := range chapters[1:] {
		inStory = inStory || draft.IsNumber(c.key)
		keys[c.key], opening[c.key] = true, !inStory || draft.IsOpening(c.key)
	}
	b := &body{Book: book, keepsLines: true, key: func(written string) (string, bool) {
		written = strings.TrimSpace(written)
		return written, keys[written]
	}}
	b.write(magebookHeader(book, text[:chapters[0].end]), 0)
	for _, c := range chapters[1:] {
		b.magebookChapter(c, text[c.textAt:c.end])
	}
	book.SetApart(func(key string) bool { return opening[key] })
	book.UseOwnRules(text)
	return nil
}

// magebookChapters starts with the text before the first heading.
func magebookChapters(book *draft.Book, text string) ([]chapter, error) {
	chapters, at := []chapter{{end: len(text)}}, 0
	for line := range strings.Lines(text) {
		if heading, ok := strings.CutPrefix(strings.TrimSpace(line), "### "); ok {
			c := chapter{at: at, textAt: at + len(line), end: len(text)}
			c.title, c.key = splitAnchor(strings.TrimSpace(heading))
			if c.key == "" {
				c.title, c.key = "", cmp.Or(c.title, "?")
			}
			chapters[len(chapters)-1].end = at
			chapters = append(chapters, c)
		}
		if err := book.CheckCount(len(chapters)); err != nil {
			return nil, err
		}
		at += len(line)
	}
	return chapters, nil
}

// magebookHeader takes the title and the properties, and returns whatever else stands above the first chapter.
func magebookHeader(book *draft.Book, header string) string {
	var rest strings.Builder
	for line := range strings.Lines(header) {
		title, isTitle := strings.CutPrefix(strings.TrimSpace(line), "# ")
		switch setting := magebookSetting().FindStringSubmatch(strings.TrimSpace(line)); {
		case isTitle && book.Title == "":
			book.Title = title
		case setting == nil:
			rest.WriteString(line)
		default:
			applySetting(book, setting[1], setting[2])
		}
	}
	return rest.String()
}

func (b *body) magebookChapter(c chapter, text string) {
	b.At = c.at
	b.Heading(draft.Paragraph, c.key, c.title)
	heading := len(b.Blocks) - 1
	if !b.Fits(len(text)) {
		return
	}
	var flags []string
	done := 0
	for _, match := range magebookNote().FindAllStringSubmatchIndex(text, -1) {
		b.write(text[done:match[0]], c.textAt+done)
		done = match[1]
		switch {
		case match[2] >= 0:
			flags = append(flags, text[match[2]:match[3]])
		case match[4] < 0:
		case text[match[4]:match[5]] == "group":
			b.Group(text[match[6]:match[7]])
		default:
			b.Comment(text[match[4]:match[5]] + ": " + text[match[6]:match[7]])
		}
	}
	b.write(text[done:], c.textAt+done)
	b.Flags(heading, flags)
}
