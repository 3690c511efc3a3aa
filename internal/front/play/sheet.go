package play

import (
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// note is something that the reader wrote: words, or a figure of their own with its name.
type note struct {
	name   string
	figure *int
	older  *note
}

// scores lists the scores and the robot. In full, an Initial value that has changed has the old one beside it.
func (s *session) scores(full bool) []i18n.Text {
	var parts []i18n.Text
	for _, key := range s.game.Keys() {
		now, initial, capped := s.game.Score(s.now.State, key)
		part := i18n.Same("%s %d").With(s.score(key), now)
		if capped {
			part = i18n.Same("%s/%d").With(part, initial)
		}
		if full && capped && initial != s.rolled.Score(key) {
			part = t("%s (at first %d)").With(part, s.rolled.Score(key))
		}
		parts = append(parts, part)
	}
	if s.now.Robot != 0 && !full {
		parts = append(parts, i18n.Same("%s %d/%d").With(s.game.Book.Robots[s.now.Robot-1].Name, s.now.Defence, s.now.InitialDefence))
	}
	return parts
}

func (s *session) sheet() {
	book, shot := s.game.Book, s.game.Snapshot(s.now.State)
	s.gap()
	s.say(bold, t("Adventure Sheet"))
	line := func(label i18n.Text, parts []i18n.Text) {
		if len(parts) > 0 {
			s.wrap("  ", "    ", run{dim, label.In(s.lang)}, run{plain, i18n.Join(parts, i18n.Same(" · ")).In(s.lang)})
		}
	}
	names := func(ids []string) (parts []i18n.Text) {
		for _, id := range ids {
			parts = append(parts, i18n.Same(describe.Name(book, id)))
		}
		return parts
	}
	var items, counters, robots, parked []i18n.Text
	for i, item := range book.Items {
		if s.now.Has(i) {
			items = append(items, i18n.Same(item.Name))
		}
	}
	for i, counter := range book.Counters {
		if count := s.now.Counters.At(i); (count > 0 || counter.Start > 0) && !counter.Hidden && s.game.ScoreOf(i) == nil {
			counters = append(counters, i18n.Same(counter.Name+" "+strconv.Itoa(count)))
		}
	}
	if s.now.Robot != 0 {
		robots = append(robots, s.robot(shot.Robot))
	}
	for _, robot := range shot.Parked {
		parked = append(parked, s.robot(robot))
	}
	line(i18n.Text{}, s.scores(true))
	line(t("Attack Strength: "), s.bonuses())
	line(t("Piloting: "), robots)
	line(t("Parked: "), parked)
	line(i18n.Text{}, counters)
	line(t("Items: "), items)
	line(t("Codewords: "), names(shot.Codewords))
	line(t("Disciplines: "), names(shot.Disciplines))
	line(t("Notes: "), s.notes())
}

func (s *session) bonuses() (parts []i18n.Text) {
	if s.now.FootBonus != 0 {
		parts = append(parts, t("%+d on foot").With(s.now.FootBonus))
	}
	if s.now.PilotBonus != 0 && s.game.Uses(schema.Defence) {
		parts = append(parts, t("%+d when piloting").With(s.now.PilotBonus))
	}
	return parts
}

func (s *session) robot(sheet engine.RobotSheet) i18n.Text {
	robot := &s.game.Book.Robots[s.game.Index.Robots[sheet.ID]]
	text := t("%s (DEFENCE %d/%d, SPEED %s, COMBAT BONUS %+d)").
		With(robot.Name, sheet.Defence, sheet.Initial, describe.Speed(robot.Speed), robot.Bonus)
	if robot.Abilities != "" {
		text = i18n.Same("%s %s").With(text, robot.Abilities)
	}
	return text
}

func (s *session) notes() (parts []i18n.Text) {
	seen := map[string]bool{}
	for n := s.now.notes; n != nil; n = n.older {
		if text := n.name; !seen[n.name] {
			if n.figure != nil {
				text += " " + strconv.Itoa(*n.figure)
			}
			seen[n.name], parts = true, append(parts, i18n.Same(text))
		}
	}
	slices.Reverse(parts)
	return parts
}
