package engine

import (
	"maps"
	"math"
	"slices"

	"gbtool/internal/book/digraph"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

// longestCount is how far rounds are counted for a rule that does more with them than compare them with a number.
const longestCount = 100

// plan is the house rules that a place is played with. They are numbered: the book's, every robot's, the fight's, then the round's lines.
type plan struct {
	rules []houseRule
	// moments has a bit for each moment at which there is a rule.
	moments uint16
	// counted is how far the facts that count rounds are asked about, and asks holds the facts that are read.
	counted int
	asks    map[string]bool
}

type houseRule struct {
	*schema.FightRule
	// robot is 1 plus the index of the one whose ability it is, or 0.
	robot int
}

var moments = [...]schema.Moment{
	"", schema.AtStart, schema.OnDemand, schema.InRound, schema.AfterClash, schema.OnHit, schema.OnWound, schema.AfterRound,
	schema.OnEntry, schema.AnyTime, schema.OnceItHolds,
}

// moment is an index in moments.
type moment uint8

const (
	atStart moment = iota + 1
	onDemand
	duringRound
	afterClash
	onHit
	onWound
	afterRound
	onEntry
	anyTime
	onceItHolds
	// overloaded is no moment of the book's: its frame only remembers what to go back to once the bag is light enough.
	overloaded
)

func (p *plan) has(when moment) bool { return p.moments&(1<<when) != 0 }

// InFights reports whether a moment is one of a fight.
func InFights(when schema.Moment) bool { return slices.Index(moments[:], when) < int(onEntry) }

func (g *Game) newPlan(fight *schema.Fight) *plan {
	p := &plan{asks: map[string]bool{}}
	add := func(rules []schema.FightRule, robot int) {
		for i := range rules {
			if rules[i].Kind == schema.House {
				p.rules = append(p.rules, houseRule{&rules[i], robot})
				p.moments |= 1 << slices.Index(moments[:], rules[i].When)
			}
		}
		walker{condition: p.noteCondition, formula: p.noteFormula}.fight(&schema.Fight{Rules: rules})
	}
	add(g.System.Always, 0)
	for i := range g.Book.Robots {
		add(g.Book.Robots[i].Rules, i+1)
	}
	add(fight.Rules, 0)
	add(g.System.Fight.Round, 0)
	for _, exit := range fight.Exits {
		p.noteCondition(exit.If)
	}
	return p
}

func counts(f *schema.Formula) bool {
	return f.Op == schema.FactOf && (f.Name == "round" || f.Name == "hits-in-a-row" || f.Name == "wounds-in-a-row")
}

func (p *plan) noteCondition(condition *schema.Condition) {
	EachQuestion(condition, func(c *schema.Condition) {
		for i := range c.Sides {
			if other := &c.Sides[len(c.Sides)-1-i]; counts(&c.Sides[i]) && other.Op == schema.DiceOf {
				p.asks[c.Sides[i].Name], p.counted = true, max(p.counted, other.Dice.Max()+1)
			} else {
				p.noteFormula(&c.Sides[i])
			}
		}
	})
}

func (p *plan) noteFormula(formula *schema.Formula) {
	eachTerm(formula, func(f *schema.Formula) {
		if f.Op == schema.FactOf {
			p.asks[f.Name] = true
		}
		if counts(f) {
			p.counted = max(p.counted, longestCount)
		}
	})
}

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
	g.noteChanges(&g.InFights)
}

// watched lists the conditions that set something off as soon as they hold.
func (g *Game) watched() []*schema.Condition {
	conditions := slices.Clone(g.Fatal)
	for _, jump := range g.Jumps {
		conditions = append(conditions, jump.Whenever)
	}
	for _, rule := range g.usual.rules {
		if rule.When == schema.OnceItHolds {
			conditions = append(conditions, rule.If)
		}
	}
	return conditions
}

// feelsWounds reports whether a condition reads anything that blows, Luck spent on them, a wreck or healing can change.
func (g *Game) feelsWounds(condition *schema.Condition) (feels bool) {
	EachQuestion(condition, func(c *schema.Condition) {
		switch c.Op {
		case schema.HasCodeword, schema.HasDiscipline, schema.Visited:
		case schema.HasItem:
			item := lookUp(g.Index.Items, c.Name)
			feels = feels || item >= 0 && (g.Book.Items[item].Heals > 0 || g.Book.Items[item].Fixed)
		case schema.CounterIs:
			counter := lookUp(g.Index.Counters, c.Name)
			feels = feels || counter >= 0 && g.Book.Counters[counter].Heals > 0
		case schema.ScoreIs:
			feels = feels || slices.Contains([]schema.Score{schema.Stamina, schema.Luck, schema.Defence}, schema.Score(c.Name))
		default:
			// These ask about the robot, or are formulas, whose Attack Strength depends on it.
			feels = feels || len(g.Book.Robots) > 0
		}
	})
	return feels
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

func (g *Game) planOf(fight *schema.Fight) *plan {
	if len(g.plans) > 0 && g.plans[fight] != nil {
		return g.plans[fight]
	}
	return g.usual
}

func (t *turn) plan() *plan {
	if len(t.plans) > 0 && t.InFight() {
		return t.planOf(t.fight())
	}
	return t.usual
}

// Rule is the house rule that a Play action names.
func (g *Game) Rule(s State, index int) *schema.FightRule {
	t := turn{Game: g, State: s}
	return t.plan().rules[index].FightRule
}

// Links is digraph.Links, with a way from each paragraph that may set off one of the Jumps.
func (g *Game) Links() digraph.Graph {
	links := digraph.Links(g.Book, g.Index.Paragraphs)
	for _, jump := range g.Jumps {
		if to, exists := g.Index.Paragraphs[jump.To]; exists {
			for _, from := range g.SetsOff(jump) {
				links[from] = append(links[from], to)
			}
		}
	}
	return links
}

// SetsOff lists the paragraphs in which one of the Jumps may be taken.
func (g *Game) SetsOff(jump *schema.Choice) (paragraphs []int) {
	watched, anywhere := map[string]bool{}, false
	EachQuestion(jump.Whenever, func(c *schema.Condition) {
		item, counter := lookUp(g.Index.Items, c.Name), lookUp(g.Index.Counters, c.Name)
		switch {
		case c.Op == schema.Compares || c.Op == schema.ScoreIs && c.Compare == "" && counter >= 0:
		case c.Op == schema.CounterIs && counter < 0:
		case c.Op == schema.HasItem && item >= 0 && g.Book.Items[item].Heals == 0 && !g.Book.Items[item].Fixed && g.System.Bag == 0,
			c.Op == schema.CounterIs && g.Book.Counters[counter].Heals == 0 && c.Name != g.System.Fight.Force,
			c.Op == schema.HasCodeword, c.Op == schema.HasDiscipline:
			watched[c.Name] = true
		default:
			anywhere = true
		}
	})
	changes := func(p *schema.Paragraph) (changed bool) {
		EachEffect(p, func(e *schema.Effect) { changed = changed || watched[e.Name] })
		return changed || slices.ContainsFunc(p.Sentences, func(s schema.Sentence) bool { return s.Mentions != nil })
	}
	anywhere = anywhere || changes(&g.Everywhere)
	inFights := changes(&g.InFights)
	for i := range g.Book.Paragraphs {
		if p := &g.Book.Paragraphs[i]; anywhere || inFights && len(p.Enemies) > 0 || changes(p) {
			paragraphs = append(paragraphs, i)
		}
	}
	return paragraphs
}
