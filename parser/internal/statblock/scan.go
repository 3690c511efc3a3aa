// Package statblock finds the enemies and robots that a paragraph prints, on one line, on several, or as a table.
package statblock

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/words"
)

// Block is one creature's stat block, as written.
type Block struct {
	// From and To are the tokens that it covers.
	From, To int
	Name     string
	// Abilities is the range of tokens of its abilities line, which stays in the text.
	Abilities [2]int
	// Several is set for "3 RATS SKILL 4 STAMINA 3 each", which is played by hand until a mark counts them.
	Several bool

	abilities string
	nameAt    [2]int
	fields    []field
	// inSentence blocks are part of a sentence, and stay in the text.
	inSentence bool
	// misspelt is set when a field with a misspelt label stands between the name and the others.
	misspelt bool
	// inColumns is set when its scores stand one below the other, between those of other creatures.
	inColumns bool
	// partial is set when it was printed with one score only, and vague when its figures are not simply one creature's.
	partial, vague bool
	// own is set when its fields are the book's own Labels.
	own bool
}

type scanner struct {
	*vocabulary
	doc    *markup.Document
	tokens []words.Token
	// floor is the end of the last block, which a name cannot reach back past.
	floor int
	// foreign counts scores printed in a way that none of the rule systems has.
	foreign int
	own     Labels
}

// Scan finds the stat blocks, and counts those that seem to be of a rule system of the book's own.
func Scan(doc *markup.Document, tokens []words.Token, l *language.Language, own Labels) (blocks []Block, foreign int) {
	s := &scanner{vocabulary: vocabularyOf(l), doc: doc, tokens: tokens, own: own}
	for i := 0; i < len(tokens); i++ {
		if own == nil && !tokens[i].Is(words.Capitals) && !s.labels.MayStart(&tokens[i]) {
			continue
		}
		found := s.ownBlock(i)
		if name, _ := s.label(i); name == noLabel && found == nil {
			continue
		}
		if found == nil {
			found = s.table(i)
		}
		if found == nil {
			found = s.columns(i)
		}
		if found == nil {
			found = s.single(i)
		}
		if len(found) > 0 {
			for n := range found {
				found[n].Several = s.isSeveral(&found[n])
			}
			blocks = append(blocks, found...)
			last := &blocks[len(blocks)-1]
			s.abilities(last)
			s.floor = max(last.To, last.Abilities[1])
			i = s.floor - 1
		}
	}
	return blocks, s.foreign
}

func (s *scanner) text(i int) string {
	if i < 0 || i >= len(s.tokens) {
		return ""
	}
	return s.tokens[i].Text
}

func (s *scanner) startsLine(i int) bool {
	return i >= len(s.tokens) || s.tokens[i].Is(words.LineStart)
}

func (s *scanner) is(i int, kind words.Kind) bool {
	return i >= 0 && i < len(s.tokens) && s.tokens[i].Kind == kind
}

func (s *scanner) words(from, to int) string {
	if from >= to {
		return ""
	}
	return s.doc.Words(int(s.tokens[from].Start), int(s.tokens[to-1].End))
}

// single reads a name and its labelled fields.
func (s *scanner) single(first int) []Block {
	owned := !s.startsLine(first) && s.owners[s.text(first-1)]
	if owned && !s.tokens[first-1].Is(words.Capitals) {
		return nil
	}
	b := Block{To: first}
	valued := 0
	for i := first; ; {
		f, ok := s.nextField(&b, i)
		if !ok {
			break
		}
		b.fields, b.To = append(b.fields, f), f.value[1]
		if f.state != missing {
			valued++
		}
		i = b.To
		if words.OneOf(s.text(i), ",;/|...·•") || s.ands[s.text(i)] && s.tokens[first].Is(words.Capital) && s.startsBlock(first) {
			i++
		}
	}
	if valued > 1 {
		b.vague = s.isNotedScore(b.To, b.fields[len(b.fields)-1])
	}
	if valued == 0 || owned && !b.Whole() || s.isPartOfName(b.fields) || !slices.ContainsFunc(b.fields, func(f field) bool { return f.label != other }) {
		return nil
	}
	if slip := s.misspeltField(first); slip >= 0 {
		first, b.misspelt = slip, true
	} else {
		known := len(b.fields)
		first = s.takeFieldsBefore(&b, first)
		valued += len(b.fields) - known
	}
	s.name(&b, first)
	if valued == 1 && (b.Name == "" || b.inSentence || !s.endsLikeBlock(&b)) {
		if s.is(first-1, words.Number) || s.is(first-2, words.Number) && s.text(first-1) == "," || s.is(b.To+3, words.Number) && s.text(b.To+2) == ":" {
			s.foreign++
		}
		return nil
	}
	if s.text(b.To) == "." && !b.inSentence {
		b.To++
	}
	if s.isOnlyProse(&b) {
		return nil
	}
	return []Block{b}
}

// startsBlock reports whether a label opens its line or follows a name in capitals, as one in a sentence does not.
func (s *scanner) startsBlock(label int) bool {
	return s.startsLine(label) || s.tokens[label-1].Is(words.Capitals)
}

// isPartOfName is true of the first label of "SPEED DEMON SKILL 5 STAMINA 6", whose other fields make a whole block.
func (s *scanner) isPartOfName(fields []field) bool {
	first := fields[0]
	return first.state != known && first.state != deferred && first.value[0] == first.words[1] && (&Block{fields: fields[1:]}).Whole()
}

// misspeltField is the index of the "SKLIL" of "ORC SKLIL 7 STAMINA 8", or -1.
func (s *scanner) misspeltField(next int) int {
	at := next - 2
	if s.text(at) == ":" {
		at--
	}
	if at <= s.floor || !s.is(next-1, words.Number) || !s.is(at, words.Word) || fold.Nearest(s.text(at), s.skillNames) == "" {
		return -1
	}
	return at
}

// endsLikeBlock tells "ORC SKILL 7", which lacks a field, from a sentence that holds a score.
func (s *scanner) endsLikeBlock(b *Block) bool {
	if !s.tokens[b.From].Is(words.Capital) || s.tokens[b.nameAt[1]-1].Kind != words.Word || b.has(luck) || b.has(bonus) ||
		!slices.ContainsFunc(b.fields, func(f field) bool { return f.state == known && s.is(f.value[0], words.Number) }) {
		return false
	}
	end := b.To
	// A misspelt label, and its value.
	if value := end + 1 + strings.Count(s.text(end+1), ":"); s.is(end, words.Word) && s.is(value, words.Number) && s.startsLine(value+1) {
		end = value + 1
	}
	if s.startsLine(end) && (len(b.fields) > 1 || s.tokens[b.fields[0].words[0]].Is(words.Capital)) {
		b.To = end
		return true
	}
	// A printed book does this on purpose, and then says how to fight: "GHOST SKILL: 9 After two rounds…"
	f := b.fields[0]
	b.partial = len(b.fields) == 1 && (f.label == skill || f.label == stamina) && f.value[0] > f.words[1] && !s.isPlainWord(end) && s.is(end, words.Word) &&
		s.tokens[f.words[0]].Is(words.Capitals) && s.tokens[b.nameAt[1]-1].Is(words.Capitals)
	return b.partial
}

func (b *Block) has(l label) bool {
	return slices.ContainsFunc(b.fields, func(f field) bool { return f.label == l })
}
