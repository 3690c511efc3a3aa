package refactor

import (
	"testing"

	"gbtool/lint"
)

func TestSafeFixes(t *testing.T) {
	const one = "## 1\n\n"
	for name, text := range map[string]string{
		"after a sentence":    one + "Turn to 2.‹ {allow trap}››" + ending,
		"before a sentence":   one + "‹{allow trap} ››Turn to 2." + ending,
		"on its own line":     "## 1\r\n\r\n‹{allow trap}\r\n\r\n››Turn to 2.\r\n\r\n## 2\r\n\r\n{end victory}\r\n",
		"in a heading":        "## 1‹ {allow trap}››\n\nTurn to 2." + ending,
		"among clauses":       one + "Turn to 2. {‹allow trap; ››pin‹; allow dead-end, unreachable››}" + ending,
		"beside a useful one": one + "Turn to 2." + ending + "\n## 3\n\nLost. {allow ‹trap, ››unreachable‹, todo››, dead-end}\n",
		"capitals":            "---\n‹Rules: Classic›rules: classic›\n---\n\n" + one + "Turn to 2.‹ {allow trap}››" + ending,
		"a guess at a key":    "---\ntitel: T\n---\n\n" + one + "Turn to 2." + ending,
		"a guess at a name":   front("items: [key]") + "{take kye} [Turn to 3](#2)." + ending,
		"a misspelt rule":     one + "Turn to 2. {allow dead-edn}" + ending,
		"behind an error":     one + "Turn to 2. Or turn to 3." + ending + "\n## 3\n\n{edn} {allow dead-end}\n",
	} {
		t.Run(name, func(t *testing.T) {
			before, want := sides(text)
			m := load(t, files{"book.md": before})
			plan, mended, err := SafeFixes(m, lint.Check(m))
			if err != nil {
				t.Fatal(err)
			}
			if got := applied(t, m, plan)["book.md"]; got != want || (len(mended) == 0) != (want == before) {
				t.Errorf("mended %d, and got\n%s\nwant\n%s", len(mended), got, want)
			}
		})
	}
}
