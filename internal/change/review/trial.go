package review

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/book/proposal"
	"gbtool/internal/change/refactor"
	"gbtool/parser"
)

// trial tries answers on a book, many to a compilation. All of their positions are in base.
type trial struct {
	base *version
	// kept are the answers that hold, and now is the book with them.
	kept    []Pick
	now     *version
	refused []Refusal
	// quick leaves out the costly check that each question goes away.
	quick bool
}

// settle sorts answers into those that hold and those that do not.
func (v *version) settle(picks []Pick) *trial {
	tr := &trial{base: v, now: v}
	for len(picks) > 0 {
		var layer []Pick
		layer, picks = v.apart(picks)
		// An answer for one sentence may have settled its neighbour's question too.
		standing := countQuestions(tr.now.questions())
		tr.sift(slices.DeleteFunc(layer, func(pick Pick) bool { return standing[identify(pick.Question)] == 0 }))
	}
	return tr
}

// apart takes the first answer for each paragraph, so that a new fault there has one culprit.
func (v *version) apart(picks []Pick) (layer, rest []Pick) {
	// A new system changes how every other answer is read, so it is tried alone, and last.
	isSystem := func(pick Pick) bool { return pick.Question.Declares == proposal.System }
	if i := slices.IndexFunc(picks, isSystem); i >= 0 && len(picks) > 1 {
		layer, rest = v.apart(slices.Delete(slices.Clone(picks), i, i+1))
		return layer, append(rest, picks[i])
	}
	taken := map[string]bool{}
	for _, pick := range picks {
		touched := v.touched(pick)
		if slices.ContainsFunc(touched, func(id string) bool { return taken[id] }) {
			rest = append(rest, pick)
			continue
		}
		for _, id := range touched {
			taken[id] = true
		}
		layer = append(layer, pick)
	}
	return layer, rest
}

// touched lists the paragraphs that an answer marks.
func (v *version) touched(pick Pick) []string {
	var ids []string
	for _, mark := range pick.Answer.Marks {
		id := ""
		for i := range v.m.Book.Paragraphs {
			p := &v.m.Book.Paragraphs[i]
			if p.At.Offset <= mark.After.Offset && p.At.File == mark.After.File {
				id = p.ID
			}
		}
		if id != "" && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// sift keeps the answers of a layer that hold. Where the faults name no culprit, it tries each half.
func (tr *trial) sift(layer []Pick) {
	if len(layer) == 0 {
		return
	}
	after, harms := tr.attempt(layer)
	var innocent []Pick
	var standing, left map[identity]int
	if len(harms) == 0 && !tr.quick {
		standing, left = countQuestions(tr.now.questions()), countQuestions(after.questions())
	}
	for _, pick := range layer {
		touched, id := tr.base.touched(pick), identify(pick.Question)
		i := slices.IndexFunc(harms, func(h harm) bool { return len(layer) == 1 || slices.Contains(touched, h.paragraph) })
		switch {
		case i >= 0:
			tr.refused = append(tr.refused, Refusal{pick, harms[i].why})
		case left[id] > 0 && left[id] >= standing[id] && !pick.overrules():
			tr.refused = append(tr.refused, Refusal{pick, t("It would leave this question open.")})
		default:
			innocent = append(innocent, pick)
		}
	}
	switch {
	case len(innocent) < len(layer):
		tr.sift(innocent)
	case len(harms) > 0:
		tr.sift(layer[:len(layer)/2])
		tr.sift(layer[len(layer)/2:])
	default:
		tr.kept, tr.now = append(tr.kept, layer...), after
	}
}

// overrules reports whether the writer has their own reading of a sentence that was taken to give a thing.
// A thing that nothing else gives is proposed there again, even beside their mark.
func (p Pick) overrules() bool {
	isOffered := func(offered proposal.Answer) bool { return written(offered) == written(p.Answer) }
	return p.Question.Kind == proposal.Thing && !slices.ContainsFunc(p.Question.Answers, isOffered)
}

// harm is something that answers have made worse. Its paragraph is empty if it is about the whole book.
type harm struct {
	paragraph string
	why       i18n.Text
}

func (tr *trial) attempt(layer []Pick) (*version, []harm) {
	var answers []proposal.Answer
	for _, pick := range slices.Concat(tr.kept, layer) {
		answers = append(answers, pick.Answer)
	}
	after, err := tr.base.with(answers)
	if err != nil {
		return nil, []harm{{why: i18n.Explain(err)}}
	}
	if changesSystem(tr.now.m.Book, after.m.Book) {
		return after, slices.DeleteFunc(newFaults(tr.now, after), func(h harm) bool { return h.paragraph != "" })
	}
	return after, slices.Concat(newFaults(tr.now, after), newText(tr.now.m.Book, after.m.Book))
}

// with compiles the book as some answers would leave it.
func (v *version) with(answers []proposal.Answer) (*version, error) {
	plan, err := refactor.Annotate(v.m, answers...)
	if err != nil {
		return nil, err
	}
	return v.after(plan)
}

// after compiles the book as a plan would leave it, reading only the paragraphs that differ from the last trial's.
func (v *version) after(plan *edit.Plan) (*version, error) {
	path, unsaved := v.m.Book.Dir, map[string]string{}
	hold := func(name, text string) {
		absolute, _ := filepath.Abs(filepath.Join(v.m.Book.Dir, name))
		unsaved[absolute] = text
	}
	for _, file := range v.m.Files {
		hold(file.Name, file.Text)
	}
	for _, change := range plan.Changes {
		hold(change.Name, change.Text)
	}
	if len(v.m.Files) == 1 && !strings.Contains(v.m.Files[0].Name, "/") {
		path = filepath.Join(path, v.m.Files[0].Name)
	}
	m, err := v.draft.Load(path, unsaved)
	if err != nil {
		return nil, err
	}
	return newVersion(m, v.draft), nil
}

// identity tells a question from the others, wherever marks have pushed it in its file.
type identity struct {
	kind               proposal.Kind
	paragraph, subject string
}

func identify(q proposal.Question) identity {
	if q.Declares != "" {
		return identity{kind: q.Kind, subject: q.Declares}
	}
	return identity{q.Kind, q.Paragraph, q.Sentence}
}

// propose gives the parser's questions, with what each declaration is about.
func propose(m *parser.Manuscript) []proposal.Question {
	questions := parser.Propose(m)
	for i := range questions {
		q := &questions[i]
		if q.Kind != proposal.Declaration || q.Declares != "" || len(q.Answers) == 0 || len(q.Answers[0].Settings) == 0 {
			continue
		}
		setting := q.Answers[0].Settings[0]
		q.Declares = strings.Join(setting.Path[:min(2, len(setting.Path))], " ")
		if len(setting.Path) == 1 || setting.Path[0] == "hero" {
			q.Declares += " " + fmt.Sprint(setting.Value)
		}
	}
	if len(victories(m.Book)) == 0 {
		questions = append(questions, whereVictory)
	}
	return questions
}

func countQuestions(questions []proposal.Question) map[identity]int {
	counts := make(map[identity]int, len(questions))
	for _, q := range questions {
		counts[identify(q)]++
	}
	return counts
}
