package importer

import (
	"path/filepath"
	"regexp"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/plain"
	"gbtool/parser"
)

// otherLanguages are for interactive fiction, but their stories are programs rather than paragraphs.
// A file is in one if it has the extension, or lines of two different kinds that only this language has.
var otherLanguages = []struct {
	name, extension string
	signs           []string
}{
	{"ChoiceScript", "", []string{`\*(?:fake_)?choice\s*$`, `\*(?:goto|goto_scene|gosub|label) \w+\s*$`, `\*(?:title|create|temp|set) \S`, `\*(?:finish|ending|page_break|scene_list)\b[^*]*$`}},
	{"ink", ".ink", []string{`={2,} *\w+ *=*\s*$`, `(?:[*+].*)?-> *[\w.]+\s*$`, `(?:VAR|CONST|LIST) \w+ *=`, `\{"inkVersion"`}},
	{"Squiffy", ".squiffy", []string{`\[\[[^][]*\]\]:\s*$`, `@(?:title|start|set|clear)\b`, `\[[^][]+\]:\s*$`}},
	{"Yarn Spinner", ".yarn", []string{`title: *\w+\s*$`, `<<jump \w+>>`}},
}

func readPlain(book *draft.Book, content []byte) error {
	if refusal := refuseOtherLanguage(book.Name, content); refusal != nil {
		m, err := parser.Parse(book.NameToCut(), content)
		if err == nil && len(m.Book.Paragraphs) < 2 {
			return refusal
		}
	}
	return plain.Read(book, content)
}

// refuseOtherLanguage names the language of a file that would otherwise be read as text with no paragraph.
func refuseOtherLanguage(path string, content []byte) error {
	opening := content[:min(len(content), 64<<10)]
	for _, language := range otherLanguages {
		kinds := 0
		for _, sign := range language.signs {
			if regexp.MustCompile(`(?m)^[ \t\x{FEFF}]*` + sign).Match(opening) {
				kinds++
			}
		}
		if kinds > 1 || language.extension != "" && strings.EqualFold(filepath.Ext(path), language.extension) {
			return i18n.T("%[1]s is written in %[2]s, which gbtool does not read. Copy its text under headings such as `## 12`, or make a Twine story of it and import that.").Err(path, language.name)
		}
	}
	return nil
}
