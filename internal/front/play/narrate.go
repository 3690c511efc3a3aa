package play

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// thrown shows dice and their sum: "[3][5] + 9 = 17".
func thrown(roll dice.Roll) string {
	var text strings.Builder
	bonus := roll.Total
	for _, face := range roll.Faces {
		text.WriteString("[" + strconv.Itoa(face) + "]")
		bonus -= face
	}
	switch {
	case len(roll.Faces) == 0:
		return strconv.Itoa(roll.Total)
	case bonus > 0:
		text.WriteString(" + " + strconv.Itoa(bonus))
	case bonus < 0:
		text.WriteString(" − " + strconv.Itoa(-bonus))
	case len(roll.Faces) == 1:
		return text.String()
	}
	return text.String() + " = " + strconv.Itoa(roll.Total)
}

func (s *session) narrate(e *engine.Event) {
	if e.Kind == engine.Entered {
		s.now.unseen = e.Unseen
		s.paragraph(e.Paragraph)
	} else if look, text := s.account(e); text.EN != "" {
		s.wrap("  ", "    ", run{look, text.In(s.lang)})
	}
}

func (s *session) score(score schema.Score) i18n.Text {
	return describe.Figure(s.game.Book, score)
}

func (s *session) account(e *engine.Event) (style, i18n.Text) {
	book := s.game.Book
	switch e.Kind {
	case engine.Applied:
		return notice, s.effect(e)
	case engine.Used:
		return good, t("%s: %s %d → %d").With(describe.Name(book, e.Name), s.score(schema.Stamina), e.Before, e.After)
	case engine.Tested:
		return plain, t("%s: %s against %d. %s").With(s.score(e.Score), thrown(e.Roll), e.Against, verdicts[e.Outcome])
	case engine.Rolled:
		return plain, t("You roll %s.").With(thrown(e.Roll))
	case engine.Parried:
		return plain, t("Parry: %s against %d. %s").With(thrown(e.Roll), e.Against, verdicts[e.Outcome])
	case engine.Damaged:
		if e.Roll.Faces == nil && e.Roll.Total == 0 {
			return plain, t("Damage: %s").With(thrown(e.FoeRoll))
		}
		return plain, t("Attack Force: %s").With(thrown(e.Roll))
	case engine.Hurt:
		return bad, t("Your %s: %d → %d").With(s.score(e.Score), e.Before, e.After)
	case engine.Destroyed:
		return bad, t("%s is destroyed. You are on foot.").With(describe.Robot(book, e.Name))
	case engine.Played:
		return notice, i18n.Same("» %s").With(e.Name)
	case engine.FightEnded:
		return bold, fightEnds[e.Outcome]
	default:
		return s.exchange(e, book.Paragraphs[e.Paragraph].Enemies[e.Enemy].Name)
	}
}

func (s *session) exchange(e *engine.Event, enemy string) (style, i18n.Text) {
	switch e.Kind {
	case engine.FoeRolled:
		return plain, t("%s rolls %s.").With(enemy, thrown(e.FoeRoll))
	case engine.Changed:
		return notice, t("%s: %s %d → %d").With(enemy, s.score(schema.Score(e.Name)), e.Before, e.After)
	case engine.AllyHurt:
		return bad, t("%s: %d → %d").With(enemy, e.Before, e.After)
	case engine.Clashed:
		if e.Ally != "" {
			return plain, t("%s: %s. %s: %s.").With(e.Ally, thrown(e.Roll), enemy, thrown(e.FoeRoll))
		}
		return plain, t("You: %s. %s: %s. %s").With(thrown(e.Roll), enemy, thrown(e.FoeRoll), verdicts[e.Outcome])
	case engine.Struck:
		return plain, t("You strike: %s against %d. %s").With(thrown(e.Roll), e.Against, verdicts[e.Outcome])
	case engine.Riposted:
		return plain, t("%s ripostes: %s against %d. %s").With(enemy, thrown(e.FoeRoll), e.Against, verdicts[e.Outcome])
	default:
		return good, t("%s: %d → %d").With(enemy, e.Before, e.After)
	}
}

func (s *session) effect(e *engine.Event) i18n.Text {
	effect := *e.Effect
	if effect.Op == schema.MayTake {
		effect.Op = schema.Take
	}
	text := describe.Effect(s.game.Book, effect)
	//exhaustive:ignore // only what changes a figure is told another way
	switch effect.Op {
	case schema.Gain, schema.Loss, schema.Set, schema.Restore:
		if len(e.Roll.Faces) > 0 {
			text = i18n.Same("%s, %s").With(text, thrown(e.Roll))
		}
		return t("%s: %d → %d").With(text, e.Before, e.After)
	default:
		return i18n.Same("» %s").With(text)
	}
}

var verdicts = map[schema.OutcomeKind]i18n.Text{
	"":                i18n.T("Nobody is hurt."),
	schema.Lucky:      i18n.T("Lucky!"),
	schema.Unlucky:    i18n.T("Unlucky."),
	schema.Pass:       i18n.T("Success!"),
	schema.Fail:       i18n.T("Failure."),
	schema.Hit:        i18n.T("A hit."),
	schema.Miss:       i18n.T("A miss."),
	schema.Wounded:    i18n.T("You are hit."),
	schema.FoeWounded: i18n.T("You hit!"),
}

var fightEnds = map[schema.OutcomeKind]i18n.Text{
	schema.Win:        i18n.T("You win the fight."),
	schema.Flee:       i18n.T("You get away."),
	schema.Lose:       i18n.T("You are beaten."),
	schema.Rounds:     i18n.T("The fight is interrupted."),
	schema.When:       i18n.T("The fight is interrupted."),
	schema.FoeAtMost:  i18n.T("The fight is interrupted."),
	schema.Wounded:    i18n.T("The fight is interrupted."),
	schema.FoeWounded: i18n.T("The fight is interrupted."),
}

func (s *session) ending() i18n.Text {
	switch s.now.End {
	case engine.Victory:
		return t("Victory!")
	case engine.Death, engine.Killed:
		return t("You are dead. Your adventure ends here.")
	case engine.Wrecked:
		return t("Without your robot there is no way on. Your adventure ends here.")
	case engine.Stuck:
		if !slices.ContainsFunc(s.game.Book.Paragraphs[s.now.Paragraph].Choices, func(c schema.Choice) bool { return engine.IsWayOn(&c) }) {
			return t("The end.")
		}
		return t("No way on is open.")
	case engine.Broken:
		return t("That paragraph does not exist yet.")
	case engine.Unwritten:
		return t("The rest is still to be written.")
	default:
		return t("The end.")
	}
}
