package propose

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// The reader guesses from one paragraph. Its guesses about things are checked here against the whole book.

// likeliest is the reader's first guess, unless it doubts that.
func (l *line) likeliest() []proposal.Mark {
	if len(l.Guesses) == 0 || l.Guesses[0].Doubtful {
		return nil
	}
	return l.Guesses[0].Marks
}

// guessesAny reports whether the reader's likeliest guess gives a sentence a clause of some kind.
func (l *line) guessesAny(isKind func(clause string) bool) bool {
	return l.likeliest() != nil && slices.ContainsFunc(l.clausesIn(l.Guesses[0]), isKind)
}

// guessesRule reports whether that guess is more than that the sentence holds none.
func (l *line) guessesRule() bool {
	return slices.ContainsFunc(l.likeliest(), func(mark proposal.Mark) bool { return mark.Clauses != "free" })
}

// holdsItsGuess reports whether that guess marks no later sentence.
func (l *line) holdsItsGuess() bool {
	return !slices.ContainsFunc(l.likeliest(), func(mark proposal.Mark) bool { return !l.holds(mark.After) })
}

// guessFirst puts an answer ahead of the reader's own.
func (l *line) guessFirst(like string, answer proposal.Answer) {
	l.Like, l.Guesses = like, append([]proposal.Answer{answer}, l.Guesses...)
}

func (l *line) doubtGuesses() {
	l.Guesses = slices.Clone(l.Guesses)
	for i := range l.Guesses {
		l.Guesses[i].Doubtful = true
	}
}

// guessedNeeds lists the conditions on things and visits that the reader guesses at, where they are all of one kind.
func (s *story) guessedNeeds() []*need {
	byID := map[string]*thing{}
	for _, t := range s.things {
		byID[fold.ID(t.id)] = t
	}
	var needs []*need
	for _, p := range s.pages {
		for _, l := range p.lines {
			for _, mark := range l.likeliest() {
				for _, clause := range clausesOf(mark) {
					n := parseNeed(clause, byID)
					// What is added to a roll bars no way, whoever may have it.
					if n != nil && !strings.Contains(mark.Clauses, prose.DiceTotal) {
						n.asking, n.link = l, p.linkUnder(mark)
						needs = append(needs, n)
					}
				}
			}
		}
	}
	return needs
}

func parseNeed(clause string, byID map[string]*thing) *need {
	condition, isCondition := strings.CutPrefix(clause, "if ")
	condition, not := strings.CutPrefix(condition, "not ")
	n := &need{guess: true, not: not, all: !strings.Contains(condition, " or ")}
	for fact := range strings.SplitSeq(strings.ReplaceAll(condition, " and ", " or "), " or ") {
		t := byID[fold.ID(fact)]
		switch {
		case t != nil:
			n.facts, n.things = append(n.facts, fold.ID(fact)), append(n.things, t)
		case strings.HasPrefix(fact, "visited "):
			n.facts = append(n.facts, fact)
		case !n.all:
			return nil
		}
	}
	if !isCondition || n.facts == nil {
		return nil
	}
	return n
}

// linkUnder is the link that a mark would govern. Its line is nil if there is none.
func (p *page) linkUnder(mark proposal.Mark) place {
	var under place
	for _, l := range p.lines {
		for at := l.linkAfter(0); at >= 0 && l.holds(mark.After); at = l.linkAfter(at + 1) {
			if under.line == nil || l.linkAt(at).At.Offset < mark.After.Offset+mark.After.Length {
				under = place{l, at}
			}
		}
	}
	return under
}

// vetCondition stands against a guessed condition that no reader could meet, or that the story never puts in words.
func (s *story) vetCondition(n *need, way *way) {
	l, isAsked := n.asking, s.isAskedInWords(n)
	isSound := !s.isOutOfHeroReach(n) && !s.mistakesThing(n) && !way.bars[n]
	tellsDeed := slices.ContainsFunc(l.premises, func(c *premise) bool {
		return s.clauseHas("past", c) && !s.isWish(c) && (!s.clauseHas("holding", c) || s.isDeed(c))
	})
	isLastResort := !n.not && s.has("wish", l) && (s.opens("otherwise", l) || s.has("unwilling", l)) && !slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.role == asked })
	switch {
	// "If you have opened the door" asks for no door.
	case s.asksSomethingElse(n), !isAsked && tellsDeed:
		l.doubtGuesses()
	case n.not && n.things == nil && s.isPointless(n), isLastResort:
		l.rewriteGuess(isCondition)
	case isSound && (isAsked || s.namesOwnThings(n) && (n.link.line == nil || !s.onlyNames(n))):
	case isAsked, isSound && s.namesOwnThings(n):
		// A choice that only names a thing may not need it, and a link that is wrongly closed does more harm than one left open.
		l.doubtGuesses()
	default:
		l.rewriteGuess(isCondition)
	}
}

