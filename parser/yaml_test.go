package parser_test

import (
	"strings"
	"testing"
)

func TestBrokenFrontmatterIsExplainedInPlainWords(t *testing.T) {
	for settings, want := range map[string]string{
		"title: Ys: the drowned town":          "second colon",
		"title: Ys\nitems: [key, rope":         "bracket is not closed",
		"title: \"Ys\nlang: en":                "quotation mark is not closed",
		"title: Ys\nlang\nrules: classic":      "no colon",
		"title: \"Ys\" again\nlang: en":        "goes on after a quoted value",
		"title: Ys\nauthor: @anon":             "needs quotes",
		"title: Ys\nauthor: *Anon*":            "needs quotes",
		"items:\n    key: Key\n  rope: Rope\n": "not indented like its neighbours",
	} {
		m := parse(t, "---\n"+settings+"\n---\n\n## 1\n\nThe end. {end victory}\n")
		if len(m.Faults) == 0 || !strings.Contains(m.Faults[0].Message.EN, want) {
			t.Errorf("%q gave %v, want %q", settings, m.Faults, want)
		}
	}
}
