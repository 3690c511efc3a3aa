package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// role is what a sentence does with a thing. Each is the name of the hint that shows it.
type role string

const (
	named   role = "subject"
	asked   role = "ask"
	lacked  role = "lack"
	noted   role = "note"
	taken   role = "take"
	offered role = "offer"
	stored  role = "store"
	finds   role = "find"
	seen    role = "see"
	lost    role = "lose"
	used    role = "use"
)

var roles = []role{asked, lacked, noted, offered, taken, stored, finds, seen, lost, used, named}

// mention is a place where the story names a thing, or a counter.
type mention struct {
	phrase
	line *line
	role role
	// verb is where the wording that gave the role starts.
	verb int
	// article is the name of its list among the hints, or "".
	article string
	// count is the number before it, or 0.
	count int
	// spoken starts at the first token of the name in full, such as "Discipline of Tracking".
	spoken int
	// start is its very first token, which is the article if it has one.
	start int

	// governed is set after a preposition, kept when a later "it" is put away, listed in a list of loot, and written by an order that names nothing else.
	governed, kept, listed, written bool
	// chosen is set when the reader came here to take it.
	chosen bool
	// converted is set on the gold that stands for a sum of foreign money.
	converted bool

	// struck is the sentence that says "cross it off", if one does.
	struck *line

	thing *thing
	// proposed is set once a mark is proposed for it.
	proposed bool
}

func (m *mention) text() string { return m.line.Words(m.from, m.to) }

func (m *mention) isCondition() bool { return m.role == asked || m.role == lacked }

func (m *mention) isGain() bool { return m.thing != nil && slices.Contains(m.thing.gains, m) }

func (m *mention) capitalised() bool { return m.line.Tokens[m.from].Is(words.Capital) }

// antecedent is the fuller name, earlier in the paragraph, that "this key" stands for. It is nil if there is none.
func (m *mention) antecedent() *mention {
	var fullest *mention
	for _, l := range m.line.page.lines[:m.line.index+1] {
		for _, earlier := range l.mentions {
			if earlier == m || m.article == "a" {
				return fullest
			}
			if m.within(earlier.name) && (fullest == nil || len(earlier.traits) > len(fullest.traits)) {
				fullest = earlier
			}
		}
	}
	return fullest
}

// scanner finds the mentions of one sentence after another.
type scanner struct {
	*story
	verbs                                  []*pattern.Pattern
	codeword, talent, talentAfter, counted *pattern.Pattern

	line *line
	scope
}

// scope is the verb that governs what the scanner reads.
type scope struct {
	role role
	// verb is where the role's wording starts. object is the first token that is neither it, nor one of its objects, nor a filler.
	verb, object int
}

func (s *story) findMentions() {
	s.coins = map[string]bool{}
	scan := &scanner{story: s, codeword: s.pattern("codeword"), talent: s.pattern("talent"), talentAfter: s.pattern("talent-after"), counted: s.pattern("counted")}
	for _, r := range roles {
		scan.verbs = append(scan.verbs, s.pattern(string(r)))
	}
	for _, p := range slices.Concat(s.sections, s.pages) {
		for _, l := range p.lines {
			if l.Block != nil {
				continue
			}
			scan.sentence(l)
			// A sentence that holds no rule may still quote the price that a later one pays.
			if l.dismissed() {
				l.mentions = slices.DeleteFunc(l.mentions, func(m *mention) bool { return m.kind != found.Counter })
				continue
			}
			s.mentions = append(s.mentions, l.mentions...)
		}
	}
}

