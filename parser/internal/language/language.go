// Package language holds all that gbtool knows of each language in which it reads books. A language is one folder,
// named by its code, and needs no Go.
//
// The folder's .txt files share one set of names. An entry is `name: value`, and goes on over the indented lines below it.
// A line that starts with # is a comment. A value is a list of words, or a pattern in the syntax of package pattern,
// in which <name> stands for another entry. A missing entry matches nothing.
package language

import (
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/pattern"
	"gbtool/parser/internal/words"
)

//go:embed */*.txt
var folders embed.FS

// Language is one folder. Its methods compile what they return, so a caller on a hot path keeps that with Once.
type Language struct {
	Code string

	entries func() entries
	// compiling guards the compiler, which remembers the entries that patterns share.
	compiling sync.Mutex
	compiler  pattern.Compiler
}

// Entry is a name and its value.
type Entry struct{ Name, Value string }

type entries struct {
	inOrder []Entry
	byName  map[string]string
}

// All is every language, English and French first.
var All = sync.OnceValue(func() []*Language {
	found, _ := folders.ReadDir(".")
	var all []*Language
	for _, folder := range found {
		l := &Language{Code: folder.Name(), entries: sync.OnceValue(func() entries { return readFolder(folder.Name()) })}
		all = append(all, l)
	}
	rank := func(l *Language) int { return slices.Index([]i18n.Lang{i18n.French, i18n.English}, i18n.Lang(l.Code)) }
	slices.SortStableFunc(all, func(a, b *Language) int { return rank(b) - rank(a) })
	return all
})

// For is the language with a code, or English.
func For(code string) *Language {
	return All()[max(0, slices.IndexFunc(All(), func(l *Language) bool { return l.Code == code }))]
}

func readFolder(code string) entries {
	files, _ := fs.Glob(folders, code+"/*.txt")
	contents := make([]string, len(files))
	for i, file := range files {
		content, _ := folders.ReadFile(file)
		contents[i] = string(content)
	}
	return readEntries(contents...)
}

func readEntries(contents ...string) entries {
	all := entries{byName: map[string]string{}}
	for _, content := range contents {
		for line := range strings.Lines(content) {
			switch line = strings.TrimRight(line, "\r\n"); {
			case line == "" || line[0] == '#':
			case line[0] == ' ' || line[0] == '\t':
				all.inOrder[len(all.inOrder)-1].Value += line
			default:
				name, value, _ := strings.Cut(line, ":")
				all.inOrder = append(all.inOrder, Entry{name, value})
			}
		}
	}
	for _, entry := range all.inOrder {
		all.byName[entry.Name] = entry.Value
	}
	return all
}

// Entries lists the language's entries, in the order of its files.
func (l *Language) Entries() []Entry { return l.entries().inOrder }

// Text is an entry's value as it is written.
func (l *Language) Text(name string) string { return strings.TrimSpace(l.entries().byName[name]) }

// Pattern compiles an entry.
func (l *Language) Pattern(name string) *pattern.Pattern { return l.Compile(l.Text(name)) }

// Compile reads a pattern that may use the language's entries.
func (l *Language) Compile(source string) *pattern.Pattern {
	if source == "" {
		return pattern.Nothing
	}
	l.compiling.Lock()
	defer l.compiling.Unlock()
	l.compiler.Parts = l.entries().byName
	return l.compiler.Compile(source)
}

// Set is a set of folded words.
type Set map[string]bool

// Words reads an entry as a list of words.
func (l *Language) Words(name string) Set {
	set := Set{}
	for _, token := range words.Of(l.Text(name)) {
		set[token.Text] = true
	}
	return set
}

// Values reads an entry such as `one=1 two=2`.
func (l *Language) Values(name string) map[string]int {
	values := map[string]int{}
	for pair := range strings.FieldsSeq(l.Text(name)) {
		word, digits, _ := strings.Cut(pair, "=")
		values[words.Of(word)[0].Text], _ = strconv.Atoi(digits)
	}
	return values
}

// Once makes a function that builds something for each language, the first time that it is asked for.
func Once[T any](build func(*Language) T) func(*Language) T {
	builders := sync.OnceValue(func() map[*Language]func() T {
		all := map[*Language]func() T{}
		for _, l := range All() {
			all[l] = sync.OnceValue(func() T { return build(l) })
		}
		return all
	})
	return func(l *Language) T { return builders()[l]() }
}
