// Package interview asks a writer the questions of a review, in a terminal.
package interview

import (
	"errors"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/proposal"
	"gbtool/internal/change/review"
	"gbtool/internal/front/wrap"
)

var t = i18n.T

// The keys are the same in every language, so that a list of answers can be piped in either.
const (
	firstKey = '1'
	// otherKey stands for the number of any reading but the first.
	otherKey    = '2'
	exceptKey   = 'x'
	editKey     = 'e'
	skipKey     = 's'
	proseKey    = 'p'
	detailKey   = 'd'
	togetherKey = 't'
	contextKey  = 'c'
	undoKey     = 'u'
	quitKey     = 'q'
	helpKey     = '?'
)

type interview struct {
	*Console
	session *review.Session
	round   review.Round
	answers int
}

// Run asks until nothing is left or the writer stops, and says how many answers they gave. Each is saved as it comes.
func Run(c *Console, session *review.Session) (answers int, err error) {
	in := &interview{Console: c, session: session}
	for going := true; going; {
		in.round = session.Next()
		// At a terminal, the last answer can be taken back too.
		if len(in.round.Offers) == 0 && (!c.raw || !session.CanUndo()) {
			break
		}
		in.present()
		going, err = in.ask()
		if errors.Is(err, review.ErrChanged) {
			in.say(wrap.Notice, t("The book has been changed by another program, so that answer was not written. Here is the book as it now stands."))
		} else if err != nil {
			return in.answers, err
		}
	}
	return in.answers, nil
}

// bindings lists the keys that serve for these questions.
func (in *interview) bindings() []binding {
	var keys []binding
	offer := func(serves bool, key rune, does i18n.Text) {
		if serves {
			keys = append(keys, binding{key: key, does: does})
		}
	}
	count, readings := len(in.round.Offers), len(in.readings())
	each := func(one, all i18n.Text) i18n.Text {
		if count > 1 {
			return all
		}
		return one
	}
	if in.asksForVictory() {
		offer(true, editKey, t("give its number"))
	}
	offer(count == 0, enter, t("finish"))
	leave := each(t("leave it as it is"), t("leave them as they are"))
	offer(count > 0 && !in.enterAccepts(), enter, leave)
	accept := rune(firstKey)
	if in.enterAccepts() {
		accept = enter
	}
	offer(readings == 1, accept, each(t("accept"), t("accept all")))
	offer(readings > 1, accept, each(t("accept 1"), t("accept 1 for all")))
	offer(readings > 1, otherKey, t("another reading"))
	if readings > 2 {
		keys[len(keys)-1].upTo = rune('0' + readings)
	}
	offer(count > 1, detailKey, t("one by one"))
	offer(count > 2 && in.round.Offers[0].Paragraph != "", exceptKey, t("set some apart"))
	offer(in.round.Siblings > 0, togetherKey, t("the rest together"))
	offer(len(in.proseAnswers()) > 0, proseKey, t("only prose"))
	offer(count == 1 && len(in.fields()) > 0, editKey, t("edit"))
	offer(in.enterAccepts(), skipKey, each(t("skip"), t("skip all")))
	offer(count == 1 && in.round.Offers[0].Paragraph != "", contextKey, t("whole paragraph"))
	offer(in.session.CanUndo(), undoKey, t("undo"))
	offer(count > 0, quitKey, t("quit"))
	offer(count > 0, helpKey, t("help"))
	return keys
}

// enterAccepts is false where a key pressed from habit would write a whole list of unsure readings.
func (in *interview) enterAccepts() bool {
	offers := in.round.Offers
	return len(offers) > 0 && len(offers[0].Answers) > 0 && (len(offers) == 1 || !offers[0].Answers[0].Doubtful)
}

// ask waits for a key that moves things on. It reports false when the writer stops.
func (in *interview) ask() (going bool, err error) {
	for {
		bindings := in.bindings()
		in.keys(bindings)
		key, readings := in.key(), in.readings()
		switch {
		case key == 'y', key == 'o', key == enter && in.enterAccepts():
			key = firstKey
		case key == 'n', key == enter:
			key = skipKey
		}
		serves := slices.ContainsFunc(bindings, func(b binding) bool { return b.key == key })
		switch {
		case key == quitKey, key == skipKey && len(in.round.Offers) == 0:
			return false, nil
		case key == skipKey, key == firstKey && len(readings) == 0 && len(in.round.Offers) > 0:
			return true, in.skip()
		case key >= firstKey && int(key-firstKey) < len(readings):
			return true, in.acceptReading(readings[key-firstKey])
		case !serves:
			in.say(wrap.Notice, t("That key does nothing here."))
		case key == helpKey:
			in.help()
		case key == contextKey:
			in.sentence(in.round.Offers[0].Question, wholeParagraph)
		case key == detailKey:
			in.session.OneByOne(in.questions()...)
			return true, nil
		case key == togetherKey:
			in.session.OneByOne()
			return true, nil
		case key == undoKey:
			return true, in.undo()
		case key == proseKey:
			return true, in.accept(in.proseAnswers(), t("only prose"))
		case key == editKey && in.asksForVictory():
			return true, in.acceptVictory()
		case key == editKey:
			return true, in.acceptEdited()
		case key == exceptKey:
			in.setApart()
			return true, nil
		}
	}
}

