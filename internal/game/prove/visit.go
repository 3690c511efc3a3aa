package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// visit plays one paragraph from one sheet, in every way that the reader and the dice allow.
type visit struct {
	*search
	paragraph int
	p         *schema.Paragraph
	// results says how each step ended in the branch being played.
	results  []Result
	repeated map[pause]bool
	// onward is told of each way out.
	onward func(m moment, choice, to int)
	// In a replay, needs collects what the play depends on, and only is the one choice to take, or nil in the last paragraph.
	needs *[]need
	only  *schema.Choice
	// aim is the sheet with which the search, following guide, left the paragraph. guide is nil outside a replay.
	guide focus
	aim   sheet
	// passed is set once a replay has gone on to the next paragraph of its path.
	passed bool
}

// moment is how far one branch of a visit has got. Its step, gone and cut are those of an engine.Place.
type moment struct {
	sheet           sheet
	step, gone, cut int
	// duelling is set while the enemy of this paragraph's assault lives.
	duelling bool
	// spent holds the choices that the reader has come back from.
	spent engine.Set
	// setOff is set within a rule that a change of the sheet has set off, and inOffer within an offer, whose effects count as one change.
	setOff, inOffer bool
	// hopes counts what may go wrong in a replay: a choice that needs something that the search ignores, or a loss that it ignores.
	hopes int
	// trail is what has happened in the paragraph, last first. Only a replay keeps it.
	trail *trail
}

type trail struct {
	Event
	before *trail
}

// doorHopes is what a choice counts for among hopes. One closed door ends a replay, where it takes many losses to kill.
const doorHopes = 32

// ran is the result of a step of effects.
const ran schema.OutcomeKind = "ran"

func (v *visit) play(paragraph int, s sheet) {
	traits := &v.traits[paragraph]
	v.paragraph, v.p, v.repeated = paragraph, &v.book.Paragraphs[paragraph], nil
	v.results = v.results[:0]
	if traits.plainLinks == 0 {
		v.results = slices.Grow(v.results, len(v.p.Steps))[:len(v.p.Steps)]
	}
	for stage := s.get(stageVar.at(0)); stage < len(v.via) && v.via[stage] == paragraph; stage++ {
		s = s.with(stageVar.at(0), stage+1)
	}
	if traits.unread {
		// An unread sentence may be the price of a gain, or say that it comes only once.
		s = s.with(lapsVar.at(0), 0)
	}
	m := moment{sheet: v.forgetUnread(s)}
	if s.get(resuming) != 0 {
		m = v.resume(m.sheet)
	}
	v.see(m, sight{kind: entered})
	if traits.unfinished || traits.plainLinks == 0 && v.p.Todo {
		v.see(m, sight{kind: looseEnd})
	}
	switch {
	case v.onEntry != nil || traits.unread:
		v.arrive(s, m)
	case traits.plainLinks > 0 && !v.mayAct(m):
		v.followPlainLinks(m)
	default:
		v.read(m)
	}
}

// followPlainLinks is all that read would do in such a paragraph.
func (v *visit) followPlainLinks(m moment) {
	if !v.spend() {
		return
	}
	for choice, to := range v.after[v.paragraph][:v.traits[v.paragraph].plainLinks] {
		switch {
		case v.only != nil && v.only != &v.p.Choices[choice]:
		case to == nowhere:
			v.see(m, sight{kind: looseEnd})
		default:
			v.turnTo(m, choice, to)
		}
	}
}

// arrive plays what entering a paragraph sets off, and then the paragraph.
func (v *visit) arrive(before sheet, m moment) {
	rules := v.onEntry
	if before.get(resuming) != 0 {
		// A reader who comes back to a noted place does not enter it again.
		rules = nil
	}
	v.runAll(m, rules, func(m moment) {
		if v.traits[v.paragraph].unread && v.mode == generous {
			v.react(before, m, anything, v.read)
		} else {
			v.read(m)
		}
	})
}

func (v *visit) tell(m moment, event Event) moment {
	if v.tracing && !v.verdictOnly {
		m.trail = &trail{event, m.trail}
	}
	return m
}

// read plays on from the step that a moment has come to.
func (v *visit) read(m moment) {
	for ; v.spend(); m.step++ {
		if m.step == len(v.p.Steps) {
			if v.mayAct(m) {
				v.wait(m, v.offerChoices)
			} else {
				v.offerChoices(m)
			}
			return
		}
		if step := &v.p.Steps[m.step]; v.applies(&step.Guard, m.cut) {
			holds, fails := v.ask(m, step.If)
			if holds {
				v.fork(m, step)
			}
			if !fails {
				return
			}
		}
		v.results[m.step] = Result{}
	}
}

// fork offers the choices that stand above a step, beside reading on.
func (v *visit) fork(m moment, step *schema.Step) {
	if step.Fork == 0 {
		v.begin(m, step)
		return
	}
	readOn := func(m moment) {
		if v.choose(m, step.Fork, nil).free {
			m.gone = max(m.gone, step.Fork)
			v.begin(m, step)
		}
	}
	for i := m.gone; i < step.Fork; i++ {
		if choice := &v.p.Choices[i]; v.offers(m, i) && v.can(m.sheet, choice.If, true) {
			v.wait(m, readOn)
			return
		}
	}
	readOn(m)
}

func (v *visit) begin(m moment, step *schema.Step) {
	switch {
	case step.End == schema.Victory:
		v.see(v.tell(m, Event{Step: step}), sight{kind: won})
	case step.End != "":
	case step.Fight != nil:
		v.face(m)
	case throwsDice(step):
		v.wait(m, v.throw)
	default:
		v.apply(m, step.Effects, func(m moment) { v.conclude(m, Result{Kind: ran}) })
	}
}

