package pdf

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gbtool/render/internal/document"
	"gbtool/render/internal/hyphen"
	"gbtool/render/internal/typeface"
	"gbtool/schema"
)

// piece is a run, and what it costs to end a line after it.
type piece struct {
	run
	// space pieces stretch, and vanish at the end of a line. A hyphen piece gains one there.
	space, hyphen bool
	cost          float64
}

// The costs of a break, on the scale of looseness.
const (
	free       = 0
	atHyphen   = 3_000
	reluctant  = 300_000
	lastResort = 1e9
	never      = 1e15
	forced     = -1
)

// pieces cuts text at every place where a line may end.
func (s *setter) pieces(spans []schema.Span, base style, hyphenate bool) []piece {
	all := make([]piece, 0, textLength(spans)/2) // a piece is a syllable or a space
	inWords := linksInWords(spans)
	for _, span := range spans {
		start := len(all)
		if span.Number && start > 0 && all[start-1].space && all[start-1].cost == free {
			all[start-1].cost = reluctant // a number at the start of a line looks like a heading
		}
		st := s.styleOf(span, base)
		st.struck = span.Struck
		for rest := norm.NFC.String(span.Text); rest != ""; {
			token := nextToken(rest)
			rest = rest[len(token):]
			all = s.appendToken(all, token, rest, st, hyphenate && !span.Code && span.URL == "")
		}
		address := document.WebAddress(span)
		for i := start; i < len(all); i++ {
			all[i].link.url = address
			if span.Number || inWords[span.Choice] {
				all[i].link.to = span.To
			}
		}
	}
	for i := 1; i < len(all); i++ {
		if left, right := &all[i-1], all[i]; left.style == right.style && !left.space && !right.space {
			last, _ := utf8.DecodeLastRuneInString(left.text)
			first, _ := utf8.DecodeRuneInString(right.text)
			left.width += float64(left.between(last, first)) * left.size / 1000
		}
	}
	return all
}

func textLength(spans []schema.Span) (bytes int) {
	for _, span := range spans {
		bytes += len(span.Text)
	}
	return bytes
}

// linksInWords holds the choices that print no number to click on, such as "go back to the start of this paragraph".
func linksInWords(spans []schema.Span) map[int]bool {
	choices := map[int]bool{}
	for link := range document.Runs(spans) {
		if link[0].To != "" && !slices.ContainsFunc(link, func(span schema.Span) bool { return span.Number }) {
			choices[link[0].Choice] = true
		}
	}
	return choices
}

func (s *setter) styleOf(span schema.Span, base style) style {
	bold, scale := span.Bold || span.Number || base.face.Name == typeface.Bold, base.size/s.paper.Type
	switch italic := span.Italic != (base.face.Name == typeface.Italic); {
	case span.Code:
		return s.style(typeface.Mono, scale*0.76)
	case bold && italic:
		base.face = s.style(typeface.BoldItalic, 1).face
	case bold:
		base.face = s.style(typeface.Bold, 1).face
	case italic:
		base.face = s.style(typeface.Italic, 1).face
	default:
		base.face = s.style(typeface.Regular, 1).face
	}
	return base
}

// nextToken is a word, or one other character.
func nextToken(text string) string {
	end := strings.IndexFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	switch end {
	case -1:
		return text
	case 0:
		_, end = utf8.DecodeRuneInString(text)
	}
	return text[:end]
}

func (s *setter) appendToken(all []piece, token, rest string, st style, hyphenate bool) []piece {
	r, _ := utf8.DecodeRuneInString(token)
	previous := ""
	if len(all) > 0 {
		previous = all[len(all)-1].text
	}
	switch {
	case unicode.IsSpace(r):
		return appendSpace(all, r, st)
	case r == '\u00AD' && len(all) > 0:
		all[len(all)-1].hyphen, all[len(all)-1].cost = true, atHyphen
		return all
	case unicode.IsLetter(r):
		compound := previous == "-" || strings.HasPrefix(rest, "-")
		return s.appendWord(all, token, st, hyphenate && !compound)
	}
	cost := lastResort
	next, _ := utf8.DecodeRuneInString(rest)
	if strings.ContainsRune("-—–/", r) && utf8.RuneCountInString(previous) > 1 && unicode.IsLetter(next) && !strings.EqualFold(previous, "rendez") {
		cost = atHyphen
	}
	return appendRuns(all, s.shape(token, st), false, cost)
}

func appendSpace(all []piece, r rune, st style) []piece {
	space := piece{run: run{style: st, text: " ", width: st.measure(" ")}, space: true}
	if st.face.Name != typeface.Mono {
		space.width = max(space.width*0.9, st.size*0.225) + st.size*2*float64(st.tracking)/1000
	}
	last := len(all) - 1
	switch {
	case r == '\n':
		space.cost = forced
	case r == document.ThinSpace:
		space.space, space.width, space.cost = false, st.size*0.17, never
	case r == document.NoBreakSpace:
		space.cost = lastResort / 10
	case st.face.Name != typeface.Mono && (last < 0 || all[last].space):
		return all
	case last >= 0 && (all[last].text == "—" || all[last].text == "–") && (last == 0 || all[last-1].cost == forced):
		space.space, space.width = false, st.size*0.3 // dialogue lines up
	}
	if last >= 0 && !all[last].space {
		all[last].cost = never
	}
	return append(all, space)
}

// appendWord hyphenates ordinary words but not names, and sets the names of scores in small capitals.
func (s *setter) appendWord(all []piece, word string, st style, hyphenate bool) []piece {
	const longest = 30
	parts := []string{word}
	first, _ := utf8.DecodeRuneInString(word)
	switch letters := utf8.RuneCountInString(word); {
	case letters > longest:
		parts, hyphenate = strings.Split(word, ""), false
	case hyphenate && isScore(word):
		st = smallCapitals(st)
	case hyphenate && letters > 5 && (unicode.IsLower(first) || letters > 9 && word != strings.ToUpper(word)):
		parts = hyphen.Split(word, s.Lang)
	}
	for i, part := range parts {
		if hyphenate && i < len(parts)-1 {
			all = appendRuns(all, s.shape(part, st), true, atHyphen)
		} else {
			all = appendRuns(all, s.shape(part, st), false, lastResort)
		}
	}
	return all
}

func appendRuns(all []piece, runs []run, hyphen bool, cost float64) []piece {
	for i, r := range runs {
		if i < len(runs)-1 {
			all = append(all, piece{run: r, cost: lastResort})
		} else {
			all = append(all, piece{run: r, hyphen: hyphen, cost: cost})
		}
	}
	return all
}

func smallCapitals(st style) style {
	st.size, st.tracking = max(leastType, st.size*0.86), 35
	return st
}

func isScore(word string) bool {
	switch word {
	case "SKILL", "STAMINA", "LUCK", "FATE", "DEFENCE", "DEFENSE", "ARMOUR", "SPEED", "DAMAGE", "ENDURANCE",
		"HABILETÉ", "HABILETE", "CHANCE", "DESTIN", "DÉFENSE", "VITESSE", "DOMMAGES":
		return true
	}
	return false
}
