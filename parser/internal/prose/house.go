package prose

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/flow"
	"gbtool/schema"
)

// This file guesses at a fight's house rules. A sentence that names a moment, and the outcomes of its dice, make one mark.

// usualWound is what a lost round costs.
var usualWound = schema.Dice{Bonus: 2}

// moment is the first clause of the house rule that a sentence opens, or "".
func (s *sentence) moment() string {
	i := slices.IndexFunc(s.phrases, func(f phrase) bool { return f.kind == moment })
	// A fight rule needs no moment, unless dice decide it.
	isRule := slices.ContainsFunc(s.phrases, func(f phrase) bool { return f.isDo() && f.meaning != nil && f.action.Rule != nil && !f.changesFoe() })
	if i < 0 || !slices.ContainsFunc(s.phrases, phrase.isDo) || isRule && !slices.ContainsFunc(s.phrases, phrase.isTest) && !strings.Contains(s.phrases[i].remark, "; ") {
		return ""
	}
	return s.phrases[i].remark
}

// changesFoe is true of "it loses 2 points", which happens before the fight unless a moment says when.
func (f phrase) changesFoe() bool { return strings.HasPrefix(f.action.Written, "foe ") }

// houseMarks gives the whole rule to its first sentence, and settles the others.
func (r *reader) houseMarks(s *sentence) []proposal.Mark {
	clauses := "free"
	if s == s.unit {
		clauses = r.houseRule(s)
	}
	end := r.Doc.Plain.Position(s.start, s.end)
	if len(s.links) == 0 {
		return []proposal.Mark{{After: end, Clauses: clauses}}
	}
	var list []proposal.Mark
	if s == s.unit {
		list = append(list, proposal.Mark{After: r.Doc.At(s.tokens, 0, 1), Clauses: clauses})
	}
	for _, l := range s.links {
		list = append(list, proposal.Mark{After: r.endOf(l), Clauses: "when " + r.wayOut(l.item)})
	}
	return append(list, proposal.Mark{After: end, Clauses: "free"})
}

// wayOut ties a link to the arm of a house rule that leads to it. A rule cannot hold a link, so it sets a counter that the exit waits on.
func (r *reader) wayOut(item *flow.Item) string {
	return WayOut + " = " + strconv.Itoa(1+slices.IndexFunc(r.links, func(l *link) bool { return l.item == item }))
}

// houseRule is the mark for a unit that opens with a moment. It is "" if the unit does nothing, or anything that such a mark cannot say.
func (r *reader) houseRule(first *sentence) string {
	clauses, acts, isUsual := strings.Split(first.moment(), "; "), false, false
	arm := ""
	for _, s := range r.sentences {
		if s.unit != first {
			continue
		}
		if s.unread || len(s.marks) > 0 || hasKind(s.phrases, unknownIf, wish, offer) {
			return ""
		}
		for _, item := range s.items {
			own := withDamage(strings.Split(strings.Join(item.Clauses(), "; "), "; "), clauses[0], hasTrait(s.phrases, extra))
			if item.Choice != nil && (item.Outcome == nil || item.If != nil || item.Choice.Return) {
				return ""
			}
			if item.Choice != nil {
				own = slices.DeleteFunc(append(own[:len(own)-1], r.wayOut(item)), func(clause string) bool { return clause == "must" })
			}
			isOtherRule := item.Rule != nil && slices.Equal(own, item.Clauses()) && !strings.HasPrefix(item.Written, "foe ")
			if item.Outcome.Family() == flow.Combat || item.Else || isOtherRule {
				return ""
			}
			if wound := woundIn(item); clauses[0] == "each wound" && wound != (schema.Dice{}) && !hasTrait(s.phrases, extra) {
				own, isUsual = withWound(own, wound), wound == usualWound
			}
			if changes := slices.ContainsFunc(own, isChange); changes || item.Family() != flow.NoFamily {
				// An outcome holds until the next, and to name it again would start another arm.
				if item.Outcome != nil && item.Outcome.Clause() == arm {
					own = own[1:]
				} else if item.Outcome != nil {
					arm = item.Outcome.Clause()
				}
				clauses, acts = append(clauses, own...), acts || changes
			}
		}
	}
	if isUsual && len(clauses) == 1 {
		return "free"
	}
	if !acts {
		return ""
	}
	if damage, only := strings.CutPrefix(clauses[1], "damage = "); only && len(clauses) == 2 && !strings.Contains(damage, "d") {
		return everyBlow[clauses[0]] + damage
	}
	return strings.Join(clauses, "; ")
}

// everyBlow gives, for the moment of a blow, the rule that sets what each costs.
var everyBlow = map[string]string{"each wound": "fight take ", "each hit": "fight deal "}

// withDamage turns what every blow would cost into what this one does, or adds.
func withDamage(clauses []string, moment string, isExtra bool) []string {
	rule := everyBlow[moment]
	for i, clause := range clauses {
		cost, isRule := strings.CutPrefix(clause, rule)
		if moment == "each hit" && !isRule {
			cost, isRule = strings.CutPrefix(clause, "foe -")
		}
		if isRule && rule != "" && isExtra {
			clauses[i] = "damage +" + cost
		} else if isRule && rule != "" {
			clauses[i] = "damage = " + cost
		}
	}
	return clauses
}

func isChange(clause string) bool {
	return !strings.HasPrefix(clause, "roll ") && !strings.HasPrefix(clause, "test ") && !strings.HasPrefix(clause, "on ") && !strings.HasPrefix(clause, "if ") &&
		strings.Contains(clause, " ")
}

// woundIn is the loss of Stamina that an item holds, if any.
func woundIn(item *flow.Item) schema.Dice {
	for _, e := range item.Effects {
		if e.Op == schema.Loss && e.Score == schema.Stamina && e.By == nil {
			return e.Amount
		}
	}
	return schema.Dice{}
}

// withWound reads "each time it hits you, lose 3" as the blow itself, and not as a loss beside it.
func withWound(clauses []string, wound schema.Dice) []string {
	i := slices.Index(clauses, "stamina -"+wound.String())
	if i < 0 {
		return clauses
	}
	if wound == usualWound {
		return slices.Delete(clauses, i, i+1)
	}
	clauses[i] = "damage = " + wound.String()
	return clauses
}
