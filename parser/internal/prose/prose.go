// Package prose reads a paragraph's sentences, with their marks, into the items that package flow arranges.
//
// It works in stages, so that noticing a rule never depends on understanding it.
//
//   - Cut finds the sentences, their links and their marks.
//   - Detect finds signs: words that show that a sentence bears on the rules. It errs towards too much.
//   - Read finds the phrases that the language's grammar knows, each of which stands for a mark, and accounts for every clause
//     round them. It errs towards too little: a sign that no phrase explains leaves its sentence unread.
//   - Bind ties outcomes to tests and fights, and conditions to the sentences below them. It sees no words.
//   - Guess reads a paragraph again with less care, and offers what it finds as marks.
//
// The words of the code:
//
//   - A phrase is a stretch of a sentence that the grammar knows. A head is one that opens a condition.
//   - A branch is the part of a sentence that one condition governs, and a scope a branch with that condition worked out.
//   - An arm is a branch for one outcome of a test or a roll, and an exit one for a way out of a fight.
//   - A doubt is how unsure a reading is. Only a reading with none is played.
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
	// RulesStated is set when the frontmatter names the rule system. ForGbtool is set when the book also has marks,
	// so that its writer can be trusted to have declared what matters.
	RulesStated, ForGbtool bool
	// Raw is set for a book with no mark and no declaration, whose things are inferred.
	Raw   bool
	Names *names.Table
	// Kit holds the items that a new hero has.
	Kit []string
	// Charges reports whether a paragraph has the reader pay a cost. Without it, Survey makes no guesses.
	Charges  func(paragraph string, cost schema.Effect) bool
	Meanings *Meanings
	Found    *found.List
}

// Block is a stat block, which reads as a sentence of its own.
type Block struct {
	// Tokens and Abilities are ranges of tokens.
	Tokens, Abilities [2]int
	// Enemy is its index among the paragraph's enemies, or -1, and ID what marks call it.
	Enemy  int
	ID     string
	Kind   schema.EnemyKind
	Manual bool
	// Robot is set for a robot to pilot. The fight rules on its abilities line are added to it.
	Robot *schema.Robot
	// Tags is where the tags that marks give it go.
	Tags *[]string

	ally bool
}

// Reading is what a passage says.
type Reading struct {
	Items []*flow.Item

	reader *reader
}

type reader struct {
	Passage
	grammar *grammar
	// tolerated is none but for a guess.
	tolerated doubt
	linkWords *linkWords
	*scratch
	// matching is the sentence whose tokens the matcher holds.
	matching  *sentence
	links     []*link
	sentences []*sentence
	// firstFight is the index of the sentence that is the first enemy's stat block, or -1.
	firstFight int
	fightKind  schema.EnemyKind
	speech     []markup.Range
	recalled   recalled
}

// Read reads a passage. Of a section, it reads only the links and the robots' marks.
// It gives up on a paragraph with more links or rules than the limits allow.
func Read(p Passage) (reading *Reading, ok bool) {
	reading, ok = read(p, sureGrammar(language.For(p.Lang)), none)
	if ok {
		reading.reader.recordNames()
		reading.reader.checkMarks(reading.Items)
	}
	return reading, ok
}

func read(p Passage, g *grammar, tolerated doubt) (reading *Reading, ok bool) {
	r := &reader{Passage: p, grammar: g, tolerated: tolerated, linkWords: linkWordsOf(language.For(p.Lang))}
	r.scratch, _ = scratches.Get().(*scratch)
	r.matcher.Terminal = r.terminal
	r.findMarkedUpLinks()
	r.cutSentences()
	r.placeMarks()
	r.placeShows()
	for _, s := range r.sentences {
		r.findLinks(s)
	}
	r.giveMarksToCreatures()
	r.findFirstFight()
	r.findSpeech()
	if p.ID == "" {
		r.checkSectionMarks()
		return &Reading{reader: r}, true
	}
	rules := 0
	for _, s := range r.sentences {
		r.findPhrases(s)
		for _, f := range s.phrases {
			if f.isConsequence() || f.kind == when {
				rules++
			}
		}
		if rules > limits.Steps {
			return nil, false
		}
	}
	if tolerated > none {
		r.foldBonuses()
		r.takeUnavoidableTests()
	}
	r.settleLastWish()
	for _, s := range r.sentences {
		if !s.isNarration() {
			r.cutBranches(s)
		}
	}
	r.adoptLoneMarks()
	for _, s := range r.sentences {
		if !s.isNarration() {
			r.mergeMarks(s)
			r.weigh(s)
		}
	}
	items := r.bind()
	if p.Raw {
		r.flagLooseEnd(items)
		r.flagClues()
	}
	r.guardShown()
	return &Reading{Items: items, reader: r}, true
}

// recordNames notes where the phrases that were understood name a declared thing.
func (r *reader) recordNames() {
	for _, s := range r.sentences {
		for _, f := range s.phrases {
			if f.meaning == nil {
				continue
			}
			for _, reference := range f.named {
				if !r.Names.IsInferred(reference.ID) {
					r.Found.References = append(r.Found.References, reference)
				}
			}
		}
	}
}

// Sentences records those that hold a rule or seem to.
func (reading *Reading) Sentences() []schema.Sentence {
	r := reading.reader
	var out []schema.Sentence
	for _, s := range r.sentences {
		if s.isNarration() && !s.unread {
			continue
		}
		record := schema.Sentence{Marked: len(s.marks) > 0, Unread: s.isFlagged()}
		holdsRule := s.unread || record.Marked || len(s.remarks) > 0
		for _, item := range s.items {
			holdsRule = holdsRule || item.Fight == nil && (item.Choice == nil || item.Outcome != nil || item.If != nil || item.Else || item.Choice.Effects != nil || item.Choice.Return || item.Choice.Back)
		}
		if !holdsRule {
			continue
		}
		record.Reading = slices.Concat(s.markRemarks, s.remarks)
		for _, item := range s.items {
			record.Reading = append(record.Reading, item.Clauses()...)
		}
		s.reading = record.Reading
		if s.from < s.to {
			record.Text, record.At = r.Doc.Words(s.start, s.end), r.Doc.Plain.Position(s.start, s.end)
		} else {
			record.At = s.marks[0].At
		}
		if record.Unread {
			record.Mentions = r.mentions(s)
		}
		out = append(out, record)
	}
	return out
}

// Overlay tells the text where its links and unread sentences are. Call it once the items have been arranged, and use it before Close.
func (reading *Reading) Overlay() markup.Overlay {
	o := markup.Overlay{Anchors: reading.reader.anchorStore.list(len(reading.reader.links)), Limited: reading.reader.limited()}
	for _, l := range reading.reader.links {
		o.Anchors = l.appendAnchors(o.Anchors)
	}
	slices.SortFunc(o.Anchors, func(a, b markup.Anchor) int { return cmp.Compare(a.Start, b.Start) })
	for _, s := range reading.reader.sentences {
		if s.isFlagged() && s.from < s.to {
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
		asked := slices.ContainsFunc(s.branches, func(b *branch) bool { return b.inQuestion(phrase{from: i}) })
		if taken > 0 && !asked && !slices.Contains(ids, entry.ID) {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}
