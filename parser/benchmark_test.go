package parser_test

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkParse(b *testing.B) {
	var book strings.Builder
	for n := 1; n <= 400; n++ {
		fmt.Fprintf(&book, "## %d\n\n%s\n\n", n, strings.Repeat("You see the cold grey tower beyond a narrow bridge and slowly feel the rain. ", 7))
		if n%10 == 0 {
			book.WriteString(orc + "If you win, turn to 1.\n\n")
		} else {
			fmt.Fprintf(&book, "To go left, turn to %d. To go right, turn to %d.\n\n", n+1, 401-n)
		}
	}
	b.SetBytes(int64(book.Len()))
	b.ReportAllocs()
	for b.Loop() {
		parse(b, book.String())
	}
}
