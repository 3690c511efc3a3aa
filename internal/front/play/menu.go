package play

import (
	"slices"
	"strconv"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// entry is a line of the menu. A closed one has no do, and a secret one no label.
type entry struct {
	key   string
	label i18n.Text
	do    func()
	// to is the number of the paragraph that it leads to.
	to string
	// usual marks the entry that Enter takes.
	usual bool
}

func (s *session) menu() []entry {
	var entries []entry
	for _, choice := range s.game.Restarts(s.now.State) {
		to := s.choice(choice).To
		entries = append(entries, entry{label: t("Start again at %s").With(s.numbers.Printed(to)), to: s.numbers.Printed(to), do: func() { s.start(to) }})
	}
	for _, option := range s.game.Options(s.now.State) {
		if option.Closed != engine.OtherOutcome && option.Closed != engine.Unhurt && option.Closed != engine.Spent {
			entries = append(entries, s.entry(option))
		}
	}
	for _, choice := range s.game.WaysOut(s.now.State) {
		label := t("%s, if the text allows it").With(s.choiceLabel(choice))
		entries = append(entries, entry{label: label, to: s.target(choice), do: func() { s.show(s.game.BreakOff(s.now.State, choice, s.dice)) }})
	}
	if s.now.Phase == engine.Fighting || s.now.Phase == engine.Facing && !s.game.System.Fight.Duel {
		entries = append(entries, entry{label: t("Fight to the end"), do: s.fightOn})
	}
	var shown []int
	for i := range entries {
		if entries[i].do != nil && entries[i].label.EN != "" {
			entries[i].key, shown = letters(len(shown)), append(shown, i)
		}
	}
	if len(shown) > 0 && s.firstIsUsual(entries, shown) {
		entries[shown[0]].usual = true
	}
	return entries
}

// firstIsUsual keeps Enter from picking among several ways on.
func (s *session) firstIsUsual(entries []entry, shown []int) bool {
	switch s.now.Phase {
	case engine.Judging, engine.Over, engine.Fork, engine.Picking, engine.Dropping, engine.Asking:
		return false
	case engine.Choosing:
		return entries[shown[0]].to != "" && !slices.ContainsFunc(shown[1:], func(i int) bool { return entries[i].to != "" })
	default:
		return true
	}
}

// letters counts a, b, ... z, aa, ab. Numbers are kept for paragraphs.
func letters(n int) string {
	if n < 26 {
		return string(rune('a' + n))
	}
	return letters(n/26-1) + letters(n%26)
}

func (s *session) choice(index int) *schema.Choice {
	return &s.game.Book.Paragraphs[s.now.Paragraph].Choices[index]
}

func (s *session) entry(option engine.Option) entry {
	e := entry{label: s.label(option.Action)}
	if option.Closed == "" {
		e.do = func() { s.apply(option.Action) }
	} else {
		e.label = t("%s: %s").With(e.label, s.reason(option))
	}
	if option.Kind == engine.Choose {
		e.to = s.target(option.Index)
		if s.choice(option.Index).Secret {
			e.label = i18n.Text{}
		}
	}
	return e
}

func (s *session) reason(option engine.Option) i18n.Text {
	switch {
	case option.If != nil:
		if needs := describe.Requirement(s.game.Book, s.numbers.InCondition(*option.If)); needs.EN != "" {
			return t("only if %s").With(needs)
		}
		return t("not open to you now")
	case option.Closed == engine.TooSlow && s.game.Book.Options.FleeAtEqualSpeed:
		return t("only in a robot that is as fast as your enemy")
	case option.Closed == engine.TooSlow:
		return t("only in a robot that is faster than your enemy")
	case option.Closed == engine.TooSoon:
		return t("not yet")
	}
	return t("another way must be taken")
}

func (s *session) label(action engine.Action) i18n.Text {
	book := s.game.Book
	switch action.Kind {
	case engine.Choose:
		return s.choiceLabel(action.Index)
	case engine.ReadOn:
		return t("Read on")
	case engine.Take:
		if s.now.Phase == engine.Asking {
			return i18n.Same(s.game.Asked(s.now.State))
		}
		return t("Take “%s”").With(describe.Name(book, s.game.Offered(s.now.State).Name))
	case engine.Leave:
		return map[engine.Phase]i18n.Text{
			engine.Offering: t("Leave it"), engine.Asking: t("Do without"), engine.Picking: t("Go on"),
		}[s.now.Phase]
	case engine.Pick:
		return describe.Offer(book, &s.game.Offered(s.now.State).Offers[action.Index])
	case engine.Drop:
		return t("Leave “%s” behind").With(book.Items[action.Index].Name)
	case engine.Play:
		if foes := s.game.Foes(s.now.State); len(foes) > 1 && foes[0].Terms.Together {
			return i18n.Same("%s (%s)").With(s.game.Rule(s.now.State, action.Index).Label, foes[action.Foe].Name)
		}
		return i18n.Same(s.game.Rule(s.now.State, action.Index).Label)
	case engine.Roll:
		return s.rollLabel(&book.Paragraphs[s.now.Paragraph].Steps[s.now.Step])
	case engine.Declare:
		return declaration(action)
	case engine.UseCounter:
		counter := book.Counters[action.Index]
		return t("Use one: %s (%s +%d; you have %d)").
			With(counter.Name, s.score(schema.Stamina), counter.Heals, s.now.Counters.At(action.Index))
	case engine.UseItem:
		item := book.Items[action.Index]
		return t("Use “%s” (%s +%d)").With(item.Name, s.score(schema.Stamina), item.Heals)
	default:
		return s.fightLabel(action)
	}
}

// target is the printed number of the paragraph that a choice leads to.
func (s *session) target(choice int) string {
	if to := s.game.Target(&s.now.State, choice); to >= 0 {
		return s.numbers.Printed(s.game.Book.Paragraphs[to].ID)
	}
	return s.numbers.Printed(s.choice(choice).To)
}

func (s *session) choiceLabel(index int) i18n.Text {
	choice, label := s.choice(index), t("Turn to %s")
	if choice.Back {
		label = t("Go back to %s")
	} else if choice.Return {
		label = t("Turn to %s, and come back")
	}
	label = label.With(s.target(index))
	var effects []i18n.Text
	for _, effect := range choice.Effects {
		// Prices are shown, and tell apart two links to one paragraph; any other effect would be a spoiler.
		if effect.Op == schema.Drop || effect.Op == schema.Loss && effect.Score == "" {
			effects = append(effects, describe.Effect(s.game.Book, effect))
		}
	}
	if len(effects) == 0 {
		return label
	}
	return i18n.Same("%s (%s)").With(label, i18n.Join(effects, i18n.Same(", ")))
}

func (s *session) rollLabel(step *schema.Step) i18n.Text {
	if step.Reach > 0 {
		return t("Roll %s and add your %s, to reach %d").With(step.Dice, s.score(step.Test), step.Reach)
	}
	if step.Dice.Count > 0 {
		return t("Roll %s against your %s").With(step.Dice, s.score(step.Test))
	}
	switch step.Test {
	case schema.Luck:
		return i18n.As("in a menu", "Test your Luck")
	case schema.Skill:
		return i18n.As("in a menu", "Test your Skill")
	default:
		return t("Roll %s").With(step.Roll)
	}
}

func declaration(action engine.Action) i18n.Text {
	switch action.Outcome {
	case schema.Win:
		return t("I won the fight")
	case engine.Died:
		return t("I was killed")
	case engine.Survived:
		return t("We are both still standing")
	default:
		return t("Go on %s").With(describe.Outcome(schema.Outcome{Kind: action.Outcome, N: action.Index}))
	}
}

func (s *session) fightLabel(action engine.Action) i18n.Text {
	damage, dealing := s.now.Fight.Damage, s.now.Phase == engine.Dealing
	switch {
	case action.Force && len(s.game.Foes(s.now.State)) > 1:
		return t("Attack %s, for double damage").With(s.game.Foes(s.now.State)[action.Index].Name)
	case action.Force && s.game.System.Fight.Force != schema.InnerForce:
		return t("Spend one for double damage: %s").With(describe.Name(s.game.Book, s.game.System.Fight.Force))
	case action.Force:
		return t("Attack with inner force, for double damage")
	case action.Kind == engine.Attack:
		return t("Attack %s").With(s.game.Foes(s.now.State)[action.Index].Name)
	case action.Kind == engine.Flee && s.game.Foes(s.now.State)[0].Terms.Flight == 0:
		return t("Flee")
	case action.Kind == engine.Flee:
		return t("Flee, and lose %d").With(s.game.Foes(s.now.State)[0].Terms.Flight)
	case action.Kind == engine.Parry:
		return t("Parry, at −%d in the next assault").With(s.game.System.Fight.Parry)
	case s.now.Phase == engine.Parrying:
		return t("Take the blow")
	case action.Kind == engine.Accept && dealing:
		return t("Deal %d").With(damage)
	case action.Kind == engine.Accept:
		return t("Lose %d").With(damage)
	case dealing:
		return t("Test your Luck: deal %d if lucky, %d if not").
			With(engine.DealtWithLuck(damage, true), engine.DealtWithLuck(damage, false))
	}
	return t("Test your Luck: lose %d if lucky, %d if not").
		With(engine.SufferedWithLuck(damage, true), engine.SufferedWithLuck(damage, false))
}

func (s *session) showMenu(entries []entry) {
	s.gap()
	s.status()
	if s.now.Phase == engine.Judging {
		s.say(notice, t("Play this by hand (? lists the commands), then say how it ended."))
	}
	if s.now.Phase == engine.Dropping {
		s.say(notice, t("Your bag holds only %d.").With(s.game.System.Bag))
	} else if s.now.Phase == engine.Picking && s.game.Offered(s.now.State).Count > 0 {
		s.say(notice, t("Choose %d.").With(s.game.Offered(s.now.State).Count))
	}
	listed := false
	for _, e := range entries {
		switch {
		case e.label.EN == "":
			continue
		case e.do == nil:
			s.wrap("  ×  ", "     ", run{dim, e.label.In(s.lang)})
		case e.usual:
			s.wrap("  "+e.key+") ", "     ", run{plain, e.label.In(s.lang)}, run{dim, t(" [Enter]").In(s.lang)})
		default:
			s.wrap("  "+e.key+") ", "     ", run{plain, e.label.In(s.lang)})
		}
		listed = listed || e.do != nil
	}
	if s.now.Phase == engine.Over && !s.game.Book.Options.NoUndo {
		s.say(dim, t("Type undo or quit."))
	} else if !listed && s.now.Phase != engine.Over {
		s.say(dim, t("Type the number of the paragraph to turn to."))
	}
}

// status is one line of the figures that matter now.
func (s *session) status() {
	parts := s.scores(false)
	for _, foe := range s.game.Foes(s.now.State) {
		if foe.Left > 0 && s.now.Phase != engine.Judging {
			parts = append(parts, i18n.Same(foe.Name+" "+strconv.Itoa(foe.Left)+"/"+strconv.Itoa(engine.Points(foe.Enemy))))
		}
	}
	if len(parts) > 0 && s.now.Phase != engine.Over {
		s.say(dim, i18n.Join(parts, i18n.Same(" · ")))
	}
}
