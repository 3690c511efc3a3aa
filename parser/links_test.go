package parser_test

import (
	"testing"

	"gbtool/parser"
)

func TestLinkForms(t *testing.T) {
	for text, want := range map[string]string{
		"Turn to 2.": "2", "go back to 2": "2", "You may leave by turning to 2.": "2", "Turn immediately to section 2.": "2",
		"turn to #2": "2", "Turn to **2**.": "2", "turn to §2": "2", "Refer to paragraph 002.": "2", "TURN TO 2": "2",
		"Will you go east (2) or west (3)?": "2 3", "Turn to 2 or 3.": "2 3", "Turn to\n2. Or go\nto\n3.": "2 3",
		"- To wait, turn to\n2. It is late.": "2", "Turn to 77.": "77", "Go to 2 with care.": "2",
		"`Halt!' Turn to 2. `Go!'": "2", "If you don`t, turn to 2. It`s late.": "2", "East (2) or west (77)?": "2 77",
		"Turn to either 2 or 3.": "2 3", "Go to: 2": "2", "Rendez-vous au : 2. Ou rendez-vous à la page 3.": "2 3", "Rendez-vous au -2-.": "2",

		"Rendez-vous au 2.": "2", "rendez - vous au 2": "2", "rendez-\nvous au 2": "2", "rendez\n- vous au 2": "2", "Rendez vous au 2.": "2", "Rendezvous au 2.": "2",
		"Rendez‑vous au\u00A02.": "2", "Rendez-vous 2.": "2", "Rendez-vous, dans ce cas, au 2.": "2", "Rendez-vous alors directement au 2.": "2",
		"en vous rendant au 2": "2", "Il faut vous rendre au paragraphe 2.": "2", "Vous vous rendrez au 2.": "2", "Revenez au 2.": "2",
		"Le couloir mène au 2.": "2", "Allez pour cela au 2.": "2", "Continuer au numéro #07": "7", "Rendez-vous au n° 2.": "2",
		"Au nord, rendez-vous au 2, ou au 3.": "2 3", "Au nord au 2, au sud au 3.": "2 3", "À gauche (au 2) ou à droite (au 3) ?": "2 3",
		"Rendez-vous au 2 si vous osez, au 3 si vous hésitez.": "2 3", "ren-\ndez-vous au 2": "2", "Rendez-vous au\n\n2.": "2",

		"Sinon, tendez-vous au 2.": "2", "Rendez-vous ai 2.": "2", "Rendez-vous au au 2.": "2", "Rendez-vous au, 2.": "2", "Vous irez au 2.": "2", "Rendez-vousau 2.": "2",
		"FOR DEX INT 12 9 8": "", "Rendez-vous au 8 de la rue Haute.": "",

		"Rendez-vous au [2].": "2", "[[2]]": "2", "Turn to [[2]].": "2", "[2](#2)": "2", "[Turn to 2](2)": "2", "[Go north](2.md)": "2", "[3](#section-3)": "3",
		"[On](#section-4-le-titre)": "4", "[Run! Now.](other.md#5)": "5", "[[North|2]] and turn to 3": "2 3", "[Nowhere](#nowhere)": "nowhere",

		"Le total est égal à 7.": "", "de 1 à 3": "", "Reduce its STAMINA to 4.": "", "Go to step 6.": "", "Room 3 is shut.": "",
		"Vous montez au 3e étage.": "", "Rendez-vous au 2 rue des Lilas.": "", "Il vécut de 1840-1892.": "", "Au 2 : les archives.": "",
		"Rendez-vous au 1xx.": "", "Your STAMINA will return to 8.": "", "The price may go to 5 gold pieces.": "",
		"Dagger (2) 4 Gold Pieces": "", "You find three (3) coins.": "", "<!-- turn to 2 -->": "", "`turn to 2`": "", "\\<!-- `<!--` turn to 3 <!-- turn to 2 -->": "3",
		"```\nturn to 2\n```": "", "[a site](https://example.org/2)": "", "[notes](notes.txt)": "", "Le compteur monte jusqu'au 8.": "",
	} {
		if got := targets(&withParagraph(t, "en", "classic", text).Book.Paragraphs[0]); got != want {
			t.Errorf("%q links to %q, want %q", text, got, want)
		}
	}
}

