package player

import (
	"cmp"
	"slices"
	"sync"

	"gbtool/internal/base/parallel"
	"gbtool/internal/book/system"
	"gbtool/render/internal/document"
	"gbtool/render/internal/rulebook"
	"gbtool/schema"
)

// edition is what the page knows of its book, but for the paragraphs. web/types.d.ts says what each field means.
type edition struct {
	schema.Book
	Build    string            `json:"build"`
	Subtitle string            `json:"subtitle,omitempty"`
	Front    string            `json:"front"`
	Back     string            `json:"back"`
	Rulebook string            `json:"rulebook"`
	Images   map[string]string `json:"images"`
	// Paragraphs hides the book's.
	Paragraphs []struct{} `json:"paragraphs,omitempty"`
}

// bookData is the book as JSON, in parts that follow each other.
func bookData(d *document.Document) ([][]byte, error) {
	text := newSetter(d)
	front, heading := splitFront(d.Front)
	e := edition{Book: *d.Book, Front: text.sections(front), Back: text.sections(d.Back), Images: map[string]string{}}
	e.Title, e.Author, e.Description = d.Title, d.Author, d.Description
	e.Subtitle = d.Typeset(d.Book.Publishing.Subtitle)
	e.System = system.Of(d.Book)
	e.Cover, e.Sections, e.Lint, e.Inferred, e.Publishing = "", nil, nil, nil, schema.Publishing{}
	if d.Cover != nil {
		e.Cover = d.Cover.Name
	}
	for _, image := range d.Images {
		e.Images[image.Name] = image.DataURL()
	}
	for _, section := range rulebook.Chapter(d.Book) {
		if section.Level == 1 {
			section.Title = "" // the page gives the chapter its heading
		}
		e.Rulebook += text.sections([]document.Section{{Title: section.Title, Level: section.Level, Text: section.Text}})
	}
	var encoder encoder
	robots := encoder.append(nil, e.Robots)
	if d.Book.System != nil {
		robots = encoder.append(robots, d.Book.System)
	}
	declared := encoder.append(nil, []any{e.Items, e.Counters, e.Codewords, e.Disciplines})
	batches := writePassages(passageWriter{document: d, heading: text.sections(heading), robots: robots})

	whole, paragraphs := [][]byte{robots, declared}, [][]byte{}
	for _, batch := range batches {
		whole, paragraphs = append(whole, batch.prints), append(paragraphs, batch.json)
		encoder.err = cmp.Or(encoder.err, batch.err)
	}
	e.Build = string(fingerprint(nil, whole...))
	opening := encoder.append(nil, e)
	opening = append(opening[:len(opening)-len("}")], `,"paragraphs":[`...)
	return slices.Concat([][]byte{opening}, paragraphs, [][]byte{[]byte("]}")}), encoder.err
}

// splitFront parts the prologue from the bare headings that open the first chapter.
func splitFront(front []document.Section) (prologue, headings []document.Section) {
	end := len(front)
	for end > 0 && len(front[end-1].Text) == 0 {
		end--
	}
	return front[:end], front[end:]
}

// writePassages gives each core its own copy of w.
func writePassages(w passageWriter) []batch {
	const (
		size         = 32
		usualPassage = 2 << 10 // bytes of JSON, with room to spare
	)
	writers := sync.Pool{New: func() any {
		own := w
		own.text, own.json = newSetter(w.document), make([]byte, 0, size*usualPassage)
		return &own
	}}
	count := len(w.document.Paragraphs)
	batches := make([]batch, (count+size-1)/size)
	parallel.Batches(count, size, func(from, to int) {
		own, _ := writers.Get().(*passageWriter)
		batches[from/size] = own.batch(from, to)
		writers.Put(own)
	})
	return batches
}
