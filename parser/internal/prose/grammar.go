package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

// kind says what a phrase is. A language's entry makes phrases of the kind that it is named after.
type kind uint8

const (
	// idle words look like a rule and change nothing: "if you are still alive". A remark is the same, but is shown as a reading.
	idle kind = iota
	remark
	// moment makes a house rule of the rules that follow it: "each round". Only a guess has any.
	moment
	// anyway ends the reach of earlier conditions: "in either case".
	anyway
	// offer leaves something to the reader, and standing makes it hold from now on: "you may", "each time".
	offer
	standing
	// amend takes back or changes an effect above: "you get them back".
	amend
	// friend hints that a stat block is not an enemy's.
	friend

	// The consequences.
	do
	goTo

	// The heads, which open a condition. Only when and ask say what it is.
	when
	ask
	ifSo
	otherwise
	wish
	unknownIf

	// The signs, which only show that a sentence bears on the rules.
	sign
	diceSign
	priceSign
	sheetSign
	thingSign
)

var kindNames = map[string]kind{
	"idle": idle, "remark": remark, "moment": moment, "anyway": anyway, "offer": offer, "standing": standing, "amend": amend, "friend": friend, "do": do,
	"when": when, "ask": ask, "if-so": ifSo, "otherwise": otherwise, "wish": wish, "if": unknownIf,
	"sign": sign, "dice-sign": diceSign, "price-sign": priceSign, "sheet-sign": sheetSign, "thing-sign": thingSign,
}

// rule is one entry of a grammar: `do {$what -$amount}: lose <amount> <what>`.
type rule struct {
	kind kind
	// mark is what the words mean. Its $names are filled from what the pattern captures.
	mark    string
	pattern *pattern.Pattern
	// doubt is none for a rule that is sure, and slight for one whose name starts with "guess".
	doubt doubt
}

// grammar is a language's rules, and the small closed lists of words that tell how its clauses bear on each other.
// language/en/words.txt says what each is for.
type grammar struct {
	rules []rule
	index *pattern.Index

	numbers, ordinals map[string]int

	joiners, enders, ors, ands, unsafe, hedges, tailHedges, relatives, quoting, heroes, reader, subjects, owners, fightWords, paying, holding, dieWords, familiar language.Set

	filler, unreal, governing, harmless, circumstance, soThat, negation, refusal, denial, ruledOut, heroHurt, otherHurt, money *pattern.Pattern
	scoreWords                                                                                                                 []string
	verbEnds                                                                                                                   map[string][]string
	formal                                                                                                                     map[string]string
	// informal rules out, by their hash, most of the words that are neither familiar nor have a formal form.
	informal words.Sieve
	// vocabulary is needed only for a sentence that the rules cannot read.
	vocabulary func() *vocabulary
	// portables are the nouns for what a hero may carry.
	portables language.Set
	// mayBePortable admits those, and their plurals.
	mayBePortable words.Sieve
}

var (
	sureGrammar     = language.Once(func(l *language.Language) *grammar { return newGrammar(l, none) })
	guessingGrammar = language.Once(func(l *language.Language) *grammar { return newGrammar(l, slight) })
)

// Prepare compiles a language's grammar ahead of its first use.
func Prepare(code string) any {
	l := language.For(code)
	mixedLinkWords(l)
	return sureGrammar(l)
}

// PrepareRaw does the same for what a book with no marks needs besides.
func PrepareRaw(code string) any {
	l := language.For(code)
	clueWordsOf(l)
	return sureGrammar(l).vocabulary()
}

func newGrammar(l *language.Language, tolerated doubt) *grammar {
	g := &grammar{
		numbers: l.Values("numbers"), ordinals: l.Values("ordinals"),
		joiners: l.Words("joiners"), enders: l.Words("enders"), ors: l.Words("ors"), ands: l.Words("ands"), unsafe: l.Words("unsafe"),
		hedges: l.Words("hedges"), tailHedges: l.Words("tail-hedges"), relatives: l.Words("relatives"),
		quoting: l.Words("quoting"), heroes: l.Words("heroes"), reader: l.Words("reader"), subjects: l.Words("subjects"), owners: l.Words("owners"),
		fightWords: l.Words("fight-words"), paying: l.Words("paying"), holding: l.Words("holding"), dieWords: l.Words("die-words"),
		filler: l.Pattern("filler"), unreal: l.Pattern("unreal"), governing: l.Pattern("governing"), harmless: l.Pattern("harmless"), denial: l.Pattern("denial"), refusal: l.Pattern("refusal"),
		circumstance: l.Pattern("circumstance"), soThat: l.Pattern("so-that"), negation: l.Pattern("negation"), ruledOut: l.Pattern("ruled-out"), heroHurt: l.Pattern("hero-hurt"),
		otherHurt: l.Pattern("other-hurt"), money: l.Pattern("money"), scoreWords: slices.Sorted(maps.Keys(l.Words("misspelt"))),
		familiar: l.Words("familiar"), verbEnds: map[string][]string{}, formal: map[string]string{},
	}
	for _, form := range []string{"participle", "past", "future", "infinitive", "order", "addressed"} {
		g.verbEnds["@"+form] = strings.Fields(l.Text(form + "-ends"))
	}
	for pair := range strings.FieldsSeq(fold.String(l.Text("formal"))) {
		familiar, formal, _ := strings.Cut(pair, "=")
		g.formal[familiar] = formal
		g.informal.Add(familiar)
	}
	for word := range g.familiar {
		g.informal.Add(word)
	}
	g.portables = l.Words("hint-portable")
	for word := range g.portables {
		g.mayBePortable.Add(word)
		g.mayBePortable.Add(word + "s")
	}
	var patterns []*pattern.Pattern
	g.vocabulary = sync.OnceValue(func() *vocabulary {
		known := &vocabulary{words: pattern.Words(patterns...)}
		for word := range g.formal {
			known.words[word] = true
		}
		for word := range known.words {
			known.mayBe.Add(word)
		}
		return known
	})
	// Of two rules that take as many words the first wins, so guesses go last.
	entries := slices.Clone(l.Entries())
	slices.SortStableFunc(entries, func(a, b language.Entry) int { return cmp.Compare(doubtOfEntry(a), doubtOfEntry(b)) })
	for _, entry := range entries {
		name, mark, _ := strings.Cut(entry.Name, " {")
		kind, isRule := kindNames[strings.TrimPrefix(name, "guess ")]
		if !isRule || doubtOfEntry(entry) > tolerated {
			continue
		}
		source := entry.Value
		if kind == when {
			// "If you win quickly" asks more than "if you win".
			source = "(" + source + ") <@whole>"
		}
		r := rule{kind: kind, mark: strings.TrimSuffix(mark, "}"), pattern: l.Compile(source), doubt: doubtOfEntry(entry)}
		g.rules, patterns = append(g.rules, r), append(patterns, r.pattern)
	}
	g.index = pattern.NewIndex(patterns, g.numbers)
	return g
}

func (g *grammar) isPortable(t words.Token) bool {
	return g.mayBePortable.Admits(t.Hash) && (g.portables[t.Text] || g.portables[strings.TrimSuffix(t.Text, "s")])
}

func doubtOfEntry(entry language.Entry) doubt {
	return doubtIf(strings.HasPrefix(entry.Name, "guess "), slight)
}

// doubt is how unsure a reading is. gbtool plays only what it has no doubt of, and offers the rest as guesses.
type doubt uint8

const (
	none doubt = iota
	// slight doubt leaves a guess that is probably right, and grave doubt one that is probably not the whole rule.
	slight
	grave
	// total doubt leaves nothing to guess.
	total
)
