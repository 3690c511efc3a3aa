package parser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/proposal"
	"gbtool/schema"
)

func TestEachTalentHasOneName(t *testing.T) {
	text := "---\nlang: fr\nrules: none\n---\n## 1\nLa route est longue. Rendez-vous au 2.\n## 2\n"
	for _, talent := range []string{
		"la Discipline du Pis tage", "la Discipline du Pistage", "la Discipline du Pistage",
		"la Discipline de l'Art du Guet", "l'Art du Guet", "le talent de Tire-à-l'arc",
		"le rang de Grand Veilleur Solaire", "le rang de Grand Veilleur Lunaire",
	} {
		text += "Si vous possédez " + talent + ", rendez-vous au 3. "
	}
	m, _ := reviewed(t, text+"Sinon, rendez-vous au 3.\n## 3\nBravo, vous avez gagné !\n")
	var names []string
	for _, item := range m.Book.Items {
		names = append(names, item.Name)
	}
	slices.Sort(names)
	want := []string{"Art du Guet", "Grand Veilleur Lunaire", "Grand Veilleur Solaire", "Pistage", "Tire-à-l'arc"}
	if !slices.Equal(names, want) {
		t.Errorf("declared %q, want %q", names, want)
	}
}

func TestWhatMayBeNoThingIsAskedAbout(t *testing.T) {
	for sentence, id := range map[string]string{
		"The clerk hands you a gazette.":                "gazette",
		"Cross off the mule from your Adventure Sheet.": "mule",
	} {
		m, left := reviewed(t, "---\nlang: en\n---\n## 1\n"+sentence+" Turn to 2.\n## 2\nCongratulations, you have won!\n")
		if len(m.Book.Items) > 0 || !slices.ContainsFunc(left, func(q proposal.Question) bool { return q.Declares == id }) {
			t.Errorf("%s: declared %v, asked %v", sentence, m.Book.Items, left)
		}
	}
}

func TestThingsThatAreShownComeFromNoEarlierBook(t *testing.T) {
	shown, asks := "", ""
	for _, thing := range []string{"silver bell", "copper horn", "jade comb", "iron hook", "glass lens"} {
		shown += "A " + thing + " lies in the dust. "
		asks += "If you have a " + thing + ", turn to 4. "
	}
	m, _ := reviewed(t, "---\nlang: en\n---\n## 1\nThe road is long. Turn to 2.\n## 2\n"+shown+"Turn to 3.\n## 3\n"+asks+"If not, turn to 4.\n## 4\nCongratulations, you have won!\n")
	if first, second := deedsOf(t, &m.Book.Paragraphs[0]), deedsOf(t, &m.Book.Paragraphs[1]); len(first) != 1 || len(second) != 6 {
		t.Errorf("paragraph 1 does %v, and paragraph 2 %v", first, second)
	}
}

func TestAThingThatIsLackedIsNotGiven(t *testing.T) {
	m, _ := reviewed(t, "---\nlang: fr\n---\n## 1\nLa route est longue. Rendez-vous au 2.\n## 2\nSans Dague Magique, vous tremblez. Rendez-vous au 3.\n"+
		"## 3\nSi vous possédez une Dague Magique, rendez-vous au 4. Sinon, rendez-vous au 4.\n## 4\nBravo, vous avez gagné !\n")
	if deeds := strings.Join(deedsOf(t, &m.Book.Paragraphs[1]), " "); strings.Contains(deeds, "dague") {
		t.Errorf("paragraph 2 does %s", deeds)
	}
}

func TestOnlyWhatIsInHandIsGiven(t *testing.T) {
	m, _ := reviewed(t, "## 1\nYou hear a strange whistle in the dark. You tug at a key, but cannot move it. Turn to 2.\n"+
		"## 2\nYou find a small, double-bladed knife and put it in your backpack. Turn to 3.\n"+
		"## 3\nIf you have a whistle, turn to 4. If you have a key, turn to 4. Otherwise, turn to 4.\n## 4\nCongratulations, you have won!\n")
	if text := m.Files[0].Text; strings.Count(text, "take ") != 1 || !strings.Contains(text, "{take double-bladed-knife}") {
		t.Error(text)
	}
}

