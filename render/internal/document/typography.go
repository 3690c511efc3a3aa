package document

import (
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/i18n"
	"gbtool/schema"
)

// The spaces at which a line never breaks.
const (
	NoBreakSpace = '\u00A0'
	ThinSpace    = '\u202F'
)

// Typeset gives plain text the quotes and spacing of the book's language.
func (d *Document) Typeset(text string) string {
	spans := []schema.Span{{Text: printable(text)}}
	typeset(spans, d.Lang)
	return spans[0].Text
}

// printable drops the control characters that XML forbids and that no font draws.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\uFFFE' || r == '\uFFFF' || r == '\uFEFF' {
			return -1
		}
		return r
	}, text)
}

// letter is a character with the span that it came from, as punctuation depends on neighbours in other styles.
type letter struct {
	r       rune
	span    int
	literal bool
}

type typesetter struct {
	in, out []letter
	french  bool
	// quoted is set inside double quotes, and inner inside single ones.
	quoted, inner bool
}

// typeset rewrites the Text of the spans of one block.
func typeset(spans []schema.Span, lang i18n.Lang) {
	t := typesetter{french: lang == i18n.French}
	for i, span := range spans {
		literal := span.Code || span.Image != "" || span.URL != "" && strings.Contains(span.URL, span.Text)
		for _, r := range span.Text {
			t.in = append(t.in, letter{r, i, literal})
		}
	}
	t.out = make([]letter, 0, len(t.in)+8)
	for i := 0; i < len(t.in); i++ {
		i += t.set(i)
	}
	texts := make([]strings.Builder, len(spans))
	for _, l := range t.out {
		texts[l.span].WriteRune(l.r)
	}
	for i := range spans {
		spans[i].Text = texts[i].String()
	}
}

// set writes the character at i, and returns how many more it used up.
func (t *typesetter) set(i int) (used int) {
	l := t.in[i]
	switch {
	case l.literal:
	case l.r == '.' && t.at(i+1) == '.' && t.at(i+2) == '.':
		l.r, used = '…', 2
	case l.r == '-' && t.at(i+1) == '-' && t.at(i+2) != '-' && isGap(t.last()) && isGap(t.at(i+2)):
		l.r, used = '—', 1
	case l.r == '\'':
		l.r = t.singleQuote(i)
	case l.r == '"':
		l.r = t.doubleQuote(i)
	}
	if t.french && !l.literal {
		return used + t.setFrench(i, l)
	}
	t.out = append(t.out, l)
	return used
}

func (t *typesetter) setFrench(i int, l letter) (used int) {
	endsWord := isGap(t.at(i+1)) || strings.ContainsRune(`!?.…,»")*`, t.at(i+1))
	switch {
	case l.r == '«':
		t.out, t.quoted = append(t.out, l, letter{r: NoBreakSpace, span: l.span}), true
		for isSpace(t.at(i + used + 1)) {
			used++
		}
		return used
	case l.r == '»':
		t.spaceBefore(l, NoBreakSpace)
		t.quoted = false
	case l.r == ':' && (endsWord || isSpace(t.last())):
		t.spaceBefore(l, NoBreakSpace)
	case strings.ContainsRune(";!?", l.r) && (endsWord || isSpace(t.last())) && !strings.ContainsRune("!?([", t.last()):
		t.spaceBefore(l, ThinSpace)
	}
	t.out = append(t.out, l)
	return 0
}

// spaceBefore puts one unbreakable space in place of any that were typed, except at the start of a line.
func (t *typesetter) spaceBefore(l letter, space rune) {
	for isSpace(t.last()) {
		t.out = t.out[:len(t.out)-1]
	}
	if t.last() != '\n' {
		t.out = append(t.out, letter{r: space, span: l.span})
	}
}

func (t *typesetter) singleQuote(i int) rune {
	switch {
	case !t.french && opensAfter(t.last()) && unicode.IsLetter(t.at(i+1)) && !t.elides(i):
		t.inner = true
		return '‘'
	case unicode.IsDigit(t.last()) && !t.inner && !unicode.IsLetter(t.at(i+1)):
		return '\'' // feet or minutes
	case !unicode.IsLetter(t.at(i + 1)):
		t.inner = false
	}
	return '’'
}

// elides spots the words that start with an apostrophe.
func (t *typesetter) elides(i int) bool {
	var word []rune
	for i++; unicode.IsLetter(t.at(i)) && len(word) < 6; i++ {
		word = append(word, unicode.ToLower(t.at(i)))
	}
	return slices.Contains([]string{"tis", "twas", "twere", "twill", "em", "til", "n", "ere", "ello"}, string(word))
}

func (t *typesetter) doubleQuote(i int) rune {
	before, after := t.last(), t.at(i+1)
	if unicode.IsDigit(before) && !t.quoted && isGap(after) {
		return '"' // inches
	}
	switch {
	case opensAfter(before) && !isGap(after) && !strings.ContainsRune(",;)", after) && (after != '.' || t.at(i+2) == '.'):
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

// at and last give a line break beyond the ends of the block.
func (t *typesetter) at(i int) rune {
	if i >= len(t.in) {
		return '\n'
	}
	return t.in[i].r
}

func (t *typesetter) last() rune {
	if len(t.out) == 0 {
		return '\n'
	}
	return t.out[len(t.out)-1].r
}

func isSpace(r rune) bool    { return r == ' ' || r == NoBreakSpace || r == ThinSpace || r == '\t' }
func isGap(r rune) bool      { return isSpace(r) || r == '\n' }
func opensAfter(r rune) bool { return isGap(r) || strings.ContainsRune("([“‘", r) }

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
