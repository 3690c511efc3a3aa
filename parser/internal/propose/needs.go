package propose

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// need is a condition that the story seems to put on a link.
type need struct {
	// asking is the sentence whose answer marks it, and link the link that it governs, there or further down.
	asking *line
	link   place
	// facts are ids of things, visits or comparisons, and parts are conditions within this one. Any one will do unless all is set.
	facts    []string
	parts    []*need
	things   []*thing
	all, not bool
	// others are the links for the other case.
	others []*branch
	// open holds the sentences of an "otherwise" that is also for a hero who meets the condition, and declines.
	open []*line

	// beside holds the sentences of links that go with it, and whose conditions are not understood.
	beside []*line
	kind   proposal.Kind
	// change is what its link costs, in words that the mark would silence.
	change string
	// isLesser is set for "if you have only the lamp", which is not for those who meet the case above.
	isLesser bool
	// guess is set when it is the reader's own.
	guess bool
	// pending is set while one of its names is not declared, and doubtful when the guess is a poor one.
	pending, doubtful bool
}

// place is a link among a sentence's tokens.
type place struct {
	line  *line
	token int
}

func (p place) link() prose.Link { return p.line.linkAt(p.token) }

// target is the paragraph that a link leads to. It is nil if there is none, or if the place is that of no link.
func (s *story) target(p place) *page {
	if p.token < 0 {
		return nil
	}
	return s.byID[p.link().To]
}

// isRead reports whether the book already says who may follow a link.
func (p place) isRead() bool {
	return p.line.Marked || p.token >= 0 && p.choice().If != nil && !p.line.Unread
}

// choice is what the parser made of the link.
func (p place) choice() *schema.Choice {
	link := p.link()
	for i, c := range p.line.page.Choices {
		if c.To == link.To && p.line.holds(c.At) {
			return &p.line.page.Choices[i]
		}
	}
	return &schema.Choice{}
}

func (n *need) clause() string { return "if " + n.condition() }

func (n *need) condition() string {
	terms := slices.Clone(n.facts)
	for _, part := range n.parts {
		term := part.condition()
		if !part.not && part.all != n.all && len(part.facts)+len(part.parts) > 1 {
			term = "(" + term + ")"
		}
		terms = append(terms, term)
	}
	joiner := " or "
	if n.all {
		joiner = " and "
	}
	condition := strings.Join(terms, joiner)
	switch {
	case n.not && (len(terms) > 1 || strings.Contains(condition, ">=")):
		return "not (" + condition + ")"
	case n.not:
		return "not " + condition
	}
	return condition
}

// asksMoreThan reports whether a need names a thing that the parser has left out, such as the end of a list or "that rank".
func (n *need) asksMoreThan(read *schema.Condition) bool {
	names := map[string]bool{}
	judge(read, func(fact string) truth {
		names[fact] = true
		return truth{}
	})
	return len(n.parts) > 1 && slices.ContainsFunc(n.things, func(t *thing) bool { return !names[fold.ID(t.id)] })
}

// joined is the need of all of some needs, or of any. It is nil if there are none.
func joined(all bool, parts []*need) *need {
	switch len(parts) {
	case 0:
		return nil
	case 1:
		return parts[0]
	}
	n := &need{all: all, parts: parts, kind: parts[0].kind}
	for _, part := range parts {
		n.things = append(n.things, part.things...)
		n.pending, n.doubtful = n.pending || part.pending, n.doubtful || part.doubtful
	}
	return n
}

func (n *need) denied() *need {
	opposite := *n
	opposite.not = !n.not
	return &opposite
}

