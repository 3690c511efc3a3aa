//go:build !js

// Package graphviz lays out a graph with the dot engine of go-graphviz, in a child process.
//
// In one process a layout cannot be stopped, two at once crash, and a damaged cache is fatal.
package graphviz

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gbtool/internal/base/graphviz/worker"
)

const (
	timeLimit = time.Minute
	// children share the graphs. Their number does not depend on the machine, so neither does the picture.
	children = 2
	// separator stands between the graphs that the child is sent.
	separator = "\x00"
)

// Layout places graphs written in DOT, from left to right. It gives up when ctx ends, or after a minute.
func Layout(ctx context.Context, dots ...[]byte) (*Drawing, error) {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	var outputs [children][]byte
	var faults [children]error
	var group sync.WaitGroup
	for child := range children {
		if share := dots[len(dots)*child/children : len(dots)*(child+1)/children]; len(share) > 0 {
			group.Go(func() { outputs[child], faults[child] = runCached(ctx, bytes.Join(share, []byte(separator))) })
		}
	}
	group.Wait()
	if err := cmp.Or(ctx.Err(), cmp.Or(faults[:]...)); err != nil {
		return nil, err
	}
	return parse(slices.Concat(outputs[:]...))
}

// runCached keeps the compiled WebAssembly in the user's own cache, and does without when that is missing or damaged.
func runCached(ctx context.Context, dot []byte) ([]byte, error) {
	if cache, ok := cacheDir(); ok {
		output, err := run(ctx, dot, cache)
		if err == nil || ctx.Err() != nil || refused(err) {
			return output, err
		}
		_ = os.RemoveAll(cache)
	}
	scratch, err := os.MkdirTemp("", "gbtool-graphviz-")
	if err != nil {
		// go-graphviz uses no cache when it cannot make one.
		return run(ctx, dot, os.DevNull)
	}
	defer os.RemoveAll(scratch)
	return run(ctx, dot, scratch)
}

func cacheDir() (string, bool) {
	root, err := os.UserCacheDir()
	dir := filepath.Join(root, "gbtool", "graphviz")
	return dir, err == nil && os.MkdirAll(dir, 0o700) == nil
}

func refused(err error) bool {
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && exit.ExitCode() == exitRefused
}

func run(ctx context.Context, dot []byte, cache string) ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var complaint strings.Builder
	child := exec.CommandContext(ctx, self)
	// go-graphviz keeps its cache in the temporary folder, which Windows names TMP.
	child.Env = append(os.Environ(), worker.Variable+"=1", "TMPDIR="+cache, "TMP="+cache)
	child.Stdin, child.Stderr = bytes.NewReader(dot), &complaint
	output, err := child.Output()
	if err != nil {
		firstLine, _, _ := strings.Cut(complaint.String(), "\n")
		return nil, fmt.Errorf("graphviz: %w: %s", err, firstLine)
	}
	return output, nil
}
