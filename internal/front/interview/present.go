package interview

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/proposal"
	"gbtool/internal/change/review"
	"gbtool/internal/front/wrap"
)

// How many characters of a paragraph are shown on each side of a sentence.
const (
	someContext    = 200
	wholeParagraph = math.MaxInt
)

// longList is how many sentences push their question off a small screen, so that it is asked again below them.
const longList = 6

// topic is how a kind of question is put, for one sentence and for several, and what a summary calls it.
type topic struct{ one, many, single, plural i18n.Text }

var topics = map[proposal.Kind]topic{
	proposal.Victory: {
		t("Does the reader win here?"), t("Does the reader win in these %d paragraphs?"),
		t("%d victory"), t("%d victories"),
	},
	proposal.Secret: {
		t("Must the reader work out a paragraph’s number?"),
		t("Must the reader work out a number in these %d places?"),
		t("%d secret number"), t("%d secret numbers"),
	},
	proposal.Ending: {
		t("Does the adventure end here?"), t("Does the adventure end in these %d paragraphs?"),
		t("%d ending"), t("%d endings"),
	},
	proposal.Declaration: {
		t("Does this belong on the Adventure Sheet?"),
		t("Do these %d things belong on the Adventure Sheet?"),
		t("%d entry on the Adventure Sheet"), t("%d entries on the Adventure Sheet"),
	},
	proposal.Thing: {
		t("Is something gained, lost or needed here?"),
		t("Is something gained, lost or needed in these %d sentences?"),
		t("%d thing gained, lost or needed"), t("%d things gained, lost or needed"),
	},
	proposal.Visit: {
		t("Does this depend on where the reader has been?"),
		t("Do these %d sentences depend on where the reader has been?"),
		t("%d earlier visit"), t("%d earlier visits"),
	},
	proposal.Robot: {
		t("Does the hero board or leave a robot?"),
		t("Does the hero board or leave a robot in these %d sentences?"),
		t("%d change of robot"), t("%d changes of robot"),
	},
	proposal.Ally: {
		t("Is this creature on the hero’s side?"), t("Are these %d creatures on the hero’s side?"),
		t("%d ally"), t("%d allies"),
	},
	proposal.Rule: {
		t("What does this sentence do?"), t("What do these %d sentences do?"),
		t("%d other rule"), t("%d other rules"),
	},
}

func place(q proposal.Question) i18n.Text {
	if q.Paragraph == "" {
		return t("The book")
	}
	return i18n.Same("§" + q.Paragraph)
}

func joined(says []i18n.Text) i18n.Text { return i18n.Join(says, t("; ")) }

// present shows where things stand, then the questions and their readings.
func (in *interview) present() {
	in.write("\n")
	in.say(wrap.Dim, i18n.Same(strings.Repeat("─", in.page.Width)))
	in.say(wrap.Dim, in.status())
	in.write("\n")
	offers, readings := in.round.Offers, in.readings()
	switch {
	case len(offers) == 0:
		return
	case in.asksForVictory():
		in.say(wrap.Bold, t("In which paragraph does the reader win?"))
		in.say(wrap.Plain, t("gbtool cannot tell, and needs it to find a route and the odds."))
		in.write("\n")
		return
	case len(offers) == 1:
		in.say(wrap.Bold, i18n.Same("%s — %s").With(place(offers[0].Question), topics[offers[0].Kind].one))
		in.sentence(offers[0].Question, someContext)
	default:
		in.say(wrap.Bold, topics[offers[0].Kind].many.With(len(offers)))
		in.list(len(readings) > 0 && readings[0].says == nil)
	}
	if len(offers) > longList {
		in.say(wrap.Bold, topics[offers[0].Kind].many.With(len(offers)))
	}
	if len(readings) == 0 {
		in.print("  ", "  ", in.run(wrap.Notice, t("gbtool has no reading to offer. Unless you say more, the reader applies the text by hand.")))
	}
	for n, r := range readings {
		runs := []wrap.Run{in.run(wrap.Good, joined(r.says))}
		if r.says == nil {
			runs[0] = in.run(wrap.Good, t("as shown after each arrow"))
		}
		if n == 0 && offers[0].Answers[0].Doubtful {
			runs = append(runs, in.run(wrap.Notice, t(" (unsure: please check)")))
		}
		in.print(fmt.Sprintf("  %d. ", n+1), "     ", runs...)
	}
	in.write("\n")
}

