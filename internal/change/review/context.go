package review

import (
	"strings"

	"gbtool/internal/book/proposal"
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

func within(inner, outer schema.Position) bool {
	return inner.File == outer.File && outer.Offset <= inner.Offset && inner.Offset < outer.Offset+outer.Length
}
