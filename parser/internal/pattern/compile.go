package pattern

import (
	"strings"

	"gbtool/parser/internal/words"
)

// Compiler compiles patterns that share named parts.
type Compiler struct {
	Parts    map[string]string
	compiled map[string]*Pattern
	tokens   []words.Token
	items    pile[item]
	options  pile[option]
}

// pile gathers lists that nest, and keeps the finished ones in large arrays: a grammar has thousands, and is compiled at every start.
type pile[T any] struct{ open, free []T }

// close finishes the list that was begun when open had a length of start.
func (p *pile[T]) close(start int) []T {
	list := p.take(len(p.open) - start)
	copy(list, p.open[start:])
	p.open = p.open[:start]
	return list
}

// take is a new list of zero values.
func (p *pile[T]) take(size int) (list []T) {
	if len(p.free) < size {
		p.free = make([]T, max(512, size))
	}
	list, p.free = p.free[:size:size], p.free[size:]
	return list
}

// Compile reads a pattern. Patterns are part of the program, so a malformed one panics.
func (c *Compiler) Compile(source string) *Pattern {
	p, rest := c.choice(source, false)
	if rest != "" {
		panic("pattern: stray bracket in " + source)
	}
	return p
}

// choice reads up to a closing bracket, or to the end.
func (c *Compiler) choice(s string, optional bool) (p *Pattern, rest string) {
	firstOption, firstItem := len(c.options.open), len(c.items.open)
	for s != "" && s[0] != ')' && s[0] != ']' {
		switch s[0] {
		case ' ', '\t', '\n':
			s = s[1:]
		case '|':
			c.closeOption(firstItem)
			s = s[1:]
		default:
			s = c.readItem(s)
		}
	}
	c.closeOption(firstItem)
	if optional {
		c.closeOption(firstItem)
	}
	return newPattern(c.options.close(firstOption)), s
}

func (c *Compiler) closeOption(firstItem int) {
	c.options.open = append(c.options.open, newOption(c.items.close(firstItem)))
}

func (c *Compiler) add(it item) { c.items.open = append(c.items.open, it) }

func (c *Compiler) addWord(text string) { c.add(item{kind: word, text: text, hash: words.Hash(text)}) }

var endsWord = [256]bool{' ': true, '\t': true, '\n': true, '(': true, ')': true, '[': true, ']': true, '<': true, '|': true, '=': true}

// readItem adds what s starts with to the open sequence.
func (c *Compiler) readItem(s string) (rest string) {
	switch s[0] {
	case '(', '[':
		inner, rest := c.choice(s[1:], s[0] == '[')
		if rest == "" || (s[0] == '[') != (rest[0] == ']') {
			panic("pattern: unclosed bracket in " + s)
		}
		c.add(item{kind: group, inner: inner})
		return rest[1:]
	case '<':
		name, rest, _ := strings.Cut(s[1:], ">")
		c.add(c.named(name))
		return rest
	case '\\':
		c.addWord(s[1:2])
		return s[2:]
	}
	end := 0
	for end < len(s) && !endsWord[s[end]] {
		end++
	}
	switch {
	case strings.HasPrefix(s[end:], "="):
		firstOption, firstItem := len(c.options.open), len(c.items.open)
		rest = c.readItem(s[end+1:])
		c.closeOption(firstItem)
		c.add(item{kind: group, text: s[:end], inner: newPattern(c.options.close(firstOption))})
		return rest
	case s[:end] == "-":
		c.addWord("-")
	default:
		c.tokens, _ = words.Cut(c.tokens[:0], s, 0, end, 0)
		for _, token := range c.tokens {
			c.addWord(token.Text)
		}
	}
	return s[end:]
}

func (c *Compiler) named(name string) item {
	if c.compiled[name] != nil {
		return item{kind: group, inner: c.compiled[name]}
	}
	source, isPart := c.Parts[name]
	switch {
	case name[0] == '!':
		return item{kind: denial, inner: c.Compile("<" + name[1:] + ">")}
	case name[0] == '@':
		return item{kind: assertion, text: name}
	case !isPart:
		return item{kind: terminal, text: name}
	case c.compiled == nil:
		c.compiled = map[string]*Pattern{}
	}
	c.compiled[name] = c.Compile(source)
	c.compiled[name].named = true
	return item{kind: group, inner: c.compiled[name]}
}
