// Package parallel shares a book's paragraphs out among the cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// BatchSize is how many items a core takes at a time.
const BatchSize = 32

// Batches covers the items 0 to n. Each core calls newWorker once, so that it can keep buffers of its own.
// A worker's panic is raised again in the caller, who can then report it.
func Batches(n int, newWorker func() func(from, to int)) {
	var taken atomic.Int64
	var fault atomic.Pointer[any]
	work := func() {
		defer func() {
			if value := recover(); value != nil {
				fault.Store(&value)
			}
		}()
		worker := newWorker()
		for {
			from := int(taken.Add(BatchSize)) - BatchSize
			if from >= n {
				return
			}
			worker(from, min(from+BatchSize, n))
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, n/BatchSize) {
		others.Go(work)
	}
	work()
	others.Wait()
	if value := fault.Load(); value != nil {
		panic(*value)
	}
}
