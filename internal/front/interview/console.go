package interview

import (
	"bufio"
	"context"
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/wrap"
)

// widest keeps lines short enough to read on a wide screen.
const widest = 100

// Console takes one key for each answer from a terminal, and one line from anything else.
type Console struct {
	lang i18n.Lang
	page wrap.Page
	in   *bufio.Reader
	out  io.Writer
	// raw is set while a terminal hands over each key, and adds no carriage return to a line feed.
	raw bool
}

// Open starts to listen. Input ends when the context does. The terminal is as it was once restore has been called.
func Open(ctx context.Context, in io.Reader, out io.Writer, lang i18n.Lang, colour bool) (c *Console, restore func()) {
	c, restore = &Console{lang: lang, page: wrap.Page{Width: 80, Colour: colour}, out: out}, func() {}
	if file, isFile := out.(*os.File); isFile {
		width, _, err := term.GetSize(int(file.Fd()))
		if err == nil && width > 0 {
			c.page.Width = min(width-1, widest)
		}
	}
	if file, isFile := in.(*os.File); isFile {
		before, err := term.MakeRaw(int(file.Fd()))
		if err == nil {
			c.raw, restore = true, func() { _ = term.Restore(int(file.Fd()), before) }
		}
	}
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { _ = writer.Close() })
	go func() {
		_, _ = io.Copy(writer, in)
		_ = writer.Close()
	}()
	c.in = bufio.NewReader(reader)
	return c, restore
}

func (c *Console) write(text string) {
	if c.raw {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = io.WriteString(c.out, text)
}

func (c *Console) run(style wrap.Style, text i18n.Text) wrap.Run {
	return wrap.Run{Style: style, Text: text.In(c.lang)}
}

func (c *Console) print(first, rest string, runs ...wrap.Run) {
	c.write(c.page.Wrap(first, rest, runs...))
}

func (c *Console) say(style wrap.Style, text i18n.Text) { c.print("", "", c.run(style, text)) }

// The keys that are not letters.
const (
	enter   = '\n'
	ctrlC   = 3
	ctrlD   = 4
	ctrlZ   = 26
	escape  = 27
	unknown = unicode.ReplacementChar
)

// key is the next answer, in lower case. The end of the input, like Ctrl-C, is the key that quits.
func (c *Console) key() rune {
	c.write("> ")
	if !c.raw {
		line, more := c.line()
		switch letters := []rune(strings.ToLower(line)); {
		case !more:
			return quitKey
		case len(letters) == 0:
			return enter
		case len(letters) == 1 || spelledOut[string(letters)]:
			return letters[0]
		}
		return unknown
	}
	key, _, err := c.in.ReadRune()
	defer c.write("\r\x1b[K")
	switch {
	case err != nil, key == ctrlC, key == ctrlD:
		return quitKey
	case key == '\r':
		return enter
	case key == ctrlZ:
		return undoKey
	case key == escape:
		// An arrow sends letters after it, which are no answers.
		_, _ = c.in.Discard(c.in.Buffered())
	}
	return unicode.ToLower(key)
}

var spelledOut = map[string]bool{"yes": true, "oui": true, "no": true, "non": true, "skip": true, "edit": true, "prose": true, "undo": true, "quit": true}

// line reads a piped answer, and shows it so that the output reads as a dialogue.
func (c *Console) line() (string, bool) {
	line, err := c.in.ReadString('\n')
	answer := strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
	c.write(wrap.Printable(answer) + "\n")
	return answer, err == nil || line != ""
}

// edit lets the writer change a text. It reports false if they give up.
func (c *Console) edit(label i18n.Text, text string) (string, bool) {
	prompt := t("%s: ").With(label).In(c.lang)
	if !c.raw {
		if text != "" {
			prompt += "[" + wrap.Printable(text) + "] "
		}
		c.write(prompt)
		line, more := c.line()
		if line == "" {
			line = text
		}
		return line, more
	}
	// The text arrives as if it had been typed, and the editor must read no key beyond its own line.
	keys := oneByOne{io.MultiReader(strings.NewReader(wrap.Printable(text)), c.in)}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, c.out}, prompt)
	line, err := editor.ReadLine()
	if err != nil {
		c.write("\n")
	}
	return strings.TrimSpace(line), err == nil
}

type oneByOne struct{ io.Reader }

func (r oneByOne) Read(buffer []byte) (int, error) {
	return r.Reader.Read(buffer[:min(1, len(buffer))])
}

// Confirm asks a question whose answer is yes unless the writer says otherwise.
func (c *Console) Confirm(question i18n.Text) bool {
	c.say(wrap.Plain, question)
	for {
		c.keys([]binding{{key: enter, does: t("yes")}, {key: 'n', does: t("no")}})
		switch c.key() {
		case enter, 'y', 'o':
			return true
		case 'n', quitKey:
			return false
		}
	}
}

// binding is a key that can be pressed now, and what it does.
type binding struct {
	// upTo is the last key of a range that starts at key, if it is one.
	key, upTo rune
	does      i18n.Text
}

func (c *Console) keys(bindings []binding) {
	var runs []wrap.Run
	for i, b := range bindings {
		name := i18n.Same(string(b.key))
		if b.key == enter {
			name = t("Enter")
		} else if b.upTo != 0 {
			name = i18n.Same("%c-%c").With(b.key, b.upTo)
		}
		if i > 0 {
			runs = append(runs, wrap.Run{Style: wrap.Dim, Text: "\u00a0· "})
		}
		// A key stays on one line with its meaning.
		runs = append(runs, c.run(wrap.Link, i18n.Same("[%s]").With(name)), wrap.Run{Text: strings.ReplaceAll(" "+b.does.In(c.lang), " ", "\u00a0")})
	}
	c.print("", "", runs...)
}

// Write prints text that is already laid out.
func (c *Console) Write(text []byte) (int, error) {
	c.write(string(text))
	return len(text), nil
}
