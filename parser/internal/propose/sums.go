package propose

import (
	"slices"

	"gbtool/parser/internal/words"
)

// operation is one step of a sum. Its label is that of the hint's capture.
type operation struct {
	label string
	by    int
}

// apply gives 0 for a division that leaves a remainder.
func (o operation) apply(n int) int {
	switch o.label {
	case "times":
		return n * o.by
	case "twice":
		return n * 2
	case "plus":
		return n + o.by
	case "minus":
		return n - o.by
	case "half":
		o.by = 2
	}
	if o.by == 0 || n%o.by != 0 {
		return 0
	}
	return n / o.by
}

func (s *story) sumIn(lines []*line) []operation {
	var sum []operation
	for _, l := range lines {
		for _, m := range s.all("sum", l) {
			c := m.captures[0]
			by, _ := s.number(l.Tokens[c.From])
			// "Add 2 points" is about a score.
			if m.to == len(l.Tokens) || !s.among("abstract", l.Tokens[m.to].Text) || s.has("this-paragraph", l) {
				sum = append(sum, operation{c.Label, by})
			}
		}
	}
	return sum
}

// puzzle is what a cue tells the reader to do.
type puzzle struct {
	sum []operation
	// results holds what the sum makes of 1, 2, 3 and so on.
	results []int
	// letters is set when it starts from a word, and total when it adds up several numbers.
	letters, total bool
	topic          *topic
}

func (s *story) puzzleAt(cue *line) puzzle {
	const largest = 999
	lines := cue.page.lines[max(0, cue.index-2) : cue.index+1]
	p := puzzle{sum: s.sumIn(lines), letters: s.count("letters", lines) > 0, total: s.count("total", lines) > 0, topic: s.topicOf(lines...)}
	if p.sum != nil {
		p.results = make([]int, largest)
	}
	for i := range p.results {
		p.results[i] = i + 1
		for _, o := range p.sum {
			p.results[i] = o.apply(p.results[i])
		}
	}
	return p
}

// startFor is the first number from which the puzzle's sum gives a target.
func (p puzzle) startFor(target int) (start int, exists bool) {
	if len(p.sum) == 0 {
		return target, true
	}
	start = slices.Index(p.results, target)
	return start + 1, start >= 0
}

// learnNumbers files a sentence under each number that it shows, other than in a link, a stat block or a score.
func (s *story) learnNumbers(l *line, numbers map[int][]*line) {
	for at := range l.Tokens {
		n, ok := s.number(l.Tokens[at])
		if ok && l.Block == nil && (s.isLabelled(l, at) || n > 2 && l.Reading == nil && !s.has("secret", l)) && len(numbers[n]) < mostEntrances {
			numbers[n] = append(numbers[n], l)
		}
	}
}

// isLabelled is true of the 19 of "the number 19".
func (s *story) isLabelled(l *line, at int) bool {
	return l.Tokens[at].Kind == words.Number && s.holdsWord("numbered", l.Tokens[max(0, at-3):at])
}

func (s *story) labels(l *line, number int) bool {
	at := slices.IndexFunc(l.Tokens, func(t words.Token) bool { return t.Kind == words.Number && int(t.Value) == number })
	return at >= 0 && s.isLabelled(l, at)
}

// solve says how well a puzzle's sum explains a secret's number, and notes where the reader learns what it starts from.
func (s *story) solve(p puzzle, found *secret, numbers map[int][]*line) float64 {
	start, isReached := p.startFor(found.to.Number)
	if !isReached {
		return -2
	}
	score := 0.0
	// A product is seldom met by chance.
	if slices.ContainsFunc(p.sum, func(o operation) bool { return o.label == "times" && o.by > 3 }) {
		score++
	}
	switch {
	case p.letters:
		return score + s.spell(start, found)
	case p.total:
		return score + s.addUp(start, found, numbers)
	}
	best := 0.0
	for _, l := range numbers[start] {
		if l.page == found.to || l.page == found.cue.page || !s.leads(l.page, found.cue.page) {
			continue
		}
		around := s.topicOf(l.page.lines[max(0, l.index-1) : l.index+1]...)
		fit := 8 * max(likeness(p.topic, around), likeness(s.pageTopic(found.to), around))
		labelled := s.labels(l, start)
		if labelled {
			fit += 1.5
		}
		if fit > best {
			best, found.sources, found.labelled = fit, []*page{l.page}, labelled && len(p.sum) == 0
		}
	}
	if best < 1.5 {
		found.sources = nil
	}
	return score + min(best, 3)
}

// spell looks, in the first words of a secret's paragraph, for a rare one whose letters give a number.
func (s *story) spell(number int, found *secret) float64 {
	for _, l := range found.to.lines[:min(2, len(found.to.lines))] {
		for _, t := range l.Tokens {
			total := 0
			for _, letter := range t.Text {
				total += int(letter-'a') + 1
			}
			if !isWord(t) || total != number && len(t.Text) != number {
				continue
			}
			sources := s.pagesQuoting(t.Text, found)
			if len(sources) > 0 && len(sources) <= 3 {
				found.sources = sources
				return 2
			}
			if total == number && t.Is(words.Capital) {
				return 2
			}
		}
	}
	return 0
}

// pagesQuoting lists the paragraphs before a cue that set a word apart, with a capital in mid-sentence.
func (s *story) pagesQuoting(word string, found *secret) []*page {
	pages := s.pagesWith(s.stem(word))
	return slices.DeleteFunc(slices.Clone(pages[:min(len(pages), mostEntrances)]), func(p *page) bool {
		return p == found.to || p == found.cue.page || !s.leads(p, found.cue.page) || !slices.ContainsFunc(p.lines, func(l *line) bool {
			return slices.ContainsFunc(l.Tokens[1:], func(t words.Token) bool { return t.Is(words.Capital) && t.Text == word })
		})
	})
}

// addUp reports, as a score, whether all the labelled numbers on the way to a cue add up to a number.
func (s *story) addUp(number int, found *secret, numbers map[int][]*line) float64 {
	total := 0
	for n, lines := range numbers {
		labelled := slices.ContainsFunc(lines, func(l *line) bool {
			return s.labels(l, n) && l.page != found.cue.page && s.leads(l.page, found.cue.page)
		})
		if labelled {
			total += n
		}
	}
	if total == number {
		return 3
	}
	return 0
}
