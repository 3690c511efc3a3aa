package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/found"
)

// The signs that open a comment: HTML's, and Obsidian's, which also closes one.
const (
	htmlComment = "<!--"
	percents    = "%%"
)

// uncommenter copies a text without its comments. Those in code are text.
type uncommenter struct {
	*Text
	list *found.List
	// openers are the signs to look for.
	openers []string
}

// withoutComments is a text less the comments that open with one of the given signs.
func withoutComments(t *Text, list *found.List, openers ...string) *Text {
	u := uncommenter{Text: t, list: list}
	for _, opener := range openers {
		if strings.Contains(t.S, opener) {
			u.openers = append(u.openers, opener)
		}
	}
	if u.openers == nil {
		return t
	}
	s, out := t.S, t.Derive(len(t.S))
	var code fence
	copied, fencesClose := 0, true
	for i := 0; i < len(s); {
		end := lineEnd(s, i)
		wasOpen := code.opener != ""
		isCode := fencesClose && code.covers(s[i:end])
		if isCode && !wasOpen && !code.closesIn(s[end:]) {
			// As in cutLines, all is text from here on.
			isCode, fencesClose = false, false
		}
		for !isCode {
			open := u.opening(i, end)
			if open < 0 {
				break
			}
			from, to := u.extent(open)
			out.Copy(copied, max(copied, from))
			i, copied = max(to, open+len(percents)), to
			if i > end {
				end = lineEnd(s, i)
			}
			if strings.TrimSpace(s[to:end]) == "" && (open == 0 || s[open-1] == '\n') {
				copied = min(end+1, len(s))
			}
		}
		i = end + 1
	}
	out.Copy(copied, len(s))
	return out.Text()
}

// opening finds the first comment in part of a line, or -1.
func (u *uncommenter) opening(from, end int) int {
	line := u.S[:end]
	for i := from; i < end; i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '`':
			i += codeLength(line, i)
		case c == '<' && strings.HasPrefix(line[i:], htmlComment) && u.openers[0] == htmlComment:
			return i
		case c == '%':
			const ornament = 5
			after := strings.TrimLeft(line[i:], "%")
			run := end - i - len(after)
			isFigure := i > 0 && isDigit(line[i-1]) && !strings.Contains(after, percents) && (after == "" || !unicode.IsLetter(rune(after[0])))
			isOrnament := run >= ornament && !strings.Contains(after, percents)
			if run >= len(percents) && !isFigure && !isOrnament {
				return i
			}
			i += run - 1
		}
	}
	return -1
}

// codeLength is how far it is to the backtick that closes the one at an offset, or 0 if that one is only an apostrophe or a quotation mark.
func codeLength(line string, at int) int {
	length := strings.IndexByte(line[at+1:], '`') + 1
	before, _ := utf8.DecodeLastRuneInString(line[:at])
	after, _ := utf8.DecodeRuneInString(line[at+length+1:])
	if length > 1 && (unicode.IsLetter(before) || unicode.IsLetter(after)) {
		return 0
	}
	return length
}

// extent is what to drop for the comment at an offset.
func (u *uncommenter) extent(open int) (from, to int) {
	s := u.S
	if s[open] == '<' {
		if length := strings.Index(s[open:], "-->"); length >= 0 {
			return open, open + length + len("-->")
		}
		u.list.Fault("syntax", u.Position(open, open+len(htmlComment)),
			i18n.T("This comment is never closed."),
			i18n.T("End it with `-->`."))
		u.openers = []string{percents}
		return open, open
	}
	to = u.percentsEnd(open)
	if to == len(s) || strings.IndexByte(" .,\r\n", s[to]) >= 0 {
		return len(strings.TrimRight(s[:open], " ")), to
	}
	return open, to
}

func (u *uncommenter) percentsEnd(open int) int {
	s, inside := u.S, open+len(percents)
	at := u.Position(open, inside)
	length := strings.Index(s[inside:], percents)
	if length < 0 {
		u.list.Fault("markdown", at,
			i18n.T("This comment is never closed, so it hides the text down to the next heading."),
			i18n.T("End it with `%%`. To print the signs, type `\\%%`."))
		return inside + headingIn(s[inside:])
	}
	if open > 0 && s[open-1] != '\n' && headingIn(s[inside:inside+length]) < length {
		u.list.Fault("markdown", at,
			i18n.T("This comment runs on past a heading, and hides it."),
			i18n.T("End it with `%%`. To hide whole paragraphs, open it at the start of a line."))
	}
	if opener := s[open:lineEnd(s, open)]; strings.HasPrefix(opener, "%%%") && strings.Trim(opener, "% \r") == "" && length > len(opener) {
		u.list.Fault("markdown", at,
			i18n.T("This row of signs opens a comment, which hides the text down to the next `%%`."),
			i18n.T("For a break between scenes, type `* * *`. For a comment, two signs are enough."))
	}
	end := inside + length + len(percents)
	// One sign more is part of this comment, as in %%%this%%%, and two open the next.
	if strings.HasPrefix(s[end:], "%") && !strings.HasPrefix(s[end:], percents) {
		end++
	}
	return end
}

// headingIn is the offset of the line end before the first line that is a heading or a lone number, or the length of the text.
func headingIn(s string) int {
	for end := lineEnd(s, 0); end < len(s); end = lineEnd(s, end+1) {
		line := strings.TrimSpace(s[end+1 : lineEnd(s, end+1)])
		if strings.HasPrefix(line, "##") || strings.HasPrefix(line, "# ") || line != "" && strings.Trim(line, digits) == "" {
			return end
		}
	}
	return len(s)
}

// fence follows fenced code from line to line.
type fence struct{ opener string }

// covers reports whether a line is code, or one of its fences.
func (f *fence) covers(line string) bool {
	line = strings.TrimLeft(line, " \t")
	if f.opener != "" {
		if strings.HasPrefix(line, f.opener) && strings.Trim(line, f.opener[:1]+" \t\r") == "" {
			f.opener = ""
		}
		return true
	}
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return false
	}
	info := strings.TrimLeft(line, line[:1])
	// A row of tildes is a writer's ornament, and would swallow the book.
	if strings.Contains(info, line[:1]) || line[0] == '~' && len(line)-len(info) > 4 {
		return false
	}
	f.opener = line[:len(line)-len(info)]
	return true
}

// closesIn reports whether the open fence is closed by a line of the text that follows.
func (f *fence) closesIn(rest string) bool {
	ahead := *f
	for line := range strings.SplitSeq(rest, "\n") {
		ahead.covers(line)
		if ahead.opener == "" {
			return true
		}
	}
	return false
}
