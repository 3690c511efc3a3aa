package pdf

import (
	"slices"

	"gbtool/render/internal/document"
	"gbtool/render/internal/typeface"
	"gbtool/schema"
)

// stats sets stat blocks as the published books do: one enemy on a line, several in columns under their labels.
func (s *setter) stats(block schema.Block, f frame) {
	creatures, start := document.Creatures(block), len(s.rows)
	if !document.Tabular(creatures) || !s.statTable(creatures, f) {
		for i, creature := range creatures {
			first := len(s.rows)
			s.creature(creature, f)
			if i > 0 && first < len(s.rows) {
				s.rows[first].before = s.leading * 0.3
			}
		}
	}
	if len(s.rows) > start {
		s.rows[len(s.rows)-1].keep = false
	}
}

func (s *setter) label(text string) []piece {
	return s.words(text, smallCapitals(s.style(typeface.Regular, 1)))
}

func (s *setter) creatureName(text string) []piece {
	name := s.style(typeface.Bold, 0.92)
	name.tracking = 35
	return s.words(text, name)
}

func (s *setter) creature(creature document.Creature, f frame) {
	regular := s.style(typeface.Regular, 1)
	gap := piece{run: run{style: regular, text: " ", width: 1.2 * regular.size}, space: true}
	var scores []piece
	var notes [][]piece
	for _, field := range creature.Fields {
		pieces := slices.Concat(s.label(field.Label), s.words("."+s.Colon()+field.Value, regular)[1:])
		if field.IsNote() {
			notes = append(notes, pieces)
			continue
		}
		for i := range pieces {
			pieces[i].cost = max(pieces[i].cost, reluctant)
		}
		scores = slices.Concat(scores, []piece{gap}, pieces)
	}
	name := s.creatureName(creature.Name)
	if oneLine := slices.Concat(name, scores); len(name) > 0 && len(creature.Fields) < 3 && naturalWidth(oneLine) <= f.width {
		s.centred(oneLine, f, s.leading)
	} else {
		s.centred(name, f, s.leading)
		s.centred(scores[min(1, len(scores)):], f, s.leading)
	}
	for _, note := range notes {
		s.centred(note, s.inset(f, regular.size, regular.size), s.leading)
	}
}

// statNote sets a line of special abilities: centred if it is short, and otherwise as an inset paragraph.
func (s *setter) statNote(spans []schema.Span, f frame) {
	pieces := s.pieces(spans, s.style(typeface.Regular, 1), true)
	for i := 0; i < len(pieces) && pieces[i].text != ":"; i++ {
		if p := &pieces[i]; !p.space && p.tracking == 0 {
			p.hyphen = false
			p.style = smallCapitals(p.style)
			p.width = p.measure(p.text)
		}
	}
	if naturalWidth(pieces) <= 1.7*f.width {
		s.centred(pieces, f, s.leading)
		s.rows[len(s.rows)-1].keep = false
		return
	}
	f = s.inset(f, s.paper.Type*1.1, s.paper.Type*1.1)
	s.lines(breakLines(pieces, f.width, 0, justified), f, 0)
}

func naturalWidth(pieces []piece) float64 {
	total := 0.0
	for _, p := range pieces {
		total += p.width
	}
	return total
}

// statTable sets nothing, and says so, if the columns do not fit.
func (s *setter) statTable(creatures []document.Creature, f frame) bool {
	cells := [][][]piece{{nil}}
	for _, field := range creatures[0].Fields {
		cells[0] = append(cells[0], s.label(field.Label))
	}
	for _, creature := range creatures {
		line := [][]piece{s.creatureName(creature.Name)}
		for _, field := range creature.Fields {
			line = append(line, s.words(field.Value, s.style(typeface.Regular, 1)))
		}
		cells = append(cells, line)
	}
	widths, fits := s.columnWidths(cells, f)
	if fits {
		s.grid(cells, widths, f, true)
	}
	return fits
}

func (s *setter) table(block schema.Block, f frame) {
	var cells [][][]piece
	for i, tableRow := range block.Blocks {
		st := s.style(typeface.Regular, 0.95)
		if i == 0 {
			st = s.style(typeface.Bold, 0.95)
		}
		var line [][]piece
		for _, cell := range tableRow.Blocks {
			line = append(line, s.pieces(cell.Spans, st, true))
		}
		cells = append(cells, line)
	}
	widths, _ := s.columnWidths(cells, f)
	s.grid(cells, widths, f, false)
}

// columnWidths gives narrow columns all that they ask, and shares the rest among the wide ones. Each includes its gutter.
func (s *setter) columnWidths(cells [][][]piece, f frame) (widths []float64, fits bool) {
	for _, line := range cells {
		for i, cell := range line {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], naturalWidth(cell)+s.paper.Type*1.2+0.1)
		}
	}
	room := f.width
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if share := room / float64(len(widths)-i); width > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			return widths, false
		}
		room -= width
	}
	return widths, true
}

// grid sets a table a line at a time, so that a long one can cross pages. Scores are centred, unruled, and kept together.
func (s *setter) grid(cells [][][]piece, widths []float64, f frame, scores bool) {
	total := 0.0
	for _, width := range widths {
		total += width
	}
	left := f.left + (f.width-total)/2
	for i, cellsOfRow := range cells {
		start, offset := len(s.rows), left
		s.rows = append(s.rows, row{height: s.leading, keep: true})
		for column, cell := range cellsOfRow {
			pad := min(s.paper.Type*0.6, widths[column]/8)
			for n, l := range breakLines(cell, widths[column]-2*pad, 0, ragged) {
				if start+n == len(s.rows) {
					s.rows = append(s.rows, row{height: s.leading, keep: true})
				}
				at := offset + pad
				if scores && column > 0 {
					at = offset + (widths[column]-widthOf(l.runs))/2
				}
				s.rows[start+n].overlay(func(c *canvas, x, y float64) { c.write(x+at, y+s.leading*baseline, l.runs) })
			}
			offset += widths[column]
		}
		s.rows[len(s.rows)-1].keep = i < len(cells)-1 && (scores || i == 0)
		if !scores && i > 0 {
			s.rows[start].before = 3
			s.rows[start].overlay(func(c *canvas, x, y float64) { c.rule(x+left, y-1.5, x+left+total, y-1.5, 0.4, min(i-1, 1)*160) })
		}
	}
}
