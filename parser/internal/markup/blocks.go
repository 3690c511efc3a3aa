package markup

import (
	"encoding/binary"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/schema"
)

// Overlay is what was found in the plain text. Each list is in order, and its ranges do not overlap.
type Overlay struct {
	Anchors []Anchor
	Unread  []Range
	Stats   []StatsRange
	Limited []LimitedRange
}

// LimitedRange is text that only some readers see.
type LimitedRange struct {
	Range
	Only *schema.Only
}

// Anchor is a link's words, or its number. Span gives To, Number, Choice and URL.
type Anchor struct {
	Range
	Span schema.Span
}

// StatsRange is text that a Stats block stands in for.
type StatsRange struct {
	Range
	Block schema.Block
}

// Blocks sets the document as the reader sees it.
func (d *Document) Blocks(o Overlay) []schema.Block {
	return (&setter{Document: d, Overlay: o}).blocks(d.blocks)
}

type setter struct {
	*Document
	Overlay
}

func (s *setter) blocks(blocks []block) []schema.Block {
	out := make([]schema.Block, 0, len(blocks))
	for _, b := range blocks {
		switch b.kind {
		case schema.Prose:
			out = s.appendProse(out, b.Range)
		case schema.Cell, schema.Footnote:
			out = append(out, schema.Block{Kind: b.kind, Spans: s.spans(b.Range)})
		case schema.Code:
			out = append(out, schema.Block{Kind: b.kind, Spans: []schema.Span{{Text: strings.TrimSuffix(s.Plain.S[b.Start:b.End], "\n")}}})
		case schema.Break:
			out = append(out, schema.Block{Kind: b.kind})
		default:
			if stats, whole := s.statsFilling(b); whole {
				out = append(out, stats...)
			} else if b.kind == schema.NumberedList {
				out = s.appendNumbered(out, b)
			} else if inner := s.blocks(b.blocks); len(inner) > 0 {
				out = append(out, schema.Block{Kind: b.kind, Blocks: inner})
			}
		}
	}
	return out
}

// appendNumbered starts a new list wherever the numbers jump, as they do in a table of dice rolls. Markdown would count on regardless.
func (s *setter) appendNumbered(out []schema.Block, list block) []schema.Block {
	next := -1
	for i, item := range list.blocks {
		set := s.blocks(list.blocks[i : i+1])
		if len(set) == 0 {
			continue
		}
		// "1. 1. 1." leaves the counting to Markdown.
		if next < 0 || item.first != next && item.first != list.blocks[i-1].first {
			out, next = append(out, schema.Block{Kind: list.kind, Start: item.first}), item.first
		}
		last := &out[len(out)-1]
		last.Blocks, next = append(last.Blocks, set...), next+1
	}
	return out
}

// statsFilling reports whether a table or a list holds nothing but stat blocks.
func (s *setter) statsFilling(b block) ([]schema.Block, bool) {
	if len(s.Stats) == 0 || b.kind == schema.Row || b.kind == schema.ListItem {
		return nil, false
	}
	blocks := s.appendProse(nil, b.Range)
	return blocks, !slices.ContainsFunc(blocks, func(b schema.Block) bool { return b.Kind != schema.Stats })
}

func (s *setter) appendProse(out []schema.Block, r Range) []schema.Block {
	prose := func(start, end int) {
		out = s.appendLines(out, Range{start, end})
	}
	from := r.Start
	for _, stats := range s.Stats {
		if stats.End <= r.Start || stats.Start >= r.End {
			continue
		}
		if stats.Start >= r.Start {
			prose(from, stats.Start)
			out = append(out, stats.Block)
		}
		from = stats.End
	}
	prose(from, r.End)
	return out
}

