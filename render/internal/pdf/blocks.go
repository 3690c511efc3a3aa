package pdf

import (
	"strconv"
	"strings"

	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
	"gbtool/schema"
)

// frame is the part of the text's width that some blocks are set in.
type frame struct {
	left, width float64
}

// inset stops narrowing at half the page, however deep the nesting.
func (s *setter) inset(f frame, left, right float64) frame {
	if f.width-left-right < s.paper.TextWidth()/2 {
		return f
	}
	return frame{f.left + left, f.width - left - right}
}

func (s *setter) fullFrame() frame { return frame{width: s.paper.TextWidth()} }

func (s *setter) blocks(blocks []schema.Block, f frame) {
	for i, block := range blocks {
		start := len(s.rows)
		if document.ContinuesStats(blocks, i) {
			s.rows[start-1].keep = true
			s.statNote(block.Spans, f)
			continue
		}
		if block.Kind == schema.Footnote {
			s.footnote(block.Spans, f, i == 0 || blocks[i-1].Kind != schema.Footnote)
			continue
		}
		followsProse := i > 0 && blocks[i-1].Kind == schema.Prose && !document.ContinuesStats(blocks, i-1)
		s.block(block, f, followsProse)
		if i == 0 || start == len(s.rows) || start == 0 {
			continue
		}
		if block.Kind != schema.Prose || !followsProse {
			s.rows[start].before = max(s.rows[start].before, s.leading*0.45)
		}
		if followsProse && block.Kind != schema.Prose && (block.Kind == schema.Stats || strings.HasSuffix(document.Plain(blocks[i-1:i]), ":")) {
			s.rows[start-1].keep = true
		}
	}
}

func (s *setter) block(block schema.Block, f frame, indented bool) {
	em := s.paper.Type
	switch block.Kind {
	case schema.Quote:
		s.blocks(block.Blocks, s.inset(f, 1.5*em, 1.5*em))
	case schema.List, schema.NumberedList:
		s.list(block, f)
	case schema.Table:
		s.table(block, f)
	case schema.Stats:
		s.stats(block, f)
	case schema.Break:
		s.rows = append(s.rows, row{height: s.leading, keep: true, paint: func(c *canvas, x, y float64) {
			c.ornament(x+f.left+f.width/2, y+s.leading/2, 2.5*em)
		}})
	case schema.Code:
		f = s.inset(f, em, 0)
		code := schema.Span{Text: strings.ReplaceAll(document.Plain([]schema.Block{block}), "\t", "    "), Code: true}
		s.lines(breakLines(s.pieces([]schema.Span{code}, s.style(typeface.Regular, 1), false), f.width, 0, ragged), f, 0)
	default:
		s.prose(block.Spans, f, indented)
	}
}

// footnote stands under its paragraph, where a reader who has jumped there finds it. The first has a short rule above it.
func (s *setter) footnote(spans []schema.Span, f frame, first bool) {
	if first {
		s.rows = append(s.rows, row{height: s.leading * 0.7, keep: true, paint: func(c *canvas, x, y float64) {
			c.rule(x+f.left, y+s.leading*0.5, x+f.left+f.width/6, y+s.leading*0.5, 0.4, 0)
		}})
	}
	start := len(s.rows)
	s.lines(breakLines(s.pieces(spans, s.style(typeface.Regular, 0.85), true), f.width, 0, justified), f, 0)
	for i := start; i < len(s.rows); i++ {
		s.rows[i].height *= 0.88
	}
}

// prose sets justified text, with each picture on a row of its own.
func (s *setter) prose(spans []schema.Span, f frame, indented bool) {
	var words []schema.Span
	flush := func() {
		indent := 0.0
		if indented && !s.rows[len(s.rows)-1].isPicture() {
			indent = s.paper.Type * 1.1
		}
		s.lines(breakLines(s.pieces(words, s.style(typeface.Regular, 1), true), f.width, indent, justified), f, indent)
		words = nil
	}
	for _, span := range spans {
		if picture := s.pictures.Convert(s.Images[span.Image]); picture != nil {
			flush()
			s.picture(picture, f)
			continue
		}
		span.Italic = span.Italic || span.Image != ""
		words = append(words, span)
	}
	flush()
}

// lines adds a paragraph's rows, and leaves neither its first nor its last alone on a page.
func (s *setter) lines(lines []line, f frame, indent float64) {
	for i, l := range lines {
		left := f.left
		if i == 0 {
			left += indent
		}
		s.rows = append(s.rows, row{
			height: s.leading, keep: i < len(lines)-1 && (i == 0 || i == len(lines)-2), hyphenated: l.hyphenated,
			paint: func(c *canvas, x, y float64) { c.write(x+left, y+s.leading*baseline, l.runs) },
		})
	}
}

// baseline is how far down its row a line of text stands.
const baseline = 0.75

// centred adds rows that stay together and with what follows.
func (s *setter) centred(pieces []piece, f frame, height float64) {
	for _, l := range breakLines(pieces, f.width, 0, even) {
		s.rows = append(s.rows, row{height: height, keep: true, paint: func(c *canvas, x, y float64) {
			c.write(x+f.left+(f.width-widthOf(l.runs))/2, y+height*baseline, l.runs)
		}})
	}
}

func (s *setter) words(text string, st style) []piece {
	return s.pieces([]schema.Span{{Text: text}}, st, false)
}

func (s *setter) list(block schema.Block, f frame) {
	regular := s.style(typeface.Regular, 1)
	marker := func(i int) []run {
		if block.Kind == schema.NumberedList {
			return s.shape(strconv.Itoa(block.Start+i)+".", regular)
		}
		return s.shape(s.T("•"), regular)
	}
	gap, top := 0.45*s.paper.Type, len(s.rows)
	inner := s.inset(f, widthOf(marker(len(block.Blocks)-1))+2*gap, 0)
	for i, item := range block.Blocks {
		start, runs := len(s.rows), marker(i)
		s.blocks(item.Blocks, inner)
		if start == len(s.rows) {
			continue
		}
		first := &s.rows[start]
		first.before = max(first.before, s.leading*0.12)
		first.underlay(func(c *canvas, x, y float64) { c.write(x+inner.left-gap-widthOf(runs), y+s.leading*baseline, runs) })
	}
	// A reader might miss the choices that a page's end cut off from a short list.
	for i := top; i < len(s.rows)-1 && len(s.rows)-top <= 4; i++ {
		s.rows[i].keep = true
	}
}
