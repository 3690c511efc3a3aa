package office

import (
	"slices"
	"strings"

	"gbtool/internal/change/importer/draft"
	"gbtool/parser"
)

// Cut finds the paragraphs among a document's blocks. The parser decides, as it does for a text file.
func Cut(book *draft.Book) error {
	book.End()
	if book.Err != nil || book.Working {
		return book.Err
	}
	found, err := cut(book.NameToCut(), book.Blocks)
	if err == nil && found.paragraphs < 2 && slices.ContainsFunc(book.Blocks, func(b draft.Block) bool { return b.Kind == draft.Row }) {
		// The whole book may be a table, with a paragraph in each row.
		if flat, flatErr := cut(book.NameToCut(), draft.Flatten(book.Blocks)); flatErr == nil && flat.paragraphs > max(1, found.paragraphs) {
			found = flat
		}
	}
	if err != nil {
		return err
	}
	if found.paragraphs == 0 {
		found.nameLinkedHeadings()
	}
	book.Blocks = joinWrapped(found.rebuild())
	takeTitle(book)
	resolveLinks(book.Blocks, anchorsOf(book.Blocks))
	return nil
}

// cutting is what the parser made of each block.
type cutting struct {
	blocks     []draft.Block
	heads      map[int]head
	pageNumber map[int]bool
	paragraphs int
}

// head is a block that heads a paragraph, or a section if it has no id.
type head struct {
	id, title string
	level     int
	// styled heads are set in a heading style. Another may have the paragraph's text after its number.
	styled bool
}

func cut(name string, blocks []draft.Block) (*cutting, error) {
	c := &cutting{blocks: blocks, heads: map[int]head{}, pageNumber: map[int]bool{}}
	if err := c.readStyledHeadings(name); err != nil {
		return nil, err
	}
	// Block i is line 2i+1.
	var manuscript strings.Builder
	for i := range blocks {
		if h := c.heads[i]; draft.IsNumber(h.id) && h.title == "" {
			manuscript.WriteString(h.id + "\n\n")
		} else {
			manuscript.WriteString(roughLine(&blocks[i]) + "\n\n")
		}
	}
	passages, err := parser.Cut(name, []byte(manuscript.String()))
	if err != nil && c.paragraphs == 0 {
		return nil, err
	}
	c.addBareHeadings(passages)
	c.findPageNumbers(passages)
	return c, nil
}

// readStyledHeadings finds the numbers among the blocks that are set in a heading style.
func (c *cutting) readStyledHeadings(name string) error {
	var headings strings.Builder
	for i := range c.blocks {
		if block := &c.blocks[i]; block.Kind == draft.Section {
			headings.WriteString("## " + roughLine(block))
		}
		headings.WriteByte('\n')
	}
	passages, err := parser.Cut(name+".md", []byte(headings.String()))
	for _, p := range passages {
		if i := p.At.Line - 1; draft.IsNumber(p.ID) {
			c.heads[i] = head{id: p.ID, title: p.Title, level: c.blocks[i].Level, styled: true}
			c.paragraphs++
		}
	}
	return err
}

// addBareHeadings settles between the headings that have a style and those that the parser finds by their numbers.
func (c *cutting) addBareHeadings(passages []parser.Passage) {
	styled, bare := map[string]bool{}, 0
	for _, h := range c.heads {
		styled[h.id] = styled[h.id] || h.title == ""
	}
	for _, p := range passages {
		if p.ID != "" && !c.heads[p.At.Line/2].styled {
			bare++
		}
	}
	mostlyStyled := c.paragraphs >= bare
	for _, p := range passages {
		i := p.At.Line / 2
		_, taken := styled[p.ID]
		switch {
		case i >= len(c.blocks) || c.blocks[i].Kind == draft.Row || c.heads[i].styled:
		case p.ID == "" && p.Title != "" && c.blocks[i].Kind == draft.Prose && c.blocks[i].Label == "" && (c.paragraphs == 0 || i == 0):
			c.heads[i] = head{level: p.Level}
		case draft.IsNumber(p.ID) && (!mostlyStyled || !taken && isNumberAlone(roughLine(&c.blocks[i]))):
			c.heads[i] = head{id: p.ID}
		}
	}
	c.dropChapterNumbers()
}

// dropChapterNumbers makes a section of "2. Rules" where paragraph 2 has a heading of another kind.
func (c *cutting) dropChapterNumbers() {
	rank := func(h head) int {
		if h.title == "" {
			return Levels + 1
		}
		return h.level
	}
	best := map[string]int{}
	for _, h := range c.heads {
		best[h.id] = max(best[h.id], rank(h))
	}
	c.paragraphs = 0
	for i, h := range c.heads {
		if h.styled && rank(h) < best[h.id] {
			c.heads[i] = head{title: h.title + " (" + h.id + ")", level: h.level, styled: true}
		} else if h.id != "" {
			c.paragraphs++
		}
	}
}

// findPageNumbers finds the typed page numbers, which the parser leaves out of the text.
func (c *cutting) findPageNumbers(passages []parser.Passage) {
	for n, p := range passages {
		end := len(c.blocks)
		if n+1 < len(passages) {
			end = min(end, passages[n+1].At.Line/2)
		}
		for i := p.At.Line / 2; i < end; i++ {
			if _, isHead := c.heads[i]; !isHead && c.blocks[i].Kind == draft.Prose && len(c.blocks[i].Spans) == 1 {
				text := strings.TrimSpace(c.blocks[i].Text())
				c.pageNumber[i] = draft.IsNumber(text) && !strings.Contains(p.Markdown, text)
			}
		}
	}
}
