package draft

import "strings"

func (w *writer) table(rows []Block) {
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row.Cells))
	}
	w.last, w.margins = Row, nil
	w.gap("\n")
	for i, row := range rows {
		w.gap("\n")
		w.lose(&row)
		for _, cell := range row.Cells {
			w.out.WriteString("| ")
			l := line{writer: w, inside: true, inTable: true}
			l.cell(cell)
			l.tokens = l.trimmed()
			w.out.WriteString(l.set(w.origin) + " ")
		}
		w.out.WriteByte('|')
		if i == 0 {
			w.out.WriteString(strings.Repeat(" |", columns-len(row.Cells)) + "\n" + strings.Repeat("| --- ", columns) + "|")
		}
	}
}

// cell sets blocks on one line, which is all that a cell of Markdown has.
func (l *line) cell(blocks []Block) {
	for i := range blocks {
		l.lose(&blocks[i])
		l.spans(blocks[i].labelled())
		l.add(token{text: " ", at: -1})
		for _, inner := range blocks[i].Cells {
			l.cell(inner)
		}
	}
}
