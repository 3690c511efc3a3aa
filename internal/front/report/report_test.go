package report

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/testenv"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/parser"
)

const vault = `---
title: The <b>Vault</b>
lang: en
rules: classic
hero: {skill: 1d3+7, stamina: 1d2+9, luck: 7}
items: {key: {name: <i>brass</i> key}}
---
## 1

Turn to 2. Turn to 3. Turn to 6.

## 2

ORC SKILL 8 STAMINA 6

Turn to 3. {win; take key}

## 3

Turn to 4. {if key} Turn to 5.

## 4

Gold. {end victory}

## 5

A pit. {end death}

## 6

A slide. Turn to 5.

## 7

Nobody comes here. {end}
`

func vaultOdds(t *testing.T) *Odds {
	t.Helper()
	m, err := parser.Parse("book.md", []byte(vault))
	if err != nil {
		t.Fatal(err)
	}
	odds, err := Compute(t.Context(), m.Book, Request{Hero: engine.New(m.Book).HeroBy(dice.Middle), Extremes: true, Page: true, Plays: 2000, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestCharts(t *testing.T) {
	odds := vaultOdds(t)
	var view page
	odds.addCharts(&view)
	if deadliest := view.Deaths[0]; deadliest.ID != "5" || deadliest.First < 0.7 || deadliest.Best != 0 {
		t.Errorf("the deadliest paragraph is %+v", deadliest)
	}
	var first, best float64
	for _, ending := range view.Endings {
		first, best = first+ending.First, best+ending.Best
	}
	if math.Abs(first-1)+math.Abs(best-1) > 1e-9 {
		t.Errorf("the endings add up to %v and %v", first, best)
	}
	if fight := view.Fights[0]; fight.Words != "ORC" || fight.BestMet != 1 || math.Abs(fight.Met-1.0/3) > 0.05 || fight.Points < 2 || fight.Points > 5 {
		t.Errorf("the fight costs %+v", fight)
	}
	if len(view.Rare) != 1 || view.Rare[0].ID != "7" {
		t.Errorf("rarely seen: %+v", view.Rare)
	}
	if found := view.Insights; len(found.Items) != 1 || len(found.Paragraphs) != 4 || len(found.NoReturns) != 2 {
		t.Errorf("insights: %+v", found)
	}
}

func TestPageIsEscapedAndRepeatable(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
		first, err := vaultOdds(t).page(lang)
		second, _ := vaultOdds(t).page(lang)
		text := string(first)
		if err != nil || text != string(second) {
			t.Fatalf("two runs differ, or %v", err)
		}
		if !strings.Contains(text, "&lt;b&gt;Vault") || !strings.Contains(text, "&lt;i&gt;brass") || strings.Contains(text, "%!") || strings.Contains(text, "Zgotmpl") {
			t.Errorf("the page is garbled:\n%s", text)
		}
	}
}

func TestPageInBrowser(t *testing.T) {
	testenv.NodeModule(t, "axe-core")
	path := filepath.Join(t.TempDir(), "odds.html")
	if err := vaultOdds(t).WritePage(path, i18n.French); err != nil {
		t.Fatal(err)
	}
	testenv.Browser(t, "testdata/page.test.mjs", "PAGE="+path)
}

func TestFiguresNeverOverstate(t *testing.T) {
	for want, bounds := range map[string]solve.Bounds{
		"0%": {}, "<0.01%": {High: 1e-20}, "100%": {Low: 1, High: 1}, ">99.99%": {Low: 0.99999, High: 0.99999},
		"45.63%": {Low: 0.4562805, High: 0.4562805}, "12.34% to 12.36%": {Low: 0.12349, High: 0.12351}, "0% to 100%": {High: 1},
	} {
		if got := between(bounds).EN; got != want {
			t.Errorf("%+v shows as %q, want %q", bounds, got, want)
		}
	}
}

func TestBudget(t *testing.T) {
	for text, want := range map[string]Budget{
		"30": {Time: 30 * time.Second}, "2min": {Time: 2 * time.Minute}, "500MiB": {Memory: 500 << 20}, "2m, 4Go": {2 * time.Minute, 4 << 30},
		"": {}, "0": {}, "-1s": {}, "lots": {}, "0GB": {}, "NaNGB": {},
	} {
		var got Budget
		if err := got.Set(text); got != want || (err != nil) != (want == Budget{}) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestThePageShowsEveryHeroInPlainWords(t *testing.T) {
	book := strings.NewReplacer("luck: 7", "luck: 1d4+1", "Turn to 4. {if key} Turn to 5.", "{test luck} Turn to 4. {lucky; if key} Turn to 5.").Replace(vault)
	m, err := parser.Parse("book.md", []byte(book))
	if err != nil {
		t.Fatal(err)
	}
	for all, wanted := range map[bool][]string{
		false: {"Chance to win</span>", "<h3>LUCK 2</h3>", "<h3>LUCK 5</h3>", `class="hopeless"`, "--all-heroes", "cost the most", ">fight</span>", ">test</span>"},
		true:  {"<h3>LUCK 4</h3>", "<b>All heroes</b>", "of readers roll a hero who wins less than 1 game in 20"},
	} {
		odds, err := Compute(t.Context(), m.Book, Request{Hero: engine.New(m.Book).HeroBy(dice.Middle), Extremes: true, AllHeroes: all, Page: true, Plays: 200})
		if err != nil {
			t.Fatal(err)
		}
		page, _ := odds.page(i18n.English)
		for _, words := range wanted {
			if !strings.Contains(string(page), words) {
				t.Errorf("with all heroes %v, the page lacks %s", all, words)
			}
		}
	}
}

func TestAChanceInPlainWords(t *testing.T) {
	for chance, want := range map[float64]string{
		0: "never wins", 0.0048: "about 1 win in 200", 0.68: "about 7 wins in 10", 0.97: "nearly always wins", 1: "always wins",
	} {
		if got := plainly(solve.Bounds{Low: chance, High: chance}).EN; got != want {
			t.Errorf("%v is %q, want %q", chance, got, want)
		}
	}
}

func TestACommandInACaveatIsSetAsCode(t *testing.T) {
	if got := withCode("<b> See `gbtool review`."); got != "&lt;b&gt; See <code>gbtool review</code>." {
		t.Errorf("got %s", got)
	}
}