// thingMarks reviews a book whose second paragraph is a text, and lists the things that it then gives and takes.
// With asked, the way there is for those who have that thing, which the first paragraph gives.
func thingMarks(t *testing.T, lang, asked, text string) string {
	frame := map[string][]string{
		"fr": {"Vous ramassez %[1]s et la rangez dans votre sac. Si vous possédez %[1]s, rendez-vous au 2. Sinon, rendez-vous au 3.", "Rendez-vous au 2.", "Rendez-vous au 3.", "Bravo, vous avez gagné !"},
		"en": {"You find %[1]s and put it in your pack. If you have %[1]s, turn to 2. If not, turn to 3.", "Turn to 2.", "Turn to 3.", "Congratulations, you have won!"},
	}[lang]
	first := frame[1]
	if asked != "" {
		first = fmt.Sprintf(frame[0], asked)
	}
	m, _ := reviewed(t, fmt.Sprintf("---\nlang: %s\nrules: classic\n---\n## 1\n%s\n## 2\n%s %s\n## 3\n%s\n", lang, first, text, frame[2], frame[3]))
	var marks []string
	second := m.Book.Paragraphs[1]
	for _, step := range slices.Concat(second.Steps, second.Leaving) {
		for _, effect := range step.Effects {
			switch effect.Op {
			case schema.Take, schema.MayTake, schema.Note:
				marks = append(marks, "+"+effect.Name)
			case schema.Drop, schema.Erase:
				marks = append(marks, "-"+effect.Name)
			}
		}
	}
	slices.Sort(marks)
	return strings.Join(marks, " ")
}

type thingCase struct{ lang, asked, text, want string }

