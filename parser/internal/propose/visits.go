package propose

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/words"
)

func visit(p *page) string { return "visited " + p.ID }

// isFirstTime is true of "you may question him, if you have not yet spoken to him", whose deed is what the link leads to.
func (s *story) isFirstTime(c *premise, b *branch) bool {
	isOffered := b.token >= 0 && (s.has("wish", c.line) || c.line.isEntry() || c.from > 4 && c.to == b.token && c.end >= c.to-1)
	isOffered = isOffered || b.token >= 0 && s.clauseHas("untried", c)
	return isOffered && s.isDenial(c) && s.clauseHas("past", c) && (s.clauseHolds("yet", c) || s.has("do-it", c.line)) && (!s.clauseHolds("present", c) || s.clauseHas("untried", c))
}

// onceOnly reads "if you have not done so already" as a condition on the paragraph that a link leads to. It is nil if that would be idle.
func (s *story) onceOnly(c *premise, b *branch) *need {
	p, to := b.line.page, s.target(b.place)
	if to == nil || !s.avoids(to, p) {
		return nil
	}
	// Ahead of a list, it holds for each choice but the way out.
	from, _ := s.stretch(b.place)
	isLater := c.line == b.line && c.to < b.token || c.line != b.line && (len(c.line.Links) > 0 || s.clauseOpens("not-seen", c))
	isWayOut := s.holdsWord("leaving", b.line.Tokens[from:b.token])
	if isLater && (isWayOut || !s.leads(to, p) && !s.clauseOpens("not-seen", c) && c.line.entryStart() == 0) {
		return nil
	}
	if s.comesBack(to, p) || len(p.waysOn()) == 1 {
		if p.onceOnly+1 >= len(p.waysOn()) {
			return nil
		}
		p.onceOnly++
	}
	return &need{facts: []string{visit(to)}, not: true, kind: proposal.Visit}
}

// avoids reports whether a reader can get to a paragraph without passing through another.
func (s *story) avoids(passed, to *page) bool {
	if passed == s.start || passed == to {
		return false
	}
	if !s.leads(passed, to) {
		return true
	}
	seen := map[int]bool{passed.node: true}
	s.backLinks.Spread([]int{to.node}, func(node int) bool {
		if seen[node] || seen[s.start.node] || len(seen) >= horizon {
			return false
		}
		seen[node] = true
		return true
	})
	return seen[s.start.node] || len(seen) >= horizon || !s.reached[to.node]
}

// comesBack reports whether a reader can soon get from one paragraph to another.
func (s *story) comesBack(from, to *page) bool {
	const soon = 4
	return s.leads(from, to) && to.upstream[from.node] <= soon
}

// pastDeed reads "if you have met the hermit" and "if Orm is with you", and looks for the paragraphs where that comes about.
func (s *story) pastDeed(c *premise, link place) *need {
	l := c.line
	d := deed{isMeeting: true}
	verb, isPast := s.says("past", c)
	if isPast {
		done := l.Tokens[verb.to-1].Text
		d.verbs, d.isFight, d.isMeeting = s.formsOf(done), s.set("fought")[done], s.set("met")[done]
	} else {
		verb, isPast = s.says("company", c)
	}
	isJustNow := l.page.lastBlock() != nil || s.isBelowUnreadDice(l)
	if !isPast || s.clauseHolds("present", c) || s.clauseHas("how-often", c) || isJustNow && !s.clauseHolds("yet", c) || link.isRead() {
		return nil
	}
	from := min(c.body, verb.from)
	// In "if you run to the door that was left open", the hero has done nothing yet.
	isOwnVerb := func(t words.Token) bool { return !s.set("before-verb")[t.Text] }
	if s.matchAt(s.pattern("reader"), l, from) > 0 && slices.ContainsFunc(l.Tokens[from:verb.from], isOwnVerb) {
		return nil
	}
	// When and why it was done are seldom told in the same words.
	object := l.Tokens[min(verb.to, c.end):c.end]
	if cut := slices.IndexFunc(object, func(t words.Token) bool { return s.set("when")[t.Text] }); cut > 0 {
		object = object[:cut]
	}
	told := slices.Concat(l.Tokens[from:verb.from], object)
	told = slices.DeleteFunc(told, func(t words.Token) bool { return s.set("yet")[t.Text] || s.set("vague")[t.Text] })
	// "The dog Rascal" is Rascal.
	if names := slices.DeleteFunc(slices.Clone(told), func(t words.Token) bool { return !t.Is(words.Capital) }); d.verbs == nil && len(names) > 0 {
		told = names
	}
	d.stems = s.stemsOf(told)
	scenes, sure := s.scenes(link, d)
	if scenes == nil {
		return nil
	}
	n := &need{kind: proposal.Visit, not: s.isDenial(c), doubtful: !sure}
	for _, p := range scenes {
		n.facts = append(n.facts, visit(p))
	}
	return n
}

func (s *story) isParticiple(l *line, at int) bool {
	if at >= len(l.Tokens) || !isWord(l.Tokens[at]) {
		return false
	}
	// The accent tells "tué" from "tue".
	written := strings.ToLower(l.Words(at, at+1))
	return s.set("past-verbs")[l.Tokens[at].Text] ||
		slices.ContainsFunc(strings.Fields(s.language.Text("hint-past-endings")), func(ending string) bool { return strings.HasSuffix(written, ending) })
}

// formsOf lists the stem of a participle, with those of its other forms if it is irregular.
func (s *story) formsOf(participle string) []string {
	for group := range strings.SplitSeq(s.language.Text("hint-verb-forms"), "|") {
		forms := strings.Fields(group)
		if slices.Contains(forms, participle) {
			return forms
		}
	}
	return []string{s.stem(participle)}
}
