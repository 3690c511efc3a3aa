package propose

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"gbtool/parser/internal/language"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// hints are a language's entries whose names start with "hint-". Each is compiled when it is first used.
type hints struct {
	language       *language.Language
	patterns, sets sync.Map

	// These lists are looked up at every word.
	a, the, your, small language.Set
	numbers, ordinals   map[string]int
	// numeric rules most words out of numbers, by their hash.
	numeric  words.Sieve
	nounLast bool
	// mayBeSmall and mayVary do the same for small and for same.
	mayBeSmall, mayVary words.Sieve
	// same gives the usual spelling of a word, and kin a group of words for much the same thing.
	same map[string]string
	kin  map[string][]string
	// linkSpellings are the phrases of a link, with no spaces.
	linkSpellings []string
	// cue matches what the hints "secret" and "this-paragraph" do.
	cue *pattern.Pattern
}

var hintsOf = language.Once(func(l *language.Language) *hints {
	h := &hints{language: l, numbers: l.Values("numbers"), nounLast: l.Text("hint-noun-last") != "", same: map[string]string{}, kin: map[string][]string{}}
	h.a, h.the, h.your, h.small = h.set("a"), h.set("the"), h.set("your"), h.set("small")
	h.cue = l.Compile(strings.Trim(l.Text("hint-secret")+"|"+l.Text("hint-this-paragraph"), "|"))
	h.linkSpellings, h.ordinals = strings.Fields(l.Text("hint-link-spellings")), l.Values("ordinals")
	for word, value := range l.Values("hint-more-numbers") {
		h.numbers[word] = value
	}
	for word := range h.numbers {
		h.numeric.Add(word)
	}
	for word := range h.small {
		h.mayBeSmall.Add(word)
	}
	for _, group := range strings.Split(l.Text("hint-kin"), "|") {
		tokens := words.Of(group)
		if len(tokens) == 3 && tokens[0].Text == "=" {
			h.same[tokens[2].Text] = tokens[1].Text
			h.mayVary.Add(tokens[2].Text)
			continue
		}
		var nouns []string
		for _, token := range tokens {
			nouns = append(nouns, h.root(token.Text))
		}
		for _, noun := range nouns {
			h.kin[noun] = nouns
		}
	}
	// Names are kept as roots, and that of "croix" may not be the word itself.
	portable := h.set("portable")
	for _, word := range slices.Collect(maps.Keys(portable)) {
		portable[h.root(word)] = true
	}
	return h
})

func (h *hints) pattern(name string) *pattern.Pattern {
	compiled, known := h.patterns.Load(name)
	if !known {
		compiled, _ = h.patterns.LoadOrStore(name, h.language.Pattern("hint-"+name))
	}
	return compiled.(*pattern.Pattern)
}

func (h *hints) set(name string) language.Set {
	set, known := h.sets.Load(name)
	if !known {
		set, _ = h.sets.LoadOrStore(name, h.language.Words("hint-"+name))
	}
	return set.(language.Set)
}

// holdsWord reports whether any of the tokens is in a list, as it stands.
func (h *hints) holdsWord(list string, tokens []words.Token) bool {
	set := h.set(list)
	return slices.ContainsFunc(tokens, func(t words.Token) bool { return set[t.Text] })
}

// among reports whether a list holds a word or its singular.
func (h *hints) among(list, word string) bool {
	set := h.set(list)
	return set[word] || set[h.root(word)]
}

// root is a folded word in the singular and in its usual spelling.
func (h *hints) root(word string) string {
	if len(word) > 3 && !strings.HasSuffix(word, "ss") {
		word = strings.TrimSuffix(strings.TrimSuffix(word, "s"), "x")
	}
	if h.mayVary.Admits(words.Hash(word)) && h.same[word] != "" {
		return h.same[word]
	}
	return word
}

// synonyms lists a noun with those for much the same thing.
func (h *hints) synonyms(noun string) []string {
	if h.kin[noun] == nil {
		return []string{noun}
	}
	return h.kin[noun]
}

// number reads a number in digits or in letters.
func (h *hints) number(t words.Token) (value int, ok bool) {
	if t.Kind == words.Number {
		return int(t.Value), true
	}
	if h.numeric.Admits(t.Hash) {
		value, ok = h.numbers[t.Text]
	}
	return value, ok
}

