package twee

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
)

// variables says which of a story's variables become codewords, counters and items. One is carried over only if every
// change to it is: otherwise its marks would close ways that the story leaves open.
type variables struct {
	kinds map[string]draft.ThingKind
	lost  map[string]bool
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
		return "x"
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
	found, ok := changes(text)
	return ok && !slices.ContainsFunc(found, func(c change) bool { return v.kind(c.name) == "" })
}

func (s *story) study() variables {
	v := variables{kinds: map[string]draft.ThingKind{}, lost: map[string]bool{}}
	for _, p := range s.passages {
		if p.role == machinery && !slices.Contains(p.tags, "stylesheet") && changesVariables().MatchString(p.text) {
			v.lose(p.text)
		}
		for _, t := range p.tokens {
			v.note(t, p.role == setup, p.name == s.Start)
		}
	}
	// Losing a variable loses those that are set under a condition on it.
	for round, before := 0, -1; len(v.lost) > before && len(v.kinds) > 0; round++ {
		if before = len(v.lost); round == limits.Nesting {
			clear(v.kinds)
		}
		for _, p := range s.passages {
			v.plan(p)
		}
	}
	v.book = s.Book
	s.setStartingValues(v)
	return v
}

var changesVariables = pattern(`(?i)<<(set|run|unset|script)|\((set|put|move):|variables|setVar|\bstate\b`)

// note learns the kind of the variables that a token sets, or loses them.
func (v variables) note(t token, isSetup, isStart bool) {
	if t.kind == opaque || t.kind == inclusion || t.kind == code && t.text == "" {
		if !onlyReads().MatchString(t.written) {
			v.lose(t.written)
		}
		return
	}
	for _, text := range t.assignments() {
		found, ok := changes(text)
		if !ok {
			v.lose(text)
		}
		for _, c := range found {
			startsSet := isSetup && c.kind == draft.Codewords && c.value == "true" || isSetup && c.kind != draft.Codewords && c.sign != "="
			emptiesList := c.value == "" && !isSetup && !isStart
			if known := v.kinds[c.name]; known != "" && known != c.kind || startsSet || emptiesList {
				v.lost[c.name] = true
			}
			v.kinds[c.name] = c.kind
		}
	}
}

var onlyReads = pattern(`^(?:\(print:|<<(?:print|=|-|\$))`)

func (t token) assignments() []string {
	if t.kind == assignment {
		return []string{t.text}
	}
	return t.setters
}

func (s *story) setStartingValues(v variables) {
	for _, p := range s.passages {
		for _, t := range p.tokens {
			if p.role != setup {
				break
			}
			found, _ := changes(t.text)
			if t.kind == assignment && !v.carries(t.text) || t.kind >= code && t.kind != closing {
				s.code(t)
			}
			for _, c := range found {
				if t.kind == assignment && v.kind(c.name) == draft.Counters {
					s.Thing(draft.Counters, c.name).Start, _ = strconv.Atoi(c.value)
				}
			}
		}
	}
}

// guard is the condition under which a part of a passage is shown.
type guard struct {
	// terms must all hold. names are the variables that they read, the first time at token since.
	terms, names []string
	since        int
	// unknown is set if some condition cannot be written as a mark.
	unknown bool
}

func (g guard) and(other guard) guard {
	return guard{slices.Concat(g.terms, other.terms), slices.Concat(g.names, other.names), min(g.since, other.since), g.unknown || other.unknown}
}

func (g guard) clause() []string {
	if len(g.terms) == 0 {
		return nil
	}
	terms := slices.Clone(g.terms)
	for i, term := range terms {
		if len(terms) > 1 && strings.Contains(term, " or ") {
			terms[i] = "(" + term + ")"
		}
	}
	return []string{"if " + strings.Join(terms, " and ")}
}
