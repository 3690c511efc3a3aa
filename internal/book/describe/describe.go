// Package describe puts parts of the graph into words for a reader or a writer.
package describe

import (
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

var t = i18n.T

// Figure is the name of a score, by its key, or of the counter or the figure of a stat block with that id.
// Scores are in the capitals that the books use.
func Figure(book *schema.Book, id schema.Score) i18n.Text {
	rules := system.Of(book)
	if score := system.Score(rules, id); score != nil {
		return i18n.Name(score.Name, score.French)
	}
	for _, counter := range book.Counters {
		if counter.ID == string(id) {
			return i18n.Same(counter.Name)
		}
	}
	for _, figure := range rules.Figures {
		if figure.ID == string(id) {
			return i18n.Name(figure.Name, figure.French)
		}
	}
	if name, usual := usualFigures[id]; usual {
		return name
	}
	return i18n.Same(strings.ToUpper(string(id)))
}

// usualFigures are those that a stat block or a robot can have in any system.
var usualFigures = map[schema.Score]i18n.Text{
	schema.Skill: i18n.T("SKILL"), schema.Stamina: i18n.T("STAMINA"), schema.Luck: i18n.T("LUCK"),
	schema.Defence: i18n.T("DEFENCE"), "damage": i18n.T("DAMAGE"),
}

// Speed is the name of a speed.
func Speed(speed schema.Speed) i18n.Text {
	return [...]i18n.Text{
		i18n.Same("?"), t("Slow"), t("Medium"), t("Fast"), t("Very Fast"),
	}[speed.Rank()]
}

// Ending is the name of a kind of ending.
func Ending(ending schema.Ending) i18n.Text {
	switch ending {
	case schema.Victory:
		return t("victory")
	case schema.Death:
		return t("death")
	}
	return t("ending")
}

// Name is what the book calls the item, counter, codeword or discipline with that id.
func Name(book *schema.Book, id string) string {
	for _, item := range book.Items {
		if item.ID == id {
			return item.Name
		}
	}
	for _, counter := range book.Counters {
		if counter.ID == id {
			return counter.Name
		}
	}
	for _, names := range [][]schema.Name{book.Codewords, book.Disciplines} {
		for _, name := range names {
			if name.ID == id {
				return name.Name
			}
		}
	}
	return id
}

// Robot is what the book calls the robot with that id.
func Robot(book *schema.Book, id string) string {
	for i := range book.Robots {
		if book.Robots[i].ID == id {
			return book.Robots[i].Name
		}
	}
	return id
}

// Outcome says when an outcome holds, such as "if lucky".
func Outcome(on schema.Outcome) i18n.Text {
	switch on.Kind {
	case schema.Rolled:
		faces := make([]i18n.Text, len(on.Faces))
		for i, face := range on.Faces {
			faces[i] = i18n.Same(strconv.Itoa(face))
		}
		return t("on a roll of %s").With(i18n.Join(faces, i18n.Same(", ")))
	case schema.Rounds:
		return i18n.Count(on.N, t("after %d round"), t("after %d rounds"))
	case schema.FoeAtMost:
		return t("when the enemy is down to %d").With(on.N)
	case schema.Flee:
		if on.N > 0 {
			return t("by fleeing %s").With(Outcome(schema.Outcome{Kind: schema.Rounds, N: on.N}))
		}
	}
	return plainOutcomes[on.Kind]
}

var plainOutcomes = map[schema.OutcomeKind]i18n.Text{
	schema.Lucky:      i18n.T("if lucky"),
	schema.Unlucky:    i18n.T("if unlucky"),
	schema.Pass:       i18n.T("if the test is passed"),
	schema.Fail:       i18n.T("if the test is failed"),
	schema.Win:        i18n.T("after a win"),
	schema.Flee:       i18n.T("by fleeing"),
	schema.Destroyed:  i18n.T("if your robot is destroyed"),
	schema.Lose:       i18n.T("if beaten"),
	schema.Wounded:    i18n.T("when you are wounded"),
	schema.FoeWounded: i18n.T("when the enemy is wounded"),
	schema.When:       i18n.T("when the fight is cut short"),
	schema.Hit:        i18n.T("if the blow lands"),
	schema.Miss:       i18n.T("if the blow misses"),
}
