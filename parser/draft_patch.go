package parser

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"gbtool/internal/base/parallel"
	"gbtool/internal/book/source"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/move"
	"gbtool/schema"
)

// Nearly every keystroke changes the text of one paragraph, and nothing that the rest of the book depends on. A Draft then cuts and
// reads that paragraph alone, and moves what follows it. Whenever it is not sure that a whole compilation would give the same, it
// makes one. A new step of the compiler that looks across paragraphs needs a guard here: the Draft's property test will say so.

// retyping is an edit of one file, within one paragraph.
type retyping struct {
	before, after *source.File
	// start and end are the bytes of before that were replaced.
	start, end int
}

// findRetyping gives nil unless exactly one file has changed.
func findRetyping(before, after []*source.File) *retyping {
	if !slices.EqualFunc(before, after, func(a, b *source.File) bool { return a.Name == b.Name }) {
		return nil
	}
	var edit *retyping
	for i := range before {
		was, is := before[i].Text, after[i].Text
		start := sharedLength(min(len(was), len(is)), func(from, to int) bool { return was[from:to] == is[from:to] })
		if start == len(was) && start == len(is) {
			continue
		}
		if edit != nil {
			return nil
		}
		tail := sharedLength(min(len(was), len(is))-start, func(from, to int) bool { return was[len(was)-to:len(was)-from] == is[len(is)-to:len(is)-from] })
		edit = &retyping{before[i], after[i], start, len(was) - tail}
	}
	return edit
}

// sharedLength counts the bytes, up to most, that two texts have alike. Comparing them by blocks is many times quicker.
func sharedLength(most int, alike func(from, to int) bool) (length int) {
	for _, block := range [...]int{4096, 64, 1} {
		for length+block <= most && alike(length, length+block) {
			length += block
		}
	}
	return length
}

func (e *retyping) shift() move.By {
	return move.By{Lines: e.after.Lines() - e.before.Lines(), Bytes: len(e.after.Text) - len(e.before.Text)}
}

// patch gives the book after an edit, or nil. c has compiled a book that differs from its Manuscript by such edits alone.
func (c *compiler) patch(before, after []*source.File) *Manuscript {
	edit := findRetyping(before, after)
	if edit == nil || !c.isCutLocally(edit) || !keepsItsFiles(before, after) || !c.isAsOnDisk() {
		return nil
	}
	index, window := c.paragraphAround(edit)
	if index < 0 {
		return nil
	}
	old := &c.Book.Paragraphs[index]
	was, is := c.readAlone(edit.before, window[0], window[1], old), c.readAlone(edit.after, window[0], window[1]+edit.shift().Bytes, old)
	// Reading the old text alone shows whether the rest of the book had any bearing on it.
	if was == nil || is == nil || !reflect.DeepEqual(was.paragraph, old) || !edit.staysWithin(window[0], was, is) {
		return nil
	}
	// Sightings count only in a raw book.
	was.clues.sightings, is.clues.sightings = nil, nil
	if !reflect.DeepEqual(was.clues, is.clues) || !reflect.DeepEqual(seenFromOutside(old), seenFromOutside(is.paragraph)) {
		return nil
	}
	alone := schema.Book{Format: c.Book.Format, Lang: c.Book.Lang, Rules: c.Book.Rules, Robots: []schema.Robot{}, Paragraphs: []schema.Paragraph{*is.paragraph}}
	if alone.Validate() != nil {
		return nil
	}
	return c.spliced(edit, after, index, was, is)
}

// isCutLocally is false where a paragraph's text may decide the book's language, its things, or where other paragraphs start,
// and where moving what stands below it is not enough.
func (c *compiler) isCutLocally(edit *retyping) bool {
	lang, _ := c.settings.Text("lang")
	isMarked := !c.raw && strings.Contains(edit.after.Text, "{") == strings.Contains(edit.before.Text, "{")
	hasBareNumbers := slices.ContainsFunc(c.files, func(file chapter) bool { return file.Manuscript })
	quotesAPlace := slices.ContainsFunc(c.Faults, func(f found.Fault) bool { return strings.Contains(f.Message.EN+f.Help.EN, edit.before.Name+":") })
	// With a footnote or a link's definition, a paragraph has positions outside its own lines.
	borrows := slices.ContainsFunc(c.passages, func(p *passage) bool { return p.HasDefinitions() })
	hasPages := strings.Contains(edit.after.Text, "\f") || strings.Contains(edit.before.Text, "\f")
	return lang != "" && isMarked && !c.followedLinks && !hasBareNumbers && !quotesAPlace && !borrows && !hasPages
}