// isOutOfHeroReach reports whether no reader can have what a need asks for by the time that they read it.
func (s *story) isOutOfHeroReach(n *need) bool {
	isMet := func(t *thing) bool { return s.canHave(t, n.asking) || t.given != nil && !s.reached[n.asking.page.node] }
	isUnmet := func(t *thing) bool { return !isMet(t) }
	return !n.not && n.things != nil && (n.all && slices.ContainsFunc(n.things, isUnmet) || !slices.ContainsFunc(n.things, isMet))
}

// isAskedInWords reports whether a need's sentence asks about the sheet. A bare "Turn to 5" may answer a question just above it.
func (s *story) isAskedInWords(n *need) bool {
	l := n.asking
	asksAbove := func(above *line) bool {
		return above.Links == nil && slices.ContainsFunc(above.mentions, func(m *mention) bool { return m.role == asked && slices.Contains(n.things, m.thing) })
	}
	return slices.ContainsFunc(l.mentions, (*mention).isCondition) || n.things == nil ||
		slices.ContainsFunc(l.premises, func(c *premise) bool { return len(c.objects) > 0 && slices.Contains(n.things, c.objects[0].thing) }) ||
		l.premises == nil && slices.ContainsFunc(l.page.lines[max(0, l.index-2):l.index], asksAbove)
}

// namesOwnThings is true of "the Lance of Orm". "Will you pull out the lance?" offers the one on the wall, and "your intuition" is no discipline.
func (s *story) namesOwnThings(n *need) bool {
	l := n.asking
	hasCapital := slices.ContainsFunc(l.Tokens[1:], func(t words.Token) bool { return t.Is(words.Capital) })
	isCommon := func(t *thing) bool {
		return len(t.asks) == 0 && !t.isUnique() || t.declaredAs == found.Codeword || t.isProper && !hasCapital
	}
	// "Put away your bow" is offered only to those who have it.
	isInHand := func(m *mention) bool {
		return m.article == "your" && !m.capitalised() && slices.Contains(n.things, s.thingFor(m))
	}
	return !slices.ContainsFunc(n.things, isCommon) && !slices.ContainsFunc(l.mentions, isInHand)
}

// onlyNames reports whether the sentence of a need's link speaks of its thing, and not as the one that the hero uses.
func (s *story) onlyNames(n *need) bool {
	l := n.link.line
	named := slices.DeleteFunc(slices.Clone(l.mentions), func(m *mention) bool { return !slices.Contains(n.things, s.thingFor(m)) })
	isUsed := func(m *mention) bool {
		isExample := m.to < len(l.Tokens) && s.set("or")[l.Tokens[m.to].Text] || inBrackets(l.Tokens, m.from)
		return (s.endsAt("casts", l, m.start) || m.kind == found.Discipline) && !isExample
	}
	return len(named) > 0 && !slices.ContainsFunc(named, isUsed)
}

// mistakesThing reports whether a guess has found a thing's name within that of another, or missed a "not".
func (s *story) mistakesThing(n *need) bool {
	mentions := n.asking.mentions
	asksByName := slices.ContainsFunc(mentions, func(m *mention) bool { return m.isCondition() && (m.thing != nil || s.mayBeThing(m)) })
	return asksByName && slices.ContainsFunc(n.things, func(t *thing) bool {
		return !slices.ContainsFunc(mentions, func(m *mention) bool {
			return m.thing == t && (m.role == lacked) == n.not || !m.isCondition() && m.kind == found.Discipline && s.thingFor(m) == t
		})
	})
}

// asksSomethingElse is true of "if you have three keys", "a key other than this one" and "if you buy the key".
func (s *story) asksSomethingElse(n *need) bool {
	l := n.asking
	return slices.ContainsFunc(l.premises, func(c *premise) bool { return s.clauseHas("qualified", c) }) || slices.ContainsFunc(l.mentions, func(m *mention) bool {
		return m.isCondition() && slices.Contains(n.things, m.thing) && m.isTally() || s.endsAt("buys", l, m.start) && slices.Contains(n.things, s.thingFor(m))
	})
}

// isPointless is true of an "if not visited" that every reader fails, or that would close the last way on.
func (s *story) isPointless(n *need) bool {
	p, passed := n.asking.page, s.byID[strings.TrimPrefix(n.facts[0], "visited ")]
	open := len(slices.DeleteFunc(p.waysOn(), func(c schema.Choice) bool { return c.If != nil }))
	for _, mark := range n.asking.likeliest() {
		if isCondition(mark.Clauses) {
			open--
		}
	}
	return n.link.line != nil && (open < 1 || passed != nil && passed != p && !s.avoids(passed, p))
}

// rewriteGuess puts ahead of the reader's likeliest guess the same without some clauses.
func (l *line) rewriteGuess(unwanted func(clause string) bool) {
	var answer proposal.Answer
	changed := false
	for _, mark := range l.likeliest() {
		clauses := clausesOf(mark)
		kept := slices.DeleteFunc(slices.Clone(clauses), unwanted)
		if slices.ContainsFunc(clauses, isCondition) && !slices.ContainsFunc(kept, isCondition) {
			// With no condition left, it would force every reader that way.
			kept = slices.DeleteFunc(kept, func(clause string) bool { return clause == "must" })
		}
		if len(kept) < len(clauses) && !slices.Contains(kept, "free") {
			kept, changed = append(kept, "free"), true
		}
		changed = changed || len(kept) < len(clauses)
		answer.Marks = append(answer.Marks, proposal.Mark{After: mark.After, Clauses: strings.Join(kept, "; ")})
	}
	if changed {
		answer.Settings = l.Guesses[0].Settings
		l.Guesses = append([]proposal.Answer{answer}, l.Guesses...)
	}
}

