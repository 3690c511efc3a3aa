package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"slices"
)

// prepareHeap lets the heap reach 128 MB rather than 4 before garbage is first collected, so that most commands end
// without a collection. After the first, the usual pace keeps memory in step with the book.
func prepareHeap(args []string) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const firstGoal, percent = 128 << 20, 3200
	usual := debug.SetGCPercent(percent)
	resumeAfterCollection := func() { runtime.AddCleanup(new(*byte), func(usual int) { debug.SetGCPercent(usual) }, usual) }
	if !slices.ContainsFunc(args, isLargeFile) {
		resumeAfterCollection()
		return
	}
	go func() {
		askForHugePages(72 << 20)
		// That may collect. If the file had been read by then, the goal is now 33 times its size.
		var heap runtime.MemStats
		runtime.ReadMemStats(&heap)
		if heap.NextGC > firstGoal {
			debug.SetGCPercent(max(usual, int(percent*firstGoal/heap.NextGC)))
		}
		resumeAfterCollection()
	}()
}

// isLargeFile reports whether a book would spare more by huge pages than asking for them costs.
func isLargeFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() > 256<<10
}
