package pattern

import "gbtool/parser/internal/words"

// Index picks, by two tokens, the few patterns that can match at a place, so that narration is scanned once and hardly ever matched.
type Index struct {
	byHash   [256][]entry
	byDigits []entry
}

type entry struct {
	id     int
	first  string
	second sieve
}

// rest is what is left to match after a group.
type rest struct {
	sequence []*Pattern
	outer    *rest
}

// Add files a pattern under an id. One that starts with <n> or <dice> is filed under digits and each of numberWords.
// No other terminal can start one, but for those that take no token.
func (x *Index) Add(id int, p *Pattern, numberWords []string) {
	file := func(list *[]entry, first string, second sieve) {
		for i := len(*list) - 1; i >= 0 && (*list)[i].id == id; i-- {
			if (*list)[i].first == first {
				(*list)[i].second.merge(second)
				return
			}
		}
		*list = append(*list, entry{id, first, second})
	}
	eachStart(&rest{sequence: []*Pattern{p}}, func(first *Pattern, second sieve) {
		switch first.terminal {
		case "":
			file(&x.byHash[words.Hash(first.word)], first.word, second)
		case "dice":
			second = anything
			fallthrough
		case "n":
			file(&x.byDigits, "", second)
			for _, word := range numberWords {
				file(&x.byHash[words.Hash(word)], word, second)
			}
		default:
			panic("pattern: a phrase cannot start with <" + first.terminal + ">")
		}
	})
}

// eachStart visits each word or terminal that can come first, with what can follow it.
func eachStart(r *rest, visit func(first *Pattern, second sieve)) {
	for r != nil && len(r.sequence) == 0 {
		r = r.outer
	}
	if r == nil {
		return
	}
	switch p, after := r.sequence[0], (&rest{r.sequence[1:], r.outer}); {
	case p.isAssertion():
		eachStart(after, visit)
	case p.group == nil:
		visit(p, after.starts())
	default:
		for _, option := range p.options {
			eachStart(&rest{option.sequence, after}, visit)
		}
	}
}

func (r *rest) starts() (all sieve) {
	for ; r != nil; r = r.outer {
		s, optional := starts(r.sequence)
		if all.merge(s); !optional {
			return all
		}
	}
	return anything
}

// Candidates appends the ids of the patterns that may match at an index, in the order in which they were added.
func (x *Index) Candidates(ids []int, tokens []words.Token, at int) []int {
	t := &tokens[at]
	entries, first := x.byHash[t.Hash], t.Text
	if t.Kind == words.Number {
		entries, first = x.byDigits, ""
	}
	for i := range entries {
		if e := &entries[i]; e.second.admits(tokens, at+1) && e.first == first {
			ids = append(ids, e.id)
		}
	}
	return ids
}
