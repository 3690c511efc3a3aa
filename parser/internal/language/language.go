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
		contents[i] = readFile(file)
	}
	return readEntries(contents...)
}

func readFile(name string) string {
	content, _ := folders.ReadFile(name)
	return string(content)
}

func readEntries(contents ...string) entries {
	const usualEntry = 200 // bytes
	size := 0
	for _, content := range contents {
		size += len(content)
	}
	inOrder := make([]Entry, 0, size/usualEntry)
	for _, content := range contents {
		content = strings.ReplaceAll(content, "\r", "")
		for content != "" {
			var lines string
			lines, content = cutEntry(content)
			switch lines[0] {
			case '#', '\n':
				// An entry may go on below a comment or a blank line.
				if _, more, _ := strings.Cut(lines, "\n"); more != "" {
					inOrder[len(inOrder)-1].Value += more
				}
			default:
				name, value, _ := strings.Cut(lines, ":")
				inOrder = append(inOrder, Entry{name, value})
			}
		}
	}
	byName := make(map[string]string, len(inOrder))
	for _, entry := range inOrder {
		byName[entry.Name] = entry.Value
	}
	return entries{inOrder, byName}
}

// cutEntry cuts off the first line of a text, with the indented ones below it.
func cutEntry(text string) (lines, rest string) {
	rest = text
	for {
		_, rest, _ = strings.Cut(rest, "\n")
		if rest == "" || rest[0] != ' ' && rest[0] != '\t' {
			return text[:len(text)-len(rest)], rest
		}
	}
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
	return setOf(l.Text(name))
}

func setOf(text string) Set {
	tokens := words.Of(text)
	set := make(Set, len(tokens))
	for _, token := range tokens {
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
