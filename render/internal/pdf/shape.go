package pdf

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gbtool/internal/base/i18n"
	"gbtool/render/internal/typeface"
)

// style is a face at a size. tracking adds thousandths of the size between letters.
type style struct {
	face     *typeface.Face
	size     float64
	tracking int
	struck   bool
}

func (s style) between(left, right rune) int {
	if left == 0 {
		return 0
	}
	return s.face.Kern(left, right) + s.tracking
}

func (s style) measure(text string) float64 {
	total, previous := 0, rune(0)
	for _, r := range text {
		total, previous = total+s.between(previous, r)+s.face.Advance(r), r
	}
	return float64(total) * s.size / 1000
}

// run is text that one face can draw. If gap is set, it is the width of each of its spaces.
type run struct {
	style
	text       string
	width, gap float64
	link       link
}

// link leads to a paragraph's id or to a web address.
type link struct {
	to, url string
}

func widthOf(runs []run) float64 {
	total := 0.0
	for _, r := range runs {
		total += r.width
	}
	return total
}

// shape cuts text into runs wherever it needs another face.
func (s *setter) shape(text string, wanted style) []run {
	var runs []run
	for _, r := range norm.NFC.String(text) {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			continue
		}
		used, letters := s.drawable(r, wanted)
		if last := len(runs) - 1; last >= 0 && runs[last].style == used {
			runs[last].text += letters
		} else {
			runs = append(runs, run{style: used, text: letters})
		}
	}
	for i := range runs {
		runs[i].width = runs[i].measure(runs[i].text)
	}
	return runs
}

// drawable finds a face for r, or else the nearest thing to r that can be drawn.
func (s *setter) drawable(r rune, wanted style) (style, string) {
	switch {
	case unicode.IsSpace(r):
		r = ' '
	case r == '\u2011':
		r = '-'
	}
	if wanted.face.Has(r) {
		return wanted, string(r)
	}
	if builtIn := s.builtIn(wanted.face.Name); builtIn.Has(r) {
		wanted.face = builtIn
		return wanted, string(r)
	}
	for _, name := range []typeface.Name{typeface.Spare, typeface.Symbols} {
		if spare := s.style(name, 0.85*wanted.size/s.paper.Type); spare.face.Has(r) {
			spare.struck = wanted.struck
			return spare, string(r)
		}
	}
	plain := strings.Map(func(part rune) rune {
		if wanted.face.Has(part) && !unicode.Is(unicode.Mn, part) {
			return part
		}
		return -1
	}, norm.NFKD.String(string(r)))
	plain = cmp.Or(plain, "?")
	s.warnLacking(r, plain)
	return wanted, plain
}

func (s *setter) warnLacking(r rune, replacement string) {
	const most = 20
	if s.lacking[r] {
		return
	}
	s.lacking[r] = true
	switch {
	case len(s.lacking) <= most:
		s.warnings = append(s.warnings, i18n.T("%s: the PDF’s fonts lack “%c” (%U), so “%s” stands for it here and wherever else it is used. Use another character, or a picture.").With(s.place, r, r, replacement))
	case len(s.lacking) == most+1:
		s.warnings = append(s.warnings, i18n.T("%s: the PDF’s fonts lack still more characters, which are not listed.").With(s.place))
	}
}

// fit is squeeze for text that stands nowhere else in full.
func (s *setter) fit(text string, wanted style, room float64) []run {
	runs, isCut := s.squeeze(text, wanted, room)
	if isCut {
		s.warn(i18n.T("“%s” is too long for its place on the Adventure Sheet or the spine, and is cut short. Shorten it, or choose a larger page.").With(text))
	}
	return runs
}

// squeeze shapes one line, shrunk if it would be wider than room, and cut short if it would still be in the smallest type.
func (s *setter) squeeze(text string, wanted style, room float64) (runs []run, isCut bool) {
	runs = s.shape(text, wanted)
	if width := widthOf(runs); width > room {
		wanted.size = max(s.leastType, wanted.size*max(room, 1)/width)
		runs = s.shape(text, wanted)
	}
	for letters := []rune(text); widthOf(runs) > room+0.1 && s.leastType > 0 && len(letters) > 1; {
		letters = letters[:len(letters)*9/10]
		runs, isCut = s.shape(strings.TrimSpace(string(letters))+"…", wanted), true
	}
	return runs, isCut
}
