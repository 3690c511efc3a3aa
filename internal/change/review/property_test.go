package review

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"gbtool/parser"
	"gbtool/schema"
)

// rawSentences are written as a manuscript has them, with # for the number of some paragraph.
var rawSentences = [][]string{{
	"The café is dark.", "You find a silver key and put it in your backpack.", "If you have a silver key, turn to #.", "*If you drink, lose 2 STAMINA points.*",
	"You may pay 3 Gold Pieces (turn to #) or leave (turn to #).", "**You take 5 Gold Pieces.**", "If you have already met the hermit, turn to #.",
	"‘Lose one SKILL point for each ghost!’", "Turn to #.", "If you are wearing a helmet, [duck](##).", "\n\nTROLL SKILL 8 STAMINA 9\n\nIf you win, turn to #.",
	"\n\n- Lose as many LUCK points as you dare\n- Or turn to #\n\n", "The blade falls, and you are dead.",
}, {
	"Le café est sombre.", "Vous trouvez une clé d’argent et la rangez dans votre sac.", "Si vous possédez une clé d’argent, rendez-vous au #.",
	"_Si vous buvez, vous perdez 2 points d’ENDURANCE._", "Vous pouvez payer 3 Pièces d’Or (rendez-vous au #) ou partir (rendez-vous au #).",
	"« Ôtez 1 point de CHANCE par fantôme\u00a0! »", "Rendez-vous au #.", "Si vous avez une clé d’argent, rendez-vous au #; sinon, que faire?",
	"Si vous avez déjà rencontré l’ermite, rendez-vous au #.", "La lame tombe, et vous êtes mort.",
}}

func rawBook(random *rand.Rand) string {
	const paragraphs = 8
	var book strings.Builder
	sentences, heading := rawSentences[random.IntN(2)], []string{"## %d\n\n", "%d\n\n", "%d: "}[random.IntN(3)]
	for n := 1; n <= paragraphs; n++ {
		fmt.Fprintf(&book, heading, n)
		for range 1 + random.IntN(4) {
			sentence := regexp.MustCompile(`#+`).ReplaceAllStringFunc(sentences[random.IntN(len(sentences))], func(signs string) string {
				return signs[1:] + fmt.Sprint(1+random.IntN(paragraphs))
			})
			if random.IntN(3) == 0 {
				sentence = strings.Replace(sentence, ", ", ",\n", 1)
			}
			book.WriteString(sentence + " ")
		}
		book.WriteString("\n\n")
	}
	return strings.ReplaceAll(book.String(), "\n", []string{"\n", "\r\n"}[random.IntN(2)])
}

func readersText(book *schema.Book) string {
	var text strings.Builder
	for _, p := range book.Paragraphs {
		text.WriteString(p.ID + ": " + plainText(p.Text) + "\n")
	}
	return text.String()
}

// answerAtRandom does one of the things that a writer can.
func answerAtRandom(t *testing.T, s *Session, random *rand.Rand) {
	offers := s.Next().Offers
	if len(offers) == 0 {
		return
	}
	var picks []Pick
	for _, offer := range offers {
		prose, mayBeProse := s.OnlyProse(offer.Question)
		switch choice := random.IntN(5); {
		case choice == 0 && mayBeProse:
			picks = append(picks, Pick{offer.Question, prose})
		case choice > 1 && len(offer.Answers) > 0:
			picks = append(picks, Pick{offer.Question, offer.Answers[random.IntN(len(offer.Answers))]})
		case offer.Paragraph != "":
			picks = append(picks, typed(offer.Question, []string{"stamina -1", "end death", "if visited 1", "take nothing", "a} b {c"}[random.IntN(5)]))
		}
	}
	if random.IntN(6) == 0 {
		check(t, s.Skip(offers[0].Question))
		return
	}
	_, err := s.Accept(picks...)
	check(t, err)
}

func TestNoAnswerChangesAWord(t *testing.T) {
	added := regexp.MustCompile(`(?s)\A---\r?\n.*?\n---\r?\n\r?\n| ?\{[^{}]*\}`)
	encodings := []encoding.Encoding{encoding.Nop, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	marks := 0
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 1))
		text, codec := rawBook(random), encodings[seed%4]
		saved, err := codec.NewEncoder().String(text)
		check(t, err)
		path := write(t, saved)
		s := open(t, path, false)
		before := readersText(s.m.Book)
		for range 5 {
			answerAtRandom(t, s, random)
		}
		_, _, err = s.AcceptLikeliest()
		check(t, err)
		after, err := parser.Load(path)
		check(t, err)
		now, err := codec.NewDecoder().String(read(t, path))
		check(t, err)
		mixedEnds := strings.Contains(text, "\r") && strings.Count(now, "\n") != strings.Count(now, "\r\n")
		if readersText(after.Book) != before || added.ReplaceAllString(now, "") != text || mixedEnds {
			t.Fatalf("seed %d: %q\nbecame %q", seed, text, now)
		}
		marks += strings.Count(now, "{")
		for s.CanUndo() {
			check(t, s.Undo())
		}
		entries, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "[^.]*"))
		if read(t, path) != saved || len(entries) != 1 {
			t.Fatalf("seed %d: undoing every answer left %v and %q", seed, entries, read(t, path))
		}
	}
	if marks < 48 {
		t.Errorf("only %d marks were written, too few to show anything", marks)
	}
}
