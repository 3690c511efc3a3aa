package schema

import "slices"

// InferredIDs is the set of the items, counters, codewords and disciplines that gbtool has inferred. It is nil for most books.
func (b *Book) InferredIDs() (ids map[string]bool) {
	add := func(id string, inferred bool) {
		if inferred && ids == nil {
			ids = map[string]bool{}
		}
		if inferred {
			ids[id] = true
		}
	}
	for i := range b.Items {
		add(b.Items[i].ID, b.Items[i].Inferred)
	}
	for i := range b.Counters {
		add(b.Counters[i].ID, b.Counters[i].Inferred)
	}
	for _, name := range slices.Concat(b.Codewords, b.Disciplines) {
		add(name.ID, name.Inferred)
	}
	return ids
}

// WithoutInferred is a copy of the book whose lists hold only what it or its rule system declares. It shares the paragraphs.
func (b *Book) WithoutInferred() *Book {
	declared := *b
	isInferred := func(name Name) bool { return name.Inferred }
	declared.Items = slices.DeleteFunc(slices.Clone(b.Items), func(item Item) bool { return item.Inferred })
	declared.Counters = slices.DeleteFunc(slices.Clone(b.Counters), func(counter Counter) bool { return counter.Inferred })
	declared.Codewords = slices.DeleteFunc(slices.Clone(b.Codewords), isInferred)
	declared.Disciplines = slices.DeleteFunc(slices.Clone(b.Disciplines), isInferred)
	return &declared
}
