package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// askForHugePages has the next bytes of the heap come 2 MB at a time, where the system gives such pages only on request.
// Touching them 4 kB at a time takes up to a fifth of a command's time. Go has no setting for it, so a block is advised and freed at once.
func askForHugePages(bytes int) {
	if unix.Madvise(make([]byte, bytes), unix.MADV_HUGEPAGE) == nil {
		runtime.GC()
	}
}
