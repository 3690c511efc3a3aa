package main

import (
	"os"
	"os/exec"
	"runtime"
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
		t.Errorf(`Built with %s, every command starts Graphviz, which makes lint several times slower.
If this Go is newer than internal/base/graphviz/skipinit/skip.go allows, check that initTask and doInit1 in its
runtime/proc.go still agree with that file, then raise the version in the file's first line.`, runtime.Version())
	}
	if !starts(worker.Variable + "=1") {
		t.Error("the trace does not show Graphviz even in the worker")
	}
}
