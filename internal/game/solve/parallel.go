package solve

import (
	"context"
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

// partOf is a context with one part of the time that is left.
func partOf(ctx context.Context, parts int) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithTimeout(ctx, time.Until(deadline)/time.Duration(parts))
	}
	return context.WithCancel(ctx)
}
