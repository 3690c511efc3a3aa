package balance

import (
	"cmp"
	"context"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

// HazardKind says what a hazard is, and so what it means to be spared it.
type HazardKind string

// The kinds.
const (
	Fight   HazardKind = "fight" // it is won at once
	Penalty HazardKind = "loss"  // the paragraph's losses of score do not happen
	Test    HazardKind = "test"  // it is always passed
	Roll    HazardKind = "roll"  // the dice always give the best result
)

// Cost is what a fight or a trap takes from the chance to win.
type Cost struct {
	Kind      HazardKind      `json:"kind"`
	Paragraph string          `json:"paragraph"`
	At        schema.Position `json:"at"`
	// Enemies names those of a Fight.
	Enemies []string `json:"enemies,omitempty"`
	// Without is the chance of a reader who is spared it, and Cost how much higher that is than the book's.
	Without solve.Bounds `json:"without"`
	Cost    solve.Bounds `json:"cost"`
}

// Ranking holds the hazards that were measured, the costliest first.
type Ranking struct {
	Costs []Cost `json:"costs"`
	// Unmeasured counts the others.
	Unmeasured int `json:"unmeasured"`
}

// mostHazards is how many are measured. They are those where simulated plays suffer most.
const mostHazards = 60

type hazard struct {
	Cost
	paragraphs []int
	// spare holds the ways of sparing the reader, each of which changes a copy of the book. The best counts.
	spare []func(*schema.Book)
}

// Rank measures a book's fights and traps. Their costs do not add up, since sparing one changes what another can do.
func Rank(ctx context.Context, book *schema.Book, options Options) Ranking {
	game := engine.New(book)
	hazards := fightHazards(game)
	for i := range book.Paragraphs {
		hazards = append(hazards, trapHazards(game, i)...)
	}
	ranking := Ranking{Costs: []Cost{}, Unmeasured: len(hazards)}
	if len(hazards) == 0 {
		return ranking
	}
	j := newJudge(ctx, book, options)
	if gap(j.now) > widest {
		return ranking
	}
	stakes := j.stakes(ctx, book)
	slices.SortStableFunc(hazards, func(a, b hazard) int {
		return cmp.Compare(stakeOf(stakes, b.paragraphs), stakeOf(stakes, a.paragraphs))
	})
	hazards = hazards[:min(len(hazards), mostHazards)]

	type variant struct{ hazard, way int }
	var variants []variant
	for i := range hazards {
		for way := range hazards[i].spare {
			variants = append(variants, variant{i, way})
		}
	}
	results := j.measure(ctx, len(variants), func(i int) *schema.Book {
		h := &hazards[variants[i].hazard]
		spared := copyOf(book, h.paragraphs...)
		h.spare[variants[i].way](spared)
		return spared
	})
	for _, h := range hazards {
		own := results[:len(h.spare)]
		results = results[len(h.spare):]
		if !slices.ContainsFunc(own, func(m measured) bool { return !m.sound }) {
			ranking.Costs = append(ranking.Costs, h.priced(j.now, own))
			ranking.Unmeasured--
		}
	}
	slices.SortStableFunc(ranking.Costs, func(a, b Cost) int { return cmp.Compare(middle(b.Cost), middle(a.Cost)) })
	return ranking
}

func (h *hazard) priced(now solve.Bounds, ways []measured) Cost {
	cost := h.Cost
	for _, way := range ways {
		cost.Without = solve.Bounds{Low: max(cost.Without.Low, way.win.Low), High: max(cost.Without.High, way.win.High)}
	}
	cost.Cost = solve.Bounds{Low: cost.Without.Low - now.High, High: cost.Without.High - now.Low}
	return cost
}

// wonAtOnce is the house rule `at the start; each foe; win`.
var wonAtOnce = schema.FightRule{
	Kind: schema.House, When: schema.AtStart, EachFoe: true,
	Do: []schema.Instruction{{Op: schema.DoChange, Args: []schema.Formula{{Op: schema.FoeOf}, {Op: schema.DiceOf}}}},
}

// fightHazards has one for each paragraph with a fight, but one for all the paragraphs of a duel.
func fightHazards(game *engine.Game) (hazards []hazard) {
	book, places := game.Book, map[string]int{}
	for _, f := range foesOf(game) {
		enemy, key := f.in(book), book.Paragraphs[f.paragraph].ID
		if game.System.Fight.Duel {
			key = game.DuelWith(enemy)
		}
		if _, known := places[key]; !known {
			places[key] = len(hazards)
			hazards = append(hazards, hazard{Cost: Cost{Kind: Fight, Paragraph: book.Paragraphs[f.paragraph].ID, At: enemy.At}})
		}
		h := &hazards[places[key]]
		h.paragraphs = slices.Compact(append(h.paragraphs, f.paragraph))
		if !slices.Contains(h.Enemies, enemy.Name) {
			h.Enemies = append(h.Enemies, enemy.Name)
		}
	}
	for i := range hazards {
		paragraphs := hazards[i].paragraphs
		hazards[i].spare = append(hazards[i].spare, func(b *schema.Book) {
			for _, paragraph := range paragraphs {
				for _, step := range b.Paragraphs[paragraph].Steps {
					if isPlayed(game, step.Fight) {
						step.Fight.Rules = slices.Concat([]schema.FightRule{wonAtOnce}, step.Fight.Rules)
					}
				}
			}
		})
	}
	return hazards
}

func trapHazards(game *engine.Game, paragraph int) (hazards []hazard) {
	// sure is more than any dice of a test can come to.
	const sure = 10_000
	p := &game.Book.Paragraphs[paragraph]
	add := func(kind HazardKind, at schema.Position, spare ...func(*schema.Book)) {
		hazards = append(hazards, hazard{Cost{Kind: kind, Paragraph: p.ID, At: at}, []int{paragraph}, spare})
	}
	if losses := lossesOf(game, p); losses != nil {
		add(Penalty, losses[0].At, func(b *schema.Book) {
			for _, loss := range lossesOf(game, &b.Paragraphs[paragraph]) {
				loss.Amount, loss.By = schema.Dice{}, nil
			}
		})
	}
	for i := range p.Steps {
		step := &p.Steps[i]
		if isRolledTest(game, step) {
			add(Test, step.At, func(b *schema.Book) { b.Paragraphs[paragraph].Steps[i].Dice.Bonus = sure * addingHelps(game, step) })
		}
		var fixed []func(*schema.Book)
		for _, total := range distinctTotals(p, i) {
			fixed = append(fixed, func(b *schema.Book) {
				b.Paragraphs[paragraph].Steps[i].Roll = schema.Dice{Count: 1, Sides: 1, Bonus: total - 1}
			})
		}
		if len(fixed) > 1 {
			add(Roll, step.At, fixed...)
		}
	}
	return hazards
}

func lossesOf(game *engine.Game, p *schema.Paragraph) (losses []*schema.Effect) {
	for _, e := range effectsOf(p) {
		counter, isCounter := game.Index.Counters[e.Name]
		if e.Op == schema.Loss && (e.Score != "" || isCounter && game.ScoreOf(counter) != nil) {
			losses = append(losses, e)
		}
	}
	return losses
}

// distinctTotals gives one total for each different thing that a roll can lead to.
func distinctTotals(p *schema.Paragraph, step int) (totals []int) {
	roll := p.Steps[step].Roll
	if roll.Count == 0 {
		return nil
	}
	var outcomes []*schema.Outcome
	for _, s := range slices.Concat(p.Steps, p.Leaving) {
		outcomes = append(outcomes, s.On)
	}
	for _, choice := range p.Choices {
		outcomes = append(outcomes, choice.On)
	}
	for total := roll.Min(); total <= roll.Max(); total++ {
		alike := func(other int) bool {
			return !slices.ContainsFunc(outcomes, func(o *schema.Outcome) bool {
				return o != nil && o.Step == step && slices.Contains(o.Faces, total) != slices.Contains(o.Faces, other)
			})
		}
		if !slices.ContainsFunc(totals, alike) {
			totals = append(totals, total)
		}
	}
	return totals
}
