package play

import (
	"io"
	"strings"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

// style is the parameter of an ANSI escape.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	italic style = "3"
	bad    style = "31"
	good   style = "32"
	notice style = "33"
	link   style = "1;36"
)

// screen writes wrapped, styled text. It keeps the first error.
type screen struct {
	out    io.Writer
	lang   i18n.Lang
	width  int
	colour bool
	err    error
	// spaced is set when the last line written was blank.
	spaced bool
}

// run is some text in one style.
type run struct {
	style style
	text  string
}

func (s *screen) write(text string) {
	if s.err == nil {
		_, s.err = io.WriteString(s.out, text)
	}
	s.spaced = false
}

// gap leaves one blank line.
func (s *screen) gap() {
	if !s.spaced {
		s.write("\n")
	}
	s.spaced = true
}

func (s *screen) print(look style, text string)  { s.wrap("", "", run{look, text}) }
func (s *screen) say(look style, text i18n.Text) { s.print(look, text.In(s.lang)) }

// printable keeps a book's text from steering the terminal, but for its line breaks.
func printable(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = diag.Printable(lines[i])
	}
	return strings.Join(lines, "\n")
}

// wrap writes runs as one paragraph, with a prefix for its first line and another for the rest.
func (s *screen) wrap(first, rest string, runs ...run) {
	var line, word strings.Builder
	column, length, fresh := utf8.RuneCountInString(first), 0, true
	line.WriteString(first)
	breakLine := func() {
		line.WriteString("\n" + rest)
		column, fresh = utf8.RuneCountInString(rest), true
	}
	endWord := func() {
		if length == 0 {
			return
		}
		if !fresh && column+1+length > s.width {
			breakLine()
		} else if !fresh {
			line.WriteByte(' ')
			column++
		}
		line.WriteString(word.String())
		column, length, fresh = column+length, 0, false
		word.Reset()
	}
	for _, r := range runs {
		for text := unbreakable.Replace(printable(r.text)); text != ""; {
			end := strings.IndexAny(text, " \n")
			if end < 0 {
				end = len(text)
			}
			word.WriteString(s.styled(r.style, strings.ReplaceAll(text[:end], glue, " ")))
			if length += utf8.RuneCountInString(text[:end]); end < len(text) {
				if endWord(); text[end] == '\n' {
					breakLine()
				}
				end++
			}
			text = text[end:]
		}
	}
	endWord()
	s.write(line.String() + "\n")
}

// glue stands for a space that French punctuation must not lose to a line break.
const glue = "\x00"

var unbreakable = strings.NewReplacer(" ?", glue+"?", " !", glue+"!", " :", glue+":", " ;", glue+";", " »", glue+"»", "« ", "«"+glue)

func (s *screen) styled(look style, text string) string {
	if !s.colour || look == plain || text == "" {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}
