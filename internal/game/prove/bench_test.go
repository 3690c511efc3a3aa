package prove

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// longBook is a chain of forks. An item lies on one branch in ten, and opens a short cut so many paragraphs further on.
// The last paragraph holds ending.
func longBook(paragraphs, reach int, ending string) string {
	var items, body strings.Builder
	for at := 1; at < paragraphs; at++ {
		next := func(ahead int) int { return min(at+ahead, paragraphs) }
		fmt.Fprintf(&body, "## %d\n\n", at)
		switch {
		case at%10 == 2:
			fmt.Fprintf(&items, "relic-%d, ", at)
			fmt.Fprintf(&body, "It glints. {take relic-%d} Turn to %d.\n\n", at, next(1))
		case at%10 == 5 && at > reach:
			fmt.Fprintf(&body, "Turn to %d. {if relic-%d} Turn to %d.\n\n", next(4), at-3-reach, next(1))
		case at%10 == 9:
			fmt.Fprintf(&body, "SENTRY SKILL 7 STAMINA 6\n\nIf you win, turn to %d. If you flee, turn to %d.\n\n", next(1), next(2))
		default:
			fmt.Fprintf(&body, "Turn to %d or turn to %d.\n\n", next(1), next(2))
		}
	}
	return fmt.Sprintf("---\nlang: en\nrules: classic\nitems: [%scrown]\n---\n%s## %d\n\n%s\n\n## end\n\nHome. {end victory}\n", &items, &body, paragraphs, ending)
}

func allChecks(p *Prover) (all Proof) {
	for _, check := range []func() Proof{p.ImpossibleConditions, p.Stuck, p.Unwinnable, p.TooFewVictories, p.ImpossibleFlights, p.MismatchedFights, p.Farms} {
		proof := check()
		all = Proof{append(all.Faults, proof.Faults...), all.Incomplete || proof.Incomplete}
	}
	return all
}

// BenchmarkChecks also times the book that $GBTOOL_BENCH_BOOK names.
func BenchmarkChecks(b *testing.B) {
	run := func(name, text string) {
		b.Run(name, func(b *testing.B) {
			book := parse(b, text)
			for b.Loop() {
				if allChecks(New(book)).Incomplete {
					b.Fatal("the proof is incomplete")
				}
			}
		})
	}
	run("400", longBook(400, 30, "Turn to [[end]]."))
	run("4000", longBook(4000, 30, "Turn to [[end]]."))
	run("400 with 20 items in hand", longBook(400, 200, "Turn to [[end]]."))
	if text, err := os.ReadFile(os.Getenv("GBTOOL_BENCH_BOOK")); err == nil {
		run("book", string(text))
	}
}
