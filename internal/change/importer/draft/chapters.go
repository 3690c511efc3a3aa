package draft

import (
	"slices"

	"gbtool/internal/base/i18n"
)

// Group keeps the name of a chapter's group, which gbtool has no use for.
func (b *Book) Group(name string) {
	b.Comment("group: " + name)
	b.Lose(i18n.T("The chapters’ groups are kept only as comments."))
}

// Flags adds the marks for the flags that Libro Game Creator and Magebook give a chapter, whose heading is the nth block.
func (b *Book) Flags(n int, flags []string) {
	b.CloseHTML()
	if n >= len(b.Blocks) || b.Blocks[n].Kind != Paragraph {
		return
	}
	b.Blocks[n].Pin = slices.Contains(flags, "fixed") && IsNumber(b.Blocks[n].Key)
	switch {
	case slices.Contains(flags, "death"):
		b.MarkAlone("end death")
	case slices.Contains(flags, "final"):
		b.MarkAlone("end victory")
	}
}

// SetApart makes sections of the named paragraphs that the story, which is the numbered ones, never passes through.
// mayBe says which can be sections at all.
func (b *Book) SetApart(mayBe func(key string) bool) {
	b.CloseHTML()
	// A mark would never happen in a section.
	links, inStory := b.links()
	numbered := false
	var reach func(key string)
	reach = func(key string) {
		for _, to := range links[key] {
			// A look at the rules is no step of the story.
			if !inStory[to] && !IsNumber(to) && (!mayBe(to) || !IsOpening(to)) {
				inStory[to] = true
				reach(to)
			}
		}
	}
	for key := range links {
		if IsNumber(key) || inStory[key] {
			numbered = numbered || IsNumber(key)
			reach(key)
		}
	}
	for i := range b.Blocks {
		if block := &b.Blocks[i]; numbered && block.Kind == Paragraph && !IsNumber(block.Key) && !inStory[block.Key] && mayBe(block.Key) {
			block.Kind = Section
			if block.Text() == "" {
				block.Spans = []Span{{Text: block.Key}}
			}
		}
	}
}

// links maps each paragraph's key to those that it links to, and says which have a mark.
func (b *Book) links() (links map[string][]string, marked map[string]bool) {
	links, marked = map[string][]string{}, map[string]bool{}
	key := ""
	var visit func([]Block)
	visit = func(blocks []Block) {
		for i := range blocks {
			if blocks[i].Kind == Paragraph {
				key = blocks[i].Key
				links[key] = append(links[key], key)
			}
			for _, span := range blocks[i].Spans {
				marked[key] = marked[key] || span.Role == Mark
				if span.To != "" && span.Role != Picture {
					links[key] = append(links[key], span.To)
				}
			}
			for _, cell := range blocks[i].Cells {
				visit(cell)
			}
		}
	}
	visit(b.Blocks)
	return links, marked
}
