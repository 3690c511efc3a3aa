package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"regexp"
	"strings"
)

// oddsJob is a book whose odds take seconds. It is run once, within the default budget, and what counts is how close its bounds come.
type oddsJob struct{ book, flags string }

// oddsJobs are the six books that can be walked freely, for the middle hero and the weakest, and every hero of a book with robots.
func oddsJobs() (list []oddsJob) {
	for _, flags := range []string{"", "--hero skill=7,stamina=14,luck=7"} {
		for i := range 6 {
			list = append(list, oddsJob{fmt.Sprintf("internal/dev/benchmark/large/country-%d.md", i+1), flags})
		}
	}
	return append(list, oddsJob{"books/vigie", "--all-heroes"})
}

func (j oddsJob) name() string {
	return fmt.Sprintf("`%s`, %s", strings.TrimSpace("odds "+j.flags), strings.TrimSuffix(path.Base(j.book), ".md"))
}

func (b *bench) runOdds(out io.Writer, wanted *regexp.Regexp) error {
	heading := "\n| Job | Lower bound | Upper bound | Points apart | Time | Peak memory |\n|---|--:|--:|--:|--:|--:|\n"
	for _, j := range oddsJobs() {
		if !wanted.MatchString(j.name()) {
			continue
		}
		var printed bytes.Buffer
		var odds struct{ Win struct{ Low, High float64 } }
		spent, err := processTo(&printed, b.gbtool, append([]string{"odds", "--format", "json", j.book}, strings.Fields(j.flags)...)...)()
		if err == nil {
			err = json.Unmarshal(printed.Bytes(), &odds)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", j.name(), err)
		}
		low, high := 100*odds.Win.Low, 100*odds.Win.High
		_, _ = fmt.Fprintf(out, "%s| %s | %.3f%% | %.3f%% | %.3f | %.1f s | %s |\n", heading, j.name(), low, high, high-low, spent.time.Seconds(), mebibytes(spent.memory))
		heading = ""
	}
	return nil
}
