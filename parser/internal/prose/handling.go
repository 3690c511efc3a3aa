package prose

import (
	"slices"
	"strings"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/words"
)

// handlingWords are those of a sentence in which the hero may gain or lose something. language/en/handling.txt says what each is for.
type handlingWords struct {
	verbs, sureVerbs, goods, hero, madeOf language.Set
	mayBeVerb                             words.Sieve
}

var handlingWordsOf = language.Once(func(l *language.Language) *handlingWords {
	w := &handlingWords{
		verbs: l.Words("handling-verbs"), sureVerbs: l.Words("handling-sure-verbs"), goods: l.Words("handling-goods"),
		hero: l.Words("handling-hero"), madeOf: l.Words("handling-made-of"),
	}
	for _, verbs := range []language.Set{w.verbs, w.sureVerbs} {
		for verb := range verbs {
			w.mayBeVerb.Add(verb)
		}
	}
	return w
})

// flagHandling leaves to the reader any other sentence in which the hero seems to gain or lose something. A story has too many ways
// to tell of that for a grammar to list them, and nobody has yet said what this book's things are.
// Most such sentences are only narration, so they cast no doubt on the rest of their paragraph.
func (r *reader) flagHandling() {
	if len(r.links) == 0 {
		return
	}
	w := handlingWordsOf(language.For(r.Lang))
	isRule := func(item *flow.Item) bool { return item.Choice == nil || isGuarded(item) }
	for _, s := range r.sentences {
		isChoice := len(s.links) > 0 && len(r.links) > 1
		isExplained := s.unread || isChoice || s.block != nil || len(s.remarks) > 0 || slices.ContainsFunc(s.items, isRule)
		if !isExplained && r.handles(s, w) && holdsAny(s.tokens, w.hero) {
			s.unread = true
		}
	}
}

func (r *reader) handles(s *sentence, w *handlingWords) bool {
	for i := range s.tokens {
		switch t := &s.tokens[i]; {
		case t.Kind == words.Number && r.isQuantity(s, i):
			return true
		case !w.mayBeVerb.Admits(t.Hash):
		case w.sureVerbs[t.Text], w.verbs[t.Text] && r.namesThing(s, w):
			return true
		}
	}
	return false
}

// isQuantity reports whether the narrator gives a small figure that nothing accounts for. A story would spell its numbers out.
func (r *reader) isQuantity(s *sentence, at int) bool {
	return at > 0 && len(s.phrases)+len(s.signs) == len(s.links) && s.tokens[at].Value < 100 && s.tokens[at-1].Kind == words.Word && !r.isSpoken(s.tokens[at])
}

// namesThing is false of "a wall of stone".
func (r *reader) namesThing(s *sentence, w *handlingWords) bool {
	for i, t := range s.tokens {
		isMaterial := i > 0 && w.madeOf[s.tokens[i-1].Text] && !strings.HasSuffix(t.Text, "s")
		if w.goods[t.Text] || r.grammar.isPortable(t) && !isMaterial {
			return true
		}
	}
	return false
}
