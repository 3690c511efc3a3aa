package player

import (
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/tdewolff/minify/v2/js"

	"gbtool/internal/i18n"
)

//go:embed web
var web embed.FS

// script joins a module of web/ and all that it imports into one minified script, since a page opened from a disk
// can import nothing.
//
// The modules share one scope. So no two may declare the same top-level name, an import is one line with no renaming,
// and `export` stands before a declaration.
func script(entry string, lang i18n.Lang) (string, error) {
	b := bundler{lang: lang, joined: map[string]bool{}}
	if err := b.join(path.Join("web", entry)); err != nil {
		return "", err
	}
	return b.minified()
}

type bundler struct {
	lang   i18n.Lang
	joined map[string]bool
	code   strings.Builder
}

func (b *bundler) join(name string) error {
	if name == "web/words/en.js" && b.lang == i18n.French {
		name = "web/words/fr.js" // a page carries only its book's language
	}
	if b.joined[name] {
		return nil
	}
	b.joined[name] = true
	source, err := web.ReadFile(name)
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(source)) {
		if !strings.HasPrefix(line, "import ") {
			b.code.WriteString(strings.TrimPrefix(line, "export "))
		} else if err := b.join(path.Join(path.Dir(name), strings.Split(line, `"`)[1])); err != nil {
			return err
		}
	}
	return nil
}

func (b *bundler) minified() (string, error) {
	var small strings.Builder
	err := js.Minify(nil, &small, strings.NewReader("(() => {\n"+b.code.String()+"})();"), nil)
	return small.String(), err
}

// styles is every style sheet in the order of their names, without comments, which take a line each.
func styles() (string, error) {
	names, err := fs.Glob(web, "web/styles/*.css")
	if err != nil {
		return "", err
	}
	var all strings.Builder
	for _, name := range names {
		source, err := web.ReadFile(name)
		if err != nil {
			return "", err
		}
		for line := range strings.Lines(string(source)) {
			if !strings.HasPrefix(line, "/*") {
				all.WriteString(strings.TrimSpace(line))
			}
		}
	}
	return all.String(), nil
}
