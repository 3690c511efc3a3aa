package solve

import (
	"context"
	"slices"

	"gbtool/internal/game/engine"
)

// linePlays is how many plays look for the likeliest line together.
const linePlays = 400

// Leg is one paragraph of a line of play.
type Leg struct {
	Paragraph int
	// Choice is the index of the choice that leaves it, or engine.Jumped, and -1 in the last.
	Choice int
	// Arrival is the first wait there, and Events what happened there, in one play that followed the line.
	Arrival engine.State
	Events  []engine.Event
	// Risk estimates the chance that a play which gets there is lost before the next paragraph.
	Risk float64
}

// trail is a play's legs, the last one first. Plays that share a past share its trail.
type trail struct {
	Leg
	before *trail
}

type walker struct {
	player
	trail  *trail
	judged verdict
}

// Line is the likeliest way in which the strategy reaches its goal, or nil if it finds none. The same book gives the same line.
//
// A crowd of plays advances a paragraph at a time, and each one lost is replaced by a copy of one that is not, so a win is
// found even where it is rare. The line then follows the majority of the winners at each paragraph.
func (st *Strategy) Line(ctx context.Context) []Leg {
	ctx, sim := partOf(ctx, 1), st.simulation(1)
	walkers := make([]walker, linePlays)
	for i := range walkers {
		p, events := sim.start()
		walkers[i] = walker{p, &trail{Leg: Leg{Paragraph: p.state.Paragraph, Choice: -1, Arrival: p.state, Events: events}}, sim.goal.judge(&p.state, p.stage)}
	}
	arrived, fallen := map[int]int{}, map[int]int{}
	for legs := 0; legs < longestPlay(sim.game.Book) && ctx.Err() == nil; legs++ {
		if !sim.replaceLost(walkers) || !slices.ContainsFunc(walkers, func(w walker) bool { return w.judged == open }) {
			break
		}
		for i := range walkers {
			if w := &walkers[i]; w.judged == open {
				from := w.state.Paragraph
				arrived[from]++
				sim.advance(w)
				if w.judged == lost {
					fallen[from]++
				}
			}
		}
	}
	line := majority(walkers)
	for i := range line {
		line[i].Risk = float64(fallen[line[i].Paragraph]) / float64(max(arrived[line[i].Paragraph], 1))
	}
	return line
}

func (sim *simulation) replaceLost(walkers []walker) bool {
	alive := slices.DeleteFunc(slices.Clone(walkers), func(w walker) bool { return w.judged == lost })
	for i := range walkers {
		if walkers[i].judged == lost && len(alive) > 0 {
			walkers[i] = alive[sim.source.Face(len(alive))-1]
		}
	}
	return len(alive) > 0
}

// advance plays on to the next paragraph.
func (sim *simulation) advance(w *walker) {
	here := *w.trail
	here.Events, w.trail, w.judged = slices.Clone(here.Events), &here, lost
	for range longestPlay(sim.game.Book) {
		action, events := sim.step(&w.player)
		if action.Kind == engine.Choose {
			here.Choice = action.Index
		}
		entered := slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == engine.Entered })
		if entered >= 0 && here.Choice < 0 {
			here.Choice = engine.Jumped
		}
		if entered >= 0 {
			w.trail = &trail{Leg{Paragraph: w.state.Paragraph, Choice: -1, Arrival: w.state, Events: events[entered:]}, &here}
			events = events[:entered]
		}
		here.Events = append(here.Events, events...)
		if w.doomed {
			return
		}
		if entered >= 0 || w.state.Phase == engine.Over {
			w.judged = sim.goal.judge(&w.state, w.stage)
			return
		}
	}
}

// majority prefers plays that won to those that only may have.
func majority(walkers []walker) []Leg {
	var lines [][]Leg
	for _, wanted := range [...]verdict{won, unknown} {
		for _, w := range walkers {
			if w.judged == wanted && w.trail.Paragraph >= 0 {
				var line []Leg
				for at := w.trail; at != nil; at = at.before {
					line = append(line, at.Leg)
				}
				slices.Reverse(line)
				lines = append(lines, line)
			}
		}
		if len(lines) > 0 {
			return mostTravelled(lines)
		}
	}
	return nil
}

func mostTravelled(lines [][]Leg) []Leg {
	for depth := 0; ; depth++ {
		votes, best := map[int]int{}, lines[0][depth].Choice
		for _, line := range lines {
			votes[line[depth].Choice]++
			if votes[line[depth].Choice] > votes[best] {
				best = line[depth].Choice
			}
		}
		lines = slices.DeleteFunc(lines, func(line []Leg) bool { return line[depth].Choice != best })
		if i := slices.IndexFunc(lines, func(line []Leg) bool { return len(line) == depth+1 }); i >= 0 {
			return lines[i]
		}
	}
}
