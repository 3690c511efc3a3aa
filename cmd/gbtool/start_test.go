package main

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"gbtool/internal/base/graphviz/worker"
	"gbtool/schema"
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
If this Go is newer than internal/base/skipinit/skip.go allows, check that initTask and doInit1 in its
runtime/proc.go still agree with that file, then raise the version in the file's first line.`, runtime.Version())
	}
	if !starts(worker.Variable + "=1") {
		t.Error("the trace does not show Graphviz even in the worker")
	}
}

// The tests of the command run with what skipinit leaves of jsonschema.
func TestJSONSchemaWorksWithoutItsMetaSchemas(t *testing.T) {
	const misspelt = `{"$schema": "http://json-schema.org/draft-07/schema#", "type": "objet"}`
	_, err := jsonschema.CompileString("misspelt.json", misspelt)
	if err != nil {
		t.Errorf("the meta-schemas are compiled at every start: %v", err)
	}
	book := schema.Book{Format: schema.Format, Lang: "en", Rules: schema.Classic, Robots: []schema.Robot{}}
	book.Paragraphs = []schema.Paragraph{{ID: "1", Ending: "draw", Choices: []schema.Choice{}}}
	err = book.Validate()
	if err == nil || !strings.Contains(err.Error(), "ending") {
		t.Errorf("an unknown ending gives %v", err)
	}
}
