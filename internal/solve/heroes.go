package solve

import (
	"context"
	"runtime"
	"sync"

	"gbtool/internal/dice"
	"gbtool/internal/engine"
	"gbtool/schema"
)

// Chances solves the book for each hero, on every core. Heroes listed first are solved first.
func (s *Solver) Chances(ctx context.Context, heroes []engine.Hero, query Query) []Chance {
	chances := make([]Chance, len(heroes))
	groups := s.group(heroes)
	if query.Memory <= 0 {
		query.Memory = DefaultMemory
	}
	progress := sharedProgress(query.Progress, len(groups))
	solve := func(index int, memory int64) bool {
		var members []engine.Hero
		for _, i := range groups[index] {
			members = append(members, heroes[i])
		}
		search := s.search(Query{Goal: query.Goal, Memory: memory, Progress: func(done float64) { progress(index, done) }}, members)
		search.run(ctx)
		progress(index, 1)
		for j, i := range groups[index] {
			if before, now := chances[i], search.chances[j]; !before.CutShort || now.Win.High-now.Win.Low <= before.Win.High-before.Win.Low {
				chances[i] = now
			}
		}
		return !search.chances[0].CutShort
	}
	// The cores share the memory. A hero who needs more than a share is solved again, alone.
	workers := max(min(runtime.GOMAXPROCS(0), len(groups), int(query.Memory>>28)), 1)
	finished := make([]bool, len(groups))
	inParallel(len(groups), workers, func(index int) { finished[index] = solve(index, query.Memory/int64(workers)) })
	for index := range groups {
		if !finished[index] && workers > 1 && ctx.Err() == nil {
			solve(index, query.Memory)
		}
	}
	return chances
}

// group gathers the heroes who differ only in scores whose Initial values never matter: one array holds them all.
func (s *Solver) group(heroes []engine.Hero) [][]int {
	var groups [][]int
	places := map[engine.Hero]int{}
	for i, hero := range heroes {
		if !s.reach.staminaRises {
			hero.Stamina = 0
		}
		if !s.reach.luckRises {
			hero.Luck = 0
		}
		if _, known := places[hero]; !known {
			places[hero], groups = len(groups), append(groups, nil)
		}
		groups[places[hero]] = append(groups[places[hero]], i)
	}
	return groups
}

func sharedProgress(report func(float64), parts int) func(part int, done float64) {
	var lock sync.Mutex
	shares, total := make([]float64, parts), 0.0
	return func(part int, done float64) {
		lock.Lock()
		defer lock.Unlock()
		if report != nil && done >= shares[part] {
			total, shares[part] = total+done-shares[part], done
			report(total / float64(parts))
		}
	}
}

// inParallel does each job once. A panic comes out on the caller's goroutine, where it can be reported.
func inParallel(jobs, workers int, do func(job int)) {
	queue, faults := make(chan int, jobs), make(chan any, workers)
	for job := range jobs {
		queue <- job
	}
	close(queue)
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			defer func() {
				if fault := recover(); fault != nil {
					faults <- fault
				}
			}()
			for job := range queue {
				do(job)
			}
		})
	}
	group.Wait()
	if len(faults) > 0 {
		panic(<-faults)
	}
}

// AllHeroes lists every hero that the dice can give, with how likely each is.
func AllHeroes(rolled schema.Hero) (heroes []engine.Hero, weights []float64) {
	for skill, a := range dice.Chances(rolled.Skill) {
		for stamina, b := range dice.Chances(rolled.Stamina) {
			for luck, c := range dice.Chances(rolled.Luck) {
				heroes = append(heroes, engine.Hero{
					Skill: max(rolled.Skill.Min()+skill, 0), Stamina: max(rolled.Stamina.Min()+stamina, 0), Luck: max(rolled.Luck.Min()+luck, 0),
				})
				weights = append(weights, a*b*c)
			}
		}
	}
	return heroes, weights
}
