package docx

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
)

// field is an open field: an instruction, then the result that Word last worked out for it.
type field struct {
	instruction []byte
	inResult    bool
	// skipped fields have a result that is left out, or that we work out ourselves.
	skipped bool
	to, url string
	shown   bool
}

func (r *reader) beginField(instruction string) {
	if len(r.fields) < limits.Nesting {
		r.fields = append(r.fields, &field{instruction: []byte(instruction)})
	}
}

// field is the innermost open one, or a spare.
func (r *reader) field() *field {
	if len(r.fields) == 0 {
		return &field{inResult: true}
	}
	return r.fields[len(r.fields)-1]
}

// inResults reports whether text is shown, as far as the open fields go.
func (r *reader) inResults() bool {
	return !slices.ContainsFunc(r.fields, func(f *field) bool { return !f.inResult || f.skipped })
}

func (r *reader) beginResult() {
	f := r.field()
	if f.inResult {
		return
	}
	f.inResult = true
	words := strings.Fields(strings.ReplaceAll(string(f.instruction), `"`, " "))
	if len(words) == 0 {
		return
	}
	after := func(word string) string {
		if i := slices.Index(words, word); i >= 0 && i+1 < len(words) {
			return words[i+1]
		}
		return ""
	}
	switch name := strings.ToUpper(words[0]); name {
	case "REF":
		f.to = office.Reference + after(words[0])
	case "HYPERLINK":
		f.url = draft.WebAddress(after(words[0]))
		if f.url == "" {
			f.to = office.Hyperlink + strings.TrimPrefix(after(`\l`), "#")
		}
	case "TOC", "INDEX":
		f.skipped = true
		r.Lose(office.LostContents())
	case "AUTONUM", "AUTONUMLGL", "AUTONUMOUT", "LISTNUM":
		// Word stores no result for these.
		r.sequences[name]++
		r.write(strconv.Itoa(r.sequences[name]))
		f.skipped = true
	case "SEQ":
		r.sequence(f, after(words[0]), words, after(`\r`), after(`\*`))
	}
}

// sequence counts a SEQ field afresh, since its stored result is stale until the writer updates the fields.
func (r *reader) sequence(f *field, name string, words []string, restart, format string) {
	key := "SEQ " + strings.ToLower(name)
	if !slices.Contains(words, `\c`) {
		r.sequences[key] = office.Number(restart, r.sequences[key]+1, limits.Number)
	}
	plain := format == "" || strings.EqualFold(format, "arabic") || strings.EqualFold(format, "mergeformat")
	if plain && !slices.Contains(words, `\s`) && !slices.Contains(words, `\h`) {
		r.write(strconv.Itoa(r.sequences[key]))
		f.skipped = true
	}
}

func (r *reader) endField() {
	r.beginResult()
	f := r.field()
	r.fields = r.fields[:max(0, len(r.fields)-1)]
	if !f.shown && strings.HasPrefix(f.to, office.Reference) && r.inResults() {
		r.Link(f.to, "")
	}
}
