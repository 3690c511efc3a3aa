package solve

import (
	"strings"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
)

func TestWhichFightsAreCompiled(t *testing.T) {
	const (
		clash  = "fight: {round: ['clash 1d3 + might against 1d3 + foe might']}"
		misses = "fight: {round: ['roll 1d4; if roll > 2; deal 1d2', 'each foe; foe roll 1d4; if foe roll > 2; take 1d2']}"
	)
	for name, c := range map[string]struct {
		rules    string
		compiled bool
	}{
		"a clash":               {clash, true},
		"both sides can miss":   {misses, true},
		"a bag":                 {clash + "\nbag: 2", true},
		"a rule on other score": {clash + "\nalways: ['whenever sanity <= 1; health -1']", true},
		"a rule on wounds":      {clash + "\nalways: ['whenever health <= 2; sanity -1']", false},
		"a rule on healing":     {clash + "\nalways: ['whenever health >= 5; sanity -1']", false},
		"a rule on meals":       {clash + "\nalways: ['whenever meals = 0; sanity -1']", false},
		"inner force":           {"fight: {round: ['strike 1d4 against 2 for 1', 'take 1'], force: darts}", false},
	} {
		game := load(t, strings.ReplaceAll("---\nlang: en\nrules: own\nenemies: [might, health]\ncounters: {darts: 2, meals: {start: 1, heals: 2}}\n"+
			"scores: {might: 2, health: {start: 5, fatal: true}, sanity: {start: 2, fatal: true}}\n"+c.rules+"\n---"+
			" / ## 1 / Oh. {sanity -1; health -1} / ORC MIGHT 2 HEALTH 4 / Turn to 2. {win} / ## 2 / Home. {end victory}\n", " / ", "\n\n"))
		hero := game.HeroBy(dice.Middle)
		want, _ := bruteForce(game, hero, 20_000)
		got := New(game).Best(t.Context(), hero, Query{})
		compiled := got.of.anyNode(func(n *node) bool { return n.call != nil })
		if !near(got.Win, want, 1e-9) || want.Low == 0 || compiled != c.compiled {
			t.Errorf("%s: got %+v, want %+v; compiled: %v", name, got.Win, want, compiled)
		}
	}
}

func TestFightsThatAreAlikeShareAProgram(t *testing.T) {
	game := book(t, "", "RAT SKILL 7 STAMINA 6 / Turn to 2.", "BAT SKILL 7 STAMINA 6 / Turn to 3.", "CAT SKILL 8 STAMINA 6 / Turn to 90.")
	s := New(game).search(Query{}, []engine.Hero{game.HeroBy(dice.Middle)})
	s.run(t.Context())
	if len(s.programs) != 2 {
		t.Errorf("got %d programs for two kinds of enemy", len(s.programs))
	}
}
