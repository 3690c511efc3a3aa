package main

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"gbtool/lint"
	"gbtool/parser"
)

func TestTheBookIsCleanAndOfTheStatedMix(t *testing.T) {
	var book bytes.Buffer
	if err := writeBook(&book, 400); err != nil {
		t.Fatal(err)
	}
	m, err := parser.Parse("book.md", book.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if findings := lint.Check(m); len(findings) > 0 {
		t.Errorf("lint found %v", findings)
	}
	fights := 0
	for _, p := range m.Book.Paragraphs {
		fights += len(p.Enemies)
	}
	if len(m.Book.Paragraphs) != 400 || fights != 39 || len(m.Book.Items) != 19 {
		t.Errorf("got %d paragraphs, %d fights and %d items", len(m.Book.Paragraphs), fights, len(m.Book.Items))
	}
}

func TestPairsGiveMediansAndPeaksWithoutTheFirstRun(t *testing.T) {
	scripted := func(costs ...cost) runner {
		return func() (next cost, _ error) {
			next, costs = costs[0], costs[1:]
			return next, nil
		}
	}
	b := bench{pairs: 3, patience: time.Hour}
	got, err := b.inPairs(scripted(cost{999, 999}, cost{40, 1}, cost{30, 7}, cost{80, 2}), scripted(cost{1, 999}, cost{10, 3}, cost{15, 4}, cost{10, 3}))
	if want := (result{job: cost{40, 7}, reference: cost{10, 4}, ratio: 4, pairs: 3}); err != nil || got != want {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := b.inPairs(func() (cost, error) { return cost{}, errors.New("failed") }, scripted(cost{1, 1})); err == nil {
		t.Error("a run that failed was timed")
	}
}
