package solve

import (
	"cmp"

	"gbtool/internal/engine"
	"gbtool/schema"
)

// longestAxis is the most that a counter may reach and still be a gauge.
const longestAxis = 40

// reach says how far the figures of the sheet can go, unless a loop raises them again and again.
type reach struct {
	// tops holds each counter's start plus every gain in the book; ceilings leaves room for loops as well.
	tops, ceilings []int
	// drift bounds Fate, the lasting bonuses, and what Initial values can gain.
	drift int
	// gauged is the healing counter that is best kept as an axis, or -1.
	gauged int
	// foes holds the enemies of duels, by id.
	foes map[string]duellist
	// staminaRises and luckRises say whether those scores' Initial values matter after the start.
	staminaRises, luckRises bool
}

type duellist struct {
	// number counts from 1; endurance is the highest that any paragraph prints.
	number, endurance int
}

func measure(game *engine.Game) reach {
	book := game.Book
	r := reach{tops: make([]int, len(book.Counters)), ceilings: make([]int, len(book.Counters)), drift: 12, gauged: -1, foes: map[string]duellist{}}
	for i := range book.Paragraphs {
		for _, enemy := range book.Paragraphs[i].Enemies {
			foe := r.foes[enemy.ID]
			r.foes[enemy.ID] = duellist{cmp.Or(foe.number, len(r.foes)+1), max(foe.endurance, enemy.Endurance)}
		}
		engine.EachEffect(&book.Paragraphs[i], func(e *schema.Effect) { r.noteEffect(game, e) })
		engine.EachCondition(&book.Paragraphs[i], func(c *schema.Condition) { r.noteCondition(game, c) })
	}
	for i := range book.Robots {
		for _, rule := range book.Robots[i].Rules {
			r.noteCondition(game, rule.If)
		}
	}
	for i, counter := range book.Counters {
		r.tops[i] += max(counter.Start, 0)
		r.ceilings[i] += 2*r.tops[i] + 10
		r.staminaRises = r.staminaRises || counter.Heals > 0
		if counter.Heals > 0 && game.Uses(schema.Stamina) && r.tops[i] <= longestAxis && (r.gauged < 0 || r.tops[i] > r.tops[r.gauged]) {
			r.gauged = i
		}
	}
	for _, item := range book.Items {
		r.staminaRises = r.staminaRises || item.Heals > 0
	}
	return r
}

func (r *reach) noteEffect(game *engine.Game, e *schema.Effect) {
	amount := max(e.Amount.Max(), -e.Amount.Min())
	rises := e.Initial || e.Op != schema.Loss
	r.staminaRises = r.staminaRises || rises && e.Score == schema.Stamina
	r.luckRises = r.luckRises || rises && e.Score == schema.Luck
	switch i, isCounter := game.Index.Counters[e.Name]; {
	case e.Initial || e.Op == schema.Bonus || e.Score == schema.Fate:
		r.drift += amount
	case !isCounter || e.Score != "":
	case e.Op == schema.Loss:
		r.ceilings[i] += amount
	default:
		r.tops[i] += amount
	}
}

func (r *reach) noteCondition(game *engine.Game, condition *schema.Condition) {
	engine.EachQuestion(condition, func(c *schema.Condition) {
		if i, ok := game.Index.Counters[c.Name]; ok && c.Op == schema.CounterIs {
			r.ceilings[i] += max(c.Value, 0)
		}
	})
}

// drifted reports whether a loop has carried a score further than is worth following.
func (r *reach) drifted(s *engine.State, hero engine.Hero, book *schema.Book) bool {
	most := max(s.Fate, -s.Fate, s.FootBonus, -s.FootBonus, s.PilotBonus, -s.PilotBonus,
		s.InitialSkill-hero.Skill, s.InitialStamina-hero.Stamina, s.InitialLuck-hero.Luck)
	if s.Robot != 0 {
		most = max(most, s.InitialDefence-book.Robots[s.Robot-1].Defence)
	}
	return most > r.drift
}
