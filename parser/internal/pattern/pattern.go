// Package pattern matches a language's patterns against tokens.
//
//	turn to        these words, whatever their case and accents
//	(a | b c)      one of the choices
//	[a | b]        one of them, or nothing
//	<name>         another pattern of the language, or a terminal that the matcher's Terminal knows
//	<@name>        a terminal that only looks at its place, and takes no token
//	<!name>        nothing, where that other pattern does not match
//	label=X        X, captured under that label
//	\( \)          a bracket
package pattern

import (
	"slices"
	"strings"

	"gbtool/parser/internal/words"
)

// Pattern is a compiled pattern.
type Pattern struct {
	word     string
	terminal string
	label    string
	unless   *Pattern
	// group is nil but for a choice.
	*group
}

// group is a choice between sequences. An empty one makes it optional.
type group struct {
	options []option
	// hollow are the options that can take no token, which alone are left when the next one does not pass starts.
	hollow   []option
	starts   sieve
	optional bool
}

type option struct {
	sequence []*Pattern
	starts   sieve
}

// isAssertion reports whether a pattern only looks at its place, and takes no token.
func (p *Pattern) isAssertion() bool { return p.unless != nil || strings.HasPrefix(p.terminal, "@") }

// Compiler compiles patterns that share named parts.
type Compiler struct {
	Parts    map[string]string
	compiled map[string]*Pattern
	tokens   []words.Token
}

// Compile reads a pattern. Patterns are part of the program, so a malformed one panics.
func (c *Compiler) Compile(source string) *Pattern {
	sequences, rest := c.sequences(source)
	if rest != "" {
		panic("pattern: stray bracket in " + source)
	}
	return newGroup("", sequences)
}

func (c *Compiler) sequences(s string) ([][]*Pattern, string) {
	sequences := [][]*Pattern{nil}
	for {
		if s = strings.TrimLeft(s, " \t\n"); s == "" || s[0] == ')' || s[0] == ']' {
			return sequences, s
		}
		if s[0] == '|' {
			sequences, s = append(sequences, nil), s[1:]
			continue
		}
		last := &sequences[len(sequences)-1]
		*last, s = c.appendItem(*last, s)
	}
}

func (c *Compiler) appendItem(sequence []*Pattern, s string) ([]*Pattern, string) {
	switch s[0] {
	case '(', '[':
		sequences, rest := c.sequences(s[1:])
		if rest == "" || (s[0] == '[') != (rest[0] == ']') {
			panic("pattern: unclosed bracket in " + s)
		}
		if s[0] == '[' {
			sequences = append(sequences, nil)
		}
		return append(sequence, newGroup("", sequences)), rest[1:]
	case '<':
		name, rest, _ := strings.Cut(s[1:], ">")
		return append(sequence, c.named(name)), rest
	case '\\':
		return append(sequence, &Pattern{word: s[1:2]}), s[2:]
	}
	end := strings.IndexAny(s, " \t\n()[]<|=")
	if end < 0 {
		end = len(s)
	}
	if end < len(s) && s[end] == '=' {
		inner, rest := c.appendItem(nil, s[end+1:])
		return append(sequence, newGroup(s[:end], [][]*Pattern{inner})), rest
	}
	if s[:end] == "-" {
		return append(sequence, &Pattern{word: "-"}), s[end:]
	}
	c.tokens, _ = words.Cut(c.tokens[:0], s, 0, end, 0)
	for _, token := range c.tokens {
		sequence = append(sequence, &Pattern{word: token.Text})
	}
	return sequence, s[end:]
}

func (c *Compiler) named(name string) *Pattern {
	if other, negated := strings.CutPrefix(name, "!"); negated {
		return &Pattern{unless: c.Compile("<" + other + ">")}
	}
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

// Reversed matches the same words from last to first. The pattern must hold no terminal.
func (p *Pattern) Reversed() *Pattern {
	if p.group == nil {
		return p
	}
	sequences := make([][]*Pattern, len(p.options))
	for i, option := range p.options {
		for _, item := range slices.Backward(option.sequence) {
			sequences[i] = append(sequences[i], item.Reversed())
		}
	}
	return newGroup(p.label, sequences)
}

// AddWords adds those that the pattern spells out to a set.
func (p *Pattern) AddWords(set map[string]bool) { p.addWords(set, map[*group]bool{}) }

func (p *Pattern) addWords(set map[string]bool, seen map[*group]bool) {
	if p.word != "" {
		set[p.word] = true
	}
	if p.group == nil || seen[p.group] {
		return
	}
	seen[p.group] = true
	for _, option := range p.options {
		for _, item := range option.sequence {
			item.addWords(set, seen)
		}
	}
}

// Nothing matches no text, not even an empty one.
var Nothing = newGroup("", nil)
