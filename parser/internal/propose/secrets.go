package propose

import (
	"cmp"
	"slices"
	"sync"

	"gbtool/parser/internal/language"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
)

// secret is a way to a paragraph that no link shows.
type secret struct {
	// cue is the sentence to mark.
	cue *line
	to  *page
	// offset is set when the reader adds it to the number of the paragraph that they are reading.
	offset int
	// printed is set when the number stands in the text, and only its link is lost.
	printed bool
	// sources are the paragraphs, any of which teaches the number.
	sources []*page
	// labelled is set when a source gives that very number as one to remember.
	labelled bool
	// promise is the sentence that prints the number for later, and so only looks like a link.
	promise *line
	need    *need
	score   float64
	// others are the next likeliest targets.
	others []*page
}

// A match of a cue and a cut-off paragraph is offered from one score on, and taken for granted from another.
const (
	worthAsking = 1.0
	convincing  = 1.7
)

// mostEntrances keeps the matching of cues in step with the size of the book.
const mostEntrances = 100

func (s *story) secretsOf(p *page) []*secret { return s.secrets[p] }

func (s *story) addSecret(found *secret) {
	p := found.cue.page
	if !slices.ContainsFunc(s.secrets[p], func(other *secret) bool { return other.to == found.to }) {
		s.secrets[p] = append(s.secrets[p], found)
		s.link(p, found.to)
	}
}

// entrance is a paragraph that nothing leads to, though it starts a part of the story.
type entrance struct {
	*page
	// region is how far from it each paragraph is, or 0 if it leads not there, and size how many it leads to.
	region  []int16
	size    int
	opening func() *topic
	// solved is set when it starts like the answer to a puzzle.
	solved bool
	// shared counts, for all entrances, those that lead to each paragraph.
	shared []int
	// saves is set when it leads to the book's last paragraph, which the start does not.
	saves bool
}

// Survey is the sentences of a passage.
type Survey struct {
	Sentences []prose.Sentence
	// telling holds the indexes of those that may bear on a secret number.
	telling []int
}

// NewSurvey sifts sentences. That is far quicker while they are still in the processor's cache, just after they are read.
func NewSurvey(sentences []prose.Sentence, in *language.Language) Survey {
	survey, s, l := Survey{Sentences: sentences}, &story{hints: hintsOf(in)}, &line{}
	s.matcher.Terminal = s.terminal
	for i := range sentences {
		l.Sentence = &sentences[i]
		tells := false
		for at := 0; at < len(l.Tokens) && !tells; at++ {
			t := &l.Tokens[at]
			// Of the numbers in letters, learnNumbers files only those above two.
			showsNumber := t.Kind == words.Number || s.numeric.Admits(t.Hash) && s.numbers[t.Text] > 2
			tells = showsNumber || s.cue.MayStart(l.Tokens, at) && s.matchAt(s.cue, l, at) > at
		}
		if tells || len(l.Links) == 1 && s.has("promise", l) {
			survey.telling = append(survey.telling, i)
		}
	}
	return survey
}

// findSecrets matches the places that tell the reader to work out a number with the paragraphs that are cut off.
func (s *story) findSecrets() {
	s.secrets = map[*page][]*secret{}
	var cues, lessons, promises []*line
	numbers := map[int][]*line{}
	for _, p := range s.pages {
		for _, i := range p.telling {
			l := p.lines[i]
			s.learnNumbers(l, numbers)
			switch {
			case l.Marked || l.Block != nil:
			case s.offsetOf(l) != 0:
				lessons = append(lessons, l)
			case len(l.Links) == 1 && s.has("promise", l):
				promises = append(promises, l)
			case s.has("secret", l) && !s.has("return", l) && !s.has("links-follow", l):
				cues = append(cues, l)
			default:
				s.findMangledLinks(l)
			}
		}
	}
	s.reached = s.links.Reach(s.start.node)
	for _, cue := range cues {
		s.findPrintedNumbers(cue)
	}
	for _, promise := range promises[:min(len(promises), mostEntrances)] {
		s.matchPromise(promise, cues)
	}
	entrances := s.entrances()
	if len(entrances) == 0 {
		return
	}
	var matches []*secret
	for _, lesson := range lessons {
		matches = append(matches, s.matchOffset(lesson, entrances)...)
	}
	for _, cue := range cues {
		if len(s.secrets[cue.page]) == 0 {
			matches = append(matches, s.matchCue(cue, entrances, numbers)...)
		}
	}
	for _, p := range s.pages {
		if len(p.lines) > 0 && len(s.links[p.node]) == 0 && len(p.Choices) == 0 && p.Ending == "" && !p.excused() && s.endsInLink(p.last()) {
			matches = append(matches, s.matchCue(p.last(), entrances, nil)...)
		}
	}
	s.pair(matches)
}

