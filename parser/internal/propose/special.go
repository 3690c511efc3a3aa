package propose

import (
	"slices"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// Sums, codewords and talents are not named as items are.

// special reads a counter, a codeword or a talent, which have wording of their own.
func (s *scanner) special(m *mention, at, from int) (ok bool) {
	l := s.line
	share := s.matchAt(s.pattern("of-your"), l, from)
	if m.count > 0 && share > 0 && share < len(l.Tokens) {
		from = share
	}
	for _, start := range []int{from, from + 1} {
		if start < len(l.Tokens) && s.counted.MayStart(l.Tokens, start) && (start == from || s.isMultiple(m, from) || s.among("other", l.Tokens[from].Text)) {
			s.matcher.Tokens, s.matched = l.Tokens, l
			end, captures := s.matcher.Match(s.counted, start)
			if end > start {
				if m.count == 0 && s.set("one")[l.Tokens[at].Text] {
					m.count = 1
				}
				m.phrase, m.spoken = phrase{name{kind: found.Counter, noun: captures[0].Label}, start, end}, start
				return true
			}
		}
	}
	// A coin that is handed over needs no "of gold".
	if coin := s.matchAt(s.pattern("plain-coin"), l, from); coin > 0 && s.endsAt("parts-with-coin", l, at) {
		m.phrase, m.spoken, m.count = phrase{name{kind: found.Counter, noun: "gold"}, coin - 1, coin}, coin-1, max(1, m.count)
		return true
	}
	end := max(s.matchAt(s.codeword, l, at), s.matchAt(s.codeword, l, from))
	// What is written down in quotation marks is a word, whatever it is called.
	if l.Tokens[from].Text == `"` && at == s.object && s.has("sheet", l) && !s.set("prepositions")[l.Tokens[min(from+1, len(l.Tokens)-1)].Text] {
		end = from
	}
	if end > 0 {
		m.phrase, ok = s.properName(l.Tokens, end, found.Codeword)
		m.spoken = m.from
		return ok
	}
	// The next of a list of codewords or talents is only a name.
	if n := len(l.mentions); n > 0 && at == s.object && m.article == "" && l.mentions[n-1].kind == found.Codeword && l.Tokens[at-1].Text != `"` {
		m.phrase, ok = s.properName(l.Tokens, at, found.Codeword)
		m.spoken = m.from
		return ok
	}
	m.spoken = from
	end = s.matchAt(s.talent, l, from)
	if end > 0 {
		m.phrase, ok = s.properName(l.Tokens, end, found.Discipline)
		return ok
	}
	m.phrase, ok = s.properName(l.Tokens, from, found.Discipline)
	return ok && s.matchAt(s.talentAfter, l, m.to) > 0
}

// isMultiple takes in the second word of "vingt-cinq" or "two hundred".
func (s *scanner) isMultiple(m *mention, at int) bool {
	second, isNumber := s.number(s.line.Tokens[at])
	switch {
	case !isNumber || m.count > 0 && s.line.Tokens[at].Kind == words.Number:
		return false
	case m.count == 0:
		m.count = second
	case second > m.count:
		m.count *= second
	default:
		m.count += second
	}
	return true
}

// convertMoney counts "50 Rens (worth 5 Gold Pieces)" as that gold, which is what the hero can spend.
func (s *scanner) convertMoney(l *line) {
	for _, gold := range slices.Clone(l.mentions) {
		i := slices.IndexFunc(l.mentions, func(m *mention) bool {
			isCoin := m.capitalised() && !s.among("portable", m.noun) && m.noun != provisions && m.noun != gold.noun
			return isCoin && m.count > gold.count && m.to < gold.from && gold.from-m.to <= 7
		})
		if i >= 0 && gold.count > 0 && s.isWorth(gold) {
			gold.role, gold.verb, gold.governed, gold.converted = l.mentions[i].role, l.mentions[i].verb, false, true
			s.coins[l.mentions[i].noun] = true
			l.mentions = slices.Delete(l.mentions, i, i+1)
		}
	}
}

// noteFact makes a codeword of the deed in "note on your sheet that you have rung the bell". It gives the token to go on from.
func (s *scanner) noteFact(that int) int {
	const longest = 9
	l, from, to := s.line, that+1, that+1
	for to < len(l.Tokens) && isWord(l.Tokens[to]) && s.matchAt(s.pattern("fact-ends"), l, to) < 0 {
		to++
	}
	isWhole := to == len(l.Tokens) || s.matchAt(s.pattern("fact-ends"), l, to) > 0
	isOpen := slices.ContainsFunc(s.all("if", l), func(head match) bool { return head.from < to })
	isFirst := !slices.ContainsFunc(l.mentions, func(m *mention) bool { return m.from > s.verb && m.article != "your" })
	isNoted := that == s.object && isFirst && s.has("sheet", l) || s.endsAt("sheet", l, that)
	isFact := slices.ContainsFunc(s.all("fact", l), func(m match) bool { return m.from >= from && m.to < to })
	if !isWhole || to-from > longest || !isNoted || !isFact || isOpen {
		return from
	}
	from = max(from, s.matchAt(s.pattern("you-have"), l, from))
	fact, _ := s.properName(append(words.Of(`"`), l.Tokens[from:to]...), 0, found.Codeword)
	fact.from, fact.to = from, to
	l.mentions = append(l.mentions, &mention{phrase: fact, line: l, role: noted, verb: s.verb, spoken: from})
	return to
}
