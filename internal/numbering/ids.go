package numbering

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gbtool/schema"
)

// IsNumber tells a paragraph's number, as an id or as written, from its name.
func IsNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// WithoutZeros makes an id of a number written as "012". It leaves a name as it is.
func WithoutZeros(text string) string {
	if !IsNumber(text) {
		return text
	}
	return cmp.Or(strings.TrimLeft(text, "0"), "0")
}

// Printed is what the published book calls a paragraph. A broken link prints the id that it names.
func (numbers Numbers) Printed(id string) string {
	if number, exists := numbers[id]; exists {
		return strconv.Itoa(number)
	}
	return id
}

// InCondition copies a condition, with its paragraphs under the numbers that the reader sees.
func (numbers Numbers) InCondition(c schema.Condition) schema.Condition {
	if c.Op == schema.Visited {
		c.Name = numbers.Printed(c.Name)
	}
	c.Args = slices.Clone(c.Args)
	for i := range c.Args {
		c.Args[i] = numbers.InCondition(c.Args[i])
	}
	return c
}
