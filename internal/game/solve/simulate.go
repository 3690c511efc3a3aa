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
	return s.simulation(s.placeGoal(Goal{}), hero, seed).sample(ctx, plays)
}

// Simulate plays the strategy through the engine. Once a play cannot be won, it goes on as a first-time reader's would.
func (st *Strategy) Simulate(ctx context.Context, plays int, seed uint64) *Sample {
	return st.simulation(seed).sample(ctx, plays)
}

func (st *Strategy) simulation(seed uint64) *simulation {
	sim := st.of.simulation(st.of.goal, st.Hero, seed)
	sim.strategy = st
	return sim
}

func (s *Solver) simulation(goal *placedGoal, hero engine.Hero, seed uint64) *simulation {
	return &simulation{game: s.game, goal: goal, hero: hero, source: dice.NewSeeded(seed), probe: s.game.NewProbe(-1)}
}

type simulation struct {
	game     *engine.Game
	goal     *placedGoal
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

func (sim *simulation) start() (player, []engine.Event) {
	state, events := sim.game.Start(sim.hero, sim.goal.From, sim.source)
	return player{state: state, stage: sim.goal.stageAt(0, state.Paragraph)}, events
}

func (sim *simulation) step(p *player) (engine.Action, []engine.Event) {
	action, known := engine.Action{}, uncharted
	if sim.strategy != nil && !p.doomed {
		action, known = sim.strategy.advise(p)
	}
	p.doomed, p.byHand = p.doomed || known == doomed, p.byHand || p.state.Phase == engine.Judging
	if known != advised {
		action = firstTimeAction(sim.game, &p.state, sim.actions(&p.state), sim.source)
	}
	return action, sim.apply(p, action)
}

// actions lists those that are open. The list is the caller's until the next call.
func (sim *simulation) actions(s *engine.State) []engine.Action {
	sim.listed, _ = sim.probe.Moves(s, sim.listed[:0])
	if s.Stamina >= s.InitialStamina {
		// A probe lists healing even for an unhurt hero.
		return slices.DeleteFunc(sim.listed, engine.Action.Heals)
	}
	return sim.listed
}

func (sim *simulation) apply(p *player, action engine.Action) []engine.Event {
	state, events, err := sim.game.Apply(p.state, action, sim.source)
	// A lone move is advised even where it is closed, and then all is lost.
	p.state, p.stage, p.doomed = state, sim.goal.stageAt(p.stage, state.Paragraph), p.doomed || err != nil
	return events
}

func (sim *simulation) sample(ctx context.Context, plays int) *Sample {
	ctx, count := partOf(ctx, 1), len(sim.game.Book.Paragraphs)
	r := recorder{Sample: &Sample{Paragraphs: make([]Tally, count)}, seenIn: make([]int, count), foughtIn: make([]int, count)}
	for actions := 0; r.Plays < plays && actions < plays*actionsPerPlay && (r.Plays < fewestPlays || ctx.Err() == nil); {
		r.Plays++
		p, events := sim.start()
		r.record(events, engine.Over)
		judged := sim.goal.judge(&p.state, p.stage)
		for last := actions + longestPlay(sim.game.Book); p.state.Phase != engine.Over && judged != won && judged != unknown && actions < last; actions++ {
			phase := p.state.Phase
			_, events = sim.step(&p)
			r.record(events, phase)
			judged = sim.goal.judge(&p.state, p.stage)
		}
		r.conclude(&p, judged)
	}
	return r.Sample
}
