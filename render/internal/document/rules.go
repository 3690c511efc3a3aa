package document

import (
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/base/fold"
	"gbtool/render/internal/rulebook"
	"gbtool/schema"
)

// aroundRules cuts the opening sections round the rules, which are the book's own if it has a section for them,
// and otherwise written by gbtool if wanted.
func (d *Document) aroundRules(writeRules bool) (before, rules, after []Section) {
	if own := slices.IndexFunc(d.Front, isRules); own >= 0 {
		end := own + 1
		for end < len(d.Front) && (d.Front[end].Level > d.Front[own].Level || isRules(d.Front[end]) || isRulesTopic(d.Front[end])) {
			end++
		}
		return d.Front[:own], d.Front[own:end], d.Front[end:]
	}
	after = d.Front
	if len(after) > 1 && after[0].Title == "" {
		before, after = after[:1], after[1:] // a dedication or a subtitle
	}
	if writeRules {
		rules = d.WrittenRules()
	}
	return before, rules, after
}

// WrittenRules is gbtool's chapter of rules, or nothing if the book has its own.
func (d *Document) WrittenRules() []Section {
	if slices.ContainsFunc(slices.Concat(d.Front, d.Back), isRules) {
		return nil
	}
	var sections []Section
	for _, s := range rulebook.Chapter(d.Book) {
		sections = append(sections, Section{Title: d.Typeset(s.Title), Level: s.Level, Text: d.blocks(s.Text, "")})
	}
	return sections
}

// wayIn tells the reader where to start, if that is not the first paragraph printed.
func (d *Document) wayIn() []Section {
	if len(d.Paragraphs) == 0 || d.Paragraphs[0].ID == d.Book.Start {
		return nil
	}
	spans := []schema.Span{{Text: d.T("To begin, turn to ")}, {To: d.Book.Start, Number: true}, {Text: "."}}
	return []Section{{Text: d.blocks([]schema.Block{{Kind: schema.Prose, Spans: spans}}, "")}}
}

func titleWords(section Section) []string {
	return strings.FieldsFunc(fold.String(section.Title), func(r rune) bool { return !unicode.IsLetter(r) })
}

func countAmong(words []string, list string) int {
	count := 0
	for known := range strings.FieldsSeq(list) {
		if slices.Contains(words, known) {
			count++
		}
	}
	return count
}

const scoreWords = "skill stamina luck habilete endurance chance"

func isRules(section Section) bool {
	words := titleWords(section)
	title := strings.Join(words, " ")
	for _, article := range []string{"the ", "les ", "la ", "game "} {
		title = strings.TrimPrefix(title, article)
	}
	return countAmong(words, scoreWords) > 1 || slices.Contains([]string{
		"rules", "rules of the game", "rules of play", "how to play", "how to play this book",
		"regles", "regles du jeu", "regle du jeu", "comment jouer",
	}, title)
}

// isRulesTopic spots the headings that carry a book's own rules on.
func isRulesTopic(section Section) bool {
	return countAmong(titleWords(section), scoreWords+" battles combat combats escaping fuite equipment equipement provisions potions") > 0
}

// chapters groups sections so that each group starts with a heading of the highest level among them, or with none.
func chapters(sections []Section) [][]Section {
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
