package propose

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
)

// thing is an item, a codeword or a talent: one that is declared, or one that the story seems to have.
type thing struct {
	// names holds its own first, then its aliases.
	names []name
	id    string
	// declaredAs is empty until it is declared. A talent may be declared as an item.
	declaredAs found.Kind
	// shown is the mention that gives it its name.
	shown *mention
	// asks, gains and losses are in the order of the book. spellings are all the mentions that are surely of it.
	asks, gains, losses, spellings []*mention
	// given holds the paragraphs that are already known to give it.
	given []*page
	// carried is set when the hero starts with it, and picked when the reader chooses whether to.
	carried, picked bool
	// isProper is set when it is declared with a capital.
	isProper bool
}

func (t *thing) kind() found.Kind { return t.names[0].kind }

// isUnique is true of a name that could not be that of any such thing lying about.
func (t *thing) isUnique() bool { return t.names[0].fullness() > 0 }

// obtainable reports whether a way to have it is known or proposed.
func (t *thing) obtainable() bool {
	return t.carried || t.picked || len(t.given)+len(t.gains) > 0
}

// gatherThings makes one thing of all the ways in which the story asks for it.
func (s *story) gatherThings() {
	s.byNoun, s.bySpelling = map[string][]*thing{}, map[string]*thing{}
	s.declaredThings()
	asks := slices.DeleteFunc(slices.Clone(s.mentions), func(m *mention) bool { return !m.isCondition() || !s.mayBeThing(m) || s.isFigureOfSpeech(m) })
	for _, m := range asks {
		if fuller := m.antecedent(); fuller != nil {
			m.name = fuller.name
		}
	}
	// The fullest names come first, so that "a key" can be told to be the only key that there is.
	// Of the spellings of a talent or a codeword, the commonest is the true one.
	uses := map[string]int{}
	for _, m := range s.mentions {
		if m.kind != found.Item {
			uses[m.noun]++
		}
	}
	slices.SortStableFunc(asks, func(a, b *mention) int {
		if a.kind == found.Item || b.kind == found.Item {
			return cmp.Compare(b.fullness(), a.fullness())
		}
		return cmp.Compare(uses[b.noun], uses[a.noun])
	})
	for _, m := range asks {
		t := s.thingFor(m)
		if t == nil && (m.role == lacked && m.kind != found.Discipline || m.article == "the" && len(s.kindred(m.name)) > 0 && len(m.traits) == 0) {
			continue
		}
		if t == nil {
			t = s.newThing(m)
		}
		m.thing, t.spellings = t, append(t.spellings, m)
	}
	for _, m := range s.mentions {
		if m.thing == nil && m.isCondition() && m.line.Unread {
			m.thing = s.pointedAt(m)
		}
		if m.thing != nil {
			m.thing.asks = append(m.thing.asks, m)
		}
	}
}

// pointedAt is the thing that "this discipline" or "that rank" stands for: the last of its sort that the paragraph has asked about.
func (s *story) pointedAt(m *mention) *thing {
	if m.article != "the" || m.kind != found.Item || !s.among("sorts", m.noun) {
		return nil
	}
	var last *thing
	for _, l := range m.line.page.lines[:m.line.index] {
		for _, earlier := range l.mentions {
			sort := l.Tokens[earlier.spoken:earlier.from]
			if earlier.thing != nil && slices.ContainsFunc(sort, func(t words.Token) bool { return s.root(t.Text) == m.noun }) {
				last = earlier.thing
			}
		}
	}
	return last
}

func (n name) fullness() int {
	if n.kind != found.Item {
		return 2
	}
	return min(1, len(n.traits))
}

func (s *story) declaredThings() {
	for _, item := range s.Graph.Items {
		t := s.addDeclared(item.ID, found.Item, append([]string{item.Name}, item.Aliases...))
		t.carried = slices.Contains(s.Graph.Hero.Items, item.ID)
	}
	for _, codeword := range s.Graph.Codewords {
		s.addDeclared(codeword.ID, found.Codeword, []string{codeword.Name})
	}
	for _, discipline := range s.Graph.Disciplines {
		s.addDeclared(discipline.ID, found.Discipline, []string{discipline.Name})
	}
	byID := map[string]*thing{}
	for _, t := range s.things {
		byID[t.id] = t
	}
	for _, p := range s.pages {
		for _, e := range p.effects() {
			if t := byID[e.Name]; t != nil && slices.Contains(gainOps, e.Op) {
				t.given = append(t.given, p)
			}
		}
	}
}

