package prose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/parser/internal/flow"
	"gbtool/schema"
)

// guessEitherExit makes one way out of a fight of "if you hit it twice running, or kill it", since a link has only one outcome.
// Beside a win, the other exit becomes a house rule that wins the fight.
func (r *reader) guessEitherExit(s *sentence, a, b phrase) (f phrase, ok bool) {
	if r.tolerated == none || !r.fightAbove(s) || r.isDuel() || !isPlainExit(a) || !isPlainExit(b) {
		return f, false
	}
	first, second := exitCondition(a), exitCondition(b)
	wins := a.isOutcome(schema.Win) || b.isOutcome(schema.Win)
	var template string
	switch {
	case wins && a.isArm() != b.isArm() && len(r.links) == 1:
		template = "win" // "If you win, or have bribed him": the other reader never fought
	case first != "" && second != "":
		template = fmt.Sprintf("when (%s) or (%s)", first, second)
	case first+second != "" && len(r.Blocks) == 1 && wins:
		template = fmt.Sprintf("when %s; win} {win", first+second)
	default:
		return f, false
	}
	f = phrase{kind: when, from: a.from, to: b.to, doubt: slight, meaning: r.mean(s, template, a.from, b.to, nil)}
	return f, f.meaning != nil
}

// isPlainExit is false of a head that asks about the sheet too, which would be lost in joining it to another.
func isPlainExit(f phrase) bool { return f.meaning == nil || f.condition == nil }

// exitCondition is what holds after a round that ends the fight in some way, or "" if no condition says it.
func exitCondition(f phrase) string {
	if !f.isArm() {
		return ""
	}
	o := f.outcome
	if o.Kind == schema.Rounds {
		return fmt.Sprintf("round >= %d", o.N)
	}
	if slices.Contains([]schema.OutcomeKind{schema.When, schema.FoeAtMost, schema.Wounded, schema.FoeWounded}, o.Kind) {
		return strings.TrimPrefix(o.Clause(), "when ")
	}
	return ""
}

// idleExit is the early exit that a sentence names, if no link or effect follows from it. Such a sentence is never mere prose.
func (r *reader) idleExit(s *sentence) string {
	for _, f := range s.phrases {
		isUsed := func(other *sentence) bool {
			return slices.ContainsFunc(other.items, func(item *flow.Item) bool { return item.Outcome != nil && item.Outcome.At == f.outcome.At })
		}
		if exitCondition(f) != "" && !slices.ContainsFunc(r.sentences, isUsed) {
			return f.outcome.Clause()
		}
	}
	return ""
}

// flagIdleExits leaves unread "if you win two rounds running, it crumbles to dust", which ends the fight in a way that no phrase tells.
func (p *pass) flagIdleExits() {
	if p.firstFight < 0 || p.isDuel() {
		return
	}
	for _, s := range p.sentences {
		if len(s.marks) == 0 && p.idleExit(s) != "" {
			p.doubt(s, slight)
		}
		if len(s.marks) == 0 && slices.ContainsFunc(s.items, p.strands) {
			p.doubt(s, grave)
		}
	}
}

// strands is true of the loss in "if the fight lasts 5 rounds, lose 1 SKILL", when to stop there would leave no way on: the fight must go on.
func (p *pass) strands(item *flow.Item) bool {
	if item.Effects == nil || item.Outcome == nil || !slices.Contains(earlyExits, item.Outcome.Kind) {
		return false
	}
	return !slices.ContainsFunc(p.items, func(other *flow.Item) bool {
		return (other.Choice != nil || other.End != "") && (other.Outcome == nil || other.Outcome.Clause() == item.Outcome.Clause())
	})
}
