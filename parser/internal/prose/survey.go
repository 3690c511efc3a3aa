package prose

import (
	"slices"

	"gbtool/internal/book/proposal"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Sentence is any sentence of a passage, narration too, as package propose sees it.
type Sentence struct {
	// Tokens has one token, for which IsLink holds, in place of each of Links and its phrase. Its Value is the link's index.
	Tokens []words.Token
	Links  []Link
	// Reading is what the parser made of it.
	Reading []string
	// OpensBlock is set for the first sentence of a block of text, and Quoted for one that a character speaks.
	OpensBlock, Quoted bool
	Marked, Unread     bool
	// IsPartial is set when its marks leave some of it to the reader.
	IsPartial bool
	// Block is set when the sentence is a stat block.
	Block *Block
	// Guesses are the reader's own for an unread sentence, likeliest first.
	Guesses []proposal.Answer
	// Withheld are the effects that only some other clause keeps from being played.
	Withheld []string
	// Follows is set for an unread sentence that an earlier one's guess settles too. Like is the same for guesses of one kind.
	Follows bool
	Like    string

	doc        *markup.Document
	start, end int
}

// Text is the sentence as it is written, without its marks.
func (s *Sentence) Text() string { return s.doc.Words(s.start, s.end) }

// At is where it stands in the source.
func (s *Sentence) At() schema.Position { return s.doc.Plain.Position(s.start, s.end) }

// Link is a link of a Sentence. A mark written just after At governs it.
type Link struct {
	To string
	At schema.Position
}

// IsLink reports whether a token of a Sentence stands for a link.
func IsLink(t words.Token) bool { return isLinkToken(t) }

// Words is the text of Tokens[from:to], with its case and accents.
func (s *Sentence) Words(from, to int) string {
	return s.doc.Words(int(s.Tokens[from].Start), int(s.Tokens[to-1].End))
}

// Place is where Tokens[from:to] stand in the source.
func (s *Sentence) Place(from, to int) schema.Position { return s.doc.At(s.Tokens, from, to) }

// Survey lists every sentence. Call it after Sentences. What it returns can be kept after Close, as long as the passage's Tokens are.
// marks reads the passage's marks afresh, since a reading uses them up.
func (reading *Reading) Survey(marks func() []*marks.Mark) []Sentence {
	r := reading.reader
	guesses := r.guess(marks)
	all := make([]Sentence, 0, len(r.sentences))
	for i, s := range r.sentences {
		if s.from == s.to {
			continue
		}
		out := Sentence{
			Tokens: slices.Clip(s.tokens), Reading: s.reading, start: s.start, end: s.end,
			OpensBlock: s.opensBlock, Marked: len(s.marks) > 0, Withheld: s.withheld, Unread: s.unread, IsPartial: s.isFlagged() && !s.unread, Block: s.block, doc: r.Doc,
			Quoted: r.isSpoken(s.tokens[len(s.tokens)/2]),
		}
		if guesses != nil {
			out.Guesses, out.Follows, out.Like = guesses[i].answers, guesses[i].follows, guesses[i].like
		}
		if len(s.links) > 0 {
			out.Tokens = slices.Clone(s.tokens) // they are in the scratch memory
		}
		for _, l := range s.links {
			out.Links = append(out.Links, Link{To: l.to, At: r.endOf(l)})
		}
		all = append(all, out)
	}
	return all
}

// endOf is the last of a link's source: its number, or the bracket that closes its Markdown.
func (r *reader) endOf(l *link) schema.Position {
	for _, written := range r.Doc.Links {
		if l.markedUp && written.Range == l.label {
			return r.Doc.Source.Position(min(written.Destination.Start, written.End-1), written.End)
		}
	}
	return l.at
}
