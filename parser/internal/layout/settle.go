package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/source"
)

// Some headings start a paragraph in one book and a section in another: "Chapter 12", "3a", "The Cave {#cave}".
// Only the whole book can tell, by its other headings and by its links.

// settler holds a book's chunks while that is decided.
type settler struct {
	Book
	chunks []*Chunk
	// taken holds the paragraphs' ids, and levels the levels of their headings.
	taken  map[string]bool
	levels map[int]bool
}

var (
	letteredHeading = lazy.Regexp(`^[*_§ ]*((\d{1,6})([a-zA-Z]| ?bis| ?ter))[*_.]*(?:$|\s*[:.)–—-]\s*(.*))`)
	wordedHeading   = lazy.Regexp(`^[*_]*(\pL+)[\s\x{A0}\x{202F}]+(?:[nN][°º] ?|#)?(\d{1,6})[*_.]*(?:$|[\s\x{A0}\x{202F}]*[:.)–—-][\s\x{A0}]+(.*))`)
	linkedName      = lazy.Regexp(`\[\[([^][]+)\]\]|\](?:\(|: )<?([^()<>\n"]+)`)
)

// Settle decides which of a book's doubtful headings start paragraphs. start is the one that the frontmatter names, if any.
func Settle(chunks []*Chunk, book Book, start string) {
	s := settler{Book: book, chunks: chunks}
	s.demoteTitle()
	var sections []*Chunk
	for _, c := range chunks {
		if c.ID == "" && !c.file.isOpeningTitle(c.Title) {
			sections = append(sections, c)
		}
	}
	if sections != nil {
		s.promoteWorded(sections)
		s.promoteLettered(sections)
		s.promoteNamed(sections, start)
	}
}

// count fills in taken and levels, which a book without doubtful headings never needs.
func (s *settler) count() {
	if s.taken != nil {
		return
	}
	s.taken, s.levels = map[string]bool{}, map[int]bool{}
	for _, c := range s.chunks {
		if c.ID != "" {
			s.note(c)
		}
	}
}

func (s *settler) note(c *Chunk) {
	s.taken[c.ID] = true
	if !c.NamedByFile {
		s.levels[c.Level] = true
	}
}

// fits reports whether a heading is of the same rank as those of the paragraphs.
func (s *settler) fits(c *Chunk) bool {
	s.count()
	return len(s.levels) == 0 || s.levels[c.Level]
}

// promote makes a paragraph of a section. Its id is written at [from, to) of its file, unless that is empty.
func (s *settler) promote(c *Chunk, id string, from, to int) {
	c.ID = id
	c.Number, _ = strconv.Atoi(id)
	if from < to {
		c.At = c.file.text.Position(from, to)
	}
	s.note(c)
}

func (c *Chunk) words() string { return c.file.text.S[c.head.start:max(c.head.start, c.head.end)] }

// group is a part of a regular expression's match, which may be absent.
func group(text string, match []int, n int) string {
	return text[max(0, match[2*n]):max(0, match[2*n+1])]
}

// demoteTitle keeps "# 3 Keys to the Tower", above headings of a lower rank, from being paragraph 3.
func (s *settler) demoteTitle() {
	if len(s.chunks) < 2 || s.chunks[0].Number == 0 || s.chunks[0].Level != 1 {
		return
	}
	title, rest := s.chunks[0], s.chunks[1:]
	has := func(id string) bool { return slices.ContainsFunc(rest, func(c *Chunk) bool { return c.ID == id }) }
	if slices.ContainsFunc(rest, func(c *Chunk) bool { return c.ID != "" && c.Level == 1 }) || !has("1") {
		return
	}
	if has(title.ID) || !s.LinksTo(title.Number) && !strings.Contains(title.ownText(), "{") && title.head.marks[0] == title.head.marks[1] {
		title.ID, title.Number = "", 0
		title.Heading = title.titled(title.words())
		title.At = title.file.text.Position(title.head.start, title.head.end)
	}
}

