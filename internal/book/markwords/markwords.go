// Package markwords holds the French forms of the words of a mark, for the parser and for what offers marks to a writer.
package markwords

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// French gives the forms of each word, parted by "|". The first is the one that messages use.
var French = map[string]string{
	"if": "si", "else": "sinon", "not": "pas|non|sans", "and": "et", "or": "ou", "must": "obligé|doit", "whenever": "dès que|dès qu",
	"visited": "visité|déjà passé", "piloting": "aux commandes|pilotage", "on foot": "à pied", "always": "toujours",
	"initial": "départ", "take": "prendre|prend", "may": "peut", "drop": "perdre|poser", "note": "noter", "erase": "effacer", "learn": "apprendre",
	"regain": "récupérer", "everything": "tout", "choose": "choisir", "of": "parmi|de", "buy": "acheter", "sell": "vendre", "for": "pour",
	"pilot": "piloter", "dismount": "descendre", "remount": "remonter", "abandon": "abandonner", "become": "devenir", "tag": "étiquette", "speed": "vitesse",
	"end": "fin", "victory": "victoire", "death": "mort",
	"test": "tester|tenter", "lucky": "chanceux", "unlucky": "malchanceux", "pass": "réussi", "fail": "raté|échec",
	"roll": "lancer|jet", "on": "sur", "odd": "impair", "even": "pair", "other": "autre",
	"win": "vainqueur", "or win": "ou vainqueur", "lose": "vaincu", "flee": "fuite", "destroyed": "détruit", "after": "après", "rounds": "assauts", "round": "assaut",
	"when": "quand", "wounded": "blessé", "foe": "adversaire|ennemi", "foe wounded": "adversaire blessé|ennemi blessé", "ally": "allié",
	"fight": "combat", "together": "ensemble", "attack": "attaque", "deal": "infliger", "suffer": "subir", "manual": "manuel", "against": "contre",
	"flee always": "fuite-toujours", "flee free": "fuite-libre", "no parry": "sans-parade", "no riposte": "sans-riposte", "no force": "sans-force",
	"ally first": "allié d’abord", "group of": "groupe de", "again": "à nouveau|encore",
	"guard": "garde", "blow": "coup", "none": "aucun", "hit": "touché", "miss": "manqué", "over": "fini",
	"and return": "et revenir", "return": "revenir", "todo": "à faire", "pin": "épingler", "free": "libre", "partly": "en partie", "allow": "autoriser",
	"show": "afficher|montrer", "on screen": "à l’écran|sur écran", "in print": "sur papier|à l’impression",
	"at the start": "au début", "before any round": "avant tout assaut", "before each round": "avant chaque assaut",
	"each round": "chaque assaut", "after each round": "après chaque assaut", "each clash": "chaque échange", "on a double": "sur un double",
	"each hit": "chaque coup porté", "each wound": "chaque blessure", "each paragraph": "chaque paragraphe", "any time": "à tout moment",
	"each foe": "chaque adversaire", "clash": "opposer", "strike": "frapper", "riposte": "riposter",
	"foe roll": "jet adverse", "foe strength": "force adverse", "strength": "force", "margin": "écart", "damage": "dommages|dégâts", "tie": "égalité",
	"attack strength": "force d’attaque", "foe attack strength": "force d’attaque adverse", "foe double": "double adverse",
	"hits in a row": "coups portés de suite", "wounds in a row": "blessures de suite",
}

// otherWords are the French for scores and speeds, and for phrases that are not the sum of their words.
var otherWords = map[string]string{
	"skill": "habileté", "stamina": "endurance", "luck": "chance", "fate": "destin", "defence": "défense",
	"slow": "lente", "medium": "moyenne", "fast": "rapide", "very fast": "très rapide",
	"fight take": "combat subir", "one at a time": "un par un",
}

