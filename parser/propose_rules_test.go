package parser_test

import (
	"slices"
	"strings"
	"testing"

	"gbtool/schema"
)

const (
	openingInEnglish = `# Rules

Roll one die and add 5. This is your MIGHT. Roll two dice and add 10 to find your LIFE.

In a round, roll two dice and add your MIGHT. Then roll two dice for your enemy and add its MIGHT.
The higher total wins, and the other side loses 3 LIFE points.
`
	openingInFrench = `# Règles

Lancez un dé et ajoutez 5. Voilà votre FORCE. Lancez deux dés et ajoutez 10 pour connaître votre VIE.

À chaque Assaut, lancez deux dés et ajoutez votre FORCE. Lancez ensuite deux dés pour votre adversaire, et ajoutez sa FORCE.
Le total le plus élevé l'emporte, et l'autre perd 3 points de VIE.
`
	storyInEnglish = "\n## 1\n\nWOLF MIGHT 4 LIFE 9\n\nIf you win, turn to 2.\n\n## 2\n\nBEAR MIGHT 7 LIFE 12\n\nIf you win, turn to 3.\n\n## 3\n\nYou have won!\n"
	storyInFrench  = "\n## 1\n\nLOUP FORCE 4 VIE 9\n\nSi vous êtes vainqueur, rendez-vous au 2.\n\n## 2\n\nOURS FORCE 7 VIE 12\n\nSi vous êtes vainqueur, rendez-vous au 3.\n\n## 3\n\nVous avez gagné !\n"
)

func TestASystemIsAcceptedWhenTheOpeningTellsAllOfIt(t *testing.T) {
	for _, text := range []string{openingInEnglish + storyInEnglish, openingInFrench + storyInFrench} {
		m, _ := reviewed(t, text)
		if m.Book.Rules != schema.OwnRules {
			t.Fatalf("rules are %s", m.Book.Rules)
		}
		for _, want := range []string{"1d6+5", "2d6+10", "clash 2d6 + ", "wound: 3"} {
			if !strings.Contains(m.Files[0].Text, want) {
				t.Errorf("no %q in:\n%s", want, m.Files[0].Text)
			}
		}
		if !slices.ContainsFunc(m.Book.Paragraphs[0].Steps, func(s schema.Step) bool { return s.Fight != nil && !s.Fight.Manual }) {
			t.Error("the first fight is not played")
		}
	}
}

func TestASystemIsOnlyOfferedWhenARuleWouldBeLeftOut(t *testing.T) {
	for name, opening := range map[string]string{
		"no opening":      "",
		"armour":          openingInEnglish + "\nYour armour stops one point of each blow.\n",
		"other dice":      openingInEnglish + "\nAfter each blow, roll one die: on a 6 it counts twice.\n",
		"no wound":        strings.Replace(openingInEnglish, "loses 3 LIFE points", "is hurt", 1),
		"no starting die": strings.Replace(openingInEnglish, "Roll one die and add 5. This is your MIGHT. ", "", 1),
	} {
		m, _ := reviewed(t, opening+storyInEnglish)
		if m.Book.Rules == schema.OwnRules {
			t.Errorf("%s: a system was accepted", name)
		}
	}
}

func TestALastingHandicapHoldsInEveryLaterFight(t *testing.T) {
	for _, harm := range []string{"Reduce your Attack Strength by 2.", "Reduce your Attack Strength by 2 until you find another."} {
		m, _ := reviewed(t, "---\nrules: classic\n---\n## 1\n\nYour blade is bent. "+harm+" Turn to 2.\n\n## 2\n\nYou walk on. Turn to 3.\n\n"+
			"## 3\n\nORC SKILL 7 STAMINA 8\n\nIf you win, turn to 4.\n\n## 4\n\nYou have won!\n")
		isLasting := !strings.Contains(harm, "until")
		if strings.Contains(m.Files[0].Text, "if visited 1; fight attack -2") != isLasting {
			t.Errorf("%s:\n%s", harm, m.Files[0].Text)
		}
	}
}
