package headstart

import (
	"os"
	"runtime"
	"runtime/debug"

	"gbtool/internal/base/hugepages"
)

// prepareHeap lets the heap reach 128 MB rather than 4 before garbage is first collected, so that most commands end
// without a collection. A job that outgrows that is a large one, so the second waits for five times what is live. Then the usual pace
// keeps memory in step with the book.
func prepareHeap() {
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(3200)
	afterCollection(func() {
		hugepages.Ask()
		debug.SetGCPercent(4 * usual)
		afterCollection(func() { debug.SetGCPercent(usual) })
	})
}

func afterCollection(do func()) { runtime.AddCleanup(new(*byte), func(struct{}) { do() }, struct{}{}) }
