// Package engine plays a book by its rules, as a state machine with the dice injected.
//
// A game waits in a State. Options lists what the reader may do there; Apply does one of those things and runs on to
// the next wait. Outcomes lists every State that Apply could reach, with its probability.
package engine

import (
	"errors"
	"slices"

	"gbtool/internal/book/shown"
	"gbtool/internal/book/system"
	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// Game is a book made ready to play. It never changes, so any number of plays can share it.
type Game struct {
	Book  *schema.Book
	Index Index

	System *schema.System
	// Everywhere and InFights hold the rules that belong to no paragraph, for an analysis to walk.
	Everywhere, InFights schema.Paragraph
	// Jumps are the links that are taken from anywhere, and Fatal the conditions on scores that kill the hero.
	Jumps []*schema.Choice
	Fatal []*schema.Condition
	// Watchful is set when a change of the sheet can set something off.
	Watchful bool
	// WatchesWounds is set when a blow or a meal can, and WatchesHealing when a meal can. A solver must then take those one at
	// a time, like any other step.
	WatchesWounds, WatchesHealing bool

	// limits holds, by paragraph, those on who sees its text.
	limits map[int][]*schema.Only

	// borrowsTests is set when the test of Luck or of Skill reads another score.
	borrowsTests bool

	askedAbout   []bool
	duelAssaults int
	// slots holds the scores that the system has, and scores the rule of each counter that is one.
	slots  []schema.Score
	scores []*schema.ScoreRule
	// usual is the plan of every place but the fights in plans.
	usual *plan
	plans map[*schema.Fight]*plan
	// scarred numbers the enemies whose wounds outlast a fight, and bands names the duel of those who fight one together.
	scarred map[string]int
	bands   map[string]string
	// changing lists the figures of stat blocks that some rule changes.
	changing []string
}

// Index maps ids to places in the book's lists.
type Index struct {
	Paragraphs, Items, Counters, Codewords, Disciplines, Robots map[string]int
}

// New prepares a book, which may be a faulty draft.
func New(book *schema.Book) *Game {
	nameID := func(n schema.Name) string { return n.ID }
	g := &Game{Book: book, System: system.Of(book), askedAbout: make([]bool, len(book.Paragraphs))}
	g.Index = Index{
		Paragraphs:  book.Index(),
		Items:       indexed(book.Items, func(i schema.Item) string { return i.ID }),
		Counters:    indexed(book.Counters, func(c schema.Counter) string { return c.ID }),
		Codewords:   indexed(book.Codewords, nameID),
		Disciplines: indexed(book.Disciplines, nameID),
		Robots:      indexed(book.Robots, func(r schema.Robot) string { return r.ID }),
	}
	for _, slot := range [...]schema.Score{schema.Stamina, schema.Luck, schema.Skill, schema.Defence, schema.Fate} {
		if system.Has(g.System, slot) {
			g.slots = append(g.slots, slot)
		}
	}
	for _, counter := range book.Counters {
		score := system.Score(g.System, schema.Score(counter.ID))
		g.scores = append(g.scores, pick(score != nil && score.Slot == "", score, nil))
	}
	g.prepareRules()
	g.noteLimits()
	g.EachPart(func(p *schema.Paragraph) {
		EachCondition(p, func(c *schema.Condition) { EachQuestion(c, g.noteVisitAsked) })
	})
	return g
}

// EachPart visits the book's paragraphs, then Everywhere and InFights.
func (g *Game) EachPart(visit func(*schema.Paragraph)) {
	for i := range g.Book.Paragraphs {
		visit(&g.Book.Paragraphs[i])
	}
	visit(&g.Everywhere)
	visit(&g.InFights)
}

func indexed[T any](list []T, id func(T) string) map[string]int {
	index := make(map[string]int, len(list))
	for i := len(list) - 1; i >= 0; i-- {
		index[id(list[i])] = i
	}
	return index
}

func (g *Game) noteLimits() {
	g.limits = map[int][]*schema.Only{}
	for i := range g.Book.Paragraphs {
		for _, only := range shown.Limits(g.Book.Paragraphs[i].Text) {
			g.limits[i] = append(g.limits[i], only)
			EachQuestion(only.If, g.noteVisitAsked)
		}
	}
}

// Limits lists those on who sees the text of the paragraph with that index.
func (g *Game) Limits(paragraph int) []*schema.Only { return g.limits[paragraph] }

func (g *Game) noteVisitAsked(c *schema.Condition) {
	if i, ok := g.Index.Paragraphs[c.Name]; ok && c.Op == schema.Visited {
		g.askedAbout[i] = true
	}
}

// Uses reports whether the book's rule system has a score in that slot.
func (g *Game) Uses(score schema.Score) bool { return slices.Contains(g.slots, score) }

// Score gives one of the hero's scores by its key, and its Initial value if that is its limit.
func (g *Game) Score(s State, key schema.Score) (now, initial int, capped bool) {
	t := turn{Game: g, State: s}
	return t.figure(key), t.value(&schema.Formula{Op: schema.InitialOf, Name: string(key)}), system.Score(g.System, key).Capped
}

// ScoreOf is the rule of a counter that is a score, or nil.
func (g *Game) ScoreOf(counter int) *schema.ScoreRule { return g.scores[counter] }

// Opening is the State just before the first step of the paragraph with that id. It does not wait: see Probe.
func (g *Game) Opening(hero Hero, paragraph string) State {
	s := State{Sheet: Sheet{
		Skill: hero.Skill, Stamina: hero.Stamina, Luck: hero.Luck, Fate: hero.Score(schema.Fate),
		InitialSkill: hero.Skill, InitialStamina: hero.Stamina, InitialLuck: hero.Luck,
	}}
	for _, id := range g.Book.Hero.Items {
		if i, ok := g.Index.Items[id]; ok {
			s.Items = s.Items.With(i, Carried)
		}
	}
	for i, counter := range g.Book.Counters {
		s.Counters = s.Counters.With(i, max(counter.Start, 0))
		if g.scores[i] != nil {
			start := hero.Score(schema.Score(counter.ID))
			s.Counters, s.Initials = s.Counters.With(i, start), s.Initials.With(i, start)
		}
	}
	var found bool
	s.Paragraph, found = g.Index.Paragraphs[paragraph]
	switch {
	case !found:
		s.Place = Place{Paragraph: -1, Phase: Over, End: Broken}
	case g.Uses(schema.Stamina) && s.Stamina <= 0:
		s.Phase, s.End = Over, Killed
	case g.usual.has(onEntry):
		t := turn{Game: g, State: s}
		t.call(onEntry, 0, reading)
		return t.State
	}
	return s
}

// Start begins a game at the paragraph with that id, usually the book's Start, and runs to the first wait.
func (g *Game) Start(hero Hero, paragraph string, source dice.Source) (State, []Event) {
	t := turn{Game: g, State: g.Opening(hero, paragraph), source: source}
	if t.Paragraph >= 0 {
		t.tell(Event{Kind: Entered})
	}
	t.run()
	return t.State, t.events
}

// Options lists what the reader may do, with what they may not and why. It is empty once the game is over.
func (g *Game) Options(s State) []Option {
	t := turn{Game: g, State: s}
	return t.remedies(t.moves(nil))
}

// Actions lists the options that are open.
func (g *Game) Actions(s State) []Action {
	var actions []Action
	for _, option := range g.Options(s) {
		if option.Closed == "" {
			actions = append(actions, option.Action)
		}
	}
	return actions
}

// ErrClosed is the answer to an action that is not open.
var ErrClosed = errors.New("that action is not open")

// Apply does an open action and runs to the next wait.
func (g *Game) Apply(s State, action Action, source dice.Source) (State, []Event, error) {
	t := turn{Game: g, State: s, source: source}
	var room [8]Option
	if !slices.ContainsFunc(t.remedies(t.moves(room[:0])), func(o Option) bool { return o.Closed == "" && o.Action == action }) {
		return s, nil, ErrClosed
	}
	t.act(action)
	t.run()
	return t.State, t.events, nil
}

// Edit changes the sheet by hand, for a rule that is left to the reader. It may rescue a reader who is Stuck.
func (g *Game) Edit(s State, effect schema.Effect, source dice.Source) (State, []Event) {
	if s.Phase == Over && s.End != Stuck {
		return s, nil
	}
	t := turn{Game: g, State: s, source: source}
	fighting := s.InFight() && (s.Phase != Facing || s.Duel.Foe != "")
	if fighting && changesSides(effect.Op) {
		return s, nil
	}
	t.apply(&effect)
	switch {
	case t.Phase == Over && t.End != Stuck:
	case fighting && s.Robot != 0 && t.Robot == 0:
		t.afterWreck()
	case t.Phase == Choosing || t.Phase == Over:
		t.End = 0
		t.offerChoices()
	}
	if g.Watchful {
		t.react(&s)
	}
	t.run()
	return t.State, t.events
}

func changesSides(op schema.EffectOp) bool {
	return op == schema.Pilot || op == schema.Dismount || op == schema.Remount || op == schema.Abandon || op == schema.Become || op == schema.DuelOver
}

// Restarts lists the choices that start a new game from a finished one. Pass the To of one to Start.
func (g *Game) Restarts(s State) []int {
	if s.Phase != Over || s.Paragraph < 0 {
		return nil
	}
	var restarts []int
	for i, choice := range g.Book.Paragraphs[s.Paragraph].Choices {
		if _, exists := g.Index.Paragraphs[choice.To]; choice.Restart && exists {
			restarts = append(restarts, i)
		}
	}
	return restarts
}

// Has reports whether the hero can use the item with that index now.
func (s *Sheet) Has(item int) bool {
	place := s.Items.At(item)
	return place == Carried || place == Carried+s.Robot
}

// Offered is the effect that an Offering or a Picking asks about.
func (g *Game) Offered(s State) *schema.Effect {
	t := turn{Game: g, State: s}
	return &t.effects()[s.Effect]
}