// providedCounters are the French for the counters that a rule system brings.
var providedCounters = map[schema.Rules]map[string]string{schema.Duel: {"inner-force": "force-intérieure"}, schema.Robots: {"pills": "pilules"}}

// exampleNames are the French for the names that examples make up.
var exampleNames = map[string]string{"key": "clé", "rope": "corde", "frost": "givre", "climbing": "escalade", "gold": "pièces", "flyer": "volant"}

// Example puts an example of a mark into French, with the names that it makes up.
func Example(clauses string) string { return translate(clauses, exampleNames) }

// Clause is one for a message to quote, in each language. It holds none of a book's names.
func Clause[Words ~string](english Words) i18n.Text {
	return i18n.Name(string(english), translate(string(english), nil))
}

// Reading is a sentence's clauses as one mark. A French writer sees those of a French book in French.
func Reading(book *schema.Book, clauses []string) i18n.Text {
	english := withOwnScores(book, strings.Join(clauses, "; "))
	if book.Lang != string(i18n.French) {
		return i18n.Same(english)
	}
	names := namesOf(book)
	french := strings.Split(english, "; ")
	for i, clause := range french {
		if !strings.HasPrefix(clause, "→") {
			french[i] = translate(clause, names)
		}
	}
	return i18n.Name(english, strings.Join(french, "; "))
}

// withOwnScores calls each score of a book's own system by its id, where the graph has the name of its slot.
func withOwnScores(book *schema.Book, clauses string) string {
	if book.Rules != schema.OwnRules || book.System == nil {
		return clauses
	}
	words := strings.Split(clauses, " ")
	for i, word := range words {
		for _, score := range book.System.Scores {
			if score.Slot != "" && strings.Trim(word, "();,-") == string(score.Slot) {
				words[i] = strings.Replace(word, string(score.Slot), score.ID, 1)
			}
		}
	}
	return strings.Join(words, " ")
}

// namesOf maps each of a book's own names to itself, since one may look like an English word of a mark: `or` is gold.
func namesOf(book *schema.Book) map[string]string {
	names := map[string]string{}
	for _, item := range book.Items {
		names[item.ID] = item.ID
	}
	for _, counter := range book.Counters {
		names[counter.ID] = counter.ID
	}
	for _, name := range slices.Concat(book.Codewords, book.Disciplines) {
		names[name.ID] = name.ID
	}
	for _, robot := range book.Robots {
		names[robot.ID] = robot.ID
	}
	// A word stays in English if the book has taken its French for a name.
	for _, id := range slices.Collect(maps.Keys(names)) {
		if english := InEnglish(id); english != id {
			form, _, _ := strings.Cut(French[english], "|")
			if fold.String(form) == fold.String(id) {
				names[english] = english
			}
		}
	}
	maps.Copy(names, providedCounters[book.Rules])
	return names
}

// translate goes from left to right, by the longest phrase that it knows. names come before the words of marks.
func translate(clauses string, names map[string]string) string {
	const longestPhrase = 4
	var out []string
	for rest := strings.Fields(clauses); len(rest) > 0; {
		taken, word := 1, rest[0]
		for n := min(len(rest), longestPhrase); n > 0; n-- {
			whole := strings.Join(rest[:n], " ")
			phrase := strings.Trim(whole, "();,")
			words := strings.ReplaceAll(phrase, "-", " ")
			form, _, _ := strings.Cut(cmp.Or(names[phrase], otherWords[words], French[words]), "|")
			if form != "" {
				taken, word = n, strings.Replace(whole, phrase, form, 1)
				break
			}
		}
		out, rest = append(out, word), rest[taken:]
	}
	return strings.Join(out, " ")
}

// InEnglish gives the word of a mark that a French one stands for, and any other as it is.
func InEnglish(word string) string {
	for english, forms := range French {
		if slices.ContainsFunc(strings.Split(forms, "|"), func(form string) bool { return fold.String(form) == fold.String(word) }) {
			return english
		}
	}
	return word
}
