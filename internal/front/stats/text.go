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
		{t("Words", "Mots"), figure(s.Words)},
		{t("Paragraphs", "Paragraphes"), figure(s.Paragraphs)},
		{t("Choices", "Choix"), figure(s.Choices)},
		{t("Endings", "Fins"), s.Endings.text()},
		{t("Fights", "Combats"), figure(s.Fights)},
		{t("To do", "À écrire"), s.todos()},
		{t("Shortest win", "Victoire la plus courte"), s.shortestWin()},
		{t("Typical play", "Partie typique"), s.Typical.text()},
		{t("Rules automated", "Règles automatisées"), s.Rules.text()},
	} {
		fmt.Fprintf(&out, t("%-17s%s\n", "%-25s%s\n").In(lang), row[0].In(lang), diag.Printable(row[1].In(lang)))
	}
	return out.String()
}

func figure(n int) i18n.Text {
	if n < 1000 {
		return i18n.Same(fmt.Sprint(n))
	}
	return i18n.T("%s,%03d", "%s %03d").With(figure(n/1000), n%1000)
}

func length(paragraphs, words int) i18n.Text {
	count := i18n.Count(paragraphs, i18n.T("%d paragraph", "%d paragraphe"), i18n.T("%d paragraphs", "%d paragraphes"))
	if words < 2 {
		return count
	}
	return i18n.T("%s, %s words", "%s, %s mots").With(count, figure(words))
}

func (e Endings) text() i18n.Text {
	if e == (Endings{}) {
		return figure(0)
	}
	return i18n.Same("%s (%s, %s, %s)").With(figure(e.Victory+e.Death+e.Other),
		i18n.Count(e.Victory, i18n.T("%d victory", "%d victoire"), i18n.T("%d victories", "%d victoires")),
		i18n.Count(e.Death, i18n.T("%d death", "%d mort"), i18n.T("%d deaths", "%d morts")),
		i18n.Count(e.Other, i18n.T("%d other", "%d autre"), i18n.T("%d others", "%d autres")))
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
		return i18n.T("unknown: no victory is marked; `gbtool review` looks for it", "inconnue : aucune victoire n’est marquée ; `gbtool review` la cherche")
	}
	if s.Shortest == nil {
		return i18n.T("none found; `gbtool route` says why", "introuvable ; `gbtool route` dit pourquoi")
	}
	text := length(s.Shortest.Paragraphs, s.Shortest.Words)
	if s.Shortest.Unproved {
		text = i18n.T("%s; there may be a shorter one", "%s ; il en existe peut-être une plus courte").With(text)
	}
	if s.Shortest.Assumed {
		text = i18n.T("%s; `gbtool route` says what it takes for granted", "%s ; `gbtool route` dit ce qu’elle suppose").With(text)
	}
	return text
}

func (t *Typical) text() i18n.Text {
	if t == nil {
		return i18n.T("none", "aucune")
	}
	return i18n.T("%s (mean of %s simulated first readings)", "%s (moyenne de %s premières lectures simulées)").
		With(length(int(math.Round(t.Paragraphs)), t.Words), figure(t.Plays))
}

func (r Rules) text() i18n.Text {
	if r.Total == 0 {
		return i18n.T("no sentence holds a rule", "aucune phrase ne contient de règle")
	}
	// Rounding down keeps 100% for a book with nothing unread.
	return i18n.T("%d%% of %s (%d from prose, %d marked, %d unread)", "%d %% de %s (%d par le texte, %d par une marque, %d à la charge du lecteur)").
		With(100*(r.Total-r.Unread)/r.Total, i18n.Count(r.Total, i18n.T("%d sentence", "%d phrase"), i18n.T("%d sentences", "%d phrases")), r.Prose, r.Marked, r.Unread)
}