func (in *interview) status() i18n.Text {
	left := i18n.Count(in.round.Groups, t("%d question left"), t("%d questions left"))
	if in.round.Groups == 0 {
		left = t("No question left")
	}
	if in.round.Siblings > 0 {
		left = t("%s (+%d like this)").With(left, in.round.Siblings)
	}
	standing := in.session.Standing()
	// A narrow screen breaks the line between its parts.
	whole := func(text i18n.Text) string { return strings.ReplaceAll(text.In(in.lang), " ", "\u00a0") }
	return i18n.Same("%s\u00a0· %s\u00a0· %s").With(whole(left), whole(unread(standing.Unread)), whole(standing.Verdict))
}

func unread(n int) i18n.Text {
	return i18n.Count(n, t("%d sentence unread"), t("%d sentences unread"))
}

// sentence shows a question's sentence in its paragraph. Without colour, signs pick it out.
func (in *interview) sentence(q proposal.Question, reach int) {
	before, after := in.session.Context(q)
	text := q.Sentence
	if !in.page.Colour && text != "" && before+after != "" {
		text = "▶" + text + "◀"
	}
	in.write("\n")
	in.print("  │ ", "  │ ", wrap.Run{Style: wrap.Dim, Text: tail(before, reach)}, wrap.Run{Style: wrap.Bold, Text: text}, wrap.Run{Style: wrap.Dim, Text: head(after, reach)})
	in.write("\n")
}

// list shows each sentence of a group briefly, with what it would do if that differs from one to the next.
func (in *interview) list(withReadings bool) {
	width := 0
	for _, offer := range in.round.Offers {
		width = max(width, utf8.RuneCountInString(offer.Paragraph))
	}
	margin := strings.Repeat(" ", width+5)
	room := in.page.Width - len(margin)
	in.write("\n")
	for _, offer := range in.round.Offers {
		first, text := margin, offer.Sentence
		if offer.Paragraph != "" {
			first = fmt.Sprintf("  §%-*s  ", width, offer.Paragraph)
		}
		if withReadings {
			// A reading can only be judged against most of its sentence.
			in.print(first, margin, wrap.Run{Text: shorten(text, 2*room-20)})
			in.print(margin+"→ ", margin+"  ", in.run(wrap.Good, joined(offer.Says[0])))
		} else {
			in.print(first, margin, wrap.Run{Text: shorten(text, room)})
		}
	}
	in.write("\n")
}

// shorten drops the middle of a sentence, since its start holds the condition and its end the outcome.
func shorten(text string, length int) string {
	if utf8.RuneCountInString(text) <= length {
		return text
	}
	return head(text, length/2-2) + " " + strings.TrimPrefix(tail(text, length/2), "…")
}

// head is the first words of a text, up to a length.
func head(text string, length int) string {
	letters := []rune(text)
	if len(letters) <= length {
		return text
	}
	kept := string(letters[:max(0, length)])
	return kept[:max(strings.LastIndex(kept, " "), 0)] + "…"
}

// tail is the last words of a text, up to a length.
func tail(text string, length int) string {
	letters := []rune(text)
	if len(letters) <= length {
		return text
	}
	_, kept, _ := strings.Cut(string(letters[len(letters)-max(0, length):]), " ")
	return "…" + kept
}

// Accepted counts some answers by their kind.
func Accepted(picks []review.Pick) i18n.Text {
	counts := map[proposal.Kind]int{}
	for _, pick := range picks {
		counts[pick.Question.Kind]++
	}
	var parts []i18n.Text
	for _, kind := range []proposal.Kind{
		proposal.Victory, proposal.Ending, proposal.Secret, proposal.Declaration, proposal.Thing, proposal.Visit, proposal.Robot, proposal.Ally, proposal.Rule,
	} {
		if counts[kind] > 0 {
			parts = append(parts, i18n.Count(counts[kind], topics[kind].single, topics[kind].plural))
		}
	}
	if parts == nil {
		return t("No proposal was sure enough to accept.")
	}
	return t("Accepted: %s.").With(i18n.Join(parts, i18n.Same(", ")))
}

// Summary says where a book stands, and what to do next. book is its path, as it is typed in a command.
func Summary(session *review.Session, book string) []i18n.Text {
	standing := session.Standing()
	lines := []i18n.Text{t("Where things stand: %s; %s.").With(standing.Verdict, unread(standing.Unread))}
	left, skipped := session.Left(), session.Skipped()
	if left > 0 {
		lines = append(lines, t("%s your judgement: gbtool review %s").
			With(i18n.Count(left, t("%d question still needs"), t("%d questions still need")), book))
	} else if skipped > 0 {
		lines = append(lines, t("To go back to the %s: gbtool review %s --again").
			With(i18n.Count(skipped, t("%d point that you skipped"), t("%d points that you skipped")), book))
	}
	if len(standing.Route) > 0 {
		return append(lines, t("Next: gbtool lint %[1]s, then gbtool odds %[1]s").With(book))
	}
	return append(lines, t("Next: gbtool lint %s").With(book))
}
