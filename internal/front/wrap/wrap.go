// Package wrap sets styled text in lines that fit a terminal.
package wrap

import (
	"strings"
	"unicode/utf8"

	"gbtool/internal/book/diag"
)

// Style is the parameter of an ANSI escape.
type Style string

// The styles.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Dim    Style = "2"
	Italic Style = "3"
	Struck Style = "9"
	Bad    Style = "31"
	Good   Style = "32"
	Notice Style = "33"
	Link   Style = "1;36"
)

// Run is some text in one style.
type Run struct {
	Style Style
	Text  string
}

// Page is what a terminal can show.
type Page struct {
	Width  int
	Colour bool
}

// Printable keeps a book's text from steering the terminal, but for its line breaks.
func Printable(text string) string {
	lines := strings.Split(text, "\n")
	for i := range lines {
		lines[i] = diag.Printable(lines[i])
	}
	return strings.Join(lines, "\n")
}

// Wrap sets runs as one paragraph, with a prefix for its first line and another for the rest.
func (p Page) Wrap(first, rest string, runs ...Run) string {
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
		if !fresh && column+1+length > p.Width {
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
		for text := unbreakable.Replace(Printable(r.Text)); text != ""; {
			end := strings.IndexAny(text, " \n")
			if end < 0 {
				end = len(text)
			}
			word.WriteString(p.styled(r.Style, strings.ReplaceAll(text[:end], glue, " ")))
			length += utf8.RuneCountInString(text[:end])
			if end < len(text) {
				endWord()
				if text[end] == '\n' {
					breakLine()
				}
				end++
			}
			text = text[end:]
		}
	}
	endWord()
	return line.String() + "\n"
}

// glue stands for a space that French punctuation must not lose to a line break.
const glue = "\x00"

var unbreakable = strings.NewReplacer(" ?", glue+"?", " !", glue+"!", " :", glue+":", " ;", glue+";", " »", glue+"»", "« ", "«"+glue)

func (p Page) styled(look Style, text string) string {
	if !p.Colour || look == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}