func throwsDice(step *schema.Step) bool { return step.Test != "" || step.Roll != (schema.Dice{}) }

func (v *visit) conclude(m moment, result Result) {
	v.results[m.step] = result
	if result.Kind != ran {
		m = v.tell(m, Event{Step: &v.p.Steps[m.step], Result: result})
	}
	m.step++
	v.read(m)
}

func (v *visit) offers(m moment, index int) bool {
	choice := &v.p.Choices[index]
	return engine.IsWayOn(choice) && v.applies(&choice.Guard, m.cut) && !m.spent.Has(index) && (!choice.Back || m.sheet.get(noted) != 0)
}

// offer says how a list of choices can stand.
type offer struct {
	// some is set when the list has a choice for this outcome; shut when all can be closed; free when all that say `must` can.
	some, shut, free bool
}

// choose takes each choice that can be open, up to index end, and then runs the leaving steps.
func (v *visit) choose(m moment, end int, leaving []schema.Step) offer {
	o := offer{shut: true, free: true}
	for i := m.gone; i < end; i++ {
		// A replay that leaves by a choice has no use for the others, unless they can overrule it.
		if choice := &v.p.Choices[i]; v.offers(m, i) && (v.only == nil || choice.Must || m.duelling) {
			fails := v.askChoice(m, choice)
			o = offer{some: true, shut: o.shut && fails, free: o.free && (fails || !choice.Must)}
		}
	}
	if v.tracing && !v.waiting && (v.goal.kind == stuck || v.goal.condition != nil && v.p.Leaving == nil) {
		// The goal is not seen by taking a choice, and what closes them has no bearing on it.
		return o
	}
	for i := m.gone; i < end; i++ {
		if choice := &v.p.Choices[i]; (v.only == nil || v.only == choice) && (o.free || choice.Must) && v.offers(m, i) && v.can(m.sheet, choice.If, true) {
			taken := m
			if choice.If != nil && v.countsHopes() && v.needsSomethingIgnored(m.sheet, choice.If) {
				taken.hopes += doorHopes
			}
			if choice.Return {
				taken.sheet = v.noteThePlace(m, i)
				v.takeChoice(taken, i, nil)
			} else {
				v.takeChoice(taken, i, leaving)
			}
		}
	}
	return o
}

func (v *visit) takeChoice(m moment, choice int, leaving []schema.Step) {
	if effects := v.p.Choices[choice].Effects; effects != nil {
		v.apply(m, effects, func(m moment) { v.leave(m, choice, leaving) })
	} else {
		v.leave(m, choice, leaving)
	}
}

// askChoice reports whether a choice can be closed. A replay depends on that only where closing or opening it serves a purpose.
func (v *visit) askChoice(m moment, choice *schema.Choice) (fails bool) {
	needs := v.needs
	v.needs = nil
	holds, fails := v.ask(m, choice.If)
	v.needs = needs
	if v.tracing && !fails && (choice.Must || m.duelling || v.goal.kind == stuck || v.goal.kind == looseEnd) {
		v.can(m.sheet, choice.If, false)
	}
	if v.tracing && !holds && v.goal.condition == choice.If {
		v.can(m.sheet, choice.If, true)
	}
	return fails
}

func (v *visit) offerChoices(m moment) {
	switch o := v.choose(m, len(v.p.Choices), v.p.Leaving); {
	case !o.shut:
	case m.duelling:
		v.repeatAssault(m)
	case v.only != nil:
	case !o.some && slices.ContainsFunc(v.results, func(r Result) bool { return r.Kind != "" && r.Kind != ran }):
		v.see(m, sight{kind: looseEnd})
	case o.some && !v.healingMayOpen(m):
		v.see(m, sight{kind: stuck})
	}
}

// leave runs the steps below the last choice, and follows the link.
func (v *visit) leave(m moment, choice int, steps []schema.Step) {
	for ; len(steps) > 0 && v.spend(); steps = steps[1:] {
		if v.applies(&steps[0].Guard, 0) {
			holds, fails := v.ask(m, steps[0].If)
			if holds {
				below := steps[1:]
				v.apply(m, steps[0].Effects, func(m moment) { v.leave(m, choice, below) })
			}
			if !fails {
				return
			}
		}
	}
	to := v.after[v.paragraph][choice]
	if v.p.Choices[choice].Back {
		to, m.sheet = v.marks[m.sheet.get(noted)-1].paragraph, m.sheet.with(resuming, 1)
	}
	if to == nowhere {
		v.see(m, sight{kind: looseEnd})
		return
	}
	if v.mode == certain && v.p.Choices[choice].Unread {
		m.sheet = v.forgetForUnreadChoice(m.sheet)
	}
	v.turnTo(m, choice, to)
}

func (v *visit) turnTo(m moment, choice, to int) {
	if visited := v.traits[v.paragraph].visited; visited != 0 {
		m.sheet = m.sheet.with(visited.at(0), 1)
	}
	m.sheet = m.sheet.only(func(x variable) bool { return v.followsAt(x, to) })
	v.budget -= len(m.sheet) / entrySize / entriesAMove
	if v.spend() {
		v.onward(m, choice, to)
	}
}

func eachGuard(p *schema.Paragraph, visit func(*schema.Guard, schema.Position)) {
	for i := range p.Choices {
		visit(&p.Choices[i].Guard, p.Choices[i].At)
	}
	for _, steps := range [...][]schema.Step{p.Steps, p.Leaving} {
		for i := range steps {
			visit(&steps[i].Guard, steps[i].At)
			for j := 0; steps[i].Fight != nil && j < len(steps[i].Fight.Rules); j++ {
				visit(&steps[i].Fight.Rules[j].Guard, steps[i].Fight.Rules[j].At)
			}
		}
	}
}
