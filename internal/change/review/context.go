package review

import (
	"slices"
	"strings"

	"gbtool/internal/book/proposal"
	"gbtool/internal/book/source"
	"gbtool/schema"
)

// Context is the text that the reader sees before and after a question's sentence, in its paragraph.
func (s *Session) Context(q proposal.Question) (before, after string) {
	p := s.paragraph(q.Paragraph)
	if p == nil {
		return "", ""
	}
	text := plainText(p.Text)
	before, after, found := strings.Cut(text, strings.Join(strings.Fields(q.Sentence), " "))
	if !found || q.Sentence == "" {
		return text + " ", ""
	}
	return before, after
}

// LastWords are the few of the source that end where a place does.
func (s *Session) LastWords(at schema.Position) string {
	const few = 4
	i := slices.IndexFunc(s.m.Files, func(file *source.File) bool { return file.Name == at.File })
	if i < 0 {
		return ""
	}
	_, start := s.m.Files[i].Line(at.Line)
	words := strings.Fields(s.m.Files[i].Text[start : at.Offset+at.Length])
	return strings.Join(words[max(0, len(words)-few):], " ")
}

func within(inner, outer schema.Position) bool {
	return inner.File == outer.File && outer.Offset <= inner.Offset && inner.Offset < outer.Offset+outer.Length
}
