package player

import (
	"embed"

	"gbtool/internal/base/i18n"
)

// built holds web/ joined and minified. Doing that for each page would take longer than all the rest of a render.
//
//go:generate go test -run BuiltFiles -update
//go:embed built
var built embed.FS

const stylesPath = "built/styles.css"

// scriptPath names the script made from a module of web/. It carries only one language.
func scriptPath(entry string, lang i18n.Lang) string {
	return "built/" + entry + "." + string(lang) + ".js"
}

// script is in English for a language that web/words lacks.
func script(entry string, lang i18n.Lang) ([]byte, error) {
	if code, err := built.ReadFile(scriptPath(entry, lang)); err == nil {
		return code, nil
	}
	return built.ReadFile(scriptPath(entry, i18n.English))
}
