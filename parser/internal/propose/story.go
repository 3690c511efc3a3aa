package propose

import (
	"slices"
	"sync"

	"gbtool/internal/book/digraph"
	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/prose"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// story is a book while it is searched for hints.
type story struct {
	*Book
	*hints
	matcher pattern.Matcher
	// matched is the sentence whose tokens the matcher has.
	matched *line

	// pages are the paragraphs, in the graph's order, and sections the other passages.
	pages, sections []*page
	byID            map[string]*page
	start           *page
	// links and backLinks come to include the secrets that are proposed.
	links, backLinks digraph.Graph
	// reached says which paragraphs the start leads to.
	reached []bool
	// byStem is slow to build, so that waits until it is needed.
	byStem   func() *stemIndex
	radicals map[string]string

	// isSequel is set when the hero may have things from an earlier book.
	isSequel bool
	mentions []*mention
	things   []*thing
	// unsureThings are gained or crossed off, and may be no things at all.
	unsureThings []*mention
	// coins holds the nouns of foreign money, which is no thing.
	coins  map[string]bool
	byNoun map[string][]*thing
	// bySpelling holds each thing under its folded name and aliases.
	bySpelling map[string]*thing
	// ids are those that this run has given out.
	ids     map[string]bool
	givens  []*given
	secrets map[*page][]*secret
	// unsure holds the secrets that are only offered.
	unsure    []*secret
	victories []int
	questions []proposal.Question
}

// page is a paragraph, or a section, whose Paragraph is empty and whose node is -1.
type page struct {
	*schema.Paragraph
	node  int
	lines []*line
	// telling holds the indexes of the lines that may bear on a secret number.
	telling []int
	// returns is set when it is proposed to send the reader back.
	returns bool
	// onceOnly holds where those of its links lead that are proposed to close once they are taken.
	onceOnly []*page
	// topic and upstream are worked out when they are first needed.
	topic    *topic
	upstream map[int]int
}

// line is a sentence, with what is to be proposed for it.
type line struct {
	*prose.Sentence
	page     *page
	index    int
	mentions []*mention
	premises []*premise
	// isListed is set in a list of what the hero may have, and listed holds the thing of each link, by its token.
	isListed bool
	listed   map[int]*mention
	// openLinks counts its links that ask nothing, and elses marks those for the last case.
	openLinks int
	// isWished is set when one of those is the reader's to choose.
	isWished bool
	elses    []proposal.Mark
	draft
}

func newStory(b *Book) *story {
	s := &story{Book: b, byStem: sync.OnceValue(b.indexStems), hints: hintsOf(b.Language), byID: map[string]*page{}, ids: map[string]bool{}, radicals: map[string]string{}}
	s.matcher.Terminal = s.terminal
	index := b.Graph.Index()
	for i := range b.Graph.Paragraphs {
		p := &page{Paragraph: &b.Graph.Paragraphs[i], node: i}
		s.pages, s.byID[p.ID] = append(s.pages, p), p
	}
	for _, passage := range b.Passages {
		if passage.Paragraph != nil {
			s.byID[passage.Paragraph.ID].setLines(passage.Survey)
			continue
		}
		section := &page{Paragraph: &schema.Paragraph{}, node: -1}
		section.setLines(passage.Survey)
		s.sections = append(s.sections, section)
	}
	s.start = s.byID[b.Graph.Start]
	s.links = digraph.Links(b.Graph, index)
	s.backLinks = s.links.Reverse()
	return s
}

func (p *page) setLines(survey Survey) {
	sentences := survey.Sentences
	p.telling = survey.telling
	lines := make([]line, len(sentences))
	p.lines = make([]*line, len(sentences))
	for i := range sentences {
		l := &lines[i]
		p.lines[i], l.Sentence, l.page, l.index = l, &sentences[i], p, i
		if !sentences[i].Quoted {
			continue
		}
		// A name in quotation marks does not make a speech of its sentence.
		isQuote := func(t words.Token) bool { return t.Text == `"` }
		if first := slices.IndexFunc(sentences[i].Tokens, isQuote); first > 3 && sentences[i].Tokens[first-1].Kind == words.Word {
			sentences[i].Quoted = !slices.ContainsFunc(sentences[i].Tokens[first+1:], isQuote)
		}
	}
}

// opening is where a book may say what its hero starts with.
func (s *story) opening() []*page { return append(slices.Clone(s.sections), s.start) }

// link adds a way on that no link shows.
func (s *story) link(from, to *page) {
	s.links[from.node] = append(s.links[from.node], to.node)
	s.backLinks[to.node] = append(s.backLinks[to.node], from.node)
}

// horizon is how many paragraphs a search looks at, which keeps the work in step with the size of the book.
const horizon = 600

// nearest gives the distance to each of the nearest nodes that one leads to, and to itself if it lies on a loop.
func nearest(g digraph.Graph, from, most int) []stop {
	stops, seen := append(make([]stop, 0, min(most, len(g))+1), stop{from, 0}), make([]uint64, len(g)/64+1)
	for i := 0; i < len(stops) && len(stops) <= most; i++ {
		for _, next := range g[stops[i].node] {
			if bit := uint64(1) << (next % 64); seen[next/64]&bit == 0 {
				seen[next/64] |= bit
				stops = append(stops, stop{next, stops[i].steps + 1})
			}
		}
	}
	return stops[1:]
}

// stop is a node, and how far away it is.
type stop struct{ node, steps int }

// leads reports whether a reader can get from one paragraph to another. Nothing leads to an opening chapter.
func (s *story) leads(from, to *page) bool {
	if to.upstream == nil && to.node >= 0 {
		stops := nearest(s.backLinks, to.node, horizon)
		to.upstream = make(map[int]int, len(stops))
		for _, at := range stops {
			to.upstream[at.node] = at.steps
		}
	}
	return to.upstream[from.node] > 0
}

// precedes reports whether a reader can read one sentence before another.
func (s *story) precedes(first, then *line) bool {
	return first.page == then.page && first.index < then.index || first.page.node < 0 || s.comesBefore(first.page, then.page)
}

// comesBefore is leads, but for a paragraph that is cut off from the start while the other is not.
func (s *story) comesBefore(first, then *page) bool {
	return min(first.node, then.node) >= 0 && (s.reached[first.node] || !s.reached[then.node]) && s.leads(first, then)
}

// next is the sentence after this one in its paragraph, or nil.
func (l *line) next() *line {
	if l.index+1 < len(l.page.lines) {
		return l.page.lines[l.index+1]
	}
	return nil
}

// andNext is a sentence and up to count more of its paragraph.
func (l *line) andNext(count int) []*line {
	return l.page.lines[l.index:min(len(l.page.lines), l.index+count+1)]
}

func (l *line) hasLinkAbove() bool {
	return slices.ContainsFunc(l.page.lines[:l.index], func(above *line) bool { return len(above.Links) > 0 })
}

// lastBlock is a paragraph's last stat block, or nil.
func (p *page) lastBlock() *line {
	for _, l := range slices.Backward(p.lines) {
		if l.Block != nil {
			return l
		}
	}
	return nil
}

// dismissed reports whether the writer has said that a sentence holds no rule.
func (l *line) dismissed() bool {
	return l.Marked && !slices.ContainsFunc(l.Reading, func(clause string) bool { return clause != "prose" && clause != "free" })
}

// holds reports whether a place lies in the sentence.
func (l *line) holds(at schema.Position) bool {
	own := l.At()
	return at.File == own.File && at.Offset >= own.Offset && at.Offset < own.Offset+own.Length
}

// linkAfter is the index of the first link token from an index on, or -1.
func (l *line) linkAfter(from int) int {
	i := slices.IndexFunc(l.Tokens[from:], prose.IsLink)
	if i < 0 {
		return -1
	}
	return from + i
}

func (l *line) linkAt(token int) prose.Link { return l.Links[l.Tokens[token].Value] }

// waysOn lists a paragraph's choices, without those that start a new game.
func (p *page) waysOn() []schema.Choice {
	restarts := func(c schema.Choice) bool { return c.Restart }
	if !slices.ContainsFunc(p.Choices, restarts) {
		return slices.Clip(p.Choices)
	}
	return slices.DeleteFunc(slices.Clone(p.Choices), restarts)
}

// effects lists all that a paragraph is known to do to the sheet.
func (p *page) effects() []schema.Effect {
	var all []schema.Effect
	for _, step := range slices.Concat(p.Steps, p.Leaving) {
		all = append(all, step.Effects...)
		for _, effect := range step.Effects {
			all = append(all, offeredBy(effect)...)
		}
	}
	for _, choice := range p.Choices {
		all = append(all, choice.Effects...)
	}
	return all
}

// offeredBy lists what a reader may buy or pick, as things that they may take.
func offeredBy(pick schema.Effect) []schema.Effect {
	var offered []schema.Effect
	for _, offer := range pick.Offers {
		for _, effect := range offer.Effects {
			if effect.Op == schema.Take || effect.Op == schema.Note {
				effect.Op = schema.MayTake
				offered = append(offered, effect)
			}
		}
	}
	return offered
}

// does reports whether a paragraph is known to have one of those effects on a name.
func (p *page) does(name string, ops ...schema.EffectOp) bool {
	return slices.ContainsFunc(p.effects(), func(e schema.Effect) bool { return e.Name == name && slices.Contains(ops, e.Op) })
}
