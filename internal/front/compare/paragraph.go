package compare

import (
	"fmt"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/shown"
	"gbtool/schema"
)

// A translator may join two sentences, or turn them round. So a paragraph is cut into single facts, whose order counts only
// where it changes the game: on which side of a test or a fight each stands, and after what other change of the same figure.

type paragraphReader struct {
	*game
	n *node
	// trials[i] counts the tests, rolls and fights above step i.
	trials  []int
	effects []schema.Effect
}

func (g *game) addParagraph(n *node) {
	p, r := n.source, paragraphReader{game: g, n: n, trials: []int{0}}
	for i, step := range p.Steps {
		r.trials = append(r.trials, r.trials[i])
		if step.Effects == nil && step.End == "" {
			r.trials[i+1]++
		}
		r.step(step, fmt.Sprint(r.trials[i]))
	}
	for _, step := range p.Leaving {
		r.step(step, "leaving")
	}
	for i, foe := range p.Enemies {
		r.enemy(foe, i)
	}
	for i, choice := range p.Choices {
		stage := ""
		if fork := slices.IndexFunc(p.Steps, func(step schema.Step) bool { return step.Fork > i }); fork >= 0 {
			stage = fmt.Sprint("before ", r.trials[fork])
		}
		r.choice(choice, stage)
	}
	r.shownText(p)
}

// shownText gives a fact for each condition that some text hangs on, however many sentences share it.
func (r *paragraphReader) shownText(p *schema.Paragraph) {
	var seen []string
	for _, only := range shown.Limits(p.Text) {
		if only.If == nil {
			continue
		}
		words := describe.Condition(r.book, *only.If).EN
		if !slices.Contains(seen, words) {
			seen = append(seen, words)
			r.add(Condition, p.At, schema.Guard{If: only.If}, "", func() i18n.Text { return t("some text is shown") }, "shown")
		}
	}
}

// guard refers to a test or a fight by its rank among those alone.
func (r *paragraphReader) guard(g schema.Guard) term {
	if g.On != nil {
		g.On = new(*g.On)
		g.On.Step = r.trials[g.On.Step]
	}
	otherwise := len(g.Unless) > 0
	g.Unless = nil
	return r.term(g, otherwise)
}

func (r *paragraphReader) add(kind Kind, at schema.Position, g schema.Guard, stage string, say func() i18n.Text, parts ...any) {
	r.n.add(fact{kind: kind, what: r.term(parts...), when: r.guard(g), stage: stage, at: at, say: func() i18n.Text { return r.guarded(say(), g) }})
}

func (r *paragraphReader) guarded(text i18n.Text, g schema.Guard) i18n.Text {
	parts := []i18n.Text{text}
	if g.On != nil {
		parts = append(parts, describe.Outcome(*g.On))
	}
	if g.If != nil {
		parts = append(parts, t("if %s").With(describe.Condition(r.book, *g.If)))
	}
	if g.Unless != nil {
		parts = append(parts, t("otherwise"))
	}
	return i18n.Join(parts, i18n.Same(", "))
}

func (r *paragraphReader) step(step schema.Step, stage string) {
	guard, at := step.Guard, step.At
	step.Guard = schema.Guard{}
	switch {
	case step.Effects != nil:
		for _, effect := range step.Effects {
			say := func() i18n.Text { return describe.Effect(r.book, effect) }
			r.add(Effect, effect.At, guard, fmt.Sprint(stage, " ", r.changesAbove(effect, guard)), say, effect.Op, effect)
		}
		for _, effect := range step.Effects {
			// Effects under different outcomes never meet.
			if guard.On == nil {
				r.effects = append(r.effects, effect)
			}
		}
	case step.End != "":
		r.add(Ending, at, guard, stage, func() i18n.Text { return describe.Ending(step.End) }, step.End)
	case step.Fight != nil:
		r.fight(*step.Fight, at, guard, stage)
	case step.Test != "":
		r.add(Test, at, guard, stage, func() i18n.Text {
			text := t("test %s").With(describe.Figure(r.book, step.Test))
			switch {
			case step.Dice.Count > 0:
				return t("%s with %s").With(text, step.Dice)
			case step.Dice.Bonus != 0:
				return i18n.Same("%s %+d").With(text, step.Dice.Bonus)
			}
			return text
		}, step)
	default:
		r.add(Test, at, guard, stage, func() i18n.Text { return i18n.As("in a list of actions", "roll %s").With(step.Roll) }, step)
	}
}

