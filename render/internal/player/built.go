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
	return "built/" + entry + "." + i18n.T("en").In(lang) + ".js"
}
