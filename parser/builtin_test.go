package parser_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"testing"

	"gbtool/internal/book/system"
	"gbtool/parser"
	"gbtool/schema"
)

var updateSystems = flag.Bool("lower", false, "write internal/book/system/lowered.json again")

func TestBuiltInSystemsFollowTheirFiles(t *testing.T) {
	const path = "../internal/book/system/lowered.json"
	all := map[schema.Rules]*schema.System{}
	for _, rules := range system.Names() {
		// Each file is read as a writer's frontmatter, so that it can say nothing that theirs could not.
		text := string(system.File(rules))
		if !bytes.Contains(system.File(rules), []byte("\nrules:")) {
			text += "rules: own\n"
		}
		m, err := parser.Parse(string(rules), []byte("---\nlang: en\n"+text+"---\n## 1\n\nHome. {end victory}\n"))
		if err != nil || len(m.Faults) > 0 {
			t.Fatalf("%s: %v %+v", rules, err, m)
		}
		if system.IsKnownByName(rules) {
			all[rules] = m.Book.System
		}
	}
	want, _ := json.Marshal(all)
	if *updateSystems {
		if err := os.WriteFile(path, append(want, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if got, _ := os.ReadFile(path); !bytes.Equal(bytes.TrimSpace(got), want) {
		t.Error("lowered.json is out of date: run go generate ./internal/book/system")
	}
}
