package twee

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
)

var (
	listTest   = lazy.Regexp(`^` + namePart + `(?:\s+(contains|does not contain)\s+` + stringPart + `|\.(?:includes|contains)\(\s*` + stringPart + `\s*\))`)
	comparison = lazy.Regexp(`^` + namePart + `(?:\s*(is not|isnot|is|neq|eq|gte|gt|lte|lt|===?|!==?|>=|<=|>|<)\s*(true|false|-?\d{1,6})\b)?`)
	joiner     = lazy.Regexp(`^(?:(?:and|or|not)\b|&&|\|\||[!()])`)
)

// test is a condition, as a mark writes it.
type test struct {
	text string
	// joined is "and" or "or", for a test made of several.
	joined string
	// holds and fails give the least that counters can be in each case.
	holds, fails floors
	questions    []question
}

// question is what a test asks of one variable. number is that of a counter, before any shift.
type question struct {
	name, compare string
	number        int
	// needsValue is set if the answer for a variable that was never set is not the answer for 0 or false.
	needsValue bool
}

// floors holds the least value that each of some counters can have.
type floors map[string]int

// both is what is known when two things are true, and either when one of them is.
func (f floors) both(other floors) floors {
	all := floors{}
	maps.Copy(all, f)
	for name, floor := range other {
		if known, ok := all[name]; !ok || floor > known {
			all[name] = floor
		}
	}
	return all
}

func (f floors) either(other floors) floors {
	all := floors{}
	for name, floor := range other {
		if known, ok := f[name]; ok {
			all[name] = min(known, floor)
		}
	}
	return all
}

func (t test) not() test {
	switch positive, isNegative := strings.CutPrefix(t.text, "not "); {
	case t.joined != "", !isNegative && strings.Contains(t.text, " "):
		t.text = "not (" + t.text + ")"
	case isNegative:
		t.text = positive
	default:
		t.text = "not " + t.text
	}
	t.joined, t.holds, t.fails = "", t.fails, t.holds
	return t
}

func (t test) inside(joiner string) string {
	if t.joined != "" && t.joined != joiner {
		return "(" + t.text + ")"
	}
	return t.text
}

func (t test) join(joiner string, other test) test {
	all := test{text: t.inside(joiner) + " " + joiner + " " + other.inside(joiner), joined: joiner, questions: slices.Concat(t.questions, other.questions)}
	if joiner == "and" {
		all.holds, all.fails = t.holds.both(other.holds), t.fails.either(other.fails)
	} else {
		all.holds, all.fails = t.holds.either(other.holds), t.fails.both(other.fails)
	}
	return all
}

const longestCondition = 500

// conditionReader reads an expression with the precedence of the story's own dialect.
type conditionReader struct {
	variables
	rest   string
	failed bool
}

// condition writes a test as a mark does. ok is false if it cannot.
func (v variables) condition(text string) (t test, ok bool) {
	r := conditionReader{variables: v, rest: strings.TrimSpace(text), failed: len(text) > longestCondition}
	t = r.either(0)
	return t, !r.failed && r.rest == ""
}

func (r *conditionReader) skip(size int) { r.rest = strings.TrimSpace(r.rest[size:]) }

// take reads one of the words, in any of its spellings.
func (r *conditionReader) take(words ...string) string {
	written := joiner().FindString(r.rest)
	word := cmp.Or(map[string]string{"&&": "and", "||": "or", "!": "not"}[written], written)
	if r.failed || !slices.Contains(words, word) {
		return ""
	}
	r.skip(len(written))
	return word
}

// either reads tests joined by "or". In Harlowe "and" binds no tighter, so all are read from left to right.
func (r *conditionReader) either(depth int) test {
	operand := r.all
	if r.dialect == harlowe {
		operand = r.one
	}
	t := operand(depth)
	for word := r.take("and", "or"); word != ""; word = r.take("and", "or") {
		t = t.join(word, operand(depth))
	}
	return t
}

func (r *conditionReader) all(depth int) test {
	t := r.one(depth)
	for r.take("and") != "" {
		t = t.join("and", r.one(depth))
	}
	return t
}

func (r *conditionReader) one(depth int) test {
	nots := 0
	for r.take("not") != "" {
		nots++
	}
	if r.take("(") == "" {
		return r.question(nots)
	}
	r.failed = r.failed || depth >= limits.Nesting/4
	t := r.either(depth + 1)
	r.failed = r.take(")") == ""
	return t.notTimes(nots)
}

