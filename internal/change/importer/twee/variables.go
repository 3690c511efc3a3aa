package twee

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
)

// variables says which of a story's variables become codewords, counters and items. One is carried over only if every
// change to it is: otherwise its marks would close ways that the story leaves open.
type variables struct {
	kinds   map[string]draft.ThingKind
	lost    map[string]bool
	dialect dialect
	// contents holds the items that each list may have, and holders the list that has each item.
	contents map[string][]string
	holders  map[string]string
	// shifts holds what is added to a counter, so that it never has to go below 0.
	shifts map[string]int
	// book is nil while the story is studied, so that nothing is declared.
	book *draft.Book
}

// kind is empty for a variable that is not carried over.
func (v variables) kind(name string) draft.ThingKind {
	if v.lost[name] {
		return ""
	}
	return v.kinds[name]
}

func (v variables) id(kind draft.ThingKind, name string) string {
	if v.book == nil {
		return string(kind) + ":" + strings.ReplaceAll(name, " ", "_")
	}
	return v.book.Thing(kind, name).ID
}

func (v variables) lose(code string) {
	for _, name := range mentions(code) {
		v.lost[name] = true
	}
}

// carries reports whether every assignment in text becomes a clause.
func (v variables) carries(text string) bool {
	found, unread := changes(text)
	return unread == nil && !slices.ContainsFunc(found, func(c change) bool { return v.kind(c.name) == "" })
}

func (s *story) study() variables {
	v := variables{
		kinds: map[string]draft.ThingKind{}, lost: map[string]bool{}, dialect: s.dialect,
		contents: map[string][]string{}, holders: map[string]string{}, shifts: map[string]int{},
	}
	for _, p := range s.passages {
		if p.role == machinery && !slices.Contains(p.tags, "stylesheet") && changesVariables().MatchString(p.text) {
			v.lose(p.text)
		}
		for _, t := range p.tokens {
			v.note(t, p.role == setup)
		}
	}
	// Losing a variable loses those that are set under a condition on it.
	for round, before := 0, -1; len(v.lost) > before && len(v.kinds) > 0; round++ {
		before = len(v.lost)
		if round == limits.Nesting {
			clear(v.kinds)
		}
		for _, p := range s.passages {
			v.plan(p)
		}
	}
	starts := s.startingValues(v)
	s.checkRanges(v, starts)
	v.book = s.Book
	s.declareCounters(v, starts)
	return v
}

var changesVariables = lazy.Regexp(`(?i)<<(set|run|unset|script)|\((set|put|move):|variables|setVar|\bstate\b`)

// note learns the kind of the variables that a token sets, or loses them.
func (v variables) note(t token, isSetup bool) {
	if t.kind == opaque || t.kind == inclusion || t.kind == code && t.text == "" {
		if !onlyReads().MatchString(t.written) {
			v.lose(t.written)
		}
		return
	}
	for _, text := range t.assignments() {
		found, unread := changes(text)
		for _, statement := range unread {
			v.lose(statement)
		}
		for _, c := range found {
			startsSet := isSetup && c.kind == draft.Codewords && c.value == "true" || isSetup && c.kind != draft.Codewords && c.sign != "="
			// The hero has one bag, which could not tell an item of one list from the same item of another.
			isShared := false
			if c.kind == draft.Items && c.value != "" {
				if v.holders[c.value] == "" {
					v.holders[c.value], v.contents[c.name] = c.name, append(v.contents[c.name], c.value)
				}
				isShared = v.holders[c.value] != c.name || len(v.contents[c.name]) > limits.Steps/2
			}
			if known := v.kinds[c.name]; known != "" && known != c.kind || startsSet || isShared {
				v.lost[c.name] = true
			}
			v.kinds[c.name] = c.kind
		}
	}
}

var onlyReads = lazy.Regexp(`^(?:\(print:|<<(?:print|=|-|\$))`)

func (t token) assignments() []string {
	if t.kind == assignment {
		return []string{t.text}
	}
	return t.setters
}

// startingValues gives those that the story sets before it starts.
func (s *story) startingValues(v variables) map[string]int {
	starts := map[string]int{}
	for _, p := range s.passages {
		for _, t := range p.tokens {
			if p.role != setup {
				break
			}
			isText := t.kind == link || t.kind == words && strings.ContainsFunc(t.text, unicode.IsLetter)
			if t.kind == assignment && !v.carries(t.text) || t.kind >= code && t.kind != closing {
				s.code(t)
			} else if isText && s.dialect == harlowe {
				s.Comment(t.text)
				s.Lose(i18n.T("The text of a startup passage is kept only as a comment."))
			}
			for _, c := range v.carried(t.assignments()...) {
				starts[c.name], _ = strconv.Atoi(c.value)
			}
		}
	}
	return starts
}

// declareCounters gives them their starting values, and says in its name that one is shifted.
func (s *story) declareCounters(v variables, starts map[string]int) {
	for _, name := range slices.Sorted(maps.Keys(v.kinds)) {
		_, isSet := starts[name]
		if shift := v.shifts[name]; v.kind(name) == draft.Counters && (isSet || shift > 0) {
			counter := s.Thing(draft.Counters, name)
			counter.Start = max(0, starts[name]+shift)
			if shift > 0 {
				counter.Name += " + " + strconv.Itoa(shift)
			}
		}
	}
}