func TestNumbersThatMayBeLinksAreNoted(t *testing.T) {
	for text, want := range map[string]string{
		"You may crawl to 2.": "possible-link", "Rampez au 2.": "possible-link", "Count from 1 to 3.": "",
		"You may crawl to 2. {prose}": "", "It bears the number 8.": "", "[Turn to 2](#3)": "link-label", "[2](#3)": "link-label", "[Take 2 coins](#3)": "",
	} {
		if got := faults(withParagraph(t, "en", "classic", text)); got != want {
			t.Errorf("%q raises %q, want %q", text, got, want)
		}
	}
}

func TestANumberInProseIsNoLink(t *testing.T) {
	for text, want := range map[string]string{
		"You return to 2 Baker Street and knock.": "", "You return to 2 B Cheyne Walk.": "", "You go to 2 Rue Morgue.": "", "You turn to 2 men and shout.": "",
		"You return to 2\nBaker Street and knock.": "possible-link", "You go back to 2, Baker Street.": "possible-link", "You go to number 2 Acacia Avenue.": "possible-link",
		"You return to 2 Angry Men.": "possible-link", "You turn to 2 riders.": "possible-link", "See section 2 of the Penal Code.": "possible-link",
		"Rendez-vous au 2, rue des Lilas.": "possible-link", "Rendez-vous au 2 place Vendôme.": "possible-link", "Vous retournez au 2, avenue de l’Opéra.": "possible-link",
		"Allez au chapitre 2 du grimoire.": "possible-link", "Vous avez rendez-vous au 2 Baker Street.": "possible-link",
	} {
		m := withParagraph(t, "en", "classic", text)
		if got := targets(&m.Book.Paragraphs[0]) + faults(m); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"Key Street? Turn to 2 Clock Street? Turn to 3": "2 3", "Turn to 2\nMill Lane is behind you.": "2", "Go to 2 If Baker Street is shut, go to 3.": "2 3",
		"Turn to 2 of course.": "2", "Turn to 2 regardless.": "2", "Go to 2 Good luck!": "2", "Turn to 2 for Baker Street.": "2",
		"Rendez-vous au 2, route du nord, ou au 3.": "2 3", "Rendez-vous au 2, place au combat !": "2", "Du pain ? Rendez-vous au 2 du vin ? Rendez-vous au 3": "2 3",
	} {
		if got := targets(&withParagraph(t, "en", "classic", text).Book.Paragraphs[0]); got != want {
			t.Errorf("%q links to %q, want %q", text, got, want)
		}
	}
}

func TestReferencesCoverExactlyTheName(t *testing.T) {
	m := parse(t, "---\r\nstart: 012\r\nitems: {clé: {}}\r\n---\r\n## §012 — Début\r\n\r\n  E\u0301te\u0301 😀, rendez-vous au **7**. {take CLÉ; if visited 12}\r\n[Au 7](#section-7) [[Forêt]]\r\n## 7\r\n## forêt\r\n")
	var got []string
	for _, r := range m.References {
		got = append(got, r.ID+"="+covered(m, r.At)+"@"+r.At.String())
	}
	const want = "[clé=clé@book.md:3:9,12=012@book.md:2:8,12=012@book.md:5:5,clé=CLÉ@book.md:7:40,12=12@book.md:7:56,7=7@book.md:8:17," +
		"forêt=Forêt@book.md:8:22,7=7@book.md:7:29,7=7@book.md:8:5,7=7@book.md:9:4,forêt=forêt@book.md:10:4]"
	if shape(t, got) != want {
		t.Errorf("got  %s\nwant %s", shape(t, got), want)
	}
}

func TestALinkToAFileLeadsToItsID(t *testing.T) {
	m, err := parser.Load(writeBook(t, map[string]string{"book.md": "## 1\n[Go](part/cave.md)", "part/cave.md": "---\nid: 2\n---\nHome."}))
	if err != nil || targets(&m.Book.Paragraphs[0]) != "2" {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestScannedLinks(t *testing.T) {
	for text, want := range map[string]string{
		"Ren dez - vous a u 2.": "2", "En vous ren dant au 2.": "2", "Rendez-vous au 2 4.": "24", "Rendez-vous au 2 4 si vous osez.": "24", "Rendez-vous au 2 5.": "2",
		"1. Rendez-vous au 2 4. Rendez-vous au 24": "2 24", "3 Rendez-vous au 2 4 ou 5 Rendez-vous au 24": "2 24",
		"Un sort ? ZAP FEU MUR 312 408 377": "312 408 377",
	} {
		if got := targets(&parse(t, "---\nlang: fr\n---\n## 1\n"+text+"\n## 2\n## 24\n## 312\n").Book.Paragraphs[0]); got != want {
			t.Errorf("%q links to %q, want %q", text, got, want)
		}
	}
}
