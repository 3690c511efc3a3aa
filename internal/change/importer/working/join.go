package working

import (
	"bytes"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/source"
	"gbtool/internal/change/importer/draft"
)

// Book is what a working copy holds.
type Book struct {
	Files []File
	// Others holds its pictures, fonts and lock, by path.
	Others map[string][]byte
	Losses []draft.Loss
	// HadLock is set if the copy left with a lock, whether or not it still has it.
	HadLock bool
}

// part is the paragraphs of the document that make one file.
type part struct {
	name     string
	settings []string
	// asides are the comments on the settings, for which YAML has no safe place.
	asides []draft.Span
	blocks []draft.Block
}

type joiner struct {
	Book
	draft *draft.Book
	// headings holds the id of the paragraph that each bookmark heads.
	headings map[string]string
	out      strings.Builder
	// paragraph is the id of the one being written.
	paragraph string
}

// Join makes a book's files of a working copy that has been read.
func Join(read *draft.Book) (*Book, error) {
	parts, err := cutFiles(read)
	if err != nil {
		return nil, err
	}
	j := &joiner{Book: Book{Others: map[string][]byte{}}, draft: read, headings: map[string]string{}}
	for name, content := range read.Attachments {
		if IsAttachable(name) {
			j.Others[name] = content
		}
	}
	for _, block := range read.Blocks {
		j.HadLock = j.HadLock || isLockNotice(block)
		for _, anchor := range block.Anchors {
			j.headings[anchor] = idOf(block)
		}
	}
	for _, p := range parts {
		j.out.Reset()
		j.file(p)
		j.Files = append(j.Files, File{p.name, strings.Map(showControl, strings.TrimLeft(j.out.String(), "\n")) + "\n"})
	}
	return &j.Book, nil
}

func cutFiles(read *draft.Book) ([]*part, error) {
	parts := []*part{{name: source.MainFile}}
	for _, block := range read.Blocks {
		p, name := parts[len(parts)-1], strings.TrimSpace(block.Text())
		if block.StyleName == signature || block.StyleName == fileName || block.StyleName == settings || source.IsSystem(p.name) {
			parts[0].asides = append(parts[0].asides, comments(block)...)
			parts[0].blocks = append(parts[0].blocks, draft.Block{Losses: block.Losses})
		}
		switch {
		case block.StyleName == signature:
			if typed := strings.NewReplacer(notice.EN, "", notice.FR, "", lockNotice.EN, "", lockNotice.FR, "").Replace(name); !isBlank(typed) {
				parts[0].asides = append(parts[0].asides, draft.Span{Role: draft.Comment, Text: typed})
			}
		case block.StyleName == fileName && name == "":
		case block.StyleName == fileName && len(parts) == 1 && len(p.settings) == 0 && !slices.ContainsFunc(p.blocks, isWritten) && isSafe(name) && source.IsMarkdown(name):
			p.name = name
		case block.StyleName == fileName:
			if !isSafe(name) || !source.IsMarkdown(name) && !source.IsSystem(name) || slices.ContainsFunc(parts, func(p *part) bool { return strings.EqualFold(p.name, name) }) {
				return nil, i18n.T("%s has the line %q in the style “gbtool File”, which is for the name of a .md or .yaml file of the book, once each. Correct it, or give it another style.").Err(read.Name, draft.Shorten(name))
			}
			parts = append(parts, &part{name: name})
		case source.IsSystem(p.name), block.StyleName == settings && !slices.ContainsFunc(p.blocks, isWritten):
			p.settings = append(p.settings, strings.TrimRight(block.Text(), " "))
		case block.StyleName == settings:
			block.Spans = slices.DeleteFunc(block.Spans, isComment)
			fallthrough
		default:
			p.blocks = append(p.blocks, block)
		}
	}
	return parts, nil
}

func isLockNotice(block draft.Block) bool {
	return block.StyleName == signature && (strings.Contains(block.Text(), lockNotice.EN) || strings.Contains(block.Text(), lockNotice.FR))
}

func isComment(span draft.Span) bool { return span.Role == draft.Comment }

func comments(block draft.Block) []draft.Span {
	return slices.DeleteFunc(slices.Clone(block.Spans), func(span draft.Span) bool { return !isComment(span) })
}

func isWritten(block draft.Block) bool { return !block.IsEmpty() }

var numbered = lazy.Regexp(`^\d{1,6}\.?$`)

// idOf is the number or name of the paragraph that a block heads, if any.
func idOf(block draft.Block) string {
	words := strings.Fields(block.Label + " " + block.Text())
	if len(words) == 0 || block.Kind != draft.Section && block.StyleName != number {
		return ""
	}
	if id := strings.Trim(words[0], "§.:"); id == strings.ToLower(id) {
		return id
	}
	if len(words) > 1 && numbered().MatchString(words[1]) {
		return words[1] // as in "Section 12"
	}
	return ""
}

// headingSign is how a file heads its paragraphs: with some number signs, or with none.
func headingSign(blocks []draft.Block) string {
	counts, commonest := map[string]int{}, ""
	for _, block := range blocks {
		opening := strings.Repeat("#", min(block.Level, 6)) + " "
		switch {
		case block.StyleName == number:
			opening = ""
		case idOf(block) == "":
			continue
		}
		counts[opening]++
		if counts[opening] > counts[commonest] {
			commonest = opening
		}
	}
	return commonest
}

