package graphmap

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/diag"
	"gbtool/render/internal/document"
)

// roomyNodes is the most nodes with which a map has room for opening words and for labels on links.
const roomyNodes = 70

func (m *Map) addLabels() {
	roomy := len(m.nodes) <= roomyNodes && len(m.edges) <= 2*roomyNodes
	for _, n := range m.nodes {
		n.tooltip = m.tooltip(n)
		switch {
		case n.paragraph == nil:
		case n.paragraph.Title != "":
			n.caption = shorten(m.document.Typeset(n.paragraph.Title), 22)
		case roomy && len(n.paragraph.Enemies) > 0:
			n.caption = shorten(m.document.Typeset(n.paragraph.Enemies[0].Name), 22)
		case roomy:
			n.caption = m.opening(n, 22)
		}
	}
	if roomy {
		for _, e := range m.edges {
			e.label = shorten(m.gist(e), 24)
		}
	}
}

// opening is the first words of a paragraph.
func (m *Map) opening(n *node, length int) string {
	if n.paragraph == nil {
		return ""
	}
	text := []rune(document.Plain(n.paragraph.Text))
	return shorten(m.document.Typeset(string(text[:min(len(text), length+40)])), length)
}

// shorten makes one printable line of at most length characters, cut between words if it can be.
func shorten(text string, length int) string {
	runes := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || unicode.IsControl(r) || r|1 == '\uFFFF' }), " "))
	if len(runes) <= length {
		return string(runes)
	}
	kept := string(runes[:length-1])
	if space := strings.LastIndex(string(runes[:length]), " "); space > len(kept)/2 {
		kept = kept[:space]
	}
	return strings.TrimRight(kept, " \u00A0\u202F,;:.") + "…"
}

// facts lists what a paragraph does to the Adventure Sheet.
func (m *Map) facts(n *node) []string {
	if n.paragraph == nil {
		return nil
	}
	var facts []string
	for _, effect := range effectsOf(n.paragraph) {
		if fact := m.in(describe.Effect(m.book, effect)); !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	return facts
}

// tooltip sums a paragraph up in a few lines.
func (m *Map) tooltip(n *node) string {
	heading := n.id
	if n.paragraph != nil && n.paragraph.Title != "" {
		heading += " — " + n.paragraph.Title
	}
	var names []string
	for _, l := range n.looks() {
		names = append(names, m.in(l.name))
	}
	lines := []string{heading, strings.Join(append(names, m.facts(n)...), " · "), m.opening(n, 140)}
	for _, finding := range n.findings {
		if finding.Severity != diag.Note {
			lines = append(lines, m.in(finding.Message))
		}
	}
	for i, line := range lines {
		lines[i] = shorten(line, 200)
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

func (m *Map) edgeTooltip(e *edge) string {
	return shorten(e.from.id+" → "+e.to.id+" "+m.when(e), 200)
}

// summary says how much the map shows.
func (m *Map) summary() string {
	paragraphs := 0
	for _, n := range m.nodes {
		if n.paragraph != nil {
			paragraphs++
		}
	}
	summary := m.in(i18n.Count(paragraphs, i18n.T("%d paragraph"), i18n.T("%d paragraphs")))
	if m.centre != nil {
		summary += m.in(i18n.T(" around %s").With(m.centre.id))
	}
	return summary + ", " + m.in(i18n.Count(len(m.edges), i18n.T("%d link"), i18n.T("%d links")))
}

// stepList is a node's first few places on the route.
func (n *node) stepList() string {
	var steps []string
	for _, step := range n.steps {
		steps = append(steps, strconv.Itoa(step))
	}
	return shorten(strings.Join(steps, ", "), 12)
}
