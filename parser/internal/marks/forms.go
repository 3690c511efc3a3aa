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

var forms = sync.OnceValue(listForms)

func listForms() []form {
	return []form{
		{"if", "`if key`, `if gold >= 5`, `if not (key or rope)`", (*clause).condition},
		{"take", "`take key`", thing(schema.Take, found.Item)},
		{"end", "`end victory`, `end death`, `end`", (*clause).ending},
		{"else", "`else`", (*clause).otherwise},
		{"must", "`must`", func(c *clause) { c.mark.Must = true }},

		{"whenever", "`whenever gold >= 7`", (*clause).whenever},
		{"may", "`may take key`, `may buy rope for 2 gold`, `may sell rope for 1 gold`, `may rest; stamina +2`", (*clause).may},
		{"choose", "`choose 2 of key, rope, climbing`", (*clause).choose},
		{"drop", "`drop key`, `drop everything`", (*clause).drop},
		{"regain", "`regain everything`", func(c *clause) { c.expect("everything"); c.everyItem(schema.Regain) }},
		{"note", "`note frost`", thing(schema.Note, found.Codeword)},
		{"erase", "`erase frost`", thing(schema.Erase, found.Codeword)},
		{"learn", "`learn climbing`", thing(schema.Learn, found.Discipline)},

		{"pilot", "`pilot vigie`", robotEffect(schema.Pilot)},
		{"dismount", "`dismount`", robotEffect(schema.Dismount)},
		{"remount", "`remount`, `remount vigie`", robotEffect(schema.Remount)},
		{"abandon", "`abandon`", robotEffect(schema.Abandon)},
		{"become", "`become vigie`", robotEffect(schema.Become)},
		{"tag", "`tag flyer`", func(c *clause) { name, _ := c.name(); c.mark.Tags = append(c.mark.Tags, fold.ID(name)) }},

		{"test", "`test luck`, `test skill`, `test skill +2`, `test stamina 4d6`", (*clause).test},
		{"lucky", "`lucky`", outcome(schema.Lucky, luck)},
		{"unlucky", "`unlucky`", outcome(schema.Unlucky, luck)},
		{"pass", "`pass`", outcome(schema.Pass, anySystem)},
		{"fail", "`fail`", outcome(schema.Fail, anySystem)},
		{"roll", "`roll 1d6`, `roll 2d6+1`", (*clause).roll},
		{"on", "`on 1-3`, `on 4, 6`, `on 9+`", (*clause).faces},

		{"win", "`win`", outcome(schema.Win, fights)},
		{"or win", "`after 2 rounds; or win`", func(c *clause) { c.needs(fights); c.mark.OrWin = true }},
		{"lose", "`lose`", outcome(schema.Lose, fights)},
		{"flee", "`flee`, `flee after 2`", (*clause).flee},
		{"destroyed", "`destroyed`", outcome(schema.Destroyed, robots)},
		{"after", "`after 4 rounds`", (*clause).afterRounds},
		{"when", "`when foe <= 2`, `when wounded`, `when foe wounded`, `when stamina <= 4`", (*clause).when},
		{"fight", "`fight together`, `fight attack -2`, `fight deal 4`, `fight take 3`, `fight flee-always`, `fight flee-free`, `fight ally first`, `fight group of 3`, `fight again`, `fight manual`, `fight no-parry`, `fight no-riposte`, `fight no-force`", (*clause).fightRule},
		{"foe", "`foe -2`, `foe skill -1`", (*clause).changeAtStart},
		{"against", "`fight attack +2 against flyer`", (*clause).againstEarlier},

		{"guard", "`guard 7`", (*clause).guard},
		{"blow", "`blow 1d6+2`, `blow none`", (*clause).blow},
		{"hit", "`hit`", outcome(schema.Hit, duels)},
		{"miss", "`miss`", outcome(schema.Miss, duels)},
		{"duel", "`duel over`", func(c *clause) { c.expect("over"); c.needs(duels); c.effect(schema.Effect{Op: schema.DuelOver}) }},

		{"secret", "`secret 245`, `secret +50`", (*clause).secret},
		{"and return", "`and return`", func(c *clause) { c.mark.Return = true }},
		{"return", "`return`", func(c *clause) { c.act(flow.Action{Choice: &schema.Choice{To: "^", Back: true, At: c.at()}}) }},
		{"todo", "`todo`", func(c *clause) { c.mark.Todo, c.next = true, len(c.tokens) }},
		{"pin", "`pin`", func(c *clause) { c.mark.Pin = true }},
		{"show", "`show if key`, `show on screen`, `show in print`", (*clause).show},
		{"prose", "`prose`", func(c *clause) { c.mark.Prose = true }},
		{"free", "`free`", func(c *clause) { c.mark.Free = true }},
		{"partly", "`partly`", func(c *clause) { c.mark.Free, c.mark.Partly = true, true }},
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
		c.needs(robots)
		effect := schema.Effect{Op: op}
		if op == schema.Pilot || op == schema.Become || op == schema.Remount && c.next < len(c.tokens) {
			effect.Name = c.robot()
		}
		c.effect(effect)
	}
}

func outcome(kind schema.OutcomeKind, needed feature) func(*clause) {
	return func(c *clause) {
		c.needs(needed)
		c.outcome(flow.Outcome{Kind: kind})
	}
}
