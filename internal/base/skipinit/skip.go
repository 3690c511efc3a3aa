//go:build gc && !go1.28

package skipinit

import (
	_ "unsafe" // for go:linkname

	"gbtool/internal/base/graphviz/worker"
)

// initTask is the start of the runtime's type of the same name.
type initTask struct {
	state, functions uint32
}

const done = 2

//go:linkname wasmTask github.com/goccy/go-graphviz/internal/wasm..inittask
var wasmTask initTask

//go:linkname compilerTask github.com/tetratelabs/wazero/internal/engine/wazevo..inittask
var compilerTask initTask

//go:linkname cgraphTask github.com/goccy/go-graphviz/cgraph..inittask
var cgraphTask initTask

//go:linkname gvcTask github.com/goccy/go-graphviz/gvc..inittask
var gvcTask initTask

//go:linkname jsonschemaTask github.com/santhosh-tekuri/jsonschema/v5..inittask
var jsonschemaTask initTask

// Of the packages whose imports are ready, Go initialises first the one whose path sorts first.
// This one needs less than the libraries do, and "gbtool" sorts before "github.com".
func init() {
	// go-graphviz compiles its WebAssembly, and panics if its cache in the shared temporary folder is damaged.
	if !worker.Is() {
		compilerTask.state, wasmTask.state, cgraphTask.state, gvcTask.state = done, done, done, done
	}
	// jsonschema's last function compiles five meta-schemas. They only check our own schemas, as the tests of schema and parser still do.
	jsonschemaTask.functions--
}