func isWord(t words.Token) bool { return t.Kind == words.Word && !prose.IsLink(t) }

func (s *story) terminal(name string, at int) (fewest, most int) {
	tokens := s.matcher.Tokens
	taken, holds := 1, false
	switch name {
	case "@first":
		taken, holds = 0, !slices.ContainsFunc(tokens[:at], isWord)
	case "@end":
		taken, holds = 0, !slices.ContainsFunc(tokens[at:], isWord)
	case "@pause":
		taken, holds = 0, at == len(tokens) || !isWord(tokens[at])
	case "word":
		holds = at < len(tokens) && isWord(tokens[at])
	case "participle":
		holds = s.matched != nil && s.isParticiple(s.matched, at)
	case "addressed":
		holds = at < len(tokens) && isWord(tokens[at]) && s.isAddressed(tokens[at].Text)
	case "tried":
		holds = s.matched != nil && s.isParticiple(s.matched, at) && s.kinOf("tried", tokens[at].Text) != nil
	case "@portable":
		taken, holds = 0, at < len(tokens) && s.among("portable", tokens[at].Text)
	case "@capital":
		taken, holds = 0, at < len(tokens) && tokens[at].Is(words.Capital)
	case "n":
		if at < len(tokens) {
			_, holds = s.number(tokens[at])
		}
	}
	if !holds {
		return 0, -1
	}
	return taken, taken
}

// isAddressed is true of a verb that tells what the reader does now, in a language where its ending shows that.
func (h *hints) isAddressed(word string) bool {
	return strings.HasSuffix(word, h.language.Text("hint-addressed-ending")) && !strings.HasSuffix(word, h.language.Text("hint-future-ending"))
}

// match is where a hint stands among a sentence's tokens.
type match struct {
	from, to int
	captures []pattern.Capture
}

// captured is the index of the first token that a label took, or -1.
func (m match) captured(label string) int {
	for _, c := range m.captures {
		if c.Label == label {
			return c.From
		}
	}
	return -1
}

// captured is the number that a label took, or 0.
func (s *story) captured(l *line, m match, label string) int {
	at := m.captured(label)
	if at < 0 {
		return 0
	}
	n, _ := s.number(l.Tokens[at])
	return n
}

// matchAt is the end of a pattern's match at a token, or -1.
func (s *story) matchAt(p *pattern.Pattern, l *line, at int) int {
	if at >= len(l.Tokens) || !p.MayStart(l.Tokens, at) {
		return -1
	}
	s.matcher.Tokens, s.matched = l.Tokens, l
	end, _ := s.matcher.Match(p, at)
	return end
}

// all lists the matches of a hint in a sentence. They do not overlap.
func (s *story) all(hint string, l *line) []match {
	var found []match
	p := s.pattern(hint)
	s.matcher.Tokens, s.matched = l.Tokens, l
	for at := 0; at < len(l.Tokens); at++ {
		if !p.MayStart(l.Tokens, at) {
			continue
		}
		end, captures := s.matcher.Match(p, at)
		if end > at {
			found, at = append(found, match{at, end, slices.Clone(captures)}), end-1
		}
	}
	return found
}

func (s *story) has(hint string, l *line) bool { return len(s.all(hint, l)) > 0 }

// hasAfter reports whether a hint comes after a mention, in its sentence.
func (s *story) hasAfter(hint string, m *mention) bool {
	return slices.ContainsFunc(s.all(hint, m.line), func(it match) bool { return it.from >= m.to })
}

// endsAt reports whether a hint ends just before a token.
func (s *story) endsAt(hint string, l *line, at int) bool {
	return slices.ContainsFunc(s.all(hint, l), func(m match) bool { return m.to == at })
}

// count is how often a hint matches in some sentences.
func (s *story) count(hint string, lines []*line) int {
	total := 0
	for _, l := range lines {
		total += len(s.all(hint, l))
	}
	return total
}

// opens reports whether a sentence starts with a hint, after any punctuation.
func (s *story) opens(hint string, l *line) bool {
	first := slices.IndexFunc(l.Tokens, isWord)
	return first >= 0 && s.matchAt(s.pattern(hint), l, first) > first
}
