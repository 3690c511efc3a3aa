package prose

import (
	"slices"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

func addsToDice(f phrase) bool {
	return f.meaning != nil && len(f.action.Effects) == 1 && f.action.Effects[0].Name == DiceTotal
}

// foldBonuses makes "add 2 to the result" part of the roll above, and of what uses that roll, if it holds for every reader who rolls.
func (r *reader) foldBonuses() {
	var users []*phrase
	bonus := 0
	for _, s := range r.sentences {
		for i := range s.phrases {
			switch f := &s.phrases[i]; {
			case f.isTest():
				users, bonus = []*phrase{f}, 0
			case users == nil || f.meaning == nil:
			case f.isArm() && f.action.Test != "", f.is(usesRoll) && !f.is(rollsToo):
				f.addToDice(bonus)
				users = append(users, f)
			case addsToDice(*f) && s.holdsForAll(i):
				n := f.action.Effects[0].Amount.Bonus
				if f.action.Effects[0].Op == schema.Loss {
					n = -n
				}
				for _, user := range users {
					user.addToDice(n)
				}
				f.kind, bonus = idle, bonus+n
			}
		}
	}
}

// holdsForAll reports whether no condition or offer governs the nth phrase, but those of the test beside it.
func (s *sentence) holdsForAll(n int) bool {
	from := slices.IndexFunc(s.phrases[:n], phrase.isTest) + 1
	governs := func(f phrase) bool { return f.isHead() || f.kind == offer || f.kind == standing }
	return !slices.ContainsFunc(s.phrases[from:n], governs) &&
		!slices.ContainsFunc(s.phrases[n:], func(f phrase) bool { return governs(f) && !f.isArm() })
}

func (f *phrase) addToDice(bonus int) {
	switch action := &f.action; {
	case action.Effects != nil:
		action.Effects[0].Amount.Bonus += bonus
	case action.Test != "":
		action.Dice.Bonus, action.Modifier = action.Dice.Bonus+bonus, action.Modifier+bonus
	default:
		action.Roll.Bonus += bonus
	}
}

// joinLatestRoll makes one answer of a bonus and the roll above. A test of Luck costs a point, which a sum would leave out.
func (p *pass) joinLatestRoll(sc *scope) {
	t := p.latest
	isSum := slices.ContainsFunc(sc.body, func(f phrase) bool { return f.isDo() && addsToDice(f) })
	switch {
	case isSum && (t == nil || t.item == nil || len(t.arms) > 0 || t.family == flow.LuckTest || sc.undecided || sc.outcome != nil):
		p.doubt(sc.sentence, total)
		p.leaveToReader(t, grave)
	case t != nil && !slices.ContainsFunc(sc.body, phrase.isTest):
		sc.unit = t.sentence.unit
	}
}

// hasStrayFigure reports whether a sentence holds a small figure that nothing explains. Below dice, it is most likely a bonus.
func (s *sentence) hasStrayFigure() bool {
	const largest = 6
	for at, t := range s.tokens {
		if t.Kind == words.Number && t.Value <= largest && len(s.marks) == 0 && s.block == nil && !s.explains(at) {
			return true
		}
	}
	return false
}
