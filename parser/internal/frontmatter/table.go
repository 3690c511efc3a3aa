package frontmatter

import (
	"strconv"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/base/limits"
	"gbtool/schema"
)

// heading matches "3", "0-1", "-2 to 2", "-3 or less" and "3 or more", in either language.
var heading = lazy.Regexp(`^([+-]?\d{1,6})\s*(?:(?:-|to|a)\s*([+-]?\d{1,6})|(-|or less|ou moins)|(\+|or more|ou plus))?$`)

func (d *declarer) tables() {
	for _, n := range d.root.get("tables").all() {
		table, rows := schema.Lookup{ID: fold.ID(n.key), Columns: []int{0}}, n.get("rows").all()
		sound := len(rows) > 0 && len(rows) == len(n.get("rows").every())
		if columns := n.get("columns").all(); len(columns) > 0 {
			table.Columns = d.headings(columns, (*node).string)
		}
		table.Rows = d.headings(rows, func(row *node) string { return row.key })
		for _, row := range rows {
			cells := []int{row.int()}
			if row.children != nil {
				cells = cells[:0]
				for _, cell := range row.children {
					cells = append(cells, cell.int())
				}
			}
			table.Cells = append(table.Cells, cells)
			if len(cells) != len(table.Columns) && sound {
				sound = false
				d.fault(row,
					i18n.T("This row has %d numbers, but the table has %d columns.").With(len(cells), len(table.Columns)),
					i18n.T("Give it one number for each of the `columns`."))
			}
		}
		if len(n.get("rows").every()) == 0 {
			d.fault(n, i18n.T("This table has no rows."), i18n.T("Write them like `rows: {1-3: 0, 4-6: 2}`."))
		}
		if !sound {
			// It stays declared, so that the rules that read it raise nothing more.
			table = schema.Lookup{ID: table.ID, Rows: []int{0}, Columns: []int{0}, Cells: [][]int{{0}}}
		}
		d.system.Tables = append(d.system.Tables, table)
	}
}

// headings gives the lowest number of each, and checks that they follow each other.
func (d *declarer) headings(nodes []*node, text func(*node) string) (lowest []int) {
	next, reported := 0, false
	for i, n := range nodes {
		parts := heading().FindStringSubmatch(fold.String(text(n)))
		low, high := next, next
		if parts != nil {
			low, _ = strconv.Atoi(parts[1])
			high = low
			if parts[2] != "" {
				high, _ = strconv.Atoi(parts[2])
			} else if parts[4] != "" {
				high = limits.Number
			}
		}
		if !reported && (parts == nil || high < low || i > 0 && (low != next || parts[3] != "")) {
			reported = true
			d.list.Fault("frontmatter", n.keyAt,
				i18n.T("`%s` is not the next range of this table.").With(text(n)),
				i18n.T("Go from the lowest to the highest with no gap, as in `-3 or less`, `-2 to 2`, `3 or more`."))
		}
		lowest, next = append(lowest, low), high+1
	}
	return lowest
}
