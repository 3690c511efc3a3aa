package graphviz

import (
	"context"
	"errors"
	"syscall/js"
)

// Layout places graphs written in DOT, from left to right. go-graphviz does not build for a browser, so the page hands in
// its own Graphviz, as a function layOutGraph that gives the json0 output or else an error.
func Layout(_ context.Context, dots ...[]byte) (*Drawing, error) {
	var output []byte
	for _, dot := range dots {
		laid := js.Global().Call("layOutGraph", string(dot))
		if laid.Type() != js.TypeString {
			return nil, errors.New(laid.Get("message").String())
		}
		output = append(output, laid.String()...)
	}
	return parse(output)
}
