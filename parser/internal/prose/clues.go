package prose

import (
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

// A story has too many ways to hand over a thing for a grammar to list them, and in a raw book nobody has said what the things are.
// So this file adds up weak clues instead. Most sentences that have enough are only narration: they cast no doubt on their neighbours.

// class is a set of the lists that hold a word. language/en/clues.txt says what each is for.
type class uint16

const (
	goods class = 1 << iota
	common
	getting
	handling
	sureWord
	holder
	worth
	gameWord
)

type clueWords struct {
	classes map[string]class
	mayBe   words.Sieve

	anew, the, your, itAfter, itBefore, madeOf, having language.Set
	order, noThing                                     *pattern.Pattern
}

var clueWordsOf = language.Once(func(l *language.Language) *clueWords {
	w := &clueWords{
		classes: make(map[string]class, 1800), order: l.Pattern("clue-order"), noThing: l.Pattern("clue-no-thing"),
		anew: l.Words("clue-new"), the: l.Words("clue-the"), your: l.Words("clue-your"),
		itAfter: l.Words("clue-it-after"), itBefore: l.Words("clue-it-before"), having: l.Words("clue-having"), madeOf: l.Words("clue-made-of"),
	}
	add := func(c class, list string, endings ...string) {
		for stem := range strings.FieldsSeq(fold.String(l.Text(list))) {
			for _, ending := range endings {
				w.classes[stem+ending] |= c
				w.mayBe.Add(stem + ending)
			}
		}
	}
	for list, c := range map[string]class{"goods": goods, "getting": getting, "handling": handling, "sure": sureWord, "holders": holder, "worth": worth, "game": gameWord} {
		add(c, "clue-"+list, "")
	}
	add(goods, "hint-portable", "", "s")
	add(common, "clue-common", "", "s")
	endings := append(strings.Fields(fold.String(l.Text("clue-endings"))), "")
	add(getting, "clue-getting-stems", endings...)
	add(handling, "clue-handling-stems", endings...)
	return w
})

// clues is a set of the kinds of evidence. Each counts once in a sentence.
type clues uint32

const (
	aThing clues = 1 << iota
	aRareThing
	aNewThing
	aNamedThing
	thingIsSubject
	thingJustAbove
	anAct
	aGain
	heroGains
	heroActsOnThing
	heroActsOnIt
	intoPack
	ofWorth
	aSureWord
	aGameWord
	aGameName
	anOrder
	aPermission
	aCondition
	anOpenChoice
	choiceOfGameName
	choiceForLack
	toldInShort
	onlyOneWayOn
	besideFight
)

// points follow how much likelier each clue makes a rule in the labelled paragraphs: four points for a factor of about three.
// With enoughPoints, about one sentence in fifteen holds a rule that would have been passed over.
var points = []struct {
	clues
	points int
}{
	{aThing, 3}, {aRareThing, 1}, {aNewThing, 2}, {aNamedThing, 1}, {thingIsSubject, 2}, {thingJustAbove, 3},
	{aGain, 3}, {heroGains, 2}, {heroActsOnThing, 4}, {heroActsOnIt, 3}, {intoPack, 6}, {ofWorth, 3},
	{aSureWord, 6}, {aGameWord, 2}, {anOrder, 7}, {aPermission, 4}, {aCondition, 4},
	{anOpenChoice, 3}, {choiceOfGameName, 7}, {choiceForLack, 9}, {toldInShort, 4}, {onlyOneWayOn, 4}, {besideFight, -2},
}

const enoughPoints = 12

func (c clues) when(holds bool) clues {
	if holds {
		return c
	}
	return 0
}

func (c clues) total() (total int) {
	for _, p := range points {
		if c&p.clues != 0 {
			total += p.points
		}
	}
	return total
}

// flagClues leaves to the reader each sentence with enough points.
func (r *reader) flagClues() {
	if len(r.links) == 0 {
		return
	}
	w := clueWordsOf(language.For(r.Lang))
	var found clues
	for _, s := range r.sentences {
		found = thingJustAbove.when(found&aThing != 0) | onlyOneWayOn.when(len(r.links) == 1) | besideFight.when(len(r.Blocks) > 0)
		if s.block == nil {
			found |= r.cluesInWords(s, w)
			s.unread = s.unread || (found|r.cluesInPhrases(s, w, found)).total() >= enoughPoints
		}
	}
}

func (r *reader) cluesInPhrases(s *sentence, w *clueWords, found clues) clues {
	if len(s.links) == 0 {
		return aPermission.when(hasKind(s.phrases, offer, standing)) | aCondition.when(hasKind(s.phrases, wish, unknownIf))
	}
	isRule := func(item *flow.Item) bool { return item.Choice == nil || isGuarded(item) }
	if len(r.links) == 1 || len(s.remarks) > 0 || slices.ContainsFunc(s.items, isRule) {
		return 0
	}
	// "If you have none" is open to all, unless gbtool knows what it denies. "If you have none, or would rather not" is meant to be.
	lacks := func(f phrase) bool { return f.kind == otherwise && holdsAny(s.tokens[f.from:f.to], w.having) }
	return anOpenChoice | (choiceOfGameName.when(found&aGameName != 0) | choiceForLack.when(slices.ContainsFunc(s.phrases, lacks))).when(!holdsAny(s.tokens, r.grammar.ors) || len(s.links) > 1)
}

func (r *reader) cluesInWords(s *sentence, w *clueWords) (found clues) {
	const nearest, short = 4, 11
	// heroActed is where the hero last got or handled something.
	heroActed := -nearest - 1
	for i := range s.tokens {
		t := &s.tokens[i]
		found |= anOrder.when(r.mayOpenOrder(s, i) && r.matchAt(s, w.order, i) > i && !s.explains(i) && !r.isSpoken(*t))
		if !w.mayBe.Admits(t.Hash) {
			continue
		}
		c := w.classes[t.Text]
		if c == 0 || s.explains(i) {
			continue
		}
		before, isNamed := s.tokens[max(0, i-2):i], i > 0 && t.Is(words.Capital)
		found |= intoPack.when(c&holder != 0 && i > 0 && w.your[s.tokens[i-1].Text]) | ofWorth.when(c&worth != 0) | aSureWord.when(c&sureWord != 0)
		found |= (aGameWord | aGameName.when(isNamed)).when(c&gameWord != 0)
		switch {
		case c&goods != 0 && w.isThing(before, t):
			found |= aThing | aRareThing.when(c&common == 0) | aNewThing.when(holdsAny(before, w.anew)) | aNamedThing.when(isNamed)
			found |= thingIsSubject.when(i == len(before)) | heroActsOnThing.when(i-heroActed <= nearest)
		case c&(getting|handling) != 0 && r.matchAt(s, w.noThing, i+1) < 0:
			found |= anAct | aGain.when(c&getting != 0)
			if r.holds("@order", s, i) || holdsAny(s.tokens[max(0, i-nearest):i], r.grammar.reader) {
				heroActed = i
				found |= heroGains.when(c&getting != 0) | heroActsOnIt.when(w.hasPronoun(s.tokens, i))
			}
		}
	}
	return found | toldInShort.when(found&aThing != 0 && found&anAct != 0 && len(s.tokens) <= short)
}

// hasPronoun reports whether a verb's object is "it" or "them".
func (w *clueWords) hasPronoun(tokens []words.Token, verb int) bool {
	return verb > 0 && w.itBefore[tokens[verb-1].Text] || verb+1 < len(tokens) && w.itAfter[tokens[verb+1].Text]
}

// isThing tells a noun from a verb that is spelt alike, and from the material of "a wall of stone".
func (w *clueWords) isThing(before []words.Token, t *words.Token) bool {
	if len(before) == 0 {
		return false
	}
	last := before[len(before)-1]
	isMaterial := w.madeOf[last.Text] && !strings.HasSuffix(t.Text, "s")
	return !isMaterial && (t.Is(words.Capital) || last.Kind == words.Number || holdsAny(before, w.anew) || holdsAny(before, w.the))
}

// mayOpenOrder is true where a verb cannot be going on with the subject of an earlier one.
func (r *reader) mayOpenOrder(s *sentence, at int) bool {
	if at == 0 {
		return true
	}
	last := &s.tokens[at-1]
	return last.Kind == words.Sign && (words.OneOf(last.Text, "(:;") || last.Text == "," && at <= 3) ||
		len(s.links) > 0 && followsLink(s.tokens[:at-1]) && r.grammar.joiners[last.Text]
}
