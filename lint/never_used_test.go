package lint_test

import (
	"fmt"
	"slices"
	"testing"

	"gbtool/internal/book/diag"
)

func TestAThingThatIsAskedForInWordsIsUsed(t *testing.T) {
	for _, c := range []struct {
		lang, name, sentence string
		isUnused             bool
	}{
		{"en", "magic hammer", "The road is long.", true},
		{"en", "magic hammer", "Remember if you have the magic hammer, you may add its special bonus.", false},
		{"en", "magic hammer", "Remember if you have the iron hammer, you may add its special bonus.", true},
		{"en", "empty vial", "If you have an empty vial, you may fill it with water.", false},
		{"fr", "marteau magique", "Pensez au marteau magique et ajoutez son bonus.", false},
	} {
		book := fmt.Sprintf("---\nlang: %s\nrules: classic\nitems: {gift: {name: %s}}\n---\n## 1\n{take gift} [[2]]\n## 2\n%s\n\n[[3]]\n## 3\n{end victory}\n", c.lang, c.name, c.sentence)
		if got := slices.ContainsFunc(findingsOf(t, book), func(f diag.Diagnostic) bool { return f.Rule == "never-used" }); got != c.isUnused {
			t.Errorf("%s, %q: reported is %v", c.name, c.sentence, got)
		}
	}
}
