package parser_test

import (
	"strings"
	"testing"
)

// Each case is the third paragraph of a small book. Its marks are taken off, and the same ones must come back, and no others.
func TestReviewMarksACaseOnlyAsFarAsItIsUnderstood(t *testing.T) {
	books := map[string]string{
		"en": "items:\n  lamp: {name: lamp}\n  rope: {name: rope}\n  ring: {name: ring}\ncodewords: [Ash, Elm, Oak]\n---\n" +
			"## 1\nYou may take a lamp, a rope and a ring. {may take lamp, rope, ring; may note ash; may note elm; may note oak} A monk warns you of Garl the Smith. " +
			"If you want to ring the bronze gong, turn to 2. If you want to try the forge, turn to 7. Or turn to 3.\n" +
			"## 2\nIt booms. Turn to 3.\n## 7\nTROLL SKILL 7 STAMINA 8\n\nIf you win, turn to 3.\n## 8\nSomeone whispers of Garl the Smith. Turn to 3.\n" +
			"## 4\nTurn to 5, or turn to 8.\n## 5\nTurn to 6.\n## 6\nHome. {end victory}\n",
		"fr": "items:\n  lampe: {name: lampe}\n  corde: {name: corde}\n  flair: {name: Flair}\n  tire: {name: Tire-en-l'air}\ncodewords: [Brax]\n---\n" +
			"## 1\nServez-vous. {may take lampe, corde, flair, tire; may note brax} Rendez-vous au 3.\n" +
			"## 7\nRendez-vous au 3.\n## 8\nRendez-vous au 3.\n## 4\nRendez-vous au 5.\n## 5\nRendez-vous au 6.\n## 6\nEnfin. {end victory}\n",
	}
	for name, text := range map[string]string{
		"en one of two":        "If you have a lamp and a rope, turn to 4. If you have only one of them, turn to 5 {else; if lamp or rope}. If you have neither, turn to 6 {else}.",
		"en a tally":           "If you have three rings, turn to 4. If you have five, turn to 5.",
		"en a kill":            "If you have killed the Troll, turn to 4 {if visited 7}. Otherwise, turn to 5 {else}.",
		"en a deed":            "If you have rung the bronze gong during the stormy night, turn to 4 {if visited 2}. Otherwise, turn to 5 {else}.",
		"en hearsay":           "If you have met Garl the Smith, turn to 4. Otherwise, turn to 5.",
		"fr a whole list":      "Si vous possédez une lampe, une corde tressée de fils dorés ou un Flair, vous pouvez tout lui offrir. {free} Rendez-vous au 4 {if lampe or corde or flair}. Vous pouvez aussi fuir (rendez-vous au 5).",
		"en no list":           "Unless you have a lamp, the ring burns you: lose 2 STAMINA points. {if not lamp; stamina -2; free} Turn to 4.",
		"en without":           "Without the Lamp, you fall and your adventure ends here. {if not lamp; end death; free} If you want to go on, turn to 4.",
		"en codewords":         "If you have any of the following codewords on your Adventure Sheet: Ash, Elm or Oak, turn to 4 {if ash or elm or oak}. Otherwise, turn to 5 {else}.",
		"en not twice":         "Choose a room that you have not yet searched.\n\nThe attic? Turn to 4 {if not visited 4}\n\nThe cellar? Turn to 5 {if not visited 5}\n\nLeave the house? Turn to 6",
		"en a deed's thing":    "If you have polished the ring, turn to 4. Otherwise, turn to 5.",
		"fr a spell":           "Vous pouvez lancer le sortilège de Flair (rendez-vous au 4 {if flair}) ou détaler (rendez-vous au 5). {free}",
		"fr a spell at hand":   "Si vous voulez et si vous pouvez utiliser le sortilège de Flair, rendez-vous au 4 {if flair}. Si vous voulez détaler, rendez-vous au 5.",
		"fr another's spell":   "Si vous voulez esquiver le sortilège de Flair, rendez-vous au 4. Si vous voulez détaler, rendez-vous au 5.",
		"fr a menu":            "Si vous avez une corde, rendez-vous au 4. Sinon, allez-vous filer : Au lavoir Rendez-vous au 5\n\nAu fenil Rendez-vous au 6 {else}",
		"fr a purpose":         "Si vous possédez une lampe avec laquelle vous pourrez voir le fond, rendez-vous au 4. {if lampe} Dans le cas contraire, rendez-vous au 5 {else}.",
		"fr a late aside":      "Vous pouvez vous rendre au 4 {if not visited 4} pour sonder le vieux puits (à moins que vous ne l'ayez déjà fait). Si vous voulez partir, rendez-vous au 5.",
		"fr commas, then or":   "A moins de posséder une lampe, une corde, ou de maîtriser le talent de Flair, vous perdez 2 points d'ENDURANCE. {if not (lampe or corde or flair); stamina -2; free} Rendez-vous au 4.",
		"fr a costly lack":     "Avez-vous une corde ? Si vous n'en avez pas, le saut est rude. Vous perdez 1 point d'ENDURANCE et vous retournez au 4 {if not corde; stamina -1}. Si vous en avez une, rendez-vous au 5.",
		"fr under an outcome":  "Tentez votre Chance. Si vous êtes Chanceux, rendez-vous au 6. Si vous êtes Malchanceux, vous pouvez lancer le sortilège de Flair (rendez-vous au 4 {if flair}) ou détaler (rendez-vous au 5).",
		"fr after a win":       "OGRE HABILETÉ : 7 ENDURANCE : 8\n\nSi vous êtes vainqueur et si vous avez une corde, rendez-vous au 4 {if corde} ; si vous êtes vainqueur mais si vous n'en avez pas, rendez-vous au 5 {else}. {free}",
		"fr all tried":         "Si vous n'avez pas encore fouillé la grange, rendez-vous au 4 {if not visited 4}. Si vous n'avez pas encore fouillé le fenil, rendez-vous au 5 {if not visited 5}. Si vous avez déjà fouillé ces deux endroits, rendez-vous au 6 {else}.",
		"en no ending":         "The shed is empty. Look at your map, and explore another street.",
		"en a question above":  "Do you possess a lamp that was once filled with oil? {free} If so, you set it on the sill. Turn to 4. {if lamp; must}\n\nIf you do not have this lamp, you cannot go back for it. Your adventure ends.",
		"en taken off":         "You take off the ring, and toss it back into the chest. {free} Turn to 4.",
		"en a later gain":      "You may rub the stone before a combat. After that fight, you may restore 4 STAMINA points. Turn to 4.",
		"fr no ending":         "Le hangar est vide. Retournez d'où vous venez. Le soir tombe.",
		"fr an amendment":      "La poutre vous coûte 5 points d'ENDURANCE. {if not corde; stamina -5; free} Si vous avez une corde, vous ne devez retirer que 2 points de votre total d'ENDURANCE. {if corde; stamina -2; free} Rendez-vous au 4.",
		"fr a deadly lack":     "Si vous n'avez pas de lampe, vous tâtonnez et, dans ce cas, la goule vous dévore. {if not lampe; end death; free} Si vous voulez avancer, rendez-vous au 4.",
		"fr a long case":       "Avez-vous une corde ? Si vous n'en avez pas, rendez-vous au 4. Si vous en avez une, vous la nouez au créneau. La cour est déserte. Allez-vous courir (rendez-vous au 5 {if corde}) ou ramper (rendez-vous au 6 {if corde}) ?",
		"fr once only":         "Vous pouvez sonder le puits, à moins de l'avoir déjà fait (rendez-vous au 4 {if not visited 4}), ou partir (rendez-vous au 5). {free}",
		"fr a list":            "Si vous avez le talent de :\n\nFlair Rendez-vous au 4 {if flair}\n\nTire-en-l'air Rendez-vous au 5 {if tire}\n\nAucun des deux Rendez-vous au 6 {else}",
		"fr never true":        "Si vous n'avez pas de lampe mais si vous possédez une lampe trouvée au grenier, rendez-vous au 4. Si vous voulez sortir, rendez-vous au 5.",
		"fr a loss to another": "Votre pierre fait mouche : vous l'avez affaibli de 3 points d'ENDURANCE. Rendez-vous au 4.",
		"fr a later fight":     "Votre poignet enfle : vous devrez réduire de 1 point votre total d'HABILETÉ lors du prochain combat. Rendez-vous au 4.",
		"en among yours":       "If the Ring is among your belongings, turn to 4 {if ring}. Otherwise, turn to 5 {else}.",
		"en a question":        "Does your backpack contain a rope? {free} If so, turn to 4 {if rope}. If not, turn to 5 {else}.",
		"en an aside":          "If, being equipped with a rope, you want to climb, turn to 4 {if rope}. If you want to wait, turn to 5.",
		"en a bound":           "If your STAMINA has dropped below 6, turn to 4 {if not (stamina >= 6)}. If it is still 6 or more, turn to 5 {if stamina >= 6}.",
		"en another's thing":   "If the monk carries a rope, turn to 4. Otherwise, turn to 5.",
		"en an amendment":      "The beam costs you 4 STAMINA points. {if not rope; stamina -4; free} If you have a rope, you lose only 1. {if rope; stamina -1; free} Turn to 4.",
		"fr a bare talent":     "Tire-en-l'air est-il au nombre de vos dons ? Si oui, rendez-vous au 4 {if tire}. Faute de ce don, rendez-vous au 5 {else}.",
		"fr a partitive":       "Votre besace renferme-t-elle de la corde ? Si oui, rendez-vous au 4 {if corde}. Sinon, rendez-vous au 5 {else}.",
		"fr trained":           "Si vous avez été rompu au Flair dès l'enfance, rendez-vous au 4. {if flair} Sinon, rendez-vous au 5.",
		"fr taught":            "Si l'on vous a enseigné le Flair, rendez-vous au 4 {if flair}. Si ce talent vous fait défaut, rendez-vous au 5 {else}.",
		"fr a proviso":         "Si vous voulez nouer une corde au balcon, pour peu que vous en déteniez une, rendez-vous au 4 {if corde}. Si vous voulez sauter, rendez-vous au 5.",
		"fr an aside":          "Si, sans posséder de lampe, vous disposez d'une corde, rendez-vous au 4 {if not lampe and corde}. Sinon, rendez-vous au 5 {else}.",
		"fr a mere deed":       "Si vous avez vidé l'huile que contenait la lampe, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr another's thing":   "Si le moine est armé d'une corde, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr a bound":           "Si votre HABILETÉ ne dépasse pas 7, rendez-vous au 4 {if not (skill >= 8)}. Si elle est plus haute, rendez-vous au 5 {else}.",
		"fr another's bound":   "Si son ENDURANCE est passée au-dessous de 6, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr an exception":      "Le gel vous coûte 3 points d'ENDURANCE, sauf si vous avez une lampe ou une corde. {if not (lampe or corde); stamina -3; free} Rendez-vous au 4.",
		"fr after an unless":   "Vous ne passerez pas, à moins de posséder une corde. {free} Si c'est le cas, rendez-vous au 4 {if corde}. Sinon, rendez-vous au 5 {else}.",
		"fr each its own if":   "Rendez-vous au 4 {if corde} si vous êtes muni d'une corde, ou au 5 {if not corde} si vous n'en possédez pas. {free}",
		"fr a wish for both":   "Si vous décidez de grimper, rendez-vous au 4 {if corde} si vous avez une corde, et au 5 {else} dans le cas contraire. {free} Si vous voulez dormir, rendez-vous au 6.",
		"fr a forced way":      "Rendez-vous au 4 si vous avez une corde, ou au 5 dans le cas contraire.",
		"fr a second other":    "Si vous avez une corde, rendez-vous au 4. Dans le cas contraire, il vous reste à sauter (rendez-vous au 5 {else}), à moins que vous ne préfériez attendre (rendez-vous au 6 {else}).",
		"fr a far proviso":     "Vous pouvez vous rendre au 4 {if not visited 4} pour sonder le vieux puits, à condition de ne pas l'avoir déjà fait. Si vous voulez sortir, rendez-vous au 5.",
		"fr a mood":            "Si ce bavard vous ennuie, allez-vous sonder le puits, à condition de ne pas l'avoir déjà fait (rendez-vous au 4 {if not visited 4}), ou sortir (rendez-vous au 5) ? {free}",
		"fr no mood":           "Si le pont brûle, allez-vous sonder le puits, à condition de ne pas l'avoir déjà fait (rendez-vous au 4), ou sortir (rendez-vous au 5) ?",
		"fr a range":           "Si votre HABILETÉ est comprise entre 7 et 9, rendez-vous au 4 {if skill >= 7 and not (skill >= 10)}. Sinon, rendez-vous au 5 {else}.",
		"fr another's range":   "Si son HABILETÉ est comprise entre 7 et 9, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr closed offers":     "Si vous lui tendez une lampe, rendez-vous au 4 {if lampe}. Si vous lui lancez une corde, rendez-vous au 5 {if corde}. Si vous n'avez ni l'une ni l'autre, rendez-vous au 6 {else}.",
		"fr a concession":      "Si votre idée de vanter le Flair amuse le moine, elle ne le convainc guère. Rendez-vous au 4.",
		"fr a wish, then else": "Si vous avez une corde tressée par les nains, et que vous vouliez l'utiliser, rendez-vous au 4 {if corde}. Sinon, sautez et rendez-vous au 5. {free}",
		"fr a deed, then else": "Si vous utilisez le Flair, rendez-vous au 4. {if flair} Autrement, voulez-vous sauter (rendez-vous au 5) ou attendre (rendez-vous au 6) ?\n## 9\nSi vous avez le Flair, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr or, having one":    "Si vous avez une corde, rendez-vous au 4. Si vous n'en avez pas ou, si la possédant, vous préférez la garder, rendez-vous au 5. {free}",
		"fr an entry's own if": "Si vous choisissez :\n\nUne corde (si vous en possédez une) Rendez-vous au 4 {if corde}\n\nLe saut Rendez-vous au 5",
		"fr one way of two":    "Si vous voulez vous servir d'une corde ou d'un grappin, rendez-vous au 4. Si vous voulez sauter, rendez-vous au 5.\n## 9\nSi vous avez une corde, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr an example":        "Si vous voulez tenter autre chose (utiliser une corde, etc.), rendez-vous au 4. Si vous voulez sauter, rendez-vous au 5.\n## 9\nSi vous avez une corde, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr two untried":       "Vous pouvez, si vous ne l'avez pas déjà fait essayer soit le puits (rendez-vous au 7 {if not visited 7}), soit la grange (rendez-vous au 8 {if not visited 8}), mais rien ne vous empêche de repartir (rendez-vous au 6). {free}",
		"fr a winner's else":   "OGRE HABILETÉ : 7 ENDURANCE : 8\n\nSi vous l'emportez et si vous êtes Brax, rendez-vous au 4 {if brax}. Si vous êtes un autre personnage, rendez-vous au 5 {win; else}.",
		"fr a far cure":        "Avez-vous du fenouil ? Si vous n'en avez pas, rendez-vous au 5. Si vous en avez, mâchez-le. La fièvre tombe. Votre total d'ENDURANCE retrouvera son niveau initial. Rendez-vous au 4.",
		"fr the same twice":    "Si vous avez une corde, rendez-vous au 4. Si vous avez une corde d'une autre sorte, ou rien du tout, rendez-vous au 5.",
		"fr only that one":     "Si vous avez une lampe et une corde, rendez-vous au 4. Si vous n'avez que la corde, rendez-vous au 5 {else; if corde}. Si vous n'avez que la lampe, ou rien du tout, rendez-vous au 6 {else}.",
		"fr without one":       "Sans lampe, vous trébuchez et perdez 2 points d'ENDURANCE. {if not lampe; stamina -2; free} Rendez-vous au 4.",
		"fr without, later":    "Avec une corde, la descente est aisée ; sans corde, vous perdez 3 points d'ENDURANCE. Rendez-vous au 4.",
		"fr a far loss":        "Si vous avez une corde, elle vous retient. Dans le cas contraire, la chute est rude. Vous perdez 4 points d'ENDURANCE. {if not corde; stamina -4; free} Rendez-vous au 4.",
		"fr one or the other":  "Vous pouvez soit regagner 4 points d'ENDURANCE, soit 1 point d'HABILETÉ. Rendez-vous au 4.",
		"fr against some":      "Armé d'une masse, vous gagnez 1 point d'HABILETÉ contre les squelettes. Rendez-vous au 4.",
		"fr two of three":      "Si vous avez au moins deux des objets suivants : une corde, une lampe, un Flair, rendez-vous au 4. Sinon, rendez-vous au 5.",
		"fr or any other":      "Si vous avez une lampe ou tout autre luminaire, rendez-vous au 4. Si vous êtes dans le noir, rendez-vous au 5.",
		"fr a need":            "Si vous avez besoin d'une corde, rendez-vous au 4. Si vous préférez sauter, rendez-vous au 5.",
		"fr a late bonus":      "Lancez un dé. Si vous obtenez de 1 à 3, rendez-vous au 4. Si vous obtenez de 4 à 6, rendez-vous au 5. Vous pouvez ajouter 1 au résultat si vous avez une corde.",
		"fr a figure left out": "OGRE HABILETÉ : 8 ENDURANCE : 10\n\nUne fois son ENDURANCE réduite à 4, ses coups vous font perdre 3 points d'ENDURANCE. Si vous êtes vainqueur, rendez-vous au 4.",
		"fr half a list":       "Testez votre Habileté. Si vous réussissez, rendez-vous au 6. Sinon, si vous choisissez de : Prendre une chambre Rendez-vous au 4 {fail} {partly}\n\nDormir dehors Rendez-vous au 5",
		"fr then, on a roll":   "Jetez un dé. Si vous faites 1, 2 ou 3, vous perdez 2 points d'ENDURANCE. Si vous faites 4, 5 ou 6, la porte cède. Rendez-vous alors au 4. {on 4, 5, 6} Vous pouvez aussi partir (rendez-vous au 5).",
		"en asked of a deed":   "The Troll has already attacked you, perhaps? If so, turn to 4 {if visited 7}. If not, turn to 5 {else}.",
	} {
		t.Run(name, func(t *testing.T) {
			m, _ := reviewed(t, "---\nlang: "+name[:2]+"\nrules: classic\n"+books[name[:2]]+"## 3\n"+anyMark.ReplaceAllString(text, "")+"\n")
			if _, got, _ := strings.Cut(m.Files[0].Text, "## 3\n"); strings.TrimSpace(got) != text {
				t.Errorf("\n got %swant %s", got, text)
			}
		})
	}
}

func TestReviewOffersWhatHeadsAWare(t *testing.T) {
	for text, isOffered := range map[string]bool{
		"Pelle et pioche - pour creuser. Coût : 3 Pièces d'Or.\n\nTorche - pour voir. Coût : 1 Pièce d'Or.\n\nGourde - pour boire. Coût : 2 Pièces d'Or.": true,
		"Pelle et pioche résonnent au loin.": false,
	} {
		m, _ := reviewed(t, "---\nlang: fr\nrules: classic\n---\n## 1\n"+text+"\n\nRendez-vous au 2.\n"+
			"## 2\nSi vous avez une pioche, rendez-vous au 3. Sinon, rendez-vous au 4.\n## 3\nRendez-vous au 4.\n## 4\nEnfin. {end victory}\n")
		if got := m.Files[0].Text; strings.Contains(got, "pioche: {") != isOffered {
			t.Errorf("got %s", got)
		}
	}
}
