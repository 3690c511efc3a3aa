package document

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"gbtool/internal/fold"
	"gbtool/internal/i18n"
	"gbtool/render/internal/rulebook"
	"gbtool/schema"
)

// Opening is what an edition prints between its title page and its first paragraph, cut where the Adventure Sheet goes:
// after the rules, which are the book's own if it has a section for them, and otherwise written by gbtool if wanted.
func (d *Document) Opening(writeRules bool) (beforeSheet, afterSheet []Section) {
	front := slices.Concat(d.Front, d.wayIn())
	if own := slices.IndexFunc(d.Front, isRules); own >= 0 {
		end := own + 1
		for end < len(d.Front) && d.Front[end].Level > d.Front[own].Level {
			end++
		}
		return front[:end], front[end:]
	}
	if writeRules && !slices.ContainsFunc(d.Back, isRules) {
		for _, s := range rulebook.Chapter(d.Book) {
			beforeSheet = append(beforeSheet, Section{Title: d.Typeset(s.Title), Level: s.Level, Text: d.blocks(s.Text, s.At)})
		}
	}
	return beforeSheet, front
}

// wayIn tells the reader where to start, if that is not the first paragraph printed.
func (d *Document) wayIn() []Section {
	if len(d.Paragraphs) == 0 || d.Paragraphs[0].ID == d.Book.Start {
		return nil
	}
	spans := []schema.Span{{Text: d.T("To begin, turn to ", "Pour commencer, rendez-vous au ")}, {To: d.Book.Start, Number: true}, {Text: "."}}
	return []Section{{Text: d.blocks([]schema.Block{{Kind: schema.Prose, Spans: spans}}, schema.Position{})}}
}

func isRules(section Section) bool {
	title := strings.TrimRight(fold.String(section.Title), " .:")
	for _, article := range []string{"the ", "les ", "la ", "game "} {
		title = strings.TrimPrefix(title, article)
	}
	return slices.Contains([]string{
		"rules", "rules of the game", "rules of play", "how to play", "how to play this book",
		"regles", "regles du jeu", "regle du jeu", "comment jouer",
	}, title)
}

// Chapters groups sections so that each group starts with a heading of the highest level among them, or with none.
func Chapters(sections []Section) [][]Section {
	var chapters [][]Section
	for _, section := range sections {
		if last := len(chapters) - 1; last >= 0 && (section.Title == "" || chapters[last][0].Title != "" && section.Level > chapters[last][0].Level) {
			chapters[last] = append(chapters[last], section)
		} else {
			chapters = append(chapters, []Section{section})
		}
	}
	return chapters
}

// Tagline says on a title page what kind of book this is.
func (d *Document) Tagline() string { return d.T("A gamebook", "Livre-jeu") }

// UUID identifies the book to e-readers and Twine. It depends only on the title, author and language, so it outlasts edits.
func (d *Document) UUID() string {
	id := sha256.Sum256([]byte("gbtool\x00" + d.Book.Title + "\x00" + d.Book.Author + "\x00" + d.Book.Lang))
	id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80 // the Twee specification asks for version 4
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

// Date stands wherever a format demands one. It is SOURCE_DATE_EPOCH or a constant, so that builds are the same.
func Date() time.Time {
	if seconds, err := strconv.ParseUint(os.Getenv("SOURCE_DATE_EPOCH"), 10, 32); err == nil {
		return time.Unix(int64(seconds), 0).UTC()
	}
	return time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
}

// Edition says how to make a book for print or e-readers.
type Edition struct {
	Paper Paper
	// WriteRules adds a chapter of rules to a book that has none.
	WriteRules bool
}

// Paper is a page size with its margins and its size of type, all in points.
type Paper struct {
	Name                      string
	Width, Height             float64
	Inner, Outer, Top, Bottom float64
	Type                      float64
}

const mm, inch = 72 / 25.4, 72

// Papers lists the sizes, the default first.
var Papers = []Paper{
	{"a5", 148 * mm, 210 * mm, 20 * mm, 16 * mm, 21 * mm, 18 * mm, 11.5},
	{"a4", 210 * mm, 297 * mm, 33 * mm, 30 * mm, 30 * mm, 28 * mm, 13},
	{"letter", 8.5 * inch, 11 * inch, 36 * mm, 33 * mm, 28 * mm, 26 * mm, 13},
	{"6x9", 6 * inch, 9 * inch, 22 * mm, 17 * mm, 23 * mm, 20 * mm, 12},
	{"pocket", 110 * mm, 178 * mm, 16 * mm, 11 * mm, 17 * mm, 13 * mm, 10.5},
}

// PaperNamed finds a size in Papers. No name is the default.
func PaperNamed(name string) (Paper, error) {
	i := slices.IndexFunc(Papers, func(p Paper) bool { return strings.EqualFold(p.Name, cmp.Or(name, Papers[0].Name)) })
	if i < 0 {
		return Paper{}, i18n.T("there is no paper size named %q", "aucun format de papier ne s’appelle %q").Err(name)
	}
	return Papers[i], nil
}

// Loose is the office paper of the countries that use this size.
func (p Paper) Loose() Paper {
	if p.Name == "letter" || p.Name == "6x9" {
		return Papers[2]
	}
	return Papers[1]
}

// TextWidth is the width between the margins.
func (p Paper) TextWidth() float64 { return p.Width - p.Inner - p.Outer }

// TextHeight is the height between the margins.
func (p Paper) TextHeight() float64 { return p.Height - p.Top - p.Bottom }

// Bound ties each little word of a heading to the next, so that no line ends on one.
func Bound(heading string) string {
	const little = " a an and at in of on the to à au aux de des du en et la le les un une "
	words := strings.SplitAfter(heading, " ")
	for i, word := range words {
		if strings.HasSuffix(word, " ") && strings.Contains(little, " "+strings.ToLower(word)) {
			words[i] = word[:len(word)-1] + string(NoBreakSpace)
		}
	}
	return strings.Join(words, "")
}
