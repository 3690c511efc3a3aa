package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// prepareHeap lets the heap reach 128 MB rather than 4 before garbage is first collected, so that most commands end
// without a collection. After the first, the usual pace keeps memory in step with the book.
func prepareHeap() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(3200)
	runtime.AddCleanup(new(*byte), func(usual int) { debug.SetGCPercent(usual) }, usual)
}
