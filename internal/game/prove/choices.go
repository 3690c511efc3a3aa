package prove

import (
	"cmp"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

var t = i18n.T

// ImpossibleConditions finds each `if` that some play comes to, and that holds on none.
func (p *Prover) ImpossibleConditions() Proof {
	return p.check(func(proof *Proof) {
		for _, i := range p.ruled {
			eachOwnCondition(&p.book.Paragraphs[i], func(c *schema.Condition, at schema.Position) {
				reached := sight{kind: asked, paragraph: i, condition: c}
				if p.decide(proof, sight{kind: held, paragraph: i, condition: c}) == impossible && p.decide(proof, reached) == possible {
					proof.Faults = append(proof.Faults, p.impossibleCondition(query{from: p.start, goal: reached}, at))
				}
			})
		}
	})
}

// eachOwnCondition visits each condition once, less those that only echo others: an `else` is no `if`.
func eachOwnCondition(p *schema.Paragraph, visit func(*schema.Condition, schema.Position)) {
	type placed struct {
		condition *schema.Condition
		at        schema.Position
	}
	var conditions []placed
	// A house rule's condition is asked all through a fight, where no search looks.
	unasked := map[*schema.Condition]bool{}
	for _, step := range p.Steps {
		for i := 0; step.Fight != nil && i < len(step.Fight.Rules); i++ {
			unasked[step.Fight.Rules[i].If] = step.Fight.Rules[i].Kind == schema.House
		}
	}
	eachGuard(p, func(guard *schema.Guard, at schema.Position) {
		if guard.If != nil && !unasked[guard.If] {
			conditions = append(conditions, placed{guard.If, at})
		}
	})
	slices.SortStableFunc(conditions, func(a, b placed) int { return cmp.Compare(a.at.Offset, b.at.Offset) })
	var written []schema.Position
	for _, c := range conditions {
		before := len(written)
		engine.EachQuestion(c.condition, func(question *schema.Condition) {
			if !slices.Contains(written[:before], question.At) {
				written = append(written, question.At)
			}
		})
		if len(written) > before {
			visit(c.condition, c.at)
		}
	}
}

func (p *Prover) impossibleCondition(q query, at schema.Position) Fault {
	paragraph, c := &p.book.Paragraphs[q.goal.paragraph], q.goal.condition
	message := t("This applies only if %s, which never happens").With(describe.Condition(p.book, *c))
	if i := slices.IndexFunc(paragraph.Choices, func(choice schema.Choice) bool { return choice.If == c }); i >= 0 {
		message = t("%s, which never happens").With(p.terms(&paragraph.Choices[i]))
	}
	var route []string
	var why i18n.Text
	p.explaining(func() { route, why = p.routeTo(q), p.whyNever(q, *c, false) })
	return Fault{Paragraph: paragraph, At: at, Message: because(message, why), Route: route, Condition: c}
}

// terms says what opens a choice that has a condition, as a sentence without its full stop.
func (m *model) terms(choice *schema.Choice) i18n.Text {
	return t("The way to %s is open only if %s").With(choice.To, describe.Condition(m.book, *choice.If))
}

// Stuck finds the paragraphs in which some play finds every choice closed by its condition.
func (p *Prover) Stuck() Proof {
	return p.check(func(proof *Proof) {
		for _, i := range p.ruled {
			// An unread sentence may say what becomes of the reader.
			if paragraph := &p.book.Paragraphs[i]; !paragraph.Todo && !p.traits[i].unread && mayShut(paragraph) {
				if legs := p.witness(proof, sight{kind: stuck, paragraph: i}); legs != nil {
					proof.Faults = append(proof.Faults, p.stuckAfter(legs))
				}
			}
		}
	})
}

func (p *Prover) stuckAfter(legs []Leg) Fault {
	last := legs[len(legs)-1]
	paragraph := &p.book.Paragraphs[last.Paragraph]
	fault := Fault{Paragraph: paragraph, At: paragraph.At, Route: p.ids(legs)}
	sentences := []i18n.Text{t("A reader can get here and find every choice closed.")}
	var hints []i18n.Text
	for i := range paragraph.Choices {
		choice := &paragraph.Choices[i]
		if i < last.gone || choice.If == nil || choice.Restart || choice.On != nil && !slices.ContainsFunc(last.Events, func(e Event) bool {
			return e.Step == &paragraph.Steps[choice.On.Step] && e.Result.is(choice.On)
		}) {
			continue
		}
		sentences = append(sentences, because(p.terms(choice), i18n.Text{}))
		if len(sentences) == 2 {
			fault.At = choice.At
		}
		engine.EachQuestion(choice.If, func(c *schema.Condition) {
			if hint := p.whyLacking(c, legs); hint.EN != "" && !slices.Contains(hints, hint) {
				hints = append(hints, hint)
			}
		})
	}
	fault.Message = i18n.Join(append(sentences, hints...), i18n.Same(" "))
	return fault
}

// whyLacking says why a play ends without the item, codeword or discipline that a question names. It is empty if the play has it.
func (m *model) whyLacking(c *schema.Condition, legs []Leg) (fate i18n.Text) {
	x, declared := m.variables[name{c.Op, c.Name}]
	if !declared || c.Op == schema.CounterIs || c.Op == schema.Visited {
		return fate
	}
	if n := &m.names[x]; n.isToBeFound() {
		fate = t("This route does not pick up %s (at %s).").With(m.quoted(c.Name), m.list(n.sources, or))
	}
	for _, leg := range legs {
		for _, e := range leg.Events {
			id := m.book.Paragraphs[leg.Paragraph].ID
			switch {
			case e.Used == c.Name:
				fate = t("This route uses up %s at %s.").With(m.quoted(c.Name), id)
			case e.Effect == nil || e.Effect.Name != c.Name || e.Declined:
			case e.Effect.Op == schema.Drop || e.Effect.Op == schema.Erase:
				fate = t("This route loses %s at %s.").With(m.quoted(c.Name), id)
			default:
				fate = i18n.Text{}
			}
		}
	}
	return fate
}
