package prose

import (
	"slices"

	"gbtool/parser/internal/words"
)

// linkConfidence says how surely the number at tokens[i], which ends at tokens[last], is a link, and where its phrase starts. An echo has no verb.
func (r *reader) linkConfidence(tokens []words.Token, i, last int, earlier []placedLink) (from int, level confidence) {
	text := func(n int) string {
		if n < 0 || n >= len(tokens) {
			return ""
		}
		return tokens[n].Text
	}
	if tokens[last].Kind == words.Number && runsOn(tokens, i) {
		return i, noLink
	}
	from, level, book := r.linkWords.leadIn(tokens, i)
	if book == nil {
		book = r.linkWords
	}
	next := last + 1
	closed := next == len(tokens) || tokens[next].Kind == words.Sign && words.OneOf(text(next), "...,;:)!?\"'(]") ||
		tokens[next].Is(words.AfterDash) || book.followers[text(next)] || tokens[next].Is(words.LineStart) && tokens[next].Is(words.Capital)
	_, inAddress := book.address.At(tokens, next)
	afterLink := slices.ContainsFunc(earlier, func(sp placedLink) bool { return sp.to <= i })
	switch {
	case (book.units[text(next)] || inAddress > 0) && !tokens[next].Is(words.LineStart):
		return i, noLink
	case level == sure:
		return from, sure
	case slices.ContainsFunc(tokens[max(0, from-2):from], func(t words.Token) bool { return book.never[t.Text] }) && tokens[from-1].Kind == words.Word && !book.joiners[text(from-1)]:
		return i, noLink
	case level == likely && closed:
		return from, likely
	case level == echo && closed && text(next) != ":" && (afterLink || pointsAt(book, tokens, from)):
		if book.ors[text(from)] || text(from) == "," {
			from++
		}
		return from, echo
	case text(i-1) == "(" && text(i+1) == ")" && r.bracketsLink(tokens, i, afterLink):
		return i, echo
	case closed && afterLink && earlier[len(earlier)-1].to == i-1 && book.ors[text(i-1)]:
		return i, echo
	case afterLink && (text(i-1) == "," || book.ors[text(i-1)]) && (i+1 == len(tokens) || words.OneOf(text(i+1), "(.")):
		return i, almost // "turn to 2 (north), 3 (south) or 4 (east)"
	case level == likely, level > noLink && (i+1 == len(tokens) || words.OneOf(text(i+1), ".)?;")) && (from == 0 || tokens[from-1].Kind != words.Number):
		return i, almost
	}
	return i, noLink
}

// splitNumberEnd is the index of the 24 of "turn to 1 24.", which a scanner has cut in two, or of the letter of "3a", or else i.
// In "turn to 5 3. Turn to 16", the 3 heads the next row of a table.
func (r *reader) splitNumberEnd(s *sentence, i int) int {
	tokens := r.Tokens[s.from:s.to]
	if r.isLettered(tokens[i:]) {
		return i + 1
	}
	if i+1 == len(tokens) || tokens[i+1].Kind != words.Number || tokens[i+1].Is(words.LineStart) || tokens[i+1].Start != tokens[i].End+1 {
		return i
	}
	whole := tokens[i].Text + tokens[i+1].Text
	if _, exists := r.Names.Paragraph(whole); !exists || len(whole) > 3 {
		return i
	}
	if i+2 < len(tokens) {
		next := tokens[i+2].Text
		closes := words.OneOf(next, ".;)?!") || r.linkWords.followers[next] && !r.linkWords.ors[next] && !tokens[i+2].Is(words.Capital)
		if !closes || r.startsLinkPhrase(s.from+i+2) || r.startsLinkPhrase(s.from+i+3) {
			return i
		}
	}
	return i + 1
}

// isLettered reports whether tokens open with the name of a paragraph such as "3a" or "3 bis".
func (r *reader) isLettered(tokens []words.Token) bool {
	if len(tokens) < 2 || tokens[1].Kind != words.Word || tokens[1].Start != tokens[0].End && tokens[1].Text != "bis" && tokens[1].Text != "ter" {
		return false
	}
	name := tokens[0].Text + tokens[1].Text
	id, exists := r.Names.Paragraph(name)
	return exists && id == name
}

// isUnderCode reports whether a number stands in a row of paragraphs below as many spells or passwords: "ZAP HOT FOF 312 408 377".
func isUnderCode(tokens []words.Token, i int) bool {
	const codeLength, fewest = 3, 3
	// A score would have fewer digits.
	isParagraph := func(n int) bool { return n >= 0 && n < len(tokens) && tokens[n].Value >= 100 }
	from, to := i, i
	for isParagraph(to) {
		to++
	}
	for to > i && isParagraph(from-1) {
		from--
	}
	count := to - from
	return count >= fewest && from >= count && !slices.ContainsFunc(tokens[from-count:from], func(t words.Token) bool {
		return t.Kind != words.Word || !t.Is(words.Capitals) || len(t.Text) != codeLength
	})
}

// runsOn reports whether a number is part of something longer: "3e", "1xx", "12.5", "1840-1892".
func runsOn(tokens []words.Token, i int) bool {
	glued := func(n int) bool { return n < len(tokens) && tokens[n].Is(words.Glued) }
	if !glued(i + 1) {
		return false
	}
	next := tokens[i+1]
	return next.Kind == words.Word && !next.Is(words.Capital) && tokens[i].End == next.Start ||
		glued(i+2) && tokens[i+2].Kind == words.Number && words.OneOf(next.Text, ".,-:/")
}

// pointsAt reports whether a verbless "au 12" follows a pause or a direction, or a link's verb earlier in the sentence.
func pointsAt(book *linkWords, tokens []words.Token, from int) bool {
	return from > 0 && len(book.pointing) > 0 && (book.pointing[tokens[from-1].Text] || tokens[from].Is(words.AfterDash) ||
		slices.ContainsFunc(tokens[max(0, from-longestLinkPhrase):from], func(t words.Token) bool { return book.verbs[t.Text] }))
}

// bracketsLink tells "east (170) or west (56)?" from a price list's "Dagger (2) 4 Gold Pieces".
func (r *reader) bracketsLink(tokens []words.Token, i int, afterLink bool) bool {
	if i < 2 || i+2 < len(tokens) && (tokens[i+2].Kind == words.Number || tokens[i+2].Text == ")") {
		return false
	}
	if r.linkWords.numbers[tokens[i-2].Text] > 1 {
		return false // "three (3) coins"
	}
	if r.linkWords.never[tokens[i-2].Text] {
		return false
	}
	return afterLink || slices.ContainsFunc(tokens, func(t words.Token) bool { return r.linkWords.choosing[t.Text] }) ||
		r.Doc.InList(int(tokens[i].Start)) && i+3 >= len(tokens) && len(tokens) > 5
}
