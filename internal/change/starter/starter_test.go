package starter_test

import (
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/starter"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/lint"
	"gbtool/parser"
	"gbtool/schema"
)

func TestStartersAreCleanAndWinnableInBothLanguagesAlike(t *testing.T) {
	for _, rules := range []schema.Rules{schema.Classic, schema.Robots, schema.Duel, schema.OwnRules, schema.NoRules} {
		t.Run(string(rules), func(t *testing.T) {
			english, french := chance(t, create(t, rules, i18n.English)), chance(t, create(t, rules, i18n.French))
			if !english.Exact() || english.Low < 0.5 {
				t.Errorf("the chance to win is %v, want one figure of at least a half", english)
			}
			if english != french {
				t.Errorf("the chance to win is %v in English and %v in French", english, french)
			}
		})
	}
}

func create(t *testing.T, rules schema.Rules, lang i18n.Lang) *schema.Book {
	t.Helper()
	dir := t.TempDir()
	if _, err := starter.Create(dir, rules, lang); err != nil {
		t.Fatal(err)
	}
	m, err := parser.Load(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range lint.Check(m) {
		t.Errorf("%s: %s: %s [%s]", lang, finding.At, finding.Message.EN, finding.Rule)
	}
	if m.Book.Rules != rules || m.Book.Lang != string(lang) || len(m.Book.Inferred) > 0 {
		t.Errorf("%s: got rules %s in %s, with %v inferred", lang, m.Book.Rules, m.Book.Lang, m.Book.Inferred)
	}
	return m.Book
}

func chance(t *testing.T, book *schema.Book) solve.Bounds {
	t.Helper()
	game := engine.New(book)
	return solve.New(game).Chances(t.Context(), []engine.Hero{game.HeroBy(dice.Middle)}, solve.Query{})[0].Win
}

func TestUnknownRulesAreRefused(t *testing.T) {
	if path, err := starter.Create(t.TempDir(), "chess", i18n.English); err == nil {
		t.Errorf("wrote %s", path)
	}
}