func (s *scanner) sentence(l *line) {
	s.line, s.role, s.verb, s.object = l, named, 0, -1
	fillers := s.set("fillers")
	var outside scope
	for at := 0; at < len(l.Tokens); {
		t := l.Tokens[at]
		m := s.mentionAt(at)
		next, end := s.verbAt(at)
		aside := s.asideAt(at)
		if t.Text == "(" {
			outside = s.scope
		}
		switch {
		case t.Text == ")" && outside.role == finds:
			// A list of finds goes on after a remark about one of them.
			s.scope, outside, at = outside, scope{}, at+1
		case aside > at:
			at, s.object = aside, aside
		case s.role == noted && s.set("that")[t.Text] && (at == s.object || s.endsAt("sheet", s.line, at) || s.endsAt("sheet", s.line, at-1)):
			s.role, at = named, s.noteFact(at)
		case m != nil:
			s.keep(m, at)
			at = m.to
			if at == s.object && at < len(l.Tokens) && l.Tokens[at].Text == `"` {
				at++
				s.object = at
			}
		case at == s.object && fillers[t.Text] && (!s.isOf(l.Tokens, at) || !s.followsMention(at)) && (end <= at || end == at+1 && s.set("prepositions")[l.Tokens[at-1].Text]):
			at++
			s.object = at
		case end > at:
			s.role, s.verb, s.object, at = next, at, end, end
		case prose.IsLink(t) || t.Text == ";" && s.role != finds:
			s.role, at = named, at+1
		case (s.role == noted || s.role == lost) && (t.Text == ")" || s.set("that")[t.Text] && !s.set("and")[l.Tokens[at-1].Text]):
			// "Note the points that the spear has cost" writes down no spear.
			s.role, at = named, at+1
		default:
			at++
		}
	}
	s.closeLists(l)
	// In "use the rope, if you have one", the condition follows its thing.
	for _, it := range s.all("ask-it", l) {
		if m := s.askedBy(it); m != nil && m.role != lost {
			m.role, m.verb = asked, m.from
		}
	}
	for _, it := range s.all("ask-talent", l) {
		s.askTalent(it)
	}
	s.convertMoney(l)
}

// asideAt is the end of "then" or "with care" between a verb and its object, or -1.
func (s *scanner) asideAt(at int) int {
	if at != s.object || s.role == named || s.role == asked || s.role == lacked {
		return -1
	}
	if s.isAdverb(s.line.Tokens[at]) {
		return at + 1
	}
	return s.matchAt(s.pattern("manner"), s.line, at)
}

// askTalent makes a talent of the name in "try a Flying Kick, if you have that skill".
func (s *scanner) askTalent(it match) {
	l := s.line
	for _, m := range slices.Backward(l.mentions) {
		if m.to > it.from || it.from-m.to > 1 || !m.capitalised() || m.governed {
			continue
		}
		talent, ok := s.properName(l.Tokens, m.from, found.Discipline)
		if ok {
			m.phrase, m.role, m.verb = talent, asked, m.from
			// "That skill" asks for nothing more.
			l.mentions = slices.DeleteFunc(l.mentions, func(other *mention) bool { return other.from >= it.from && other.from < it.to })
		}
		return
	}
}

// askedBy is what "if you have it" refers to: the last thing that can be carried, or else a name that stands right before it.
func (s *scanner) askedBy(it match) *mention {
	l := s.line
	if !s.has("if", l) {
		return nil
	}
	var name *mention
	for _, m := range slices.Backward(l.mentions) {
		switch {
		case m.to > it.from || l.linkAfter(m.to) != l.linkAfter(it.from):
		case m.kind != found.Item || s.among("portable", m.noun):
			return m
		case m.capitalised() && !m.governed && it.from-m.to <= 1 && s.matchAt(s.pattern("if"), l, it.from) > 0:
			name = m
		}
	}
	return name
}

// closeLists takes out of a condition what only a comma joins to it, as in "if you have the horn, the wolves flee".
func (s *scanner) closeLists(l *line) {
	for i := len(l.mentions) - 1; i > 0; i-- {
		m, before := l.mentions[i], l.mentions[i-1]
		isLast := i+1 == len(l.mentions) || l.mentions[i+1].verb != m.verb || !l.mentions[i+1].isCondition()
		joined := slices.ContainsFunc(l.Tokens[before.to:m.from], func(t words.Token) bool { return s.set("or")[t.Text] || s.set("and")[t.Text] })
		if m.isCondition() && before.isCondition() && m.verb == before.verb && isLast && !joined {
			m.role = named
		}
	}
}

// verbAt is the role whose wording is the longest at a token.
func (s *scanner) verbAt(at int) (longest role, end int) {
	for i, verb := range s.verbs {
		to := s.matchAt(verb, s.line, at)
		if to > end {
			longest, end = roles[i], to
		}
	}
	return longest, end
}

