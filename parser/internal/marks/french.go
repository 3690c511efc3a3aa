package marks

import (
	"strings"
	"sync"

	"gbtool/parser/internal/words"
)

// french gives the French forms of the words of a mark. The first is the one that messages use.
var french = map[string]string{
	"if": "si", "else": "sinon", "not": "pas|non|sans", "and": "et", "or": "ou", "must": "obligé|doit", "whenever": "dès que|dès qu",
	"visited": "visité|déjà passé", "piloting": "aux commandes|pilotage", "on foot": "à pied", "always": "toujours",
	"initial": "départ", "take": "prendre|prend", "may": "peut", "drop": "perdre|poser", "note": "noter", "erase": "effacer", "learn": "apprendre",
	"regain": "récupérer", "everything": "tout", "choose": "choisir", "of": "parmi|de", "buy": "acheter", "sell": "vendre", "for": "pour",
	"pilot": "piloter", "dismount": "descendre", "remount": "remonter", "abandon": "abandonner", "become": "devenir", "tag": "étiquette", "speed": "vitesse",
	"end": "fin", "victory": "victoire", "death": "mort",
	"test": "tester|tenter", "lucky": "chanceux", "unlucky": "malchanceux", "pass": "réussi", "fail": "raté|échec",
	"roll": "lancer|jet", "on": "sur", "odd": "impair", "even": "pair", "other": "autre",
	"win": "vainqueur", "lose": "vaincu", "flee": "fuite", "destroyed": "détruit", "after": "après", "rounds": "assauts", "round": "assaut",
	"when": "quand", "wounded": "blessé", "foe": "adversaire|ennemi", "foe wounded": "adversaire blessé|ennemi blessé", "ally": "allié",
	"fight": "combat", "together": "ensemble", "attack": "attaque", "deal": "infliger", "suffer": "subir", "manual": "manuel", "against": "contre",
	"flee always": "fuite-toujours", "flee free": "fuite-libre", "no parry": "sans-parade", "no riposte": "sans-riposte", "no force": "sans-force",
	"ally first": "allié d’abord", "group of": "groupe de", "again": "à nouveau|encore",
	"guard": "garde", "blow": "coup", "none": "aucun", "hit": "touché", "miss": "manqué", "over": "fini",
	"and return": "et revenir", "return": "revenir", "todo": "à faire", "pin": "épingler", "free": "libre", "allow": "autoriser",
	"show": "afficher|montrer", "on screen": "à l’écran|sur écran", "in print": "sur papier|à l’impression",
	"at the start": "au début", "before any round": "avant tout assaut", "before each round": "avant chaque assaut",
	"each round": "chaque assaut", "after each round": "après chaque assaut", "each clash": "chaque échange", "on a double": "sur un double",
	"each hit": "chaque coup porté", "each wound": "chaque blessure", "each paragraph": "chaque paragraphe", "any time": "à tout moment",
	"each foe": "chaque adversaire", "clash": "opposer", "strike": "frapper", "riposte": "riposter",
	"foe roll": "jet adverse", "foe strength": "force adverse", "strength": "force", "margin": "écart", "damage": "dommages|dégâts", "tie": "égalité",
	"attack strength": "force d’attaque", "foe attack strength": "force d’attaque adverse", "foe double": "double adverse",
	"hits in a row": "coups portés de suite", "wounds in a row": "blessures de suite",
}

// synonyms are other English forms that a writer is likely to try.
var synonyms = map[string]string{
	"foe": "enemy", "foe wounded": "enemy wounded", "foe roll": "enemy roll", "foe double": "enemy double", "foe attack strength": "enemy attack strength",
	"each foe": "each enemy", "each round": "every round|each assault", "each hit": "every hit", "each wound": "every wound", "each paragraph": "every paragraph",
	"rounds": "assaults", "round": "assault", "in print": "on paper", "any time": "at any time",
}

// frenchWords is french and the synonyms, cut into folded words.
var frenchWords = sync.OnceValue(func() map[string][][]string {
	all := map[string][][]string{}
	for english, forms := range french {
		for form := range strings.SplitSeq(strings.TrimSuffix(forms+"|"+synonyms[english], "|"), "|") {
			var texts []string
			for _, token := range words.Of(form) {
				texts = append(texts, token.Text)
			}
			all[english] = append(all[english], texts)
		}
	}
	return all
})

// accept takes the words of a phrase, in English or French, if they come next. A French word that the book declares as a name stays a name.
func (c *clause) accept(phrase string) bool {
	if c.next >= len(c.tokens) {
		return false
	}
	if strings.HasPrefix(phrase, c.peek().Text) && c.acceptWords(strings.Split(phrase, " ")) {
		return true
	}
	for _, form := range frenchWords()[phrase] {
		if form[0] == c.peek().Text && (len(form) > 1 || !c.isDeclared(form[0])) && c.acceptWords(form) {
			return true
		}
	}
	return false
}

// acceptWords refuses words that are the start of a longer hyphenated name.
func (c *clause) acceptWords(wanted []string) bool {
	at := c.next
	for _, word := range wanted {
		if at >= len(c.tokens) || c.tokens[at].Text != word {
			return false
		}
		at++
	}
	if at < len(c.tokens) && c.tokens[at-1].Kind == words.Word && c.tokens[at].Kind == words.Word && c.tokens[at].Is(words.Glued) && c.tokens[at-1].Text != "qu" {
		return false
	}
	c.next = at
	return true
}

// sees is accept, without taking the words.
func (c *clause) sees(phrase string) bool {
	from := c.next
	seen := c.accept(phrase)
	c.next = from
	return seen
}

func (c *clause) isDeclared(name string) bool {
	_, isThing := c.Names.Thing(name)
	return isThing
}

// inFrench puts the keywords of the examples in a message into French.
func inFrench(usage string) string {
	parts := strings.Split(usage, "`")
	for i := 1; i < len(parts); i += 2 {
		var out []string
		for rest := strings.Fields(parts[i]); len(rest) > 0; {
			taken, word := 1, rest[0]
			for n := min(len(rest), 4); n > 0; n-- {
				phrase, semicolon := strings.CutSuffix(strings.Join(rest[:n], " "), ";")
				if forms := french[strings.ReplaceAll(phrase, "-", " ")] + exampleNames[phrase]; forms != "" {
					word, _, _ = strings.Cut(forms, "|")
					taken, word = n, word+strings.Repeat(";", count(semicolon))
					break
				}
			}
			out, rest = append(out, word), rest[taken:]
		}
		parts[i] = strings.Join(out, " ")
	}
	return strings.Join(parts, "`")
}

// exampleNames are the French for the names that examples use.
var exampleNames = map[string]string{
	"skill": "habileté", "stamina": "endurance", "luck": "chance", "key": "clé", "rope": "corde", "frost": "givre", "climbing": "escalade",
	"gold": "pièces", "fast": "rapide", "flyer": "volant", "fight take": "combat subir",
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}
