package solve

import (
	"context"
	"sync"
	"time"
)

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

// inParallel does each job once. A panic comes out on the caller's goroutine, where it can be reported.
func inParallel(jobs, workers int, do func(job, worker int)) {
	queue, faults := make(chan int, jobs), make(chan any, workers)
	for job := range jobs {
		queue <- job
	}
	close(queue)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			defer func() {
				if fault := recover(); fault != nil {
					faults <- fault
				}
			}()
			for job := range queue {
				do(job, worker)
			}
		})
	}
	group.Wait()
	if len(faults) > 0 {
		panic(<-faults)
	}
}

// partOf is a context with one part of the time that is left.
func partOf(ctx context.Context, parts int) (context.Context, context.CancelFunc) {
	if deadline, limited := ctx.Deadline(); limited {
		return context.WithTimeout(ctx, time.Until(deadline)/time.Duration(parts))
	}
	return context.WithCancel(ctx)
}
