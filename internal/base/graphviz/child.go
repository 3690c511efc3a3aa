//go:build !js

package graphviz

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/goccy/go-graphviz/cgraph"
	"github.com/goccy/go-graphviz/gvc"

	"gbtool/internal/base/graphviz/worker"
)

// exitRefused is the child's exit code when Graphviz ran and gave up. A panic exits with 2.
const exitRefused = 3

// The child takes over here, before main, so that any program that links this package can be its own child.
func init() {
	if !worker.Is() {
		return
	}
	// A child whose parent was killed must not run for ever.
	time.AfterFunc(2*timeLimit, func() { os.Exit(exitRefused) })
	if err := layOut(context.Background(), os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitRefused)
	}
	os.Exit(0)
}

func layOut(ctx context.Context, in io.Reader, out io.Writer) error {
	dots, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	engine, err := gvc.New(ctx)
	if err != nil {
		return err
	}
	for dot := range bytes.SplitSeq(dots, []byte(separator)) {
		graph, err := cgraph.ParseBytes(dot)
		if err == nil {
			err = engine.Layout(ctx, graph, "dot")
		}
		if err == nil {
			err = engine.RenderData(ctx, graph, "json0", out)
		}
		if err != nil {
			return err
		}
		// These give any earlier warning as their error.
		_, _ = engine.FreeLayout(ctx, graph), graph.Close()
	}
	return nil
}
