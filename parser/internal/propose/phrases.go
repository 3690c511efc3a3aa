package propose

import (
	"slices"
	"strings"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// name is a noun with the words that tell which one it is, all as roots: "the small silver keys" is key, silver.
type name struct {
	kind   found.Kind
	noun   string
	traits []string
}

// phrase is a name where it stands in a sentence. Its tokens leave out the article and any idle adjective.
type phrase struct {
	name
	from, to int
}

// longestName is the most words that tell one thing from another.
const longestName = 3

// nounPhrase reads the name of a thing, from the token after its article.
func (h *hints) nounPhrase(tokens []words.Token, at int) (p phrase, ok bool) {
	for h.isNameWord(tokens, at) && h.isNameWord(tokens, at+1) && (h.isIdle(tokens, at) || h.numbers[tokens[at].Text] > 0) {
		at++
	}
	// "A small, sharp knife".
	if h.nounLast && h.isNameWord(tokens, at+2) && tokens[at+1].Text == "," && h.among("plain", tokens[at].Text) {
		return h.nounPhrase(tokens, at+2)
	}
	// "A bottle of Potion of Strength" is that potion.
	isVessel := at+2 < len(tokens) && h.among("drinks", tokens[at+2].Text) && h.among("vessels", tokens[at].Text)
	if h.isNameWord(tokens, at) && (isVessel || h.among("measures", tokens[at].Text)) && h.isOf(tokens, at+1) && at+2 < len(tokens) {
		if h.the[tokens[at+2].Text] || h.a[tokens[at+2].Text] {
			at++
		}
		return h.nounPhrase(tokens, at+2)
	}
	if !h.isNameWord(tokens, at) {
		return phrase{}, false
	}
	p = phrase{name: name{kind: found.Item, noun: h.root(tokens[at].Text)}, from: at, to: at + 1}
	if h.nounLast {
		h.readToNoun(tokens, &p)
	}
	for next := h.nextTrait(tokens, p.to); next >= 0 && len(p.traits) < longestName; next = h.nextTrait(tokens, next+1) {
		if !h.among("plain", tokens[next].Text) && !h.isAdverb(tokens[next]) {
			p.traits, p.to = append(p.traits, h.trait(tokens[next].Text)), next+1
		}
	}
	for isHyphenated(tokens, p.to) {
		p.to++
	}
	return p, true
}

// isIdle is true of an adjective that tells no thing from another. Where the noun comes first, so is any word just before a known noun.
func (h *hints) isIdle(tokens []words.Token, at int) bool {
	word, next := tokens[at], tokens[at+1]
	isVerb := at+2 < len(tokens) && (h.a[tokens[at+2].Text] || h.the[tokens[at+2].Text] || h.your[tokens[at+2].Text]) && !h.isOf(tokens, at+2)
	isNoun := h.among("portable", next.Text) && !h.among("traits", next.Text) && !isVerb && !next.Is(words.AfterDash)
	return !next.Is(words.Glued) && (h.among("plain", word.Text) || !h.nounLast && isNoun && !word.Is(words.Capital) && !h.among("portable", word.Text))
}

// isHyphenated is true of each later part of "hors-la-loi", but not of the word after a "d'" that stands alone.
func isHyphenated(tokens []words.Token, at int) bool {
	if at == 0 || at >= len(tokens) || !isWord(tokens[at]) || !isWord(tokens[at-1]) {
		return false
	}
	return tokens[at].Is(words.Glued) && (len(tokens[at-1].Text) > 1 || tokens[at-1].Is(words.Glued))
}

func (h *hints) isNameWord(tokens []words.Token, at int) bool {
	return at < len(tokens) && isWord(tokens[at]) && !h.small[tokens[at].Text] && len(tokens[at].Text) > 1
}

func (h *hints) isAdverb(t words.Token) bool {
	return len(t.Text) > len("slowly") && strings.HasSuffix(t.Text, h.language.Text("hint-adverb-ending")) && !t.Is(words.Capital) && !h.among("portable", t.Text)
}

func (h *hints) isOf(tokens []words.Token, at int) bool {
	return at < len(tokens) && h.set("of")[tokens[at].Text]
}

// trait is an adjective's root, without the e of a French feminine.
func (h *hints) trait(word string) string {
	word = h.root(word)
	if len(word) > 3 {
		word = strings.TrimSuffix(word, "e")
	}
	return h.root(word)
}

// readToNoun moves past the adjectives, in a language that puts them first.
func (h *hints) readToNoun(tokens []words.Token, p *phrase) {
	last, portable := p.from, -1
	for at := p.from; at <= p.from+longestName && h.isNameWord(tokens, at); at++ {
		word := tokens[at].Text
		isVerb := strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing") && len(word) > len("sling")
		if at > p.from && (tokens[at].Is(words.AfterDash) || h.numbers[word] > 0 || isVerb && !h.isNameWord(tokens, at+1)) {
			break
		}
		last = at
		if h.among("portable", word) {
			portable = at
		} else if portable >= 0 && !h.among("traits", tokens[portable].Text) && !tokens[at].Is(words.Capital|words.Glued) {
			last = portable
			break
		}
	}
	p.noun, p.to = h.root(tokens[last].Text), last+1
	for _, t := range tokens[p.from:last] {
		if !h.among("plain", t.Text) {
			p.traits = append(p.traits, h.trait(t.Text))
		}
	}
}

// nextTrait is the index of a word after the noun that tells which one it is, or -1.
func (h *hints) nextTrait(tokens []words.Token, at int) int {
	word := at
	if h.isOf(tokens, at) {
		word++
		if word < len(tokens) && h.set("plain-the")[tokens[word].Text] {
			word++
		}
	}
	// In French, the word for gold is also a small one.
	if word >= len(tokens) || !h.isNameWord(tokens, word) && (word == at || !h.set("traits")[tokens[word].Text]) || tokens[at].Is(words.AfterDash) {
		return -1
	}
	t := tokens[word]
	// A list that has lost its line breaks runs one entry into the next: "A dagger Two swords".
	if h.numbers[t.Text] > 0 && t.Is(words.Capital) && !tokens[at-1].Is(words.Capital) || word > at && tokens[at].Is(words.Capital) && !tokens[at].Is(words.Capitals) {
		return -1
	}
	telling := t.Is(words.Capital) || h.among("traits", t.Text)
	switch {
	case word == at && (h.nounLast || t.Is(words.Capital) && !t.Is(words.Glued) && h.among("portable", t.Text) && !h.among("traits", t.Text) && !h.among("drinks", t.Text)):
		return -1
	case telling, word == at && t.Is(words.Glued):
		return word
	case word > at:
		// "De fer" and "du roi" tell which; "à la main" and "en bandoulière" tell how it is held.
		if h.set("loose-of")[tokens[at].Text] || h.among("abstract", t.Text) {
			return -1
		}
		return word
	case word+1 == len(tokens) || tokens[word+1].Kind == words.Sign || h.set("or")[tokens[word+1].Text]:
		return word
	}
	return -1
}

// properName reads a codeword or a talent: words in quotation marks, or with capitals and what joins them.
func (h *hints) properName(tokens []words.Token, at int, kind found.Kind) (p phrase, ok bool) {
	quoted := at < len(tokens) && (tokens[at].Text == `"` || tokens[at].Text == "'")
	if quoted {
		at++
	}
	p = phrase{name: name{kind: kind}, from: at, to: at}
	for i := at; i < len(tokens) && i < at+8 && isWord(tokens[i]); i++ {
		t := tokens[i]
		if quoted || i > at && isHyphenated(tokens, i) || t.Is(words.Capital) && (i == at || !h.small[t.Text]) {
			p.to = i + 1
		} else if i == at || !h.isOf(tokens, i) && !h.set("the")[t.Text] {
			break
		}
	}
	// A scanner may cut a word anywhere, so the name is kept without its spaces.
	for _, t := range tokens[p.from:p.to] {
		if !h.small[t.Text] {
			p.noun += t.Text
		}
	}
	return p, p.noun != ""
}

func (n name) equals(other name) bool {
	return n.within(other) && len(n.traits) == len(other.traits)
}

// within reports whether another name says all that this one does.
func (n name) within(other name) bool {
	return n.kind == other.kind && n.noun == other.noun && !slices.ContainsFunc(n.traits, func(trait string) bool { return !slices.Contains(other.traits, trait) })
}
