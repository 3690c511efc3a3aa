package byteset

import (
	"strings"
	"testing"
)

func TestIndexAtEveryOffset(t *testing.T) {
	for offset := range 20 {
		plain := strings.Repeat("a", offset)
		for _, text := range []string{plain, plain + "<", plain + "&" + plain + "<"} {
			if got := Index(text, Of("<&")); got != offset {
				t.Errorf("%q: got %d, want %d", text, got, offset)
			}
		}
	}
}
