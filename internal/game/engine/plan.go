package engine

import (
	"slices"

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
