// Package compare finds where two copies of a book differ as games, whatever their language, their names and their numbering.
package compare

import (
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Kind says what a difference is about.
type Kind string

// The kinds of difference. Order, Number and Unread are only ever remarks.
const (
	Paragraph Kind = "paragraph"
	Link      Kind = "link"
	Condition Kind = "condition"
	Effect    Kind = "effect"
	Test      Kind = "test"
	Fight     Kind = "fight"
	Enemy     Kind = "enemy"
	Ending    Kind = "ending"
	Setting   Kind = "setting"
	Order     Kind = "order"
	Number    Kind = "number"
	Unread    Kind = "unread"
)

// Side is what one of the books has at a difference.
type Side struct {
	// Paragraph is empty for a setting, and for a paragraph that this book lacks.
	Paragraph string
	At        schema.Position
	// Text is empty when the book has nothing there.
	Text i18n.Text
}

// Difference is one place where the games are not the same.
type Difference struct {
	Kind Kind
	A, B Side
}

// Result is a comparison.
type Result struct {
	// Differences are in the order of the first book. Remarks are worth a look, but may be no fault.
	Differences, Remarks []Difference
	// Paragraphs maps the ids of the first book to those of the second.
	Paragraphs map[string]string
	// Unread counts the paragraphs in which either book leaves a rule to the reader.
	Unread int
}

// Books compares two books. Of the ways to pair their paragraphs, by id or by their links alone, it keeps the one that leaves fewer differences.
func Books(a, b *schema.Book) *Result {
	alike := newLikeness(newGame(a), newGame(b))
	byID := alike.match(true).result()
	if len(byID.Differences) == 0 && !slices.ContainsFunc(byID.Remarks, func(d Difference) bool { return d.Kind == Order }) {
		return byID
	}
	pairs := alike.match(false)
	byLinks := pairs.result()
	switch fewer := len(byLinks.Differences) < len(byID.Differences); {
	case byLinks.movesMost() && len(byLinks.Differences) <= len(byID.Differences) && !pairs.partsTwins():
		return byLinks
	case fewer && !pairs.partsTwins():
		pairs.remarkMoves(byLinks)
		return byLinks
	}
	return byID
}

// movesMost reports whether most paragraphs have another id in the second book.
func (r *Result) movesMost() bool {
	moved := 0
	for a, b := range r.Paragraphs {
		if a != b {
			moved++
		}
	}
	return 2*moved > len(r.Paragraphs)
}

func (m *matching) result() *Result {
	r := &Result{Paragraphs: map[string]string{}}
	for _, a := range m.a.nodes {
		b := m.partner[a]
		if b == nil {
			r.addLone(a, false)
			continue
		}
		found := m.differences(a, b)
		r.Differences = append(r.Differences, found...)
		if a.kind == paragraph {
			r.Paragraphs[a.id] = b.id
			m.remark(r, a, b, len(found) > 0)
		}
	}
	for _, b := range m.b.nodes {
		if m.partner[b] == nil {
			r.addLone(b, true)
		}
	}
	return r
}

// addLone reports a paragraph that the other book lacks. Any other name shows where it is used, and does not matter if it is not.
func (r *Result) addLone(n *node, isB bool) {
	if n.kind != paragraph {
		return
	}
	d := Difference{Kind: Paragraph, A: n.itself()}
	if isB {
		d.A, d.B = d.B, d.A
	}
	r.Differences = append(r.Differences, d)
}

func (n *node) itself() Side {
	return Side{n.id, n.at, t("paragraph %s").With(n.id)}
}

func (n *node) side(f *fact) Side {
	side := Side{At: n.at}
	if n.kind == paragraph {
		side.Paragraph = n.id
	}
	if f != nil {
		side.Text = f.say()
		if f.at.Line > 0 {
			side.At = f.at
		}
	}
	return side
}

// names gives two nodes of a pair one name, and any other a name of its own.
func (m *matching) names(g *game) func(*node) string {
	return func(n *node) string {
		switch partner := m.partner[n]; {
		case g == m.a:
			return strconv.Itoa(n.index)
		case partner != nil:
			return strconv.Itoa(partner.index)
		}
		return "b" + strconv.Itoa(n.index)
	}
}

// differences drops the facts that both nodes have, and puts side by side those that look like two versions of one.
func (m *matching) differences(a, b *node) (found []Difference) {
	inA, inB := m.names(m.a), m.names(m.b)
	left, right := slices.Clone(a.facts), slices.Clone(b.facts)
	takePairs := func(key func(f *fact, name func(*node) string) string, visit func(x, y *fact)) {
		keys := make([]string, len(right))
		for i := range right {
			keys[i] = key(&right[i], inB)
		}
		left = slices.DeleteFunc(left, func(x fact) bool {
			i := slices.Index(keys, key(&x, inA))
			if i >= 0 {
				visit(&x, &right[i])
				right, keys = slices.Delete(right, i, i+1), slices.Delete(keys, i, i+1)
			}
			return i >= 0
		})
	}
	report := func(x, y *fact) {
		d := Difference{x.kind, a.side(x), b.side(y)}
		if x.what.key(inA) == y.what.key(inB) && x.when.key(inA) != y.when.key(inB) {
			d.Kind = Condition
		}
		d.B.Text = m.explained(d.B.Text, x, y)
		found = append(found, d)
	}
	takePairs((*fact).key, func(_, _ *fact) {})
	takePairs(func(f *fact, name func(*node) string) string { return string(f.kind) + f.what.key(name) }, report)
	takePairs(func(f *fact, name func(*node) string) string {
		return string(f.kind) + f.subject() + f.when.key(name) + f.stage
	}, report)
	takePairs(func(f *fact, _ func(*node) string) string { return string(f.kind) + f.subject() }, report)
	for i := range left {
		found = append(found, Difference{left[i].kind, a.side(&left[i]), b.side(nil)})
	}
	for i := range right {
		d := Difference{right[i].kind, a.side(nil), b.side(&right[i])}
		d.B.Text = m.explained(d.B.Text, nil, &right[i])
		found = append(found, d)
	}
	return found
}

// subject keeps a setting from being put beside one about something else.
func (f *fact) subject() string {
	if f.kind == Setting {
		return f.what.parts[0].text
	}
	return ""
}

// explained adds what the two texts alone would not show.
func (m *matching) explained(text i18n.Text, x, y *fact) i18n.Text {
	inA, inB := m.names(m.a), m.names(m.b)
	switch to := m.partner[y.to]; {
	case to != nil && to.id != y.to.id && (x == nil || x.to != to):
		return t("%s (its %s is %s in the first book)").With(text, y.to.id, to.id)
	case x != nil && x.what.key(inA) == y.what.key(inB) && x.when.key(inA) == y.when.key(inB):
		return t("%s (at another point of the paragraph)").With(text)
	case x != nil && x.say() == text:
		return t("%s (that name stands for something else in the first book)").With(text)
	}
	return text
}
