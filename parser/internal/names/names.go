// Package names looks up what a book declares: its items, counters, codewords, disciplines, robots and paragraphs.
package names

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/language"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// Entry is a declared thing.
type Entry struct {
	Kind found.Kind
	ID   string
}

// Table holds a book's names. It is read-only once built.
type Table struct {
	Rules  schema.Rules
	System *schema.System

	entries []Entry
	things  map[string]Entry
	robots  map[string]bool
	// provided holds the counters that come with the rule system, which marks may name in either language.
	provided map[string]bool
	inferred map[string]bool
	// wordings holds the ways in which prose names each thing, by first word.
	wordings map[string][]wording
	// spoken holds those of them that leave no doubt.
	spoken wordTree
	// starts admits each form of their first words.
	starts words.Sieve
	// paragraphs maps an id to itself, and anchors a folded name to an id; a section's id is empty.
	paragraphs, anchors map[string]string
	// spellers are made for the first name that is not declared.
	spellers func() map[found.Kind]*fold.Speller
}

type wording struct {
	Entry
	words []string
	// weak wordings are ids, which stand back when another thing's name holds them.
	weak bool
}

// New gathers the names of a book whose declarations and robots are known. aliases are more names for its things.
func New(book *schema.Book, aliases map[string][]string, headings []layout.Heading) *Table {
	t := &Table{
		Rules: book.Rules, System: system.Of(book), things: map[string]Entry{}, robots: map[string]bool{}, provided: map[string]bool{}, wordings: map[string][]wording{},
		paragraphs: make(map[string]string, len(headings)), anchors: map[string]string{}, inferred: book.InferredIDs(),
	}
	for _, item := range book.Items {
		t.add(Entry{found.Item, item.ID}, slices.Concat([]string{item.Name}, item.Aliases, aliases[item.ID]))
	}
	for _, counter := range book.Counters {
		t.add(Entry{found.Counter, counter.ID}, append([]string{counter.Name}, aliases[counter.ID]...))
		t.provided[counter.ID] = len(aliases[counter.ID]) > 0
	}
	for _, codeword := range book.Codewords {
		t.add(Entry{found.Codeword, codeword.ID}, append([]string{codeword.Name}, aliases[codeword.ID]...))
	}
	for _, discipline := range book.Disciplines {
		t.add(Entry{found.Discipline, discipline.ID}, append([]string{discipline.Name}, aliases[discipline.ID]...))
	}
	for i := range t.System.Scores {
		// The usual names are the language's business. Prose finds any other as it does a counter's.
		score := &t.System.Scores[i]
		spoken := append([]string{score.Name, score.French}, score.Aliases...)
		if usual, _ := Score(fold.String(score.ID)); score.Slot != "" && usual != score.Slot {
			t.add(Entry{found.Counter, score.ID}, spoken)
			continue
		}
		for _, name := range spoken {
			if _, isUsual := Score(fold.String(name)); !isUsual && score.Slot != "" {
				t.addWording(wording{Entry: Entry{found.Counter, score.ID}}, name)
			}
		}
	}
	t.growTree()
	for _, robot := range book.Robots {
		t.robots[robot.ID] = true
		t.entries = append(t.entries, Entry{found.Robot, robot.ID})
	}
	t.addHeadings(headings)
	t.spellers = sync.OnceValue(t.makeSpellers)
	return t
}

func (t *Table) add(entry Entry, spoken []string) {
	t.entries = append(t.entries, entry)
	t.things[fold.ID(entry.ID)] = entry
	for i, name := range append(spoken, strings.ReplaceAll(entry.ID, "_", " ")) {
		t.addWording(wording{Entry: entry, weak: i == len(spoken)}, name)
	}
}

func (t *Table) addWording(w wording, name string) {
	for _, token := range words.Of(name) {
		w.words = append(w.words, singular(token.Text, w.Kind))
	}
	if len(w.words) > 0 {
		t.wordings[w.words[0]] = append(t.wordings[w.words[0]], w)
	}
}

// singular lets "1 pièce d'or" name the counter "pièces d'or". It also makes one word of the two spellings of "clé".
func singular(word string, kind found.Kind) string {
	if strings.HasPrefix(word, "clef") && len(word) <= len("clefs") {
		word = "cle" + word[len("clef"):]
	}
	if kind == found.Counter && len(word) > 3 {
		return strings.TrimSuffix(word, "s")
	}
	return word
}

