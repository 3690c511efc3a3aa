package player

import (
	"flag"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/tdewolff/minify/v2/js"

	"gbtool/internal/base/i18n"
)

var update = flag.Bool("update", false, "write built/ again from web/")

func TestBuiltFilesFollowTheirSources(t *testing.T) {
	wanted := map[string]string{stylesPath: must(styles())}
	for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
		for _, entry := range []string{"main", "preview"} {
			wanted[scriptPath(entry, lang)] = must(script(entry+".js", lang))
		}
	}
	for name, want := range wanted {
		if *update {
			writeFile(t, ".", name, []byte(want))
		} else if got, _ := built.ReadFile(name); string(got) != want {
			t.Errorf("%s is out of date: run go generate ./render/...", name)
		}
	}
}

func TestOurCodeStaysUnder110KB(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
		size := len(must(script("main.js", lang))) + len(must(styles()))
		if t.Logf("%s: %d bytes", lang, size); size >= 110_000 {
			t.Errorf("the %s page ships %d bytes of script and styles", lang, size)
		}
	}
}

// The minifier refuses a const that is declared twice, but lets a function hide another.
func TestNoTwoModulesDeclareOneName(t *testing.T) {
	b := bundler{lang: i18n.French, joined: map[string]bool{}}
	if err := b.join("web/preview.js"); err != nil {
		t.Fatal(err)
	}
	declared := map[string]bool{}
	for _, match := range regexp.MustCompile(`(?m)^(?:function|class|const) (\w+)`).FindAllStringSubmatch(b.code.String(), -1) {
		if declared[match[1]] {
			t.Errorf("%s is declared twice", match[1])
		}
		declared[match[1]] = true
	}
	if !declared["applyAction"] {
		t.Error("the engine is not among the declarations")
	}
}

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
	source, err := os.ReadFile(name)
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
	names, err := fs.Glob(os.DirFS("."), "web/styles/*.css")
	if err != nil {
		return "", err
	}
	var all strings.Builder
	for _, name := range names {
		source, err := os.ReadFile(name)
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
