package prove

import (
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
	// asked is the highest figure that a counter is compared with; gains and losses add up its effects.
	asked, gains, losses int
	// sources are the paragraphs that give it, or whose unread sentences may.
	sources []int
}

// ceiling is the value above which a counter is only known to be large. Only a loop can take it there.
func (n *named) ceiling() int { return min(max(n.start+n.gains, n.asked+n.losses), 1<<30) }

// model is a book made ready to search.
type model struct {
	book *schema.Book
	game *engine.Game
	links
	variables map[name]variable
	// names is indexed by variable.
	names    []named
	supplies []variable
	// asked holds the variables that some condition reads; lasting, those that fights and healing read anywhere.
	asked, lasting varSet
	// idleScores are those that no condition asks about, even by way of something that heals. The more of them, the better.
	idleScores []variable
	// live holds, for each paragraph, the variables that it or one after it can read.
	live []varSet
	// changed holds those that it or one before it can write. It is made on first use.
	changed []varSet
	traits  []traits
	// assaultsAsked is how far the assaults of a duel must be counted.
	assaultsAsked int
	foes          map[string]int
	totals        map[*schema.Step][]int
	bookmarks
}

// traits are what a visit needs to know of a paragraph before it plays it.
type traits struct {
	// visited is the variable that remembers it, if a condition asks.
	visited            variable
	unread, unfinished bool
	mentions           []variable
}

var scoreVars = map[schema.Score]variable{
	schema.Skill: skillVar, schema.Stamina: staminaVar, schema.Luck: luckVar, schema.Fate: fateVar, schema.Defence: defenceVar,
}

func newModel(book *schema.Book) *model {
	m := &model{
		book: book, game: engine.New(book), variables: map[name]variable{}, names: make([]named, firstName),
		traits: make([]traits, len(book.Paragraphs)), foes: map[string]int{}, totals: map[*schema.Step][]int{},
	}
	m.links = newLinks(book, m.game.Index.Paragraphs)
	m.declare()
	m.asked, m.lasting = m.newSet(), m.newSet()
	for v := range firstName {
		m.lasting.add(v)
	}
	m.lasting.remove(parkedVar)
	for _, v := range m.supplies {
		m.lasting.add(v)
	}
	if force, declared := m.variables[name{schema.CounterIs, schema.InnerForce}]; declared {
		m.lasting.add(force)
	}
	m.live = m.newSets()
	for i := range book.Paragraphs {
		m.noteReads(i)
		m.noteWrites(i)
	}
	spread(m.live, m.before, m.endsFirst())
	m.idleScores = slices.DeleteFunc([]variable{skillVar, fateVar, staminaVar, luckVar, defenceVar}, func(x variable) bool {
		return m.asked.has(x) || x == staminaVar && slices.ContainsFunc(m.supplies, m.asked.has)
	})
	return m
}

func (m *model) newSet() varSet { return make(varSet, len(m.names)/64+1) }

