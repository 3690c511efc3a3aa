package prove

import (
	"slices"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// model is a book made ready to search.
type model struct {
	book *schema.Book
	game *engine.Game
	links
	variables map[name]variable
	// names is indexed by variable.
	names    []named
	supplies []variable
	// asked holds the variables that some condition reads; alwaysLive, those that fights and healing read anywhere.
	asked, alwaysLive varSet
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
	// fightAids are the names that any fight may use.
	fightAids []variable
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
	winsUnhurt    map[matchup]bool
	throwsSpent   map[*schema.Fight]int
	memories      []fightMemory
	memoryNumbers map[fightMemory]int
}

func newCaches() caches {
	return caches{
		totals: map[*schema.Step][]int{}, stakes: map[*schema.Fight]*stakes{}, endings: map[fightPlays]engine.Endings{}, winsUnhurt: map[matchup]bool{},
		throwsSpent: map[*schema.Fight]int{}, memories: []fightMemory{{}}, memoryNumbers: map[fightMemory]int{{}: 0},
	}
}

// houseRules are those of the whole book, laid out for a search.
type houseRules struct {
	onEntry, anyTime []*schema.FightRule
	// watches holds the rules that a change of the sheet sets off, and watched the variables that each one's condition reads.
	watches schema.Paragraph
	watched map[*schema.Condition][]variable
	fatal   []*schema.Condition
	// bagItems holds the items that fill the bag, if it has a limit, and drops the effect that drops each.
	bagItems []variable
	drops    map[variable]*schema.Effect
	// seizes is set when the book takes things away for a time.
	seizes bool
}

// traits are what a visit needs to know of a paragraph before it plays it.
type traits struct {
	// visited is the variable that remembers it, if a condition asks.
	visited            variable
	unread, unfinished bool
	mentions           []variable
	// worstLoss is the most Stamina that its effects can take.
	worstLoss int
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

func newModel(game *engine.Game) *model {
	book := game.Book
	m := &model{
		book: book, game: game, variables: map[name]variable{}, names: make([]named, firstName),
		traits: make([]traits, len(book.Paragraphs)), caches: newCaches(),
	}
	m.links = newLinks(m.game)
	m.findRules()
	m.declare()
	m.layOutRules()
	m.asked, m.alwaysLive = m.newSet(), m.newSet()
	for v := range firstName {
		m.alwaysLive.add(v)
	}
	m.alwaysLive.remove(parkedVar)
	for _, v := range slices.Concat(m.supplies, m.fightAids) {
		m.alwaysLive.add(v)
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

// count is 1 for true, and 0 for false.
func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (m *model) layOutRules() {
	m.onEntry, m.anyTime, m.fatal = m.rulesAt(schema.OnEntry), m.rulesAt(schema.AnyTime), slices.Clone(m.game.Fatal)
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
		watch(schema.Step{Guard: rule.Guard, Fight: &schema.Fight{Rules: []schema.FightRule{*rule}}})
		if engine.Ends(rule) {
			m.fatal = append(m.fatal, rule.If)
		}
	}
	for _, x := range m.bagItems {
		m.drops[x] = &schema.Effect{Op: schema.Drop, Name: m.names[x].id}
	}
}

// parts lists the rules that can be played in a paragraph: its own, the whole book's, and those of any fight.
func (m *model) parts(paragraph int) []*schema.Paragraph {
	p := &m.book.Paragraphs[paragraph]
	parts := []*schema.Paragraph{p, &m.game.Everywhere, &m.game.InFights}
	if len(p.Enemies) == 0 {
		return parts[:2]
	}
	return parts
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
