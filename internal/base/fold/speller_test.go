package fold

import (
	"fmt"
	"testing"
)

func TestASpellerFindsSlipsInALongList(t *testing.T) {
	names := []string{"lantern", "Clé-rouillée"}
	for i := range 2000 {
		names = append(names, fmt.Sprint("relic-", i), fmt.Sprint(i, "-coins"))
	}
	speller := NewSpeller(names)
	for word, want := range map[string]string{"lanterm": "lantern", "zantern": "lantern", "lnatern": "lantern", "cle-rouille": "Clé-rouillée", "saddle": ""} {
		if got := speller.Nearest(word); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
