package prose

import (
	"cmp"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/marks"
	"gbtool/parser/internal/markup"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// placeShows gives each `show` to its sentence, or to the whole block of text that it opens.
// A mark that says nothing else is then dropped, so that it does not pass for a reading of the sentence.
func (r *reader) placeShows() {
	var ofBlock *schema.Only
	for _, s := range r.sentences {
		if s.opensBlock {
			ofBlock = nil
		}
		s.only = ofBlock
		for _, mark := range s.marks {
			if mark.Show == nil || !r.mayShow(s, mark) {
				continue
			}
			s.only = narrowed(s.only, mark.Show)
			if s.opensBlock && mark.Offset <= s.start {
				ofBlock = s.only
			}
		}
		s.marks = slices.DeleteFunc(s.marks, (*marks.Mark).OnlyShows)
	}
}

func narrowed(wide, narrow *schema.Only) *schema.Only {
	if wide == nil {
		return narrow
	}
	return &schema.Only{Medium: cmp.Or(narrow.Medium, wide.Medium), If: flow.All(wide.If, narrow.If)}
}

func (r *reader) mayShow(s *sentence, mark *marks.Mark) bool {
	switch {
	case s.from == s.to || s.block != nil:
		r.Found.Fault("syntax", mark.At,
			i18n.T("This mark says who sees a sentence, but it belongs to none."),
			i18n.T("Put it just after a sentence, or at the very start of a block of text. A stat block is always shown."))
	case r.ID == "" && mark.Show.If != nil:
		r.Found.Fault("syntax", mark.At,
			i18n.T("Outside a paragraph there is no hero to ask about."),
			i18n.T("Remove the condition, or move the text into a paragraph."))
	default:
		return true
	}
	return false
}

// guardShown keeps the rules and links of a sentence from a reader who does not meet its condition.
func (r *reader) guardShown() {
	for _, s := range r.sentences {
		if s.only == nil || s.only.If == nil {
			continue
		}
		for _, item := range s.items {
			item.If = flow.All(s.only.If, item.If)
		}
	}
}

// limited lists the text that only some readers see. A sentence takes the space that follows it along.
func (r *reader) limited() (ranges []markup.LimitedRange) {
	plain := r.Doc.Plain.S
	var last, placeless *schema.Only
	for _, s := range r.sentences {
		if s.only == nil || s.block != nil {
			continue
		}
		if s.only != last {
			last, placeless = s.only, &schema.Only{Medium: s.only.Medium, If: withoutPlace(s.only.If)}
		}
		end := s.end
		for end < len(plain) && plain[end] <= ' ' && plain[end] != words.BlockBreak && plain[end] != words.CellBreak {
			end++
		}
		ranges = append(ranges, markup.LimitedRange{Range: markup.Range{Start: s.start, End: end}, Only: placeless})
	}
	return ranges
}

// withoutPlace copies a condition for the text, which holds no position so that it need not move when a draft is edited.
func withoutPlace(c *schema.Condition) *schema.Condition {
	if c == nil {
		return nil
	}
	bare := *c
	bare.At, bare.Args = schema.Position{}, slices.Clone(c.Args)
	for i := range bare.Args {
		bare.Args[i] = *withoutPlace(&bare.Args[i])
	}
	return &bare
}
