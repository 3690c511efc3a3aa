package draft

import (
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
)

// settle changes the emphasis that Markdown could not say: it sees no star between a sign and a letter, or beside a
// space, and cannot tell two runs of stars that touch.
func settle(tokens []token) {
	eachRun(tokens, func(t token) bool { return t.class != space }, func(from, end int) { settleWord(tokens[from:end]) })
	eachRun(tokens, func(t token) bool { return t.class == space }, func(from, end int) {
		inside := from > 0 && end < len(tokens) && tokens[from-1].stars == tokens[end].stars
		for i := from; i < end; i++ {
			inside = inside && tokens[i].stars == tokens[end].stars
		}
		for i := from; i < end && !inside; i++ {
			tokens[i].stars = 0
		}
	})
}

func eachRun(tokens []token, belongs func(token) bool, visit func(from, end int)) {
	for from := 0; from < len(tokens); from++ {
		end := from
		for end < len(tokens) && belongs(tokens[end]) {
			end++
		}
		if end > from {
			visit(from, end)
		}
		from = end
	}
}

// settleWord works on tokens that have no space between them.
func settleWord(word []token) {
	for i := 1; i < len(word); i++ {
		if before, after := &word[i-1], &word[i]; before.stars != 0 && after.stars != 0 && before.stars != after.stars {
			if after.class == sign {
				after.stars = 0
			} else if before.class == sign {
				before.stars = 0
			}
		}
	}
	hasStars := func(t token) bool { return t.stars != 0 }
	eachRun(word, hasStars, func(from, end int) {
		stars := 0
		for _, t := range word[from:end] {
			stars |= t.stars
		}
		for i := from; i < end; i++ {
			word[i].stars = stars
		}
		if from > 0 && word[from].class == sign && word[from-1].class == letter {
			word[from].stars = 0
		}
		if end < len(word) && word[end-1].class == sign && word[end].class == letter {
			word[end-1].stars = 0
		}
	})
}

// settleStruck strikes whole words, and the spaces between two that are struck. Other spaces beside them lose their stars.
func settleStruck(tokens []token) {
	eachRun(tokens, func(t token) bool { return t.class != space }, func(from, end int) {
		struck := slices.ContainsFunc(tokens[from:end], func(t token) bool { return t.struck && t.class == letter })
		for end > from+1 && tokens[end-1].class == sign && !tokens[end-1].struck && tokens[end-1].stars == 0 {
			end--
		}
		for i := from; i < end; i++ {
			tokens[i].struck = struck
		}
	})
	eachRun(tokens, func(t token) bool { return t.class == space }, func(from, end int) {
		before, after := from > 0 && tokens[from-1].struck, end < len(tokens) && tokens[end].struck
		for i := from; i < end; i++ {
			tokens[i].struck = before && after
			if before != after {
				tokens[i].stars = 0
			}
		}
	})
}

var escapedBlank = lazy.Regexp(`(\\_){3,}$`)

// freeBlanks takes the backslashes off a line to write on, where it opens no emphasis: before a space, or at the end.
func freeBlanks(tokens []token) {
	for i := range tokens {
		if t := &tokens[i]; t.class == sign && (i+1 == len(tokens) || tokens[i+1].class == space) {
			t.text = escapedBlank().ReplaceAllStringFunc(t.text, func(blank string) string { return strings.ReplaceAll(blank, `\`, "") })
			if i == 0 && strings.HasPrefix(t.text, "_") {
				t.text = `\` + t.text // or it would be a rule across the page
			}
		}
	}
}

// set writes the line. mark is told where each span starts in it.
func (l *line) set(mark func(offset, at int)) string {
	tokens := l.tokens
	if !l.inside {
		tokens = l.trimmed()
		guardStart(tokens)
	}
	settle(tokens)
	settleStruck(tokens)
	freeBlanks(tokens)
	var out strings.Builder
	open, struck := 0, false
	for i, t := range tokens {
		if t.struck != struck {
			out.WriteString("***"[:open] + "~~")
			open, struck = 0, t.struck
		}
		if t.stars != open {
			out.WriteString("***"[:open] + "***"[:t.stars])
			open = t.stars
		}
		out.WriteString(t.comment)
		if t.at >= 0 && mark != nil {
			mark(out.Len(), t.at)
		}
		if i+1 < len(tokens) {
			t.text = guardEnd(t.text, tokens[i+1])
		}
		out.WriteString(t.text)
	}
	out.WriteString("***"[:open])
	if struck {
		out.WriteString("~~")
	}
	if l.comment != "" && len(tokens) > 0 {
		out.WriteByte(' ')
	}
	return out.String() + l.comment
}

// trimmed is the tokens without the spaces at either end.
func (l *line) trimmed() []token {
	t := l.tokens
	for ; len(t) > 0 && t[len(t)-1].class == space; t = t[:len(t)-1] {
		l.comment = t[len(t)-1].comment + l.comment
	}
	for ; len(t) > 0 && t[0].class == space; t = t[1:] {
		t[1].comment = t[0].comment + t[1].comment
		if t[1].at < 0 {
			t[1].at = t[0].at
		}
	}
	return t
}

// guardStart keeps the start of a line from being read as a heading, a list, a quotation or a rule.
func guardStart(t []token) {
	if len(t) == 0 {
		return
	}
	switch first := t[0].text; {
	case strings.ContainsAny(first[:1], "#>-+=~|_") || strings.HasPrefix(first, ":-"):
		t[0].text = `\` + first
	case len(t) > 1 && t[0].stars == 0 && strings.Trim(first, "0123456789") == "" && (t[1].text == "." || t[1].text == ")") && (len(t) == 2 || t[2].class == space):
		t[1].text = `\` + t[1].text
	}
}

// guardEnd keeps text from making a picture of the link after it, or text of the comment after it.
func guardEnd(text string, next token) string {
	if start, ok := strings.CutSuffix(text, "!"); ok && strings.HasPrefix(next.text, "[") {
		return start + `\!`
	}
	if start, ok := strings.CutSuffix(text, `\\`); ok && next.comment != "" {
		return start + "&#92;"
	}
	return text
}
