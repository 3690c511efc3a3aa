package fold

import (
	"cmp"
	"strings"
)

// IsNumber reports whether s is only digits, which tells a paragraph's number from its name.
func IsNumber(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return s != ""
}

// WithoutZeros makes an id of a number written as "012". It leaves a name as it is.
func WithoutZeros(s string) string {
	if !IsNumber(s) {
		return s
	}
	return cmp.Or(strings.TrimLeft(s, "0"), "0")
}
