package engine

import (
	"maps"
	"math"
	"slices"

	"gbtool/internal/book/system"
	"gbtool/schema"
)

// prepareRules lays out the house rules, and finds what a game must remember for them.
func (g *Game) prepareRules() {
	g.usual, g.plans, g.scarred, g.bands = g.newPlan(&schema.Fight{}), map[*schema.Fight]*plan{}, map[string]int{}, map[string]string{}
	for i := range g.Book.Paragraphs {
		p := &g.Book.Paragraphs[i]
		for j := range p.Choices {
			if p.Choices[j].Whenever != nil {
				g.Jumps = append(g.Jumps, &p.Choices[j])
			}
		}
		for j := range p.Steps {
			if fight := p.Steps[j].Fight; fight != nil {
				g.prepareFight(p, fight)
			}
		}
	}
	if g.duelling() {
		g.countThroughout()
	}
	g.gatherBookWide()
	for _, score := range g.System.Scores {
		if score.Fatal && score.Slot == "" {
			g.Fatal = append(g.Fatal, &schema.Condition{Op: schema.CounterIs, Name: score.ID, Compare: "<", Value: 1})
			g.Everywhere.Steps = append(g.Everywhere.Steps, schema.Step{Guard: schema.Guard{If: g.Fatal[len(g.Fatal)-1]}})
		}
	}
	g.Watchful = g.usual.has(onceItHolds) || g.System.Bag > 0 || len(g.Jumps)+len(g.Fatal) > 0
	g.WatchesWounds = slices.ContainsFunc(g.watched(), g.feelsWounds)
	g.WatchesHealing = slices.ContainsFunc(g.watched(), g.feelsHealing)
	g.noteChanges(&g.InFights)
}

// countThroughout counts in every paragraph what one of them asks about, since a duel goes through several.
func (g *Game) countThroughout() {
	for _, p := range g.plans {
		g.usual.counted = max(g.usual.counted, p.counted)
		maps.Copy(g.usual.asks, p.asks)
	}
	for _, p := range g.plans {
		p.counted, p.asks = g.usual.counted, g.usual.asks
	}
}

func (g *Game) prepareFight(p *schema.Paragraph, fight *schema.Fight) {
	g.duelAssaults = max(g.duelAssaults, roundsAsked(fight))
	asksFacts := false
	walker{condition: func(c *schema.Condition) {
		EachQuestion(c, func(c *schema.Condition) { asksFacts = asksFacts || c.Op == schema.Compares })
	}}.fight(fight)
	if asksFacts || slices.ContainsFunc(fight.Rules, func(rule schema.FightRule) bool { return rule.Kind == schema.House || rule.By != nil }) {
		g.plans[fight] = g.newPlan(fight)
		g.noteChanges(p)
	}
	banded := g.duelling() && len(fight.Enemies) > 1 && !fight.Manual
	for _, i := range fight.Enemies {
		id := p.Enemies[i].ID
		if _, known := g.scarred[id]; !known && (fight.Again || banded) {
			g.scarred[id] = len(g.scarred)
		}
		if banded {
			g.band(p.Enemies[fight.Enemies[0]].ID, id)
		}
	}
}

// band makes one duel of those of two enemies, named after the first member that the book prints.
func (g *Game) band(first, other string) {
	if g.bands[first] == "" {
		g.bands[first] = first
	}
	if former := g.bands[other]; former != "" {
		for id, band := range g.bands {
			if band == former {
				g.bands[id] = g.bands[first]
			}
		}
	}
	g.bands[other] = g.bands[first]
}

// DuelWith names the duel that an enemy fights in.
func (g *Game) DuelWith(enemy *schema.Enemy) string {
	if band := g.bands[enemy.ID]; band != "" {
		return band
	}
	return enemy.ID
}

func (g *Game) noteChanges(p *schema.Paragraph) {
	walker{instruction: func(in *schema.Instruction) {
		if in.Op == schema.DoChange && in.Args[0].Op != schema.FactOf && !slices.Contains(g.changing, in.Args[0].Name) {
			g.changing = append(g.changing, in.Args[0].Name)
		}
	}}.paragraph(p)
}

