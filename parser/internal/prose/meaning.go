package prose

import (
	"slices"

	"gbtool/internal/base/limits"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

func (r *reader) isDuel() bool { return r.fightKind == schema.DuelEnemy }

func (r *reader) at(s *sentence, from, to int) schema.Position { return r.Doc.At(s.tokens, from, to) }

// replaces reports whether a mark's action is of the same kind as a phrase.
func replaces(a flow.Action, f phrase) bool {
	switch {
	case f.isEffect():
		return a.Effects != nil || a.Rule != nil && a.Rule.Kind != schema.HeroGuard && a.Rule.Kind != schema.Blow || f.has("count") && a.Roll.Count > 0
	case f.isTest():
		return a.Test != "" || a.Roll.Count > 0 || f.kind == phrasebook.Roll && slices.ContainsFunc(a.Effects, func(e schema.Effect) bool { return e.Amount.Count > 0 })
	case f.kind == phrasebook.Ending:
		return a.End != ""
	case f.kind == phrasebook.Guard:
		return a.Rule != nil && a.Rule.Kind == schema.HeroGuard
	case f.kind == phrasebook.Blow:
		return a.Rule != nil && (a.Rule.Kind == schema.Blow || a.Rule.Kind == schema.Throw)
	}
	return a.Rule != nil
}

func (r *reader) number(s *sentence, c pattern.Capture) int {
	t := s.tokens[c.From]
	switch {
	case t.Kind == words.Number:
		return int(t.Value)
	case r.isNumberWord(t):
		return r.book.Numbers[t.Text]
	case c.To-c.From > 2:
		return 2 // "a pair of"
	}
	return max(1, r.book.Ordinals[t.Text])
}

// dice reads a captured amount. A count is of six-sided dice.
func (r *reader) dice(s *sentence, c pattern.Capture) schema.Dice {
	if dice, taken := words.Dice(s.tokens[c.From:]); taken > 0 {
		return dice
	}
	if next := s.tokens[min(c.To, len(s.tokens)-1)].Text; c.Label == "count" || next == "die" || next == "dice" {
		return schema.Dice{Count: r.number(s, c), Sides: 6}
	}
	return schema.Dice{Bonus: r.number(s, c)}
}

// action is what an action phrase does, if the rule system can do it. rolled is the dice that "the result" refers to.
func (r *reader) action(s *sentence, f phrase, rolled schema.Dice) (action flow.Action, ok bool) {
	action.At = r.at(s, f.from, f.to)
	rules := r.Names.Rules
	switch f.kind {
	case phrasebook.TestLuck:
		action.Test = schema.Luck
		return action, rules != schema.NoRules
	case phrasebook.TestSkill:
		action.Test = schema.Skill
		return action, names.Has(rules, schema.Skill)
	case phrasebook.Roll:
		action.Roll = r.dice(s, f.capture("count"))
		return action, action.Roll.Count > 0 && words.Possible(action.Roll)
	case phrasebook.Ending:
		action.End = schema.End
		return action, true
	case phrasebook.Guard:
		action.Rule = &schema.FightRule{Kind: schema.HeroGuard, Value: r.number(s, f.capture("amount")), At: action.At}
		return action, action.Rule.Value <= limits.Number
	case phrasebook.Blow:
		action.Rule = &schema.FightRule{Kind: schema.Blow, Dice: r.dice(s, f.capture("amount")), At: action.At}
		return action, words.Possible(action.Rule.Dice)
	}
	action.Effects, ok = r.effects(s, f, action.At, rolled)
	return action, ok
}

var effectOps = map[phrasebook.Kind]schema.EffectOp{
	phrasebook.Loss: schema.Loss, phrasebook.Gain: schema.Gain, phrasebook.Refill: schema.Restore, phrasebook.Note: schema.Note, phrasebook.Erase: schema.Erase,
}

func (r *reader) effects(s *sentence, f phrase, at schema.Position, rolled schema.Dice) ([]schema.Effect, bool) {
	var effects []schema.Effect
	var amounts []schema.Dice
	for _, c := range f.captures {
		effect := schema.Effect{Op: effectOps[f.kind], At: at}
		switch c.Label {
		case "count":
			rolled = r.dice(s, c)
		case "result":
			if amounts = append(amounts, rolled); rolled.Count == 0 {
				return nil, false
			}
		case "amount":
			amounts = append(amounts, r.dice(s, c))
		case "score":
			effect.Score, _ = names.Score(s.tokens[c.From].Text)
			if !names.Has(r.Names.Rules, effect.Score) {
				// A system of the book's own may keep the score as a counter.
				entry, taken := r.Names.Spoken(s.tokens[c.From:c.To], found.Counter)
				if effect.Score, effect.Name = "", entry.ID; taken == 0 || f.kind == phrasebook.Refill {
					return nil, false
				}
			}
			effects = append(effects, effect)
		case "counter", "codeword":
			effect.Name = r.spoken(s, c).ID
			effects = append(effects, effect)
		}
	}
	for i, amount := range amounts {
		if i >= len(effects) || !words.Possible(amount) {
			return nil, false
		}
		effects[i].Amount = amount
	}
	return effects, len(effects) > 0
}

func (r *reader) spoken(s *sentence, c pattern.Capture) names.Entry {
	entry, _ := r.Names.Spoken(s.tokens[c.From:c.To], spokenKinds(c.Label)...)
	return entry
}

// condition is what a Check or an Ask asks.
func (r *reader) condition(s *sentence, f phrase) *schema.Condition {
	var terms []*schema.Condition
	least := 0
	for _, c := range f.captures {
		term := &schema.Condition{At: r.at(s, c.From, c.To)}
		switch c.Label {
		case "atleast":
			least = min(r.number(s, c), limits.Number)
			continue
		case "counter":
			term.Op, term.Name, term.Compare, term.Value = schema.CounterIs, r.spoken(s, c).ID, ">=", least
		case "thing":
			entry := r.spoken(s, c)
			term.Op, term.Name = schema.ConditionOp(entry.Kind), entry.ID
		case "piloting":
			term.Op = schema.IsPiloting
		case "visited":
			term.Op, term.Name = schema.Visited, r.ID
		default:
			continue
		}
		terms = append(terms, term)
	}
	condition := flow.All(terms...)
	if f.has("or") {
		condition = flow.Any(terms...)
	}
	if f.has("not") {
		return flow.Negate(condition)
	}
	return condition
}

func (r *reader) faces(s *sentence, f phrase) flow.Faces {
	faces := flow.Faces{Odd: f.has("odd"), Even: f.has("even"), Rest: f.has("other")}
	for _, c := range f.captures {
		switch n := r.number(s, c); c.Label {
		case "face":
			faces.Ranges = append(faces.Ranges, [2]int{n, n})
		case "upto":
			faces.Ranges[len(faces.Ranges)-1][1] = n
		case "atleast":
			faces.Ranges = append(faces.Ranges, [2]int{n, flow.Highest})
		case "above":
			faces.Ranges = append(faces.Ranges, [2]int{n + 1, flow.Highest})
		case "atmost":
			faces.Ranges = append(faces.Ranges, [2]int{flow.Lowest, n})
		case "below":
			faces.Ranges = append(faces.Ranges, [2]int{flow.Lowest, n - 1})
		}
	}
	return faces
}

// recordNames notes where the sentences that were understood name a declared thing.
func (r *reader) recordNames(s *sentence) {
	for _, f := range s.phrases {
		for _, c := range f.captures {
			if c.Label == "thing" || c.Label == "codeword" || c.Label == "counter" {
				entry := r.spoken(s, c)
				r.Found.References = append(r.Found.References, found.Reference{Kind: entry.Kind, ID: entry.ID, At: r.at(s, c.From, c.To), InProse: true})
			}
		}
	}
}
