package lint

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/schema"
)

// playRules are those that follow real plays. A cause comes before what it can bring about in its own paragraph.
var playRules = []*rule{&impossibleChoice, &stuck, &unwinnable, &victoryCount, &impossibleFlee, &fightMode, &farming, &unproved}

// prepareProver runs beside the rules that come before playRules.
func (p *pass) prepareProver() *prove.Prover {
	shared := prove.Of(p.game)
	for i := range p.book.Paragraphs {
		if paragraph := &p.book.Paragraphs[i]; p.faulty[paragraph.ID] && isDeadEnd(paragraph) {
			shared.Unfinished(i)
		}
	}
	if len(p.faulty) > 0 || p.explainsOwnRules() {
		shared.DoubtScores()
	}
	shared.Glance()
	return shared
}

// explainsOwnRules reports whether a book that does not name its rules speaks of Stamina outside its paragraphs.
// It may well give the hero more of it there, or meals, in words that nothing has read.
func (p *pass) explainsOwnRules() bool {
	if !slices.Contains(p.book.Inferred, "rules") {
		return false
	}
	stamina := describe.Figure(p.book, schema.Stamina)
	var speaksOfIt func(schema.Block) bool
	speaksOfIt = func(block schema.Block) bool {
		return slices.ContainsFunc(block.Blocks, speaksOfIt) || slices.ContainsFunc(block.Spans, func(span schema.Span) bool {
			text := strings.ToUpper(span.Text)
			return strings.Contains(text, stamina.EN) || strings.Contains(text, stamina.FR)
		})
	}
	return slices.ContainsFunc(p.book.Sections, func(s schema.Section) bool { return slices.ContainsFunc(s.Text, speaksOfIt) })
}

// proving makes a check of one of the prover's. It leaves out the faults that another message covers, if covered is not nil.
func proving(check func(*prove.Prover) prove.Proof, covered func(*pass, prove.Fault) bool) func(*pass) {
	return func(p *pass) {
		proof, known := p.proofs[p.rule.name]
		if !known {
			proof = check(p.prover())
			p.proofs[p.rule.name] = proof
		}
		noPilotReported := false
		for _, fault := range proof.Faults {
			if covered != nil && covered(p, fault) {
				continue
			}
			help := p.rule.remedy
			if p.comesOfNoPilot(fault) {
				if noPilotReported {
					continue
				}
				noPilotReported, help = true, noPilotHelp.With(p.book.Robots[0].ID)
			}
			p.report(fault.Paragraph.ID, fault.At, fault.Message, help).Route = fault.Route
		}
	}
}

var noPilotHelp = i18n.T("The book prints robots, but no mark ever puts the hero in one. Add `{pilot %s}` where the reader boards it, and likewise for the others.")

// comesOfNoPilot reports whether a fault is one of the many that a manuscript has until its robots are marked.
func (p *pass) comesOfNoPilot(fault prove.Fault) bool {
	return len(p.book.Robots) > 0 && (p.rule.name == "fight-mode" || asksIfPiloting(fault.Condition)) &&
		!slices.ContainsFunc(p.names().given, func(use nameUse) bool { return use.op == schema.IsPiloting })
}

func asksIfPiloting(c *schema.Condition) (asks bool) {
	engine.EachQuestion(c, func(q *schema.Condition) { asks = asks || q.Op == schema.IsPiloting })
	return asks
}

// misread reports whether a fault lies in a paragraph with a mark or a stat block that could not be read.
func misread(p *pass, fault prove.Fault) bool {
	for _, other := range p.manuscript.Faults {
		if other.Paragraph == fault.Paragraph.ID && other.Rule == statBlock.name {
			return true
		}
	}
	return p.faulty[fault.Paragraph.ID]
}

// asksForNothingGiven reports whether a condition names something that never-obtained reports.
func (p *pass) asksForNothingGiven(c *schema.Condition) (asks bool) {
	engine.EachQuestion(c, func(q *schema.Condition) {
		asks = asks || givingClauses[q.Op] != "" && q.Name != "" && !p.names().mayBeGiven[thing{q.Op, q.Name}]
	})
	return asks
}
