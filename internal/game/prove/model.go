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
	// scores are all those of the hero and the robot, with the counters that are scores.
	scores []variable
	// asksForLack is set when a condition may hold for want of something, as any may that does not just name a thing.
	asksForLack bool
	// askedOnly is the focus of a survey.
	askedOnly focus
	// live holds, for each paragraph, the variables that it or one after it can read.
	live   varSets
	traits []traits
	// ruled lists the paragraphs in which anything can be asked or changed.
	ruled []int
	// arms are the names that any fight may use.
	arms []variable
	houseRules
	caches
}

// caches are the only part of a model that a search changes.
type caches struct {
	// changed holds, for each paragraph, the variables that it or one before it can write. It is made on first use.
	changed varSets
	totals  map[*schema.Step][]int
	bookmarks

	// stakes holds what each fight has at stake, and endings what the engine made of it.
	stakes        map[*schema.Fight]*stakes
	endings       map[fightPlays]engine.Endings
	easy          map[match]bool
	thrownAt      map[*schema.Fight]int
	memories      []fightMemory
	memoryNumbers map[fightMemory]int
}

func newCaches() caches {
	return caches{
		totals: map[*schema.Step][]int{}, stakes: map[*schema.Fight]*stakes{}, endings: map[fightPlays]engine.Endings{}, easy: map[match]bool{},
		thrownAt: map[*schema.Fight]int{}, memories: []fightMemory{{}}, memoryNumbers: map[fightMemory]int{{}: 0},
	}
}

// houseRules are those of the whole book, laid out for a search.
type houseRules struct {
	onEntry, anyTime []*schema.FightRule
	// watches holds the rules that a change of the sheet sets off, and watched the variables that each one's condition reads.
	watches schema.Paragraph
	watched map[*schema.Condition][]variable
	deadly  []*schema.Condition
	// bulky holds the items that fill the bag, if it has a limit, and drops the effect that drops each.
	bulky []variable
	drops map[variable]*schema.Effect
	// seizes is set when the book takes things away for a time.
	seizes bool
}

// traits are what a visit needs to know of a paragraph before it plays it.
type traits struct {
	// visited is the variable that remembers it, if a condition asks.
	visited            variable
	unread, unfinished bool
	mentions           []variable
	// toll is the most Stamina that its effects can take.
	toll int
	// plainLinks counts the choices of a paragraph that has no rule but links that are always open, and is 0 for any other.
	// Most are so. A long book is far larger than a processor's cache, and a search gains much by not reading them again.
	plainLinks int
}

func countPlainLinks(p *schema.Paragraph) int {
	if len(p.Steps)+len(p.Leaving)+len(p.Enemies) > 0 || p.Todo {
		return 0
	}
	for i := range p.Choices {
		c := &p.Choices[i]
		guarded := c.If != nil || c.On != nil || c.Unless != nil || c.Must || c.Unread
		if guarded || !engine.IsWayOn(c) || c.Effects != nil || c.Return || c.Back {
			return 0
		}
	}
	return len(p.Choices)
}

var scoreVars = map[schema.Score]variable{
	schema.Skill: skillVar, schema.Stamina: staminaVar, schema.Luck: luckVar, schema.Fate: fateVar, schema.Defence: defenceVar,
}

func newModel(book *schema.Book) *model {
	m := &model{
		book: book, game: engine.New(book), variables: map[name]variable{}, names: make([]named, firstName),
		traits: make([]traits, len(book.Paragraphs)), caches: newCaches(),
	}
	m.links = newLinks(m.game)
	m.findRules()
	m.declare()
	m.layOutRules()
	m.asked, m.lasting = m.newSet(), m.newSet()
	for v := range firstName {
		m.lasting.add(v)
	}
	m.lasting.remove(parkedVar)
	for _, v := range slices.Concat(m.supplies, m.arms) {
		m.lasting.add(v)
	}
	m.live = m.newSets()
	for _, i := range m.ruled {
		m.noteReads(i)
		m.noteWrites(i)
	}
	for _, part := range [...]*schema.Paragraph{&m.game.Everywhere, &m.game.InFights} {
		engine.EachEffect(part, func(e *schema.Effect) {
			if x, known := m.written(e); known && slices.Contains([]schema.EffectOp{schema.Take, schema.MayTake, schema.Note, schema.Learn}, e.Op) {
				m.names[x].givenByRule = true
			}
		})
	}
	spread(m.live, m.before, slices.Clone(m.endsFirst))
	m.idleScores = slices.DeleteFunc([]variable{skillVar, fateVar, staminaVar, luckVar, defenceVar}, func(x variable) bool {
		return m.asked.has(x) || x == staminaVar && slices.ContainsFunc(m.supplies, m.asked.has)
	})
	m.askedOnly = m.askedFocus()
	return m
}

