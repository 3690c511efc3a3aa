package prose

import "gbtool/parser/internal/words"

// lookAhead lowers the level of the number that ends at r.Tokens[last], if the words after it make it a house's number,
// a quantity or a place in another book. It reads past the sentence's end, since a capital after a link makes one.
func (r *reader) lookAhead(last int, level confidence) confidence {
	next := last + 1
	if level < likely || !r.continuesBlock(next) {
		return level
	}
	afterComma := r.Tokens[next].Text == ","
	if afterComma {
		next++
	}
	if !r.continuesBlock(next) || level == sure && (r.Tokens[next].Is(words.LineStart) || r.isMenuEntry(next)) {
		return level
	}
	if r.isAddress(next, afterComma) {
		if level == likely && !afterComma && !r.Tokens[next].Is(words.LineStart) {
			return noLink
		}
		return almost
	}
	if afterComma || r.Tokens[next].Is(words.LineStart|words.AfterDash) {
		return level
	}
	if r.linkWords.ownsOrCounts(r.Tokens, next) || level == likely && r.nameLength(next) > 1 && !r.isMenuEntry(next) {
		return almost
	}
	return level
}

func (r *reader) continuesBlock(i int) bool {
	return i < len(r.Tokens) && !r.Tokens[i].Is(words.BlockStart)
}

// isMenuEntry reports whether the words from i are the next choice of a list that has lost its line ends: "Turn to 2 Mill Lane? Turn to 3".
func (r *reader) isMenuEntry(i int) bool {
	for end := i + 2*longestLinkPhrase; i < end && r.continuesBlock(i) && !words.OneOf(r.Tokens[i].Text, ".,;!)"); i++ {
		if r.Tokens[i].Text == "?" || r.startsLinkPhrase(i) {
			return true
		}
	}
	return false
}

// nameLength counts the capitalised words from i. A word that may follow a link starts no name.
func (r *reader) nameLength(i int) (n int) {
	for ; r.continuesBlock(i + n); n++ {
		t := r.Tokens[i+n]
		if t.Kind != words.Word || !t.Is(words.Capital) || t.Is(words.Capitals) && len(t.Text) > 1 || r.linkWords.followers[t.Text] || r.startsLinkPhrase(i+n) {
			break
		}
	}
	return n
}

// isAddress knows "Baker Street" and "rue des Lilas". After a comma the street needs a capital: ", route du nord" is none.
func (r *reader) isAddress(i int, afterComma bool) bool {
	const longestParticle = 3 // de l'
	for n := 1; n < r.nameLength(i); n++ {
		if r.linkWords.streetsAfter[r.Tokens[i+n].Text] {
			return true
		}
	}
	if !r.linkWords.streetsBefore[r.Tokens[i].Text] {
		return false
	}
	for n := i + 1; n <= i+1+longestParticle && r.continuesBlock(n) && !words.OneOf(r.Tokens[n].Text, ".,;:!?)"); n++ {
		if r.Tokens[n].Is(words.Capital) {
			return true
		}
	}
	return !afterComma && !r.Tokens[i].Is(words.Capital)
}

// ownsOrCounts knows "section 12 of the Penal Code" and "turn to 12 riders".
func (w *linkWords) ownsOrCounts(tokens []words.Token, i int) bool {
	t := tokens[i]
	if t.Kind != words.Word || t.Is(words.Capital) {
		return false
	}
	if owns, taken := w.owners.At(tokens, i); taken > 0 {
		return owns
	}
	return w.plurals[t.Text[len(t.Text)-1:]] && len(t.Text) > 3 && !w.followers[t.Text]
}
