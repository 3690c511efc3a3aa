// Package numbering decides the number under which each paragraph is published.
package numbering

import (
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Numbers maps a paragraph's id to its published number.
type Numbers map[string]int

// Assign keeps the numbers of the source, and gives named paragraphs the lowest free ones, the start first.
// It reads and writes no file.
func Assign(book *schema.Book) Numbers { return assign(book, nil) }

// assign is Assign, but a named paragraph keeps its earlier number if that is still free.
func assign(book *schema.Book, earlier Numbers) Numbers {
	numbers := make(Numbers, len(book.Paragraphs))
	var named []string
	for i := range book.Paragraphs {
		switch p := &book.Paragraphs[i]; {
		case isNumbered(p):
			numbers[p.ID] = p.Number
		case p.ID == book.Start:
			named = append([]string{p.ID}, named...)
		default:
			named = append(named, p.ID)
		}
	}
	if len(named) == 0 {
		return numbers
	}
	taken := promised(book)
	for _, n := range numbers {
		taken[n] = true
	}
	for _, id := range named {
		if n := earlier[id]; n > 0 && !taken[n] {
			numbers[id], taken[n] = n, true
		}
	}
	next := 1
	for _, id := range named {
		if numbers[id] != 0 {
			continue
		}
		for taken[next] {
			next++
		}
		numbers[id], taken[next] = next, true
	}
	return numbers
}

// isNumbered tells a paragraph 0 from a named one.
func isNumbered(p *schema.Paragraph) bool { return p.Number > 0 || p.ID == "0" }

// promised holds the numbers that broken links print. Giving one away would send the reader to the wrong place.
func promised(book *schema.Book) map[int]bool {
	numbers, index := map[int]bool{}, book.Index()
	for i := range book.Paragraphs {
		for _, choice := range book.Paragraphs[i].Choices {
			if _, exists := index[choice.To]; !exists {
				if n, err := strconv.Atoi(choice.To); err == nil {
					numbers[n] = true
				}
			}
		}
	}
	return numbers
}

// Check reports a paragraph that has no number, or shares one.
func (numbers Numbers) Check(book *schema.Book) error {
	taken := make(map[int]bool, len(numbers))
	for i := range book.Paragraphs {
		id := book.Paragraphs[i].ID
		n, ok := numbers[id]
		if !ok || n < 0 || taken[n] {
			return i18n.T("paragraph %s has no number of its own").Err(id)
		}
		taken[n] = true
	}
	return nil
}
