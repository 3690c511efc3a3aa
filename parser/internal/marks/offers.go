package marks

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gbtool/internal/base/i18n"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// may reads `may take key`, `may buy rope for 2 gold`, `may pilot vigie`, and `may rest`, whose effects are the clauses that follow.
func (c *clause) may() {
	switch {
	case c.accept("take"):
		thing(schema.MayTake, found.Item)(c)
	case c.accept("buy"):
		c.shop((*clause).bought)
	case c.seesSale():
		c.accept("sell")
		c.shop((*clause).sold)
	case slices.ContainsFunc([]string{"pilot", "remount", "become", "dismount", "learn", "note", "drop"}, c.sees):
		c.mark.offer = &offer{from: len(c.mark.Actions), at: c.at()}
		c.dispatch()
	default:
		c.mark.offer = &offer{label: c.label(), from: len(c.mark.Actions), at: c.at()}
	}
}

// label takes the rest of the clause as words for the reader.
func (c *clause) label() string {
	if c.next == len(c.tokens) {
		c.malformed()
		return ""
	}
	label := strings.Trim(c.written(c.next, len(c.tokens)), `"“”«» `)
	c.next = len(c.tokens)
	first, size := utf8.DecodeRuneInString(label)
	return string(unicode.ToUpper(first)) + label[size:]
}

// offer is a `may` whose effects are the mark's actions from some place on.
type offer struct {
	label string
	from  int
	at    schema.Position
}

func (m *Mark) closeOffer() {
	if m.offer == nil || m.Faulty {
		return
	}
	offered := schema.Offer{Label: m.offer.label}
	sound := len(m.Actions) > m.offer.from
	for _, action := range m.Actions[m.offer.from:] {
		offered.Effects = append(offered.Effects, action.Effects...)
		sound = sound && action.Effects != nil && action.Effects[0].Op != schema.Pick && action.Effects[0].Op != schema.MayTake
	}
	m.Actions = m.Actions[:m.offer.from]
	if !sound {
		m.fault(i18n.T("What `may` offers must be one or more plain effects."),
			i18n.T("Write it like `may take key`, or `may rest; stamina +2; gold -1`."))
		return
	}
	m.Actions = append(m.Actions, flow.Action{At: m.offer.at, Effects: []schema.Effect{{Op: schema.Pick, Offers: []schema.Offer{offered}, At: m.offer.at}}})
}

var givenBy = map[found.Kind]schema.EffectOp{found.Item: schema.Take, found.Codeword: schema.Note, found.Discipline: schema.Learn}

// ware reads a thing to be had, or some of a counter. It is on offer to a hero who lacks it.
func (c *clause) ware() schema.Offer {
	many := 1
	if c.peek().Kind == words.Number {
		many = c.number()
	}
	name, at := c.name()
	entry := c.declared(name, at, found.Item, found.Discipline, found.Codeword, found.Counter)
	if entry.Kind == found.Counter {
		score, counter := c.scoreOrCounter(name, at)
		return schema.Offer{Effects: []schema.Effect{{Op: schema.Gain, Score: score, Name: counter, Amount: schema.Dice{Bonus: many}, At: at}}}
	}
	if many != 1 {
		c.malformed()
	}
	return schema.Offer{
		If:      flow.Negate(&schema.Condition{Op: schema.ConditionOp(entry.Kind), Name: entry.ID, At: at}),
		Effects: []schema.Effect{{Op: givenBy[entry.Kind], Name: entry.ID, At: at}},
	}
}

// seesSale tells `may sell rope for 1 gold` from an offer in the writer's own words, such as `may sell your soul; gold +9`.
func (c *clause) seesSale() bool {
	trial := *c
	trial.quiet, trial.stopAt = true, "for"
	if !trial.accept("sell") {
		return false
	}
	trial.name()
	return trial.accept("for") && trial.peek().Kind == words.Number
}

// shop reads a list of deals, each of which can be made for as long as its condition holds.
func (c *clause) shop(deal func(*clause) schema.Offer) {
	pick := schema.Effect{Op: schema.Pick}
	c.stopAt = "for"
	for more := true; more && !c.failed; more = c.accept(",") || c.accept("and") {
		offer := deal(c)
		offer.Repeats = true
		pick.Offers = append(pick.Offers, offer)
	}
	// `may buy …; may sell …` is one shop, where the reader can sell first.
	if last := len(c.mark.Actions) - 1; last >= 0 && !c.failed && flow.IsShop(c.mark.Actions[last].Effects) {
		pick.Offers = slices.Concat(c.mark.Actions[last].Effects[0].Offers, pick.Offers)
		c.mark.Actions = slices.Clip(c.mark.Actions[:last])
	}
	c.effect(pick)
}

// price reads `for 2 gold`, as a change of that counter.
func (c *clause) price(op schema.EffectOp) schema.Effect {
	c.expect("for")
	amount := c.number()
	name, at := c.name()
	score, money := c.scoreOrCounter(name, at)
	if score != "" {
		c.malformed()
	}
	return schema.Effect{Op: op, Name: money, Amount: schema.Dice{Bonus: amount}, At: at}
}

func (c *clause) bought() schema.Offer {
	ware := c.ware()
	price := c.price(schema.Loss)
	ware.If = flow.All(ware.If, &schema.Condition{Op: schema.CounterIs, Name: price.Name, Compare: ">=", Value: price.Amount.Bonus, At: price.At})
	ware.Effects = append(ware.Effects, price)
	return ware
}

func (c *clause) sold() schema.Offer {
	name, at := c.name()
	item := c.declared(name, at, found.Item).ID
	return schema.Offer{
		If:      &schema.Condition{Op: schema.HasItem, Name: item, At: at},
		Effects: []schema.Effect{{Op: schema.Drop, Name: item, At: at}, c.price(schema.Gain)},
	}
}

func (c *clause) choose() {
	pick := schema.Effect{Op: schema.Pick, Count: c.number()}
	c.expect("of")
	for more := true; more && !c.failed; more = c.accept(",") || c.accept("or") || c.accept("and") {
		pick.Offers = append(pick.Offers, c.ware())
	}
	if pick.Count == 0 || pick.Count > len(pick.Offers) {
		c.malformed()
	}
	c.effect(pick)
}

func (c *clause) drop() {
	if name, _ := c.peekName(); !c.isDeclared(name) && c.accept("everything") {
		c.everyItem(schema.Seize)
		return
	}
	thing(schema.Drop, found.Item)(c)
}

func (c *clause) everyItem(op schema.EffectOp) {
	var effects []schema.Effect
	for _, id := range c.Names.IDs(found.Item) {
		effects = append(effects, schema.Effect{Op: op, Name: id, At: c.at()})
	}
	if effects != nil {
		c.act(flow.Action{Effects: effects})
	}
}
