package stats

import (
	"fmt"
	"math"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

// todosNamed is how many unwritten paragraphs are listed by id.
const todosNamed = 10

// Text is the report for a terminal.
func (s *Stats) Text(lang i18n.Lang) string {
	t := i18n.T
	var out strings.Builder
	out.WriteString(diag.Printable(s.Title) + "\n\n")
	for _, row := range [][2]i18n.Text{
		{t("Words"), figure(s.Words)},
		{t("Paragraphs"), figure(s.Paragraphs)},
		{t("Choices"), figure(s.Choices)},
		{t("Endings"), s.Endings.text()},
		{i18n.As("a count", "Fights"), figure(s.Fights)},
		{t("To do"), s.todos()},
		{t("Shortest win"), s.shortestWin()},
		{t("Typical play"), s.Typical.text()},
		{t("Rules automated"), s.Rules.text()},
	} {
		fmt.Fprintf(&out, t("%-17s%s\n").In(lang), row[0].In(lang), diag.Printable(row[1].In(lang)))
	}
	return out.String()
}

func figure(n int) i18n.Text {
	if n < 1000 {
		return i18n.Same(fmt.Sprint(n))
	}
	return i18n.T("%s,%03d").With(figure(n/1000), n%1000)
}

func length(paragraphs, words int) i18n.Text {
	count := i18n.Count(paragraphs, i18n.T("%d paragraph"), i18n.T("%d paragraphs"))
	if words < 2 {
		return count
	}
	return i18n.T("%s, %s words").With(count, figure(words))
}

func (e Endings) text() i18n.Text {
	if e == (Endings{}) {
		return figure(0)
	}
	return i18n.Same("%s (%s, %s, %s)").With(figure(e.Victory+e.Death+e.Other),
		i18n.Count(e.Victory, i18n.T("%d victory"), i18n.T("%d victories")),
		i18n.Count(e.Death, i18n.T("%d death"), i18n.T("%d deaths")),
		i18n.Count(e.Other, i18n.T("%d other"), i18n.T("%d others")))
}

func (s *Stats) todos() i18n.Text {
	if len(s.Todos) == 0 {
		return figure(0)
	}
	list := strings.Join(s.Todos[:min(len(s.Todos), todosNamed)], ", ")
	if len(s.Todos) > todosNamed {
		list += "…"
	}
	return i18n.Same("%s (§ %s)").With(figure(len(s.Todos)), list)
}

func (s *Stats) shortestWin() i18n.Text {
	if s.Endings.Victory == 0 {
		return i18n.T("unknown: no victory is marked; `gbtool review` looks for it")
	}
	if s.Shortest == nil {
		return i18n.T("none found; `gbtool route` says why")
	}
	text := length(s.Shortest.Paragraphs, s.Shortest.Words)
	if s.Shortest.Unproved {
		text = i18n.T("%s; there may be a shorter one").With(text)
	}
	if s.Shortest.Assumed {
		text = i18n.T("%s; `gbtool route` says what it takes for granted").With(text)
	}
	return text
}

func (t *Typical) text() i18n.Text {
	if t == nil {
		return i18n.T("none")
	}
	return i18n.T("%s (mean of %s simulated first readings)").
		With(length(int(math.Round(t.Paragraphs)), t.Words), figure(t.Plays))
}

func (r Rules) text() i18n.Text {
	if r.Total == 0 {
		return i18n.T("no sentence holds a rule")
	}
	// Rounding down keeps 100% for a book with nothing unread.
	return i18n.T("%d%% of %s (%d from prose, %d marked, %d unread)").
		With(100*(r.Total-r.Unread)/r.Total, i18n.Count(r.Total, i18n.T("%d sentence"), i18n.T("%d sentences")), r.Prose, r.Marked, r.Unread)
}
