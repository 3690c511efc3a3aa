package prove

import (
	"cmp"
	"math"
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// name is something that a condition can ask about.
type name struct {
	op schema.ConditionOp
	id string
}

// named is what the book does with a name.
type named struct {
	name
	start, heals int
	fixed        bool
	// most is a counter's limit, and score its rule if it is one of the hero's scores.
	most  int
	score *schema.ScoreRule
	// asked is the highest figure that a counter is compared with; gains and losses add up its effects.
	asked, gains, losses int
	// sources are the paragraphs that give it, or whose unread sentences may.
	sources []int
	// givenByRule is set when a rule of the whole book can give it too.
	givenByRule bool
}

// isToBeFound reports whether its sources are the only way to have it.
func (n *named) isToBeFound() bool { return n.start == 0 && len(n.sources) > 0 && !n.givenByRule }

// ceiling is the value above which a counter is only known to be large. Only a loop can take it there.
func (n *named) ceiling() int { return min(max(n.start+n.gains, n.asked+n.losses), 1<<30) }

var scoreVars = map[schema.Score]variable{
	schema.Skill: skillVar, schema.Stamina: staminaVar, schema.Luck: luckVar, schema.Fate: fateVar, schema.Defence: defenceVar,
}

// declare gives a variable to each declared name, and to each paragraph whose visit is asked about.
func (m *model) declare() {
	add := func(n named) variable {
		if _, known := m.variables[n.name]; !known {
			m.variables[n.name], m.names = variable(len(m.names)), append(m.names, n)
			if n.heals > 0 && m.game.Uses(schema.Stamina) {
				m.supplies = append(m.supplies, m.variables[n.name])
			}
		}
		return m.variables[n.name]
	}
	m.scores = []variable{skillVar, fateVar, staminaVar, luckVar, defenceVar}
	hero := m.game.HeroBy(schema.Dice.Max)
	m.names[skillVar].start, m.names[staminaVar].start, m.names[luckVar].start = hero.Skill, hero.Stamina, hero.Luck
	for i := range m.book.Robots {
		m.names[defenceVar].start = max(m.names[defenceVar].start, m.book.Robots[i].Defence)
	}
	for i, counter := range m.book.Counters {
		n := named{name: name{schema.CounterIs, counter.ID}, start: max(counter.Start, 0), heals: counter.Heals, most: cmp.Or(counter.Max, math.MaxInt32), score: m.game.ScoreOf(i)}
		if n.score != nil {
			n.start = hero.Score(schema.Score(counter.ID))
		}
		x := add(n)
		if n.score != nil {
			m.scores = append(m.scores, x)
		}
		if counter.ID == m.game.System.Fight.Force {
			m.fightAids = append(m.fightAids, x)
		}
	}
	for _, item := range m.book.Items {
		x := add(named{name: name{schema.HasItem, item.ID}, start: count(slices.Contains(m.book.Hero.Items, item.ID)), heals: item.Heals, fixed: item.Fixed})
		if item.Skill != 0 {
			m.fightAids = append(m.fightAids, x)
		}
		if m.game.System.Bag > 0 && !item.Weightless {
			m.bagItems = append(m.bagItems, x)
		}
	}
	for _, codeword := range m.book.Codewords {
		add(named{name: name{schema.HasCodeword, codeword.ID}})
	}
	for _, discipline := range m.book.Disciplines {
		add(named{name: name{schema.HasDiscipline, discipline.ID}})
	}
	for _, i := range m.ruled {
		m.eachQuestion(i, func(c *schema.Condition) {
			if at, exists := m.game.Index.Paragraphs[c.Name]; exists && c.Op == schema.Visited {
				m.traits[at].visited = add(named{name: name{c.Op, c.Name}, sources: []int{at}})
			}
		})
	}
}

// subjectVariable is the one that a question is about, if it has one.
func (m *model) subjectVariable(c *schema.Condition) (x variable, known bool) {
	if c.Op == schema.ScoreIs {
		return scoreVars[schema.Score(c.Name)], m.game.Uses(schema.Score(c.Name))
	}
	x, known = m.variables[name{c.Op, c.Name}]
	return x, known
}

func (m *model) readBy(part *schema.Paragraph) (read []variable) {
	engine.EachCondition(part, func(condition *schema.Condition) {
		engine.EachQuestion(condition, func(c *schema.Condition) {
			if x, known := m.subjectVariable(c); known && !slices.Contains(read, x) {
				read = append(read, x)
			}
		})
	})
	return read
}

func (m *model) noteReads(paragraph int) {
	eachGuard(&m.book.Paragraphs[paragraph], func(guard *schema.Guard, _ schema.Position) {
		m.asksForLack = m.asksForLack || guard.If != nil && guard.If.Op != schema.HasItem && guard.If.Op != schema.HasCodeword
	})
	m.eachQuestion(paragraph, func(c *schema.Condition) {
		if v, known := m.subjectVariable(c); known {
			m.asked.add(v)
			m.live.of(paragraph).add(v)
			m.names[v].asked = max(m.names[v].asked, c.Value, -c.Value)
		}
	})
	for _, x := range m.bagItems {
		m.asked.add(x)
		m.live.of(paragraph).add(x)
	}
}

// formulaGain is what a gain worked out by a formula is allowed for, before a counter is only known to be large.
const formulaGain = 100

func (m *model) noteWrites(paragraph int) {
	p, traits := &m.book.Paragraphs[paragraph], &m.traits[paragraph]
	gives := func(v variable) {
		if n := &m.names[v]; len(n.sources) == 0 || n.sources[len(n.sources)-1] != paragraph {
			n.sources = append(n.sources, paragraph)
		}
	}
	m.eachEffect(paragraph, func(e *schema.Effect) {
		traits.worstLoss += m.worstLossOf(e)
		switch v, known := m.written(e); {
		case e.Op == schema.Seize || e.Op == schema.Regain:
			m.seizes = true
		case e.Op == schema.Remount:
			m.asked.add(parkedVar)
			m.live.of(paragraph).add(parkedVar)
		case !known || e.Op == schema.Drop || e.Op == schema.Erase:
		case e.Op == schema.Loss:
			m.names[v].losses += max(e.Amount.Max(), 0)
		default:
			m.names[v].gains += max(e.Amount.Max(), 0) + formulaGain*count(e.By != nil)
			gives(v)
		}
	})
	for _, step := range p.Steps {
		if step.Fight != nil && m.game.HasRulesAt(step.Fight, schema.AtStart) {
			traits.worstLoss += unbearable
		}
	}
	for _, sentence := range p.Sentences {
		traits.unread = traits.unread || sentence.Unread
		for _, id := range sentence.Mentions {
			for _, op := range [...]schema.ConditionOp{schema.HasItem, schema.CounterIs, schema.HasCodeword, schema.HasDiscipline} {
				if v, known := m.variables[name{op, id}]; known {
					traits.mentions = append(traits.mentions, v)
					gives(v)
				}
			}
		}
	}
}

// written is the variable that an effect changes, if it has one.
func (m *model) written(e *schema.Effect) (v variable, known bool) {
	switch e.Op {
	case schema.Gain, schema.Loss, schema.Set, schema.Restore:
		if e.Score != "" {
			return scoreVars[e.Score], m.game.Uses(e.Score)
		}
		v, known = m.variables[name{schema.CounterIs, e.Name}]
	case schema.Take, schema.MayTake, schema.Drop, schema.Seize, schema.Regain:
		v, known = m.variables[name{schema.HasItem, e.Name}]
	case schema.Note, schema.Erase:
		v, known = m.variables[name{schema.HasCodeword, e.Name}]
	case schema.Learn:
		v, known = m.variables[name{schema.HasDiscipline, e.Name}]
	case schema.Bonus:
		return bonusVar, true
	case schema.Pilot, schema.Dismount, schema.Remount, schema.Abandon, schema.Become:
		return robotVar, m.game.Uses(schema.Defence)
	case schema.Pick, schema.DuelOver:
	}
	return v, known
}

// changedBy is the variables that can differ from one play of a paragraph to another.
func (m *model) changedBy(paragraph int) varSet {
	if m.changed.all == nil {
		m.changed = m.newSets()
		for i := range m.book.Paragraphs {
			m.eachEffect(i, func(e *schema.Effect) {
				if v, known := m.written(e); known {
					m.changed.of(i).add(v)
				}
			})
			if v := m.traits[i].visited; v != 0 {
				m.changed.of(i).add(v)
			}
			for _, v := range slices.Concat(m.supplies, m.bagItems) {
				m.changed.of(i).add(v)
			}
		}
		order := slices.Clone(m.endsFirst)
		slices.Reverse(order)
		spread(m.changed, m.after, order)
	}
	return m.changed.of(paragraph)
}
