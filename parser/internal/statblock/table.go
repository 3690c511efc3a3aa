package statblock

import (
	"slices"
	"strings"

	"gbtool/parser/internal/words"
)

// table reads a header of bare labels, and the rows under it.
func (s *scanner) table(first int) []Block {
	// The last word of the header may be the start of the first name: "SKILL STAMINA MAGIC SWORD 6 5".
	if rows := s.tableWith(first, true); len(rows) > 0 {
		return rows
	}
	return s.tableWith(first, false)
}

func (s *scanner) tableWith(first int, otherScores bool) []Block {
	var header Block
	at := first
	for {
		l, end := s.label(at)
		if l == noLabel && s.headsOtherColumn(at, header) {
			l, end = other, at+1
		}
		if l == noLabel || l == other && !otherScores || l != other && header.has(l) {
			break
		}
		header.fields, at = append(header.fields, field{label: l, words: [2]int{at, end}}), s.past(end, ":/|")
	}
	if len(header.fields) < 2 || !slices.ContainsFunc(header.fields, func(f field) bool { return f.label != other }) {
		return nil
	}
	return s.rowsUnder(header, first, at)
}

// rowsUnder reads the rows of a table whose header is the tokens from first up to at.
func (s *scanner) rowsUnder(header Block, first, at int) []Block {
	// A column of notes stays in the text, and its table with it.
	header.inSentence = !s.startsLine(at) && strings.ContainsRune(s.gapBefore(at), words.CellBreak)
	rows := s.namedAbove(header, first, at)
	if len(rows) > 0 {
		at = rows[0].To
	}
	for {
		for header.inSentence && !s.startsLine(at) {
			at++
		}
		row, ok := s.row(header, at, len(rows) > 0)
		if !ok {
			break
		}
		rows, at = append(rows, row), row.To
	}
	if len(rows) > 0 && rows[0].From > first {
		// The header may name the first column.
		start := first
		for start > s.floor && !s.startsLine(start) && first-start < 3 {
			start--
		}
		rows[0].From = first
		if s.startsLine(start) && (first-start == 1 && s.is(start, words.Word) || s.text(first-1) == "|") {
			rows[0].From = start
		}
	}
	return rows
}

// headsOtherColumn is true of the last word of "SKILL STAMINA WITS", on a line of its own, when the row below has a figure for it.
func (s *scanner) headsOtherColumn(at int, header Block) bool {
	if len(header.fields) == 0 || !s.is(at, words.Word) || s.startsLine(at) {
		return false
	}
	next, _ := s.label(s.past(at+1, "/|"))
	below := s.past(at+1, "|")
	if !s.startsLine(below) {
		return next != noLabel && len(header.fields) == 1 && s.tokens[at].Is(words.Capitals) && s.startsLine(s.past(at+1, "/|")+1)
	}
	figures := 0
	for i := below; i < len(s.tokens) && (i == below || !s.startsLine(i)); i++ {
		if s.is(i, words.Number) {
			figures++
		} else if s.is(i, words.Word) {
			figures = 0
		}
	}
	return figures > len(header.fields)
}

// past skips a token that is one of those signs, in the middle of a line.
func (s *scanner) past(i int, signs string) int {
	if !s.startsLine(i) && words.OneOf(s.text(i), signs) {
		return i + 1
	}
	return i
}

// namedAbove reads a first row that is only scores, since its name stands before the header.
func (s *scanner) namedAbove(header Block, first, at int) []Block {
	row := Block{To: at, fields: slices.Clone(header.fields), own: header.own}
	if !s.startsLine(at) || s.cells(&row) < len(row.fields) || !s.startsLine(row.To) {
		return nil
	}
	s.name(&row, first)
	return []Block{row}
}

func (s *scanner) row(header Block, start int, mayBeShort bool) (Block, bool) {
	from := start
	if s.text(from) == "|" {
		from++
	}
	for split := from + 1; split < min(from+longestName, len(s.tokens)); split++ {
		parted := words.OneOf(s.text(split-1), ":|") || s.text(split-1) == "..."
		if s.endsSentence(split-1) && !parted || s.tokens[split].Is(words.BlockStart) && !s.isBareScore(split) || !s.is(from, words.Word) && !s.is(from+1, words.Word) {
			break
		}
		row := Block{From: start, To: split, nameAt: [2]int{from, split}, fields: slices.Clone(header.fields), inSentence: header.inSentence, own: header.own}
		if parted {
			row.nameAt[1]--
		}
		row.Name = s.words(row.nameAt[0], row.nameAt[1])
		read := s.cells(&row)
		whole := read == len(row.fields) && (s.startsLine(row.To) || !s.is(row.To, words.Number) || s.isOrdinal(row.To) || header.inSentence)
		short := mayBeShort && read > 0 && s.startsLine(row.To) && s.startsLine(from) && s.tokens[split-1].Is(words.Capital)
		if (whole || short) && row.Name != "" && !s.isSentence(from, split) {
			row.To, row.vague = s.past(row.To, ".|"), s.hidesRow(from, split)
			return row, true
		}
		if s.text(split-1) == "..." {
			break
		}
	}
	return Block{}, false
}

// hidesRow is true of a name such as "EAGLE 7 current SNAKE", which has swallowed a row with a word for a value.
func (s *scanner) hidesRow(from, to int) bool {
	for i := from + 1; i+2 < to; i++ {
		if s.is(i, words.Number) && s.isPlainWord(i+1) && !s.isOrdinal(i) {
			return true
		}
	}
	return false
}

// cells reads as many of a row's values as there are, and counts them.
func (s *scanner) cells(row *Block) int {
	for i := range row.fields {
		f, at := &row.fields[i], row.To
		if i > 0 && s.text(at) != "." {
			at = s.past(at, "/|,...")
		}
		end := s.value(f, at)
		switch {
		case end > at:
			f.state = max(f.state, known)
		case s.text(at) == "?":
			f.state, end = deferred, at+1
		case f.label == speed && i > 0 && s.is(at, words.Word) && !s.startsLine(at):
			f.state, end = unknown, at+1
		default:
			return i
		}
		f.value, row.To = [2]int{at, end}, end
	}
	return len(row.fields)
}
