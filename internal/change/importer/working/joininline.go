package working

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/change/importer/draft"
)

// emphases are the signs of italic, bold and struck words.
var emphases = [...]string{"*", "**", "~~"}

// piece is a character, or something that emphasis never cuts.
type piece struct {
	text string
	has  [len(emphases)]bool
	// unseen pieces are comments, which the parser removes before it reads emphasis.
	unseen bool
}

func (p piece) isSpace() bool { return p.unseen || p.text == "\\\n" || isBlank(p.text) }

func (p piece) isLetter() bool {
	r, size := utf8.DecodeRuneInString(p.text)
	return size == len(p.text) && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func withoutEmphasis(spans []draft.Span) []draft.Span {
	spans = slices.Clone(spans)
	for i := range spans {
		spans[i].Bold, spans[i].Italic, spans[i].Struck = false, false, false
	}
	return spans
}

// inline writes a paragraph's spans as Markdown. lineBreak stands for one that the writer has forced.
func (j *joiner) inline(spans []draft.Span, lineBreak string) string {
	pieces := joinAtoms(j.pieces(spans, lineBreak))
	for kind := range emphases {
		trimEmphasis(pieces, kind)
	}
	var out strings.Builder
	var open []int
	for i, p := range append(pieces, piece{}) {
		if ended := slices.IndexFunc(open, func(kind int) bool { return !p.has[kind] }); ended >= 0 {
			for _, kind := range slices.Backward(open[ended:]) {
				out.WriteString(emphases[kind])
			}
			open = open[:ended]
		}
		for _, kind := range starting(pieces[i:], open) {
			out.WriteString(emphases[kind])
			open = append(open, kind)
		}
		out.WriteString(p.text)
	}
	return out.String()
}

// starting lists the kinds of emphasis to open before the first piece, the one that lasts longest first.
func starting(pieces []piece, open []int) (kinds []int) {
	if len(pieces) == 0 || pieces[0].isSpace() {
		return nil
	}
	for kind := range slices.Backward(emphases[:]) {
		if pieces[0].has[kind] && !slices.Contains(open, kind) {
			kinds = append(kinds, kind)
		}
	}
	length := func(kind int) uint { return uint(slices.IndexFunc(pieces, func(p piece) bool { return !p.has[kind] })) }
	slices.SortStableFunc(kinds, func(a, b int) int { return cmp.Compare(length(b), length(a)) })
	return kinds
}

func (j *joiner) pieces(spans []draft.Span, lineBreak string) (pieces []piece) {
	for i, span := range spans {
		add := func(text string) {
			pieces = append(pieces, piece{text: text, has: [...]bool{span.Italic, span.Bold, span.Struck}, unseen: span.Role == draft.Comment})
		}
		switch span.Role {
		case draft.Comment:
			add("<!-- " + strings.ReplaceAll(strings.TrimPrefix(span.Text, author+": "), "-->", "-- >") + " -->")
		case draft.Picture:
			add(j.picture(span))
		case draft.Note:
			add("^[" + strings.TrimSpace(j.inline(span.Note, " ")) + "]")
		case draft.Number:
			add(j.target(span))
		default:
			address := j.address(spans, i)
			if address != "" && (i == 0 || j.address(spans, i-1) != address) {
				add("[")
			}
			words(span, lineBreak, i > 0 && spans[i-1].Name == lineEnd, add)
			if address != "" && (i+1 == len(spans) || j.address(spans, i+1) != address) {
				add("](" + address + ")")
			}
		}
	}
	return pieces
}

// words adds a span's characters. What is typed after the end of a line takes its style, and ends no other.
func words(span draft.Span, lineBreak string, continues bool, add func(string)) {
	for at, r := range span.Text {
		switch {
		case span.Name == lineEnd && at == 0 && !continues && (r == ' ' || r == '\n'):
			add("\n")
		case r == '\n':
			add(lineBreak)
		default:
			add(string(r))
		}
	}
}

func (j *joiner) target(span draft.Span) string { return j.headings[span.To[min(1, len(span.To)):]] }

// address is where a link that was made in Word leads. It is empty for an address that Word has only underlined.
func (j *joiner) address(spans []draft.Span, i int) string {
	switch span := spans[i]; {
	case span.Role != draft.Words:
		return ""
	case span.URL != "" && !strings.Contains(span.URL, strings.TrimSpace(span.Text)):
		return strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29").Replace(span.URL)
	case j.target(span) != "" && j.target(span) != strings.TrimSpace(span.Text):
		return "#" + j.target(span)
	}
	return ""
}

// joinAtoms makes one piece of each mark and sign, however Word has cut it up. A comment goes after it, as in code it
// would be printed, and takes the emphasis before it.
func joinAtoms(pieces []piece) (joined []piece) {
	var text strings.Builder
	for _, p := range pieces {
		if !p.unseen {
			text.WriteString(p.text)
		}
	}
	atoms, at := atom().FindAllStringIndex(text.String(), -1), 0
	current := 0
	for _, p := range pieces {
		for len(atoms) > 0 && atoms[0][1] <= at {
			atoms = atoms[1:]
		}
		last := len(joined) - 1
		if p.unseen && last >= 0 {
			p.has = joined[last].has
		}
		switch inside := len(atoms) > 0 && atoms[0][0] < at; {
		case inside && !p.unseen:
			joined[current].text += p.text
		case !p.unseen:
			current = len(joined)
			fallthrough
		default:
			joined = append(joined, p)
		}
		if !p.unseen {
			at += len(p.text)
		}
	}
	return joined
}

// trimEmphasis draws in the ends that Markdown cannot mark: beside a space, or between a sign and a letter.
func trimEmphasis(pieces []piece, kind int) {
	trim := func(at, outside int) {
		p, beside := &pieces[at], piece{}
		if outside >= 0 && outside < len(pieces) {
			beside = pieces[outside]
		}
		if !beside.has[kind] && (p.isSpace() || !p.isLetter() && beside.isLetter()) {
			p.has[kind] = false
		}
	}
	for i := range pieces {
		trim(i, i-1)
	}
	for i := range slices.Backward(pieces) {
		trim(i, i+1)
	}
}