func (t test) notTimes(n int) test {
	if n%2 == 1 {
		return t.not()
	}
	return t
}

// question reads one about a variable. "not" binds tighter than a comparison, so "not $gold is 1" compares a truth with a number.
func (r *conditionReader) question(nots int) test {
	if p := listTest().FindStringSubmatch(r.rest); p != nil && r.kind(p[1]) == draft.Items && (p[2] == "" || nots == 0) {
		r.failed = r.failed || cmp.Or(r.holders[p[3]+p[4]], p[1]) != p[1]
		r.skip(len(p[0]))
		return test{text: r.id(draft.Items, p[3]+p[4])}.notTimes(nots + strings.Count(p[2], "not"))
	}
	p := comparison().FindStringSubmatch(r.rest)
	if p == nil {
		r.failed = true
		return test{}
	}
	r.skip(len(p[0]))
	name, value := p[1], p[3]
	compare := cmp.Or(map[string]string{
		"is": "=", "eq": "=", "==": "=", "===": "=", "is not": "!=", "isnot": "!=", "neq": "!=", "!==": "!=", "gte": ">=", "gt": ">", "lte": "<=", "lt": "<",
	}[p[2]], p[2])
	number, err := strconv.Atoi(value)
	switch kind := r.kind(name); {
	case kind == draft.Codewords && (compare == "" || err != nil && (compare == "=" || compare == "!=")):
		t := test{text: r.id(kind, name), questions: []question{{name: name, needsValue: value == "false" && nots == 0}}}
		return t.notTimes(nots + strings.Count(compare, "!") + strings.Count(value, "false"))
	case kind == draft.Counters && compare == "" && r.dialect != harlowe:
		t := r.compared(name, "!=", 0)
		t.questions[0].needsValue = false
		return t.notTimes(nots)
	case kind == draft.Counters && err == nil && nots == 0 && (number >= 0 || r.book == nil || number+r.shifts[name] >= 0):
		return r.compared(name, compare, number)
	}
	r.failed = true
	return test{}
}

func (v variables) compared(name, compare string, number int) test {
	atZero := map[string]bool{"=": number == 0, "!=": number != 0, ">=": number <= 0, ">": number < 0, "<=": number >= 0, "<": number > 0}[compare]
	t := test{
		text:      v.id(draft.Counters, name) + " " + compare + " " + strconv.Itoa(number+v.shifts[name]),
		questions: []question{{name, compare, number, v.dialect != harlowe && atZero != (compare == "!=")}},
	}
	floor := floors{name: number}
	if compare == ">" || compare == "<=" {
		floor[name]++
	}
	if compare == "=" || compare[0] == '>' {
		t.holds = floor
	} else {
		t.fails = floor
	}
	return t
}

// guard is the condition under which a part of a passage runs.
type guard struct {
	// terms must all hold. names are the variables that they read, the first time at token since.
	terms []test
	names []string
	since int
	// unknown is set if some condition cannot be written as a mark, and never for what a go-to above it always prevents.
	unknown, never bool
	// later is set for what waits for a click or a timer.
	later bool
}

func always() guard { return guard{since: math.MaxInt} }

func (g guard) and(other guard) guard {
	return guard{
		slices.Concat(g.terms, other.terms), slices.Concat(g.names, other.names), min(g.since, other.since),
		g.unknown || other.unknown, g.never || other.never, g.later || other.later,
	}
}

// unless adds that another guard does not hold.
func (g guard) unless(other guard) guard {
	has := func(text string) bool {
		return slices.ContainsFunc(g.terms, func(t test) bool { return t.text == text })
	}
	if slices.ContainsFunc(other.terms, func(t test) bool { return has(t.not().text) }) {
		return g
	}
	other.terms = slices.DeleteFunc(slices.Clone(other.terms), func(t test) bool { return has(t.text) })
	switch {
	case other.unknown, len(g.terms) > limits.Nesting, len(other.whole().text) > longestCondition:
		g.unknown = true
	case len(other.terms) == 0:
		g.never = true
	default:
		g = g.and(guard{terms: []test{other.whole().not()}, names: other.names, since: other.since})
	}
	return g
}

func (g guard) whole() (all test) {
	for i, term := range g.terms {
		if i == 0 {
			all = term
		} else {
			all = all.join("and", term)
		}
	}
	return all
}

func (g guard) clause() []string {
	if len(g.terms) == 0 {
		return nil
	}
	return []string{"if " + g.whole().text}
}
