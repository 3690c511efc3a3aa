package interview

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/proposal"
	"gbtool/internal/change/review"
	"gbtool/internal/front/wrap"
)

// field is one part of an answer that the writer can retype.
type field struct {
	label i18n.Text
	text  string
	// set adds the part to an answer, as it was retyped.
	set func(answer *proposal.Answer, text string)
}

// fields lists what can be edited in the question on show: the values of a declaration, or else the marks.
func (in *interview) fields() []field {
	if len(in.round.Offers) == 0 {
		return nil
	}
	q := in.round.Offers[0].Question
	var start proposal.Answer
	if len(q.Answers) > 0 {
		start = q.Answers[0]
	} else if q.Paragraph != "" {
		start.Marks = []proposal.Mark{{After: q.At}}
	}
	var fields []field
	for _, mark := range start.Marks {
		label := t("Rule")
		if len(start.Marks) > 1 {
			label = t("Rule after “…%s”").With(in.session.LastWords(mark.After))
		}
		fields = append(fields, field{label, mark.Clauses, func(answer *proposal.Answer, text string) {
			typed := in.meaning(q, proposal.Mark{After: mark.After, Clauses: strings.Trim(text, "{} ")}, start.Settings)
			answer.Marks, answer.Settings = append(answer.Marks, typed.Marks...), append(answer.Settings, typed.Settings...)
		}})
	}
	if fields != nil {
		return fields
	}
	for _, setting := range start.Settings {
		fields = append(fields, settingFields(setting.Path, setting.Value)...)
	}
	return fields
}

// meaning takes what was typed for a mark, or failing that for a sentence.
func (in *interview) meaning(q proposal.Question, typed proposal.Mark, settings []proposal.Setting) proposal.Answer {
	if typed.Clauses == "" {
		return proposal.Answer{}
	}
	asMark := proposal.Answer{Marks: []proposal.Mark{typed}, Settings: settings}
	if in.session.Foretell(review.Pick{Question: q, Answer: asMark}) != nil {
		return asMark
	}
	asSentence, understood := in.session.Understand(typed.After, typed.Clauses)
	if understood {
		return asSentence
	}
	if first, _ := utf8.DecodeRuneInString(typed.Clauses); unicode.IsUpper(first) {
		in.say(wrap.Dim, t("gbtool does not understand that sentence, and tries it as a mark. Say it more simply, or write a mark such as “if visited 12”."))
	}
	return asMark
}

var settingLabels = map[string]i18n.Text{
	"name":      i18n.T("Name"),
	"aliases":   i18n.T("Other words for it"),
	"start":     i18n.T("At the start"),
	"heals":     i18n.T("STAMINA restored"),
	"items":     i18n.T("Items"),
	"codewords": i18n.T("Codewords"),
}

func settingFields(path []string, value any) []field {
	entries, isMapping := value.(map[string]any)
	if isMapping {
		var fields []field
		for _, key := range slices.Backward(slices.Sorted(maps.Keys(entries))) {
			fields = append(fields, settingFields(append(slices.Clone(path), key), entries[key])...)
		}
		return fields
	}
	text, parse := fmt.Sprint(value), func(text string) any { return text }
	switch value := value.(type) {
	case []string:
		text, parse = strings.Join(value, ", "), splitList
	case int:
		parse = numberOrText
	case bool:
		parse = func(text string) any { return text == "true" }
	}
	key := path[len(path)-1]
	return []field{{cmp.Or(settingLabels[key], i18n.Same(key)), text, func(answer *proposal.Answer, typed string) {
		if typed != "" {
			answer.Settings = append(answer.Settings, proposal.Setting{Path: path, Value: parse(typed)})
		}
		// The story still calls the thing by its own words.
		if key == "name" && typed != text {
			aliases := append(slices.Clone(path[:len(path)-1]), "aliases")
			answer.Settings = append(answer.Settings, proposal.Setting{Path: aliases, Value: []string{text}})
		}
	}}}
}

func splitList(text string) any {
	var list []string
	for word := range strings.SplitSeq(text, ",") {
		list = append(list, strings.TrimSpace(word))
	}
	return slices.DeleteFunc(list, func(word string) bool { return word == "" })
}

// numberOrText leaves it to the frontmatter's own check to say that a word is no number.
func numberOrText(text string) any {
	number, err := strconv.Atoi(text)
	if err != nil {
		return text
	}
	return number
}

func (in *interview) acceptEdited() error {
	pick, fields := review.Pick{Question: in.round.Offers[0].Question}, in.fields()
	if pick.Question.Kind != proposal.Declaration {
		in.say(wrap.Dim, t("Say the rule in a simple sentence, such as “Lose 2 STAMINA points” or “If you have the key, turn to 12”, or as a mark, such as “stamina -2”. Ctrl-U clears the line, and Ctrl-C gives up."))
	}
	for _, f := range fields {
		text, given := in.edit(f.label, f.text)
		if !given {
			return nil
		}
		f.set(&pick.Answer, text)
	}
	if len(pick.Answer.Marks)+len(pick.Answer.Settings) == 0 {
		return nil
	}
	return in.accept([]review.Pick{pick}, joined(in.session.Foretell(pick)))
}

func (in *interview) asksForVictory() bool {
	return len(in.round.Offers) == 1 && review.AsksForVictory(in.round.Offers[0].Question)
}

func (in *interview) acceptVictory() error {
	written, given := in.edit(t("Paragraph"), "")
	if !given || written == "" {
		return nil
	}
	answer, err := in.session.VictoryAt(written)
	if err != nil {
		in.say(wrap.Bad, i18n.Same("✗ %s").With(err))
		return nil
	}
	pick := review.Pick{Question: in.round.Offers[0].Question, Answer: answer}
	return in.accept([]review.Pick{pick}, joined(in.session.Foretell(pick)))
}
