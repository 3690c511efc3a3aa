package parser_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestStatBlocks(t *testing.T) {
	for _, c := range []struct{ rules, text, want string }{
		{"classic", "MUD IMP\t\tSKILL 7   STAMINA 6", "MUD IMP 7/6"},
		{"classic", "Mud Imp Skill: 7 Stamina: 6", "Mud Imp 7/6"},
		{"classic", "ORC: SKILL 7, STAMINA 6.", "ORC 7/6"},
		{"classic", "He draws.\nORC GUARD (slightly wounded) SKILL :7 STAMINA 5\nIf you win, turn to 2.", "ORC GUARD (slightly wounded) 7/5"},
		{"classic", "You must fight the CAVE TROLL (SKILL 9, STAMINA 12) at once.", "CAVE TROLL 9/12"},
		{"classic", "Il attaque !\n\nChef des ORQUES\n\nhabileté : 8\nendurance : 9", "Chef des ORQUES 8/9"},
		{"classic", "GOULE HABILETE:7 ENDURANCE:6\nGOULE HABILETÉ : 6 ENDURANCE : 5", "GOULE 7/6, GOULE 6/5"},
		{"classic", "Un par un :\n\n\tHABILETÉ ENDURANCE\n\nPremier LUTIN 5 5\n\nGarde 2   5 6\nSi vous êtes vainqueur, rendez-vous au 2.", "Premier LUTIN 5/5, Garde 2 5/6"},
		{"classic", "| Name | SKILL | STAMINA |\n|---|---|---|\n| Rat | 4 | 3 |\n| **Wolf** | 7 | 6 |", "Rat 4/3, Wolf 7/6"},
		{"classic", "- RAT SKILL 4 STAMINA 3\n- WOLF SKILL 7 STAMINA 6", "RAT 4/3, WOLF 7/6"},
		{"classic", "HABILETÉ ENDURANCE Chef 8 9 1er BRIGAND 7 6 2e BRIGAND 6 5", "Chef 8/9, 1er BRIGAND 7/6, 2e BRIGAND 6/5"},
		{"classic", "If you have a lamp, you face the imp.\n\nIMP SKILL 5 STAMINA 4\n\nIf not, you face the ogre.\n\nOGRE SKILL 9 STAMINA 8", "IMP 5/4, OGRE 9/8 manual"},
		{"classic", "SKILL 9 STAMINA 20 LUCK 9", ""},
		{"classic", "It has a SKILL of 6 and a STAMINA of 5.", ""},
		{"classic", "Lose 1 SKILL 2 STAMINA.", ""},
		{"classic", "Magic sword SKILL +1", ""},
		{"classic", "ORC SKILL 7", "ORC 7/0 manual ! stat-block"},
		{"classic", "ORC SKILL 7 STAMNA 8", "ORC 7/0 manual ! stat-block"},
		{"classic", "ORC SKLIL 7 STAMINA 8", "ORC 0/8 manual ! stat-block"},
		{"classic", "CRABE HABILITÉ : 7 ENDURANCE : 8", "CRABE 7/8"},
		{"classic", "ORC SKILL seven STAMINA 8", "ORC 0/8 manual ! stat-block"},
		{"classic", "ORC SKILL 7 STAMINA 0", "ORC 7/0 manual ! stat-block"},
		{"classic", "ORC SKILL 7 STAMINA 99999999999999999999", "ORC 7/0 manual ! stat-block"},
		{"classic", "DOUBLE HABILETÉ : voir ci-dessous ENDURANCE : 8", "DOUBLE 0/8 manual"},
		{"classic", "BROYEUR DÉFENSE : 9 VITESSE : Lente HABILETÉ : 6", "BROYEUR 6/9 slow manual ! stat-block"},
		{"robots", "BROYEUR DÉFENSE : 9 VITESSE : Très rapide HABILETÉ : 6", "BROYEUR 6/9 very-fast"},
		{"robots", "RAPTOR ARMOUR 8 SPEED Quick SKILL 7", "RAPTOR 7/8 manual ! stat-block"},
		{"duel", "MOINE GRIS\n\nDEFENSE contre le coup de poing : 5\nENDURANCE : 12\n\nDOMMAGES : 1 D + 2", "MOINE GRIS 5/12 1d6+2"},
		{"duel", "MONK\\\nDEFENCE: 6\\\nENDURANCE: 9\\\nDAMAGE: 2D+1\n\nYour DEFENCE: 7", "MONK 6/9 2d6+1"},
		{"duel", "DEF. END. DOM.\nPremier GARDE 6 10 1D\nSecond GARDE 7 12 1D + 1", "Premier GARDE 6/10 1d6, Second GARDE 7/12 1d6+1 manual"},
		{"classic", "ORC\n\nSKILL\n\n7\n\nSTAMINA :\n\n8", "ORC 7/8"},
		{"classic", "ORC ..... SKILL 7 ..... STAMINA 8", "ORC 7/8"},
		{"classic", "ORC [SKILL 7, STAMINA 8]\nRAT SKILL 4 and STAMINA 3", "ORC 7/8, RAT 4/3"},
		{"classic", "| ORC | SKILL (7) | STAMINA (8) |", "ORC 7/8"},
		{"classic", "ORQUE HABILETÉ ; 1 1 ENDURANCE. 1 2", "ORQUE 11/12"},
		{"classic", "ORQUE\nHABILETÉ : ENDURANCE :\n\n7 8", "ORQUE 7/8"},
		{"classic", "SKILL\n\nSTAMINA\n\nRAT\n\n4\n\n3\n\nWOLF\n\n7\n\n6", "RAT 4/3, WOLF 7/6"},
		{"classic", "SKILL / STAMINA\nRAT ..... 4 / 3.\nWOLF ..... 7 / 6.", "RAT 4/3, WOLF 7/6"},
		{"classic", "| Name | SKILL | STAMINA |\n| Rat | 4 | 3 |\n| Wolf | 7 | 6 |", "Rat 4/3, Wolf 7/6"},
		{"classic", "| Name | SKILL | STAMINA | Notes |\n|-|-|-|-|\n| Rat | 4 | 3 | small |\n| Wolf | 7 | 6 | grey |", "Rat 4/3, Wolf 7/6"},
		{"classic", "| | Rat | Grey wolf |\n|-|-|-|\n| SKILL | 4 | 7 |\n| STAMINA | 3 | 6 |", "Rat 4/3, Grey wolf 7/6"},
		{"classic", "RAT      WOLF\nSKILL 4   SKILL 7\nSTAMINA 3   STAMINA 6", "RAT 4/3, WOLF 7/6"},
		{"classic", "SPEED DEMON SKILL 5 STAMINA 6\nLADY LUCK SKILL 5 STAMINA 6\nRAT D SKILL 4 STAMINA 3", "SPEED DEMON 5/6, LADY LUCK 5/6, RAT D 4/3"},
		{"classic", "It has SKILL 6 and STAMINA 5 by day.", ""},
		{"classic", "Lose 1 SKILL. 2 rats flee with your LUCK. 3 remain.", ""},
		{"robots", "TANK DEFENCE 9 SPEED Slow SKILL 6\nSPECIAL ABILITIES: a claw\nWASP DEFENCE 4 SPEED Fast SKILL 7", "TANK 6/9 slow, WASP 7/4 fast"},
		{"duel", "MOINE\nDEFENSE face aux 2\n\npoings : 5\nENDURANCE : 12\nDOMMAGES : 1D", "MOINE 5/12 1d6"},
		{"duel", "1er GARDE 2e GARDE\nDEFENSE 6 7\nENDURANCE 10 12\nDOMMAGES 1D 1D + 1", "1er GARDE 6/10 1d6, 2e GARDE 7/12 1d6+1 manual"},
		{"classic", "Marsh hound: COMBAT SKILL 15 ENDURANCE 22", "Marsh hound 0/22 manual"},
		{"classic", "ORC SKILL 7 STAMINA 8 WITS 4", "ORC 7/8 manual"},
		{"classic", "ORC SKILL 7 WITS 4 STAMINA 8", "ORC 7/8 manual"},
		{"classic", "ORC MAGIC 4 SKILL 7 STAMINA 8", "ORC 7/8 manual"},
		{"classic", "Orc, Skill 7, Stamina 8, Wits 4", "Orc 7/8 manual"},
		{"classic", "ORC\nWITS 4\nSKILL 7\nSTAMINA 8", "ORC 7/8 manual"},
		{"classic", "ORC\nSKILL 7\nSTAMINA 8\nWITS 4\nIf you win, turn to 2.", "ORC 7/8 manual"},
		{"classic", "ORQUE RUSE : 4 HABILETÉ : 7 ENDURANCE : 8", "ORQUE 7/8 manual"},
		{"classic", "ORQUE HABILETÉ : 7 ARME : hache ENDURANCE : 8", "ORQUE 7/8 manual"},
		{"classic", "Il rit. ORQUE HABILETÉ: 7 ENDURANCE: 8 PUISSANCE DE FEU: 3 Si vous gagnez, allez au 2.", "ORQUE 7/8 manual"},
		{"classic", "SKILL STAMINA WITS\nRAT 4 3 2\nWOLF 7 6 5", "RAT 4/3, WOLF 7/6 manual"},
		{"classic", "| Name | SKILL | STAMINA | Wits |\n|-|-|-|-|\n| Rat | 4 | 3 | 2 |", "Rat 4/3 manual"},
		{"classic", "GUARD 1 SKILL 7 STAMINA 8 GUARD 2 SKILL 6 STAMINA 5", "GUARD 1 7/8, GUARD 2 6/5"},
		{"classic", "ORC SKILL 7 STAMINA 8\nTURN TO 2", "ORC 7/8"},
		{"classic", "ORC SKILL 7 STAMINA 8\nAfter 3 rounds, turn to 2.", "ORC 7/8"},
		{"classic", "ORC SKILL 7 STAMINA 8\n\nRoll 1 die.", "ORC 7/8"},
		{"classic", "POWER GOLEM SKILL 7 STAMINA 8\nMAGIC SWORD SKILL 6 STAMINA 5", "POWER GOLEM 7/8, MAGIC SWORD 6/5"},
		{"classic", "On a gravé : ici repose Firmin, HABILETÉ 12, ENDURANCE 20. Rendez-vous au 2.", ""},
		{"classic", "The plaque reads: OLD TOM, SKILL 12, STAMINA 20. Turn to 2.", ""},
		{"classic", "Your uncle (SKILL 9, STAMINA 12) waves from the quay.", ""},
		{"classic", "\"I was once SKILL 12 STAMINA 20,\" he sighs. If you win his trust, turn to 2.", ""},
		{"classic", "« Gare à Brutus, HABILETÉ 9, ENDURANCE 12 ! » Si vous gagnez sa cage, allez au 2.", ""},
		{"classic", "Vos totaux sont désormais : HABILETÉ 7, ENDURANCE 16. Si vous survivez, allez au 2.", ""},
		{"classic", "A wolf, SKILL 6, STAMINA 5, leaps out. If you win, turn to 2.", "A wolf 6/5"},
		{"classic", "3 RATS HABILETÉ : 4 ENDURANCE : 3 chacun", "3 RATS 4/3 manual"},
		{"classic", "Two WOLVES SKILL 7 STAMINA 6", "Two WOLVES 7/6 manual"},
		{"classic", "RATS SKILL 4 STAMINA 3 (each)", "RATS 4/3 manual"},
		{"classic", "RAT (x3) SKILL 4 STAMINA 3", "RAT (x3) 4/3 manual"},
		{"classic", "TWO-HEADED DOG SKILL 7 STAMINA 6 Each bite burns.", "TWO-HEADED DOG 7/6"},
		{"classic", "VERRAT HABILETÉ : 8 ENDURANCE : 4\n\nDès que vous gagnez, allez au 2.", "VERRAT 8/4"},
		{"classic", "VERRAT HABILETÉ : 8 ENDURANCE : 4 dès le premier assaut", "VERRAT 8/4"},
		{"classic", "BOAR SKILL 8 STAMINA 4 Dice decide the rest.", "BOAR 8/4"},
		{"classic", "VERRAT HABILETÉ : 8 ENDURANCE : 1l", "VERRAT 8/0 manual"},
		{"classic", "BOAR SKILL 8 STAMINA 2D6", "BOAR 8/0 manual"},
		{"classic", "(Il dort.) OURS HABILETÉ: 7 ENDUR - ANCE: 1 2 Si vous gagnez, allez au 2.", "OURS 7/12"},
		{"duel", "Il rit. MOINE DEFENSE contre le poing: 7 DEFENSE contre le pied: 5 ENDURANCE: 9 DOMMAGES: 1D", "MOINE 7/9 1d6 manual"},
		{"duel", "MOINE DEFENSE: 7 ENDURANCE:,9 DOMMAGES: 1D", "MOINE 7/9 1d6"},
		{"classic", "Il rit. OURS HABILETÉ: 7 ENDURANCH: 8 Si vous gagnez, allez au 2.", "OURS 7/8"},
		{"classic", "Il rit. OURS HABILETÉ: 7 ENDURANCE! 8 Si vous gagnez, allez au 2.", "OURS 7/8"},
		{"classic", "Il rit. SPECTRE HABILETÉ: 9 Après deux Assauts, allez au 2.", "SPECTRE 9/0 manual"},
		{"classic", "WRAITH SKILL 9 STAMINA 8 Dread 3", "WRAITH 9/8 manual"},
		{"classic", "WRAITH SKILL 9 STAMINA 8 (DREAD 3)", "WRAITH 9/8 manual"},
		{"classic", "WRAITH SKILL 9 STAMINA 8 (2 attacks)", "WRAITH 9/8 manual"},
		{"classic", "SPECTRE HABILETÉ : 9 ENDURANCE : 8 FORCE D'ATTAQUE : +2", "SPECTRE 9/8 manual"},
		{"classic", "SPECTRE HABILETÉ AU SABRE : 9 ENDURANCE : 8", "SPECTRE 0/8 manual"},
		{"classic", "Wraith Skill 9 Stamina 8\nGoto 2", "Wraith 9/8"},
		{"classic", "Wraith Skill 9 Stamina 8\nRoll 1d6.", "Wraith 9/8"},
		{"classic", "LORD OF FEAR SKILL 9 STAMINA 8", "LORD OF FEAR 9/8"},
		{"classic", "SKILL STAMINA\nMAGIC SWORD 6 5", "MAGIC SWORD 6/5"},
		{"classic", "Orc chief, SKILL 7, STAMINA 8. Turn to 2.", "Orc chief 7/8"},
		{"classic", "Ci-gît FIRMIN, HABILETÉ 12, ENDURANCE 20. Rendez-vous au 2.", ""},
		{"classic", "The poster reads: THE GREAT ZOG SKILL 12 STAMINA 20. Turn to 2.", ""},
		{"classic", "Il lit : « GORDO HABILETÉ 9 ENDURANCE 12 ». Rendez-vous au 2.", ""},
		{"classic", "In his youth he had SKILL 11 STAMINA 20, but no more.", ""},
		{"classic", "Here lies Tom, SKILL 12, STAMINA 20. A ghoul rises.\n\nGHOUL SKILL 7 STAMINA 6\n\nIf you win, turn to 2.", "GHOUL 7/6"},
		{"classic", "A wolf (SKILL 6, STAMINA 5) leaps out. Turn to 2. {win}", "A wolf 6/5"},
		{"none", "BAT STRENGTH 7 STAMINA 7", ""},
	} {
		m := withParagraph(t, "en", c.rules, c.text)
		p := m.Book.Paragraphs[0]
		var enemies []string
		for _, e := range p.Enemies {
			text := fmt.Sprintf("%s %d/%d %s", e.Name, e.Skill, e.Stamina+e.Defence, e.Speed)
			if e.Endurance > 0 {
				text = fmt.Sprintf("%s %d/%d %s", e.Name, e.Defence, e.Endurance, e.Damage)
			}
			enemies = append(enemies, strings.TrimSpace(text))
		}
		got := strings.Join(enemies, ", ")
		if strings.Contains(shape(t, p.Steps), "manual:true") {
			got += " manual"
		}
		if faults(m) != "" {
			got += " ! " + faults(m)
		}
		if got != c.want {
			t.Errorf("%q\n got %q\nwant %q", c.text, got, c.want)
		}
	}
}

