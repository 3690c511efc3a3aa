package rulebook

import (
	"strings"
	"testing"

	"gbtool/parser"
	"gbtool/schema"
)

func plain(blocks []schema.Block) string {
	var text strings.Builder
	for _, block := range blocks {
		for _, span := range block.Spans {
			text.WriteString(span.Text)
		}
		text.WriteString(plain(block.Blocks) + "\n")
	}
	return text.String()
}

func textOf(book schema.Book) string {
	var text strings.Builder
	for _, section := range Chapter(&book) {
		text.WriteString(section.Title + "\n" + plain(section.Text))
	}
	return strings.ReplaceAll(text.String(), "\u00a0", " ")
}

func TestChapterFollowsTheBook(t *testing.T) {
	hero := schema.Hero{Skill: schema.Dice{Count: 1, Sides: 6, Bonus: 6}, Stamina: schema.Dice{Bonus: 20}, Luck: schema.Dice{Count: 3, Sides: 4, Bonus: -1}, Items: []string{"axe"}}
	items := []schema.Item{{ID: "axe", Name: "100% axe", Skill: 1, Applies: schema.OnFoot}, {ID: "crown", Name: "hidden crown"}}
	meals := []schema.Counter{{ID: "meals", Name: "Repas", Start: 3, Heals: 4}}
	for name, test := range map[string]struct {
		book          schema.Book
		says, omitted []string
	}{
		"classic": {
			schema.Book{Lang: "en", Rules: schema.Classic, Hero: hero, Items: items},
			[]string{"Roll one die and add 6.", "goes down by 1.", "You start with 20.", "3 dice with 4 sides and take away 1", "100% axe (Attack Strength +1 on foot)", "your enemy 4 if you are lucky, and 1", "you 1 if you are lucky, and 3"},
			[]string{"hidden crown", "robot", "heals", "codeword", "clue"},
		},
		"robots": {
			schema.Book{Lang: "fr", Rules: schema.Robots, Hero: hero, Counters: meals},
			[]string{"Règles du jeu", "Lancez un dé et ajoutez 6.", "Repas : 3 (ENDURANCE +4", "l’égaler ne suffit pas", "entre deux adversaires"},
			[]string{"au moins aussi rapide", "DESTIN"},
		},
		"flee option": {
			schema.Book{Lang: "en", Rules: schema.Robots, Options: schema.Options{FleeAtEqualSpeed: true}},
			[]string{"at least as fast"}, []string{"not enough"},
		},
		"duel": {
			schema.Book{Lang: "en", Rules: schema.Duel, Hero: schema.Hero{Blow: schema.Dice{Count: 2, Sides: 6}}, Counters: meals},
			[]string{"your DEFENCE is 2 lower", "With 7 or more", "Attack Force, roll two dice.", "as long as a duel lasts"},
			[]string{"SKILL", "STAMINA"},
		},
		"parry option": {
			schema.Book{Lang: "fr", Rules: schema.Duel, Options: schema.Options{ParryHampersAttack: true}},
			[]string{"retire 2 à votre jet d’attaque"}, []string{"abaisse votre DÉFENSE"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			text := textOf(test.book)
			for _, phrase := range test.says {
				if !strings.Contains(text, phrase) {
					t.Errorf("%q is missing from:\n%s", phrase, text)
				}
			}
			for _, phrase := range append(test.omitted, "%!", boldSwitch) {
				if strings.Contains(text, phrase) {
					t.Errorf("%q is in:\n%s", phrase, text)
				}
			}
		})
	}
}

func TestABookWithItsOwnSystemHasNoChapter(t *testing.T) {
	if sections := Chapter(&schema.Book{Rules: schema.NoRules}); sections != nil {
		t.Errorf("got %d sections", len(sections))
	}
}

func TestHouseRulesReadAsSentences(t *testing.T) {
	for rule, want := range map[string][2]string{
		"each round; roll 1d6; on 1-2; stamina -1; on 3-5; foe -2; on 6; win": {
			"After each round: roll 1d6. On 1 or 2, take 1 from your STAMINA. On 3 to 5, the enemy’s STAMINA goes down by 2. On 6, the enemy is beaten.",
			"Sur 1 ou 2, ôtez 1 de votre total d’ENDURANCE. De 3 à 5, le total d’ENDURANCE de l’adversaire baisse de 2.",
		},
		"each round; if tie; if lamp; foe -1; else; stamina -1": {
			"if the two totals are equal: if you have “lamp”, the enemy’s STAMINA goes down by 1; otherwise, take 1 from your STAMINA.", "si les deux totaux sont égaux : si",
		},
		"each round; roll 1d6; on 1-4; luck -1; on 3+; luck +1": {"Otherwise, on 3 or more, add 1 to your LUCK.", "Sinon, sur 3 ou plus"},
		"each round; roll 1d6; on odd; drop lamp":               {"If your roll is odd, strike “lamp” off your equipment.", "Si votre jet est impair, rayez"},
		"each wound; if margin >= 4; damage +1":                 {"is at least 4, the blow costs 1 more.", "vaut au moins 4, le coup coûte 1 de plus."},
		"whenever luck < (skill - 2) * 2; end death":            {"your LUCK is below (SKILL − 2) × 2: your adventure ends.", "(HABILETÉ − 2) × 2"},
	} {
		for i, lang := range []string{"en", "fr"} {
			m, err := parser.Parse("book.md", []byte("---\nlang: "+lang+"\nrules: classic\nitems: [lamp]\nalways:\n  - "+rule+"\n---\n## 1\n{end}\n"))
			if err != nil {
				t.Fatal(err)
			}
			if _, text, _ := strings.Cut(textOf(*m.Book), []string{"Other rules", "Autres règles"}[i]); !strings.Contains(text, want[i]) {
				t.Errorf("%q is missing from:%s", want[i], text)
			}
		}
	}
}