func checkThings(t *testing.T, cases []thingCase) {
	t.Helper()
	for _, c := range cases {
		if got := thingMarks(t, c.lang, c.asked, c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestPropsOfTheSceneAreNotKept(t *testing.T) {
	checkThings(t, []thingCase{
		{"fr", "", "Dans le couloir, vous trouvez une épée.", ""},
		{"fr", "", "Vous fouillez le garde et trouvez une épée.", "+epee"},
		{"fr", "", "Vous ramassez un tabouret.", ""},
		{"fr", "", "Vous ramassez un chiffon. Dessous brille une Étoile de Jade. Notez l'Étoile de Jade sur votre Feuille d'Aventure.", "+etoile-jade"},
		{"en", "", "In the corridor, you find a sword.", ""},
		{"en", "", "You search the guard and find a sword.", "+sword"},
	})
}

func TestThingsAreKeptInAnyWords(t *testing.T) {
	checkThings(t, []thingCase{
		{"fr", "", "Un sifflet pend à la poutre. Vous vous hâtez de l'enfouir au fond de votre poche.", "+sifflet"},
		{"fr", "", "Un sifflet pend à la poutre. Vous tentez de le prendre.", ""},
		{"fr", "", "Sur l'établi gisent un burin, une lime et un maillet. Vous enfermez le tout dans votre sac.", "+burin +lime +maillet"},
		{"fr", "", "Une gourde flotte dans le bassin. Elle va grossir votre équipement.", "+gourde"},
		{"fr", "", "N'oubliez pas d'emporter une boussole.", "+boussole"},
		{"fr", "", "Rien ne vous interdit de décrocher une lanterne.", "+lanterne"},
		{"fr", "", "Dans le coffre, vous trouvez un anneau. Ravi, vous glissez le bijou dans votre poche.", "+anneau"},
		{"fr", "", "Vous ramassez une fiole. Vous la jetez au loin.", ""},
		{"fr", "", "Vous gagnez en outre 1 point de CHANCE.", ""},
		{"fr", "", "Le passeur vous tend une perche. Pour sauter, rendez-vous au 1.", ""},
		{"fr", "", "Le passeur vous fait cadeau d'une perche. Pour sauter, rendez-vous au 1.", "+perche"},
		{"en", "", "A whistle hangs from the beam. You tuck it into your pocket.", "+whistle"},
		{"en", "", "A whistle hangs from the beam. You try to take it.", ""},
		{"en", "", "On the bench lie a chisel, a rope and a mallet. You stow the lot.", "+chisel +mallet +rope"},
		{"en", "", "The ferryman gives you a staff. To jump, turn to 1.", ""},
	})
}

func TestAnOrderToWriteHasAThing(t *testing.T) {
	checkThings(t, []thingCase{
		{"fr", "", "Notez sur votre Feuille d'Aventure que le Griffon veille désormais sur vous, où que vous alliez.", "+griffon"},
		{"fr", "", "Notez que le Griffon dort.", ""},
		{"fr", "", "Reportez le mot « Givre » sur votre Feuille d'Aventure.", "+Givre"},
		{"fr", "", "Cochez la case Serment.", "+Serment"},
		{"fr", "", "Notez sur votre Feuille d'Aventure les points que le Harpon lui a fait perdre.", ""},
		{"en", "", "Note that Orm now travels at your side.", "+orm"},
		{"en", "", "There is a lens, with a 6 scratched on it. Note this number.", ""},
	})
}

func TestWhatIsHeldIsLostInAnyWords(t *testing.T) {
	checkThings(t, []thingCase{
		{"fr", "une cloche", "La cloche est fêlée : ôtez-la de votre Feuille d'Aventure.", "-cloche"},
		{"fr", "une cloche", "Vous laissez la cloche sur l'autel.", "-cloche"},
		{"fr", "une cloche", "Vous laissez la cloche sur l'autel, puis vous la reprenez.", ""},
		{"fr", "une cloche", "Votre cloche vous est confisquée.", "-cloche"},
		{"fr", "une potion", "Vous buvez la potion jusqu'à la dernière goutte.", "-potion"},
		{"fr", "une potion", "Vous buvez une gorgée de la potion.", ""},
		{"en", "a bell", "You leave the bell on the altar.", "-bell"},
		{"en", "a bell", "You no longer have the bell.", "-bell"},
	})
}

func TestThingsAreTakenAndDroppedByWhatIsSaidOfThem(t *testing.T) {
	for _, c := range []struct{ lang, sentence, want, not string }{
		{"fr", "Dans le coffre, vous dénombrez un sifflet, une loupe et une boussole.", "take loupe", ""},
		{"fr", "Vous fouillez la malle et y trouvez une tête de hache. Vous la rangez dans votre sac.", "take tete-hache", ""},
		{"fr", "Contre le mur reposent un harpon et une pelle, que vous emportez.", "take harpon", ""},
		{"fr", "Vous fouillez le coffre et trouvez une chaîne à laquelle pend un sifflet.", "take sifflet", "take chaine"},
		{"fr", "Vous fouillez le coffre et trouvez un sabre brisé.", "", "take sabre"},
		{"fr", "C'est une boussole, qui vous servira en mer.", "take boussole", ""},
		{"fr", "C'est une boussole, qui vous servira si le capitaine la lâche.", "", "take boussole"},
		{"fr", "Vous pouvez emporter un peu de cette poudre.", "take poudre", ""},
		{"fr", "Vous ramassez un masque qui vous servira pour lancer des sorts.", "take masque", ""},
		{"fr", "Vous ramassez un caillou pour lancer un signal.", "", "take caillou"},
		{"fr", "Vous avez une grenade de moins.", "drop grenade", ""},
		{"fr", "Vous sortez une grenade de votre sac et vous la lancez.", "drop grenade", ""},
		{"fr", "Le garde sort une grenade et la lance.", "", "drop grenade"},
		{"fr", "Notez sur votre Feuille d'Aventure que le pont est coupé ; il faudra nager.", "note le-pont-est-coupe", ""},
		{"en", "It is a compass, which will serve you at sea.", "take compass", ""},
		{"en", "You search the chest and find a chain from which hangs a whistle.", "", "take chain"},
	} {
		text := "## 1\nYou pick up a grenade. Turn to 2.\n## 2\n%s Turn to 3.\n## 3\nCongratulations, you have won!\n"
		if c.lang == "fr" {
			text = "## 1\nVous ramassez une grenade. Rendez-vous au 2.\n## 2\n%s Rendez-vous au 3.\n## 3\nBravo, vous avez gagné !\n"
		}
		m, _ := reviewed(t, "---\nlang: "+c.lang+"\n---\n"+fmt.Sprintf(text, c.sentence))
		_, marked, _ := strings.Cut(m.Files[0].Text, "## 2")
		if !strings.Contains(marked, c.want) || c.not != "" && strings.Contains(marked, c.not) {
			t.Errorf("want %q and not %q in %s", c.want, c.not, marked)
		}
	}
}

func TestAWeaponWithANameIsCrossedOff(t *testing.T) {
	m, _ := reviewed(t, "---\nlang: fr\n---\n## 1\nVotre arme Elfique coule à pic : rayez-la de votre Feuille d'Aventure. Rendez-vous au 2.\n## 2\nBravo, vous avez gagné !\n")
	if deeds := strings.Join(deedsOf(t, &m.Book.Paragraphs[0]), " "); !strings.Contains(deeds, "op:drop,name:arme-elfique") {
		t.Errorf("paragraph 1 does %s", deeds)
	}
}

func TestAChoiceIsNotClosedToWhoeverHasTheOtherThing(t *testing.T) {
	for asked, isClosed := range map[string]bool{"une poudre de Saule": true, "une poudre de Saule ou de Zircaline": false} {
		m, _ := reviewed(t, "---\nlang: fr\n---\n## 1\nVous ramassez une poudre de Saule et la rangez dans votre sac. Rendez-vous au 2.\n"+
			"## 2\nSi vous avez "+asked+", rendez-vous au 3. Sinon, rendez-vous au 3.\n## 3\nBravo, vous avez gagné !\n")
		if (m.Book.Paragraphs[1].Choices[0].If != nil) != isClosed {
			t.Error(m.Files[0].Text)
		}
	}
}

func TestABonusAboveAFightByHandIsNotKept(t *testing.T) {
	m, _ := reviewed(t, "---\nlang: fr\nrules: none\ncounters: {habilete: {name: Habileté, start: 15}}\nitems: [fronde]\n---\n## 1\n"+
		"Vous prenez une fronde. {take fronde} Si vous avez une fronde, ajoutez 2 à votre total d'HABILETÉ.\n\nLIANES HABILETÉ : 30 ENDURANCE : 40\n\n"+
		"Si vous êtes vainqueur, rendez-vous au 2.\n## 2\nBravo, vous avez gagné !\n")
	if deeds := strings.Join(deedsOf(t, &m.Book.Paragraphs[0]), " "); strings.Contains(deeds, "habilete") {
		t.Errorf("paragraph 1 does %s", deeds)
	}
}

func TestReviewGivesNothingThatIsLeftBehind(t *testing.T) {
	for text, want := range map[string]string{
		"Vous prenez une torche au mur, puis vous la replacez dans son support.":                                                                  "",
		"L'elfe vous offre un arc, mais vous refusez poliment.":                                                                                   "",
		"En fouillant, vous découvrez un casque et une hache, tous deux inutilisables.":                                                           "",
		"Vous vous souvenez que le sorcier vous a donné une amulette.":                                                                            "",
		"Vous gagnez 5 Pièces d'Or par rat tué.":                                                                                                  "",
		"Il y a 20 Pièces d'Or. Si vous voulez les prendre, rendez-vous au 4. Sinon :":                                                            "",
		"Vous prenez une torche au mur, vous l'examinez, puis vous la gardez.":                                                                    "take torche",
		"Vous prenez une fiole, vous la rebouchez et vous la rangez.":                                                                             "take fiole",
		"Le coffre contient un éventail et un peigne. Vous mettez le peigne dans votre sac.":                                                      "take peigne",
		"Vous ramassez un caillou et vous visez la cloche.":                                                                                       "",
		"Vous fouillez ses poches et vous trouvez une lettre. Elle ordonne votre mort.":                                                           "",
		"Le sorcier vous tend un miroir et vous ordonne d'y plonger le regard.":                                                                   "",
		"Un poignard siffle. La porte bat, et vous la prenez en pleine figure.":                                                                   "",
		"Vous apercevez 8 Pièces d'Or au fond du bassin, mais l'eau grouille de piranhas.":                                                        "",
		"Le nain vous tend 6 Pièces d'Or, que vous refusez.":                                                                                      "",
		"Vous payez 2 Pièces d'Or, mais il vous les rend aussitôt.":                                                                               "",
		"Si vous avez des Repas, prenez-en un. N'oubliez pas de le déduire de votre Feuille d'Aventure et de vous rajouter 4 points d'ENDURANCE.": "if provisions >= 1; if provisions >= 1; provisions -1; if provisions >= 1; stamina +4",
		"Vous ressortez de la crypte avec un calice.":                                                                                             "take calice",
		"Vous partagez un Repas avec le vagabond (rayez-le de vos Provisions).":                                                                   "provisions -1",
	} {
		m, _ := reviewed(t, "---\nlang: fr\nrules: classic\n---\n## 1\nVous partez avec 10 Pièces d'Or et 5 Repas. Rendez-vous au 2.\n"+
			"## 2\n"+text+" Rendez-vous au 3.\n## 3\nRendez-vous au 4.\n## 4\nEnfin. {end victory}\n")
		var got []string
		for _, sentence := range m.Book.Paragraphs[1].Sentences {
			got = append(got, slices.DeleteFunc(sentence.Reading, func(clause string) bool { return strings.HasPrefix(clause, "→") })...)
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s\n got %q, want %q", text, got, want)
		}
	}
}
