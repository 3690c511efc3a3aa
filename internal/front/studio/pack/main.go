// Command pack writes the studio as one file. scripts/build-studio runs it from the root of the repository.
//
// Usage: pack VERSION WASM GO_RUNTIME NOTICES OUTPUT
package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	html "html/template"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
)

const (
	web = "internal/front/studio/web/"
	// mostBytes keeps the page small enough to send by mail.
	mostBytes = 15_000_000
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 6 {
		log.Fatal("usage: pack VERSION WASM GO_RUNTIME NOTICES OUTPUT")
	}
	version, wasm, runtime, notices, output := os.Args[1], os.Args[2], os.Args[3], os.Args[4], os.Args[5]
	script, worker := bundle(web+"main.js", runtime), bundle(web+"worker/main.js", runtime)
	help, err := readManual(os.DirFS("."))
	check(err)
	early := map[string]string{"books": packedJSON(readyBooks()), "manual": packedJSON(help), "licences": packed(append(read(notices), licences(script, worker)...))}
	var page bytes.Buffer
	check(template.Must(template.ParseFiles("internal/front/studio/pack/page.html")).Execute(&page, map[string]any{
		"Style":    string(read(web + "studio.css")),
		"Script":   string(script.code),
		"Pages":    pages(version),
		"Early":    early,
		"Messages": map[i18n.Lang]string{i18n.French: translations(i18n.French)},
		"Late":     map[string]string{"worker": packed(worker.code), "wasm": packed(read(wasm))},
	}))
	if page.Len() > mostBytes {
		log.Fatalf("the studio would take %d bytes, and may take %d", page.Len(), mostBytes)
	}
	check(os.WriteFile(output, page.Bytes(), 0o644))
	fmt.Printf("built %s (%.1f MB)\n", output, float64(page.Len())/1e6)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func read(path string) []byte {
	content, err := os.ReadFile(path)
	check(err)
	return content
}

// pages holds the studio's page and the body of that of `gbtool serve`, in each language, by a name such as desk-en.
func pages(version string) map[string]string {
	bodies := map[string]string{}
	for _, path := range []string{web + "studio.html", "internal/front/serve/web/desk.html"} {
		for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
			say := html.FuncMap{"t": func(message string) string { return i18n.T(message).In(lang) }}
			var out strings.Builder
			check(html.Must(html.New("").Funcs(say).Parse(string(read(path)))).Execute(&out, map[string]string{"Version": version}))
			bodies[source.Stem(path)+"-"+string(lang)] = outsideBody.ReplaceAllString(out.String(), "")
		}
	}
	return bodies
}

var outsideBody = regexp.MustCompile(`(?s)^.*<body>|</body>.*$`)

func packed(content []byte) string {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	_, _ = zipper.Write(content) // a buffer takes everything
	_ = zipper.Close()
	return base64.StdEncoding.EncodeToString(out.Bytes())
}

func packedJSON(value any) string {
	encoded, err := json.Marshal(value)
	check(err)
	return packed(encoded)
}

// readyBooks holds the files of each sample by its folder, and those of each starter by a name such as classic-en.
func readyBooks() map[string]map[string]string {
	books := map[string]map[string]string{}
	samples, _ := filepath.Glob("books/*/book.md")
	for _, main := range samples {
		dir, files := filepath.Dir(main), map[string]string{}
		paths, _ := filepath.Glob(filepath.Join(dir, "[^.]*"))
		for _, path := range paths {
			files[filepath.Base(path)] = string(read(path))
		}
		books[filepath.Base(dir)] = files
	}
	starters, _ := filepath.Glob("internal/change/starter/books/*.md")
	for _, path := range starters {
		books[strings.TrimSuffix(filepath.Base(path), ".md")] = map[string]string{"book.md": string(read(path))}
	}
	return books
}
