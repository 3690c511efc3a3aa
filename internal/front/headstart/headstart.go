// Package headstart prepares what nearly every command needs, while the libraries are still being initialised on one core.
// Starting takes a third of the time of linting a book of the usual size. It also paces the collector, which would otherwise run
// before main. That holds for the whole process, so only a main package should import it.
package headstart

import (
	"gbtool/internal/base/parallel"
	"gbtool/schema"
)

func init() {
	prepareHeap()
	// This compiles the graph's schema.
	parallel.Start(new(schema.Book).Validate)
}
