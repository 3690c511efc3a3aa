package describe

import (
	"testing"

	"gbtool/schema"
)

func TestARequirementIsWordsAlone(t *testing.T) {
	book := &schema.Book{Rules: schema.Classic, Counters: []schema.Counter{{ID: "gold", Name: "or"}, {ID: "doom", Name: "doom", Hidden: true}}}
	not := func(c schema.Condition) schema.Condition {
		return schema.Condition{Op: schema.Not, Args: []schema.Condition{c}}
	}
	or := func(args ...schema.Condition) schema.Condition { return schema.Condition{Op: schema.Or, Args: args} }
	skill := schema.Condition{Op: schema.ScoreIs, Name: "skill", Compare: ">=", Value: 9}
	gold := schema.Condition{Op: schema.CounterIs, Name: "gold", Compare: "=", Value: 2}
	unhurt := schema.Condition{Op: schema.Compares, Compare: ">=", Sides: []schema.Formula{{Op: schema.FigureOf, Name: "luck"}, {Op: schema.InitialOf, Name: "luck"}}}
	for _, c := range []struct {
		condition schema.Condition
		en, fr    string
	}{
		{skill, "your SKILL is at least 9", "votre total d’HABILETÉ vaut au moins 9"},
		{unhurt, "your LUCK is at least your Initial LUCK", "votre total de CHANCE vaut au moins votre total de CHANCE de départ"},
		{not(or(gold, or(skill))), "your total of or is not 2 and your SKILL is below 9", "votre total d’or ne vaut pas 2 et votre total d’HABILETÉ n’atteint pas 9"},
		{or(skill, schema.Condition{Op: schema.CounterIs, Name: "doom", Compare: ">"}), "", ""},
	} {
		if got := Requirement(book, c.condition); got.EN != c.en || got.FR != c.fr {
			t.Errorf("got %q, want %q and %q", got, c.en, c.fr)
		}
	}
}
