package prose

import (
	"sync"

	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// scratch holds what is needed only while one passage is read. Reusing it spares most of the parser's allocation.
// Nothing that goes into the graph may point into it.
type scratch struct {
	matcher       pattern.Matcher
	sentenceStore store[sentence]
	branchStore   store[branch]
	scopeStore    store[scope]
	linkStore     store[link]
	itemStore     store[flow.Item]
	tokenStore    store[words.Token]
	phraseStore   store[phrase]
	anchorStore   store[markup.Anchor]
	choiceStore   store[schema.Choice]
	sentenceList  store[*sentence]
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// Close ends the reading. Its Items cannot be used afterwards.
func (reading *Reading) Close() {
	s := reading.reader.scratch
	s.sentenceStore.reset()
	s.branchStore.reset()
	s.scopeStore.reset()
	s.linkStore.reset()
	s.itemStore.reset()
	s.tokenStore.reset()
	s.phraseStore.reset()
	s.anchorStore.reset()
	s.choiceStore.reset()
	s.sentenceList.reset()
	scratches.Put(s)
}

// store hands out parts of one array, and starts a larger one when that is full.
type store[T any] []T

// list is an empty list with room for size values. It can be appended to beyond that.
func (s *store[T]) list(size int) []T {
	if cap(*s)-len(*s) < size {
		*s = make([]T, 0, max(16, size, 2*cap(*s)))
	}
	start := len(*s)
	*s = (*s)[:start+size]
	return (*s)[start : start : start+size]
}

func (s *store[T]) keep(value T) *T { return &append(s.list(1), value)[0] }

func (s *store[T]) reset() { *s = (*s)[:0] }
