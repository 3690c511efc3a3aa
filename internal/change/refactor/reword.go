package refactor

import (
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/schema"
)

// placesNamed is how many places one warning lists.
const placesNamed = 8

// reword changes a codeword or a discipline in the sentences that hold a rule about it, since the reader writes that very word down.
func (r *renamer) reword(spoken []schema.Position) []edit.Edit {
	doubtful := r.inRuleSentences()
	changed := slices.Concat(spoken, doubtful)
	if r.Kind == Discipline {
		doubtful = changed // its article may no longer agree
	}
	var edits []edit.Edit
	for _, at := range changed {
		edits = append(edits, edit.Edit{At: at, Text: likeCase(r.To, r.written(at))})
	}
	var left []schema.Position
	for _, file := range r.m.Files {
		for _, word := range wordsAt(file.Text, r.ID) {
			if at := file.Position(word[0], word[1]); !covers(changed, at) && !r.isReference(file.Name, word[0]) {
				left = append(left, at)
			}
		}
	}
	r.warnAt(doubtful, i18n.T("“%s” changes in the story at %s. Check that it still reads well."))
	r.warnAt(left, i18n.T("“%s” is left as it is at %s, where it was not read as part of a rule."))
	return edits
}

func (r *renamer) warnAt(places []schema.Position, warning i18n.Text) {
	if len(places) == 0 {
		return
	}
	var named []i18n.Text
	for _, at := range places[:min(len(places), placesNamed)] {
		named = append(named, i18n.Same(at.String()))
	}
	list := i18n.Join(named, i18n.Same(", "))
	if more := len(places) - len(named); more > 0 {
		list = i18n.T("%s and %d more").With(list, more)
	}
	r.Warnings = append(r.Warnings, warning.With(r.ID, list))
}

// inRuleSentences finds the word in an unread sentence that may change it, and where a sentence says it to the reader
// as a word: marked with it, and in capitals, emphasis or quotation marks.
func (r *renamer) inRuleSentences() []schema.Position {
	var places []schema.Position
	for i := range r.m.Book.Paragraphs {
		for _, sentence := range r.m.Book.Paragraphs[i].Sentences {
			mentioned := slices.Contains(sentence.Mentions, r.ID)
			if !mentioned && len(wordsAt(strings.Join(sentence.Reading, ";"), r.ID)) == 0 {
				continue
			}
			file, start := r.sources[sentence.At.File], sentence.At.Offset
			for _, word := range wordsAt(r.written(sentence.At), r.ID) {
				if at := file.Position(start+word[0], start+word[1]); !r.isReference(file.Name, at.Offset) && (mentioned || r.isQuoted(at)) {
					places = append(places, at)
				}
			}
		}
	}
	return places
}

func (r *renamer) isQuoted(at schema.Position) bool {
	word, before := r.written(at), strings.TrimRightFunc(r.before(at), unicode.IsSpace)
	return word == strings.ToUpper(word) || strings.TrimRight(before, "*_«“\"") != before
}
