package prove

import (
	"gbtool/internal/base/i18n"
)

var anyVictory, anyLooseEnd = sight{kind: won, paragraph: anywhere}, sight{kind: looseEnd, paragraph: anywhere}

func (p *Prover) victories() []int { return p.targets(anyVictory) }

// Unwinnable reports a book that declares a victory, when no play reaches one or comes to an unfinished part.
func (p *Prover) Unwinnable() Proof {
	return p.check(func(proof *Proof) {
		victories := p.victories()
		if len(victories) == 0 || !p.isOutOfReach(proof, anyVictory) || !p.isOutOfReach(proof, anyLooseEnd) {
			return
		}
		p.budget = p.checkBudget
		why, route := p.whyOutOfReach(anyVictory)
		message := t("No play reaches a victory (at %s).").With(p.list(victories, or))
		victory := &p.book.Paragraphs[victories[0]]
		proof.Faults = []Fault{{Paragraph: victory, At: victory.At, Message: followedBy(message, why), Route: route}}
	})
}

// isOutOfReach reports whether it is proved that no hero, however strong and lucky, lives to see something.
func (p *Prover) isOutOfReach(proof *Proof, goal sight) bool {
	verdict := p.may(goal)
	switch {
	case verdict == impossible || p.scoresInDoubt:
	case goal != anyVictory:
		verdict = p.livesToSee(goal)
	case p.livesToWin != nil:
		verdict = p.livesToWin()
	default:
		verdict = p.apart(goal)()
	}
	proof.Incomplete = proof.Incomplete || verdict == undecided
	return verdict == impossible
}

func (p *Prover) livesToSee(goal sight) verdict {
	return p.find(query{from: p.start, goal: goal, bounded: true, verdictOnly: true, isMainQuestion: true}).verdict
}

// apart is livesToSee for a prover that shares nothing that changes. It can run on another core, and gives the same answer whenever it runs.
func (p *Prover) apart(goal sight) func() verdict {
	own := *p.model
	own.caches = newCaches()
	twin := &Prover{model: &own, start: p.start, seen: p.newSights(), budget: p.checkBudget, checkBudget: p.checkBudget, queryBudget: p.queryBudget}
	return func() verdict { return twin.livesToSee(goal) }
}

func (p *Prover) whyOutOfReach(goal sight) (why i18n.Text, route []string) {
	q := query{from: p.start, goal: goal}
	if p.may(goal) == impossible {
		return p.blockage(q)
	}
	return p.whyTooWeak(q, p.findEvidence(q).path, boundingScores)
}

func followedBy(sentence, next i18n.Text) i18n.Text {
	if next.EN == "" {
		return sentence
	}
	return i18n.Same("%s %s").With(sentence, next)
}

// TooFewVictories reports a book in which some victories can be reached, but fewer than it asks for.
func (p *Prover) TooFewVictories() Proof {
	return p.check(func(proof *Proof) {
		if p.book.Victories == 0 {
			return
		}
		var attained, missed []int
		for _, i := range p.victories() {
			if p.isOutOfReach(proof, sight{kind: won, paragraph: i}) {
				missed = append(missed, i)
			} else {
				attained = append(attained, i)
			}
		}
		if len(attained) == 0 || len(attained) >= p.book.Victories || !p.isOutOfReach(proof, anyLooseEnd) {
			return
		}
		fault := Fault{Paragraph: &p.book.Paragraphs[p.start]}
		fault.Message = t("The book asks for %d victories, but plays reach at most %d (at %s).").
			With(p.book.Victories, len(attained), p.list(attained, and))
		detail := t("No other paragraph is marked `{end victory}`.")
		if len(missed) > 0 {
			fault.Paragraph = &p.book.Paragraphs[missed[0]]
			detail, fault.Route = p.whyOutOfReach(sight{kind: won, paragraph: missed[0]})
			detail = followedBy(t("None reaches the one at %s.").With(fault.Paragraph.ID), detail)
		}
		fault.At, fault.Message = fault.Paragraph.At, followedBy(fault.Message, detail)
		proof.Faults = []Fault{fault}
	})
}

// Unfinished says that a paragraph may hold a victory that could not be read. Call it before any check.
func (p *Prover) Unfinished(paragraph int) { p.traits[paragraph].unfinished = true }

// DoubtScores says that the hero may have scores or remedies that could not be read, so that no proof may rest on them.
func (p *Prover) DoubtScores() { p.scoresInDoubt = true }
