package graphmap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/diag"
	"gbtool/render/internal/document"
	"gbtool/schema"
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

// when says in full what opens an edge's links, and is empty if one of them is always open.
func (m *Map) when(e *edge) string {
	return m.either(e, m.t("; or "), func(choice schema.Choice) (parts []string) {
		if choice.Back {
			parts = append(parts, m.t("the way back"))
		}
		if choice.Secret {
			parts = append(parts, m.t("secret"))
		}
		if choice.On != nil {
			parts = append(parts, m.in(describe.Outcome(*choice.On)))
		}
		if choice.If != nil {
			parts = append(parts, m.in(i18n.T("if %s").With(describe.Condition(m.book, *choice.If))))
		}
		return parts
	})
}

// gist is when, in a word or two.
func (m *Map) gist(e *edge) string {
	return m.either(e, " / ", func(choice schema.Choice) (parts []string) {
		if choice.On != nil {
			parts = append(parts, m.outcomeGist(*choice.On))
		}
		if choice.If != nil {
			parts = append(parts, m.conditionGist(*choice.If))
		}
		return parts
	})
}

func (*Map) either(e *edge, separator string, words func(schema.Choice) []string) string {
	var ways []string
	for _, choice := range e.choices {
		way := strings.Join(words(choice), ", ")
		if way == "" {
			return ""
		}
		if !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	return strings.Join(ways, separator)
}

func (m *Map) outcomeWord(kind schema.OutcomeKind) string {
	switch kind {
	case schema.Lucky:
		return m.t("lucky")
	case schema.Unlucky:
		return m.t("unlucky")
	case schema.Pass:
		return m.in(i18n.As("on the map", "pass"))
	case schema.Fail:
		return m.in(i18n.As("on the map", "fail"))
	case schema.Win:
		return m.in(i18n.As("on the map", "win"))
	case schema.Flee:
		return m.in(i18n.As("on the map", "flee"))
	case schema.Destroyed:
		return m.t("destroyed")
	case schema.Lose:
		return m.t("beaten")
	case schema.Wounded:
		return m.t("wounded")
	case schema.FoeWounded:
		return m.t("foe wounded")
	case schema.Hit:
		return m.in(i18n.As("on the map", "hit"))
	case schema.Miss:
		return m.in(i18n.As("on the map", "miss"))
	default:
		return ""
	}
}

func (m *Map) outcomeGist(on schema.Outcome) string {
	faces := on.Faces
	switch {
	case on.Kind == schema.FoeAtMost:
		return m.t("foe ≤ ") + strconv.Itoa(on.N)
	case on.Kind == schema.Rounds:
		return m.in(describe.Outcome(on))
	case on.Kind != schema.Rolled:
		return m.outcomeWord(on.Kind)
	case len(faces) > 1 && faces[len(faces)-1]-faces[0] == len(faces)-1:
		return fmt.Sprintf("%d–%d", faces[0], faces[len(faces)-1])
	}
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(faces), "[]"), " ", ", ")
}

func (m *Map) conditionGist(c schema.Condition) string {
	switch c.Op {
	case schema.HasItem, schema.HasCodeword, schema.HasDiscipline:
		return describe.Name(m.book, c.Name)
	case schema.Visited:
		return m.t("been to ") + c.Name
	case schema.And, schema.Or:
		parts := make([]string, len(c.Args))
		for i, arg := range c.Args {
			parts[i] = m.conditionGist(arg)
			if len(arg.Args) > 1 {
				parts[i] = "(" + parts[i] + ")"
			}
		}
		if c.Op == schema.And {
			return strings.Join(parts, m.t(" and "))
		}
		return strings.Join(parts, m.t(" or "))
	case schema.Not:
		switch inner := c.Args[0]; inner.Op {
		case schema.HasItem, schema.HasCodeword, schema.HasDiscipline:
			return m.t("no ") + m.conditionGist(inner)
		case schema.Visited:
			return m.t("not ") + m.conditionGist(inner)
		case schema.And, schema.Or:
			return m.t("otherwise")
		}
	}
	return m.in(describe.Condition(m.book, c))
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
