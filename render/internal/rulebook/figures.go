package rulebook

import (
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// testOfLuck has the engine play one test, and gives the total that it asked for and the Luck that it cost.
// The chapter's figures all come from the engine, so that the two cannot drift apart.
func testOfLuck(rules schema.Rules) (against, cost int) {
	game := engine.New(&schema.Book{Rules: rules, Paragraphs: []schema.Paragraph{{Steps: []schema.Step{{Test: schema.Luck}}}}})
	before, _ := game.Start(engine.Hero{Stamina: 1, Luck: 12}, "", &dice.Script{})
	after, events, _ := game.Apply(before, engine.Action{Kind: engine.Roll}, &dice.Script{})
	return events[0].Against, before.Luck - after.Luck
}
