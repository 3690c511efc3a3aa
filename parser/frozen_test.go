package parser_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"gbtool/parser"
)

// The books and graphs of testdata/format-1 never change. A later graph may hold more keys, but no other values.
func TestFormat1StillCompiles(t *testing.T) {
	for _, name := range []string{"testdata/format-1/robots", "testdata/format-1/duel", "testdata/format-1/own", "testdata/format-1/series"} {
		m, err := parser.Load(name + ".md")
		if err != nil || len(m.Faults) > 0 {
			t.Fatalf("%s: %v %v", name, err, m)
		}
		var got, want any
		compiled, _ := json.Marshal(m.Book)
		frozen, _ := os.ReadFile(name + ".json")
		if json.Unmarshal(compiled, &got) != nil || json.Unmarshal(frozen, &want) != nil {
			t.Fatalf("%s is not JSON", name)
		}
		if path := lost(got, want); path != "" {
			t.Errorf("%s differs at %s", name, strings.TrimPrefix(path, "."))
		}
	}
}

// lost is the path to the first part of want that got does not hold, or "".
func lost(got, want any) string {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key, value := range want {
			if path := lost(object[key], value); path != "" {
				return "." + key + path
			}
		}
	case []any:
		list, _ := got.([]any)
		if len(list) != len(want) {
			return "[length]"
		}
		for i := range want {
			if path := lost(list[i], want[i]); path != "" {
				return "[]" + path
			}
		}
	default:
		if got != want {
			return " (value)"
		}
	}
	return ""
}
