package twee

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

const (
	namePart   = `\$([\pL_][\pL\d_]*)`
	numberPart = `(\d{1,6})`
	stringPart = `["']([^"']+)["']`
)

var (
	setFlag     = lazy.Regexp(`^` + namePart + `\s*(?:to\b|=)\s*(true|false)$`)
	setCounter  = lazy.Regexp(`^` + namePart + `\s*(?:(?:to\b|=)\s*(?:(it|\$[\pL\d_]+)\s*([+-]))?|([+-])=)\s*` + numberPart + `$`)
	setNegative = lazy.Regexp(`^` + namePart + `\s*(?:to\b|=)\s*(-\d{1,4})$`)
	stepByOne   = lazy.Regexp(`^` + namePart + `\s*(\+\+|--)$`)
	emptyList   = lazy.Regexp(`^` + namePart + `\s*(?:to\b|=)\s*(?:\[\s*\]|\((?:a|array|ds|dataset):\s*\))$`)
	setList     = lazy.Regexp(`^` + namePart + `(?:\.(push|pushUnique|delete|deleteAll)\(\s*|\s+to\s+(it|\$[\pL\d_]+)\s*([+-])\s*\((?:a|array|ds|dataset):\s*)` + stringPart + `\s*\)$`)

	// assigns matches an assignment that is whole, and so does not govern the statement after it.
	assigns = lazy.Regexp(`(?s)^` + namePart + `\s*(?:to\b|[-+*/]?=).*[\pL\d"')\]}]$`)
	mention = lazy.Regexp(`[$.]([\pL_][\pL\d_]*)`)
)

// change is one assignment that a mark could make.
type change struct {
	name string
	kind draft.ThingKind
	// sign is "=", "+" or "-". value is a number, "true" or "false", or an item, which is empty when a list is emptied.
	sign, value string
}

// changes reads assignments. unread holds those that are more than a mark can say, or the whole text if it is more than assignments.
func changes(text string) (found []change, unread []string) {
	for _, statement := range statements(text) {
		c, ok := readChange(statement)
		switch {
		case ok:
			found = append(found, c)
		case assigns().MatchString(statement):
			unread = append(unread, statement)
		default:
			return nil, []string{text}
		}
	}
	return found, unread
}

// statements cuts code at each comma, semicolon or line's end that is outside quotes and brackets.
func statements(text string) (list []string) {
	from, depth, quote := 0, 0, byte(0)
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0 && c == quote:
			quote = 0
		case quote != 0:
		case c == '"', c == '`', c == '\'' && i > 0 && strings.IndexByte(" =:,([", text[i-1]) >= 0:
			quote = c
		case strings.IndexByte("([{", c) >= 0:
			depth++
		case strings.IndexByte(")]}", c) >= 0:
			depth--
		case depth == 0 && strings.IndexByte(",;\n", c) >= 0:
			list, from = append(list, strings.TrimSpace(text[from:i])), i+1
		}
	}
	return slices.DeleteFunc(append(list, strings.TrimSpace(text[from:])), func(statement string) bool { return statement == "" })
}

func readChange(text string) (change, bool) {
	isItself := func(name, written string) bool { return written == "" || written == "it" || written == "$"+name }
	if p := setFlag().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Codewords, "=", p[2]}, true
	}
	if p := setCounter().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Counters, cmp.Or(p[3], p[4], "="), p[5]}, isItself(p[1], p[2])
	}
	if p := setNegative().FindStringSubmatch(text); p != nil {
		return change{p[1], draft.Counters, "=", p[2]}, true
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

// carried lists the changes that assignments make to the variables that are carried over.
func (v variables) carried(assignments ...string) (all []change) {
	for _, text := range assignments {
		found, _ := changes(text)
		all = append(all, slices.DeleteFunc(found, func(c change) bool { return v.kind(c.name) == "" })...)
	}
	return all
}

// clauses writes changes as a mark does.
func (v variables) clauses(changes []change) (clauses []string) {
	for _, c := range changes {
		switch {
		case c.kind == draft.Counters && c.sign == "=":
			value, _ := strconv.Atoi(c.value)
			clauses = append(clauses, v.id(c.kind, c.name)+" = "+strconv.Itoa(max(0, value+v.shifts[c.name])))
		case c.kind == draft.Counters:
			clauses = append(clauses, v.id(c.kind, c.name)+" "+c.sign+c.value)
		case c.kind == draft.Items && c.value == "":
			for _, item := range v.contents[c.name] {
				clauses = append(clauses, "drop "+v.id(c.kind, item))
			}
		case c.kind == draft.Items:
			clauses = append(clauses, map[string]string{"+": "take ", "-": "drop "}[c.sign]+v.id(c.kind, c.value))
		default:
			clauses = append(clauses, map[string]string{"true": "note ", "false": "erase "}[c.value]+v.id(c.kind, c.name))
		}
	}
	return clauses
}