// objectsNeed is the condition that a clause's things and sums make, or nil if one of them cannot be told.
func (s *story) objectsNeed(c *premise) *need {
	objects := c.objects
	var either, both []*need
	first, last := objects[0], objects[len(objects)-1]
	isChoice := s.holdsWord("or", first.line.Tokens[first.to:max(first.to, last.from)]) || s.clauseHas("any-of", c) || c.isAny || c.isBeforeOr()
	for i, m := range objects {
		n := s.objectNeed(m)
		switch {
		case c.isAny && (n == nil || slices.ContainsFunc(n.things, isNeverGiven)):
			continue
		case n != nil:
		case i > 0 && (!isChoice || first.kind == found.Discipline) && !s.isHoldable(m):
			// "The rank of Knight, or a higher rank".
			continue
		default:
			return nil
		}
		between := m.line.Tokens[min(objects[max(0, i-1)].to, m.from):m.from]
		if both != nil && isChoice && !s.holdsWord("and", between) && !s.holdsWord("along-with", between) {
			either, both = append(either, joined(true, both)), nil
		}
		if !slices.ContainsFunc(slices.Concat(either, both), func(known *need) bool { return slices.Equal(known.facts, n.facts) }) || both == nil {
			both = append(both, n)
		}
	}
	if both == nil {
		return nil
	}
	n := joined(false, append(either, joined(true, both)))
	if first.line == c.line && first.role == lacked || s.clauseOpens("unless", c) && !s.isWish(c) || s.isDenial(c) && (first.from < c.from || first.line != c.line || first.kind == found.Counter) {
		return n.denied()
	}
	return n
}

// kindNeed reads "a silver object" and "a magic weapon" as any of the book's things that is one.
func (s *story) kindNeed(c *premise) *need {
	if len(c.objects) != 1 || c.objects[0].thing != nil || len(c.objects[0].traits) != 1 || !s.among("kinds", c.objects[0].noun) {
		return nil
	}
	m := c.objects[0]
	var either []*need
	for _, t := range s.things {
		isOfKind := !s.among("weapons", m.noun) || s.among("arms", t.names[0].noun)
		if isOfKind && slices.Contains(t.names[0].traits, m.traits[0]) && t.declaredAs != "" && s.canHave(t, c.line) {
			either = append(either, s.objectNeed(&mention{thing: t}))
		}
	}
	n := joined(false, either)
	if n != nil && s.isDenial(c) {
		return n.denied()
	}
	return n
}

// comparison reads "if your WILL has fallen below 6" by its key words: a score, a figure, and which side of it. In a fight, that would be a way out.
func (s *story) comparison(c *premise) *need {
	figures := s.figuresIn(c)
	isRange := len(figures) == 2 && s.clauseHas("between", c) && !s.isDenial(c)
	if len(figures) != 1 && !isRange || c.line.page.lastBlock() != nil || s.isWish(c) || s.isDeed(c) || s.clauseHas("no-bound", c) {
		return nil
	}
	id := s.measuredBy(c)
	// A hero with no Stamina is dead, whatever the link.
	if id == "" || id == string(schema.Stamina) && figures[0] == 0 || slices.ContainsFunc(c.objects, func(m *mention) bool { return m.thing != nil }) {
		return nil
	}
	figure, isBelow := figures[0], s.clauseHas("less-than", c)
	switch {
	case isRange:
		return joined(true, []*need{atLeast(id, figure), atLeast(id, figures[1]+1).denied()})
	case s.clauseHas("at-least", c):
		isBelow = false
	case s.clauseHas("at-most", c), !isBelow && !s.clauseHas("more-than", c) && s.clauseHas("down-to", c):
		figure, isBelow = figure+1, true
	case isBelow:
	case s.clauseHas("more-than", c):
		figure++
	default:
		return nil
	}
	n := atLeast(id, figure)
	n.not = isBelow != (s.clauseHas("is-not", c) != s.clauseOpens("unless", c))
	return n
}

func atLeast(id string, figure int) *need {
	return &need{kind: proposal.Thing, facts: []string{fmt.Sprintf("%s >= %d", id, figure)}}
}

// figuresIn lists the numbers of a clause. What is spent is at 0.
func (s *story) figuresIn(c *premise) (figures []int) {
	for at := c.body; at < c.end; at++ {
		figure, isNumber := s.number(c.line.Tokens[at])
		if s.matchAt(s.pattern("nil"), c.line, at) > 0 || isNumber && s.matchAt(s.pattern("mere-one"), c.line, at) < 0 {
			figures = append(figures, figure)
		}
	}
	return figures
}

