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
		return t(score.Name, score.French)
	}
	for _, counter := range book.Counters {
		if counter.ID == string(id) {
			return i18n.Same(counter.Name)
		}
	}
	for _, figure := range rules.Figures {
		if figure.ID == string(id) {
			return t(figure.Name, figure.French)
		}
	}
	if name, usual := usualFigures[id]; usual {
		return name
	}
	return i18n.Same(strings.ToUpper(string(id)))
}

// usualFigures are those that a stat block or a robot can have in any system.
var usualFigures = map[schema.Score]i18n.Text{
	schema.Skill: {EN: "SKILL", FR: "HABILETÉ"}, schema.Stamina: {EN: "STAMINA", FR: "ENDURANCE"}, schema.Luck: {EN: "LUCK", FR: "CHANCE"},
	schema.Defence: {EN: "DEFENCE", FR: "DÉFENSE"}, "damage": {EN: "DAMAGE", FR: "DOMMAGES"},
}

// Speed is the name of a speed.
func Speed(speed schema.Speed) i18n.Text {
	return [...]i18n.Text{
		i18n.Same("?"), t("Slow", "Lente"), t("Medium", "Moyenne"), t("Fast", "Rapide"), t("Very Fast", "Très Rapide"),
	}[speed.Rank()]
}

// Ending is the name of a kind of ending.
func Ending(ending schema.Ending) i18n.Text {
	switch ending {
	case schema.Victory:
		return t("victory", "victoire")
	case schema.Death:
		return t("death", "mort")
	}
	return t("ending", "fin")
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
		return t("on a roll of %s", "sur un jet de %s").With(i18n.Join(faces, i18n.Same(", ")))
	case schema.Rounds:
		return i18n.Count(on.N, t("after %d round", "après %d assaut"), t("after %d rounds", "après %d assauts"))
	case schema.FoeAtMost:
		return t("when the enemy is down to %d", "quand l’adversaire tombe à %d").With(on.N)
	case schema.Flee:
		if on.N > 0 {
			return t("by fleeing %s", "en fuyant %s").With(Outcome(schema.Outcome{Kind: schema.Rounds, N: on.N}))
		}
	}
	return plainOutcomes[on.Kind]
}

var plainOutcomes = map[schema.OutcomeKind]i18n.Text{
	schema.Lucky:      {EN: "if lucky", FR: "si vous êtes chanceux"},
	schema.Unlucky:    {EN: "if unlucky", FR: "si vous êtes malchanceux"},
	schema.Pass:       {EN: "if the test is passed", FR: "si le test réussit"},
	schema.Fail:       {EN: "if the test is failed", FR: "si le test échoue"},
	schema.Win:        {EN: "after a win", FR: "en cas de victoire"},
	schema.Flee:       {EN: "by fleeing", FR: "en prenant la fuite"},
	schema.Destroyed:  {EN: "if your robot is destroyed", FR: "si votre robot est détruit"},
	schema.Lose:       {EN: "if beaten", FR: "en cas de défaite"},
	schema.Wounded:    {EN: "when you are wounded", FR: "dès que vous êtes blessé"},
	schema.FoeWounded: {EN: "when the enemy is wounded", FR: "dès que l’adversaire est blessé"},
	schema.When:       {EN: "when the fight is cut short", FR: "quand le combat tourne court"},
	schema.Hit:        {EN: "if the blow lands", FR: "si le coup porte"},
	schema.Miss:       {EN: "if the blow misses", FR: "si le coup manque"},
}
