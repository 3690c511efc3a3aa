// Package parallel puts the other cores to work. A panic in that work is raised in the caller, who can recover from it:
// left in its goroutine, it would end the program with a stack trace.
package parallel

import (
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

// Batches calls work for each run of size indexes below n, starting them in order, on all cores.
func Batches(n, size int, work func(from, to int)) {
	_ = TryBatches(n, size, func(from, to int) error { work(from, to); return nil })
}

// TryBatches is Batches for work that can fail. It starts no more after an error, and returns that of the earliest run.
func TryBatches(n, size int, work func(from, to int) error) error {
	errs := make([]error, (n+size-1)/size)
	var next atomic.Int64
	var failed atomic.Bool
	worker := func() struct{} {
		for !failed.Load() {
			i := int(next.Add(1) - 1)
			if i >= len(errs) {
				break
			}
			if errs[i] = work(i*size, min(n, (i+1)*size)); errs[i] != nil {
				failed.Store(true)
			}
		}
		return struct{}{}
	}
	var others []func() struct{}
	for range min(runtime.GOMAXPROCS(0), len(errs)) - 1 {
		others = append(others, Start(worker))
	}
	worker()
	for _, wait := range others {
		wait()
	}
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