// keepsItsFiles reports whether the same files are still part of the book.
func keepsItsFiles(before, after []*source.File) bool {
	for i := 1; i < len(after); i++ {
		if source.IsOtherBook(before[i].Text, before[0].Text) != source.IsOtherBook(after[i].Text, after[0].Text) {
			return false
		}
	}
	return len(source.Originals(before))+len(source.Originals(after)) == 0
}

// isAsOnDisk reports whether the system file and the pictures are still as they were found.
func (c *compiler) isAsOnDisk() bool {
	for _, image := range c.Images {
		if _, err := os.Stat(filepath.Join(c.Book.Dir, image.Path)); err != nil {
			return false
		}
	}
	if c.SystemFile == nil {
		return !c.settings.Has("system")
	}
	now, err := source.ReadSystem(c.Book.Dir, c.SystemFile.Name)
	return err == nil && now.Text == c.SystemFile.Text
}

// paragraphAround finds the last paragraph that starts above an edit, and the bytes from its heading to the end of the next paragraph.
func (c *compiler) paragraphAround(edit *retyping) (index int, window [2]int) {
	paragraphs, file := c.Book.Paragraphs, edit.before
	index, window = -1, [2]int{0, len(file.Text)}
	for i := range paragraphs {
		switch at := &paragraphs[i].At; {
		case at.File != file.Name:
		case at.Offset < edit.start:
			index = i
		case index < 0 || i > index+1:
			_, window[1] = file.Line(at.Line)
			return c.belowItsHeading(edit, index, window)
		}
	}
	return c.belowItsHeading(edit, index, window)
}

func (c *compiler) belowItsHeading(edit *retyping, index int, window [2]int) (int, [2]int) {
	if index < 0 {
		return -1, window
	}
	line := c.Book.Paragraphs[index].At.Line
	heading, start := edit.before.Line(line)
	if !strings.HasPrefix(heading, "#") || edit.start <= start+len(heading) || edit.end > window[1] {
		return -1, window
	}
	return index, [2]int{start, window[1]}
}

// lonePassage is a paragraph that has been read from a few lines of its file.
type lonePassage struct {
	*passage
	// text runs from its heading to the next, and rest is what was cut with it.
	text, rest string
}

// readAlone reads the paragraph that opens some bytes of a file, and keeps its heading. It gives nil if anything is amiss there.
func (c *compiler) readAlone(file *source.File, from, to int, heading *schema.Paragraph) *lonePassage {
	// The copy keeps the reading from holding the whole file in memory.
	window, err := source.Decode(file.Name, []byte(file.Text[from:to]))
	if err != nil || window.Text != file.Text[from:to] {
		return nil
	}
	var faults found.List
	book, followedLinks := c.layout, false
	book.LinksTo = func(int) bool { followedLinks = true; return false }
	chunks, err := layout.Open(window, &faults).Chunks("", book)
	if err != nil || followedLinks || faults.Faults != nil || chunks[0].ID != heading.ID {
		return nil
	}
	p := &passage{Chunk: &chunks[0], language: c.language, paragraph: new(schema.Paragraph), titleSpans: heading.Heading}
	p.Title, p.found.Paragraph = heading.Title, p.ID
	if guarded(c.scan, p) != nil || slices.ContainsFunc(p.blocks, c.isRobot) || guarded(c.read, p) != nil || len(p.images)+len(p.found.Faults) > 0 {
		return nil
	}
	by := move.By{Lines: heading.At.Line - 1, Bytes: from}
	*p.paragraph, p.found.References = by.Paragraph(*p.paragraph), by.References(p.found.References)
	end := len(window.Text)
	if len(chunks) > 1 {
		_, end = window.Line(chunks[1].At.Line)
	}
	return &lonePassage{p, window.Text[:end], window.Text[end:]}
}

