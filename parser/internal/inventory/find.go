package inventory

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

// wording is an entry such as `infer counter gold: <n> name=(gold pieces)`. language/en/inventory.txt explains them.
type wording struct {
	kind found.Kind
	// id is empty when it is made from the name.
	id      string
	pattern *pattern.Pattern
}

type vocabulary struct {
	wordings                  []wording
	index                     *pattern.Index
	numbers                   map[string]int
	stops, particles, carried language.Set
	misspelt                  []string
}

var vocabularyOf = language.Once(func(l *language.Language) *vocabulary {
	v := &vocabulary{numbers: l.Values("numbers"), stops: l.Words("name-stops"), particles: l.Words("name-particles"), carried: l.Words("hint-portable")}
	v.misspelt = slices.Collect(maps.Keys(l.Words("misspelt")))
	var patterns []*pattern.Pattern
	for _, entry := range l.Entries() {
		name, isWording := strings.CutPrefix(entry.Name, "infer ")
		if !isWording {
			continue
		}
		kind, id, _ := strings.Cut(name, " ")
		w := wording{kind: found.Kind(kind), id: id, pattern: l.Compile(entry.Value)}
		patterns = append(patterns, w.pattern)
		v.wordings = append(v.wordings, w)
	}
	v.index = pattern.NewIndex(patterns, v.numbers)
	return v
})

type finder struct {
	*vocabulary
	doc    *markup.Document
	tokens []words.Token
}

// Find lists the sightings in one paragraph.
func Find(doc *markup.Document, tokens []words.Token, l *language.Language) (sightings []Sighting) {
	f := &finder{vocabulary: vocabularyOf(l), doc: doc, tokens: tokens}
	matcher := pattern.Matcher{Tokens: tokens, Terminal: f.terminal}
	for at := range tokens {
		for _, candidate := range matcher.Candidates(f.index, at) {
			w := &f.wordings[candidate.ID]
			end, captures := matcher.Match(&candidate.Pattern, at)
			if end < 0 {
				continue
			}
			for _, c := range captures {
				if c.Label == "name" && !f.isSlip(tokens[c.From].Text) {
					sightings = append(sightings, f.sighting(w, tokens[c.From:c.To]))
				}
			}
			break
		}
	}
	return sightings
}

// isSlip reports whether a word is a score's name as a scanner has misread it.
func (f *finder) isSlip(word string) bool {
	const shortest, slips = 7, 2
	return len(word) >= shortest && !slices.Contains(f.misspelt, word) &&
		slices.ContainsFunc(f.misspelt, func(score string) bool {
			return score[0] == word[0] && len(score) >= shortest && levenshtein.ComputeDistance(score, word) <= slips
		})
}

func (f *finder) sighting(w *wording, name []words.Token) Sighting {
	texts := make([]string, len(name))
	for i, t := range name {
		texts[i] = t.Text
	}
	written := f.doc.Words(int(name[0].Start), int(name[len(name)-1].End))
	if len(words.Of(written)) != len(name) {
		written = strings.ToUpper(strings.Join(texts, " ")) // a scanner has cut a score's name in pieces
	}
	return Sighting{Kind: w.kind, ID: cmp.Or(w.id, strings.Join(texts, "-")), Name: written}
}

func (f *finder) terminal(name string, at int) (fewest, most int) {
	tokens := f.tokens[at:]
	if len(tokens) == 0 {
		return 0, taken(name == "@pause", 0)
	}
	first := tokens[0]
	switch name {
	case "n":
		_, isWord := f.numbers[first.Text]
		return 1, taken(isWord || first.Kind == words.Number, 1)
	case "word":
		return 1, taken(first.Kind == words.Word, 1)
	case "words":
		return 1, taken(first.Kind == words.Word, f.nounPhrase(tokens))
	case "noun-phrase":
		length := f.nounPhrase(tokens)
		return length, taken(length > 0, length)
	case "proper-name":
		length := f.properName(tokens)
		return length, taken(length > 0, length)
	case "@capital":
		return 0, taken(first.Is(words.Capital), 0)
	case "@digits":
		return 0, taken(first.Kind == words.Number, 0)
	case "@carried":
		isCarried := func(t words.Token) bool { return f.carried[strings.TrimSuffix(t.Text, "s")] || f.carried[t.Text] }
		return 0, taken(slices.ContainsFunc(tokens[:f.nounPhrase(tokens)], isCarried), 0)
	case "@pause":
		return 0, taken(first.Kind == words.Sign || first.Is(words.AfterDash|words.BlockStart), 0)
	}
	panic("inventory: no terminal is called <" + name + ">")
}

// taken is how a terminal answers the matcher.
func taken(matches bool, length int) int {
	if matches {
		return length
	}
	return -1
}

// longestName is in words.
const longestName = 8

// nounPhrase is the length of the words up to the first that no name holds, less any particles at their end.
func (f *finder) nounPhrase(tokens []words.Token) (length int) {
	if f.particles[tokens[0].Text] {
		return 0
	}
	for i, t := range tokens[:min(longestName, len(tokens))] {
		if t.Kind != words.Word || f.stops[t.Text] || i > 0 && t.Is(words.BlockStart) {
			break
		}
		if !f.particles[t.Text] {
			length = i + 1
		}
	}
	return length
}

// properName is the length of the words that are written like the first: all in capitals, or each with one.
func (f *finder) properName(tokens []words.Token) (length int) {
	const cases = words.Capital | words.Capitals
	for i, t := range tokens[:f.nounPhrase(tokens)] {
		switch {
		case f.particles[t.Text]:
		case t.Is(words.Capital) && t.Flags&cases == tokens[0].Flags&cases && (i == 0 || !t.Is(words.LineStart)):
			length = i + 1
		default:
			return length
		}
	}
	return length
}
