package prose

import (
	"slices"
	"strings"

	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/words"
)

// findSpeech finds what characters say, in which no rule is the reader's. Scanners lose quotation marks,
// so a quotation that is not closed in its block, or before a link, reaches only to the end of its sentence.
func (r *reader) findSpeech() {
	var open markup.Range
	var opener string
	finish := func() {
		if opener != "" {
			r.speech, opener = append(r.speech, open), ""
		}
	}
	for _, s := range r.sentences {
		if s.opensBlock {
			finish()
		}
		for i, t := range s.tokens {
			switch {
			case t.Kind == words.Word:
			case isLinkToken(t):
				open.End = min(open.End, int(t.Start))
				finish()
			case t.Text == ":" && opener == "" && i > 0 && r.grammar.quoting[s.tokens[i-1].Text] && len(s.links) == 0:
				r.speech = append(r.speech, markup.Range{Start: int(t.Start), End: s.end})
			case t.Text != `"` && t.Text != "'":
			case t.Text == opener && !r.opensQuotation(s.tokens, i):
				open.End = int(t.End)
				finish()
			case opener == "" && r.opensQuotation(s.tokens, i):
				open, opener = markup.Range{Start: int(t.Start), End: s.end}, t.Text
			}
		}
	}
	finish()
}

func (r *reader) opensQuotation(tokens []words.Token, i int) bool {
	written := r.Doc.Plain.S[tokens[i].Start:tokens[i].End]
	if len(written) > 1 {
		return strings.ContainsAny(written, "«“‘„")
	}
	startsWord := i+1 < len(tokens) && tokens[i+1].Is(words.Glued) && tokens[i+1].Kind != words.Sign
	return startsWord && (i == 0 || !tokens[i].Is(words.Glued) || tokens[i-1].Kind == words.Sign)
}

func (r *reader) isSpoken(t words.Token) bool {
	return slices.ContainsFunc(r.speech, func(speech markup.Range) bool { return speech.Start < int(t.Start) && int(t.Start) < speech.End })
}