func (j *joiner) file(p *part) {
	switch yaml := strings.Trim(strings.Join(p.settings, "\n"), "\n"); {
	case source.IsSystem(p.name):
		j.out.WriteString(yaml)
	case yaml != "":
		j.out.WriteString("---\n" + yaml + "\n---")
	}
	if len(p.asides) > 0 {
		j.out.WriteString("\n\n" + j.inline(p.asides, "\n"))
	}
	opening := headingSign(p.blocks)
	var previous draft.Block
	var margins []string
	for _, block := range p.blocks {
		if block.Kind == draft.Section || block.StyleName == number {
			j.paragraph = idOf(block)
		}
		j.lose(block)
		if block.IsEmpty() {
			continue
		}
		if previous.Kind != draft.Item || block.Kind != draft.Item {
			margins = nil
		}
		j.out.WriteString(gap(previous, block))
		margins = j.block(block, opening, margins)
		previous = block
	}
}

func gap(previous, next draft.Block) string {
	switch {
	case previous.Kind == draft.Item && next.Kind == draft.Item, next.Kind == draft.Row && next.Joined:
		return "\n"
	case previous.Quote && next.Quote:
		return "\n>\n"
	}
	return "\n\n"
}

// block writes one paragraph of the document. margins holds the indentation inside each open item of a list.
func (j *joiner) block(block draft.Block, opening string, margins []string) []string {
	if block.Kind == draft.Row {
		j.row(block)
		return nil
	}
	if block.StyleName == literal {
		j.out.WriteString(j.inline(withoutEmphasis(slices.DeleteFunc(slices.Clone(block.Spans), isComment)), "\n"))
		if remarks := comments(block); len(remarks) > 0 {
			j.out.WriteString("\n\n" + j.inline(remarks, "\n"))
		}
		return nil
	}
	text := strings.TrimSpace(block.Label + " " + j.inline(block.Spans, "\\\n"))
	isNumber := numbered().MatchString(strings.TrimSpace(block.Label + block.Text()))
	switch {
	case block.StyleName == number:
	case isNumber && block.Kind == draft.Prose && !block.Quote && opening != "":
		// A new paragraph whose number was typed in no heading style.
		text = opening + strings.TrimSpace(j.inline(withoutEmphasis(block.Spans), " "))
	case isNumber && block.Kind == draft.Section && opening == "":
	case block.Kind == draft.Section:
		text = strings.Repeat("#", min(block.Level, 6)) + " " + strings.ReplaceAll(text, "\\\n", " ")
	case block.Kind == draft.Item:
		margins = margins[:min(len(margins), max(block.Level, 1)-1)]
		margin, marker := strings.Join(margins, ""), len(block.Label)+1
		if !numbered().MatchString(strings.TrimSuffix(block.Label, ")")) {
			text, marker = "- "+text, len("- ")
		}
		margins = append(margins, strings.Repeat(" ", marker))
		text = margin + strings.ReplaceAll(text, "\n", "\n"+strings.Join(margins, ""))
	case block.Quote:
		text = "> " + strings.ReplaceAll(text, "\n", "\n> ")
	}
	j.out.WriteString(text)
	return margins
}

func (j *joiner) row(block draft.Block) {
	for _, blocks := range block.Cells {
		var texts []string
		for _, inner := range blocks {
			j.lose(inner)
			texts = append(texts, inner.Label, j.inline(inner.Spans, " "))
			for _, nested := range slices.Concat(inner.Cells...) {
				texts = append(texts, j.inline(nested.Spans, " "))
			}
		}
		text := strings.NewReplacer("|", `\|`, "\n", " ").Replace(strings.Join(slices.DeleteFunc(texts, isBlank), " "))
		j.out.WriteString("| " + strings.TrimSpace(text) + " ")
	}
	j.out.WriteString("|")
	if !block.Joined {
		j.out.WriteString("\n" + strings.Repeat("|---", len(block.Cells)) + "|")
	}
}

func (j *joiner) lose(block draft.Block) {
	for _, what := range block.Losses {
		i := slices.IndexFunc(j.Losses, func(loss draft.Loss) bool { return loss.What == what })
		if i < 0 {
			i, j.Losses = len(j.Losses), append(j.Losses, draft.Loss{What: what})
		}
		if places := j.Losses[i].Paragraphs; j.paragraph != "" && (len(places) == 0 || places[len(places)-1] != j.paragraph) {
			j.Losses[i].Paragraphs = append(j.Losses[i].Paragraphs, j.paragraph)
		}
	}
}

// picture gives one back the path that it had. A new one, or another in its place, gets a path that is free.
func (j *joiner) picture(span draft.Span) string {
	data, address := j.draft.Pictures[span.To], span.To
	isFree := func(name string) bool { return j.Others[name] == nil || bytes.Equal(j.Others[name], data) }
	original, _, _ := strings.Cut(span.Name, " #")
	if name := pictureFile(original); draft.IsLocalPicture(name) && isSafe(name) && isFree(name) {
		address = original
	}
	for data != nil && !isFree(pictureFile(address)) {
		address = strings.Replace(address, "/", "/new-", 1)
	}
	if data != nil {
		j.Others[pictureFile(address)] = data
	}
	description := strings.NewReplacer("[", "(", "]", ")", "\n", " ").Replace(span.Text)
	return "![" + description + "](" + strings.ReplaceAll(address, " ", "%20") + ")"
}