// staysWithin reports whether an edit leaves the next heading alone, and holds none of the Markdown that reaches beyond a paragraph:
// comments, blocks of code, definitions, and the links in brackets by which a section may become a paragraph.
func (e *retyping) staysWithin(offset int, was, is *lonePassage) bool {
	if was.rest != is.rest || e.end > offset+len(was.text) {
		return false
	}
	untouched := was.text[e.end-offset:]
	for _, text := range [...]string{was.text, is.text} {
		_, afterLabel, _ := strings.Cut(text, "]")
		defines := strings.Contains(afterLabel, ":")
		if defines || strings.ContainsAny(text, "<%`~") || strings.Contains(text, "->") || strings.ContainsAny(strings.TrimSuffix(text, untouched), "[]") {
			return false
		}
	}
	return true
}

// outside is all that the reading of other paragraphs takes from one, or changes in it: see chargeOnce and houserules.go.
type outside struct {
	enemies []schema.Enemy
	against []string
	effects []schema.Effect
	priced  []schema.Choice
}

func seenFromOutside(paragraph *schema.Paragraph) outside {
	p := move.Nowhere(*paragraph)
	seen := outside{enemies: p.Enemies}
	for _, step := range p.Steps {
		if step.If == nil && step.On == nil {
			seen.effects = append(seen.effects, step.Effects...)
		}
		for i := 0; step.Fight != nil && i < len(step.Fight.Rules); i++ {
			seen.against = append(seen.against, step.Fight.Rules[i].Against)
		}
	}
	for i := range paragraph.Choices {
		if hasPriceInProse(&paragraph.Choices[i]) {
			seen.priced = append(seen.priced, p.Choices[i])
		}
	}
	return seen
}

func withoutWords(paragraph *schema.Paragraph) schema.Paragraph {
	p := move.Nowhere(*paragraph)
	p.Text = nil
	for i := range p.Sentences {
		p.Sentences[i].Text = ""
	}
	return p
}

// spliced is the manuscript with one paragraph replaced, and all that stands below it moved.
func (c *compiler) spliced(edit *retyping, files []*source.File, index int, was, is *lonePassage) *Manuscript {
	m, book := *c.Manuscript, *c.Book
	m.Book = &book
	if !reflect.DeepEqual(withoutWords(was.paragraph), withoutWords(is.paragraph)) {
		m.wordings = new(byte)
	}
	below := move.Below{File: edit.before.Name, Offset: was.paragraph.At.Offset + len(was.text) - was.At.Offset, By: edit.shift()}

	book.Paragraphs = make([]schema.Paragraph, len(c.Book.Paragraphs))
	references := parallel.Start(func() []Reference {
		first := slices.Index(c.References, was.found.References[0])
		list := slices.Concat(c.References[:first], is.found.References, c.References[first+len(was.found.References):])
		for i := first + len(is.found.References); i < len(list); i++ {
			below.Position(&list[i].At)
		}
		return list
	})
	parallel.Batches(len(book.Paragraphs), 256, func(from, to int) {
		for i := from; i < to; i++ {
			book.Paragraphs[i] = below.Paragraph(&c.Book.Paragraphs[i])
		}
	})
	book.Paragraphs[index], m.References = *is.paragraph, references()

	book.Robots = move.Each(book.Robots, below.Robot)
	book.Sections = move.Each(book.Sections, func(s *schema.Section) { below.Position(&s.At) })
	m.SectionLinks = move.Each(m.SectionLinks, func(r *Reference) { below.Position(&r.At) })
	m.Images = move.Each(m.Images, func(image *Image) { below.Position(&image.At) })
	m.Faults = move.Each(m.Faults, below.Fault)
	byName := map[string]*source.File{}
	for _, file := range files {
		byName[file.Name] = file
	}
	m.Files = move.Each(m.Files, func(file **source.File) { *file = byName[(*file).Name] })
	return &m
}
