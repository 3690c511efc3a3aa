package solve

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"gbtool/internal/parallel"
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

// inParallel does each job once, starting them in order. Workers are few where each needs its own memory.
func inParallel(jobs, workers int, do func(job, worker int)) {
	var started atomic.Int64
	waits := make([]func() struct{}, workers)
	for worker := range waits {
		waits[worker] = parallel.Start(func() struct{} {
			for job := int(started.Add(1)) - 1; job < jobs; job = int(started.Add(1)) - 1 {
				do(job, worker)
			}
			return struct{}{}
		})
	}
	for _, wait := range waits {
		wait()
	}
}

// partOf is a context with one part of the time that is left.
func partOf(ctx context.Context, parts int) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithTimeout(ctx, time.Until(deadline)/time.Duration(parts))
	}
	return context.WithCancel(ctx)
}
