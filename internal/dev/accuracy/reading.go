package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gbtool/schema"
)

// reading is what gbtool made of one paragraph.
type reading struct {
	facts []fact
	// flagged holds the sentences and links that are unread.
	flagged     []span
	manualFight bool
}

// reader cuts one paragraph of a graph into facts.
type reader struct {
	reading
	book      *compiled
	paragraph *schema.Paragraph
}

func read(book *compiled, p *schema.Paragraph) reading {
	r := reader{book: book, paragraph: p}
	for _, sentence := range p.Sentences {
		if sentence.Unread {
			from := book.offset(p, sentence.At)
			r.flagged = append(r.flagged, span{from, from + letters(sentence.Text)})
		}
	}
	fork := 0
	for _, step := range slices.Concat(p.Steps, p.Leaving) {
		fork = max(fork, step.Fork)
		r.step(step, p.Choices[:fork], p.Choices[fork:])
	}
	for i, choice := range p.Choices {
		if !choice.Restart {
			r.choice(i)
		}
	}
	return r.reading
}

func (r *reader) add(f fact, v verb, name, value string) {
	f.verb, f.name, f.value = v, name, value
	f.beyondLabels = f.beyondLabels || v == bends && value == string(schema.House) || r.isHidden(name) ||
		f.condition != nil && slices.ContainsFunc(questions(*f.condition), func(q schema.Condition) bool { return r.isHidden(q.Name) || q.Sides != nil })
	r.facts = append(r.facts, eachEnemy(f)...)
}

func (r *reader) isHidden(names string) bool {
	return slices.ContainsFunc(r.book.Counters, func(c schema.Counter) bool { return c.Hidden && r.book.names(c.ID) == names })
}

// guarded starts a fact that is done under a guard.
func (r *reader) guarded(guard schema.Guard, at schema.Position) fact {
	f := fact{at: r.book.offset(r.paragraph, at), condition: guard.If}
	if guard.On != nil {
		f.outcome, f.beyondLabels = outcomeName(*guard.On), guard.On.Kind == schema.When
	}
	for _, i := range guard.Unless {
		skipped := r.paragraph.Steps[i].If
		if skipped != nil {
			f.condition = both(f.condition, noneOf([]schema.Condition{*skipped}))
		}
	}
	if f.condition != nil {
		named := r.named(*f.condition)
		f.condition = &named
	}
	return f
}

// named copies a condition with every name of its things in place of their ids.
func (r *reader) named(c schema.Condition) schema.Condition {
	c.Name = r.book.names(c.Name)
	c.Args = slices.Clone(c.Args)
	for i, arg := range c.Args {
		c.Args[i] = r.named(arg)
	}
	return c
}

// pastLinks is the guard of whoever was not made to take one of some links.
func (r *reader) pastLinks(guard schema.Guard, passed []schema.Choice) *fact {
	others := map[schema.OutcomeKind]schema.OutcomeKind{schema.Lucky: schema.Unlucky, schema.Unlucky: schema.Lucky, schema.Pass: schema.Fail, schema.Fail: schema.Pass}
	for _, c := range passed {
		switch {
		case !c.Must:
		case c.If != nil:
			guard.If = both(guard.If, noneOf([]schema.Condition{*c.If}))
		case c.On != nil && guard.On == nil && others[c.On.Kind] != "":
			guard.On = &schema.Outcome{Kind: others[c.On.Kind]}
		}
	}
	f := r.guarded(guard, r.paragraph.At)
	return &f
}

// step reads a step, before which some choices were passed, and after which those left are still on offer.
func (r *reader) step(step schema.Step, passed, left []schema.Choice) {
	f := r.guarded(step.Guard, step.At)
	f.implied = r.pastLinks(step.Guard, passed)
	switch {
	case step.Test != "":
		r.add(f, tests, r.book.names(string(step.Test)), testDice(step))
	case step.Roll != schema.Dice{}:
		r.add(f, rolls, "", step.Roll.String())
	case step.End != "":
		r.add(f, ends, "", string(step.End))
	case step.Fight != nil:
		r.fight(f, step.Fight)
	}
	if len(left) == 1 {
		f.link = left[0].To
	}
	r.effects(f, step.Effects)
}

// testDice is empty for the usual test, and only the bonus when the dice are the usual ones.
func testDice(step schema.Step) string {
	usual := step.Dice.Count == 0 || step.Dice.Count == 2 && step.Dice.Sides == 6 && step.Test != schema.Luck
	switch {
	case !usual:
		return step.Dice.String()
	case step.Dice.Bonus != 0:
		return fmt.Sprintf("%+d", step.Dice.Bonus)
	}
	return ""
}

