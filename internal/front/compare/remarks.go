package compare

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// remark notes what only a person can judge in two paired paragraphs.
func (m *matching) remark(r *Result, a, b *node, differ bool) {
	unreadA, unreadB := unreadOf(a), unreadOf(b)
	if len(unreadA)+len(unreadB) > 0 {
		r.Unread++
		figuresA, figuresB := figuresIn(a, unreadA), figuresIn(b, unreadB)
		// A rule that only one language's reader understood shows as a difference, and this tells why.
		if differ || len(figuresA) == len(figuresB) && !slices.Equal(figuresA, figuresB) {
			r.Remarks = append(r.Remarks, Difference{Unread, quoted(a, unreadA), quoted(b, unreadB)})
		}
	}
	// Two numbers that a translator swapped look just like two sentences turned round.
	targetsA, targetsB := freeTargets(a), freeTargets(b)
	if !differ && !slices.EqualFunc(targetsA, targetsB, func(x, y *node) bool { return m.partner[x] == y }) {
		r.Remarks = append(r.Remarks, Difference{Order, listed(a, targetsA, nil), listed(b, targetsB, m.partner)})
	}
}

// partsTwins reports whether most of the paragraphs that were paired with another id have their very words under their own id.
// The links have then been swapped, and the numbers have not.
func (m *matching) partsTwins() bool {
	lead := 0
	for id, a := range m.a.byID[paragraph] {
		twin, partner := m.b.byID[paragraph][id], m.partner[a]
		if partner == nil || partner == twin {
			continue
		}
		switch words := wordsOf(a.source.Text); {
		case words == wordsOf(partner.source.Text):
			lead--
		case twin != nil && words == wordsOf(twin.source.Text):
			lead++
		}
	}
	return lead > 0
}

func wordsOf(blocks []schema.Block) string {
	var words strings.Builder
	for _, block := range blocks {
		for _, span := range block.Spans {
			if !span.Number {
				words.WriteString(span.Text)
			}
		}
		words.WriteString(wordsOf(block.Blocks))
	}
	return words.String()
}

// remarkMoves points at the few paragraphs that changed number, in books that mostly share theirs.
func (m *matching) remarkMoves(r *Result) {
	for _, a := range m.a.nodes {
		if b := m.partner[a]; a.kind == paragraph && b != nil && b.id != a.id && m.b.byID[paragraph][a.id] != nil {
			r.Remarks = append(r.Remarks, Difference{Number, a.itself(), b.itself()})
		}
	}
}

func unreadOf(n *node) []schema.Sentence {
	return slices.DeleteFunc(slices.Clone(n.source.Sentences), func(s schema.Sentence) bool { return !s.Unread })
}

// figuresIn lists the numbers of some sentences, less those of their links.
func figuresIn(n *node, sentences []schema.Sentence) (figures []string) {
	for _, sentence := range sentences {
		for number := range strings.FieldsFuncSeq(sentence.Text, func(r rune) bool { return r < '0' || r > '9' }) {
			figures = append(figures, number)
		}
		for _, choice := range n.source.Choices {
			inside := choice.At.Offset >= sentence.At.Offset && choice.At.Offset < sentence.At.Offset+sentence.At.Length
			if i := slices.Index(figures, choice.To); i >= 0 && inside {
				figures = slices.Delete(figures, i, i+1)
			}
		}
	}
	slices.Sort(figures)
	return figures
}

func quoted(n *node, sentences []schema.Sentence) Side {
	side := n.side(nil)
	var texts []i18n.Text
	for _, sentence := range sentences {
		texts = append(texts, t("“%s”").With(sentence.Text))
	}
	if texts != nil {
		side.At, side.Text = sentences[0].At, i18n.Join(texts, i18n.Same(" "))
	}
	return side
}

// freeTargets lists where the choices lead that nothing but their words tells apart.
func freeTargets(n *node) (targets []*node) {
	unguarded := new(game).term(schema.Guard{}, false).shape()
	for _, f := range n.facts {
		if f.to != nil && f.when.shape() == unguarded {
			targets = append(targets, f.to)
		}
	}
	return targets
}

func listed(n *node, targets []*node, partner map[*node]*node) Side {
	side := n.side(nil)
	var ids []i18n.Text
	for _, to := range targets {
		id := i18n.Same(to.id)
		if other := partner[to]; other != nil && other.id != to.id {
			id = t("%s (%s in the first book)").With(to.id, other.id)
		}
		ids = append(ids, id)
	}
	side.Text = i18n.Same("→ %s").With(i18n.Join(ids, i18n.Same(", ")))
	return side
}