// growTree fills spoken. It keeps "a key" from meaning the item `key` in a book that also has a silver key.
func (t *Table) growTree() {
	owners := map[string]Entry{}
	shared := map[string]bool{}
	for _, list := range t.wordings {
		for _, w := range list {
			for _, word := range w.words {
				if owner, ok := owners[word]; ok && owner != w.Entry {
					shared[word] = true
				}
				owners[word] = w.Entry
			}
		}
	}
	for first, list := range t.wordings {
		for _, form := range []string{first, first + "s", strings.Replace(first, "cle", "clef", 1), strings.Replace(first+"s", "cle", "clef", 1)} {
			t.starts.Add(form)
		}
		for _, w := range list {
			if !w.weak || len(w.words) > 1 || !shared[first] {
				t.spoken.add(w)
			}
		}
	}
}

// wordTree holds wordings under their words, since a book may have hundreds of keys.
type wordTree struct {
	ends []wording
	next map[string]*wordTree
}

// roughly is the same for all the forms of a word that singular makes one.
func roughly(word string) string { return strings.TrimRight(singular(word, found.Item), "s") }

func (tree *wordTree) add(w wording) {
	for _, word := range w.words {
		if tree.next == nil {
			tree.next = map[string]*wordTree{}
		}
		if tree.next[roughly(word)] == nil {
			tree.next[roughly(word)] = &wordTree{}
		}
		tree = tree.next[roughly(word)]
	}
	tree.ends = append(tree.ends, w)
}

func (t *Table) addHeadings(headings []layout.Heading) {
	for _, h := range slices.Backward(headings) {
		if h.FileName != "" {
			t.anchors[fold.ID(h.FileName)] = h.ID
		}
	}
	for _, h := range slices.Backward(headings) {
		for _, anchor := range h.Anchors {
			t.anchors[anchor] = h.ID
		}
	}
	for _, h := range slices.Backward(headings) {
		if h.ID != "" {
			t.paragraphs[h.ID] = h.ID
			if !fold.IsNumber(h.ID) {
				t.anchors[fold.ID(h.ID)] = h.ID
			}
		}
	}
}

// Thing finds an item, counter, codeword or discipline by its id, whatever its case and accents.
func (t *Table) Thing(id string) (Entry, bool) {
	entry, ok := t.things[fold.ID(id)]
	return entry, ok
}

// IsInferred reports whether an id is that of a thing which the book names, but does not declare.
func (t *Table) IsInferred(id string) bool { return t.inferred[id] }

// Robot reports whether a robot with that id can be piloted.
func (t *Table) Robot(id string) bool { return t.robots[id] }

// Nearest is the declared id, of one of those kinds, that name is most likely a slip for.
func (t *Table) Nearest(name string, kinds ...found.Kind) string {
	var nearest []string
	for _, kind := range kinds {
		if speller := t.spellers()[kind]; speller != nil {
			nearest = append(nearest, speller.Nearest(name))
		}
	}
	return fold.Nearest(name, slices.DeleteFunc(nearest, func(id string) bool { return id == "" }))
}

// Same reports whether two tables hold the same names.
func Same(a, b *Table) bool {
	if a == nil || b == nil {
		return a == b
	}
	// Functions are never equal, and the spellers and the tree follow from the rest.
	first, second := *a, *b
	first.spellers, second.spellers = nil, nil
	first.spoken, second.spoken = wordTree{}, wordTree{}
	return reflect.DeepEqual(first, second)
}

func (t *Table) makeSpellers() map[found.Kind]*fold.Speller {
	ids, spellers := map[found.Kind][]string{}, map[found.Kind]*fold.Speller{}
	for _, entry := range t.entries {
		ids[entry.Kind] = append(ids[entry.Kind], entry.ID)
	}
	for kind := range ids {
		spellers[kind] = fold.NewSpeller(ids[kind])
	}
	return spellers
}

// Spoken finds the longest name, of one of those kinds, at the start of tokens. A name that two things share is none.
func (t *Table) Spoken(tokens []words.Token, kinds ...found.Kind) (entry Entry, taken int) {
	if len(tokens) == 0 || !t.starts.Admits(tokens[0].Hash) {
		return Entry{}, 0
	}
	ambiguous, tree := false, &t.spoken
	for i := range tokens {
		tree = tree.next[roughly(tokens[i].Text)]
		if tree == nil {
			break
		}
		for _, w := range tree.ends {
			isWord := func(word string, token words.Token) bool { return word == singular(token.Text, w.Kind) }
			if !slices.Contains(kinds, w.Kind) || !slices.EqualFunc(w.words, tokens[:i+1], isWord) {
				continue
			}
			ambiguous = len(w.words) == taken && (ambiguous || w.Entry != entry)
			entry, taken = w.Entry, len(w.words)
		}
	}
	if ambiguous {
		return Entry{}, 0
	}
	return entry, taken
}

