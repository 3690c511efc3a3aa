package draft

import (
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/source"
)

var openingWords = strings.Fields("intro introduction introduzione prologue background rules regles regole regolamento preface foreword avant-propos preambule")

// IsOpening reports whether a title is one that books give to what comes before the story.
func IsOpening(title string) bool {
	first, _, _ := strings.Cut(fold.String(strings.TrimSpace(title)), " ")
	return slices.Contains(openingWords, first)
}

// CanBeTitle reports whether a book's first heading may be its title.
func CanBeTitle(heading string) bool {
	return strings.ContainsFunc(heading, unicode.IsLetter) && !IsOpening(heading)
}

// Byline is the name in a line such as "by A. Plume", or empty.
func Byline(line string) string {
	const longest = 5
	words := strings.Fields(line)
	if len(words) < 2 || len(words) > longest || !strings.EqualFold(words[0], "by") && !strings.EqualFold(words[0], "par") ||
		strings.IndexFunc(words[1], unicode.IsUpper) != 0 {
		return ""
	}
	return strings.Join(words[1:], " ")
}

// UseOwnRules gives a book that never names the scores of the classic rules a system of its own.
func (b *Book) UseOwnRules(text string) {
	if lower := strings.ToLower(text); !slices.ContainsFunc([]string{"stamina", "endurance", "test your luck", "tentez votre chance"},
		func(words string) bool { return strings.Contains(lower, words) }) {
		b.Rules = "none"
	}
}

// LostPageNumbers is the loss of the page numbers that were typed in a manuscript.
func LostPageNumbers() i18n.Text {
	return i18n.T("Page numbers are left out.")
}

// Setting keeps, as a comment, a setting of the source's that gbtool has no match for.
func (b *Book) Setting(key, value string) {
	b.Comment(key + ": " + value)
	b.Lose(i18n.T("The setting %q is kept only as a comment.").With(Shorten(key)))
	b.End()
}

// NameToCut is the source's name, changed if the parser would take "1984.txt" for the file of paragraph 1984.
func (b *Book) NameToCut() string {
	if strings.Trim(source.Stem(b.Name), "0123456789") == "" {
		return b.Name + ".txt"
	}
	return b.Name
}
