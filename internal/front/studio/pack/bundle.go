package main

import (
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// script is a module with all that it imports.
type script struct {
	code []byte
	// packages holds the folders of the npm packages that went into it.
	packages []string
}

var packageFolder = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)

func bundle(entry, goRuntime string) script {
	const unused = "./" + web + "worker/node.js"
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{entry}, Bundle: true, Format: api.FormatIIFE, Target: api.ES2022, Metafile: true, LogLevel: api.LogLevelWarning,
		MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true, LegalComments: api.LegalCommentsNone, PreserveSymlinks: true,
		Define: map[string]string{"import.meta.url": `""`},
		Inject: []string{"./" + web + "worker/process.js"},
		Alias: map[string]string{
			"go-runtime": goRuntime, "node:path": "path-browserify", "node:buffer": "buffer", "node:events": "events", "node:stream": unused, "node:url": unused,
		},
	})
	if len(result.Errors) > 0 {
		log.Fatalf("%s could not be bundled. Has `npm ci` been run?", entry)
	}
	var meta struct{ Inputs map[string]any }
	check(json.Unmarshal([]byte(result.Metafile), &meta))
	// Inside a script element, "<!--" would change where the element ends.
	code := strings.ReplaceAll(string(result.OutputFiles[0].Contents), "<!--", `\x3C!--`)
	s := script{code: []byte(code)}
	for input := range maps.Keys(meta.Inputs) {
		if folder := packageFolder.FindString(input); folder != "" {
			s.packages = append(s.packages, folder)
		}
	}
	return s
}

// licences gives the licence file of each package. Of one that has none, it gives what its package.json says.
func licences(scripts ...script) []byte {
	var folders []string
	for _, s := range scripts {
		folders = append(folders, s.packages...)
	}
	slices.Sort(folders)
	var out []byte
	for _, folder := range slices.Compact(folders) {
		var about struct{ Name, Version, License string }
		check(json.Unmarshal(read(folder+"/package.json"), &about))
		rule := strings.Repeat("=", 78)
		out = fmt.Appendf(out, "\n%s\n%s %s (%s)\n%s\n\n", rule, about.Name, about.Version, about.License, rule)
		entries, err := os.ReadDir(folder)
		check(err)
		for _, entry := range entries {
			if strings.HasPrefix(strings.ToLower(entry.Name()), "licen") {
				out = append(out, read(folder+"/"+entry.Name())...)
			}
		}
	}
	return out
}
