package solve

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// call is a node's use of a fight. A fight reads little of the sheet, so one program serves all the states that agree on that.
type call struct {
	program *program
	// exits holds the node that each of the program's exits leads to.
	exits []callExit
}

// callExit is where one exit of a fight leads in the graph of the book.
type callExit struct {
	node int32
	// defence is the index on that axis after a wreck, and otherwise -1.
	defence int32
}

// fightView is what a fight can tell of the sheet, beside the hero's Attack Strength.
type fightView struct {
	relevance
	asksSkill bool
	// likeness is equal for fights that differ only in their names and their paragraphs.
	likeness string
	// contained is set when it neither asks about a gauge nor changes anything else.
	contained bool
	// tooLarge is set once it has outgrown a program. Another Attack Strength would not make it smaller.
	tooLarge bool
}

func (e *explorer) fightView(s *engine.State) *fightView {
	book := e.game.Book
	fight := book.Paragraphs[s.Paragraph].Steps[s.Step].Fight
	if view, known := e.fightViews[fight]; known {
		return view
	}
	view := &fightView{relevance: relevance{needs: make([]int, len(book.Counters))}, contained: true}
	note := func(condition *schema.Condition) {
		e.noteCondition(&view.relevance, condition)
		engine.EachQuestion(condition, func(c *schema.Condition) {
			if c.Op == schema.ScoreIs && c.Name == string(schema.Skill) {
				view.asksSkill = true
			} else if c.Op == schema.ScoreIs && e.game.Uses(schema.Score(c.Name)) || c.Op == schema.CounterIs && e.counter >= 0 && c.Name == book.Counters[e.counter].ID {
				view.contained = false
			}
		})
	}
	engine.EachCondition(&e.game.InFights, note)
	engine.EachCondition(&schema.Paragraph{Steps: []schema.Step{{Fight: fight}}}, note)
	view.contained = view.contained && e.game.SelfContained(&book.Paragraphs[s.Paragraph], fight)
	view.likeness = likenessOf(&book.Paragraphs[s.Paragraph], fight)
	e.fightViews[fight] = view
	return view
}

// likenessOf is JSON, since that holds all that a player needs of a fight.
func likenessOf(p *schema.Paragraph, fight *schema.Fight) string {
	enemies := slices.Clone(p.Enemies)
	for i := range enemies {
		enemies[i].Name, enemies[i].ID, enemies[i].At = "", "", schema.Position{}
	}
	text, err := json.Marshal([]any{enemies, fight})
	if err != nil {
		return p.ID
	}
	return string(text)
}

// programKey leaves in e.key all that the program of a fight depends on.
func (e *explorer) programKey(root engine.State, view *fightView) {
	winLeadsOn := e.game.WinLeadsOn(&e.game.Book.Paragraphs[root.Paragraph], root.Step, root.Gone)
	root.Paragraph = 0
	e.key = append(strconv.AppendBool(root.AppendKey(e.key[:0]), winLeadsOn), view.likeness...)
}

// fightRoot simplifies a state to what its fight can tell, so that one program serves as many as can be.
func (g *graph) fightRoot(s engine.State, view *fightView) engine.State {
	// All that adds to Attack Strength becomes one bonus.
	strength := g.game.Foes(s)[0].Terms.Strength
	view.forget(&s)
	s.FootBonus, s.PilotBonus = 0, 0
	if !view.asksSkill {
		s.Skill, s.InitialSkill = 0, 0
	}
	s.FootBonus = strength - g.game.Foes(s)[0].Terms.Strength
	s.PilotBonus = s.FootBonus

	// Initial values only say how large the program must be, so they are rounded up. A pilot's Stamina plays no part.
	const likelyGain = 2
	s.InitialStamina = max(s.InitialStamina, g.hero.Stamina+min(g.ranges.stamina.gains, likelyGain))
	s.InitialLuck = max(s.InitialLuck, g.hero.Luck+min(g.ranges.luck.gains, likelyGain))
	if s.Robot != 0 {
		s.InitialStamina = 1
	}
	return s
}

// call gives the call for a node that faces a fight, or nil if the fight must be explored in place.
func (e *explorer) call(ctx context.Context, from *pending) (c *call, tooLarge bool) {
	if from.state.Phase != engine.Facing || e.fight != nil {
		return nil, false
	}
	view := e.fightView(&from.state)
	if !view.contained || view.tooLarge {
		return nil, view.tooLarge
	}
	root := e.fightRoot(from.state, view)
	e.programKey(root, view)
	program, known := e.programs[string(e.key)]
	if !known {
		program = e.compileFight(ctx, root, view)
		// Running out of time says nothing about the fight.
		if program != nil || ctx.Err() == nil {
			e.programs[string(e.key)] = program
		}
	}
	if program == nil {
		return nil, view.tooLarge
	}
	c = &call{program: program, exits: make([]callExit, 0, len(program.exits))}
	e.bytes += callBytes
	for _, exit := range program.exits {
		s := from.state
		s.Place, s.Paragraph = exit.Place, from.state.Paragraph
		wrecked := exit.Robot != s.Robot
		if wrecked {
			s = e.game.WithoutRobot(s)
		}
		at := e.simplify(&s)
		if !wrecked {
			at[defenceAxis] = -1
		}
		c.exits = append(c.exits, callExit{e.reached(&s, from.stage, e.strays), at[defenceAxis]})
	}
	return c, false
}

// compileFight explores a fight by itself, up to its exits.
func (e *explorer) compileFight(ctx context.Context, root engine.State, view *fightView) *program {
	inner := e.newExplorer(e.goal, e.hero, -1)
	inner.fight, inner.probe.StopAfterFights = &view.relevance, true
	inner.reached(&root, 0, 0)
	inner.explore(ctx, func() bool { return inner.work > largestFight })
	if inner.waiting > 0 {
		view.tooLarge = inner.work > largestFight
		return nil
	}
	program := compile(inner.graph, inner.exits)
	if program != nil {
		program.gauges = engine.LuckGauge | engine.StaminaGauge
		if root.Robot != 0 {
			program.gauges = engine.LuckGauge | engine.DefenceGauge
		}
		program.id, program.sheet = int32(len(e.programs)), root.Sheet
		e.sharedBytes += inner.bytes + program.bytes()
	}
	e.work += inner.work
	return program
}
