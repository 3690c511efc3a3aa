package marks

import (
	"strings"
	"sync"

	"gbtool/internal/book/markwords"
	"gbtool/parser/internal/words"
)

// synonyms are other forms that a writer is likely to try.
var synonyms = map[string]string{
	"foe": "enemy", "foe wounded": "enemy wounded", "foe roll": "enemy roll", "foe double": "enemy double", "foe attack strength": "enemy attack strength",
	"each foe": "each enemy", "each round": "every round|each assault|à chaque assaut", "each hit": "every hit|à chaque coup porté", "each wound": "every wound|à chaque blessure", "each paragraph": "every paragraph|à chaque paragraphe",
	"rounds": "assaults", "round": "assault", "in print": "on paper", "any time": "at any time",
}

// frenchWords is markwords.French and the synonyms, cut into folded words.
var frenchWords = sync.OnceValue(func() map[string][][]string {
	all := map[string][][]string{}
	for english, forms := range markwords.French {
		for form := range strings.SplitSeq(strings.TrimSuffix(forms+"|"+synonyms[english], "|"), "|") {
			var texts []string
			for _, token := range words.Of(form) {
				texts = append(texts, token.Text)
			}
			all[english] = append(all[english], texts)
		}
	}
	return all
})

// frenchStarts admits the first word of each of those.
var frenchStarts = sync.OnceValue(func() *words.Sieve {
	starts := new(words.Sieve)
	for _, forms := range frenchWords() {
		for _, form := range forms {
			starts.Add(form[0])
		}
	}
	return starts
})

// accept takes the words of a phrase, in English or French, if they come next. A French word that the book declares as a name stays a name.
func (c *clause) accept(phrase string) bool {
	if c.next >= len(c.tokens) {
		return false
	}
	if strings.HasPrefix(phrase, c.peek().Text) && c.acceptWords(strings.Split(phrase, " ")) {
		return true
	}
	if !frenchStarts().Admits(c.peek().Hash) {
		return false
	}
	for _, form := range frenchWords()[phrase] {
		if form[0] == c.peek().Text && (len(form) > 1 || !c.isDeclared(form[0])) && c.acceptWords(form) {
			return true
		}
	}
	return false
}

// acceptWords refuses words that are the start of a longer hyphenated name.
func (c *clause) acceptWords(wanted []string) bool {
	at := c.next
	for _, word := range wanted {
		if at >= len(c.tokens) || c.tokens[at].Text != word {
			return false
		}
		at++
	}
	if at < len(c.tokens) && c.tokens[at-1].Kind == words.Word && c.tokens[at].Kind == words.Word && c.tokens[at].Is(words.Glued) && c.tokens[at-1].Text != "qu" {
		return false
	}
	c.next = at
	return true
}

// sees is accept, without taking the words.
func (c *clause) sees(phrase string) bool {
	from := c.next
	seen := c.accept(phrase)
	c.next = from
	return seen
}

// isOnly reports whether a phrase is all that is left of the clause.
func (c *clause) isOnly(phrase string) bool {
	from := c.next
	isAll := c.accept(phrase) && c.next == len(c.tokens)
	c.next = from
	return isAll
}

func (c *clause) isDeclared(name string) bool {
	_, isThing := c.Names.Thing(name)
	return isThing
}

// inFrench puts the examples in a message into French.
func inFrench(usage string) string {
	parts := strings.Split(usage, "`")
	for i := 1; i < len(parts); i += 2 {
		parts[i] = markwords.Example(parts[i])
	}
	return strings.Join(parts, "`")
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