func (s *story) addDeclared(id string, kind found.Kind, spellings []string) *thing {
	t := &thing{id: id, declaredAs: kind, isProper: spellings[0] != strings.ToLower(spellings[0])}
	for _, spelling := range spellings {
		tokens := words.Of(spelling)
		s.bySpelling[fold.ID(spelling)] = t
		whole, _ := s.properName(append(words.Of(`"`), tokens...), 0, kind)
		if kind == found.Item {
			// An item may stand for a talent that the reader picks.
			whole.kind = found.Discipline
			noun, ok := s.nounPhrase(append(tokens, words.Of(".")...), 0)
			if ok {
				t.names = append(t.names, noun.name)
			}
		}
		t.names = append(t.names, whole.name)
	}
	s.addThing(t)
	return t
}

func (s *story) addThing(t *thing) {
	s.things = append(s.things, t)
	for _, n := range t.names {
		if !slices.Contains(s.byNoun[n.noun], t) {
			s.byNoun[n.noun] = append(s.byNoun[n.noun], t)
		}
	}
}

func (s *story) newThing(m *mention) *thing {
	shown := cmp.Or(m.antecedent(), m)
	if shown.article == "your" || !shown.equals(m.name) {
		shown = m
	}
	if known := s.bySpelling[fold.ID(shown.text())]; known != nil {
		return known
	}
	t := &thing{names: []name{m.name}, shown: shown, id: s.freeID(shown.text())}
	s.bySpelling[fold.ID(shown.text())] = t
	s.addThing(t)
	return t
}

// freeID makes an id that marks can hold, and that nothing else has.
func (s *story) freeID(text string) string {
	var parts []string
	for _, t := range words.Of(text) {
		if t.Kind != words.Sign && (len(t.Text) > 2 && !s.set("of")[t.Text] || s.set("traits")[t.Text] && len(parts) > 0) {
			parts = append(parts, t.Text)
		}
	}
	base := cmp.Or(strings.Join(parts, "-"), fold.ID(text))
	id := base
	for n := 2; s.isTaken(id); n++ {
		id = base + "-" + strconv.Itoa(n)
	}
	s.ids[id] = true
	return id
}

// markWords cannot be ids, since a clause that starts with one means something else.
var markWords = []string{"and", "or", "not", "visited", "piloting", "robot", "speed", "vitesse"}

func (s *story) isTaken(id string) bool {
	_, declared := s.Names.Thing(id)
	return declared || s.ids[id] || slices.Contains(markWords, id)
}

// mayBeThing rules out counters, figures of speech, and what characters say.
func (s *story) mayBeThing(m *mention) bool {
	switch {
	case m.line.Quoted && !m.kept || m.kind == found.Counter:
		return false
	case m.kind == found.Item:
		// "Soothing Leaves" is a name, whatever its noun means elsewhere.
		isName := (m.capitalised() || s.isOwnWeapon(m)) && len(m.traits) > 0 && s.among("concrete-in-names", m.noun) && s.matchAt(s.pattern("sheet"), m.line, m.from) < 0
		// "The letter G" is no letter to carry.
		isSign := !m.capitalised() && !m.listed && m.to < len(m.line.Tokens) && len(m.line.Tokens[m.to].Text) == 1 && m.line.Tokens[m.to].Is(words.Capital)
		return !isSign && (isName || !s.among("abstract", m.noun)) && s.numbers[m.noun] == 0 && !s.among("money", m.noun) && !s.coins[m.noun]
	}
	return true
}

// isPortable is true of a noun for something that can be carried, and of "the head of an axe".
func (s *story) isPortable(m *mention) bool {
	isWhole := func(t words.Token) bool { return s.among("portable", t.Text) }
	return s.among("portable", m.noun) || s.among("parts", m.noun) && slices.ContainsFunc(m.line.Tokens[m.from:m.to], isWhole)
}

// isOwnWeapon is true of "your Elven weapon", which is one thing and not whichever the hero holds.
func (s *story) isOwnWeapon(m *mention) bool {
	return m.article == "your" && s.among("weapon", m.noun) && slices.ContainsFunc(m.line.Tokens[m.from:m.to], func(t words.Token) bool { return t.Is(words.Capital) })
}

