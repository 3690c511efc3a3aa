package solve

import (
	"context"
	"math"
	"sync"
	"time"
)

// sharedProgress reports the mean of several parts' progress, one call at a time.
func sharedProgress(report func(float64), parts int) func(part int, done float64) {
	var lock sync.Mutex
	shares, total := make([]float64, parts), 0.0
	return func(part int, done float64) {
		lock.Lock()
		defer lock.Unlock()
		if done >= shares[part] {
			total, shares[part] = total+done-shares[part], done
			report(total / float64(parts))
		}
	}
}

// clocked is a context whose deadline is read from the clock. With one thread, as in a browser, no timer fires while the solver runs.
type clocked struct {
	context.Context
	deadline time.Time
}

func (c clocked) Deadline() (time.Time, bool) { return c.deadline, true }

func (c clocked) Err() error {
	if time.Until(c.deadline) <= 0 {
		return context.DeadlineExceeded
	}
	return c.Context.Err()
}

// partOf is a context with a share of the time that is left. Only its Err says when that is up.
func partOf(ctx context.Context, share float64) context.Context {
	deadline, limited := ctx.Deadline()
	if !limited {
		return ctx
	}
	if outer, nested := ctx.(clocked); nested {
		ctx = outer.Context
	}
	return clocked{ctx, deadline.Add(-time.Duration((1 - share) * float64(max(time.Until(deadline), 0))))}
}

func secondsLeft(ctx context.Context) float64 {
	if deadline, limited := ctx.Deadline(); limited {
		return time.Until(deadline).Seconds()
	}
	return math.Inf(1)
}
