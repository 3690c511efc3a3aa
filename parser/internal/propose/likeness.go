package propose

import (
	"cmp"
	"math"
	"slices"

	"gbtool/parser/internal/prose"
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

const shortestMeaningful = 3

func (h *hints) isMeaningful(t words.Token) bool {
	return isWord(t) && len(t.Text) >= shortestMeaningful && (!h.mayBeSmall.Admits(t.Hash) || !h.small[t.Text])
}

// stemsOf lists, in order and once each, the stems of the words that carry meaning.
func (h *hints) stemsOf(tokens []words.Token) []string {
	return h.stemsIn([]*line{{Sentence: &prose.Sentence{Tokens: tokens}}})
}

func (h *hints) stemsIn(lines []*line) []string {
	var stems []string
	for _, l := range lines {
		stems = slices.Grow(stems, len(l.Tokens)/2)
		for _, t := range l.Tokens {
			if h.isMeaningful(t) {
				stems = append(stems, h.stem(t.Text))
			}
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// stemKey is a stem's few bytes as one number, which is quicker to look up and to sort.
type stemKey uint64

func keyOf(stem string) (key stemKey) {
	for i := range len(stem) {
		key = key<<8 | stemKey(stem[i])
	}
	return key
}

// stemIndex says which paragraphs hold each stem. Few stems are ever asked about, so each has only a chain through one list.
type stemIndex struct {
	// chains numbers the stems from 1, and last gives the end of each one's chain.
	chains map[stemKey]int32
	last   []int32
	uses   []stemUse
}

func (x *stemIndex) lastUse(key stemKey) stemUse { return x.uses[x.last[x.chains[key]]] }

// chainOf is 0 for a word that carries no meaning.
func (x *stemIndex) chainOf(h *hints, t words.Token) int32 {
	if !h.isMeaningful(t) {
		return 0
	}
	key := keyOf(h.stem(t.Text))
	chain, isKnown := x.chains[key]
	if !isKnown {
		chain = int32(len(x.last))
		x.chains[key], x.last = chain, append(x.last, 0)
	}
	return chain
}

// stemUse is the count-th paragraph with a stem. before is the place of the one before it, and uses[0] stands for none.
type stemUse struct{ node, before, count int32 }

func (b *Book) indexStems() *stemIndex {
	const usualStems, usualPerPage = 3500, 40
	h, node := hintsOf(b.Language), int32(0)
	x := &stemIndex{make(map[stemKey]int32, usualStems), make([]int32, 1, usualStems), make([]stemUse, 1, 1+usualPerPage*len(b.Passages))}
	// Most words have come up before, so the last with each hash keeps its chain.
	var recent [1 << 12]struct {
		word  string
		chain int32
	}
	for _, p := range b.Passages {
		if p.Paragraph == nil {
			continue
		}
		first := int32(len(x.uses))
		for i := range p.Sentences {
			for _, t := range p.Sentences[i].Tokens {
				if len(t.Text) < shortestMeaningful {
					continue
				}
				seen := &recent[int(t.Hash)%len(recent)]
				if seen.word != t.Text {
					seen.word, seen.chain = t.Text, x.chainOf(h, t)
				}
				if before := x.last[seen.chain]; before < first && seen.chain > 0 {
					x.last[seen.chain] = int32(len(x.uses))
					x.uses = append(x.uses, stemUse{node, before, x.uses[before].count + 1})
				}
			}
		}
		node++
	}
	return x
}

// pagesWith lists the paragraphs that hold a stem.
func (s *story) pagesWith(stem string) []*page {
	x := s.byStem()
	use := x.lastUse(keyOf(stem))
	pages := make([]*page, use.count)
	for ; use.count > 0; use = x.uses[use.before] {
		pages[use.count-1] = s.pages[use.node]
	}
	return pages
}

// countPagesWith is how many paragraphs hold a word's stem.
func (s *story) countPagesWith(word string) int {
	return int(s.byStem().lastUse(keyOf(s.stem(word))).count)
}

// rarity runs from 0, for a stem that is in every paragraph, to 1 for one that only two share.
func (s *story) rarity(stem string) float64 { return s.rarityOf(keyOf(stem)) }

func (s *story) rarityOf(key stemKey) float64 {
	x, pages := s.byStem(), float64(max(len(s.pages), 20))
	return math.Log(pages/float64(max(2, x.lastUse(key).count))) / math.Log(pages/2)
}

// topic is what a text is about: its stems in order, each weighed so that only rare words count for much.
type topic struct {
	stems   []stemKey
	weights []float64
	whole   float64
}

func (s *story) topicOf(lines ...*line) *topic {
	t := &topic{}
	for _, l := range lines {
		t.stems = slices.Grow(t.stems, len(l.Tokens)/2)
		for _, token := range l.Tokens {
			if s.isMeaningful(token) {
				t.stems = append(t.stems, keyOf(s.stem(token.Text)))
			}
		}
	}
	slices.Sort(t.stems)
	t.stems = slices.Compact(t.stems)
	t.weights = make([]float64, len(t.stems))
	for i, key := range t.stems {
		rarity := s.rarityOf(key)
		t.weights[i] = rarity * rarity
		t.whole += t.weights[i]
	}
	return t
}

func (s *story) pageTopic(p *page) *topic {
	if p.topic == nil {
		p.topic = s.topicOf(p.lines...)
	}
	return p.topic
}

// likeness says how much two texts are about the same thing, from 0 to 1.
func likeness(a, b *topic) float64 {
	shared := 0.0
	for i, j := 0, 0; i < len(a.stems) && j < len(b.stems); {
		order := cmp.Compare(a.stems[i], b.stems[j])
		if order == 0 {
			shared += a.weights[i]
		}
		if order <= 0 {
			i++
		}
		if order >= 0 {
			j++
		}
	}
	if shared == 0 {
		return 0
	}
	return shared / math.Sqrt(a.whole*b.whole)
}

func holds(stems []string, stem string) bool {
	_, found := slices.BinarySearch(stems, stem)
	return found
}
