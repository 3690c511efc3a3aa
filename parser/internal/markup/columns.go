package markup

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/schema"
)

// appendLines sets some prose. Two lines or more that tabs or bars cut into as many cells are a table, typed without
// Markdown's line of dashes. Their rules have been read as those of any other lines.
func (s *setter) appendLines(out []schema.Block, r Range) []schema.Block {
	prose := func(start, end int) {
		if spans := s.spans(Range{start, end}); len(spans) > 0 {
			out = append(out, schema.Block{Kind: schema.Prose, Spans: spans})
		}
	}
	from := r.Start
	for lines := s.cutIntoCells(r); len(lines) > 0; {
		height := 1
		for height < len(lines) && len(lines[height].cells) == len(lines[0].cells) {
			height++
		}
		if height > 1 && len(lines[0].cells) > 1 {
			prose(from, lines[0].Start)
			out = append(out, s.table(lines[:height]))
			from = lines[height-1].End
		}
		lines = lines[height:]
	}
	prose(from, r.End)
	return out
}

type cutLine struct {
	Range
	cells []Range
}

var typedCell = lazy.Regexp(`[^\t|\n]*[^\t|\n ][^\t|\n]*`)

// cutIntoCells gives nothing for text with no tab and no bar, as nearly all is.
func (s *setter) cutIntoCells(r Range) []cutLine {
	if r.Start >= r.End || !strings.Contains(s.Plain.S[r.Start:r.End], "\t") && !strings.Contains(s.Plain.S[r.Start:r.End], "|") {
		return nil
	}
	var lines []cutLine
	at := r.Start
	for text := range strings.Lines(s.Plain.S[r.Start:r.End]) {
		line := cutLine{Range: Range{at, at + len(text)}}
		for _, cell := range typedCell().FindAllStringIndex(text, -1) {
			line.cells = append(line.cells, Range{at + cell[0], at + cell[1]})
		}
		// A bar in a line of code is the code's.
		if slices.ContainsFunc(s.spans(line.Range), func(span schema.Span) bool { return span.Code || span.Image != "" }) {
			line.cells = nil
		}
		lines = append(lines, line)
		at = line.End
	}
	return lines
}

// table gives an empty header to lines that open with a figure, since those are no headings.
func (s *setter) table(lines []cutLine) schema.Block {
	table := schema.Block{Kind: schema.Table}
	if strings.ContainsAny(s.Plain.S[lines[0].Start:lines[0].End], "0123456789") {
		lines = slices.Insert(slices.Clone(lines), 0, cutLine{cells: make([]Range, len(lines[0].cells))})
	}
	for _, line := range lines {
		row := schema.Block{Kind: schema.Row}
		for _, cell := range line.cells {
			row.Blocks = append(row.Blocks, schema.Block{Kind: schema.Cell, Spans: s.spans(cell)})
		}
		table.Blocks = append(table.Blocks, row)
	}
	return table
}
