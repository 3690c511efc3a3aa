package main

import "slices"

type verdict string

const (
	right   verdict = "right"
	wrong   verdict = "wrong"
	unread  verdict = "unread"
	skipped verdict = "skipped"
	// unjudged is a special rule that the graph plays in a way that no label can say, rightly or not.
	unjudged verdict = "unjudged"
)

// invented is the kind of something automated that no label asks for. It is wrong, and adds nothing to the count of rules.
const invented = "invented"

// judged is the verdict on one rule.
type judged struct {
	label
	verdict verdict
	// found holds the graph's facts that the label asks for, missing the label's facts that the graph lacks,
	// and stray what the graph does in their place.
	found, missing, stray []fact
}

// judge classes each rule of a paragraph, and adds those that the reading invents.
func judge(labels []label, r reading) []judged {
	rules := make([]judged, len(labels))
	for i, l := range labels {
		rules[i] = judged{label: l, missing: slices.Clone(l.facts)}
	}
	left := slices.Clone(r.facts)
	if !slices.ContainsFunc(left, func(f fact) bool { return f.verb == duels }) {
		// Whatever stands below a fight waits for the win, so there is no need to say so. A duel is different.
		forgetWins(left)
		for i := range rules {
			forgetWins(rules[i].missing)
		}
	}
	left = pair(rules, left)
	forgetSharedGuards(labels, left)
	left = pair(rules, left)
	for i := range rules {
		rules[i].missing = slices.DeleteFunc(rules[i].missing, func(f fact) bool { return f.optional })
	}
	rules = slices.DeleteFunc(rules, func(j judged) bool { return j.kind == allowed })
	for _, f := range left {
		special := slices.IndexFunc(rules, func(j judged) bool { return j.kind == "special" })
		switch {
		case f.beyondLabels && special >= 0:
			rules = playsSpecial(rules, special, f)
		case f.automates():
			rules = blame(rules, f)
		}
	}
	for i := range rules {
		rules[i].verdict = rules[i].decide(r)
	}
	return rules
}

func forgetWins(facts []fact) {
	for i := range facts {
		if facts[i].outcome == won {
			facts[i].outcome = ""
		}
	}
}

// forgetSharedGuards drops a guard that a label's `...` lets the rest of the paragraph carry.
func forgetSharedGuards(labels []label, facts []fact) {
	for _, l := range labels {
		for _, shared := range l.facts {
			for i := range facts {
				if shared.verb == readsOn && shared.sameGuard(facts[i]) {
					facts[i].outcome, facts[i].condition = "", nil
				}
			}
		}
	}
}

// pair gives each missing fact its match, and returns the graph's facts that are left.
func pair(rules []judged, left []fact) []fact {
	for i := range rules {
		rule := &rules[i]
		rule.missing = slices.DeleteFunc(rule.missing, func(want fact) bool {
			// An unread link is open to all, which only looks like the way out on a win.
			at := slices.IndexFunc(left, func(got fact) bool { return want.matches(got) && (!got.unread || got.automates()) })
			if at < 0 {
				return false
			}
			rule.found = append(rule.found, left[at])
			left = slices.Delete(left, at, at+1)
			return true
		})
	}
	return left
}

// blame lays a fact that no label asks for on the unmet rule in whose words it stands, or else calls it invented.
func blame(rules []judged, f fact) []judged {
	here := span{f.at, f.at + 1}
	for i := range rules {
		rule := &rules[i]
		if !rule.span.overlaps(here) {
			continue
		}
		// Labels cannot say where these two lead: that is written elsewhere in the book.
		if f.verb == goesSecretly && rule.kind == "secret" || f.verb == goesBack && !slices.Contains(ordinaryKinds, rule.kind) {
			rule.found = append(rule.found, f)
			return rules
		}
		if !rule.met() {
			rule.stray = append(rule.stray, f)
			return rules
		}
	}
	// The rows of one invented test or condition are one mistake.
	last := len(rules) - 1
	if last >= 0 && rules[last].kind == invented && f.verb == goes {
		rules[last].stray = append(rules[last].stray, f)
		return rules
	}
	return append(rules, judged{label: label{kind: invented, span: here}, stray: []fact{f}})
}

// playsSpecial gives a fact to the special rule in whose words it stands, or else to the paragraph's first.
func playsSpecial(rules []judged, first int, f fact) []judged {
	i := slices.IndexFunc(rules, func(j judged) bool { return j.kind == "special" && j.span.overlaps(span{f.at, f.at + 1}) })
	if i < 0 {
		i = first
	}
	rules[i].found = append(rules[i].found, f)
	return rules
}

// met reports whether the graph holds all of the rule.
func (j *judged) met() bool {
	if j.kind == "special" || j.kind == "secret" {
		return slices.ContainsFunc(j.found, func(f fact) bool { return f.verb == goesSecretly || f.verb == goesBack })
	}
	return len(j.missing) == 0
}

func isLink(f fact) bool { return f.verb == goes }

// flagsLink reports whether a label's link is unread, which may stand outside the label's words.
func (r reading) flagsLink(want fact) bool {
	return isLink(want) && slices.ContainsFunc(r.facts, func(f fact) bool { return isLink(f) && f.value == want.value && f.unread })
}

func (j *judged) decide(r reading) verdict {
	switch {
	case len(j.stray) > 0:
		return wrong
	case slices.ContainsFunc(j.found, func(f fact) bool { return f.beyondLabels }) && j.kind == "special":
		return unjudged
	case r.manualFight && (j.kind == "fight" || j.kind == "special"):
		return unread
	case j.met():
		return right
	case slices.ContainsFunc(r.flagged, j.span.overlaps), slices.ContainsFunc(j.missing, r.flagsLink):
		return unread
	case slices.ContainsFunc(j.missing, isLink) && slices.ContainsFunc(j.found, fact.automates):
		// The rule is played, but one of its links is open when it should not be.
		return wrong
	}
	return skipped
}
