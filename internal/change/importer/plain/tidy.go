package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/lazy"
)

type tidier struct {
	notMarks map[string]bool
	// keepsSigns is set for a file that was written for gbtool, whose signs are meant.
	keepsSigns bool
}

func markKey(mark string) string { return fold.ID(mark) }

var (
	// signs finds an escape, a possible mark, a lone brace or backquote, a multiplication, and what would define a link.
	signs      = lazy.Regexp("(?m)\\\\.|\\{[^{}]*\\}|[{}`]|[0-9]\\*[0-9dD]|^\\[[^][\n]*\\]:")
	blockStart = lazy.Regexp(`^(\s|[-+*>|=_~]|\d+[.)](\s|$))`)
)

// tidy escapes the signs that a plain text does not mean as Markdown, and unwraps its lines.
func (t tidier) tidy(markdown string) string {
	if strings.Contains(markdown, "```") {
		return markdown
	}
	if !t.keepsSigns {
		markdown = signs().ReplaceAllStringFunc(markdown, t.escape)
	}
	lines := strings.Split(markdown, "\n")
	var out strings.Builder
	for i, line := range lines {
		switch {
		case i+1 == len(lines) || !isWrapped(line, lines[i+1]):
			if trimmed, isBreak := strings.CutSuffix(line, "  "); isBreak && !strings.HasSuffix(trimmed, `\`) && !strings.Contains(line, "|") && i+1 < len(lines) && !blockStart().MatchString(lines[i+1]) {
				line = trimmed + `\`
			}
			out.WriteString(line + "\n")
		case endsInHyphen(line):
			out.WriteString(line)
		default:
			out.WriteString(line + " ")
		}
	}
	return out.String()
}

func (t tidier) escape(found string) string {
	switch {
	case found[0] == '\\', found[0] == '{' && len(found) > 2 && !t.notMarks[markKey(found)]:
		return found
	case found[0] == '[':
		return `\` + found
	}
	return strings.NewReplacer("{", `\{`, "}", `\}`, "`", "&#96;", "*", `\*`).Replace(found)
}

// isWrapped reports whether two lines are one sentence. Those of a stat block, which end in a figure, stay apart.
func isWrapped(line, next string) bool {
	const shortestWrapped = 40
	if line == "" || next == "" || strings.HasSuffix(line, "  ") || strings.HasSuffix(line, `\`) || strings.Contains(line+next, "|") ||
		blockStart().MatchString(next) || !strings.ContainsFunc(line, unicode.IsLetter) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(next)
	isProse := func(text string) bool {
		return strings.ContainsFunc(text, unicode.IsLower) && !unicode.IsDigit(rune(text[len(text)-1]))
	}
	return unicode.IsLower(first) && (len(line) >= shortestWrapped || isProse(line)) || len(line) >= shortestWrapped && isProse(line) && isProse(strings.TrimSpace(next))
}

func endsInHyphen(line string) bool {
	word, ok := strings.CutSuffix(line, "-")
	last, _ := utf8.DecodeLastRuneInString(word)
	return ok && unicode.IsLetter(last)
}
