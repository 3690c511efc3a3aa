package numbering

import (
	"slices"
	"strconv"

	"gbtool/schema"
)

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