// changesAbove counts the earlier effects that an effect depends on: those that change its figure another way, or what its guard asks about.
func (r *paragraphReader) changesAbove(effect schema.Effect, g schema.Guard) (count int) {
	for _, earlier := range r.effects {
		name := earlier.Name + string(earlier.Score)
		if name == effect.Name+string(effect.Score) && earlier.Op != effect.Op && g.If == nil && g.Unless == nil || asksAbout(g.If, name) {
			count++
		}
	}
	return count
}

func asksAbout(c *schema.Condition, name string) bool {
	return c != nil && (c.Name == name && name != "" || slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return asksAbout(&arg, name) }))
}

func (r *paragraphReader) fight(fight schema.Fight, at schema.Position, guard schema.Guard, stage string) {
	for _, rule := range fight.Rules {
		own := rule.Guard
		rule.Guard = schema.Guard{}
		r.add(Fight, rule.At, own, stage, func() i18n.Text { return r.fightRule(rule) }, rule.Kind, rule)
	}
	// The other exits follow from the links and the effects that wait on them.
	for _, exit := range fight.Exits {
		if exit.Kind == schema.When {
			r.add(Fight, at, schema.Guard{If: exit.If}, stage, func() i18n.Text { return t("the fight ends") }, exit.Kind, exit.N)
		}
	}
	fight.Rules, fight.Exits = nil, nil
	r.add(Fight, at, guard, stage, func() i18n.Text {
		text := i18n.Count(len(fight.Enemies), t("a fight with %d enemy"), t("a fight with %d enemies"))
		if fight.Manual {
			text = t("%s, played by hand").With(text)
		}
		if fight.Again {
			text = t("%s, still wounded").With(text)
		}
		return text
	}, "fight", fight)
}

func (r *paragraphReader) fightRule(rule schema.FightRule) i18n.Text {
	text := describe.Rule(r.book, &rule)
	if rule.Kind == schema.House {
		return text
	}
	every, this := t("every fight"), t("this fight")
	return i18n.Each(func(lang i18n.Lang) string { return strings.Replace(text.In(lang), every.In(lang), this.In(lang), 1) })
}

func (r *paragraphReader) enemy(foe schema.Enemy, rank int) {
	identity := map[string]string{}
	if r.metAgain[foe.ID] {
		identity["enemy"] = foe.ID
	}
	foe.ID = ""
	r.add(Enemy, foe.At, schema.Guard{}, fmt.Sprint(rank), func() i18n.Text {
		parts := []i18n.Text{i18n.Same(foe.Name)}
		figures := append([]schema.Stat{
			{ID: "skill", Value: schema.Dice{Bonus: foe.Skill}}, {ID: "stamina", Value: schema.Dice{Bonus: foe.Stamina + foe.Endurance}},
			{ID: "defence", Value: schema.Dice{Bonus: foe.Defence}}, {ID: "damage", Value: foe.Damage},
		}, foe.Figures...)
		for _, stat := range figures {
			if stat.Value != (schema.Dice{}) {
				parts = append(parts, i18n.Same("%s %s").With(describe.Figure(r.book, schema.Score(stat.ID)), stat.Value))
			}
		}
		if foe.Speed != "" {
			parts = append(parts, describe.Speed(foe.Speed))
		}
		if foe.Ally {
			parts = append(parts, t("an ally"))
		}
		return i18n.Same("%s%s").With(i18n.Join(parts, i18n.Same(", ")), r.rulesOf(nil, foe.Tags))
	}, foe, identity)
}

func (r *paragraphReader) choice(choice schema.Choice, stage string) {
	guard := choice.Guard
	choice.Guard = schema.Guard{}
	r.n.add(fact{kind: Link, what: r.term(choice), when: r.guard(guard), stage: stage, at: choice.At, to: r.byID[paragraph][choice.To], say: func() i18n.Text {
		parts := []i18n.Text{r.guarded(i18n.Same("→ "+choice.To), guard)}
		if choice.Back {
			parts[0] = r.guarded(t("back to the place noted"), guard)
		}
		if choice.Whenever != nil {
			parts = append(parts, t("as soon as %s").With(describe.Condition(r.book, *choice.Whenever)))
		}
		for _, effect := range choice.Effects {
			parts = append(parts, describe.Effect(r.book, effect))
		}
		for i, has := range []bool{choice.Must, choice.Secret, choice.Return, choice.Restart} {
			if has {
				parts = append(parts, []i18n.Text{t("forced"), t("secret"), t("and back"), t("a new game")}[i])
			}
		}
		return i18n.Join(parts, i18n.Same(", "))
	}})
}
