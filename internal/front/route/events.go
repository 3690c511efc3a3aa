package route

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// Event is one thing that the reader does or meets in a Step.
type Event struct {
	// Kind is effect, decline, use, test, roll, fight, ending, condition, secret, note, return or unread.
	Kind string
	// Name is the id of the item, counter, codeword, discipline or robot concerned, if any.
	Name    string
	Outcome schema.OutcomeKind
	Text    i18n.Text
}

func (w *Walkthrough) tellLeg(paragraph *schema.Paragraph, leg prove.Leg) (events []Event) {
	for _, e := range leg.Events {
		switch {
		case e.Used != "":
			events = append(events, w.use(e.Used))
		case e.Played != nil:
			events = append(events, played(e.Played.Label))
		case e.TestsLuck:
			events = append(events, Event{Kind: "test", Name: string(schema.Luck), Text: t("test your Luck during the fight")})
		case e.Declined:
			events = append(events, Event{Kind: "decline", Name: e.Effect.Name, Text: t("leave “%s”").With(describe.Name(w.book, e.Effect.Name))})
		case e.Effect != nil && w.isUntold(e.Effect):
		case e.Effect != nil:
			events = append(events, w.effect(*e.Effect))
		case e.Step.Fight != nil:
			events = append(events, w.fight(paragraph, e.Step.Fight, e.Result.Kind))
		case e.Step.Test != "":
			events = append(events, w.test(e.Step.Test, e.Result.Kind))
		case e.Step.End == "":
			events = append(events, roll(paragraph, e.Step, e.Result.N))
		}
	}
	return w.finish(events, paragraph, leg.Choice)
}

// tellPlay tells of one play of a paragraph, less its rounds of fighting and the Luck spent in them.
func (w *Walkthrough) tellPlay(paragraph *schema.Paragraph, leg solve.Leg) (events []Event) {
	var fight *schema.Fight
	for _, e := range leg.Events {
		switch e.Kind {
		case engine.Used:
			events = append(events, w.use(e.Name))
		case engine.Played:
			if event := played(e.Name); !slices.Contains(events, event) {
				events = append(events, event)
			}
		case engine.Applied:
			events = append(events, w.effect(*e.Effect))
		case engine.Clashed, engine.Struck, engine.FoeHurt:
			fight = fightWith(paragraph, e.Enemy)
		case engine.FightEnded:
			if fight == nil {
				fight = fightWith(paragraph, 0)
			}
			events, fight = append(events, w.fight(paragraph, fight, e.Outcome)), nil
		case engine.Tested:
			if fight == nil && slices.ContainsFunc(paragraph.Steps, func(s schema.Step) bool { return s.Test == e.Score }) {
				events = append(events, w.test(e.Score, e.Outcome))
			}
		case engine.Rolled:
			if fight != nil || paragraph.Enemies != nil && w.book.System != nil {
				continue
			}
			if rolls := slices.DeleteFunc(slices.Clone(paragraph.Steps), func(s schema.Step) bool { return s.Roll == schema.Dice{} }); len(rolls) == 1 {
				events = append(events, roll(paragraph, &rolls[0], e.Roll.Total))
			} else {
				events = append(events, Event{Kind: "roll", Text: t("roll %d").With(e.Roll.Total)})
			}
		default:
		}
	}
	return w.finish(events, paragraph, leg.Choice)
}

func fightWith(paragraph *schema.Paragraph, enemy int) *schema.Fight {
	for _, step := range paragraph.Steps {
		if step.Fight != nil && slices.Contains(step.Fight.Enemies, enemy) {
			return step.Fight
		}
	}
	return &schema.Fight{}
}

// finish adds how the paragraph is left, and makes one line of a duel's repeated assaults.
func (w *Walkthrough) finish(events []Event, paragraph *schema.Paragraph, choice int) []Event {
	for i := len(events) - 2; i >= 0; i-- {
		if events[i].Outcome == engine.Survived && events[i+1].Kind == "fight" {
			events = slices.Delete(events, i, i+1)
		}
	}
	for _, sentence := range paragraph.Sentences {
		if sentence.Unread && sentence.Text != "" {
			events = append(events, Event{Kind: "unread", Text: t("left to the reader: “%s”").With(sentence.Text)})
		}
	}
	if choice == engine.Jumped {
		return append(events, Event{Kind: "condition", Text: t("a rule of the whole book sends you on")})
	}
	if choice < 0 {
		if w.To == "" {
			events = append(events, Event{Kind: "ending", Text: describe.Ending(schema.Victory)})
		}
		return events
	}
	taken := &paragraph.Choices[choice]
	if taken.Secret {
		events = append(events, Event{Kind: "secret", Text: t("work out the secret number, %s").With(taken.To)})
	}
	if taken.Return {
		events = append(events, Event{Kind: "note", Text: t("note this paragraph, to come back to it")})
	}
	if taken.Back {
		return append(events, Event{Kind: "return", Text: t("go back to the paragraph noted")})
	}
	if taken.If != nil {
		events = append(events, Event{Kind: "condition", Text: t("go to %s, since %s").With(taken.To, describe.Condition(w.book, *taken.If))})
	}
	return events
}

