package starter_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/starter"
	"gbtool/internal/dev/testenv"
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

func TestABookStartsFromAnySystemFile(t *testing.T) {
	own, err := os.ReadFile(testenv.Path("books/salt/system.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(own), "rules: classic\nscores: {fear: 0}", "rules: duel", "rules: own\nscores: {life: {start: 8, fatal: true}}", "rules: own\nscores: {nerve: 8}\ntests: {nerve: 2d6}"} {
		for folder, lang := range map[string]i18n.Lang{"beside": i18n.English, "further/down": i18n.French} {
			series := t.TempDir()
			file := filepath.Join(series, "rules.yaml")
			if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
			path, err := starter.FromFile(filepath.Join(series, folder), file, lang)
			if err != nil {
				t.Fatal(err)
			}
			m, err := parser.Load(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, finding := range lint.Check(m) {
				t.Errorf("%s in %s: %s", text, lang, finding.Message.EN)
			}
			if win := chance(t, m.Book); !win.Exact() || win.Low < 0.5 || strings.HasPrefix(m.SystemFile.Name, "../") != (folder == "beside") {
				t.Errorf("%s: the chance to win is %v, with the system %s", text, win, m.SystemFile.Name)
			}
		}
	}
}