func TestRobotsToPilot(t *testing.T) {
	m := withParagraph(t, "fr", "robots", `GRAND HÉRON DÉFENSE : 10 VITESSE : Très Rapide BONUS DE COMBAT : — 1
CARACTÉRISTIQUES PARTICULIÈRES : il vole. {tag flyer; fight attack +2 against flyer}

MULE DEFENCE 12 SPEED Slow COMBAT BONUS 0 ou + 3
SPECIAL ABILITIES: None

Vous montez. {pilot grand-heron} Rendez-vous au 2.`)
	const want = "[{name:GRAND HÉRON,id:grand-heron,defence:10,speed:very-fast,bonus:-1,abilities:il vole.,tags:[flyer],rules:[{kind:attack,value:2,against:flyer}],paragraph:1}," +
		"{name:MULE,id:mule,defence:12,speed:slow,bonus:0,rules:[{kind:manual}],paragraph:1}]"
	if got := shape(t, m.Book.Robots); got != want || faults(m) != "" {
		t.Errorf("got  %s %s\nwant %s", got, faults(m), want)
	}
}

func TestScannedLabelsAreMended(t *testing.T) {
	for _, text := range []string{"OURS HAB i LETÉ: 7 EN DURANCE: 8", "HABILETÉENDURANCE Premier OURS 7 8"} {
		enemies := withParagraph(t, "fr", "classic", text).Book.Paragraphs[0].Enemies
		if len(enemies) != 1 || enemies[0].Skill != 7 || enemies[0].Stamina != 8 {
			t.Errorf("%q has %s", text, shape(t, enemies))
		}
	}
}
