package solve

import (
	"math"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// Sample is what happened in some simulated plays.
type Sample struct {
	Plays int `json:"plays"`
	Wins  int `json:"wins"`
	// Undecided plays met a broken link or a `todo`, or won after a fight played by hand.
	Undecided int `json:"undecided"`
	// Paragraphs has an entry for each of the book's.
	Paragraphs []Tally `json:"-"`
}

// Tally counts what happened in one paragraph.
type Tally struct {
	// Seen counts the plays that entered it, and Ends those that ended there, by engine.End.
	Seen int
	Ends [engine.Unwritten + 1]int
	// Fights counts the plays that fought there. The rest is summed over them.
	Fights, PointsLost, LuckSpent, Fled, RobotsLost int
}

// Deaths counts the plays in which the hero died there, or lost a robot with no way on.
func (t *Tally) Deaths() int {
	return t.Ends[engine.Death] + t.Ends[engine.Killed] + t.Ends[engine.Wrecked]
}

// Interval is the 95% confidence interval of the chance to win, by Wilson's method. Undecided plays widen it.
func (s *Sample) Interval() Bounds {
	if s.Plays == 0 {
		return Bounds{0, 1}
	}
	edge := func(wins int, z float64) float64 {
		n, rate := float64(s.Plays), float64(wins)/float64(s.Plays)
		return (rate + z*z/(2*n) + z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n))) / (1 + z*z/n)
	}
	return Bounds{max(edge(s.Wins, -1.96), 0), min(edge(s.Wins+s.Undecided, 1.96), 1)}
}

// recorder fills in a Sample.
type recorder struct {
	*Sample
	// seenIn and foughtIn hold the last play that did so, for each paragraph.
	seenIn, foughtIn []int
}

func (r *recorder) record(events []engine.Event, from engine.Phase) {
	for i := range events {
		event := &events[i]
		switch tally := &r.Paragraphs[event.Paragraph]; {
		case event.Kind == engine.Entered && r.seenIn[event.Paragraph] != r.Plays:
			r.seenIn[event.Paragraph] = r.Plays
			tally.Seen++
		case event.Kind == engine.Hurt:
			tally.PointsLost += event.Before - event.After
		case event.Kind == engine.Tested && (from == engine.Dealing || from == engine.Suffering):
			tally.LuckSpent += min(event.Against, 1)
		case event.Kind == engine.Destroyed:
			tally.RobotsLost++
		case event.Outcome == schema.Flee:
			tally.Fled++
		}
		fought := event.Kind == engine.Clashed || event.Kind == engine.Struck || event.Kind == engine.Hurt
		if fought && r.foughtIn[event.Paragraph] != r.Plays {
			r.foughtIn[event.Paragraph] = r.Plays
			r.Paragraphs[event.Paragraph].Fights++
		}
	}
}

func (r *recorder) conclude(p *player, judged verdict) {
	if judged == won && !p.byHand {
		r.Wins++
	} else if judged == won || judged == unknown {
		r.Undecided++
	}
	if p.state.Phase == engine.Over && p.state.Paragraph >= 0 {
		r.Paragraphs[p.state.Paragraph].Ends[p.state.End]++
	}
}
