package player

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/render/internal/document"
	"gbtool/schema"
)

// cutter cuts prose before and after each sentence that holds a link. It only lays text out, and reads no rule.
// It keeps its buffers from one block to the next.
type cutter struct {
	starts, cuts []int
	linked       []bool
	piece        []schema.Span
}

// pieces leaves a question or a label with a short answer that holds the link: "Open the door? Turn to 12."
func (c *cutter) pieces(spans []schema.Span) iter.Seq[[]schema.Span] {
	const shortAnswer = 7
	text := document.Words(spans)
	starts, linked := c.sentenceStarts(spans, text)
	sentence := func(i int) string { return text[starts[i]:starts[i+1]] }
	c.cuts = c.cuts[:0]
	for i, holdsLink := range linked {
		if !holdsLink {
			continue
		}
		from := starts[i]
		if i > 0 && !linked[i-1] && leadsIn(sentence(i-1)) && len(strings.Fields(sentence(i))) <= shortAnswer {
			from = starts[i-1]
		}
		c.cuts = append(c.cuts, from, starts[i+1])
	}
	return c.cutAt(spans, c.cuts)
}

// sentenceStarts gives the offset of each sentence then that of the end, and says which sentences hold a link.
func (c *cutter) sentenceStarts(spans []schema.Span, text string) (starts []int, linked []bool) {
	starts, linked = c.starts[:0], c.linked[:0]
	starts, linked = append(starts, 0), append(linked, false)
	offset := 0
	for i, span := range spans {
		cuttable := len(span.Text)
		if span.Image != "" || span.Code || span.To != "" && i > 0 && spans[i-1].Choice == span.Choice {
			cuttable = 0
		} else if span.To != "" {
			cuttable = min(cuttable, 1)
		}
		for at := max(offset, 2); at < offset+cuttable; at++ {
			if gap := text[at-1]; (gap == '\n' || gap == ' ' && (text[at-2] < 'a' || text[at-2] > 'z')) && startsSentence(text, at) {
				starts, linked = append(starts, at), append(linked, false)
			}
		}
		linked[len(linked)-1] = linked[len(linked)-1] || span.To != ""
		offset += len(span.Text)
	}
	starts = append(starts, len(text))
	c.starts, c.linked = starts, linked
	return starts, linked
}

// cutAt splits spans at offsets in their text, which are in order. No piece is empty, and each is overwritten by the next.
func (c *cutter) cutAt(spans []schema.Span, cuts []int) iter.Seq[[]schema.Span] {
	return func(yield func([]schema.Span) bool) {
		piece, offset := c.piece[:0], 0
		for _, span := range spans {
			for ; len(cuts) > 0 && cuts[0] < offset+len(span.Text); cuts = cuts[1:] {
				if head := span; cuts[0] > offset {
					head.Text, span.Text = span.Text[:cuts[0]-offset], span.Text[cuts[0]-offset:]
					piece, offset = append(piece, head), cuts[0]
				}
				if len(piece) > 0 && !yield(piece) {
					return
				}
				piece = piece[:0]
			}
			piece, offset = append(piece, span), offset+len(span.Text)
		}
		c.piece = piece
		yield(piece)
	}
}

func leadsIn(sentence string) bool {
	const shortLabel = 8
	mark, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(sentence))
	return mark == '?' || (mark == '…' || mark == ':') && len(strings.Fields(sentence)) <= shortLabel
}

// startsSentence judges the text that follows a space or a line break.
func startsSentence(text string, at int) bool {
	next, _ := utf8.DecodeRuneInString(text[at:])
	opens := unicode.IsUpper(next) || strings.ContainsRune("«“‘", next)
	if text[at-1] == '\n' {
		return !unicode.IsLower(next) && !unicode.IsDigit(next) && !unicode.IsSpace(next)
	}
	before := strings.TrimRight(text[:at], " \u00A0\u202F»”’)")
	mark, size := utf8.DecodeLastRuneInString(before)
	return opens && strings.ContainsRune(".!?…", mark) && (mark != '.' || !endsInAbbreviation(before[:len(before)-size]))
}

func endsInAbbreviation(text string) bool {
	word := text[len(strings.TrimRightFunc(text, unicode.IsLetter)):]
	initial := len(word) == 1 && word == strings.ToUpper(word)
	return initial || slices.Contains([]string{"Mr", "Mrs", "Ms", "Dr", "St", "Prof", "Capt", "Lt", "Sgt", "MM", "Mme", "Mlle", "Pr", "Ste"}, word)
}