func played(label string) Event {
	return Event{Kind: "use", Text: t("choose “%s”").With(label)}
}

// isUntold is for the effects that a mark gives for every item of the book, held or not.
func (w *Walkthrough) isUntold(e *schema.Effect) bool {
	return (e.Op == schema.Seize || e.Op == schema.Regain) && e.Name != w.book.Items[0].ID
}

func (w *Walkthrough) use(id string) Event {
	return Event{Kind: "use", Name: id, Text: t("use “%s”").With(describe.Name(w.book, id))}
}

func (w *Walkthrough) effect(e schema.Effect) Event {
	if e.Op == schema.Seize && !w.Safest {
		return Event{Kind: "effect", Text: t("lose all your items")}
	} else if e.Op == schema.Regain && !w.Safest {
		return Event{Kind: "effect", Text: t("get your items back")}
	}
	if e.Op == schema.MayTake {
		e.Op = schema.Take
	}
	return Event{Kind: "effect", Name: e.Name, Text: describe.Effect(w.book, e)}
}

func outcomeWords(kind schema.OutcomeKind) i18n.Text {
	switch kind {
	case schema.Lucky:
		return t("lucky")
	case schema.Unlucky:
		return t("unlucky")
	case schema.Pass:
		return t("pass")
	case schema.Fail:
		return t("fail")
	case schema.Win:
		return t("win")
	case schema.Flee:
		return t("flee")
	case schema.Destroyed:
		return t("lose your robot")
	case schema.Lose:
		return t("be beaten")
	case schema.When:
		return t("have the fight cut short")
	case schema.Rounds:
		return t("hold out")
	case schema.FoeAtMost:
		return t("wear the enemy down")
	case schema.Wounded:
		return t("be wounded")
	case schema.FoeWounded:
		return t("wound the enemy")
	case schema.Hit:
		return t("hit")
	case schema.Miss:
		return t("miss")
	case engine.Survived:
		return t("survive the assault")
	default:
		return i18n.Text{}
	}
}

func (w *Walkthrough) test(score schema.Score, outcome schema.OutcomeKind) Event {
	return Event{Kind: "test", Outcome: outcome, Text: t("test your %s: %s").With(describe.Of(describe.Figure(w.book, score)), outcomeWords(outcome))}
}

// roll names the totals that do as well as the one rolled.
func roll(paragraph *schema.Paragraph, step *schema.Step, total int) Event {
	var faces []i18n.Text
	for face := step.Roll.Min(); face <= step.Roll.Max(); face++ {
		differs := func(on *schema.Outcome) bool {
			return on != nil && paragraph.Steps[on.Step].At == step.At && slices.Contains(on.Faces, face) != slices.Contains(on.Faces, total)
		}
		if !slices.ContainsFunc(paragraph.Choices, func(c schema.Choice) bool { return differs(c.On) }) &&
			!slices.ContainsFunc(paragraph.Steps, func(s schema.Step) bool { return differs(s.On) }) {
			faces = append(faces, i18n.Same("%d").With(face))
		}
	}
	text := i18n.As("in a list of actions", "roll %s").With(step.Roll)
	if len(faces) <= step.Roll.Max()-step.Roll.Min() {
		text = t("%s: %s").With(text, i18n.Join(faces, i18n.Same(", ")))
	}
	return Event{Kind: "roll", Text: text}
}

func (w *Walkthrough) fight(paragraph *schema.Paragraph, fight *schema.Fight, outcome schema.OutcomeKind) Event {
	var enemies []i18n.Text
	for _, i := range fight.Enemies {
		enemies = append(enemies, w.enemy(&paragraph.Enemies[i]))
	}
	return Event{Kind: "fight", Outcome: outcome, Text: t("fight %s: %s").With(i18n.Join(enemies, i18n.Same(", ")), outcomeWords(outcome))}
}

func (w *Walkthrough) enemy(enemy *schema.Enemy) i18n.Text {
	var figures []i18n.Text
	add := func(score schema.Score, value int) {
		if value != 0 {
			figures = append(figures, i18n.Same("%s %d").With(describe.Figure(w.book, score), value))
		}
	}
	add(schema.Skill, enemy.Skill)
	add(schema.Defence, enemy.Defence)
	add(schema.Stamina, max(enemy.Stamina, enemy.Endurance))
	if enemy.Speed != "" {
		figures = append(figures, describe.Speed(enemy.Speed))
	}
	for _, stat := range enemy.Figures {
		figures = append(figures, i18n.Same("%s %s").With(describe.Figure(w.book, schema.Score(stat.ID)), stat.Value))
	}
	if figures == nil {
		return i18n.Same(enemy.Name)
	}
	return i18n.Same("%s (%s)").With(enemy.Name, i18n.Join(figures, i18n.Same(", ")))
}