func (r *reader) fight(f fact, fight *schema.Fight) {
	if fight.Manual {
		r.manualFight = true
		return
	}
	v := fights
	var figures []string
	for _, i := range fight.Enemies {
		enemy := r.paragraph.Enemies[i]
		if enemy.Kind == schema.DuelEnemy {
			v = duels
			figures = append(figures, fmt.Sprintf("%d/%d/%s", enemy.Defence, enemy.Endurance, enemy.Damage))
		} else {
			figures = append(figures, fmt.Sprintf("%d/%d", enemy.Skill, enemy.Stamina))
		}
	}
	r.add(f, v, "", strings.Join(figures, " "))
	for _, rule := range fight.Rules {
		bend := r.guarded(rule.Guard, rule.At)
		bend.beyondLabels = bend.beyondLabels || rule.By != nil
		r.add(bend, bends, "", fightRuleName(rule))
	}
}

func fightRuleName(rule schema.FightRule) string {
	switch {
	case rule.Kind == schema.Throw:
		return "blow none"
	case rule.Kind == schema.Attack:
		return fmt.Sprintf("attack %+d", rule.Value)
	case rule.Value != 0:
		return fmt.Sprint(rule.Kind, " ", rule.Value)
	}
	return string(rule.Kind)
}

func (r *reader) choice(i int) {
	choice := r.paragraph.Choices[i]
	f := r.guarded(choice.Guard, choice.At)
	var musts []schema.Choice
	hasRival := false
	for j, other := range r.paragraph.Choices {
		rival := r.guarded(other.Guard, other.At)
		switch isAlike := rival.outcome == f.outcome; {
		case j == i || other.Restart || other.To == choice.To:
		case other.Must && !choice.Must && (isAlike && other.If != nil || choice.On == nil && other.If == nil):
			musts = append(musts, other)
		case isAlike && choice.If == nil:
			hasRival = true
		}
	}
	f.implied = r.pastLinks(choice.Guard, musts)
	// A link on an inferred thing closes no other.
	if slices.ContainsFunc(musts, func(c schema.Choice) bool { return !c.Trusted }) {
		f.condition = f.implied.condition
	}
	if choice.Unread {
		r.flagged = append(r.flagged, span{f.at, f.at + 1})
	}
	f.unread = choice.Unread && choice.On == nil || r.leavesManualFight(choice)
	switch {
	case choice.Secret:
		r.add(f, goesSecretly, "", choice.To)
	case choice.Back:
		r.add(f, goesBack, "", "")
	default:
		r.add(f, goes, "", choice.To)
	}
	f.link, f.avoidable = choice.To, hasRival
	r.effects(f, choice.Effects)
}

func (r *reader) leavesManualFight(choice schema.Choice) bool {
	if choice.On == nil {
		return false
	}
	fight := r.paragraph.Steps[choice.On.Step].Fight
	return fight != nil && fight.Manual
}

func (r *reader) effects(f fact, effects []schema.Effect) {
	for _, effect := range effects {
		f := f
		f.at, f.beyondLabels = r.book.offset(r.paragraph, effect.At), f.beyondLabels || effect.By != nil
		name := r.book.names(cmp.Or(string(effect.Score), effect.Name))
		change, set := changes, sets
		if effect.Initial {
			change, set = changesInitial, setsInitial
		}
		//exhaustive:ignore // the scorer knows only what the labels can say
		switch effect.Op {
		case schema.Gain, schema.Bonus:
			r.add(f, change, name, "+"+effect.Amount.String())
		case schema.Loss:
			r.add(f, change, name, "-"+effect.Amount.String())
		case schema.Set:
			r.add(f, set, name, effect.Amount.String())
		case schema.Restore:
			r.add(f, sets, name, "initial")
		case schema.Take, schema.MayTake, schema.Note, schema.Learn:
			r.add(f, changes, name, taken)
		case schema.Drop, schema.Erase:
			r.add(f, changes, name, "-1")
		case schema.Pick:
			// What the reader may buy is what they may take, with its price. A whole shop is labelled as special.
			offered := f
			offered.beyondLabels = true
			for _, offer := range effect.Offers {
				r.effects(offered, offer.Effects)
			}
		default:
			r.add(f, verb(effect.Op), name, "")
		}
	}
}
