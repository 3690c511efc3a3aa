package propose

import (
	"fmt"
	"slices"

	"gbtool/parser/internal/prose"
	"gbtool/schema"
)

// mostRepeats keeps the marks of a repeated test few enough to read.
const mostRepeats = 6

// repeatedTest reads "Test your Luck three times". Each failure costs something, or is counted for the cases below.
func (s *story) repeatedTest(p *page) *procedure {
	i := slices.IndexFunc(p.lines, func(l *line) bool { return s.has("tested-times", l) })
	if i < 0 || i+1 == len(p.lines) || s.count("tested-times", p.lines) > 1 {
		return nil
	}
	l := p.lines[i]
	m := s.all("tested-times", l)[0]
	score, times := s.scoreAt(l, m.captured("name")), s.timesOf(l, m)
	if score == "" || times < 2 || times > mostRepeats || len(s.conditionHeads(l)) > 0 || s.has("may", l) {
		return nil
	}
	failed := "fail"
	if score == string(schema.Luck) {
		failed = "unlucky"
	}
	pr, cost := &procedure{}, s.costOfEachFailure(l.next())
	if cost == "" {
		pr.mark(l, prose.TestsFailed+" = 0", "free")
	}
	for range times {
		pr.mark(l, "test "+score, "free")
		if cost == "" {
			pr.mark(l, failed, prose.TestsFailed+" +1")
		} else {
			pr.mark(l, failed, cost)
		}
	}
	if cost != "" {
		pr.mark(l.next(), "free")
		return pr
	}
	cases, conditions := s.countedCases(p.lines[i+1:], times)
	if len(cases) == 0 {
		return nil
	}
	return s.withCases(pr, cases, conditions)
}

// timesOf is how many times a hint says, or 0.
func (s *story) timesOf(l *line, m match) int {
	switch {
	case m.captured("once") >= 0:
		return 1
	case m.captured("twice") >= 0:
		return 2
	}
	return s.captured(l, m, "times")
}

// costOfEachFailure is the effect of "each time that you are unlucky, lose 2 STAMINA points", or "".
func (s *story) costOfEachFailure(l *line) string {
	named := s.all("named-points", l)
	if !s.has("each-failure", l) || len(named) != 1 || len(l.Links) > 0 || s.has("gaining", l) || s.has("anothers", l) {
		return ""
	}
	score := s.scoreAt(l, named[0].captured("name"))
	if score == "" {
		return ""
	}
	return fmt.Sprintf("%s -%d", score, s.captured(l, named[0], "points"))
}

// countedCases finds "if you are lucky both times" and "if you are unlucky once", with the failures that each stands for.
func (s *story) countedCases(lines []*line, times int) (cases []clauseAt, conditions []string) {
	var failures []int
	for _, l := range lines {
		for _, m := range s.all("times-tested", l) {
			count := s.timesOf(l, m)
			if m.captured("always") >= 0 {
				count = times
			}
			switch {
			case m.captured("failed") >= 0:
				count = max(count, 1)
			case count == 0:
				return nil, nil
			default:
				count = times - count
			}
			if count < 0 || count > times || slices.Contains(failures, count) {
				return nil, nil
			}
			cases, failures = append(cases, clauseAt{l, m.from, m.to}), append(failures, count)
		}
	}
	// A number of failures that no case names goes with the nearest below it: "unlucky once" is then "at least once".
	for _, count := range failures {
		condition := fmt.Sprintf("%s = %d", prose.TestsFailed, count)
		if count > 0 && count == slices.Max(failures) {
			condition = fmt.Sprintf("%s >= %d", prose.TestsFailed, count)
		}
		conditions = append(conditions, condition)
	}
	if len(failures) > 0 && slices.Max(failures) > len(failures) {
		return nil, nil
	}
	return cases, conditions
}

// repeatedRisk reads dice that kill the hero on one outcome, do nothing on the other, and are thrown several times.
// once holds the marks of one throw.
func (s *story) repeatedRisk(once *procedure, cases []clauseAt, conditions []string) *procedure {
	first := once.lines[0]
	below := first.page.lines[first.index:]
	again := slices.IndexFunc(below, func(l *line) bool { return s.has("thrown-times", l) })
	fatal := slices.IndexFunc(below, func(l *line) bool { return s.has("doom", l) })
	if again < 0 || fatal < 0 || s.count("thrown-again", below) > 1 {
		return nil
	}
	m := s.all("thrown-times", below[again])[0]
	times := s.timesOf(below[again], m)
	if m.captured("more") >= 0 {
		times++
	}
	told := below[:max(again, fatal, cases[len(cases)-1].index-first.index)+1]
	holdsMore := func(l *line) bool { return len(l.Links) > 0 || s.has("points", l) }
	if times < 2 || times > mostRepeats || slices.ContainsFunc(told, holdsMore) {
		return nil
	}
	// A death that is not told in the first case is for those who miss it.
	deadly := conditions[1]
	if cases[0].line == below[fatal] {
		deadly = conditions[0]
	}
	pr := &procedure{}
	for range times {
		for _, mark := range once.marks {
			pr.mark(first, mark.Clauses)
		}
		pr.mark(first, "if "+deadly, "end death")
	}
	for _, l := range told[1:] {
		if l.Unread || l.Reading != nil {
			pr.mark(l, "free")
		}
	}
	return pr
}
