package statblock

import (
	"slices"

	"gbtool/parser/internal/words"
)

// table reads a header of bare labels, and the rows under it.
func (s *scanner) table(first int) []Block {
	var header Block
	at := first
	for {
		l, end := s.label(at)
		if l == noLabel || header.has(l) {
			break
		}
		header.fields, at = append(header.fields, field{label: l, words: [2]int{at, end}}), end
	}
	if len(header.fields) < 2 {
		return nil
	}
	var rows []Block
	for {
		row, ok := s.row(header, at, len(rows) > 0)
		if !ok {
			break
		}
		rows, at = append(rows, row), row.To
	}
	if len(rows) > 0 {
		// The header may name the first column.
		if rows[0].From = first; first > s.floor && !s.startsLine(first) && s.startsLine(first-1) && s.is(first-1, words.Word) {
			rows[0].From--
		}
	}
	return rows
}

func (s *scanner) row(header Block, from int, mayBeShort bool) (Block, bool) {
	for split := from + 1; split < min(from+longestName, len(s.tokens)); split++ {
		if s.endsSentence(split-1) && s.text(split-1) != ":" || s.tokens[split].Is(words.BlockStart) || !s.is(from, words.Word) && !s.is(from+1, words.Word) {
			break
		}
		row := Block{From: from, To: split, nameAt: [2]int{from, split}, fields: slices.Clone(header.fields)}
		if s.text(split-1) == ":" {
			row.nameAt[1]--
		}
		row.Name = s.words(row.nameAt[0], row.nameAt[1])
		read := s.cells(&row)
		whole := read == len(row.fields) && (s.startsLine(row.To) || !s.is(row.To, words.Number) || s.isOrdinal(row.To))
		short := mayBeShort && read > 0 && s.startsLine(row.To) && s.startsLine(from) && s.tokens[split-1].Is(words.Capital)
		if (whole || short) && !s.isSentence(from, split) {
			return row, true
		}
	}
	return Block{}, false
}

// cells reads as many of a row's values as there are, and counts them.
func (s *scanner) cells(row *Block) int {
	for i := range row.fields {
		f := &row.fields[i]
		end := s.value(f, row.To)
		switch {
		case end > row.To:
			f.state = max(f.state, known)
		case s.text(row.To) == "?":
			f.state, end = deferred, row.To+1
		case f.label == speed && i > 0 && s.is(row.To, words.Word) && !s.startsLine(row.To):
			f.state, end = unknown, row.To+1
		default:
			return i
		}
		f.value, row.To = [2]int{row.To, end}, end
	}
	return len(row.fields)
}
