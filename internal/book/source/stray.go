package source

import (
	"path"
	"regexp"
	"strings"
	"sync"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/lazy"
)

// copyName matches the folded names that Windows, the Finder, Dropbox, Syncthing and writers give to a copy. Its groups hold
// the original's name. The last is only a number, which may also tell two parts of a book apart.
var copyName = sync.OnceValue(func() *regexp.Regexp {
	const words = `copy|copie|kopie|copia|backup|bak|old|orig|sauvegarde|ancien|ancienne`
	return regexp.MustCompile(`^(?:(?:copy of|copie de|kopie von|copia de|copia di) (.+)` +
		`|(.+?)(?:(?:[-_. ]+| \()(?:` + words + `)\b(?:[-_ ]*\(?\d+\)?)?\)?)+` +
		`|(.+?)(?:\.sync-conflict-.*| \([^()]*(?:conflict|conflit|konflikt)[^()]*\))` +
		`|(.+?) ?\(\d+\))$`)
})

// Originals maps each file that is a copy of another, such as "book - Copie.md", to that other.
func Originals(files []*File) map[*File]*File {
	if len(files) < 2 {
		return nil
	}
	originals, byName := map[*File]*File{}, make(map[string]*File, len(files))
	for _, file := range files {
		byName[path.Join(path.Dir(file.Name), fold.String(Stem(file.Name)))] = file
	}
	for _, file := range files {
		name := fold.String(Stem(file.Name))
		if fold.IsNumber(name) {
			continue
		}
		match := copyName().FindStringSubmatch(name)
		if match == nil {
			continue
		}
		original := byName[path.Join(path.Dir(file.Name), strings.Join(match[1:], ""))]
		// "tower-old.md" may be a place in the story. A copy also shares a heading with its original, or says "copy" as a program does.
		if original != nil && (sharesHeading(file.Text, original.Text) || match[4] == "" && strings.Contains(name, " ") && !hasHeading(file.Text)) {
			originals[file] = original
		}
	}
	return originals
}

func hasHeading(text string) bool {
	return strings.HasPrefix(text, "#") || strings.Contains(text, "\n#")
}

// sharesHeading reports whether most of the headings of one text are in the other, or both have the same title in their frontmatter.
func sharesHeading(text, other string) bool {
	if title := setting(text, "title"); title != "" && title == setting(other, "title") {
		return true
	}
	known := map[string]bool{}
	for line := range strings.Lines(other) {
		known[strings.TrimSpace(line)] = true
	}
	lead := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch {
		case !strings.HasPrefix(line, "#") && !fold.IsNumber(line):
		case known[line]:
			lead++
		default:
			lead--
		}
	}
	return lead > 0 || lead == 0 && hasHeading(text) || text == other
}

// setting is the value of a key in a text's frontmatter, as it is written.
func setting(text, key string) string {
	settings, opens := strings.CutPrefix(strings.TrimSpace(text), "---")
	if !opens {
		return ""
	}
	settings, _, _ = strings.Cut(settings, "\n---")
	_, value, _ := strings.Cut(settings, "\n"+key+":")
	value, _, _ = strings.Cut(value, "\n")
	return strings.TrimSpace(value)
}

var firstParagraph = lazy.Regexp(`(?m)^(?:#+ *§?1(?:\s*$| [—–-] | \{)|1\s*$)`)

// IsOtherBook reports whether a text is a whole book, rather than a part of the one whose book.md is main: it has a title of its own,
// and states its rules, or else both have a paragraph 1.
func IsOtherBook(text, main string) bool {
	title := setting(text, "title")
	if title == "" || title == setting(main, "title") || setting(text, "id") != "" {
		return false
	}
	if !firstParagraph().MatchString(text) {
		return setting(text, "rules") != "" && setting(text, "start") != ""
	}
	return firstParagraph().MatchString(main) || setting(text, "rules") != "" && setting(main, "rules") != ""
}

// Purpose is what a file's name says that it is for.
type Purpose int

// The purposes.
const (
	Unknown      Purpose = iota
	PartOfABook          // prologue.md, 02-rules.md
	WorkingNotes         // todo.md, ideas/dragon.md
)

// PurposeOf goes by the words of a file's name and of its folders.
func PurposeOf(name string) Purpose {
	const (
		working = " note notes todo idea ideas idee idees draft drafts brouillon brouillons outline plan synopsis untitled sans scratch" +
			" template templates modele modeles changelog research recherches playtest excalidraw archive archives spoilers notizen notas appunti "
		parts = " prologue intro introduction background preface foreword rules regles regle epilogue afterword postface appendix annexe annexes" +
			" credits acknowledgements acknowledgments remerciements dedication dedicace about propos preambule glossary glossaire" +
			" chapter chapitre part partie front back title titre copyright regeln reglas regole regras prolog prologo epilog epilogo "
	)
	purpose := Unknown
	for word := range strings.SplitSeq(fold.ID(strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " ")), "-") {
		word = strings.TrimRight(word, "0123456789")
		switch {
		case word != "" && strings.Contains(working, " "+word+" "):
			return WorkingNotes
		case word != "" && strings.Contains(parts, " "+word+" "):
			purpose = PartOfABook
		}
	}
	// A number in front sets a file's place in the book, unless it is a date.
	if digits := len(Stem(name)) - len(strings.TrimLeft(Stem(name), "0123456789")); digits > 0 && digits < 4 {
		return PartOfABook
	}
	return purpose
}
