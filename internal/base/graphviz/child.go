//go:build !js

package graphviz

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gbtool/internal/base/graphviz/worker"
	"gbtool/internal/base/i18n"
)

const (
	// children share the graphs. Their number does not depend on the machine, so neither does the picture.
	children = 2
	// separator stands between the graphs that a child is sent.
	separator = "\x00"
)

var hasChildren bool

// UseChildren has every layout done by child processes, which run this same program. It must come first in main:
// in such a child, it does the layout and exits.
func UseChildren() {
	if !worker.Is() {
		hasChildren = true
		return
	}
	// A child whose parent was killed must not run for ever.
	time.AfterFunc(2*timeLimit, func() { os.Exit(1) })
	if err := answerParent(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func answerParent() error {
	dots, err := io.ReadAll(os.Stdin)
	if err != nil {
		return err
	}
	output, err := layOutHere(context.Background(), bytes.Split(dots, []byte(separator)))
	if err != nil {
		return err
	}
	_, err = os.Stdout.Write(output)
	return err
}

func layOutInChildren(ctx context.Context, dots [][]byte) ([]byte, error) {
	var outputs [children][]byte
	var faults [children]error
	var group sync.WaitGroup
	for child := range children {
		share := dots[len(dots)*child/children : len(dots)*(child+1)/children]
		if len(share) > 0 {
			group.Go(func() { outputs[child], faults[child] = askChild(ctx, share) })
		}
	}
	group.Wait()
	return slices.Concat(outputs[:]...), cmp.Or(ctx.Err(), cmp.Or(faults[:]...))
}

func askChild(ctx context.Context, dots [][]byte) ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	var complaint strings.Builder
	child := exec.CommandContext(ctx, self)
	// go-graphviz keeps its compiled code in the temporary folder, which Windows names TMP.
	cache := cacheDir()
	child.Env = append(os.Environ(), worker.Variable+"=1", "TMPDIR="+cache, "TMP="+cache)
	child.Stdin, child.Stderr = bytes.NewReader(bytes.Join(dots, []byte(separator))), &complaint
	output, err := child.Output()
	if err == nil {
		return output, nil
	}
	firstLine, _, _ := strings.Cut(complaint.String(), "\n")
	if strings.Contains(firstLine, "compilationcache") {
		return nil, i18n.T("its cache is damaged: delete the folder %s").Err(cache)
	}
	return nil, fmt.Errorf("graphviz: %w: %s", err, firstLine)
}

// cacheDir is the user's own, since code from a folder that all users share must not be run.
// go-graphviz does without a cache where it cannot write.
func cacheDir() string {
	root, err := os.UserCacheDir()
	if err != nil {
		return os.DevNull
	}
	dir := filepath.Join(root, "gbtool", "graphviz")
	_ = os.MkdirAll(dir, 0o700)
	return dir
}