func (in *interview) questions() []proposal.Question {
	questions := make([]proposal.Question, len(in.round.Offers))
	for i, offer := range in.round.Offers {
		questions[i] = offer.Question
	}
	return questions
}

// setApart has the sentences of a few paragraphs asked one by one, so that the others can then be accepted together.
func (in *interview) setApart() {
	typed, _ := in.edit(t("Paragraphs to look at one by one"), "")
	ids := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,;§", r) })
	apart := slices.DeleteFunc(in.questions(), func(q proposal.Question) bool { return !slices.Contains(ids, q.Paragraph) })
	if len(apart) == 0 && len(ids) > 0 {
		in.say(wrap.Notice, t("None of these is in the list."))
	}
	in.session.OneByOne(apart...)
}

// reading is a rank among the answers. It says nothing when it differs from one question to the next.
type reading struct {
	rank int
	says []i18n.Text
}

// readings lists the first answers, and those of another rank that would do the same in every sentence.
func (in *interview) readings() []reading {
	const mostKeys = 9
	var readings []reading
	for rank := 0; len(in.round.Offers) > 0 && rank < min(len(in.round.Offers[0].Says), mostKeys); rank++ {
		says := in.round.Offers[0].Says[rank]
		differs := slices.ContainsFunc(in.round.Offers, func(o review.Offer) bool { return rank >= len(o.Says) || !slices.Equal(o.Says[rank], says) })
		if !differs {
			readings = append(readings, reading{rank, says})
		} else if rank == 0 {
			readings = append(readings, reading{})
		}
	}
	return readings
}

func (in *interview) acceptReading(r reading) error {
	picks := make([]review.Pick, len(in.round.Offers))
	for i, offer := range in.round.Offers {
		picks[i] = review.Pick{Question: offer.Question, Answer: offer.Answers[r.rank]}
	}
	return in.accept(picks, joined(r.says))
}

func (in *interview) proseAnswers() []review.Pick {
	var picks []review.Pick
	for _, q := range in.questions() {
		answer, exists := in.session.OnlyProse(q)
		if exists {
			picks = append(picks, review.Pick{Question: q, Answer: answer})
		}
	}
	return picks
}

func (in *interview) accept(picks []review.Pick, says i18n.Text) error {
	refused, err := in.session.Accept(picks...)
	if err != nil {
		return err
	}
	for _, refusal := range refused {
		in.say(wrap.Bad, t("✗ %s: not written. %s").With(place(refusal.Question), refusal.Why))
	}
	written := len(picks) - len(refused)
	if written == 0 {
		return nil
	}
	in.answers++
	done := t("✓ Written")
	if len(picks) > 1 {
		done = i18n.Count(written, t("✓ %d answer written"), t("✓ %d answers written"))
	}
	if says != (i18n.Text{}) {
		done = t("%s: %s").With(done, says)
	}
	in.print("", "  ", in.run(wrap.Good, i18n.Same("%s.").With(done)))
	return nil
}

func (in *interview) skip() error {
	err := in.session.Skip(in.questions()...)
	if err == nil {
		in.answers++
		in.say(wrap.Dim, t("Left as it is. You will not be asked again."))
	}
	return err
}

func (in *interview) undo() error {
	err := in.session.Undo()
	if err == nil {
		in.answers--
		in.say(wrap.Notice, t("Your last answer is taken back."))
	}
	return err
}

func (in *interview) help() {
	in.write("\n")
	for _, line := range []i18n.Text{
		t("gbtool acts only on what it is sure of. These questions are its guesses about the rest."),
		t("Accepting adds a note in braces to your file, which no reader sees. Your own words never change."),
		t("“Only prose” says that the sentence holds no rule, and that any reader may follow its links."),
		t("Skipping changes nothing: a rule stays the reader’s job. `gbtool review --again` asks what you skipped."),
		t("Each answer is saved at once. Quit when you like: the next run goes on from here."),
	} {
		in.print("  • ", "    ", in.run(wrap.Plain, line))
	}
	in.write("\n")
}