// entrances lists the cut-off paragraphs that no other cut-off one leads to. Of a loop, it lists all.
func (s *story) entrances() []entrance {
	s.reached = s.links.Reach(s.start.node)
	component, count := s.links.Components()
	entered := make([]bool, count)
	for from, edges := range s.links {
		for _, to := range edges {
			entered[component[to]] = entered[component[to]] || component[to] != component[from]
		}
	}
	var found []entrance
	shared := make([]int, len(s.pages))
	saves := s.backLinks.Reach(s.finalPage().node)
	for _, p := range s.pages {
		if !s.reached[p.node] && !entered[component[p.node]] && p.Number > 0 && len(p.lines) > 0 && len(found) < mostEntrances {
			stops, region := nearest(s.links, p.node, horizon), make([]int16, len(s.pages))
			for _, at := range stops {
				region[at.node] = int16(at.steps)
				shared[at.node]++
			}
			found = append(found, entrance{
				page: p, region: region, size: len(stops), shared: shared, saves: saves[p.node] && !saves[s.start.node],
				opening: sync.OnceValue(func() *topic { return s.topicOf(p.lines[:min(3, len(p.lines))]...) }),
				solved:  s.count("solved", p.lines[:min(2, len(p.lines))]) > 0,
			})
		}
	}
	return found
}

// pair takes the best matches first. A cue has one answer, and an entrance has a second cue only if that is convincing by itself.
func (s *story) pair(matches []*secret) {
	slices.SortStableFunc(matches, func(a, b *secret) int { return cmp.Compare(b.score, a.score) })
	answered, entered := map[*line]*secret{}, map[*page]bool{}
	for _, m := range matches {
		first := answered[m.cue]
		switch {
		case first != nil && first.labelled && m.labelled && !entered[m.to] && m.score >= convincing:
			// Each of several keys may bear its own number.
			entered[m.to] = true
			s.addSecret(m)
		case first != nil && len(first.others) < 3 && m.offset == 0:
			first.others = append(first.others, m.to)
		case first != nil, m.score < worthAsking, entered[m.to] && m.score < convincing+1.5:
		case m.score < convincing:
			answered[m.cue], entered[m.to] = m, true
			s.unsure = append(s.unsure, m)
		default:
			answered[m.cue], entered[m.to] = m, true
			s.addSecret(m)
		}
	}
}

// isOutside reports whether a reader may get to a paragraph without going through an entrance.
func (s *story) isOutside(p *page, e entrance) bool {
	return p != e.page && (e.region[p.node] == 0 || s.reached[p.node] || e.shared[p.node] > 1)
}

// matchPromise moves the link of "when you are asked for the key, turn to 11" to the place that asks for it.
func (s *story) matchPromise(promise *line, cues []*line) {
	best := &secret{to: s.byID[promise.Links[0].To], promise: promise, sources: []*page{promise.page}, score: 0.2}
	for _, cue := range cues[:min(len(cues), horizon)] {
		score := likeness(s.topicOf(promise), s.topicOf(cue))
		if score > best.score && cue.page != promise.page && s.leads(promise.page, cue.page) {
			best.cue, best.score = cue, score
		}
	}
	if best.cue != nil && best.to != nil && len(s.links[promise.page.node]) > 1 {
		s.addSecret(best)
	}
}

