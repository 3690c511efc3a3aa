// Package books holds the sample books. Its tests keep them clean, winnable and a full tour of the format.
package books

import (
	"fmt"
	"slices"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/lint"
	"gbtool/parser"
	"gbtool/schema"
)

var samples = []struct {
	dir, lang  string
	rules      schema.Rules
	paragraphs int
	victories  int
	// chance is the figure that README.md gives.
	chance string
}{
	{"vigie", "fr", schema.Robots, 80, 3, "75%"},
	{"lantern", "en", schema.Classic, 50, 3, "69%"},
	{"moine", "fr", schema.Duel, 50, 2, "70%"},
	{"salt", "en", schema.OwnRules, 13, 1, "89%"},
}

func load(t *testing.T, dir string) *parser.Manuscript {
	t.Helper()
	m, err := parser.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestBooksHaveNoFindingNotEvenANote(t *testing.T) {
	for _, sample := range samples {
		m := load(t, sample.dir)
		for _, finding := range lint.Check(m) {
			t.Errorf("%s/%s: %s [%s]", sample.dir, finding.At, finding.Message.EN, finding.Rule)
		}
		if b := m.Book; b.Lang != sample.lang || b.Rules != sample.rules || len(b.Paragraphs) < sample.paragraphs || b.Victories != sample.victories {
			t.Errorf("got %s, %s, %d paragraphs and %d victories, want %+v", b.Lang, b.Rules, len(b.Paragraphs), b.Victories, sample)
		}
	}
}

func TestTheMiddleHeroHasAFairChance(t *testing.T) {
	for _, sample := range samples {
		t.Run(sample.dir, func(t *testing.T) {
			t.Parallel()
			game := engine.New(load(t, sample.dir).Book)
			win := solve.New(game).Chances(t.Context(), []engine.Hero{game.HeroBy(dice.Middle)}, solve.Query{})[0].Win
			if !win.Exact() || fmt.Sprintf("%.0f%%", 100*win.Low) != sample.chance {
				t.Errorf("the chance to win is %v, want %s", win, sample.chance)
			}
		})
	}
}

func TestNoFightIsPlayedByHand(t *testing.T) {
	for _, sample := range samples {
		for _, p := range load(t, sample.dir).Book.Paragraphs {
			for _, step := range p.Steps {
				if step.Fight != nil && (step.Fight.Manual || slices.ContainsFunc(step.Fight.Rules, func(r schema.FightRule) bool { return r.Kind == schema.ByHand })) {
					t.Errorf("%s has one at %s", sample.dir, p.ID)
				}
			}
		}
	}
}

func TestBooksUseTheWholeFormat(t *testing.T) {
	used := features{}
	for _, sample := range samples {
		book := load(t, sample.dir).Book
		for _, robot := range book.Robots {
			used.addRules(robot.Rules)
		}
		for i := range book.Paragraphs {
			used.addParagraph(&book.Paragraphs[i])
		}
	}
	for _, feature := range []any{
		schema.Luck, schema.Skill, schema.Victory, schema.Death, schema.End,
		schema.FootEnemy, schema.RobotEnemy, schema.DuelEnemy,

		schema.Gain, schema.Loss, schema.Set, schema.Restore, schema.Bonus, schema.OnFoot, schema.Piloting,
		schema.Take, schema.MayTake, schema.Drop, schema.Note, schema.Erase, schema.Learn,
		schema.Pilot, schema.Dismount, schema.Remount, schema.Abandon, schema.DuelOver,

		schema.HasItem, schema.HasCodeword, schema.HasDiscipline, schema.Visited, schema.IsPiloting, schema.RobotTag,
		schema.SpeedIs, schema.ScoreIs, schema.CounterIs, schema.Not, schema.And, schema.Or,

		schema.Lucky, schema.Unlucky, schema.Pass, schema.Fail, schema.Rolled, schema.Win, schema.Flee, schema.Destroyed,
		schema.Lose, schema.Rounds, schema.FoeAtMost, schema.Wounded, schema.FoeWounded, schema.Hit, schema.Miss,

		schema.Together, schema.Attack, schema.Deal, schema.Suffer, schema.FleeAlways,
		schema.HeroGuard, schema.Blow, schema.Throw, schema.NoParry, schema.NoRiposte,

		"named", "pin", "allow", "must", "secret", "secret offset", "restart", "roll", "several enemies", "initial", "against",
	} {
		if !used[feature] {
			t.Errorf("no book uses %T %v", feature, feature)
		}
	}
}

// features is a set of the schema's constants, and of names for what has none.
type features map[any]bool

func (f features) addIf(used bool, name string) { f[name] = f[name] || used }

func (f features) addParagraph(p *schema.Paragraph) {
	f.addIf(p.Number == 0, "named")
	f.addIf(p.Pin, "pin")
	f.addIf(len(p.Allows) > 0, "allow")
	for _, enemy := range p.Enemies {
		f[enemy.Kind] = true
	}
	for _, choice := range p.Choices {
		f.addGuard(choice.Guard)
		f.addIf(choice.Must, "must")
		f.addIf(choice.Secret && choice.Offset == 0, "secret")
		f.addIf(choice.Offset != 0, "secret offset")
		f.addIf(choice.Restart, "restart")
	}
	for _, step := range p.Steps {
		f.addGuard(step.Guard)
		f[step.Test], f[step.End] = true, true
		f.addIf(step.Roll.Count > 0, "roll")
		if fight := step.Fight; fight != nil {
			f.addRules(fight.Rules)
			f.addIf(len(fight.Enemies) > 1, "several enemies")
		}
	}
	engine.EachEffect(p, func(effect *schema.Effect) {
		f[effect.Op], f[effect.Applies] = true, true
		f.addIf(effect.Initial, "initial")
	})
}

func (f features) addRules(rules []schema.FightRule) {
	for _, rule := range rules {
		f[rule.Kind] = true
		f.addIf(rule.Against != "", "against")
	}
}

func (f features) addGuard(guard schema.Guard) {
	if guard.On != nil {
		f[guard.On.Kind] = true
	}
	if guard.If != nil {
		f.addCondition(*guard.If)
	}
}

func (f features) addCondition(condition schema.Condition) {
	f[condition.Op] = true
	for _, operand := range condition.Args {
		f.addCondition(operand)
	}
}
