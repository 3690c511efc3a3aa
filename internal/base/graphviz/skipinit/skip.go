//go:build gc && !go1.28

package skipinit

import (
	_ "unsafe" // for go:linkname

	"gbtool/internal/base/graphviz/worker"
)

// initTask is the start of the runtime's type of the same name.
type initTask struct {
	state, _ uint32
}

const done = 2

//go:linkname wasmTask github.com/goccy/go-graphviz/internal/wasm..inittask
var wasmTask initTask

//go:linkname cgraphTask github.com/goccy/go-graphviz/cgraph..inittask
var cgraphTask initTask

//go:linkname gvcTask github.com/goccy/go-graphviz/gvc..inittask
var gvcTask initTask

// Of the packages whose imports are ready, Go initialises first the one whose path sorts first.
// This one needs less than go-graphviz does, and "gbtool" sorts before "github.com".
func init() {
	if !worker.Is() {
		wasmTask.state, cgraphTask.state, gvcTask.state = done, done, done
	}
}
