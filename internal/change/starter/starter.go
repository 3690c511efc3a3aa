// Package starter holds the small books that a writer starts from, one for each rule system in each language.
package starter

import (
	"embed"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/source"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

//go:embed books/*.md
var books embed.FS

// Create writes a starter book in dir, which it makes if need be, and returns the file's path. It replaces nothing.
func Create(dir string, rules schema.Rules, lang i18n.Lang) (string, error) {
	text, err := textOf(rules, lang)
	if err != nil {
		return "", i18n.T("there is no starter book for the rules %q in %q.").Err(rules, lang)
	}
	if err := checkFree(dir); err != nil {
		return "", err
	}
	if err := edit.Create(dir, "init", map[string][]byte{source.MainFile: text}); err != nil {
		return "", err
	}
	return filepath.Join(dir, source.MainFile), nil
}

// Systems lists the values that `rules` can have, the most usual first.
func Systems() (names []string) {
	for _, rules := range slices.Concat([]schema.Rules{schema.Classic, schema.Robots}, system.Names(), []schema.Rules{schema.OwnRules, schema.NoRules}) {
		if !slices.Contains(names, string(rules)) {
			names = append(names, string(rules))
		}
	}
	return names
}

// textOf is the book that was written for a system, or else one made to fit it.
func textOf(rules schema.Rules, lang i18n.Lang) ([]byte, error) {
	text, err := books.ReadFile("books/" + string(rules) + "-" + string(lang) + ".md")
	if err == nil || system.File(rules) == nil {
		return text, err
	}
	setting := "rules: " + string(rules)
	book, err := compiled(string(rules), setting)
	if err != nil {
		return nil, err
	}
	return madeFor(book, setting, lang), nil
}

// checkFree refuses a folder that holds a manuscript under any name, since the starter would be read as part of it.
func checkFree(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case err == nil && !info.IsDir():
		return taken(dir)
	case err != nil && source.IsMarkdown(dir):
		return i18n.T("%s is a file’s name, and init makes a folder. Try `gbtool init %s`.").Err(dir, quote(strings.TrimSuffix(dir, filepath.Ext(dir))))
	case err != nil:
		return nil
	}
	if _, files, err := source.Read(dir, nil); err == nil && len(files) > 0 {
		return taken(filepath.Join(dir, filepath.FromSlash(files[0].Name)))
	}
	return nil
}

func taken(path string) error {
	return i18n.T("%s is already there, so nothing was written. Name a new folder, as in `gbtool init my-book`.").Err(path)
}