// promoteWorded takes headings such as "Chapter 12" for paragraphs if the book has no others, or links to their numbers and has no other use for them.
func (s *settler) promoteWorded(sections []*Chunk) {
	var groups [][]*Chunk
	byWord := map[string]int{}
	for _, c := range sections {
		match := wordedHeading().FindStringSubmatch(c.words())
		if match == nil {
			continue
		}
		word := fold.String(match[1])
		if _, known := byWord[word]; !known {
			byWord[word], groups = len(groups), append(groups, nil)
		}
		groups[byWord[word]] = append(groups[byWord[word]], c)
	}
	slices.SortStableFunc(groups, func(a, b []*Chunk) int { return cmp.Compare(len(b), len(a)) })
	for _, same := range groups {
		s.count()
		wanted := len(s.taken) == 0 && len(same) > 1
		for _, c := range same {
			number, _ := strconv.Atoi(wordedHeading().FindStringSubmatch(c.words())[2])
			if s.taken[strconv.Itoa(number)] || !s.fits(c) {
				wanted = false
				break
			}
			wanted = wanted || s.LinksTo(number)
		}
		for i := 0; wanted && i < len(same); i++ {
			c, words := same[i], same[i].words()
			match := wordedHeading().FindStringSubmatchIndex(words)
			c.Heading = c.titled(group(words, match, 3))
			s.promote(c, fold.WithoutZeros(group(words, match, 2)), c.head.start+match[4], c.head.start+match[5])
		}
	}
}

// promoteLettered takes "3a" and "3 bis" for named paragraphs. "3D" must follow a paragraph 3.
func (s *settler) promoteLettered(sections []*Chunk) {
	for _, c := range sections {
		words := c.words()
		match := letteredHeading().FindStringSubmatchIndex(words)
		if match == nil || c.ID != "" || !s.fits(c) {
			continue
		}
		number, suffix := fold.WithoutZeros(group(words, match, 2)), strings.TrimSpace(group(words, match, 3))
		if id := number + strings.ToLower(suffix); id == number+suffix || s.taken[number] {
			c.Heading = c.titled(group(words, match, 4))
			s.promote(c, id, c.head.start+match[2], c.head.start+match[3])
		}
	}
}

