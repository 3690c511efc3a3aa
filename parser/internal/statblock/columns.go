package statblock

import (
	"slices"
	"strings"

	"gbtool/parser/internal/words"
)

// columns reads a table that has one line for each score, and one column for each enemy.
func (s *scanner) columns(first int) []Block {
	if !s.startsLine(first) {
		return nil
	}
	var blocks []Block
	end := first
	for {
		fields := s.scoreLine(end)
		if len(fields) < 2 || blocks != nil && (len(fields) != len(blocks) || blocks[0].has(fields[0].label)) {
			break
		}
		if blocks == nil {
			blocks = make([]Block, len(fields))
		}
		for i, f := range fields {
			blocks[i].fields = append(blocks[i].fields, f)
		}
		end = fields[len(fields)-1].value[1]
	}
	if blocks == nil || !blocks[0].Whole() {
		return nil
	}
	names := s.columnNames(first, len(blocks))
	// Blocks cannot overlap, so each but the first stands on one of the last tokens.
	for i := range blocks {
		b := &blocks[i]
		b.To, b.inColumns, b.nameAt = end-len(blocks)+i+1, true, b.fields[0].value
		b.From = b.To - 1
		if names != nil {
			b.nameAt, b.Name = names[i], s.words(names[i][0], names[i][1])
		}
	}
	blocks[0].From = first
	if names != nil {
		blocks[0].From = names[0][0]
	}
	return blocks
}

// scoreLine reads a whole line such as "SKILL 4 7" or "SKILL 4 SKILL 7".
func (s *scanner) scoreLine(from int) (fields []field) {
	l, at := s.label(from)
	f := field{label: l, words: [2]int{from, at}, state: known}
	for l != noLabel {
		if s.text(at) == ":" {
			at++
		}
		end := s.value(&f, at)
		if end == at || s.startsLine(at) {
			return nil
		}
		f.value = [2]int{at, end}
		fields, at = append(fields, f), end
		if s.startsLine(at) {
			break
		}
		if again, past := s.label(at); again == l {
			at = past
		}
	}
	return fields
}

// columnNames parts the line above a table into that many names: at its wide gaps, or else evenly.
func (s *scanner) columnNames(below, count int) (names [][2]int) {
	from := below - 1
	for from >= s.floor && !s.startsLine(from) {
		from--
	}
	if from < s.floor || below-from > count*longestName || s.endsSentence(below-1) {
		return nil
	}
	var wide, spaced []int
	for i := from + 1; i < below; i++ {
		gap := s.gapBefore(i)
		if strings.ContainsAny(gap, "\t"+string(words.CellBreak)) || strings.Contains(gap, "  ") {
			wide = append(wide, i)
		}
		if !s.tokens[i].Is(words.Glued) {
			spaced = append(spaced, i)
		}
	}
	if len(wide) == count {
		// The first cell heads the labels.
		from, wide = wide[0], wide[1:]
	}
	if each := (len(spaced) + 1) / count; len(wide) != count-1 {
		if (len(spaced)+1)%count != 0 || s.isSentence(from, below) {
			return nil
		}
		wide = wide[:0]
		for n := 1; n < count; n++ {
			wide = append(wide, spaced[n*each-1])
		}
	}
	for _, end := range slices.Concat(wide, []int{below}) {
		names, from = append(names, [2]int{from, end}), end
	}
	return names
}

func (s *scanner) gapBefore(i int) string {
	return s.doc.Plain.S[s.tokens[i-1].End:s.tokens[i].Start]
}
