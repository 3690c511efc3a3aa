package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
)

// Proposals are marks, as text. These functions tell one kind of clause from another.

func clausesOf(marks ...proposal.Mark) (clauses []string) {
	for _, mark := range marks {
		for clause := range strings.SplitSeq(mark.Clauses, ";") {
			clauses = append(clauses, strings.TrimSpace(clause))
		}
	}
	return clauses
}

func withoutFree(clauses []string) []string {
	return slices.DeleteFunc(clauses, func(clause string) bool { return clause == "free" })
}

// areOnly reports whether clauses are all of one kind, apart from `free`.
func areOnly(clauses []string, isKind func(clause string) bool) bool {
	return !slices.ContainsFunc(clauses, func(clause string) bool { return !isKind(clause) && clause != "free" })
}

// subjectOf is the name that an effect changes, or "" for any other clause.
func subjectOf(clause string) string {
	fields := strings.Fields(strings.TrimPrefix(strings.TrimPrefix(clause, "may "), "initial "))
	switch {
	case len(fields) < 2 || fields[0] == "secret":
		return ""
	case slices.Contains([]string{"take", "buy", "drop", "note", "erase", "learn", "pilot"}, fields[0]):
		return fields[1]
	case isChange(clause):
		return fields[0]
	}
	return ""
}

func isEffect(clause string) bool { return subjectOf(clause) != "" }

// isChange is true of an effect on a score or a counter.
func isChange(clause string) bool {
	name, amount, _ := strings.Cut(strings.TrimPrefix(clause, "initial "), " ")
	return amount != "" && strings.ContainsAny(amount[:1], "+-=") && name != "secret" && name != "foe"
}

func isLoss(clause string) bool {
	return hasPrefix(clause, "drop ", "erase ") || isChange(clause) && !strings.Contains(clause, " +")
}

func isCondition(clause string) bool { return hasPrefix(clause, "if ") || clause == "else" }

// neverHolds is true of "if key and not key", where two things have been taken for one.
func neverHolds(mark proposal.Mark) bool {
	return slices.ContainsFunc(clausesOf(mark), func(clause string) bool {
		terms := strings.Split(strings.TrimPrefix(clause, "if "), " and ")
		return slices.ContainsFunc(terms, func(term string) bool { return slices.Contains(terms, "not "+term) })
	})
}

func isRoll(clause string) bool { return hasPrefix(clause, "roll ", "test ") }

// isOutcome is true of an outcome of dice.
func isOutcome(clause string) bool {
	return hasPrefix(clause, "on ") || slices.Contains([]string{"lucky", "unlucky", "pass", "fail"}, clause)
}

func isFightRule(clause string) bool { return hasPrefix(clause, "fight ", "guard ") }

// isExit is true of a way out of a fight.
func isExit(clause string) bool { return hasPrefix(clause, "when ", "after ", "flee", "win", "lose") }

func isMoment(clause string) bool { return hasPrefix(clause, "each ", "before ", "at the start") }

func hasPrefix(clause string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(clause, prefix) })
}

// overlaps reports whether one of some effects changes the same name as a clause.
func overlaps(effects []string, clause string) bool {
	return slices.ContainsFunc(effects, func(effect string) bool { return strings.EqualFold(subjectOf(effect), subjectOf(clause)) })
}
