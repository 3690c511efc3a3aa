package source

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
)

// sortNaturally puts book.md first, and 2.md before 10.md.
func sortNaturally(names []string) {
	keys := make(map[string]string, len(names))
	for _, name := range names {
		if !IsMain(name) {
			keys[name] = naturalKey(name)
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
}

// naturalKey puts each number's length before its digits, so that plain comparison orders numbers by value.
func naturalKey(name string) string {
	rest := strings.ReplaceAll(fold.String(strings.TrimSuffix(name, path.Ext(name))), "/", "\x01")
	var key strings.Builder
	for rest != "" {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits == 0 {
			key.WriteByte(rest[0])
			rest = rest[1:]
			continue
		}
		number := strings.TrimLeft(rest[:digits], "0")
		key.WriteString("0" + string(rune(len(number))) + number)
		rest = rest[digits:]
	}
	return key.String()
}
