package solve

import (
	"context"
	"slices"
	"sync/atomic"

	"gbtool/internal/base/parallel"
	"gbtool/internal/game/engine"
)

// valuation is the passes that value one graph for every cohort: one for each schedule.
type valuation struct {
	*graph
	schedules []schedule
	// room is the bytes that they may hold together.
	room int64
	// run makes a pass and takes its result. It reports false if it had to stop.
	run func(p *pass, cohort, schedule int) bool
}

// valueCohorts reports false as soon as a pass has to stop.
//
// An Initial Luck only matters where Luck can still be regained. So of the cohorts that differ in nothing else, the luckiest
// values the whole graph, and the others only the part that comes before the last such place.
func (s *search) valueCohorts(ctx context.Context, v valuation) bool {
	heroes := make([]engine.Hero, len(s.cohorts))
	for i, cohort := range s.cohorts {
		heroes[i] = s.ranges.passKey(s.chances[cohort[0]].Hero)
	}
	families := groupBy(heroes, func(hero engine.Hero) engine.Hero { hero.Luck = 0; return hero })
	var shared *sharedPart
	if len(families) < len(heroes) {
		shared = v.sharedPart()
	}
	spaces := make([][2]workspace, min(s.workers, len(families)))
	var stopped atomic.Bool
	parallel.Each(len(families), len(spaces), func(index, worker int) {
		family, room := families[index], v.room/int64(len(spaces))
		slices.SortFunc(family, func(a, b int) int { return heroes[b].Luck - heroes[a].Luck })
		luckiest := s.passFor(ctx, v.graph, family[0], &spaces[worker][0], room)
		if len(family) > 1 {
			luckiest.shared = shared
		}
		for i := range v.schedules {
			ok := !stopped.Load() && v.run(luckiest, family[0], i)
			for j := 1; ok && j < len(family); j++ {
				p := s.passFor(ctx, v.graph, family[j], &spaces[worker][1], luckiest.room)
				p.shared, p.luckier = shared, luckiest
				ok = v.run(p, family[j], i)
			}
			if !ok {
				stopped.Store(true)
			}
		}
	})
	return !stopped.Load()
}

// passFor makes a pass over a cohort's own graph, in a workspace that it empties first.
func (s *search) passFor(ctx context.Context, g *graph, cohort int, space *workspace, room int64) *pass {
	narrow, bytes := g.narrowedTo(s.chances[s.cohorts[cohort][0]].Hero)
	space.reset(room - bytes)
	p := narrow.pass(ctx, space)
	p.cores = s.cores()
	return p
}

// sharedPart is the part of a graph in which the Initial Luck no longer matters.
type sharedPart struct {
	// before marks the nodes that are not in it, and edge those of its own that they lead to.
	before, edge []bool
}

func (g *graph) sharedPart() *sharedPart {
	var capping []int
	for id := range g.nodes {
		if g.mayCapLuck(&g.nodes[id]) {
			capping = append(capping, id)
		}
	}
	// The root is left out, for every pass to have its own.
	part := &sharedPart{before: g.edges(nil).Reverse().Reach(append(capping, 0)...), edge: make([]bool, len(g.nodes))}
	for id := range g.nodes {
		for _, to := range g.nodes[id].to {
			part.edge[to] = part.edge[to] || part.before[id] && !part.before[to]
		}
	}
	return part
}

// mayCapLuck reports whether a node has a move that the Initial Luck could limit.
func (g *graph) mayCapLuck(n *node) bool {
	for _, m := range n.moves {
		for slot, to := range m.to {
			shape := g.nodes[to].shape
			if shape != nil && (m.table.trends[slot].mayRise&engine.LuckGauge != 0 || shape.size[luckAxis] != n.shape.size[luckAxis]) {
				return true
			}
		}
	}
	return false
}

// borrowKey has a shape, since arrays of one length can differ in it.
type borrowKey struct {
	*array
	of *shape
}

// borrow gives the edge of a shared loop the luckier pass's values, cut down to size. It reports false if there is no room.
func (p *pass) borrow(loop []int32) bool {
	for _, id := range loop {
		if !p.shared.edge[id] {
			continue
		}
		narrow, wide := p.nodes[id].shape, p.luckier.nodes[id].shape
		from := borrowKey{p.luckier.held[id], wide}
		if p.borrowed[from] == nil || p.borrowed[from].values == nil {
			values := p.blank(narrow)
			if values == nil {
				return false
			}
			length := int(narrow.stride[staminaAxis])
			for row := 0; row*length < len(values); row++ {
				copy(values[row*length:][:length], from.values[row*int(wide.stride[staminaAxis]):])
			}
			p.borrowed[from] = p.keep(values)
		}
		p.hold(id, solved{array: p.borrowed[from]})
		p.needsHealth[id] = p.luckier.needsHealth[id]
	}
	return true
}
