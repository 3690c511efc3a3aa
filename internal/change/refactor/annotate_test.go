package refactor

import (
	"strings"
	"testing"

	"gbtool/internal/book/proposal"
	"gbtool/parser"
)

func TestAnnotateAddsSettingsInTheWritersStyle(t *testing.T) {
	set := func(path string, value any) proposal.Setting {
		return proposal.Setting{Path: strings.Fields(path), Value: value}
	}
	rope := set("items rope", map[string]any{"aliases": []string{"cord, thick"}, "name": "long rope"})
	const written = `{name: long rope, aliases: ["cord, thick"]}`
	for name, c := range map[string]struct {
		before   string
		settings []proposal.Setting
		after    string
	}{
		"no frontmatter":  {"", []proposal.Setting{rope, set("counters gold start", 5)}, "---\nitems:\n  rope: " + written + "\ncounters:\n  gold: {start: 5}\n---\n\n"},
		"block mapping":   {"---\nitems:\n    key: {} # brass\ntitle: A\n---\n", []proposal.Setting{rope}, "---\nitems:\n    key: {} # brass\n    rope: " + written + "\ntitle: A\n---\n"},
		"list of ids":     {"---\nitems: [key]\n---\n", []proposal.Setting{rope}, "---\nitems: {key, rope: " + written + "}\n---\n"},
		"block list":      {"---\nitems:\n- key\n---\n", []proposal.Setting{rope}, "---\nitems:\n  key:\n  rope: " + written + "\n---\n"},
		"empty key":       {"---\nitems:\n---\n", []proposal.Setting{rope}, "---\nitems: {rope: " + written + "}\n---\n"},
		"item as a name":  {"---\nitems: {key: old key}\n---\n", []proposal.Setting{set("items key aliases", []string{"latchkey"})}, "---\nitems: {key: {name: old key, aliases: [latchkey]}}\n---\n"},
		"short counter":   {"---\ncounters:\n  gold: 3\n---\n", []proposal.Setting{set("counters gold name", "crowns")}, "---\ncounters:\n  gold: {start: 3, name: crowns}\n---\n"},
		"new value":       {"---\ncounters:\n  gold: 3\n---\n", []proposal.Setting{set("counters gold", 12)}, "---\ncounters:\n  gold: 12\n---\n"},
		"list grows once": {"---\ncodewords: [Frost]\n---\n", []proposal.Setting{set("codewords", []string{"Frost", "Ember"})}, "---\ncodewords: [Frost, Ember]\n---\n"},
		"field by field":  {"---\ntitle: A\n---\n", []proposal.Setting{set("items key name", "true"), set("items key heals", 4), set("hero items", []string{"key"})}, "---\ntitle: A\nitems:\n  key: {name: \"true\", heals: 4}\nhero:\n  items: [key]\n---\n"},
	} {
		for _, newline := range []string{"\n", "\r\n", "\r"} {
			book := func(header string) string { return strings.ReplaceAll(header+"## 1\nHome. {end}\n", "\n", newline) }
			m, err := parser.Parse("book.md", []byte(book(c.before)))
			if err != nil {
				t.Fatal(err)
			}
			plan, err := Annotate(m, proposal.Answer{Settings: c.settings})
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if got := plan.Changes[0].Text; got != book(c.after) {
				t.Errorf("%s:\n got %q\nwant %q", name, got, book(c.after))
			}
			after, err := Reread(m, plan)
			if err != nil || len(after.Faults) > 0 {
				t.Errorf("%s: the book no longer compiles cleanly: %v %v", name, err, after.Faults)
			}
		}
	}
}
