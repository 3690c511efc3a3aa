package lsp

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/markwords"
	"gbtool/internal/change/refactor"
	"gbtool/parser"
	"gbtool/schema"
)

// How many characters of a paragraph stand for it in a list, and in a hover.
const shortOpening, longOpening = 60, 300

// markdownSigns are those that a hover is written with, and the backslashes of escaped.
var markdownSigns = lazy.Regexp("\\\\(.)|[*`]")

func (v *view) hover(p *params) (any, error) {
	var parts []string
	var over schema.Position
	if sentence := v.sentenceAt(p.Position); sentence != nil {
		parts, over = []string{v.reading(sentence)}, sentence.At
	}
	if ref, ok := v.referenceAt(p.Position); ok {
		parts, over = slices.Insert(parts, 0, v.about(refactor.SymbolOf(ref))), ref.At
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return nil, nil
	}
	kind, value := "markdown", strings.Join(parts, "\n\n---\n\n")
	if formats := v.client.TextDocument.Hover.ContentFormat; len(formats) > 0 && formats[0] != kind {
		kind, value = "plaintext", markdownSigns().ReplaceAllString(strings.Join(parts, "\n\n"), "$1")
	}
	answer := hover{Contents: markupContent{kind, value}}
	if v.holds(over, offsetOf(v.file.Text, p.Position)) {
		answer.Range = new(spanOf(v.file, over))
	}
	return answer, nil
}

// sentenceAt counts the marks that follow a sentence as part of it.
func (v *view) sentenceAt(p position) *schema.Sentence {
	paragraph, offset := v.paragraphAt(p), offsetOf(v.file.Text, p)
	if paragraph == nil {
		return nil
	}
	for i, sentence := range slices.Backward(paragraph.Sentences) {
		if sentence.At.Offset > offset {
			continue
		}
		end := sentence.At.Offset + sentence.At.Length
		for sentence.Marked && strings.HasPrefix(strings.TrimSpace(v.file.Text[end:]), "{") && strings.Contains(v.file.Text[end:], "}") {
			end += strings.Index(v.file.Text[end:], "}") + 1
		}
		if offset <= end {
			return &paragraph.Sentences[i]
		}
		break
	}
	return nil
}

func (v *view) reading(sentence *schema.Sentence) string {
	var lines []string
	if len(sentence.Reading) > 0 {
		lines = append(lines, i18n.T("Read as `{%s}`").With(markwords.Reading(v.m.Book, sentence.Reading)).In(v.Lang))
	}
	if sentence.Unread {
		lines = append(lines, i18n.T("This looks like a rule, but was not understood in full: it is left to the reader. A mark would automate it.").In(v.Lang))
	}
	return strings.Join(lines, "\n\n")
}

func (v *view) about(symbol refactor.Symbol) string {
	if symbol.Kind != refactor.Paragraph {
		if what := v.thing(symbol); what != "" {
			return "**" + escaped(symbol.ID) + "** — " + escaped(what)
		}
		return ""
	}
	i, exists := v.m.Book.Index()[symbol.ID]
	if !exists {
		return ""
	}
	p := &v.m.Book.Paragraphs[i]
	facts := []i18n.Text{i18n.Count(v.waysInto(p.ID), i18n.T("%d paragraph leads here"), i18n.T("%d paragraphs lead here"))}
	if p.Ending != "" {
		facts = append(facts, describe.Ending(p.Ending))
	}
	if p.Todo {
		facts = append(facts, i18n.T("unwritten"))
	}
	return strings.TrimSpace("**" + escaped(heading(p)) + "** (" + i18n.Join(facts, i18n.Same(", ")).In(v.Lang) + ")\n\n" + escaped(opening(p.Text, longOpening)))
}

func (v *view) waysInto(id string) int {
	n := 0
	for i := range v.m.Book.Paragraphs {
		if slices.ContainsFunc(v.m.Book.Paragraphs[i].Choices, func(c schema.Choice) bool { return c.To == id }) {
			n++
		}
	}
	return n
}

// thing says what a declared name or a robot is. It is empty for a name that is not declared.
func (v *view) thing(symbol refactor.Symbol) string {
	if !slices.Contains(v.declared(symbol.Kind), symbol.ID) {
		return ""
	}
	kind := map[parser.ReferenceKind]i18n.Text{
		refactor.Item: i18n.T("item"), refactor.Counter: i18n.T("counter"), refactor.Codeword: i18n.T("codeword"),
		refactor.Discipline: i18n.Same("discipline"), refactor.Robot: i18n.Same("robot"),
	}[symbol.Kind].In(v.Lang)
	name := describe.Name(v.m.Book, symbol.ID)
	if symbol.Kind == refactor.Robot {
		name = describe.Robot(v.m.Book, symbol.ID)
	}
	if name == symbol.ID {
		return kind
	}
	return name + " (" + kind + ")"
}

func (v *view) declared(kind parser.ReferenceKind) []string {
	switch book := v.m.Book.WithoutInferred(); kind {
	case refactor.Item:
		return idsOf(book.Items, func(item schema.Item) string { return item.ID })
	case refactor.Counter:
		return idsOf(book.Counters, func(counter schema.Counter) string { return counter.ID })
	case refactor.Robot:
		return idsOf(book.Robots, func(robot schema.Robot) string { return robot.ID })
	case refactor.Codeword:
		return idsOf(book.Codewords, func(name schema.Name) string { return name.ID })
	default:
		return idsOf(book.Disciplines, func(name schema.Name) string { return name.ID })
	}
}

func idsOf[T any](list []T, id func(T) string) []string {
	ids := make([]string, len(list))
	for i, element := range list {
		ids[i] = id(element)
	}
	return ids
}

func heading(p *schema.Paragraph) string {
	if p.Title == "" {
		return p.ID
	}
	return p.ID + " — " + p.Title
}

// opening is the first words of a text, cut between two of them.
func opening(blocks []schema.Block, length int) string {
	var text strings.Builder
	var walk func([]schema.Block)
	walk = func(blocks []schema.Block) {
		for i := 0; i < len(blocks) && text.Len() <= 4*length; i++ {
			for _, span := range blocks[i].Spans {
				text.WriteString(span.Text)
			}
			text.WriteByte(' ')
			walk(blocks[i].Blocks)
		}
	}
	walk(blocks)
	runes := []rune(strings.Join(strings.Fields(text.String()), " "))
	if len(runes) <= length {
		return string(runes)
	}
	cut := string(runes[:length])
	if space := strings.LastIndexByte(cut, ' '); space > 0 {
		cut = cut[:space]
	}
	return cut + "…"
}

// escaped keeps the writer's text from being taken as Markdown or HTML.
func escaped(text string) string {
	var out strings.Builder
	for i, r := range text {
		if strings.ContainsRune("\\`*_[]<>&~|", r) || i == 0 && strings.ContainsRune("#-+", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
