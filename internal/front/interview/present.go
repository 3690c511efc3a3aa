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
		t("Does the reader win here?", "Le lecteur gagne-t-il ici ?"), t("Does the reader win in these %d paragraphs?", "Le lecteur gagne-t-il dans ces %d paragraphes ?"),
		t("%d victory", "%d victoire"), t("%d victories", "%d victoires"),
	},
	proposal.Secret: {
		t("Must the reader work out a paragraph’s number?", "Le lecteur doit-il trouver un numéro de paragraphe ?"),
		t("Must the reader work out a number in these %d places?", "Le lecteur doit-il trouver un numéro à ces %d endroits ?"),
		t("%d secret number", "%d numéro secret"), t("%d secret numbers", "%d numéros secrets"),
	},
	proposal.Ending: {
		t("Does the adventure end here?", "L’aventure s’arrête-t-elle ici ?"), t("Does the adventure end in these %d paragraphs?", "L’aventure s’arrête-t-elle dans ces %d paragraphes ?"),
		t("%d ending", "%d fin"), t("%d endings", "%d fins"),
	},
	proposal.Declaration: {
		t("Does this belong on the Adventure Sheet?", "Faut-il porter ceci sur la Feuille d’Aventure ?"),
		t("Do these %d things belong on the Adventure Sheet?", "Faut-il porter ces %d éléments sur la Feuille d’Aventure ?"),
		t("%d entry on the Adventure Sheet", "%d élément de la Feuille d’Aventure"), t("%d entries on the Adventure Sheet", "%d éléments de la Feuille d’Aventure"),
	},
	proposal.Thing: {
		t("Is something gained, lost or needed here?", "Le héros gagne-t-il, perd-il ou doit-il avoir quelque chose ?"),
		t("Is something gained, lost or needed in these %d sentences?", "Le héros gagne-t-il, perd-il ou doit-il avoir quelque chose dans ces %d phrases ?"),
		t("%d thing gained, lost or needed", "%d objet gagné, perdu ou exigé"), t("%d things gained, lost or needed", "%d objets gagnés, perdus ou exigés"),
	},
	proposal.Visit: {
		t("Does this depend on where the reader has been?", "Cela dépend-il des endroits où le lecteur est passé ?"),
		t("Do these %d sentences depend on where the reader has been?", "Ces %d phrases dépendent-elles des endroits où le lecteur est passé ?"),
		t("%d earlier visit", "%d passage antérieur"), t("%d earlier visits", "%d passages antérieurs"),
	},
	proposal.Robot: {
		t("Does the hero board or leave a robot?", "Le héros prend-il ou quitte-t-il un robot ?"),
		t("Does the hero board or leave a robot in these %d sentences?", "Le héros prend-il ou quitte-t-il un robot dans ces %d phrases ?"),
		t("%d change of robot", "%d changement de robot"), t("%d changes of robot", "%d changements de robot"),
	},
	proposal.Ally: {
		t("Is this creature on the hero’s side?", "Cette créature est-elle du côté du héros ?"), t("Are these %d creatures on the hero’s side?", "Ces %d créatures sont-elles du côté du héros ?"),
		t("%d ally", "%d allié"), t("%d allies", "%d alliés"),
	},
	proposal.Rule: {
		t("What does this sentence do?", "Que fait cette phrase ?"), t("What do these %d sentences do?", "Que font ces %d phrases ?"),
		t("%d other rule", "%d autre règle"), t("%d other rules", "%d autres règles"),
	},
}

func place(q proposal.Question) i18n.Text {
	if q.Paragraph == "" {
		return t("The book", "Le livre")
	}
	return i18n.Same("§" + q.Paragraph)
}

func joined(says []i18n.Text) i18n.Text { return i18n.Join(says, t("; ", " ; ")) }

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
		in.say(wrap.Bold, t("In which paragraph does the reader win?", "Dans quel paragraphe le lecteur gagne-t-il ?"))
		in.say(wrap.Plain, t("gbtool cannot tell, and needs it to find a route and the odds.", "gbtool ne le trouve pas, et en a besoin pour chercher un parcours et calculer les chances."))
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
		in.print("  ", "  ", in.run(wrap.Notice, t("gbtool has no reading to offer. Unless you say more, the reader applies the text by hand.",
			"gbtool n’a pas de lecture à proposer. Sans précision de votre part, le lecteur appliquera le texte lui-même.")))
	}
	for n, r := range readings {
		runs := []wrap.Run{in.run(wrap.Good, joined(r.says))}
		if r.says == nil {
			runs[0] = in.run(wrap.Good, t("as shown after each arrow", "comme indiqué après chaque flèche"))
		}
		if n == 0 && offers[0].Answers[0].Doubtful {
			runs = append(runs, in.run(wrap.Notice, t(" (unsure: please check)", " (incertain : à vérifier)")))
		}
		in.print(fmt.Sprintf("  %d. ", n+1), "     ", runs...)
	}
	in.write("\n")
}

func (in *interview) status() i18n.Text {
	left := i18n.Count(in.round.Groups, t("%d question left", "Encore %d question"), t("%d questions left", "Encore %d questions"))
	if in.round.Groups == 0 {
		left = t("No question left", "Plus aucune question")
	}
	if in.round.Siblings > 0 {
		left = t("%s (+%d like this)", "%s (+%d du même genre)").With(left, in.round.Siblings)
	}
	standing := in.session.Standing()
	// A narrow screen breaks the line between its parts.
	whole := func(text i18n.Text) string { return strings.ReplaceAll(text.In(in.lang), " ", "\u00a0") }
	return i18n.Same("%s\u00a0· %s\u00a0· %s").With(whole(left), whole(unread(standing.Unread)), whole(standing.Verdict))
}

func unread(n int) i18n.Text {
	return i18n.Count(n, t("%d sentence unread", "%d phrase incomprise"), t("%d sentences unread", "%d phrases incomprises"))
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
		return t("No proposal was sure enough to accept.", "Aucune proposition n’était assez sûre pour être acceptée.")
	}
	return t("Accepted: %s.", "Accepté : %s.").With(i18n.Join(parts, i18n.Same(", ")))
}

// Summary says where a book stands, and what to do next. book is its path, as it is typed in a command.
func Summary(session *review.Session, book string) []i18n.Text {
	standing := session.Standing()
	lines := []i18n.Text{t("Where things stand: %s; %s.", "Bilan : %s ; %s.").With(standing.Verdict, unread(standing.Unread))}
	left, skipped := len(session.Questions()), session.Skipped()
	if left > 0 {
		lines = append(lines, t("%s your judgement: gbtool review %s", "%s votre avis : gbtool review %s").
			With(i18n.Count(left, t("%d point still needs", "%d point attend encore"), t("%d points still need", "%d points attendent encore")), book))
	} else if skipped > 0 {
		lines = append(lines, t("To go back to the %s: gbtool review %s --again", "Pour revenir sur %s : gbtool review %s --again").
			With(i18n.Count(skipped, t("%d point that you skipped", "%d point sauté"), t("%d points that you skipped", "%d points sautés")), book))
	}
	if len(standing.Route) > 0 {
		return append(lines, t("Next: gbtool lint %[1]s, then gbtool odds %[1]s", "Ensuite : gbtool lint %[1]s, puis gbtool odds %[1]s").With(book))
	}
	return append(lines, t("Next: gbtool lint %s", "Ensuite : gbtool lint %s").With(book))
}
