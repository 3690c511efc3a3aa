package i18n

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"

	"gbtool/internal/base/parallel"
)

//go:embed catalogues/*.po
var files embed.FS

// Every command starts by indexing the catalogues. As a string, this one is not copied first.
//
//go:embed catalogues/fr.po
var frenchFile string

// catalogues has every language but English. otherLangs lists those that have no field in Text.
var catalogues, otherLangs = load(files)

// catalogue gives each translation, still escaped, by its key.
type catalogue map[string]string

// keyOf joins a context to a message as gettext does.
func keyOf(context, message string) string {
	if context == "" {
		return message
	}
	return context + "\x04" + message
}

// translate is "" for a message that has no translation.
func (c catalogue) translate(context, message string) string {
	return unescape(c[keyOf(context, message)])
}

func load(files fs.FS) (all map[Lang]func() catalogue, others []Lang) {
	// The libraries are initialised meanwhile.
	all = map[Lang]func() catalogue{French: parallel.Start(func() catalogue { return parse(frenchFile) })}
	// The files are built in, so reading them cannot fail.
	entries, _ := fs.ReadDir(files, "catalogues")
	for _, entry := range entries {
		if lang := Lang(strings.TrimSuffix(entry.Name(), ".po")); lang != French {
			text, _ := fs.ReadFile(files, "catalogues/"+entry.Name())
			all[lang] = parallel.Start(func() catalogue { return parse(string(text)) })
			others = append(others, lang)
		}
	}
	return all, others
}

// parse reads a gettext file. To be quick it checks nothing: the tests find what a broken file loses.
func parse(text string) catalogue {
	const usualEntry = 120 // bytes
	entries := make(catalogue, len(text)/usualEntry)
	var context, message, translation, ignored string
	field := &ignored
	endEntry := func() {
		if message != "" {
			entries[unescape(keyOf(context, message))] = translation
		}
		context, message, translation = "", "", ""
	}
	for line := range strings.Lines(text) {
		opening, closing := strings.IndexByte(line, '"'), strings.LastIndexByte(line, '"')
		if opening == closing || line[0] == '#' {
			continue
		}
		// A line with no keyword goes on with the field above.
		if opening > 0 && field == &translation {
			endEntry()
		}
		switch line[:opening] {
		case "msgctxt ":
			field = &context
		case "msgid ":
			field = &message
		case "msgstr ":
			field = &translation
		}
		*field += line[opening+1 : closing]
	}
	endEntry()
	return entries
}

func unescape(text string) string {
	if strings.IndexByte(text, '\\') >= 0 {
		text, _ = strconv.Unquote(`"` + text + `"`)
	}
	return text
}
