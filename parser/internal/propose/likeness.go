package propose

import (
	"math"
	"slices"
	"strings"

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
	return isWord(t) && len(t.Text) >= shortestMeaningful && !h.small[t.Text]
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

// pagesWith lists the paragraphs that hold a stem.
func (s *story) pagesWith(stem string) []*page {
	if pages := s.byStem()[stem]; pages != nil {
		return *pages
	}
	return nil
}

func (s *story) indexStems() map[string]*[]*page {
	const usualStems = 3500
	byStem := make(map[string]*[]*page, usualStems)
	// recent keeps the list of the last word with each hash, which spares most words their stemming. That of one with no meaning is nil.
	var recent [1 << 12]struct {
		word  string
		pages *[]*page
	}
	listOf := func(t *words.Token) *[]*page {
		last := &recent[int(t.Hash)%len(recent)]
		if last.word == t.Text {
			return last.pages
		}
		last.word, last.pages = t.Text, nil
		if s.isMeaningful(*t) {
			stem := s.stem(t.Text)
			last.pages = byStem[stem]
			if last.pages == nil {
				last.pages = new([]*page)
				byStem[stem] = last.pages
			}
		}
		return last.pages
	}
	for _, p := range s.pages {
		for _, l := range p.lines {
			for i := range l.Tokens {
				t := &l.Tokens[i]
				if len(t.Text) < shortestMeaningful {
					continue
				}
				if pages := listOf(t); pages != nil && (*pages == nil || (*pages)[len(*pages)-1] != p) {
					*pages = append(*pages, p)
				}
			}
		}
	}
	return byStem
}

// rarity runs from 0, for a stem that is in every paragraph, to 1 for one that only two share.
func (s *story) rarity(stem string) float64 {
	pages := float64(max(len(s.pages), 20))
	return math.Log(pages/float64(max(2, len(s.pagesWith(stem))))) / math.Log(pages/2)
}

// topic is what a text is about: its stems in order, each weighed so that only rare words count for much.
type topic struct {
	stems   []string
	weights []float64
	whole   float64
}

func (s *story) topicOf(lines ...*line) *topic {
	t := &topic{stems: s.stemsIn(lines)}
	t.weights = make([]float64, len(t.stems))
	for i, stem := range t.stems {
		rarity := s.rarity(stem)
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
		order := strings.Compare(a.stems[i], b.stems[j])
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