// vetGuesses takes from the reader's guesses the gains that are found elsewhere or nowhere.
func (s *story) vetGuesses() {
	for _, p := range s.pages {
		for _, l := range p.lines {
			l.rewriteGuess(func(clause string) bool { return s.isNeedless(l, clause) })
			if (s.guessesFalseGain(l) || s.guessesFalseMeal(l)) && l.effects == nil {
				l.doubtGuesses()
			}
			s.endLastOutcome(l)
		}
	}
}

// guessesFalseGain is true of "you take 3 Gold Pieces from your purse" and "you find a ring worth 3 Gold Pieces", when the sum is guessed to be gained.
func (s *story) guessesFalseGain(l *line) bool {
	return slices.ContainsFunc(l.mentions, func(m *mention) bool {
		isFalse := m.kind == found.Counter && (s.has("unpack", l) && !s.stores(l) || s.isWorth(m) && !s.has("sheet", l) || s.isStruckOff(m) || s.isPriceList(l) || s.isShare(m) || s.isBid(m) || s.isSupposed(m) || s.isLeftToTake(m))
		return isFalse && slices.ContainsFunc(l.likeliest(), func(mark proposal.Mark) bool { return strings.Contains(mark.Clauses, s.counter(m)+" +") })
	})
}

// endLastOutcome adds a death to a guessed test whose failure comes after every link, and has no way on.
func (s *story) endLastOutcome(l *line) {
	marks, p := l.likeliest(), l.page
	if len(marks) == 0 || p.Ending != "" || len(p.Choices) == 0 || s.count("return", p.lines)+s.count("secret", p.lines) > 0 || s.endsInLink(p.last()) || s.sendsOn(p.last()) {
		return
	}
	last := marks[len(marks)-1]
	isGuarded := func(c schema.Choice) bool {
		return c.At.Offset < last.After.Offset && slices.ContainsFunc(marks, func(m proposal.Mark) bool {
			link := p.linkUnder(m)
			return link.line != nil && link.link().To == c.To
		})
	}
	if last.Clauses != "unlucky" && last.Clauses != "fail" || slices.ContainsFunc(p.Choices, func(c schema.Choice) bool { return !isGuarded(c) }) {
		return
	}
	death := p.last().marking(last.Clauses, "end death").Marks
	if p.last().holds(last.After) {
		marks = marks[:len(marks)-1]
	}
	l.Guesses = append([]proposal.Answer{{Marks: slices.Concat(marks, death)}}, l.Guesses...)
}

func (s *story) isNeedless(l *line, clause string) bool {
	name := subjectOf(clause)
	if strings.HasPrefix(clause, "take ") || strings.HasPrefix(clause, "may take ") {
		return !overlaps(l.effects, clause)
	}
	entry, _ := s.Names.Thing(name)
	if l.effects != nil && strings.Contains(clause, " +") && entry.Kind == found.Counter && slices.ContainsFunc(l.mentions, s.isWorth) {
		return !overlaps(l.effects, clause)
	}
	if strings.HasPrefix(clause, "drop ") {
		// What is dropped must be named as a whole, be lost for good, and may have been gained.
		return !slices.ContainsFunc(l.mentions, func(m *mention) bool {
			t := s.thingFor(m)
			return t != nil && t.id == entry.ID && m.role == lost && s.canHave(t, l)
		}) && !s.has("sheet", l)
	}
	// A price that is only named is paid on the link that accepts it, and what must be paid waits on no condition.
	if entry.Kind == found.Counter && strings.Contains(clause, " -") && len(l.Links) == 0 && len(l.page.Choices) > 1 && s.has("would-cost", l) && l.holdsItsGuess() {
		return true
	}
	if fields := strings.Fields(clause); len(fields) == 4 && fields[0] == "if" && fields[2] == ">=" && (len(l.page.Choices) == 1 || len(l.Links) == 0 && s.has("eat", l)) {
		above := l.page.lines[max(0, l.index-1)]
		isAskedAbove := above.Links == nil && slices.ContainsFunc(above.mentions, func(m *mention) bool { return m.isCondition() && m.kind == found.Counter })
		return !s.has("if", l) && !s.has("wish", l) && !s.has("or-lose", l) && !isAskedAbove
	}
	isTwice := slices.ContainsFunc(l.page.lines, func(other *line) bool {
		return other != l && (slices.Contains(other.effects, clause) || slices.Contains(other.Reading, clause))
	})
	// A hero may well eat twice.
	return entry.Kind == found.Counter && isTwice && !s.has("eat", l) && slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.kind == found.Counter })
}
