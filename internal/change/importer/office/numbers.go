package office

import (
	"strconv"
	"strings"
)

// Levels is how deep a word processor's lists go.
const Levels = 10

// Numeral writes n in a style named by its first numeral: "a", "A", "i", "I", "01", or else in plain digits.
func Numeral(n int, style string) string {
	text := strconv.Itoa(n)
	switch lower := strings.ToLower(style); {
	case n < 1 || n > 3999:
		return text
	case style == "01" && n < 10:
		return "0" + text
	case lower == "a" && n <= 26*5:
		text = strings.Repeat(string(rune('a'+(n-1)%26)), (n+25)/26)
	case lower == "i":
		text = roman(n)
	}
	if style == "A" || style == "I" {
		return strings.ToUpper(text)
	}
	return text
}

func roman(n int) string {
	values := []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1}
	text := ""
	for i, numeral := range strings.Fields("m cm d cd c xc l xl x ix v iv i") {
		text, n = text+strings.Repeat(numeral, n/values[i]), n%values[i]
	}
	return text
}

// Number reads an attribute's whole number, kept within bounds. One that is absent is otherwise.
func Number(text string, otherwise, most int) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return otherwise
	}
	return min(max(n, 0), most)
}