// keep gives a mention the role of the verb whose object it is.
func (s *scanner) keep(m *mention, at int) {
	tokens := s.line.Tokens
	direct := at == s.object
	m.line, m.role, m.verb = s.line, s.role, s.verb
	m.governed = !direct && at > 0 && (s.set("prepositions")[tokens[at-1].Text] || s.isOf(tokens, at) && s.isNameWord(tokens, at-1))
	m.governed = m.governed || !direct && s.role != named && s.endsAt("depicts", s.line, at)
	first := slices.IndexFunc(s.line.mentions, func(other *mention) bool { return other.role == finds || other.role == taken })
	switch {
	case direct:
		s.object = m.to
	case first >= 0 && m.article == "a" && s.among("portable", m.noun) && s.endsAt("and-also", s.line, at):
		// "And also a rope" goes back to the list, after a remark with a verb of its own.
		m.role, m.verb, m.governed = s.line.mentions[first].role, s.line.mentions[first].verb, false
	case m.isCondition():
		// "If you have drunk a potion" asks for none.
		m.role = named
	case m.kind == found.Counter && s.role != taken && s.role != offered:
	case m.governed && (s.role != noted || !m.capitalised() || !s.among("portable", m.noun)), m.article != "a" && m.kind == found.Item && s.role != noted && !s.goesOnList(at):
		m.role = named
	case s.role != finds && s.role != seen && s.role != noted && !s.goesOnList(at) && (at > s.object+3 || !s.among("portable", m.noun)):
		m.role = named
	default:
		s.object = m.to
	}
	// "If the word Frost is on your sheet" has no verb of its own.
	if m.kind == found.Codeword && m.role == named && s.endsAt("if", s.line, at) {
		m.role, m.verb = asked, at
		s.role, s.verb, s.object = asked, at, m.to
	}
	s.line.mentions = append(s.line.mentions, m)
}

// goesOnList is true of the rope in "you take the lamp that hangs there and a rope".
func (s *scanner) goesOnList(at int) bool {
	listed := slices.ContainsFunc(s.line.mentions, func(m *mention) bool { return m.role == s.role && m.verb == s.verb })
	return listed && s.set("fillers")[s.line.Tokens[at-1].Text] && !s.set("prepositions")[s.line.Tokens[at-1].Text]
}

// mentionAt reads a mention that starts at a token, with its article.
func (s *scanner) mentionAt(at int) *mention {
	tokens := s.line.Tokens
	m, from := &mention{start: at}, at
	count, counted := s.number(tokens[at])
	switch word := tokens[at].Text; {
	case counted || s.a[word]:
		m.article, m.count, from = "a", max(count, 0), at+1
	case s.the[word]:
		m.article, from = "the", at+1
	case s.your[word]:
		m.article, from = "your", at+1
	case at != s.object && !s.isBareEntry(at):
		return nil
	}
	// "One or more daggers", "a little salt".
	end := s.matchAt(s.pattern("some"), s.line, at)
	if end > at {
		m.article, from = "a", end
	}
	if from >= len(tokens) {
		return nil
	}
	ok := s.special(m, at, from)
	if !ok && s.isBareEntry(at) {
		m.article = "a"
	}
	if !ok && (m.article != "" || s.mayLackArticle(at)) {
		m.phrase, ok = s.nounPhrase(tokens, from)
		m.spoken = m.from
	}
	// In "your search turns up", what looks like part of a name is a verb.
	for i := m.from + 1; ok && m.kind == found.Item && i < m.to; i++ {
		verb, _ := s.verbAt(i)
		if verb == finds || verb == taken {
			m.phrase, ok = s.nounPhrase(tokens[:i], m.from)
		}
	}
	if !ok {
		return nil
	}
	return m
}

// isBareEntry is true of each thing in "here is what you find: Sabre, Rope Lantern".
func (s *scanner) isBareEntry(at int) bool {
	l := s.line
	if !l.Tokens[at].Is(words.Capital) || !s.among("portable", l.Tokens[at].Text) || s.role == asked {
		return false
	}
	start := l.listStart()
	if start < 0 || start > at {
		return false
	}
	return at == start && (at > 0 || len(l.Tokens) > 1 && l.Tokens[1].Is(words.Capital)) || at > 0 && (!isWord(l.Tokens[at-1]) || l.Tokens[at].Is(words.AfterDash) || s.followsMention(at))
}

func (s *scanner) followsMention(at int) bool {
	n := len(s.line.mentions)
	return n > 0 && s.line.mentions[n-1].to == at
}

// mayLackArticle is true of a proper name, and of a noun after "no" or "pas de".
func (s *scanner) mayLackArticle(at int) bool {
	t, rest := s.line.Tokens[at], s.line.Tokens[at+1:]
	isVerb := len(rest) > 0 && (s.your[rest[0].Text] || s.the[rest[0].Text]) || s.isParticiple(s.line, at) && !s.among("portable", t.Text)
	// In "the dagger stuck in your belt", the word after one name starts no other.
	if s.followsMention(at) && !t.Is(words.Capital) {
		return false
	}
	return s.role != named && !isVerb && (t.Is(words.Capital) || s.among("portable", t.Text))
}
