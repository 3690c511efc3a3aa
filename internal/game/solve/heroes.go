package solve

import (
	"context"
	"slices"

	"gbtool/internal/base/parallel"
	"gbtool/internal/game/engine"
)

// Chances solves the book for each hero, on every core. Heroes listed first are solved first.
func (s *Solver) Chances(ctx context.Context, heroes []engine.Hero, query Query) []Chance {
	query = query.withDefaults()
	chances := make([]Chance, len(heroes))
	for i, hero := range heroes {
		chances[i] = unsolved(hero)
	}
	groups := groupBy(heroes, s.ranges.graphKey)
	progress := sharedProgress(query.Progress, len(groups))
	solve := func(ctx context.Context, index int, memory int64, workers int) {
		var members []engine.Hero
		for _, i := range groups[index] {
			members = append(members, heroes[i])
		}
		share := query
		share.Memory, share.Progress = memory, func(done float64) { progress(index, done) }
		search := s.search(share, members)
		search.workers = workers
		search.run(ctx)
		progress(index, 1)
		for j, i := range groups[index] {
			chances[i].Tighten(search.chances[j])
		}
	}
	cores := query.cores()
	workers := max(min(cores, len(groups)), 1)
	parallel.Each(len(groups), workers, func(index, _ int) {
		passes := cores / workers
		if index == len(groups)-1 {
			// The other workers have no group left to turn to.
			passes = min(2*passes, cores)
		}
		solve(partOf(ctx, shareOfTime(index, len(groups), workers)), index, query.Memory/int64(workers), passes)
	})
	// A group for which a share was not enough is solved again, alone.
	for index, group := range groups {
		if len(groups) > 1 && partOf(ctx, 1).Err() == nil && slices.ContainsFunc(group, func(i int) bool { return chances[i].CutShort && chances[i].Win.gap() > max(query.Within, nearlyExact) }) {
			solve(ctx, index, query.Memory, cores)
		}
	}
	return chances
}

// shareOfTime is how much of the time that is left a group may take, so that those who follow have some.
// The first is the most wanted: it has a core to itself, or else half of the only one.
func shareOfTime(index, groups, workers int) float64 {
	switch {
	case index > 0:
		others := max(workers-1, 1)
		return 1 / float64((groups-index+others-1)/others)
	case workers == 1 && groups > 1:
		return 0.5
	}
	return 1
}

// groupBy gathers the indexes of the heroes who have the same key, in the order of each group's first.
func groupBy(heroes []engine.Hero, key func(engine.Hero) engine.Hero) [][]int {
	var groups [][]int
	places := map[engine.Hero]int{}
	for i, hero := range heroes {
		hero = key(hero)
		if _, known := places[hero]; !known {
			places[hero], groups = len(groups), append(groups, nil)
		}
		groups[places[hero]] = append(groups[places[hero]], i)
	}
	return groups
}
