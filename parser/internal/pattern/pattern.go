// Package pattern matches the phrasebooks' patterns against tokens.
//
//	turn to        these words, whatever their case and accents
//	(a | b c)      one of the choices
//	[a | b]        one of them, or nothing
//	<name>         a pattern of the phrasebook's own, or a terminal that the matcher's Terminal knows
//	label=X        X, captured under that label
//	\( \)          a bracket
package pattern

import (
	"math"
	"strings"

	"gbtool/parser/internal/words"
)

// Pattern is a compiled pattern.
type Pattern struct {
	word     string
	terminal string
	label    string
	// options holds the sequences to choose from, in a group. An empty one makes the group optional.
	options [][]*Pattern
	// openers holds, for each option, the bits of the words that it can start with, so that most are never tried.
	openers []uint64
}

// bitOf is a cheap hash of a word.
func bitOf(word string) uint64 {
	if word == "" {
		return 1
	}
	return 1 << ((int(word[0])*7 + int(word[len(word)-1])*13 + len(word)*3) % 64)
}

func (p *Pattern) findOpeners() *Pattern {
	p.openers = make([]uint64, len(p.options))
	for i, option := range p.options {
		empty := (&Pattern{options: [][]*Pattern{option}}).Firsts(func(word, terminal string) bool {
			if p.openers[i] |= bitOf(word); terminal != "" && !IsAssertion(terminal) {
				p.openers[i] = math.MaxUint64
			}
			return IsAssertion(terminal)
		})
		if empty {
			p.openers[i] = math.MaxUint64
		}
	}
	return p
}

// IsAssertion reports whether a terminal only looks at its place, and takes no token.
func IsAssertion(terminal string) bool {
	return terminal == "first" || terminal == "start" || terminal == "stop" || terminal == "end" || terminal == "CAPITALS"
}

// Compiler compiles patterns that share named parts.
type Compiler struct {
	Parts    map[string]string
	compiled map[string]*Pattern
}

// Compile reads a pattern. Patterns are part of the program, so a malformed one panics.
func (c *Compiler) Compile(source string) *Pattern {
	p, rest := c.group(source)
	if rest != "" {
		panic("pattern: stray bracket in " + source)
	}
	return p.findOpeners()
}

func (c *Compiler) group(s string) (*Pattern, string) {
	group := &Pattern{options: [][]*Pattern{nil}}
	for {
		if s = strings.TrimLeft(s, " \t\n"); s == "" || s[0] == ')' || s[0] == ']' {
			return group, s
		}
		if s[0] == '|' {
			group.options, s = append(group.options, nil), s[1:]
			continue
		}
		last := &group.options[len(group.options)-1]
		*last, s = c.appendItem(*last, s)
	}
}

func (c *Compiler) appendItem(sequence []*Pattern, s string) ([]*Pattern, string) {
	switch s[0] {
	case '(', '[':
		group, rest := c.group(s[1:])
		if rest == "" || (s[0] == '[') != (rest[0] == ']') {
			panic("pattern: unclosed bracket in " + s)
		}
		if s[0] == '[' {
			group.options = append(group.options, nil)
		}
		return append(sequence, group.findOpeners()), rest[1:]
	case '<':
		name, rest, _ := strings.Cut(s[1:], ">")
		return append(sequence, c.named(name)), rest
	case '\\':
		return append(sequence, &Pattern{word: s[1:2]}), s[2:]
	}
	end := strings.IndexAny(s+" ", " \t\n()[]<|=")
	if end < len(s) && s[end] == '=' {
		inner, rest := c.appendItem(nil, s[end+1:])
		return append(sequence, (&Pattern{label: s[:end], options: [][]*Pattern{inner}}).findOpeners()), rest
	}
	if s[:end] == "-" {
		return append(sequence, &Pattern{word: "-"}), s[end:]
	}
	for _, token := range words.Of(s[:end]) {
		sequence = append(sequence, &Pattern{word: token.Text})
	}
	return sequence, s[end:]
}

func (c *Compiler) named(name string) *Pattern {
	source, ok := c.Parts[name]
	if !ok {
		return &Pattern{terminal: name}
	}
	if c.compiled[name] == nil {
		if c.compiled == nil {
			c.compiled = map[string]*Pattern{}
		}
		c.compiled[name] = c.Compile(source)
	}
	return c.compiled[name]
}

// Firsts calls visit for each word or terminal that can open a match, and reports whether the pattern can be empty.
// A terminal for which visit returns true takes no token.
func (p *Pattern) Firsts(visit func(word, terminal string) (empty bool)) (empty bool) {
	if p.options == nil {
		return visit(p.word, p.terminal)
	}
	for _, sequence := range p.options {
		skipped := 0
		for skipped < len(sequence) && sequence[skipped].Firsts(visit) {
			skipped++
		}
		empty = empty || skipped == len(sequence)
	}
	return empty
}
