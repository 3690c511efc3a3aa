//go:build !js

// Package graphviz lays out a graph with the dot engine of go-graphviz.
//
// A process has one Graphviz, which does one layout at a time and cannot be stopped in the middle of one.
// A program that cannot wait for that calls UseChildren.
package graphviz

import (
	"bytes"
	"context"
	"io"
	"sync"
	"time"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"
)

const timeLimit = time.Minute

// Layout places graphs written in DOT, from left to right. It gives up when ctx ends, or after a minute.
func Layout(ctx context.Context, dots ...[]byte) (*Drawing, error) {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	layOut := layOutHere
	if hasChildren {
		layOut = layOutInChildren
	}
	output, err := layOut(ctx, dots)
	if err != nil {
		return nil, err
	}
	return parse(output)
}

var (
	engine     = sync.OnceValues(func() (*gvc.Context, error) { return gvc.New(context.Background()) })
	engineBusy sync.Mutex
)

// layOutHere gives the json0 output of each graph in turn.
func layOutHere(ctx context.Context, dots [][]byte) ([]byte, error) {
	engineBusy.Lock()
	defer engineBusy.Unlock()
	var output bytes.Buffer
	for _, dot := range dots {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := layOutOne(ctx, dot, &output); err != nil {
			return nil, err
		}
	}
	return output.Bytes(), nil
}

func layOutOne(ctx context.Context, dot []byte, output io.Writer) error {
	graphviz, err := engine()
	if err != nil {
		return err
	}
	graph, err := cgraph.ParseBytes(dot)
	if err != nil {
		return err
	}
	// Close and FreeLayout give any earlier warning as their error.
	defer func() { _ = graph.Close() }()
	if err := graphviz.Layout(ctx, graph, "dot"); err != nil {
		return err
	}
	defer func() { _ = graphviz.FreeLayout(ctx, graph) }()
	return graphviz.RenderData(ctx, graph, "json0", output)
}