// spans cuts a range wherever its style, its link or its being unread changes.
func (s *setter) spans(r Range) []schema.Span {
	var buffer [8]schema.Span
	spans := buffer[:0]
	for at := r.Start; at < r.End; {
		i := sort.Search(len(s.runs), func(i int) bool { return s.runs[i].start > at }) - 1
		run, end := s.runs[i], min(r.End, s.runEnd(i))
		var span schema.Span
		if n, inside := covering(len(s.Anchors), func(n int) Range { return s.Anchors[n].Range }, at, &end); inside {
			span = s.Anchors[n].Span
		}
		_, span.Unread = covering(len(s.Unread), func(n int) Range { return s.Unread[n] }, at, &end)
		if n, inside := covering(len(s.Limited), func(n int) Range { return s.Limited[n].Range }, at, &end); inside {
			span.Only = s.Limited[n].Only
		}
		span.Bold, span.Italic, span.Struck, span.Code, span.Image = run.bold, run.italic, run.struck, run.code, run.image
		spans = appendSpan(spans, span, s.Plain.S[at:end], run.hardBreak)
		at = end
	}
	for len(spans) > 0 {
		last := &spans[len(spans)-1]
		last.Text = strings.TrimRightFunc(last.Text, unicode.IsSpace)
		if last.Text != "" || last.Image != "" {
			break
		}
		spans = spans[:len(spans)-1]
	}
	return append([]schema.Span(nil), spans...)
}

// covering finds the range that holds at, and draws end in to where that changes.
func covering(count int, rangeOf func(int) Range, at int, end *int) (n int, inside bool) {
	n = sort.Search(count, func(n int) bool { return rangeOf(n).End > at })
	if n == count {
		return n, false
	}
	r := rangeOf(n)
	if r.Start > at {
		*end = min(*end, r.Start)
		return n, false
	}
	*end = min(*end, r.End)
	return n, true
}

func appendSpan(spans []schema.Span, span schema.Span, text string, hardBreak bool) []schema.Span {
	before := "\n"
	if len(spans) > 0 {
		before = spans[len(spans)-1].Text
	}
	switch {
	case span.Image != "":
		span.Text = strings.TrimSpace(flow(text, " "))
		return append(spans, span)
	case hardBreak && before != "\n":
		spans[len(spans)-1].Text = strings.TrimRight(before, " ")
		text = "\n"
	default:
		text = flow(text, before)
	}
	if text == "" {
		return spans
	}
	if n := len(spans) - 1; n >= 0 && !span.Number {
		last := &spans[n]
		span.Text = last.Text
		if span == *last {
			last.Text += text
			return spans
		}
	}
	span.Text = text
	return append(spans, span)
}

// flow unwraps text: runs of spaces and line breaks become one space, or none after a word's hyphen.
func flow(text, before string) string {
	last, _ := utf8.DecodeLastRuneInString(before)
	if (text[0] != ' ' || last > ' ') && !hasGapToClose(text) {
		return text
	}
	var b strings.Builder
	b.Grow(len(text))
	var beforeLast rune
	for _, r := range text {
		if r <= ' ' {
			if before != "" && last <= ' ' || r == '\n' && last == '-' && unicode.IsLetter(beforeLast) {
				continue
			}
			r = ' '
		}
		b.WriteRune(r)
		beforeLast, last, before = last, r, " "
	}
	return b.String()
}

// hasGapToClose reports whether a text holds a control character or two spaces in a row. It tests eight bytes at once, since all text goes through it.
func hasGapToClose(s string) bool {
	const ones = 0x0101010101010101
	for ; len(s) > 8; s = s[8:] {
		eight := binary.LittleEndian.Uint64([]byte(s[:8]))
		// A byte of pairs is zero where a space is followed by another.
		pairs := (eight ^ ' '*ones) | (binary.LittleEndian.Uint64([]byte(s[1:9])) ^ ' '*ones)
		if ((eight-' '*ones)&^eight|(pairs-ones)&^pairs)&(0x80*ones) != 0 {
			return true
		}
	}
	for i := range len(s) {
		if s[i] < ' ' || s[i] == ' ' && i > 0 && s[i-1] == ' ' {
			return true
		}
	}
	return false
}
