package engine

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/system"
	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// Hero is the scores that a game starts with.
type Hero struct {
	Skill   int `json:"skill,omitempty"`
	Stamina int `json:"stamina,omitempty"`
	Luck    int `json:"luck,omitempty"`
	// Others holds the other scores that are not 0, as a JSON object: a Hero must be comparable.
	Others string `json:"-"`
}

func (h Hero) others() map[schema.Score]int {
	others := map[schema.Score]int{}
	_ = json.Unmarshal([]byte(h.Others), &others) // With wrote it, or it is empty
	return others
}

// Score is the first value of a score, by its key.
func (h Hero) Score(key schema.Score) int {
	if field := h.field(key); field != nil {
		return *field
	} else if h.Others == "" {
		return 0
	}
	return h.others()[key]
}

func (h *Hero) field(key schema.Score) *int {
	switch key {
	case schema.Skill:
		return &h.Skill
	case schema.Stamina:
		return &h.Stamina
	case schema.Luck:
		return &h.Luck
	default:
		return nil
	}
}

// With is the hero with another first value for a score.
func (h Hero) With(key schema.Score, value int) Hero {
	if field := h.field(key); field != nil {
		*field = value
		return h
	}
	others := h.others()
	others[key] = value
	maps.DeleteFunc(others, func(_ schema.Score, value int) bool { return value == 0 })
	encoded, _ := json.Marshal(others)
	h.Others = pick(len(others) > 0, string(encoded), "")
	return h
}

// MarshalJSON writes all the scores as one object.
func (h Hero) MarshalJSON() ([]byte, error) {
	type plain Hero
	encoded, err := json.Marshal(plain(h))
	if h.Others == "" {
		return encoded, err
	}
	return slices.Concat(encoded[:len(encoded)-1], []byte(pick(len(encoded) > len("{}"), ",", "")+h.Others[1:])), err
}

// RollHero rolls the scores in the order of the sheet.
func (g *Game) RollHero(source dice.Source) Hero {
	return g.HeroBy(func(d schema.Dice) int { return dice.Throw(source, d).Total })
}

// HeroBy makes a hero with one total for each score's dice, such as dice.Middle or schema.Dice.Max.
func (g *Game) HeroBy(total func(schema.Dice) int) (hero Hero) {
	for _, key := range g.Keys() {
		start := system.StartOf(g.Book, key)
		hero = hero.With(key, start.Value(total(start.Dice)))
	}
	return hero
}

// Keys lists what the graph calls each of the hero's scores.
func (g *Game) Keys() (keys []schema.Score) {
	for i := range g.System.Scores {
		keys = append(keys, system.Key(&g.System.Scores[i]))
	}
	return keys
}

// AllHeroes lists every hero that the dice can give, with how likely each is.
func (g *Game) AllHeroes() (heroes []Hero, weights []float64) {
	heroes, weights = []Hero{{}}, []float64{1}
	for _, key := range g.Keys() {
		start, partial, likelihoods := system.StartOf(g.Book, key), heroes, weights
		heroes, weights = nil, nil
		for i, hero := range partial {
			for above, chance := range dice.Chances(start.Dice) {
				heroes, weights = append(heroes, hero.With(key, start.Value(start.Dice.Min()+above))), append(weights, likelihoods[i]*chance)
			}
		}
	}
	return heroes, weights
}

// Describe names a hero's scores, and is empty for a book that has none. It leaves out one that starts at 0 for every hero.
func (g *Game) Describe(hero Hero) i18n.Text {
	var parts []i18n.Text
	for _, key := range g.Keys() {
		if hero.Score(key) != 0 || system.StartOf(g.Book, key).Dice != (schema.Dice{}) || hero.field(key) != nil {
			parts = append(parts, i18n.Same("%s %d").With(describe.Figure(g.Book, key), hero.Score(key)))
		}
	}
	return i18n.Join(parts, i18n.Same(", "))
}

// ScoreNamed finds the key of one of the book's scores by its id or its name in either language.
func (g *Game) ScoreNamed(name string) (schema.Score, bool) {
	is := func(other string) bool { return fold.ID(other) == fold.ID(name) }
	for i := range g.System.Scores {
		if score := &g.System.Scores[i]; slices.ContainsFunc(append([]string{score.ID, score.Name, score.French}, score.Aliases...), is) {
			return system.Key(score), true
		}
	}
	for _, slot := range g.slots {
		if is(string(slot)) || slot == schema.Defence && is("défense") {
			return slot, true
		}
	}
	return "", false
}

// ParseHero changes the scores that a text such as "skill=9,stamina=19" names.
func (g *Game) ParseHero(hero Hero, text string) (Hero, error) {
	if text == "" {
		return hero, nil
	}
	if len(g.System.Scores) == 0 {
		return hero, i18n.T("--hero: this book has `rules: none`, so its hero has no scores").Err()
	}
	for part := range strings.SplitSeq(text, ",") {
		name, digits, _ := strings.Cut(part, "=")
		key, known := g.ScoreNamed(strings.TrimSpace(name))
		value, err := strconv.Atoi(strings.TrimSpace(digits))
		score := system.Score(g.System, key)
		if !known || score == nil || err != nil || value < pick(score.Fatal, 1, pick(key == schema.Fate, -limits.Number, 0)) || value > limits.Number {
			return hero, i18n.T("--hero: “%s” is not a score that this book's hero can start with; write it like %s").Err(part, g.exampleHero())
		}
		hero = hero.With(key, value)
	}
	return hero, nil
}

func (g *Game) exampleHero() i18n.Text {
	var parts []i18n.Text
	for _, score := range g.System.Scores {
		if value := g.HeroBy(dice.Middle).Score(system.Key(&score)); value != 0 {
			parts = append(parts, i18n.Same("%s=%d").With(i18n.Name(score.ID, strings.ToLower(score.French)), value))
		}
	}
	return i18n.Join(parts, i18n.Same(","))
}
