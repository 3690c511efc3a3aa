package document

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/byteset"
	"gbtool/schema"
)

// The spaces at which a line never breaks.
const (
	NoBreakSpace = '\u00A0'
	ThinSpace    = '\u202F'
)

// Typeset gives plain text the quotes and spacing of the book's language.
func (d *Document) Typeset(text string) string {
	spans := [1]schema.Span{{Text: printable(text)}}
	typeset(spans[:], d.Lang)
	return spans[0].Text
}

// printable drops the control characters that XML forbids and that no font draws.
func printable(text string) string {
	if byteset.Index(text, unprintable) == len(text) && utf8.ValidString(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\uFFFE' || r == '\uFFFF' || r == '\uFEFF' {
			return -1
		}
		return r
	}, text)
}

// The bytes that may open a character to drop, or a sign to set. 0xC2 opens «, » and the upper controls, and 0xEF opens U+FEFF.
var (
	unprintable  = byteset.Of(byteset.Controls + "\x7F\xC2\xEF")
	englishSigns = byteset.Of(`.-'"`)
	frenchSigns  = byteset.Of(`.-'":;!?` + "\xC2")
)

// typesetter works on the text of a whole block, as punctuation depends on neighbours in other styles.
type typesetter struct {
	in string
	// next is the offset in `in` of what is still to be read.
	next int
	out  []byte
	// ends holds the offset in out at which each finished span ends.
	ends   []int
	french bool
	// quoted is set inside double quotes, and inner inside single ones.
	quoted, inner bool
}

// typeset rewrites the Text of the spans of one block.
func typeset(spans []schema.Span, lang i18n.Lang) {
	signs := englishSigns
	if lang == i18n.French {
		signs = frenchSigns
	}
	if !mayChange(spans, signs) {
		return
	}
	t := typesetter{in: Words(spans), french: lang == i18n.French, ends: make([]int, 0, len(spans))}
	t.out = make([]byte, 0, len(t.in)+len(t.in)/8)
	end := 0
	for i := range spans {
		span := &spans[i]
		literal := span.Code || span.Image != "" || span.URL != "" && strings.Contains(span.URL, span.Text)
		for end += len(span.Text); t.next < end; {
			stop := end
			if !literal {
				stop = t.next + byteset.Index(t.in[t.next:end], signs)
			}
			t.out, t.next = append(t.out, t.in[t.next:stop]...), stop
			if stop < end {
				t.set()
			}
		}
		t.ends = append(t.ends, len(t.out))
	}
	text, start := string(t.out), 0
	for i, end := range t.ends {
		spans[i].Text, start = text[start:end], end
	}
}

// mayChange spares the copying of a block whose only signs are lone full stops and hyphens.
func mayChange(spans []schema.Span, signs *byteset.Set) bool {
	for i := range spans {
		text := spans[i].Text
		for at := byteset.Index(text, signs); at < len(text); at = byteset.Index(text, signs) {
			sign := text[at]
			text = text[at+1:]
			if sign != '.' && sign != '-' || text == "" && i+1 < len(spans) || text != "" && text[0] == sign {
				return true
			}
		}
	}
	return false
}

// set reads one sign and writes it.
func (t *typesetter) set() {
	sign, size := utf8.DecodeRuneInString(t.in[t.next:])
	t.next += size
	switch rest := t.in[t.next:]; {
	case sign == '.' && strings.HasPrefix(rest, ".."):
		sign, t.next = '…', t.next+2
	case sign == '-' && strings.HasPrefix(rest, "-") && isGap(t.last()) && isGap(t.peek(1)):
		sign, t.next = '—', t.next+1
	case sign == '\'':
		sign = t.singleQuote()
	case sign == '"':
		sign = t.doubleQuote()
	}
	if t.french {
		t.setFrench(sign)
	} else {
		t.out = utf8.AppendRune(t.out, sign)
	}
}

