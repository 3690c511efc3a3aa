// Package parallel puts the other cores to work. A panic in that work is raised in the caller, who can recover from it:
// left in its goroutine, it would end the program with a stack trace.
package parallel

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Start begins work in the background. The function that it returns waits for the result.
func Start[T any](work func() T) func() T {
	result := sync.OnceValue(work)
	go func() {
		defer func() { _ = recover() }() // result panics again for whoever asks.
		result()
	}()
	return result
}

// Each does each job once, starting them in order. A worker does one at a time, and so can keep memory of its own.
func Each(jobs, workers int, do func(job, worker int)) {
	var started atomic.Int64
	work := func(worker int) {
		for job := int(started.Add(1)) - 1; job < jobs; job = int(started.Add(1)) - 1 {
			do(job, worker)
		}
	}
	var others []func() struct{}
	for worker := 1; worker < min(workers, jobs); worker++ {
		others = append(others, Start(func() struct{} { work(worker); return struct{}{} }))
	}
	work(0)
	for _, wait := range others {
		wait()
	}
}

// Batches calls work for each run of size indexes below n, starting them in order, on all cores.
func Batches(n, size int, work func(from, to int)) {
	_ = TryBatches(n, size, func(from, to int) error { work(from, to); return nil })
}

// TryBatches is Batches for work that can fail. It starts none past one that has failed, and returns that of the earliest run.
func TryBatches(n, size int, work func(from, to int) error) error {
	errs := make([]error, (n+size-1)/size)
	var failed atomic.Int64
	failed.Store(int64(len(errs)))
	Each(len(errs), runtime.GOMAXPROCS(0), func(i, _ int) {
		// A run before one that failed still goes ahead, since its error would come first.
		if int64(i) > failed.Load() {
			return
		}
		errs[i] = work(i*size, min(n, (i+1)*size))
		if errs[i] != nil {
			failed.Store(int64(i))
		}
	})
	return cmp.Or(errs...)
}
