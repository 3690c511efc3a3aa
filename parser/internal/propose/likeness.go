package propose

import (
	"math"
	"slices"

	"gbtool/parser/internal/words"
)

// stem is the start of a word, which most of its forms share.
func (h *hints) stem(word string) string {
	word = h.root(word)
	if len(word) > 4 && word[len(word)-1] == 'e' {
		word = word[:len(word)-1]
	}
	return word[:min(len(word), 6)]
}

// stemsOf lists, in order and once each, the stems of the words that carry meaning.
func (h *hints) stemsOf(tokens []words.Token) []string {
	var stems []string
	small := h.set("small")
	for _, t := range tokens {
		if isWord(t) && len(t.Text) > 2 && !small[t.Text] {
			stems = append(stems, h.stem(t.Text))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

func (s *story) stemsIn(lines []*line) []string {
	var tokens []words.Token
	for _, l := range lines {
		tokens = append(tokens, l.Tokens...)
	}
	return s.stemsOf(tokens)
}

func (s *story) pageStems(p *page) []string {
	if p.stems == nil {
		p.stems = s.stemsIn(p.lines)
	}
	return p.stems
}

// pagesWith lists the paragraphs that hold a stem.
func (s *story) pagesWith(stem string) []*page {
	if s.byStem == nil {
		s.byStem = map[string][]*page{}
		for _, p := range s.pages {
			for _, held := range s.pageStems(p) {
				s.byStem[held] = append(s.byStem[held], p)
			}
		}
	}
	return s.byStem[stem]
}

// rarity runs from 0, for a stem that is in every paragraph, to 1 for one that only two share.
func (s *story) rarity(stem string) float64 {
	pages := float64(max(len(s.pages), 20))
	return math.Log(pages/float64(max(2, len(s.pagesWith(stem))))) / math.Log(pages/2)
}

// likeness says how much two texts are about the same thing, from 0 to 1. Only rare words count for much.
func (s *story) likeness(a, b []string) float64 {
	var shared, wholeA, wholeB float64
	for _, stem := range a {
		weight := math.Pow(s.rarity(stem), 2)
		wholeA += weight
		if holds(b, stem) {
			shared += weight
		}
	}
	for _, stem := range b {
		wholeB += math.Pow(s.rarity(stem), 2)
	}
	if shared == 0 {
		return 0
	}
	return shared / math.Sqrt(wholeA*wholeB)
}

func holds(stems []string, stem string) bool {
	_, found := slices.BinarySearch(stems, stem)
	return found
}
