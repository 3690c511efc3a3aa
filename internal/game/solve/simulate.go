package solve

import (
	"context"
	"slices"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// actionsPerPlay bounds a whole simulation, on average. It counts actions, not time, so that a seed gives the same figures.
const actionsPerPlay = 200

// fewestPlays are made even when time is up, so that a sample is never empty.
const fewestPlays = 20

// FirstTime simulates readers who do not know the book. A long book, or the context, may cut the number of plays.
func (s *Solver) FirstTime(ctx context.Context, hero engine.Hero, plays int, seed uint64) *Sample {
	return s.simulation(s.course(Goal{}), hero, seed).sample(ctx, plays)
}

// Simulate plays the strategy through the engine. Once a play cannot be won, it goes on as a first-time reader's would.
func (st *Strategy) Simulate(ctx context.Context, plays int, seed uint64) *Sample {
	return st.simulation(seed).sample(ctx, plays)
}

func (st *Strategy) simulation(seed uint64) *simulation {
	m := st.of.simulation(st.of.course, st.Hero, seed)
	m.strategy = st
	return m
}

func (s *Solver) simulation(course *course, hero engine.Hero, seed uint64) *simulation {
	return &simulation{game: s.game, course: course, hero: hero, source: dice.NewSeeded(seed), probe: s.game.NewProbe(-1)}
}

type simulation struct {
	game     *engine.Game
	course   *course
	hero     engine.Hero
	strategy *Strategy
	source   dice.Source
	probe    *engine.Probe
	listed   []engine.Action
}

// longestPlay is the actions after which a play is given up as going round in circles.
func longestPlay(book *schema.Book) int { return 1000 + 20*len(book.Paragraphs) }

// player is one play under way.
type player struct {
	state  engine.State
	stage  int
	byHand bool
	doomed bool
	// lane belongs to the fight under way, when a strategy is followed.
	lane *lane
}

func (m *simulation) start() (player, []engine.Event) {
	state, events := m.game.Start(m.hero, m.course.From, m.source)
	return player{state: state, stage: m.course.stageAt(0, state.Paragraph)}, events
}

func (m *simulation) step(p *player) (engine.Action, []engine.Event) {
	action, known := engine.Action{}, uncharted
	if m.strategy != nil && !p.doomed {
		action, known = m.strategy.advise(p)
	}
	p.doomed, p.byHand = p.doomed || known == doomed, p.byHand || p.state.Phase == engine.Judging
	if known != advised {
		action = sensible(m.game, &p.state, m.actions(&p.state), m.source)
	}
	return action, m.apply(p, action)
}

// actions lists those that are open. The list is the caller's until the next call.
func (m *simulation) actions(s *engine.State) []engine.Action {
	m.listed, _ = m.probe.Moves(s, m.listed[:0])
	if s.Stamina >= s.InitialStamina {
		// A probe lists healing even for an unhurt hero.
		return slices.DeleteFunc(m.listed, engine.Action.Heals)
	}
	return m.listed
}

func (m *simulation) apply(p *player, action engine.Action) []engine.Event {
	state, events, err := m.game.Apply(p.state, action, m.source)
	// A lone move is advised even where it is closed, and then all is lost.
	p.state, p.stage, p.doomed = state, m.course.stageAt(p.stage, state.Paragraph), p.doomed || err != nil
	return events
}

func (m *simulation) sample(ctx context.Context, plays int) *Sample {
	ctx, count := partOf(ctx, 1), len(m.game.Book.Paragraphs)
	r := recorder{Sample: &Sample{Paragraphs: make([]Tally, count)}, seenIn: make([]int, count), foughtIn: make([]int, count)}
	for actions := 0; r.Plays < plays && actions < plays*actionsPerPlay && (r.Plays < fewestPlays || ctx.Err() == nil); {
		r.Plays++
		p, events := m.start()
		r.record(events, engine.Over)
		judged := m.course.judge(&p.state, p.stage)
		for last := actions + longestPlay(m.game.Book); p.state.Phase != engine.Over && judged != won && judged != unknown && actions < last; actions++ {
			phase := p.state.Phase
			_, events = m.step(&p)
			r.record(events, phase)
			judged = m.course.judge(&p.state, p.stage)
		}
		r.conclude(&p, judged)
	}
	return r.Sample
}