// promoteNamed follows the links from each paragraph to the headings and the files that have a name, and that read like paragraphs.
func (s *settler) promoteNamed(sections []*Chunk, start string) {
	hasParagraphs := slices.ContainsFunc(s.chunks, func(c *Chunk) bool { return c.ID != "" })
	named := map[string]*Chunk{}
	for _, c := range slices.Backward(sections) {
		if id := c.nameAsParagraph(!hasParagraphs); c.ID == "" && id != "" && (s.fits(c) || c.isWholeFile) && !s.taken[id] {
			named[id] = c
		}
	}
	if len(named) == 0 {
		return
	}
	var queue []*Chunk
	take := func(id string) {
		c := named[id]
		delete(named, id)
		s.promoteByName(c, id)
		queue = append(queue, c)
	}
	firstNumbered, lastParagraph := slices.IndexFunc(s.chunks, func(c *Chunk) bool { return c.Number > 0 }), -1
	for i, c := range s.chunks {
		if c.ID != "" {
			queue, lastParagraph = append(queue, c), i
		}
	}
	// What stands before the numbered paragraphs is the book's opening, and what stands after them needs a way on or an ending.
	opensNamed, accepted := firstNumbered < 0 || named[fold.ID(start)] != nil, map[*Chunk]bool{}
	for i, c := range s.chunks {
		if c.ID == "" {
			among := i > firstNumbered && i < lastParagraph && !c.isWholeFile && strings.TrimSpace(c.ownText()) != ""
			accepted[c] = !hasParagraphs || among || (opensNamed || i > firstNumbered || c.isWholeFile) && s.plays(c)
		}
	}
	for _, c := range sections {
		id := c.nameAsParagraph(!hasParagraphs)
		if named[id] == c && (fold.IsNumber(id) || id == fold.ID(start) || !hasParagraphs && s.leadsOn(c, named)) {
			take(id)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, id := range queue[i].linkedNames(s.Book) {
			if accepted[named[id]] {
				take(id)
			}
		}
	}
}

// nameAsParagraph is the id that a section would have: its {#id}, the name of a file that holds nothing else, or if allowed its title.
func (c *Chunk) nameAsParagraph(byTitle bool) string {
	id := ""
	switch anchor := c.head.anchor; {
	case anchor[0] < anchor[1]:
		id = c.file.text.S[anchor[0]:anchor[1]]
	case c.isWholeFile:
		id = source.Stem(c.file.Name)
	case byTitle:
		id = c.Title
	}
	id = fold.WithoutZeros(fold.ID(id))
	if IsName(id) || fold.IsNumber(id) && c.head.anchor[1] > 0 && len(id) < 7 {
		return id
	}
	return ""
}

func (s *settler) promoteByName(c *Chunk, id string) {
	anchor := c.head.anchor
	switch written := c.file.text.S[anchor[0]:anchor[1]]; {
	case IsName(written):
		id = written // with its accents
	case written == "" && c.isWholeFile:
		c.NamedByFile = true
		c.At.Line, c.At.Column, c.At.Offset, c.At.Length = 1, 1, 0, 0
	}
	s.promote(c, id, anchor[0], anchor[1])
}

// leadsOn reports whether a section links to another of its rank, as a paragraph does, and a table of contents does not.
func (s *settler) leadsOn(c *Chunk, named map[string]*Chunk) bool {
	for _, id := range c.linkedNames(s.Book) {
		to := named[id]
		if to != nil && to != c && (to.Level == c.Level || to.isWholeFile && c.isWholeFile) || s.taken[id] && s.levels[c.Level] {
			return true
		}
	}
	return false
}

// plays reports whether a text has a mark or a link.
func (s *settler) plays(c *Chunk) bool {
	text := c.Body(s.Book).S
	return strings.Contains(text, "{") || strings.Contains(text, "[[") || strings.Contains(text, "](#") || strings.Contains(text, "]: #") ||
		hasLink(text, s.EndsLinkPhrase)
}

// linkedNames lists, as ids, all that the chunk's links may name.
func (c *Chunk) linkedNames(book Book) (ids []string) {
	for _, match := range linkedName().FindAllStringSubmatch(c.Body(book).S, -1) {
		written := strings.NewReplacer("->", "|", "<-", "|", "#", "|", "/", "|", ".md", "", "%20", " ").Replace(match[1] + match[2])
		for part := range strings.SplitSeq(written, "|") {
			ids = append(ids, fold.ID(part))
		}
	}
	return ids
}

// withLoneHeadings adds the lines of a manuscript that Settle may take for paragraphs: "3a" below paragraph 3, and in a file
// with no paragraph, "Chapter 1", "Chapter 2" and so on.
func (f *File) withLoneHeadings(heads []head, book Book) []head {
	var lone []head
	next, number, word, linked := 0, "", "", false
	for i, l := range f.lines {
		const longest = 24
		if next < len(heads) && heads[next].line <= i {
			number, next = cmp.Or(heads[next].ID, number), next+1
			continue
		}
		if l.blank() || l.end-l.start > longest || l.code || l.furniture {
			continue
		}
		text := f.textOf(i)
		if f.Manuscript {
			if suffix, ok := strings.CutPrefix(text, number); ok && number != "" && letteredHeading().MatchString(text) && IsName(strings.TrimSpace(suffix)) &&
				endsSentence(f.textOf(max(0, f.neighbour(i, -1)))) {
				lone = append(lone, f.newHead(i, int(l.start), text, 0))
			}
		} else if match := wordedHeading().FindStringSubmatch(text); match != nil && (match[1] == word || word == "" && match[2] == "1") {
			value, _ := strconv.Atoi(match[2])
			word, linked = match[1], linked || value > 1 && book.LinksTo(value)
			lone = append(lone, f.newHead(i, int(l.start), text, 2))
		}
	}
	if !f.Manuscript && (!linked || !book.IsOneFile) {
		return heads
	}
	heads = append(heads, lone...)
	slices.SortStableFunc(heads, func(a, b head) int { return cmp.Compare(a.line, b.line) })
	return heads
}

// linkedHeadings counts the doubtful headings that the file's links seem to lead to.
func (f *File) linkedHeadings(heads []head, book Book) (count int) {
	const enough = 1000
	for _, h := range heads[:min(len(heads), enough)] {
		if match := wordedHeading().FindStringSubmatch(f.text.S[h.start:h.end]); match != nil {
			if number, _ := strconv.Atoi(match[2]); book.LinksTo(number) {
				count++
			}
		} else if h.anchor[1] > 0 && strings.Contains(f.text.S, "(#"+f.text.S[h.anchor[0]:h.anchor[1]]+")") {
			count++
		}
	}
	return count
}

// yieldsTo reports whether some bare numbers are less likely to head the paragraphs than that many headings: they are a list, or fewer links lead to them.
func (f *File) yieldsTo(headings int, numbers []candidate, book Book) bool {
	linked, isList := 0, true
	for i, c := range numbers {
		if book.LinksTo(c.number) {
			linked++
		}
		isList = isList && c.body > 0 && isListItem(f.textOf(c.line)) && (i == 0 || c.line == numbers[i-1].line+1)
	}
	return linked < headings || isList
}
