package twee

import (
	"cmp"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
)

const (
	namePart   = `\$([\pL_][\pL\d_]*)`
	numberPart = `(\d{1,6})`
	stringPart = `["']([^"']+)["']`
)

var (
	setFlag    = pattern(`^` + namePart + `\s*(?:to\b|=)\s*(true|false)$`)
	setCounter = pattern(`^` + namePart + `\s*(?:(?:to\b|=)\s*(?:(it|\$[\pL\d_]+)\s*([+-]))?|([+-])=)\s*` + numberPart + `$`)
	stepByOne  = pattern(`^` + namePart + `\s*(\+\+|--)$`)
	emptyList  = pattern(`^` + namePart + `\s*(?:to\b|=)\s*(?:\[\s*\]|\((?:a|array|ds|dataset):\s*\))$`)
	setList    = pattern(`^` + namePart + `(?:\.(push|pushUnique|delete|deleteAll)\(\s*|\s+to\s+(it|\$[\pL\d_]+)\s*([+-])\s*\((?:a|array|ds|dataset):\s*)` + stringPart + `\s*\)$`)

	listTest = pattern(`^` + namePart + `(?:\s+contains\s+` + stringPart + `|\.(?:includes|contains)\(\s*` + stringPart + `\s*\))`)
	question = pattern(`^` + namePart + `(?:\s*(is not|isnot|is|neq|eq|gte|gt|lte|lt|===?|!==?|>=|<=|>|<)\s*(true|false|\d{1,6})\b)?`)
	joiner   = pattern(`^(?:(?:and|or|not)\b|&&|\|\||[!()])`)
	mention  = pattern(`[$.]([\pL_][\pL\d_]*)`)
)

// change is one assignment that a mark could make.
type change struct {
	name string
	kind draft.ThingKind
	// sign is "=", "+" or "-". value is a number, "true" or "false", or an item, which is empty when a list is emptied.
	sign, value string
}

// changes reads assignments. ok is false if any is more than a mark can say.
func changes(text string) (found []change, ok bool) {
	for statement := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || r == '\n' }) {
		if statement = strings.TrimSpace(statement); statement == "" {
			continue
		}
		c, ok := readChange(statement)
		if !ok {
			return nil, false
		}
		found = append(found, c)
	}
	return found, true
}

func readChange(text string) (change, bool) {
	isItself := func(name, written string) bool { return written == "" || written == "it" || written == "$"+name }
	if p := setFlag().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Codewords, "=", p[2]}, true
	}
	if p := setCounter().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Counters, cmp.Or(p[3], p[4], "="), p[5]}, isItself(p[1], p[2])
	}
	if p := stepByOne().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Counters, p[2][:1], "1"}, true
	}
	if p := emptyList().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Items, "=", ""}, true
	}
	if p := setList().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Items, cmp.Or(p[4], map[byte]string{'p': "+", 'd': "-"}[(p[2] + " ")[0]]), p[5]}, isItself(p[1], p[3])
	}
	return change{}, false
}

// mentions lists the names that code may read or change.
func mentions(code string) (names []string) {
	for _, parts := range mention().FindAllStringSubmatch(code, -1) {
		names = append(names, parts[1])
	}
	return names
}

// condition writes a test as a mark does. ok is false if it cannot.
func (v variables) condition(text string) (condition string, ok bool) {
	const longest = 500
	var out []string
	depth, wantsQuestion := 0, true
	for text = strings.TrimSpace(text); text != "" && len(text) < longest && len(out) < 2*limits.Nesting; text = strings.TrimSpace(text) {
		written := joiner().FindString(text)
		word := cmp.Or(map[string]string{"&&": "and", "||": "or", "!": "not"}[written], written)
		if written == "" {
			written, word = v.question(text)
		}
		if comesAfter := word == "and" || word == "or" || word == ")"; word == "" || comesAfter == wantsQuestion {
			return "", false
		}
		if depth += map[string]int{"(": 1, ")": -1}[word]; depth < 0 || depth > limits.Nesting/4 {
			return "", false
		}
		wantsQuestion = word == "and" || word == "or" || word == "not" || word == "("
		out, text = append(out, word), text[len(written):]
	}
	return strings.NewReplacer("( ", "(", " )", ")").Replace(strings.Join(out, " ")), text == "" && depth == 0 && !wantsQuestion
}

// question reads one question about a variable from the start of text. It is empty for one that a mark cannot ask.
func (v variables) question(text string) (written, asked string) {
	if p := listTest().FindStringSubmatch(text); p != nil && v.kind(p[1]) == draft.Items {
		return p[0], v.id(draft.Items, p[2]+p[3])
	}
	p := question().FindStringSubmatch(text)
	if p == nil {
		return "", ""
	}
	compare := cmp.Or(map[string]string{
		"is": "=", "eq": "=", "==": "=", "===": "=", "is not": "!=", "isnot": "!=", "neq": "!=", "!==": "!=", "gte": ">=", "gt": ">", "lte": "<=", "lt": "<",
	}[p[2]], p[2])
	switch kind, isTruth := v.kind(p[1]), p[3] == "true" || p[3] == "false"; {
	case kind == draft.Counters && !isTruth:
		return p[0], v.id(kind, p[1]) + " " + cmp.Or(compare, ">=") + " " + cmp.Or(p[3], "1")
	case kind != draft.Codewords || compare != "" && (!isTruth || compare != "=" && compare != "!="):
		return "", ""
	case (compare == "!=") != (p[3] == "false"):
		return p[0], "not " + v.id(kind, p[1])
	}
	return p[0], v.id(draft.Codewords, p[1])
}

// clauses writes assignments as a mark does, leaving out those to variables that are not carried over.
func (v variables) clauses(text string) (clauses []string) {
	found, _ := changes(text)
	for _, c := range found {
		switch {
		case v.kind(c.name) == "" || c.value == "":
		case c.kind == draft.Counters && c.sign == "=":
			clauses = append(clauses, v.id(c.kind, c.name)+" = "+c.value)
		case c.kind == draft.Counters:
			clauses = append(clauses, v.id(c.kind, c.name)+" "+c.sign+c.value)
		case c.kind == draft.Items:
			clauses = append(clauses, map[string]string{"+": "take ", "-": "drop "}[c.sign]+v.id(c.kind, c.value))
		default:
			clauses = append(clauses, map[string]string{"true": "note ", "false": "erase "}[c.value]+v.id(c.kind, c.name))
		}
	}
	return clauses
}