// findRules lists the paragraphs that have more to them than plain links.
func (m *model) findRules() {
	everywhere := m.game.System.Bag > 0
	engine.EachCondition(&m.game.Everywhere, func(*schema.Condition) { everywhere = true })
	engine.EachEffect(&m.game.Everywhere, func(*schema.Effect) { everywhere = true })
	for i := range m.book.Paragraphs {
		p, traits := &m.book.Paragraphs[i], &m.traits[i]
		traits.plainLinks = countPlainLinks(p)
		hasSentences := slices.ContainsFunc(p.Sentences, func(s schema.Sentence) bool { return s.Unread || s.Mentions != nil })
		if everywhere || traits.plainLinks == 0 || hasSentences {
			m.ruled = append(m.ruled, i)
		}
	}
}

func (m *model) newSet() varSet { return make(varSet, len(m.names)/64+1) }

func (m *model) newSets() varSets {
	words := len(m.newSet())
	return varSets{make(varSet, words*len(m.book.Paragraphs)), words}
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
			m.arms = append(m.arms, x)
		}
	}
	for _, item := range m.book.Items {
		x := add(named{name: name{schema.HasItem, item.ID}, start: count(slices.Contains(m.book.Hero.Items, item.ID)), heals: item.Heals, fixed: item.Fixed})
		if item.Skill != 0 {
			m.arms = append(m.arms, x)
		}
		if m.game.System.Bag > 0 && !item.Weightless {
			m.bulky = append(m.bulky, x)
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

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (m *model) layOutRules() {
	m.onEntry, m.anyTime, m.deadly = m.rulesAt(schema.OnEntry), m.rulesAt(schema.AnyTime), slices.Clone(m.game.Fatal)
	m.watched, m.drops = map[*schema.Condition][]variable{}, map[variable]*schema.Effect{}
	watch := func(step schema.Step) {
		m.watches.Steps = append(m.watches.Steps, step)
		m.watched[step.If] = m.readBy(&schema.Paragraph{Steps: []schema.Step{{Guard: step.Guard}}})
	}
	for _, c := range m.game.Fatal {
		watch(schema.Step{Guard: schema.Guard{If: c}})
	}
	for _, jump := range m.game.Jumps {
		watch(schema.Step{Guard: schema.Guard{If: jump.Whenever}})
	}
	for _, rule := range m.rulesAt(schema.OnceItHolds) {
		if watch(schema.Step{Guard: rule.Guard, Fight: &schema.Fight{Rules: []schema.FightRule{*rule}}}); engine.Ends(rule) {
			m.deadly = append(m.deadly, rule.If)
		}
	}
	for _, x := range m.bulky {
		m.drops[x] = &schema.Effect{Op: schema.Drop, Name: m.names[x].id}
	}
}

// parts lists the rules that can be played in a paragraph: its own, the whole book's, and those of any fight.
func (m *model) parts(paragraph int) []*schema.Paragraph {
	p := &m.book.Paragraphs[paragraph]
	return []*schema.Paragraph{p, &m.game.Everywhere, &m.game.InFights}[:2+count(len(p.Enemies) > 0)]
}

func (m *model) eachQuestion(paragraph int, visit func(*schema.Condition)) {
	for _, part := range m.parts(paragraph) {
		engine.EachCondition(part, func(c *schema.Condition) { engine.EachQuestion(c, visit) })
	}
}

func (m *model) eachEffect(paragraph int, visit func(*schema.Effect)) {
	for _, part := range m.parts(paragraph) {
		engine.EachEffect(part, visit)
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
	for _, x := range m.bulky {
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
		traits.toll += m.tollOf(e)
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
			traits.toll += deadly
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
	default:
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
			for _, v := range slices.Concat(m.supplies, m.bulky) {
				m.changed.of(i).add(v)
			}
		}
		order := slices.Clone(m.endsFirst)
		slices.Reverse(order)
		spread(m.changed, m.after, order)
	}
	return m.changed.of(paragraph)
}
