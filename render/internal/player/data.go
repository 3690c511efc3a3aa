package player

import (
	"bytes"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"gbtool/internal/describe"
	"gbtool/render/internal/document"
	"gbtool/render/internal/rulebook"
	"gbtool/schema"
)

// edition is what the page knows of its book. web/types.d.ts says what each field means.
type edition struct {
	schema.Book
	Build      string            `json:"build"`
	Paragraphs []passage         `json:"paragraphs"`
	Front      string            `json:"front"`
	Back       string            `json:"back"`
	Rulebook   string            `json:"rulebook"`
	Images     map[string]string `json:"images"`
}

type passage struct {
	schema.Paragraph
	HTML      string         `json:"html"`
	Before    string         `json:"before,omitempty"`
	Stamp     string         `json:"stamp"`
	Print     string         `json:"print"`
	Needs     map[int]string `json:"needs,omitempty"`
	FleeNeeds string         `json:"fleeNeeds,omitempty"`
	Unread    bool           `json:"unread,omitempty"`
	Mentions  []string       `json:"mentions,omitempty"`
}

func bookData(d *document.Document) ([]byte, error) {
	text := newSetter(d)
	front, heading := splitFront(d.Front)
	e := edition{Book: *d.Book, Front: text.sections(front), Back: text.sections(d.Back), Images: map[string]string{}}
	e.Title, e.Author, e.Description = d.Title, d.Author, d.Description
	e.Cover, e.Sections, e.Lint, e.Inferred = "", nil, nil, nil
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
	var err error
	e.Paragraphs, err = passages(d, text)
	if err = errors.Join(err, e.stamp()); err != nil {
		return nil, err
	}
	if len(e.Paragraphs) > 0 {
		e.Paragraphs[0].Before += text.sections(heading)
	}
	return encode(e)
}

// splitFront parts the prologue from the bare headings that open the first chapter.
func splitFront(front []document.Section) (prologue, headings []document.Section) {
	end := len(front)
	for end > 0 && len(front[end-1].Text) == 0 {
		end--
	}
	return front[:end], front[end:]
}

// passages shares the paragraphs out among the cores.
func passages(d *document.Document, text setter) ([]passage, error) {
	all, errs := make([]passage, len(d.Paragraphs)), make([]error, runtime.GOMAXPROCS(0))
	var workers sync.WaitGroup
	for worker := range errs {
		workers.Go(func() {
			for i := worker; i < len(all) && errs[worker] == nil; i += len(errs) {
				all[i] = newPassage(d, text, &d.Paragraphs[i])
				all[i].Stamp, errs[worker] = rulesStamp(&all[i].Paragraph)
			}
		})
	}
	workers.Wait()
	return all, errors.Join(errs...)
}

func newPassage(d *document.Document, text setter, published *document.Paragraph) passage {
	source := published.Source
	p := passage{Paragraph: *source, HTML: text.paragraph(published.Text), Before: text.sections(published.Before), Print: textPrint(published.Text)}
	p.Number, p.Title = published.Number, published.Title
	p.Text, p.Sentences, p.Allows, p.Pin = nil, nil, nil, false
	p.Choices = append([]schema.Choice{}, source.Choices...)
	p.Needs = map[int]string{}
	for i, choice := range source.Choices {
		if choice.If != nil {
			p.Needs[i] = needs(d, *choice.If)
		}
		if choice.If != nil && choice.On != nil && choice.On.Kind == schema.Flee {
			p.FleeNeeds = p.Needs[i]
		}
	}
	for _, sentence := range source.Sentences {
		p.Unread = p.Unread || sentence.Unread
		p.Mentions = append(p.Mentions, sentence.Mentions...)
	}
	return p
}

// needs words a condition for the reader, who knows paragraphs by their published numbers.
func needs(d *document.Document, c schema.Condition) string {
	return d.Typeset(describe.Condition(d.Book, numbered(d, c)).In(d.Lang))
}

func numbered(d *document.Document, c schema.Condition) schema.Condition {
	if number, exists := d.Numbers[c.Name]; exists && c.Op == schema.Visited {
		c.Name = strconv.Itoa(number)
	}
	c.Args = slices.Clone(c.Args)
	for i := range c.Args {
		c.Args[i] = numbered(d, c.Args[i])
	}
	return c
}

// encode is JSON without source positions, which would tell readers the names of the writer's files.
func encode(value any) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return withoutPositions(bytes.TrimSpace(buffer.Bytes())), nil
}

// withoutPositions cuts each "at" member. Its key cannot be met inside a string, where quotes are escaped.
func withoutPositions(data []byte) []byte {
	kept := data[:0]
	for {
		before, after, found := bytes.Cut(data, []byte(`"at":"`))
		if !found {
			return append(kept, data...)
		}
		kept, data = append(kept, bytes.TrimSuffix(before, []byte(","))...), after[closingQuote(after)+1:]
		if kept[len(kept)-1] == '{' {
			data = bytes.TrimPrefix(data, []byte(","))
		}
	}
}

func closingQuote(data []byte) int {
	end := 0
	for ; data[end] != '"'; end++ {
		if data[end] == '\\' {
			end++
		}
	}
	return end
}
