package player

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"gbtool/internal/base/i18n"
)

var update = flag.Bool("update", false, "write built/ again from web/")

func TestBuiltFilesFollowTheirSources(t *testing.T) {
	wanted := map[string][]byte{stylesPath: bundle(t, "web/styles/all.css", i18n.English).OutputFiles[0].Contents}
	languages, err := os.ReadDir("web/words")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range languages {
		lang := i18n.Lang(strings.TrimSuffix(file.Name(), ".js"))
		for _, entry := range []string{"main", "preview"} {
			wanted[scriptPath(entry, lang)] = bundle(t, "web/"+entry+".js", lang).OutputFiles[0].Contents
		}
	}
	for name, want := range wanted {
		if *update {
			writeFile(t, ".", name, want)
		} else if got, _ := built.ReadFile(name); !slices.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./render/...", name)
		}
	}
}

func TestModulesImportInNoCircle(t *testing.T) {
	var graph struct {
		Inputs map[string]struct{ Imports []struct{ Path string } }
	}
	if err := json.Unmarshal([]byte(bundle(t, "web/preview.js", i18n.English).Metafile), &graph); err != nil || len(graph.Inputs["web/app.js"].Imports) == 0 {
		t.Fatalf("the imports are not listed: %v", err)
	}
	cleared := map[string]bool{}
	var follow func(chain []string, module string)
	follow = func(chain []string, module string) {
		if slices.Contains(chain, module) {
			t.Fatalf("a circle: %s", strings.Join(append(chain, module), " → "))
		}
		for _, next := range graph.Inputs[module].Imports {
			if !cleared[next.Path] {
				follow(append(chain, module), next.Path)
			}
		}
		cleared[module] = true
	}
	follow(nil, "web/preview.js")
}

// bundle joins a file of web/ and all that it imports, minified, since a page opened from a disk can import nothing.
func bundle(t *testing.T, entry string, lang i18n.Lang) esbuild.BuildResult {
	t.Helper()
	// A page carries only its book's language.
	words := esbuild.Plugin{Name: "words", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: `words/en\.js$`}, func(esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
			path, err := filepath.Abs("web/words/" + string(lang) + ".js")
			return esbuild.OnResolveResult{Path: path}, err
		})
		build.OnLoad(esbuild.OnLoadOptions{Filter: `\.js$`}, markWords)
	}}
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{entry}, Outdir: "built", Bundle: true, Format: esbuild.FormatESModule, Charset: esbuild.CharsetUTF8, Metafile: true,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, MangleProps: shortened, MangleQuoted: esbuild.MangleQuotedTrue, Plugins: []esbuild.Plugin{words},
	})
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		t.Fatal(esbuild.FormatMessages(faults, esbuild.FormatMessagesOptions{}))
	}
	return result
}

// shortened matches the properties that esbuild may rename: the keys of `words`, and members of our classes that no data, save or browser names.
const shortened = `\$$|^(reader|scene|frame|settings|notices|announce|diceOut|addBookmark|newAdventure|dialog|shelf|modal|editing|autosave|amend|diary|` +
	`unsaved|draw|drawPage|drawDialog|placeFocus|storedFound|offerRenamedSave|setFlag|attempt|stored|setAside|catchUp|asText|canUndo|refusal|warned)$`

// markWords ends each key of `words` with "$".
func markWords(file esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
	source, err := os.ReadFile(file.Path)
	key := regexp.MustCompile(`\bwords\.\w+`)
	switch {
	case filepath.Base(filepath.Dir(file.Path)) == "words":
		key = regexp.MustCompile(`(?m)^  \w+`)
	case !strings.Contains(string(source), "import { words }"):
		return esbuild.OnLoadResult{}, err
	case regexp.MustCompile(`\} = words;|\bwords\[`).Match(source):
		err = errors.New("write words.name in full, so that the name can be shortened")
	}
	marked := key.ReplaceAllString(string(source), "$0$$")
	return esbuild.OnLoadResult{Contents: &marked}, err
}