// gatherBookWide sets out the rules that belong to no paragraph as two paragraphs, so that they can be walked like any other.
func (g *Game) gatherBookWide() {
	var inFights, elsewhere schema.Fight
	for _, rule := range g.System.Always {
		fight := pick(InFights(rule.When), &inFights, &elsewhere)
		fight.Rules = append(fight.Rules, rule)
	}
	for i := range g.Book.Robots {
		inFights.Rules = append(inFights.Rules, g.Book.Robots[i].Rules...)
	}
	inFights.Rules = append(inFights.Rules, g.System.Fight.Round...)
	g.InFights.Steps, g.Everywhere.Steps = []schema.Step{{Fight: &inFights}}, []schema.Step{{Fight: &elsewhere}}
	for _, jump := range g.Jumps {
		g.Everywhere.Steps = append(g.Everywhere.Steps, schema.Step{Guard: schema.Guard{If: jump.Whenever}})
	}
	for _, id := range [...]schema.Score{schema.Luck, schema.Skill} {
		// A step names these two tests without saying what they read. Every analysis knows the usual scores.
		if test := system.Test(g.System, id); test != nil && test.Score != id && (test.Score != schema.Fate || g.System.Fight.Luck) {
			g.Everywhere.Steps = append(g.Everywhere.Steps, g.TestOf(&schema.Step{Test: id}))
			g.borrowsTests = true
		}
	}
}

// SelfContained reports whether a fight changes nothing on the sheet but Luck and the points that wounds come off,
// and starts from nothing but its stat blocks.
func (g *Game) SelfContained(p *schema.Paragraph, fight *schema.Fight) bool {
	contained := !g.duelling() && g.System.Fight.Force == "" && !g.WatchesWounds && !g.borrowsTests && !slices.ContainsFunc(p.Enemies, func(enemy schema.Enemy) bool {
		_, scarred := g.scarred[enemy.ID]
		return scarred || enemy.Ally
	})
	plan := g.planOf(fight)
	for _, rule := range plan.rules {
		contained = contained && (!InFights(rule.When) || !slices.ContainsFunc(rule.Do, func(in schema.Instruction) bool {
			return in.Effect != nil && !g.onlyWounds(in.Effect) || in.Test != nil || in.End != ""
		}))
	}
	return contained && !plan.has(atStart)
}

// onlyWounds reports whether an effect in a fight does no more than a blow would. A pilot's Stamina is not what blows come off.
func (g *Game) onlyWounds(e *schema.Effect) bool {
	return e.Op == schema.Loss && e.Score == schema.Stamina && !e.Initial && e.By == nil && len(g.Book.Robots) == 0
}

// Throws estimates the ways in which the dice of a clash can fall against so many enemies at once.
func (g *Game) Throws(fight *schema.Fight, foes int) (ways float64) {
	plan := g.planOf(fight)
	for _, rule := range plan.rules {
		for i := range rule.Do {
			if in := &rule.Do[i]; in.Op == schema.DoClash {
				each := pick(plan.coarse(in), 3, in.FoeDice.Max()-in.FoeDice.Min()+1)
				ways = max(ways, math.Pow(float64(each), float64(foes)))
			}
		}
	}
	return ways
}

// HasRulesAt reports whether a fight, or with nil the whole book, has a house rule for a moment.
func (g *Game) HasRulesAt(fight *schema.Fight, when schema.Moment) bool {
	return g.planOf(fight).has(moment(slices.Index(moments[:], when)))
}

// Remembers reports whether a fight can leave something for a later one: a duel under way, or an enemy's wounds.
func (g *Game) Remembers() bool { return g.duelling() || len(g.scarred) > 0 }

// HasHouseRules reports whether a fight anywhere in the book is more than its system's round.
func (g *Game) HasHouseRules() bool {
	return len(g.plans)+len(g.scarred) > 0 || len(g.usual.rules) > len(g.System.Fight.Round)
}
