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
	"math"
	"slices"

	"gbtool/parser/internal/words"
)

// Pattern is a compiled pattern: a choice between sequences. An empty one makes it optional.
type Pattern struct {
	options []option
	// starts lets through every word that a match can start with.
	starts                    sieve
	opensOnTerminal, optional bool
	// skippable is set when an empty option is its only way to take no token.
	skippable bool
	// named is set for a part that several patterns may share.
	named bool
}

type option struct {
	sequence []item
	// starts is a smaller sieve, with every bit set if the option can start with a terminal or take no token.
	starts uint64
}

func (o *option) admits(hash uint16) bool { return o.starts&(1<<(hash&63)) != 0 }

// item is one step of a sequence.
type item struct {
	kind itemKind
	// hash is that of a word.
	hash uint16
	// text is a word, the name of a terminal or an assertion, or the label of a group.
	text string
	// inner is the pattern of a group or a denial.
	inner *Pattern
}

type itemKind uint8

const (
	word itemKind = iota
	group
	terminal
	// These two only look at their place, and take no token: <@name> and <!name>.
	assertion
	denial
)

// Nothing matches no text, not even an empty one.
var Nothing = &Pattern{}

func newOption(sequence []item) option {
	if len(sequence) > 0 && sequence[0].kind == word {
		return option{sequence, 1 << (sequence[0].hash & 63)}
	}
	var p Pattern
	if p.addStarts(sequence) || p.opensOnTerminal {
		return option{sequence, math.MaxUint64}
	}
	return option{sequence, p.starts.folded()}
}

func newPattern(options []option) *Pattern {
	p := &Pattern{options: options}
	for _, o := range options {
		if p.addStarts(o.sequence) {
			p.optional, p.skippable = true, !p.optional && len(o.sequence) == 0
		}
	}
	return p
}

// addStarts adds what a sequence can start with, and reports whether it can also take no token at all.
func (p *Pattern) addStarts(sequence []item) (canBeEmpty bool) {
	for _, it := range sequence {
		switch it.kind {
		case word:
			p.starts.add(it.hash)
			return false
		case terminal:
			p.opensOnTerminal = true
			return false
		case group:
			for i := range p.starts {
				p.starts[i] |= it.inner.starts[i]
			}
			p.opensOnTerminal = p.opensOnTerminal || it.inner.opensOnTerminal
			if !it.inner.optional {
				return false
			}
		case assertion, denial:
		}
	}
	return true
}

// MayStart is a quick test, never wrongly false, of whether a match can start at an index.
func (p *Pattern) MayStart(tokens []words.Token, at int) bool {
	return p.optional || p.opensOnTerminal || p.starts.admits(hashAt(tokens, at))
}

// Reversed matches the same words from last to first. The pattern must hold no terminal.
func (p *Pattern) Reversed() *Pattern { return p.reversed(map[*Pattern]*Pattern{}) }

func (p *Pattern) reversed(done map[*Pattern]*Pattern) *Pattern {
	if done[p] != nil {
		return done[p]
	}
	options := make([]option, len(p.options))
	for i, o := range p.options {
		sequence := slices.Clone(o.sequence)
		slices.Reverse(sequence)
		for j := range sequence {
			if sequence[j].kind == group {
				sequence[j].inner = sequence[j].inner.reversed(done)
			}
		}
		options[i] = newOption(sequence)
	}
	done[p] = newPattern(options)
	return done[p]
}

// Words is the set of those that some patterns spell out.
func Words(patterns ...*Pattern) map[string]bool {
	const usualWords = 2000
	set, seen := make(map[string]bool, usualWords), map[*Pattern]bool{}
	// A grammar says the same words again and again, so the last with each hash is not added twice.
	var last [1 << 11]string
	var add func(*Pattern)
	add = func(p *Pattern) {
		if p.named && seen[p] {
			return
		}
		if p.named {
			seen[p] = true
		}
		for _, o := range p.options {
			for i := range o.sequence {
				it := &o.sequence[i]
				if slot := &last[int(it.hash)%len(last)]; it.kind == word && *slot != it.text {
					set[it.text], *slot = true, it.text
				} else if it.kind == group {
					add(it.inner)
				}
			}
		}
	}
	for _, p := range patterns {
		add(p)
	}
	return set
}