// measuredBy is the score or counter that a clause names, or that its "it" stands for. It is "" if there is none, or if dice may be meant.
func (s *story) measuredBy(c *premise) string {
	l := c.line
	named := s.scoresBetween(l, c.body, c.end)
	if len(named) == 0 && s.clauseHas("that-score", c) && s.count("thrown", l.page.lines[:l.index+1]) == 0 {
		named = s.scoresBetween(l, 0, c.from)
		for i := l.index - 1; len(named) == 0 && i >= max(0, l.index-2); i-- {
			named = s.scoresBetween(l.page.lines[i], 0, len(l.page.lines[i].Tokens))
		}
	}
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

func (s *story) scoresBetween(l *line, from, to int) (ids []string) {
	for at := from; at < to; at++ {
		entry, _ := s.Names.Spoken(l.Tokens[at:to], found.Counter)
		ids = append(ids, entry.ID)
		for _, sum := range l.mentionsBetween(at, at+1) {
			ids = append(ids, s.countedBy(sum))
		}
		if l.Tokens[at].Is(words.Capital) {
			ids = append(ids, s.scoreAt(l, at))
		}
	}
	return slices.Compact(slices.DeleteFunc(ids, func(id string) bool { return id == "" }))
}

func (s *story) objectNeed(m *mention) *need {
	if m.thing != nil && !m.isTally() {
		return &need{kind: proposal.Thing, facts: []string{fold.ID(m.thing.id)}, things: []*thing{m.thing}, pending: m.thing.declaredAs == ""}
	}
	id := s.countedBy(m)
	if id == "" {
		return nil
	}
	return atLeast(id, max(1, m.count))
}

// isTally is true of "three keys", unless they are found together: a sheet does not say how many the hero has of a thing.
func (m *mention) isTally() bool {
	isAsMany := func(gain *mention) bool { return gain.count >= m.count }
	return m.count > 1 && !slices.ContainsFunc(m.thing.gains, isAsMany)
}

// countedBy is the counter that "3 Gold Pieces", "any money" or "some food" asks about, or "".
func (s *story) countedBy(m *mention) string {
	isFood := s.among("food", m.noun)
	switch {
	case m.kind == found.Counter:
		return s.counter(m)
	case m.kind != found.Item || len(m.traits) > 0 || !isFood && !s.among("cash", m.noun):
		return ""
	}
	for _, other := range s.mentions {
		if other.kind == found.Counter && (other.noun == provisions) == isFood && s.counter(other) != "" {
			return s.counter(other)
		}
	}
	return ""
}

// markNeeds proposes the conditions whose things are declared.
func (s *story) markNeeds(needs []*need, way *way) {
	byLine := map[*line][]*need{}
	for _, n := range needs {
		if !n.guess {
			byLine[n.asking] = append(byLine[n.asking], n)
		}
	}
	for l, own := range byLine {
		byLine[l] = withoutStuck(own)
	}
	replaced := map[*line]bool{}
	for _, n := range needs {
		l := n.asking
		switch own := byLine[l]; {
		case n.guess && !replaced[l]:
			s.vetCondition(n, way)
		case !n.guess && own[0] == n && s.outdoesGuess(own):
			s.markSentenceNeeds(own, way)
			replaced[l] = true
		}
	}
}

// withoutStuck leaves to the reader the links that ask for what nothing gives, so that they do not hold up the others.
func withoutStuck(own []*need) []*need {
	isStuck := func(n *need) bool { return slices.ContainsFunc(n.things, isNeverGiven) }
	ready := slices.DeleteFunc(slices.Clone(own), isStuck)
	if len(ready) == 0 {
		return own
	}
	for _, n := range own {
		if isStuck(n) {
			ready[0].beside = append(slices.Concat(ready[0].beside, n.beside), n.link.line)
		}
	}
	return ready
}

// outdoesGuess reports whether a sentence's needs are ready, and are to be preferred to the reader's guess at it.
func (s *story) outdoesGuess(own []*need) bool {
	l := own[0].asking
	if l.asked || l.guards != nil || slices.ContainsFunc(own, func(n *need) bool { return n.pending }) {
		return false
	}
	var guessed []string
	for _, mark := range l.likeliest() {
		for _, clause := range clausesOf(mark) {
			if strings.HasPrefix(clause, "if ") {
				guessed = append(guessed, fold.String(clause))
			} else if clause != "free" && clause != "must" && clause != "else" && guessed != nil && own[0].kind != proposal.Visit {
				// It governs an effect or an outcome too.
				return false
			}
		}
	}
	isOwn := func(clause string) bool {
		return slices.ContainsFunc(own, func(n *need) bool { return strings.Contains(n.clause(), strings.TrimPrefix(clause, "if ")) })
	}
	// With a clause that is not understood here, the guess stands if it has read more.
	if slices.ContainsFunc(own, func(n *need) bool { return n.doubtful }) {
		return !slices.ContainsFunc(guessed, func(clause string) bool { return !isOwn(clause) })
	}
	return own[0].kind == proposal.Visit || own[0].isLesser || own[0].beside != nil || own[0].open != nil || !slices.EqualFunc(own, guessed, func(n *need, clause string) bool { return n.clause() == clause })
}

func (s *story) markSentenceNeeds(own []*need, way *way) {
	l := own[0].asking
	l.about(own[0].kind, "condition")
	l.doubtful = l.doubtful || slices.ContainsFunc(own, func(n *need) bool { return n.doubtful || way.bars[n] })
	for _, guessed := range l.likeliest() {
		isForced := slices.Contains(clausesOf(guessed), "must") && len(own) == 1 && own[0].others == nil
		if isForced && l.page.linkUnder(guessed) == own[0].link {
			l.guards = addClauses(l.guards, own[0].link.link().At, []string{"must"})
		}
	}
	if slices.ContainsFunc(clausesOf(l.likeliest()...), isCondition) {
		l.doubtGuesses()
	}
	mark := func(link place, clause string) {
		l.guards = addClauses(l.guards, link.link().At, []string{clause})
		if link.line != l {
			link.line.asked = !l.doubtful
		}
	}
	for _, n := range own {
		mark(n.link, strings.TrimSuffix(n.clause()+"; "+n.change, "; "))
		if n.isLesser {
			mark(n.link, "else")
		}
		for _, stuck := range n.beside {
			l.leaveToReader(stuck, own)
		}
		for _, other := range n.open {
			if !other.Unread && !slices.ContainsFunc(other.Reading, isEffect) {
				l.guards = append(l.guards, other.marking("free").Marks...)
			}
		}
		for _, other := range n.others {
			mark(other.place, other.elseOf(n.link))
			// Left as prose, an "otherwise" with no link would force the choice above it.
			if above := other.asking; above.Links == nil && !above.Marked && !slices.ContainsFunc(above.Reading, isEffect) && !s.has("loss", above) && !s.has("sheet", above) {
				l.guards, above.asked = append(l.guards, above.marking("free").Marks...), !l.doubtful
			}
		}
	}
	// So would the last case of a list, where it is the hero's end.
	closing := own[len(own)-1].link.line.next()
	if l.isListed && closing != nil && closing.Links == nil && s.has("has-none", closing) && !s.has("loss", closing) && own[len(own)-1].others == nil {
		l.guards = append(l.guards, closing.marking("free").Marks...)
	}
	// A question is answered by the mark on its link, and the words of one choice must not govern the next.
	if (l.Unread && len(l.Links) == 0 || len(l.Links) > 1) && (!s.has("loss", l) || l.Links == nil && l.isQuestion()) && !slices.ContainsFunc(l.Reading, isEffect) && !slices.ContainsFunc(l.Links, l.hasOutcome) {
		l.guards = append(l.guards, l.marking("free").Marks...)
	}
}

// leaveToReader keeps a sentence flagged, where the marks for some needs would pass over its link.
func (l *line) leaveToReader(stuck *line, needs []*need) {
	isMarked := slices.ContainsFunc(needs, func(n *need) bool { return n.link.line == stuck })
	flag := stuck.marking("partly").Marks[0]
	switch {
	case stuck == l:
		l.isPartial = true
	case (isMarked || !stuck.Unread) && !stuck.Marked && !slices.Contains(l.guards, flag):
		l.guards = append(l.guards, flag)
	}
}

func (l *line) hasOutcome(link prose.Link) bool {
	return slices.ContainsFunc(l.page.Choices, func(c schema.Choice) bool {
		return c.To == link.To && l.holds(c.At) && c.On != nil && c.On.Kind != schema.Win
	})
}
