package engine

import (
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/game/dice"
	"gbtool/schema"
)

// Hero is the scores that a game starts with.
type Hero struct {
	Skill   int `json:"skill,omitempty"`
	Stamina int `json:"stamina,omitempty"`
	Luck    int `json:"luck,omitempty"`
}

// RollHero rolls Skill, then Stamina, then Luck.
func (g *Game) RollHero(source dice.Source) Hero {
	return g.HeroBy(func(d schema.Dice) int { return dice.Throw(source, d).Total })
}

// HeroBy makes a hero with one total for each score's dice, such as dice.Middle or schema.Dice.Max.
func (g *Game) HeroBy(total func(schema.Dice) int) Hero {
	hero := g.Book.Hero
	return Hero{Skill: max(total(hero.Skill), 0), Stamina: max(total(hero.Stamina), 0), Luck: max(total(hero.Luck), 0)}
}

var scoreNames = map[string]schema.Score{
	"skill": schema.Skill, "habilete": schema.Skill, "stamina": schema.Stamina, "endurance": schema.Stamina,
	"luck": schema.Luck, "chance": schema.Luck, "fate": schema.Fate, "destin": schema.Fate, "defence": schema.Defence, "defense": schema.Defence,
}

// ScoreNamed finds a score of the book's rule system by its name in either language.
func (g *Game) ScoreNamed(name string) (schema.Score, bool) {
	score, known := scoreNames[fold.String(strings.TrimSpace(name))]
	return score, known && g.Uses(score)
}

// ParseHero changes the scores that a text such as "skill=9,stamina=19" names.
func (g *Game) ParseHero(hero Hero, text string) (Hero, error) {
	if text == "" {
		return hero, nil
	}
	if !g.Uses(schema.Stamina) {
		return hero, i18n.T("--hero: this book has `rules: none`, so its hero has no scores", "--hero : ce livre a `rules: none`, son héros n’a donc pas de totaux").Err()
	}
	example := pick(g.duelling(), i18n.Same("endurance=20"), i18n.T("skill=9,stamina=19,luck=9", "habileté=9,endurance=19,chance=9"))
	for part := range strings.SplitSeq(text, ",") {
		name, digits, _ := strings.Cut(part, "=")
		score, known := g.ScoreNamed(name)
		field := map[schema.Score]*int{schema.Skill: &hero.Skill, schema.Stamina: &hero.Stamina, schema.Luck: &hero.Luck}[score]
		value, err := strconv.Atoi(strings.TrimSpace(digits))
		if !known || field == nil || err != nil || value < pick(score == schema.Stamina, 1, 0) || value > limits.Number {
			return hero, i18n.T("--hero: “%s” is not a score that this book's hero can start with; write it like %s",
				"--hero : « %s » n’est pas un total de départ possible pour le héros de ce livre ; écrivez par exemple %s").Err(part, example)
		}
		*field = value
	}
	return hero, nil
}
