package marks

import (
	"sync"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/schema"
)

// form is a clause that starts with a keyword.
type form struct {
	keyword string
	usage   string
	read    func(*clause)
}

var forms func() []form

func init() { forms = sync.OnceValue(listForms) }

func listForms() []form {
	fights := []schema.Rules{schema.Classic, schema.Robots, schema.Duel}
	return []form{
		{"if", "`if key`, `if gold >= 5`, `if not (key or rope)`", (*clause).condition},
		{"take", "`take key`", thing(schema.Take, found.Item)},
		{"end", "`end victory`, `end death`, `end`", (*clause).ending},
		{"else", "`else`", (*clause).otherwise},
		{"must", "`must`", func(c *clause) { c.mark.Must = true }},

		{"may", "`may take key`", func(c *clause) { c.expect("take"); thing(schema.MayTake, found.Item)(c) }},
		{"drop", "`drop key`", thing(schema.Drop, found.Item)},
		{"note", "`note frost`", thing(schema.Note, found.Codeword)},
		{"erase", "`erase frost`", thing(schema.Erase, found.Codeword)},
		{"learn", "`learn climbing`", thing(schema.Learn, found.Discipline)},

		{"pilot", "`pilot vigie`", robotEffect(schema.Pilot)},
		{"dismount", "`dismount`", robotEffect(schema.Dismount)},
		{"remount", "`remount`, `remount vigie`", robotEffect(schema.Remount)},
		{"abandon", "`abandon`", robotEffect(schema.Abandon)},
		{"tag", "`tag flyer`", func(c *clause) { name, _ := c.name(); c.mark.Tags = append(c.mark.Tags, fold.ID(name)) }},

		{"test", "`test luck`, `test skill`, `test skill +2`, `test stamina 4d6`", (*clause).test},
		{"lucky", "`lucky`", outcome(schema.Lucky, fights...)},
		{"unlucky", "`unlucky`", outcome(schema.Unlucky, fights...)},
		{"pass", "`pass`", outcome(schema.Pass)},
		{"fail", "`fail`", outcome(schema.Fail)},
		{"roll", "`roll 1d6`, `roll 2d6+1`", (*clause).roll},
		{"on", "`on 1-3`, `on 4, 6`, `on 9+`", (*clause).faces},

		{"win", "`win`", outcome(schema.Win, fights...)},
		{"lose", "`lose`", outcome(schema.Lose, fights...)},
		{"flee", "`flee`, `flee after 2`", (*clause).flee},
		{"destroyed", "`destroyed`", outcome(schema.Destroyed, schema.Robots)},
		{"after", "`after 4 rounds`", (*clause).afterRounds},
		{"when", "`when foe <= 2`, `when wounded`, `when foe wounded`", (*clause).when},
		{"fight", "`fight together`, `fight attack -2`, `fight deal 4`, `fight take 3`, `fight flee-always`, `fight manual`, `fight no-parry`, `fight no-riposte`", (*clause).fightRule},
		{"against", "`fight attack +2 against flyer`", (*clause).againstEarlier},

		{"guard", "`guard 7`", (*clause).guard},
		{"blow", "`blow 1d6+2`, `blow none`", (*clause).blow},
		{"hit", "`hit`", outcome(schema.Hit, schema.Duel)},
		{"miss", "`miss`", outcome(schema.Miss, schema.Duel)},
		{"duel", "`duel over`", func(c *clause) { c.expect("over"); c.only(schema.Duel); c.effect(schema.Effect{Op: schema.DuelOver}) }},

		{"secret", "`secret 245`, `secret +50`", (*clause).secret},
		{"and return", "`and return`", func(c *clause) { c.mark.Return = true }},
		{"return", "`return`", func(c *clause) { c.act(flow.Action{Choice: &schema.Choice{To: "^", Back: true, At: c.at()}}) }},
		{"todo", "`todo`", func(c *clause) { c.mark.Todo, c.next = true, len(c.tokens) }},
		{"pin", "`pin`", func(c *clause) { c.mark.Pin = true }},
		{"prose", "`prose`", func(c *clause) { c.mark.Prose = true }},
		{"free", "`free`", func(c *clause) { c.mark.Free = true }},
		{"ally", "`ally`", func(c *clause) { c.mark.Ally = true }},
		{"allow", "`allow dead-end`", (*clause).allow},
	}
}

func thing(op schema.EffectOp, kind found.Kind) func(*clause) {
	return func(c *clause) {
		for more := true; more; more = c.accept(",") || c.accept("and") {
			name, at := c.name()
			c.effect(schema.Effect{Op: op, Name: c.declared(name, at, kind).ID})
		}
	}
}

func robotEffect(op schema.EffectOp) func(*clause) {
	return func(c *clause) {
		c.only(schema.Robots)
		effect := schema.Effect{Op: op}
		if op == schema.Pilot || op == schema.Remount && c.next < len(c.tokens) {
			effect.Name = c.robot()
		}
		c.effect(effect)
	}
}

func outcome(kind schema.OutcomeKind, systems ...schema.Rules) func(*clause) {
	return func(c *clause) {
		if systems != nil {
			c.only(systems...)
		}
		c.outcome(flow.Outcome{Kind: kind})
	}
}
