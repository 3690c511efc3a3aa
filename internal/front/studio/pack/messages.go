package main

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"strconv"

	"gbtool/internal/base/i18n"
)

// scriptMessage is also how the catalogues' test finds what the scripts say.
var scriptMessage = regexp.MustCompile(`\bt\(("(?:[^"\\]|\\.)*")`)

// translations gives, as JSON, what the page's scripts say in one language, by its English.
func translations(lang i18n.Lang) string {
	translated := map[string]string{}
	scripts, _ := filepath.Glob(web + "*.js") // the pattern is well formed
	for _, script := range scripts {
		for _, call := range scriptMessage.FindAllSubmatch(read(script), -1) {
			message, err := strconv.Unquote(string(call[1]))
			check(err)
			translated[message] = i18n.T(message).In(lang)
		}
	}
	encoded, _ := json.Marshal(translated) // strings always encode
	return string(encoded)
}
