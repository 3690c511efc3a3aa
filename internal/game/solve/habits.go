package solve

import (
	"cmp"
	"context"
	"slices"

	"gbtool/internal/base/parallel"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
)

// How habits are learned.
const (
	mostLessons    = 100
	playsPerLesson = 200
	// readerCrews share the plays of a lesson, each with its own dice.
	readerCrews  = 8
	bestPlays    = 20
	learningRate = 0.3
	// Every habit starts at firstHabit, and none dies out.
	firstHabit, faintestHabit = 0.2, 0.02
)

// habits says how often good plays take each choice. It only steers the exploration of a graph that is too large to be whole,
// so poor habits make the lower bound less close, and never wrong.
type habits map[habit]float64

// habit is a way to leave a paragraph, or to read on.
type habit struct {
	paragraph int
	action    engine.Action
}

func (h habits) strength(paragraph int, action engine.Action) float64 {
	if strength, known := h[habit{paragraph, action}]; known {
		return strength
	}
	return firstHabit
}

// outing is one play made to learn from.
type outing struct {
	// nearest is the fewest links that it came from the goal, and -1 if it won. health is the Stamina with which it got there.
	nearest, health int
	taken, offered  []habit
}

// learnHabits has readers play by habit, and moves the habits towards what the best of them did: the cross-entropy method.
func (s *search) learnHabits(ctx context.Context) habits {
	learned, outings := habits{}, make([]outing, playsPerLesson)
	var crews [readerCrews]*simulation
	for i := range crews {
		crews[i] = s.simulation(s.course, s.chances[0].Hero, uint64(i))
	}
	for left := min(mostLessons, len(s.game.Book.Paragraphs)/2); left > 0 && ctx.Err() == nil; left-- {
		parallel.Each(len(crews), s.workers, func(crew, _ int) {
			for i := crew; i < len(outings); i += len(crews) {
				outings[i] = crews[crew].playByHabit(ctx, learned)
			}
		})
		slices.SortStableFunc(outings, func(a, b outing) int { return cmp.Or(a.nearest-b.nearest, b.health-a.health) })
		learned.imitate(slices.DeleteFunc(outings[:bestPlays], func(o outing) bool { return o.nearest > outings[0].nearest }))
	}
	return learned
}

func (h habits) imitate(outings []outing) {
	taken, offered := map[habit]float64{}, map[habit]float64{}
	for i := range outings {
		for _, way := range outings[i].taken {
			taken[way]++
		}
		for _, way := range outings[i].offered {
			offered[way]++
		}
	}
	for way, times := range offered {
		// What few plays met teaches little.
		rate, old := learningRate*min(times/float64(len(outings)), 1), h.strength(way.paragraph, way.action)
		h[way] = max(old+rate*(taken[way]/times-old), faintestHabit)
	}
}

func (m *simulation) playByHabit(ctx context.Context, h habits) outing {
	p, _ := m.start()
	o := outing{nearest: len(m.course.distance)}
	for left := longestPlay(m.game.Book); left > 0 && ctx.Err() == nil && m.course.judge(&p.state, p.stage) == open; left-- {
		if distance := m.course.distance[p.state.Paragraph]; distance < o.nearest {
			o.nearest, o.health = distance, p.state.Stamina
		}
		actions := m.actions(&p.state)
		action := sensible(m.game, &p.state, actions, m.source)
		if leadsOn(action) {
			action = o.pick(h, p.state.Paragraph, slices.DeleteFunc(actions, engine.Action.Heals), m.source)
		}
		m.apply(&p, action)
	}
	if m.course.judge(&p.state, p.stage) == won {
		o.nearest, o.health = -1, p.state.Stamina
	}
	return o
}

func leadsOn(action engine.Action) bool {
	return action.Kind == engine.Choose || action.Kind == engine.ReadOn
}

// pick draws one of the ways on, by the strength of its habit.
func (o *outing) pick(h habits, paragraph int, ways []engine.Action, source dice.Source) (picked engine.Action) {
	const faces = 1 << 16
	total := 0.0
	for _, way := range ways {
		strength := h.strength(paragraph, way)
		if total += strength; float64(source.Face(faces))*total <= faces*strength {
			picked = way
		}
		o.offered = append(o.offered, habit{paragraph, way})
	}
	o.taken = append(o.taken, habit{paragraph, picked})
	return picked
}
