//go:build gc && !go1.27

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"gbtool/internal/base/graphviz/worker"
)

func TestOnlyTheWorkerStartsGraphviz(t *testing.T) {
	starts := func(env ...string) bool {
		command := exec.CommandContext(t.Context(), "gbtool", "lint", "--help")
		command.Env = append(os.Environ(), append(env, "GODEBUG=inittrace=1", "TMPDIR="+t.TempDir())...)
		trace, _ := command.CombinedOutput()
		return strings.Contains(string(trace), "init github.com/goccy/go-graphviz")
	}
	if starts() {
		t.Error("lint starts Graphviz")
	}
	if !starts(worker.Variable + "=1") {
		t.Error("the trace does not show Graphviz even in the worker")
	}
}
