package lsp

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/proposal"
	"gbtool/internal/change/refactor"
	"gbtool/internal/change/review"
)

// mostProposals bounds the questions that one request is answered with, when a whole chapter is selected.
const mostProposals = 12

// proposals offers the answers that `gbtool review` would, for the questions on some lines.
func (v *view) proposals(lines span, offer func(title i18n.Text, plan *edit.Plan)) {
	session, err := v.shot.review()
	if err != nil {
		return
	}
	questions := slices.DeleteFunc(session.Questions(), func(q proposal.Question) bool { return !v.isAskedOn(q, lines) })
	for _, o := range session.Offers(questions[:min(len(questions), mostProposals)]) {
		prose, mayBeProse := session.OnlyProse(o.Question)
		if mayBeProse {
			o.Answers, o.Says = append(o.Answers, prose), append(o.Says, []i18n.Text{i18n.T("only prose")})
		}
		for i, answer := range o.Answers {
			plan, _ := refactor.Annotate(v.m, answer)
			offer(proposalTitle(o, i), plan)
		}
	}
}

// isAskedOn also takes the heading of a paragraph for its ending, since that is where the finding stands.
func (v *view) isAskedOn(q proposal.Question, lines span) bool {
	if q.At.File != v.file.Name {
		return false
	}
	sentence := spanOf(v.file, q.At)
	if sentence.Start.Line <= lines.End.Line && lines.Start.Line <= sentence.End.Line {
		return true
	}
	if q.Kind != proposal.Ending && q.Kind != proposal.Victory {
		return false
	}
	i, exists := v.m.Book.Index()[q.Paragraph]
	return exists && v.m.Book.Paragraphs[i].At.Line == lines.Start.Line+1
}

// proposalTitle quotes the start of the sentence, since one line may hold several.
func proposalTitle(o review.Offer, rank int) i18n.Text {
	const quoted = 30
	opening := []rune(o.Sentence)
	if len(opening) > quoted {
		opening = append(opening[:quoted], '…')
	}
	title := i18n.T("Read “%s” as: %s").With(string(opening), i18n.Join(o.Says[rank], i18n.T("; ")))
	if o.Answers[rank].Doubtful {
		return i18n.T("%s (unsure)").With(title)
	}
	return title
}
