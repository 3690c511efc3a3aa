package engine

import (
	"slices"

	"gbtool/internal/book/digraph"
	"gbtool/schema"
)

// watch makes a change, and plays whatever that sets off.
func (t *turn) watch(change func(*turn)) {
	if !t.Watchful {
		change(t)
		return
	}
	before := t.State
	change(t)
	t.react(&before)
}

// react plays what a change of the sheet sets off. A rule that was itself set off sets off no other, so that none can run for ever.
func (t *turn) react(before *State) {
	if t.Sheet == before.Sheet || t.Phase == Over {
		return
	}
	becomes := func(c *schema.Condition) bool {
		now := t.Sheet
		t.Sheet = before.Sheet
		held := t.holds(c)
		t.Sheet = now
		return !held && t.holds(c)
	}
	if slices.ContainsFunc(t.Fatal, becomes) {
		t.finish(Death)
		return
	}
	for _, rule := range t.usual.rules {
		if rule.When == schema.OnceItHolds && Ends(rule.FightRule) && becomes(rule.If) {
			t.finish(ends[rule.Do[0].End])
			return
		}
	}
	for _, jump := range t.Jumps {
		if becomes(jump.Whenever) {
			t.jump(lookUp(t.Index.Paragraphs, jump.To))
			return
		}
	}
	for i, rule := range slices.Backward(t.usual.rules) {
		if rule.When == schema.OnceItHolds && before.Frame.When != onceItHolds && becomes(rule.If) {
			t.push(Frame{When: onceItHolds, Rule: i, Then: t.resumption()})
		}
	}
	t.weigh()
}

// Ends reports whether all that a rule does is end the game. Such a rule is set off even by another.
func Ends(rule *schema.FightRule) bool { return len(rule.Do) > 0 && rule.Do[0].Op == schema.DoEnd }

// Jumped stands for the index of a choice where a paragraph is left by one of the Jumps.
const Jumped = -2

// mostJumps in a row means that they send the reader round in a circle. No other link is followed without the reader.
const mostJumps = 100

func (t *turn) jump(to int) {
	t.jumps++
	if to < 0 || t.jumps > mostJumps {
		t.finish(pick(to < 0, Broken, Stuck))
		return
	}
	if t.InFight() {
		t.keepWounds()
	}
	t.leaveFight()
	t.Duel, t.Facts = Duel{}, Facts{}
	t.noteVisit()
	t.enter(to)
	t.weigh()
}

// Links is digraph.Links, with a way from each paragraph that may set off one of the Jumps.
func (g *Game) Links() digraph.Graph {
	links := digraph.Links(g.Book, g.Index.Paragraphs)
	for _, jump := range g.Jumps {
		if to, exists := g.Index.Paragraphs[jump.To]; exists {
			for _, from := range g.SetsOff(jump) {
				links[from] = append(links[from], to)
			}
		}
	}
	return links
}

// SetsOff lists the paragraphs in which one of the Jumps may be taken.
func (g *Game) SetsOff(jump *schema.Choice) (paragraphs []int) {
	watched, anywhere := map[string]bool{}, false
	EachQuestion(jump.Whenever, func(c *schema.Condition) {
		item, counter := lookUp(g.Index.Items, c.Name), lookUp(g.Index.Counters, c.Name)
		switch {
		case c.Op == schema.Compares || c.Op == schema.ScoreIs && c.Compare == "" && counter >= 0:
		case c.Op == schema.CounterIs && counter < 0:
		case c.Op == schema.HasItem && item >= 0 && g.Book.Items[item].Heals == 0 && !g.Book.Items[item].Fixed && g.System.Bag == 0,
			c.Op == schema.CounterIs && g.Book.Counters[counter].Heals == 0 && c.Name != g.System.Fight.Force,
			c.Op == schema.HasCodeword, c.Op == schema.HasDiscipline:
			watched[c.Name] = true
		default:
			anywhere = true
		}
	})
	changes := func(p *schema.Paragraph) (changed bool) {
		EachEffect(p, func(e *schema.Effect) { changed = changed || watched[e.Name] })
		return changed || slices.ContainsFunc(p.Sentences, func(s schema.Sentence) bool { return s.Mentions != nil })
	}
	anywhere = anywhere || changes(&g.Everywhere)
	inFights := changes(&g.InFights)
	for i := range g.Book.Paragraphs {
		if p := &g.Book.Paragraphs[i]; anywhere || inFights && len(p.Enemies) > 0 || changes(p) {
			paragraphs = append(paragraphs, i)
		}
	}
	return paragraphs
}

// watched lists the conditions that set something off as soon as they hold.
func (g *Game) watched() []*schema.Condition {
	conditions := slices.Clone(g.Fatal)
	for _, jump := range g.Jumps {
		conditions = append(conditions, jump.Whenever)
	}
	for _, rule := range g.usual.rules {
		if rule.When == schema.OnceItHolds {
			conditions = append(conditions, rule.If)
		}
	}
	return conditions
}

// feelsWounds reports whether a condition reads anything that blows, Luck spent on them, a wreck or healing can change.
func (g *Game) feelsWounds(condition *schema.Condition) (feels bool) {
	EachQuestion(condition, func(c *schema.Condition) {
		switch c.Op {
		case schema.HasCodeword, schema.HasDiscipline, schema.Visited:
		case schema.HasItem:
			item := lookUp(g.Index.Items, c.Name)
			feels = feels || item >= 0 && (g.Book.Items[item].Heals > 0 || g.Book.Items[item].Fixed)
		case schema.CounterIs:
			counter := lookUp(g.Index.Counters, c.Name)
			feels = feels || counter >= 0 && g.Book.Counters[counter].Heals > 0
		case schema.ScoreIs:
			feels = feels || slices.Contains([]schema.Score{schema.Stamina, schema.Luck, schema.Defence}, schema.Score(c.Name))
		case schema.IsPiloting, schema.RobotTag, schema.SpeedIs, schema.Compares, schema.Not, schema.And, schema.Or:
			// These ask about the robot, or are formulas, whose Attack Strength depends on it.
			feels = feels || len(g.Book.Robots) > 0
		}
	})
	return feels
}

// feelsHealing reports whether healing could make a condition hold. It errs towards yes.
func (g *Game) feelsHealing(c *schema.Condition) bool {
	if c.Op == schema.And || c.Op == schema.Or {
		return slices.ContainsFunc(c.Args, func(part schema.Condition) bool { return g.feelsHealing(&part) })
	}
	asksIfLow := c.Op == schema.ScoreIs && (c.Compare == "<" || c.Compare == "<=")
	return !asksIfLow && g.feelsWounds(c)
}
