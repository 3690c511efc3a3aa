package report

import (
	"math"
	"strings"
	"sync"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/game/solve"
)

// Progress is how far the solver has got.
type Progress struct {
	// Done is the share of the work that is done, or of the time that is spent if that is more.
	Done float64
	// Win is the bounds so far, for the request's Hero.
	Win solve.Bounds
	// Copies, if it is not 0, counts the edited copies of the book that have been solved, and stands for the rest.
	Copies int
}

// Line shows the progress in one line of a terminal. Its bar runs from 0 to 100%: first what is surely won, then what may be.
func (p Progress) Line() i18n.Text {
	if p.Copies > 0 {
		return t("Trying edits: %d so far  (Ctrl-C stops)").With(p.Copies)
	}
	const width = 20
	won, open := int(p.Win.Low*width), int(math.Ceil(min(p.Win.High, 1)*width))
	bar := strings.Repeat("█", won) + strings.Repeat("░", open-won) + strings.Repeat(" ", width-open)
	return t("Solving %3.0f%%  [%s] %s  (Ctrl-C stops)").With(100*p.Done, bar, between(p.Win))
}

// query is what the solver is asked, with its two kinds of news merged for the request's Progress.
func (r *Request) query(budget Budget) solve.Query {
	var lock sync.Mutex
	now, start := Progress{Win: solve.Bounds{High: 1}}, time.Now()
	tell := func(done float64, win solve.Bounds) {
		if r.Progress == nil {
			return
		}
		lock.Lock()
		defer lock.Unlock()
		now.Done = min(max(now.Done, done, float64(time.Since(start))/float64(budget.Time)), 1)
		now.Win.Low = max(now.Win.Low, win.Low)
		now.Win.High = max(min(now.Win.High, win.High), now.Win.Low)
		r.Progress(now)
	}
	return solve.Query{
		Memory:   budget.Memory,
		Progress: func(done float64) { tell(done, solve.Bounds{High: 1}) },
		Closing: func(chance solve.Chance) {
			if chance.Hero == r.Hero {
				tell(0, chance.Win)
			}
		},
	}
}
