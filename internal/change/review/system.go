package review

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/proposal"
	"gbtool/parser"
	"gbtool/schema"
)

// ProposeSystem gives the text of a system file that fits a book's stat blocks, with comments in the book's language.
func ProposeSystem(m *parser.Manuscript) ([]byte, error) {
	questions := parser.Propose(m)
	i := slices.IndexFunc(questions, func(q proposal.Question) bool { return q.Declares == proposal.System })
	switch {
	case m.Book.Rules != schema.NoRules:
		return nil, t("this book is already played by `rules: %s`. Set `rules: none` to have a system proposed from its stat blocks.").Err(m.Book.Rules)
	case i < 0:
		return nil, t("found no stat block such as `WOLF MIGHT 4 LIFE 9` to make a system from. `gbtool init --rules own` gives one to change.").Err()
	}
	var file strings.Builder
	say := func(comment i18n.Text) { file.WriteString("# " + comment.In(i18n.Lang(m.Book.Lang)) + "\n") }
	say(t("Proposed from stat blocks such as: %s").With(questions[i].Sentence))
	file.WriteString("rules: own\n")
	// The answer with a round comes first only if the book's own rules tell it.
	played := questions[i].Answers[0]
	isTold, off := !played.Doubtful, ""
	if !isTold {
		played, off = questions[i].Answers[1], "# "
		say(t("The starting values are guesses. Give the book’s own, as a number or as dice such as 1d6+6."))
	}
	file.WriteString("scores:\n")
	for _, setting := range played.Settings {
		score, _ := setting.Value.(map[string]any)
		list, _ := setting.Value.([]string)
		switch key := setting.Path[len(setting.Path)-1]; {
		case setting.Path[0] == "scores":
			fatal := ""
			if score["fatal"] != nil {
				fatal = ", fatal: true"
			}
			fmt.Fprintf(&file, "  %s: {name: %q, start: %v%s}\n", key, score["name"], score["start"], fatal)
		case key == "enemies":
			fmt.Fprintf(&file, "enemies: [%s]\n", strings.Join(list, ", "))
		case key == "round":
			if !isTold {
				say(t("Fights are played by hand until a round is written here. This one is only an example: the higher total wounds."))
			}
			fmt.Fprintf(&file, "%[1]sfight:\n%[1]s  round:\n%[1]s    - %[2]s\n", off, list[0])
		case key == "wound":
			fmt.Fprintf(&file, "%s  wound: %v\n", off, setting.Value)
		}
	}
	return []byte(file.String()), nil
}

// tellSystem puts into words the settings of an answer that gives the book a system of its own.
func tellSystem(book *schema.Book) []i18n.Text {
	var scores []string
	for _, score := range book.System.Scores {
		scores = append(scores, fmt.Sprint(score.Name, " ", score.Start))
	}
	fights := t("fights are played by hand")
	if len(book.System.Fight.Round) > 0 {
		fights = t("in each round of a fight: %s").With(describe.Steps(book, &book.System.Fight.Round[0]))
	}
	return []i18n.Text{
		t("the book has a system of its own, in which the hero starts with %s").With(strings.Join(scores, ", ")),
		fights,
		t("`gbtool review --system` writes this as a file to edit and share instead"),
	}
}

// changesSystem reports whether a book has just been given a system. Its stat blocks are then set anew, and its fights checked for the first time.
func changesSystem(before, after *schema.Book) bool {
	return before.System == nil && after.System != nil
}
