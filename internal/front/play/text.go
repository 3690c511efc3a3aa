package play

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode/utf8"

	"gbtool/internal/book/shown"
	"gbtool/schema"
)

func (s *session) paragraph(index int) {
	p := &s.game.Book.Paragraphs[index]
	heading := "── " + s.numbers.Printed(p.ID)
	if p.Title != "" {
		heading += " · " + p.Title
	}
	s.gap()
	s.print(bold, heading+" ──")
	s.blocks(shown.In(schema.Screen, p.Text, s.now.unseen), "")
	for _, sentence := range p.Sentences {
		if !sentence.Unread {
			continue
		}
		job := t("Yours to apply: “%s” (? lists the commands)")
		if sentence.Marked {
			job = t("Yours to apply, except for the changes shown: “%s” (? lists the commands)")
		}
		s.gap()
		s.say(notice, job.With(sentence.Text))
	}
	s.gap()
}

func (s *session) blocks(blocks []schema.Block, indent string) {
	for i := range blocks {
		s.gap()
		s.block(&blocks[i], indent, indent)
	}
}

func (s *session) block(b *schema.Block, first, rest string) {
	switch b.Kind {
	case schema.Break:
		s.wrap(first, rest, run{dim, "* * *"})
	case schema.Code:
		for _, span := range b.Spans {
			s.write(rest + "  " + strings.ReplaceAll(printable(strings.TrimRight(span.Text, "\n")), "\n", "\n"+rest+"  ") + "\n")
		}
	case schema.Footnote:
		s.wrap(first+"  ", rest+"  ", s.runs(b.Spans)...)
	case schema.Quote:
		s.blocks(b.Blocks, rest+"  │ ")
	case schema.List, schema.NumberedList:
		for i := range b.Blocks {
			bullet := "• "
			if b.Kind == schema.NumberedList {
				bullet = strconv.Itoa(b.Start+i) + ". "
			}
			s.block(&b.Blocks[i], rest+bullet, rest+"  ")
		}
	case schema.Stats, schema.Table:
		if b.Kind == schema.Table && s.columns(b.Blocks, rest+"  ") {
			return
		}
		for i := range b.Blocks {
			s.wrap(rest+"  ", rest+"    ", s.row(b.Blocks[i].Blocks, b.Kind == schema.Stats)...)
		}
	case schema.ListItem:
		for i := range b.Blocks {
			s.block(&b.Blocks[i], first, rest)
			first = rest
		}
	default:
		s.wrap(first, rest, s.runs(b.Spans)...)
	}
}

// columns lines up a table, and reports whether it is narrow enough for that.
func (s *session) columns(rows []schema.Block, indent string) bool {
	var table strings.Builder
	aligned := tabwriter.NewWriter(&table, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row.Blocks))
		for i, cell := range row.Blocks {
			for _, r := range s.runs(cell.Spans) {
				cells[i] += r.text
			}
			cells[i] = strings.Join(strings.Fields(printable(cells[i])), " ")
		}
		_, _ = io.WriteString(aligned, indent+strings.Join(cells, "\t")+"\n")
	}
	_ = aligned.Flush()
	for line := range strings.Lines(table.String()) {
		if utf8.RuneCountInString(line) > s.width {
			return false
		}
	}
	s.write(table.String())
	return true
}

// row sets cells on one line. A stat block's are a name, then a label and a value for each field.
func (s *session) row(cells []schema.Block, stats bool) []run {
	var runs []run
	for i := range cells {
		if stats && i > 0 && i%2 == 0 {
			runs = append(runs, run{plain, " "})
		} else if i > 0 {
			runs = append(runs, run{dim, " · "})
		}
		runs = append(runs, s.runs(cells[i].Spans)...)
	}
	return runs
}

func (s *session) runs(spans []schema.Span) []run {
	var runs []run
	linkStart := 0
	for i, span := range spans {
		if i == 0 || span.To != spans[i-1].To || span.Choice != spans[i-1].Choice {
			linkStart = i
		}
		switch {
		case span.Number:
			runs = append(runs, run{link, s.numbers.Printed(span.To)})
		case span.Image != "":
			runs = append(runs, run{dim, "[" + strings.TrimSpace("image "+span.Text) + "]"})
		case span.Struck && !s.colour:
			runs = append(runs, run{plain, "~~" + span.Text + "~~"})
		default:
			runs = append(runs, run{styleOf(span), span.Text})
		}
		linkEnds := span.To != "" && (i+1 == len(spans) || spans[i+1].To != span.To || spans[i+1].Choice != span.Choice)
		if linkEnds && !slices.ContainsFunc(spans[linkStart:i+1], func(part schema.Span) bool { return part.Number }) {
			runs = append(runs, run{link, " (" + s.numbers.Printed(span.To) + ")"})
		}
	}
	return runs
}

func styleOf(span schema.Span) style {
	switch {
	case span.Unread:
		return notice
	case span.Struck:
		return struck
	case span.Bold:
		return bold
	case span.Italic:
		return italic
	}
	return plain
}
