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
	groups := groupBy(heroes, s.reach.graphKey)
	progress := sharedProgress(query.Progress, len(groups))
	solve := func(ctx context.Context, index int, memory int64, workers int) {
		var members []engine.Hero
		for _, i := range groups[index] {
			members = append(members, heroes[i])
		}
		search := s.search(Query{Goal: query.Goal, Memory: memory, Progress: func(done float64) { progress(index, done) }}, members)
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
		// The first group may take all the time. Each other leaves some for those that follow.
		turns := 1
		if index > 0 {
			turns += (len(groups) - index + workers - 2) / workers
		}
		ctx, cancel := partOf(ctx, turns)
		defer cancel()
		solve(ctx, index, query.Memory/int64(workers), cores/workers)
	})
	// A group for which a share was not enough is solved again, alone.
	for index, group := range groups {
		hadAll := index == 0 && (cores == 1 || len(heroes) == 1)
		if !hadAll && ctx.Err() == nil && slices.ContainsFunc(group, func(i int) bool { return chances[i].CutShort }) {
			solve(ctx, index, query.Memory, 1)
		}
	}
	return chances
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
