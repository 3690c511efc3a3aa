package engine_test

import (
	"encoding/json"
	"errors"
	"math"
	"testing"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

func TestHeroIsRolledAsTheRulesSay(t *testing.T) {
	game := load(t, "---\nrules: robots\n---\n## 1\n\nHome. {end victory}\n")
	if got, want := game.RollHero(&dice.Script{1, 2, 3, 6}), (engine.Hero{Skill: 7, Stamina: 17, Luck: 12}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got, err := game.ParseHero(engine.Hero{Luck: 3}, "HABILETÉ=7, stamina = 14"); err != nil || got != (engine.Hero{Skill: 7, Stamina: 14, Luck: 3}) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, text := range []string{"skill", "skill=x", "stamina=0", "luck=-1", "fate=1", "defence=3", "skill=7,"} {
		if _, err := game.ParseHero(engine.Hero{}, text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestEditsAndRestarts(t *testing.T) {
	game := load(t, "---\nrules: classic\nitems: {key: {name: key}}\n---\n## 1\n\nTurn to 2. {if key}\n\n## 2\n\nDark. {end death}\n\nTurn to 1.\n")
	source := dice.NewSeeded(1)
	s, _ := game.Start(game.RollHero(source), "1", source)
	if _, _, err := game.Apply(s, engine.Action{Kind: engine.Choose}, source); !errors.Is(err, engine.ErrClosed) {
		t.Fatalf("a closed choice gave %v", err)
	}
	s, _ = game.Edit(s, schema.Effect{Op: schema.Take, Name: "key"}, source)
	s, _, err := game.Apply(s, engine.Action{Kind: engine.Choose}, source)
	if err != nil || s.End != engine.Death || len(game.Restarts(s)) != 1 {
		t.Errorf("after taking the key by hand: %v, %+v, restarts %v", err, game.Snapshot(s), game.Restarts(s))
	}
}

// Outcomes takes short cuts through the dice, which real rolls must bear out.
func TestOutcomesAreWhatApplyDoes(t *testing.T) {
	const tries = 150
	phases := map[engine.Phase]bool{}
	books := []string{"---\nrules: classic\nitems: [key, rope]\nbag: 1\nalways: [each paragraph; may rest; stamina +1]\n---\n## 1\n\nA chest. {take key, rope} Turn to 1.\n"}
	for seed := range uint64(90) {
		books = append(books, randombook.Any(seed))
	}
	for seed, text := range books {
		game, source := load(t, text), dice.NewSeeded(uint64(seed))
		s, _ := game.Start(game.RollHero(source), "1", source)
		keys, shots := map[string]engine.State{}, map[string]engine.State{}
		for steps := 0; s.Phase != engine.Over && steps < 30; steps++ {
			phases[s.Phase] = true
			actions := game.Actions(s)
			action, counts := actions[source.Face(len(actions))-1], map[engine.State]int{}
			from := s
			for range tries {
				s, _, _ = game.Apply(from, action, source)
				counts[s]++
			}
			total := 0.0
			for _, outcome := range game.Outcomes(from, action) {
				p := outcome.Chance
				if math.Abs(float64(counts[outcome.State])-tries*p) > 2+5*math.Sqrt(max(tries*p*(1-p), 0)) {
					t.Fatalf("seed %d: %+v came %d times in %d, with chance %v", seed, game.Snapshot(outcome.State), counts[outcome.State], tries, p)
				}
				total += p
				delete(counts, outcome.State)
				shot, _ := json.Marshal(game.Snapshot(outcome.State))
				checkDistinct(t, shots, string(shot), outcome.State)
				checkDistinct(t, keys, string(outcome.State.AppendKey(nil)), outcome.State)
			}
			if math.Abs(total-1) > 1e-12 || len(counts) > 0 {
				t.Fatalf("seed %d: chances add up to %v, and %d states were not foreseen", seed, total, len(counts))
			}
		}
	}
	for phase := engine.Fork; phase < engine.Over; phase++ {
		if !phases[phase] {
			t.Errorf("no play waited in %v", phase)
		}
	}
}

func checkDistinct(t *testing.T, seen map[string]engine.State, form string, s engine.State) {
	t.Helper()
	if other, known := seen[form]; known && other != s {
		t.Fatalf("two states have the form %q", form)
	}
	seen[form] = s
}