// Opens reports whether some name starts with a word.
func (t *Table) Opens(word string) bool { return t.spoken.next[roughly(word)] != nil }

// Paragraph resolves a number or a name as written. The id of one that is missing is what a broken link keeps.
func (t *Table) Paragraph(written string) (id string, exists bool) {
	written = fold.WithoutZeros(written)
	if _, ok := t.paragraphs[written]; ok {
		return written, true
	}
	if id := t.anchors[fold.ID(written)]; id != "" && !fold.IsNumber(written) {
		return id, true
	}
	return written, false
}

// IsSection reports whether an anchor names a heading that is not a paragraph's.
func (t *Table) IsSection(anchor string) bool {
	id, ok := t.anchors[fold.ID(anchor)]
	return ok && id == ""
}

// Has reports whether the rule system has a score in that slot.
func (t *Table) Has(score schema.Score) bool { return system.Has(t.System, score) }

// IDs lists the declared things of one kind.
func (t *Table) IDs(kind found.Kind) (ids []string) {
	for _, entry := range t.entries {
		if entry.Kind == kind {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

func answersTo(figure *schema.Figure, name string) bool {
	id := fold.ID(name)
	return slices.ContainsFunc(append([]string{figure.ID, figure.Name, figure.French}, figure.Aliases...), func(other string) bool { return fold.ID(other) == id })
}

// Score gives the slot of the score that a name stands for. It may be one that the system lacks, unless the book has another use for the name.
func (t *Table) Score(name string) (schema.Score, bool) {
	entry, isThing := t.Thing(name)
	for i := 0; isThing && i < len(t.System.Scores); i++ {
		if score := &t.System.Scores[i]; score.ID == entry.ID && entry.Kind == found.Counter {
			return score.Slot, score.Slot != ""
		}
	}
	slot, usual := Score(fold.String(name))
	return slot, usual && (!isThing || system.Has(t.System, slot))
}

// Provided gives the id of the score or the counter that a name is the French or the alias of, and otherwise the name.
func (t *Table) Provided(name string) string {
	if _, isThing := t.Thing(name); isThing {
		return name
	}
	tokens := words.Of(name)
	if entry, taken := t.Spoken(tokens, found.Counter); taken == len(tokens) && taken > 0 && t.provided[entry.ID] {
		return entry.ID
	}
	return name
}

// Test finds one of the system's tests by its id, or by a name of the score that it is called after.
func (t *Table) Test(name string) *schema.Test {
	if test := system.Test(t.System, schema.Score(fold.ID(name))); test != nil {
		return test
	}
	if slot, usual := Score(fold.String(name)); usual {
		return system.Test(t.System, slot)
	}
	return nil
}

// Stat finds the id of a figure of the stat blocks.
func (t *Table) Stat(name string) (string, bool) {
	for i := range t.System.Figures {
		if answersTo(&t.System.Figures[i], name) {
			return t.System.Figures[i].ID, true
		}
	}
	slot, isScore := t.Score(name)
	if usual, isUsual := Score(fold.String(name)); !isScore && isUsual {
		slot, isScore = usual, true
	}
	return string(slot), isScore && slot != schema.Luck && slot != schema.Fate
}

var scoreNames = language.Once(func(l *language.Language) language.Lexicon[schema.Score] {
	return language.NewLexicon(l, map[string]schema.Score{
		"label-skill": schema.Skill, "label-stamina": schema.Stamina, "label-luck": schema.Luck, "label-fate": schema.Fate, "label-defence": schema.Defence,
	})
})

var speedNames = language.Once(func(l *language.Language) language.Lexicon[schema.Speed] {
	return language.NewLexicon(l, map[string]schema.Speed{
		"label-slow": schema.Slow, "label-medium": schema.Medium, "label-fast": schema.Fast, "label-very-fast": schema.VeryFast,
	})
})

// Score reads a score's name as marks write it, in English or French whatever the book's language. The word is folded.
func Score(word string) (schema.Score, bool) {
	score, taken := scoreNames(language.For("en")).At([]words.Token{{Text: word}}, 0)
	return score, taken > 0
}

// Speed is SpeedIn for marks.
func Speed(tokens []words.Token) (schema.Speed, int) { return SpeedIn(language.For("en"), tokens) }

// SpeedIn reads a speed at the start of tokens, and says how many it took; 0 for none.
func SpeedIn(l *language.Language, tokens []words.Token) (schema.Speed, int) {
	return speedNames(l).At(tokens, 0)
}
