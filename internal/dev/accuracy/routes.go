package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gbtool/internal/base/parallel"
	"gbtool/schema"
)

// attempt is how far one book gets towards its real victory.
type attempt struct {
	book      string
	victories []string
	// linked is set when plain links lead from the start to the last paragraph. Only such books count.
	linked, won bool
	unread      int
	remark      string
}

func parseVictories(text string) []attempt {
	var attempts []attempt
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) > 1 && fields[0] != "#" {
			attempts = append(attempts, attempt{book: fields[0], victories: fields[1:]})
		}
	}
	return attempts
}

func (a *attempt) try(t tool) error {
	plain, err := t.compile(t.original(a.book), t.corpus)
	if err != nil {
		return err
	}
	a.linked = linksReachLast(&plain.Book)
	if !a.linked {
		return nil
	}
	book, err := t.open(a.book)
	if err != nil {
		return err
	}
	for _, p := range book.Paragraphs {
		for _, sentence := range p.Sentences {
			if sentence.Unread {
				a.unread++
			}
		}
	}
	var answer struct {
		Route []string
		Why   string
	}
	// A search that fails or runs out of time is a book without a route, not a reason to lose the other figures.
	err = t.run(&answer, "route", book.path, "--format", "json")
	switch {
	case err != nil:
		a.remark = strings.Join(strings.Fields(err.Error()), " ")
	case len(answer.Route) == 0:
		a.remark = answer.Why
	default:
		end := answer.Route[len(answer.Route)-1]
		a.won = slices.Contains(a.victories, end)
		a.remark = fmt.Sprintf("%d paragraphs to %s", len(answer.Route), end)
	}
	return nil
}

func linksReachLast(book *schema.Book) bool {
	index := book.Index()
	reached := map[string]bool{}
	var visit func(id string)
	visit = func(id string) {
		i, exists := index[id]
		if !exists || reached[id] {
			return
		}
		reached[id] = true
		for _, choice := range book.Paragraphs[i].Choices {
			if !choice.Secret {
				visit(choice.To)
			}
		}
	}
	visit("1")
	last := slices.MaxFunc(book.Paragraphs, func(a, b schema.Paragraph) int { return cmp.Compare(a.Number, b.Number) })
	return reached[last.ID]
}

func printRoutes(w io.Writer, t tool, attempts []attempt) error {
	errs := make([]error, len(attempts))
	parallel.Each(len(attempts), workers, func(i, _ int) { errs[i] = attempts[i].try(t) })
	err := errors.Join(errs...)
	if err != nil {
		return err
	}
	var unreadCounts []int
	wins := 0
	for _, a := range attempts {
		name := strings.TrimPrefix(a.book, fightingFantasy)
		if !a.linked {
			fmt.Fprintf(w, "%-40s left out: its links do not reach its last paragraph\n", name)
			continue
		}
		unreadCounts = append(unreadCounts, a.unread)
		word := "NO "
		if a.won {
			word = "won"
			wins++
		}
		fmt.Fprintf(w, "%-40s %s %4d unread  %s\n", name, word, a.unread, a.remark)
	}
	n := len(unreadCounts)
	if n == 0 {
		return errors.New("no book's links reach its last paragraph")
	}
	slices.Sort(unreadCounts)
	median := float64(unreadCounts[(n-1)/2]+unreadCounts[n/2]) / 2
	fmt.Fprintf(w, "\nA route to the real victory: %s. Median of sentences unread: %g.\n", share(wins, n), median)
	return nil
}