// offsetOf is the 50 of "add 50 to the paragraph you are on", or 0.
func (s *story) offsetOf(l *line) int {
	if !s.has("this-paragraph", l) {
		return 0
	}
	sum := s.sumIn([]*line{l})
	if len(sum) != 1 {
		return 0
	}
	return sum[0].apply(0)
}

// matchOffset tries, for each entrance, the paragraph from which a lesson's sum would lead there.
func (s *story) matchOffset(lesson *line, entrances []entrance) []*secret {
	var matches []*secret
	offset := s.offsetOf(lesson)
	taught := s.topicOf(lesson.page.lines[max(0, lesson.index-3):min(len(lesson.page.lines), lesson.index+2)]...)
	for _, e := range entrances {
		from := s.numbered(e.Number - offset)
		if from == nil || !s.isOutside(lesson.page, e) || !s.isOutside(from, e) || from == lesson.page && s.has("later", lesson) {
			continue
		}
		cue := from.plainLine()
		if cue == nil {
			continue
		}
		// The entrance must follow on from that paragraph, and one of the two must recall the lesson.
		follows := 8*likeness(s.pageTopic(from), s.pageTopic(e.page)) + 2*closeness(s.onward(from), e)
		recalls := 8 * (likeness(taught, s.pageTopic(from)) + likeness(taught, s.pageTopic(e.page)))
		m := &secret{cue: cue, to: e.page, offset: offset, score: min(follows+recalls, 3*follows+0.5) - 0.7}
		if from != lesson.page {
			m.sources = []*page{lesson.page}
		}
		matches = append(matches, m)
	}
	return matches
}

// plainLine is the last sentence of narration before any rule or link, where a further choice changes nothing else.
func (p *page) plainLine() *line {
	var plain *line
	for _, l := range p.lines {
		if l.Reading != nil || l.Unread || l.Marked || l.Block != nil || len(l.Links) > 0 {
			break
		}
		plain = l
	}
	return plain
}

// matchCue scores each entrance as the answer to a cue.
func (s *story) matchCue(cue *line, entrances []entrance, numbers map[int][]*line) []*secret {
	var matches []*secret
	p := cue.page
	puzzle := s.puzzleAt(cue)
	near, onward := s.topicOf(p.lines[max(0, cue.index-3):cue.index+1]...), s.onward(p)
	for _, e := range entrances {
		if e.page == p {
			continue
		}
		m := &secret{cue: cue, to: e.page}
		m.score = 6*(likeness(s.pageTopic(p), s.pageTopic(e.page))+likeness(near, e.opening())) + closeness(onward, e)
		if numbers != nil {
			m.score += s.solve(puzzle, m, numbers)
			m.sources = slices.DeleteFunc(m.sources, func(source *page) bool { return !s.isOutside(source, e) })
		}
		if e.solved {
			m.score += 0.7
		}
		// The only way into a region cannot lie within it.
		if !s.isOutside(p, e) {
			m.score -= 2
		}
		// A book is meant to be won.
		if e.saves {
			m.score += 0.8
		}
		// With so few to choose from, one of them is likely to be right.
		m.score += 1 / float64(len(entrances))
		matches = append(matches, m)
	}
	return matches
}

// onward gives the distance to the paragraphs that soon follow one.
func (s *story) onward(p *page) []stop { return nearest(s.links, p.node, 60) }

// closeness is near 1 when an entrance soon rejoins the ways on from a paragraph, as the right answer does the wrong one.
func closeness(onward []stop, e entrance) float64 {
	best := 0.0
	for _, at := range onward {
		if e.region[at.node] > 0 {
			best = max(best, 4/float64(2+at.steps+int(e.region[at.node])))
		}
	}
	// What goes on only by the answer must lead somewhere new.
	if len(onward) < 12 && e.size > 12 {
		best = max(best, 0.7)
	}
	return best
}