func (m *model) newSets() []varSet {
	words := len(m.newSet())
	sets, all := make([]varSet, len(m.book.Paragraphs)), make(varSet, words*len(m.book.Paragraphs))
	for i := range sets {
		sets[i] = all[i*words : (i+1)*words]
	}
	return sets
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
	hero := m.book.Hero
	m.names[skillVar].start, m.names[staminaVar].start, m.names[luckVar].start = hero.Skill.Max(), hero.Stamina.Max(), hero.Luck.Max()
	for i := range m.book.Robots {
		m.names[defenceVar].start = max(m.names[defenceVar].start, m.book.Robots[i].Defence)
	}
	for _, counter := range m.book.Counters {
		add(named{name: name{schema.CounterIs, counter.ID}, start: max(counter.Start, 0), heals: counter.Heals})
	}
	for _, item := range m.book.Items {
		add(named{name: name{schema.HasItem, item.ID}, start: count(slices.Contains(m.book.Hero.Items, item.ID)), heals: item.Heals, fixed: item.Fixed})
	}
	for _, codeword := range m.book.Codewords {
		add(named{name: name{schema.HasCodeword, codeword.ID}})
	}
	for _, discipline := range m.book.Disciplines {
		add(named{name: name{schema.HasDiscipline, discipline.ID}})
	}
	for i := range m.book.Paragraphs {
		m.eachQuestion(i, func(c *schema.Condition) {
			if at, exists := m.game.Index.Paragraphs[c.Name]; exists && c.Op == schema.Visited {
				m.traits[at].visited = add(named{name: name{c.Op, c.Name}, sources: []int{at}})
			}
		})
	}
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// eachQuestion visits what a paragraph asks, and where it has a fight, what the robots' abilities ask.
func (m *model) eachQuestion(paragraph int, visit func(*schema.Condition)) {
	p := &m.book.Paragraphs[paragraph]
	engine.EachCondition(p, func(c *schema.Condition) { engine.EachQuestion(c, visit) })
	for i := 0; len(p.Enemies) > 0 && i < len(m.book.Robots); i++ {
		for _, rule := range m.book.Robots[i].Rules {
			engine.EachQuestion(rule.If, visit)
		}
	}
}

func (m *model) noteReads(paragraph int) {
	eachGuard(&m.book.Paragraphs[paragraph], func(guard *schema.Guard, _ schema.Position) {
		if on := guard.On; on != nil && (on.Kind == schema.Rounds || on.Kind == schema.Flee) {
			m.assaultsAsked = max(m.assaultsAsked, on.N+count(on.Kind == schema.Rounds))
		}
	})
	m.eachQuestion(paragraph, func(c *schema.Condition) {
		v, known := m.variables[name{c.Op, c.Name}]
		if c.Op == schema.ScoreIs {
			v, known = scoreVars[schema.Score(c.Name)]
		}
		if known {
			m.asked.add(v)
			m.live[paragraph].add(v)
			m.names[v].asked = max(m.names[v].asked, c.Value, -c.Value)
		}
	})
}

func (m *model) noteWrites(paragraph int) {
	p, traits := &m.book.Paragraphs[paragraph], &m.traits[paragraph]
	gives := func(v variable) {
		if n := &m.names[v]; len(n.sources) == 0 || n.sources[len(n.sources)-1] != paragraph {
			n.sources = append(n.sources, paragraph)
		}
	}
	engine.EachEffect(p, func(e *schema.Effect) {
		switch v, known := m.written(e); {
		case e.Op == schema.Remount:
			m.asked.add(parkedVar)
			m.live[paragraph].add(parkedVar)
		case !known || e.Op == schema.Drop || e.Op == schema.Erase:
		case e.Op == schema.Loss:
			m.names[v].losses += max(e.Amount.Max(), 0)
		default:
			m.names[v].gains += max(e.Amount.Max(), 0)
			gives(v)
		}
	})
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
	case schema.Take, schema.MayTake, schema.Drop:
		v, known = m.variables[name{schema.HasItem, e.Name}]
	case schema.Note, schema.Erase:
		v, known = m.variables[name{schema.HasCodeword, e.Name}]
	case schema.Learn:
		v, known = m.variables[name{schema.HasDiscipline, e.Name}]
	case schema.Pilot, schema.Dismount, schema.Remount, schema.Abandon:
		return robotVar, m.game.Uses(schema.Defence)
	default:
	}
	return v, known
}

// changedBy is the variables that can differ from one play of a paragraph to another.
func (m *model) changedBy(paragraph int) varSet {
	if m.changed == nil {
		m.changed = m.newSets()
		for i := range m.book.Paragraphs {
			engine.EachEffect(&m.book.Paragraphs[i], func(e *schema.Effect) {
				if v, known := m.written(e); known {
					m.changed[i].add(v)
				}
			})
			if v := m.traits[i].visited; v != 0 {
				m.changed[i].add(v)
			}
			for _, v := range m.supplies {
				m.changed[i].add(v)
			}
		}
		order := m.endsFirst()
		slices.Reverse(order)
		spread(m.changed, m.after, order)
	}
	return m.changed[paragraph]
}