func (t *typesetter) setFrench(sign rune) {
	takesSpace := isGap(t.peek(0)) || strings.ContainsRune(`!?.…,»")*`, t.peek(0)) || isSpace(t.last())
	switch {
	case sign == '«':
		t.out, t.quoted = append(t.out, "«"+string(NoBreakSpace)...), true
		t.next = len(t.in) - len(strings.TrimLeftFunc(t.in[t.next:], isSpace))
		return
	case sign == '»':
		t.spaceBefore(NoBreakSpace)
		t.quoted = false
	case sign == ':' && takesSpace:
		t.spaceBefore(NoBreakSpace)
	case strings.ContainsRune(";!?", sign) && takesSpace && !strings.ContainsRune("!?([", t.last()):
		t.spaceBefore(ThinSpace)
	}
	t.out = utf8.AppendRune(t.out, sign)
}

// spaceBefore puts one unbreakable space in place of any that were typed, except at the start of a line.
func (t *typesetter) spaceBefore(space rune) {
	t.out = t.out[:len(bytes.TrimRightFunc(t.out, isSpace))]
	for i := len(t.ends) - 1; i >= 0 && t.ends[i] > len(t.out); i-- {
		t.ends[i] = len(t.out)
	}
	if t.last() != '\n' {
		t.out = utf8.AppendRune(t.out, space)
	}
}

func (t *typesetter) singleQuote() rune {
	switch {
	case !t.french && opensAfter(t.last()) && unicode.IsLetter(t.peek(0)) && !t.elides():
		t.inner = true
		return '‘'
	case unicode.IsDigit(t.last()) && !t.inner && !unicode.IsLetter(t.peek(0)):
		return '\'' // feet or minutes
	case !unicode.IsLetter(t.peek(0)):
		t.inner = false
	}
	return '’'
}

// elides spots the words that start with an apostrophe.
func (t *typesetter) elides() bool {
	rest := t.in[t.next:]
	word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
	return slices.Contains([]string{"tis", "twas", "twere", "twill", "em", "til", "n", "ere", "ello"}, strings.ToLower(word))
}

func (t *typesetter) doubleQuote() rune {
	before, after := t.last(), t.peek(0)
	if unicode.IsDigit(before) && !t.quoted && isGap(after) {
		return '"' // inches
	}
	switch {
	case opensAfter(before) && !isGap(after) && !strings.ContainsRune(",;)", after) && (after != '.' || t.peek(1) == '.'):
		t.quoted = true
	case opensAfter(before), unicode.IsLetter(after):
		t.quoted = !t.quoted
	default:
		t.quoted = false
	}
	quotes := []rune("“”")
	if t.french {
		quotes = []rune("«»")
	}
	if t.quoted {
		return quotes[0]
	}
	return quotes[1]
}

// peek is the character that many bytes ahead. Like last, it gives a line break beyond the ends of the block.
func (t *typesetter) peek(ahead int) rune {
	if t.next+ahead >= len(t.in) {
		return '\n'
	}
	r, _ := utf8.DecodeRuneInString(t.in[t.next+ahead:])
	return r
}

func (t *typesetter) last() rune {
	if len(t.out) == 0 {
		return '\n'
	}
	r, _ := utf8.DecodeLastRune(t.out)
	return r
}

func isSpace(r rune) bool    { return r == ' ' || r == NoBreakSpace || r == ThinSpace || r == '\t' }
func isGap(r rune) bool      { return isSpace(r) || r == '\n' }
func opensAfter(r rune) bool { return isGap(r) || strings.ContainsRune("([“‘", r) }

// TieLittleWords ties each little word of a heading to the next, so that no line ends on one.
func TieLittleWords(heading string) string {
	const little = " a an and at in of on the to à au aux de des du en et la le les un une "
	words := strings.SplitAfter(heading, " ")
	for i, word := range words {
		if strings.HasSuffix(word, " ") && strings.Contains(little, " "+strings.ToLower(word)) {
			words[i] = word[:len(word)-1] + string(NoBreakSpace)
		}
	}
	return strings.Join(words, "")
}
