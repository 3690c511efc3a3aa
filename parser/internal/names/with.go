package names

import (
	"maps"

	"gbtool/parser/internal/found"
)

// WithCounters is a copy of the table in which marks may also name those counters. Prose may not.
func (t *Table) WithCounters(ids ...string) *Table {
	wider := *t
	wider.things = maps.Clone(t.things)
	for _, id := range ids {
		wider.things[id] = Entry{found.Counter, id}
	}
	return &wider
}
