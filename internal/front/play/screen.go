package play

import (
	"io"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/wrap"
)

type style = wrap.Style

const (
	plain  = wrap.Plain
	bold   = wrap.Bold
	dim    = wrap.Dim
	italic = wrap.Italic
	struck = wrap.Struck
	bad    = wrap.Bad
	good   = wrap.Good
	notice = wrap.Notice
	link   = wrap.Link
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

func printable(text string) string { return wrap.Printable(text) }

// wrap writes runs as one paragraph, with a prefix for its first line and another for the rest.
func (s *screen) wrap(first, rest string, runs ...run) {
	styled := make([]wrap.Run, len(runs))
	for i, r := range runs {
		styled[i] = wrap.Run{Style: r.style, Text: r.text}
	}
	s.write(wrap.Page{Width: s.width, Colour: s.colour}.Wrap(first, rest, styled...))
}