// isFigureOfSpeech is true of "if you have the nerve": with so weak a verb, an unknown noun needs a capital or an "a".
func (s *story) isFigureOfSpeech(m *mention) bool {
	isKnown := m.kind != found.Item || m.capitalised() || s.among("portable", m.noun) || s.bySpelling[fold.ID(m.text())] != nil
	isOne := m.article == "a" && m.count <= 1 && s.isSingular(m) && !s.isOf(m.line.Tokens, max(0, m.from-1))
	return !isKnown && !isOne && s.matchAt(s.pattern("possess"), m.line, m.verb) < 0
}

// kindred lists the things that have the same noun.
func (s *story) kindred(n name) []*thing {
	return slices.DeleteFunc(slices.Clone(s.byNoun[n.noun]), func(t *thing) bool {
		return !slices.ContainsFunc(t.names, func(own name) bool { return own.kind == n.kind && own.noun == n.noun })
	})
}

// thingFor is the one thing that a mention names, or nil.
func (s *story) thingFor(m *mention) *thing {
	if known := s.bySpelling[fold.ID(m.text())]; known != nil && (m.fullness() > 0 || len(s.kindred(m.name)) < 2) {
		return known
	}
	kindred := s.kindred(m.name)
	fits := []func(own name) bool{
		m.equals,
		func(own name) bool { return len(own.traits) > 0 && own.within(m.name) },
		m.within,
	}
	for _, fit := range fits {
		fitting := slices.DeleteFunc(slices.Clone(kindred), func(t *thing) bool { return !slices.ContainsFunc(t.names, fit) })
		if len(fitting) == 1 {
			return fitting[0]
		}
		// "If you do not have this key" means the one that the paragraph has just named.
		for _, t := range fitting {
			if slices.ContainsFunc(t.spellings, func(other *mention) bool { return other.line.page == m.line.page }) {
				return t
			}
		}
	}
	if m.kind != found.Item {
		return s.misspelt(m)
	}
	return s.vesselOf(m)
}

// vesselOf is the bottle of Antidote, for "the Antidote". It is nil if there is none.
func (s *story) vesselOf(m *mention) *thing {
	for _, vessel := range slices.Sorted(maps.Keys(s.set("vessels"))) {
		for _, t := range s.byNoun[vessel] {
			if (m.capitalised() || m.isCondition()) && len(m.traits) == 0 && slices.Equal(t.names[0].traits, []string{s.trait(m.noun)}) {
				return t
			}
		}
	}
	return nil
}

// misspelt is the codeword or talent whose name a mention gets slightly wrong, cuts short, or parts from its first word.
func (s *story) misspelt(m *mention) *thing {
	const shortest = 6
	if known := s.bySpelling[fold.ID(m.line.Words(m.spoken, m.to))]; known != nil {
		return known
	}
	// A scanner may have put a space in it.
	runOn, wordsOn := m.noun, m.noun
	for _, t := range m.line.Tokens[m.to:min(len(m.line.Tokens), m.to+4)] {
		runOn += t.Text
		if !s.small[t.Text] {
			wordsOn += t.Text
		}
	}
	for _, t := range s.things[:min(len(s.things), horizon)] {
		for _, own := range t.names {
			isLong := min(len(own.noun), len(m.noun)) >= shortest
			isSplit := len(own.noun) > len(m.noun) && (strings.HasPrefix(runOn, own.noun) || strings.HasPrefix(wordsOn, own.noun))
			if own.kind == m.kind && (isSplit || isLong && (isSlip(m.noun, own.noun) || isCut(m.noun, own.noun) || isCut(own.noun, m.noun))) {
				return t
			}
		}
	}
	return nil
}

func isCut(word, whole string) bool {
	return strings.HasPrefix(whole, word) && 4*len(word) >= 3*len(whole)
}

// isSlip reports whether a word is another but for about one letter in six. Three would make a Lunar Lord of a Solar one.
func isSlip(word, meant string) bool {
	most := min(2, len(meant)/6)
	return len(word)-len(meant) <= most && len(meant)-len(word) <= most && levenshtein.ComputeDistance(word, meant) <= most
}
