package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"gbtool/internal/base/parallel"
)

// workers is how many books are read at a time.
const workers = 2

// fightingFantasy starts the file name of each Défis Fantastiques.
const fightingFantasy = "defis-fantastiques-"

// result is a verdict, and where in the corpus it fell.
type result struct {
	judged
	book, id, words string
	// noWayOn is set in a paragraph with no link, which lint reports even when no sentence of it is flagged.
	noWayOn bool
}

// scoreSample counts the rules of a book that gbtool refuses as unread, and says so on w.
func scoreSample(w io.Writer, t tool, sample []labelled) ([]result, error) {
	var books []string
	for _, p := range sample {
		books = append(books, p.book)
	}
	slices.Sort(books)
	books = slices.Compact(books)
	results := make([][]result, len(books))
	errs := make([]error, len(books))
	parallel.Each(len(books), workers, func(i, _ int) {
		results[i], errs[i] = scoreBook(t, books[i], sample)
	})
	if !slices.Contains(errs, nil) {
		return nil, errs[0]
	}
	for i, err := range errs {
		if err != nil {
			results[i] = allUnread(books[i], sample)
			fmt.Fprintf(w, "The %d rules of %s count as unread: %v\n", len(results[i]), books[i], err)
		}
	}
	return slices.Concat(results...), nil
}

func allUnread(name string, sample []labelled) []result {
	var results []result
	for _, p := range sample {
		for _, l := range p.labels {
			if p.book == name && l.kind != allowed {
				results = append(results, result{judged: judged{label: l, verdict: unread}, book: name, id: p.id})
			}
		}
	}
	return results
}

func scoreBook(t tool, name string, sample []labelled) ([]result, error) {
	book, err := t.open(name)
	if err != nil {
		return nil, err
	}
	index := book.Index()
	var results []result
	for _, wanted := range sample {
		if wanted.book != name {
			continue
		}
		i, found := index[wanted.id]
		if !found {
			return nil, fmt.Errorf("%s has no paragraph %s", name, wanted.id)
		}
		p := &book.Paragraphs[i]
		for _, j := range judge(wanted.labels, read(book, p)) {
			results = append(results, result{j, name, p.ID, book.words(p, j.span), len(p.Choices) == 0})
		}
	}
	return results, nil
}

func printMisses(w io.Writer, results []result) {
	for _, r := range results {
		if r.verdict == right {
			continue
		}
		fmt.Fprintf(w, "%s %s: %s §%s\n", r.verdict, r.kind, r.book, r.id)
		fmt.Fprintf(w, "  label: %s\n  read:  %q\n  text:  %s\n\n", r.notation, slices.Concat(r.found, r.stray), r.words)
	}
}

// tally counts verdicts.
type tally struct {
	rules, ordinary, ordinaryRight int
	verdicts                       map[verdict]int
}

func count(results []result, keep func(result) bool) tally {
	t := tally{verdicts: map[verdict]int{}}
	for _, r := range results {
		if !keep(r) {
			continue
		}
		t.verdicts[r.verdict]++
		if r.kind != invented {
			t.rules++
		}
		if slices.Contains(ordinaryKinds, r.kind) {
			t.ordinary++
			if r.verdict == right {
				t.ordinaryRight++
			}
		}
	}
	return t
}

func share(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%d/%d %5.1f%%", part, whole, 100*float64(part)/float64(whole))
}

func printFigures(w io.Writer, results []result) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\tordinary right\twrong\tskipped silently\tunread\t")
	row := func(title string, keep func(result) bool) {
		t := count(results, keep)
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t\n", title, share(t.ordinaryRight, t.ordinary),
			share(t.verdicts[wrong], t.rules), share(t.verdicts[skipped], t.rules), share(t.verdicts[unread], t.rules))
	}
	row("all", func(result) bool { return true })
	row("Défis Fantastiques", func(r result) bool { return strings.HasPrefix(r.book, fightingFantasy) })
	row("other series", func(r result) bool { return !strings.HasPrefix(r.book, fightingFantasy) })
	for _, kind := range slices.Concat(ordinaryKinds, otherKinds) {
		row(kind, func(r result) bool { return r.kind == kind })
	}
	inventions := count(results, func(r result) bool { return r.kind == invented })
	deadEnds := count(results, func(r result) bool { return r.kind == "ending" && r.noWayOn })
	all := count(results, func(result) bool { return true })
	fmt.Fprintf(table, "\nOf the wrong, %d match no label.\n", inventions.verdicts[wrong])
	fmt.Fprintf(table, "%d special rules are played by a house rule, a shop or a hidden counter, which no label can judge.\n", all.verdicts[unjudged])
	fmt.Fprintf(table, "Of the skipped, %d are endings that lint reports as dead ends. Skipped without those: %s\n",
		deadEnds.verdicts[skipped], share(all.verdicts[skipped]-deadEnds.verdicts[skipped], all.rules))
	return table.Flush()
}
