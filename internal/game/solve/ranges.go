package solve

import (
	"cmp"

	"gbtool/internal/base/limits"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// longestAxis is the most that a counter may reach and still be a gauge.
const longestAxis = 40

// formulaRoom is what an amount worked out by a formula is allowed for.
const formulaRoom = 100

// ranges say how far the figures of the sheet can go, unless a loop raises them again and again.
type ranges struct {
	// tops holds each counter's start plus every gain in the book; ceilings leaves room for loops as well.
	tops, ceilings []int
	// exact marks the counters that a formula reads. No value of theirs stands for those above it.
	exact []bool
	// drift bounds Fate, the lasting bonuses, and what Initial values can gain.
	drift int
	// sturdiest is the highest Defence of any robot.
	sturdiest int
	// gauged is the healing counter that is best kept as an axis, or -1.
	gauged int
	// foes holds the enemies of duels, by id.
	foes          map[string]duellist
	stamina, luck initial
}

// initial says what a book does with the Initial value of a score.
type initial struct {
	// matters is set if it does so after the start.
	matters bool
	// gains and losses add up its changes. losses is endless where heroes must not be compared by their start.
	gains, losses int
}

// keepsItsGap reports whether a hero who starts with this much always stays as far behind a stronger one.
func (i initial) keepsItsGap(start int) bool {
	return !i.matters || start > i.losses && start+i.gains < limits.Number/2
}

// graphKey is equal for the heroes whose graphs can all be narrowed from that of the strongest.
func (r *ranges) graphKey(hero engine.Hero) engine.Hero {
	if r.stamina.keepsItsGap(hero.Stamina) {
		hero.Stamina = -1
	}
	if r.luck.keepsItsGap(hero.Luck) {
		hero.Luck = -1
	}
	return hero
}

// passKey is equal for the heroes who differ only in scores whose Initial values never matter: one array holds them all.
func (r *ranges) passKey(hero engine.Hero) engine.Hero {
	if !r.stamina.matters {
		hero.Stamina = 0
	}
	if !r.luck.matters {
		hero.Luck = 0
	}
	return hero
}

type duellist struct {
	// number counts from 1; endurance is the highest that any paragraph prints.
	number, endurance int
}

func (s *Solver) findRanges() ranges {
	game, book := s.game, s.game.Book
	r := ranges{tops: make([]int, len(book.Counters)), ceilings: make([]int, len(book.Counters)), exact: make([]bool, len(book.Counters)), drift: 12, gauged: -1, foes: map[string]duellist{}}
	for i := range book.Paragraphs {
		for _, enemy := range book.Paragraphs[i].Enemies {
			foe := r.foes[enemy.ID]
			r.foes[enemy.ID] = duellist{cmp.Or(foe.number, len(r.foes)+1), max(foe.endurance, engine.Points(&enemy))}
		}
		engine.EachEffect(&book.Paragraphs[i], func(e *schema.Effect) { r.noteEffect(game, e, s.relevant[i].loops) })
		engine.EachCondition(&book.Paragraphs[i], func(c *schema.Condition) { r.noteCondition(game, c) })
	}
	for _, part := range []*schema.Paragraph{&game.Everywhere, &game.InFights} {
		engine.EachEffect(part, func(e *schema.Effect) { r.noteEffect(game, e, true) })
		engine.EachCondition(part, func(c *schema.Condition) { r.noteCondition(game, c) })
	}
	if game.WatchesWounds || game.HasRulesAt(nil, schema.AnyTime) {
		// What healing sets off, or opens, depends on how far it went.
		r.stamina.matters, r.stamina.losses, r.luck.matters, r.luck.losses = true, endless, true, endless
	}
	strongest := game.HeroBy(schema.Dice.Max)
	for i, counter := range book.Counters {
		r.tops[i] += max(counter.Start, 0)
		if game.ScoreOf(i) != nil {
			r.tops[i] += strongest.Score(schema.Score(counter.ID))
		}
		// Past twice what the whole book gives, a count can only come from a loop.
		r.ceilings[i] += 2*r.tops[i] + 10
		r.stamina.matters = r.stamina.matters || counter.Heals > 0
		if counter.Heals > 0 && game.Uses(schema.Stamina) && !game.WatchesHealing && r.tops[i] <= longestAxis && (r.gauged < 0 || r.tops[i] > r.tops[r.gauged]) {
			r.gauged = i
		}
	}
	for i := range book.Robots {
		r.sturdiest = max(r.sturdiest, book.Robots[i].Defence)
	}
	for _, item := range book.Items {
		r.stamina.matters = r.stamina.matters || item.Heals > 0
	}
	return r
}

func (r *ranges) noteEffect(game *engine.Game, e *schema.Effect, loops bool) {
	amount := max(e.Amount.Max(), -e.Amount.Min())
	if e.By != nil {
		amount = formulaRoom
	}
	switch e.Score {
	case schema.Stamina:
		r.stamina.note(e, amount, loops)
	case schema.Luck:
		r.luck.note(e, amount, loops)
	default:
	}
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

func (i *initial) note(e *schema.Effect, amount int, loops bool) {
	i.matters = i.matters || e.Initial || e.Op != schema.Loss
	switch {
	case !e.Initial:
	case e.By != nil:
		i.losses = endless
	case e.Op == schema.Gain && e.Amount.Min() >= 0:
		i.gains += amount
	case e.Op == schema.Loss && !loops:
		i.losses += amount
	default:
		i.losses = endless
	}
}

func (r *ranges) noteCondition(game *engine.Game, condition *schema.Condition) {
	engine.EachQuestion(condition, func(c *schema.Condition) {
		if i, ok := game.Index.Counters[c.Name]; ok && c.Op == schema.CounterIs {
			r.ceilings[i] += max(c.Value, 0)
			if c.Compare == "" && !r.exact[i] {
				r.exact[i], r.ceilings[i] = true, r.ceilings[i]+formulaRoom
			}
		}
		if score := map[string]*initial{"stamina": &r.stamina, "luck": &r.luck}[c.Name]; c.Op == schema.ScoreIs && c.Compare == "" && score != nil {
			// The formula may read the Initial value.
			score.matters, score.losses = true, endless
		}
		if c.Op == schema.ScoreIs && c.Name == string(schema.Stamina) && game.System.Fight.Duel {
			// Whether an assault repeats can then depend on how far healing went.
			r.stamina.losses = endless
		}
	})
}

// drifted reports whether a loop has carried a score further from the opening sheet than is worth following.
func (r *ranges) drifted(s *engine.State, first *engine.Sheet, game *engine.Game) bool {
	most := max(s.Fate-first.Fate, first.Fate-s.Fate, s.FootBonus, -s.FootBonus, s.PilotBonus, -s.PilotBonus,
		s.InitialSkill-first.Skill, s.InitialStamina-first.Stamina, s.InitialLuck-first.Luck)
	if s.Robot != 0 {
		most = max(most, s.InitialDefence-r.sturdiest)
	}
	for i := range s.Fight.Changes.Len() {
		most = max(most, s.Fight.Changes.At(i)-formulaRoom)
	}
	for i := range max(s.Counters.Len(), s.Initials.Len()) {
		isScore := game.ScoreOf(i) != nil
		if isScore {
			most = max(most, s.Initials.At(i)-first.Initials.At(i))
		}
		// A hero may start with more of a score than the dice can give.
		if (r.exact[i] || isScore) && s.Counters.At(i) > r.ceilings[i]+first.Initials.At(i) {
			return true
		}
	}
	return most > r.drift
}
