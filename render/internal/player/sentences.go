package player

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/schema"
)

// sentences cuts spans where a line may be broken to set a choice apart. It only lays text out, and reads no rule.
// A question or a label stays with a short answer that holds the link: "Open the door? Turn to 12."
func sentences(spans []schema.Span) [][]schema.Span {
	text := words(spans)
	var all [][]schema.Span
	var current []schema.Span
	offset := 0
	for _, span := range spans {
		whole, from := span.Text, 0
		for i := range whole {
			inLink := span.To != "" && (i > 0 || len(current) > 0 && current[len(current)-1].Choice == span.Choice)
			if inLink || span.Image != "" || span.Code || !startsSentence(text, offset+i) {
				continue
			}
			if i > from {
				span.Text, from = whole[from:i], i
				current = append(current, span)
			}
			all, current = joined(all, current), nil
		}
		span.Text, offset = whole[from:], offset+len(whole)
		current = append(current, span)
	}
	return joined(all, current)
}

func joined(all [][]schema.Span, sentence []schema.Span) [][]schema.Span {
	const shortAnswer = 7
	if len(all) > 0 && len(links(sentence)) == 1 && len(strings.Fields(words(sentence))) <= shortAnswer {
		if last := &all[len(all)-1]; len(links(*last)) == 0 && leadsIn(words(*last)) {
			*last = append(*last, sentence...)
			return all
		}
	}
	return append(all, sentence)
}

func leadsIn(sentence string) bool {
	const shortLabel = 8
	mark, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(sentence))
	return mark == '?' || (mark == '…' || mark == ':') && len(strings.Fields(sentence)) <= shortLabel
}

func words(spans []schema.Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

func startsSentence(text string, at int) bool {
	if at == 0 || text[at-1] != ' ' && text[at-1] != '\n' {
		return false
	}
	next, _ := utf8.DecodeRuneInString(text[at:])
	opens := unicode.IsUpper(next) || strings.ContainsRune("«“‘", next)
	if text[at-1] == '\n' {
		return !unicode.IsLower(next) && !unicode.IsDigit(next) && !unicode.IsSpace(next)
	}
	before := strings.TrimRight(text[:at], " \u00A0\u202F»”’)")
	mark, size := utf8.DecodeLastRuneInString(before)
	return opens && strings.ContainsRune(".!?…", mark) && (mark != '.' || !endsInAbbreviation(before[:len(before)-size]))
}

func endsInAbbreviation(text string) bool {
	word := text[len(strings.TrimRightFunc(text, unicode.IsLetter)):]
	initial := len(word) == 1 && word == strings.ToUpper(word)
	return initial || slices.Contains([]string{"Mr", "Mrs", "Ms", "Dr", "St", "Prof", "Capt", "Lt", "Sgt", "MM", "Mme", "Mlle", "Pr", "Ste"}, word)
}
