// Package prose reads a paragraph's sentences, with their marks, into the items that package flow arranges.
//
// It works in four steps: cut the text into sentences; find each one's links and stock phrases; group those into parts,
// each a condition and its consequence; then interpret the parts in order. A sentence is automated only when all of it
// is understood. One that looks like a rule and is not is unread.
package prose

import (
	"cmp"
	"slices"

	"gbtool/internal/base/limits"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/names"
	"gbtool/parser/internal/phrasebook"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Passage is a paragraph or a section, ready to be read.
type Passage struct {
	Doc    *markup.Document
	Tokens []words.Token
	Marks  []*marks.Mark
	Blocks []Block

	// ID is empty for a section, and Start is the book's first paragraph.
	ID, Start string
	Lang      string
	// RulesStated is set when the frontmatter names the rule system.
	RulesStated bool
	Names       *names.Table
	Found       *found.List
}

// Block is a stat block, which reads as a sentence of its own.
type Block struct {
	// Tokens and Abilities are ranges of tokens.
	Tokens, Abilities [2]int
	// Enemy is its index among the paragraph's enemies, or -1.
	Enemy  int
	Kind   schema.EnemyKind
	Manual bool
	// Robot is set for a robot to pilot. The fight rules on its abilities line are added to it.
	Robot *schema.Robot
	// Tags is where the tags that marks give it go.
	Tags *[]string
}

// Reading is what a passage says.
type Reading struct {
	Items []*flow.Item

	reader *reader
}

type reader struct {
	Passage
	book      *phrasebook.Book
	linkWords *linkWords
	*scratch
	// matching is the sentence whose tokens the matcher holds.
	matching  *sentence
	links     []*link
	sentences []*sentence
	// firstFight is the index of the sentence that is the first enemy's stat block, or -1.
	firstFight int
	fightKind  schema.EnemyKind
	// rolled is set once the search for phrases has passed a roll of the dice.
	rolled bool
}

// Read reads a passage. Of a section, it reads only the links and the robots' marks.
// It gives up on a paragraph with more links or rules than the limits allow.
func Read(p Passage) (reading *Reading, ok bool) {
	r := &reader{Passage: p, book: phrasebook.For(p.Lang), linkWords: linkWordsOf(language.For(p.Lang)), firstFight: -1}
	r.scratch, _ = scratches.Get().(*scratch)
	r.matcher.Terminal = r.terminal
	r.findMarkedUpLinks()
	r.cutSentences()
	r.placeMarks()
	for _, s := range r.sentences {
		r.findLinks(s)
	}
	r.giveMarksToCreatures()
	if p.ID == "" {
		r.checkSectionMarks()
		return &Reading{reader: r}, true
	}
	rules := 0
	for _, s := range r.sentences {
		if s.block == nil {
			r.findPhrases(s)
		}
		for _, f := range s.phrases {
			if f.isConsequence() || f.isHead() {
				rules++
			}
		}
		if rules > limits.Steps {
			return nil, false
		}
	}
	r.settleLastWish()
	for _, s := range r.sentences {
		if !s.isNarration() {
			r.groupParts(s)
		}
	}
	r.adoptLoneMarks()
	for _, s := range r.sentences {
		r.mergeMarks(s)
	}
	return &Reading{Items: r.interpret(), reader: r}, true
}

// Sentences records those that hold a rule or seem to.
func (reading *Reading) Sentences() []schema.Sentence {
	r := reading.reader
	var out []schema.Sentence
	for _, s := range r.sentences {
		if s.isNarration() {
			continue
		}
		record := schema.Sentence{Marked: len(s.marks) > 0, Unread: s.unread}
		holdsRule := s.unread || record.Marked || len(s.remarks) > 0
		for _, item := range s.items {
			holdsRule = holdsRule || item.Fight == nil && (item.Choice == nil || item.Outcome != nil || item.If != nil || item.Else || item.Choice.Effects != nil)
		}
		if !holdsRule {
			continue
		}
		record.Reading = slices.Concat(s.markRemarks, s.remarks)
		for _, item := range s.items {
			record.Reading = append(record.Reading, item.Clauses()...)
		}
		if s.from < s.to {
			record.Text, record.At = r.Doc.Words(s.start, s.end), r.Doc.Plain.Position(s.start, s.end)
		} else {
			record.At = s.marks[0].At
		}
		if s.unread {
			record.Mentions = r.mentions(s)
		}
		out = append(out, record)
	}
	return out
}

// Overlay tells the text where its links and unread sentences are. Call it once the items have been arranged, and use it before Close.
func (reading *Reading) Overlay() markup.Overlay {
	o := markup.Overlay{Anchors: reading.reader.anchorStore.list(len(reading.reader.links))}
	for _, l := range reading.reader.links {
		o.Anchors = l.appendAnchors(o.Anchors)
	}
	slices.SortFunc(o.Anchors, func(a, b markup.Anchor) int { return cmp.Compare(a.Start, b.Start) })
	for _, s := range reading.reader.sentences {
		if s.unread && s.from < s.to {
			o.Unread = append(o.Unread, markup.Range{Start: s.start, End: s.end})
		}
	}
	return o
}

// mentions lists the declared things that an unread sentence names, except in a question about the sheet.
func (r *reader) mentions(s *sentence) []string {
	var ids []string
	for i := range s.tokens {
		entry, taken := r.Names.Spoken(s.tokens[i:], found.Item, found.Counter, found.Codeword, found.Discipline)
		asked := slices.ContainsFunc(s.parts, func(p *part) bool { return i >= p.question[0] && i < p.question[1] })
		if taken > 0 && !asked && !slices.Contains(ids, entry.ID) {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}
