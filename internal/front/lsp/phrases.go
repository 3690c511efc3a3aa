package lsp

import (
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/system"
	"gbtool/schema"
)

// phrase is the start of a clause. A test has the parser read each one, with its example, under each rule system.
type phrase struct {
	words, example string
	// needs is nil for a phrase that every system has.
	needs   func(*schema.System) bool
	meaning i18n.Text
}

func (p phrase) suits(book *schema.Book) bool { return p.needs == nil || p.needs(system.Of(book)) }

func (p phrase) sample() string { return strings.TrimSpace(p.words + " " + p.example) }

func (p phrase) detail(lang i18n.Lang) string { return p.meaning.In(lang) + " {" + p.sample() + "}" }

func inFrench(list []phrase) (french []phrase) {
	for _, p := range list {
		p.words, p.example = markwords.Example(p.words), markwords.Example(p.example)
		french = append(french, p)
	}
	return french
}

func fighting(s *schema.System) bool { return len(s.Fight.Round) > 0 }
func clashing(s *schema.System) bool { return system.Plays(s, schema.DoClash) }
func skilled(s *schema.System) bool  { return system.Has(s, schema.Skill) }
func lucky(s *schema.System) bool    { return system.Test(s, schema.Luck) != nil }
func robots(s *schema.System) bool   { return s.Robots }
func duel(s *schema.System) bool     { return s.Fight.Duel }

func clauses() []phrase {
	t := i18n.T
	return []phrase{
		{"if", "key", nil, t("Only when this holds", "Seulement à cette condition")},
		{"else", "", nil, t("When no earlier condition holds", "Si aucune condition précédente n’est remplie")},
		{"must", "", nil, t("No other way on while this one is open", "Aucune autre issue tant que celle-ci est ouverte")},
		{"take", "key", nil, t("Gain an item", "Prendre un objet")},
		{"may take", "key", nil, t("Offer an item", "Proposer un objet")},
		{"drop", "key", nil, t("Lose an item", "Perdre un objet")},
		{"note", "frost", nil, t("Note a codeword", "Noter un mot-code")},
		{"erase", "frost", nil, t("Erase a codeword", "Effacer un mot-code")},
		{"learn", "climbing", nil, t("Learn a discipline", "Apprendre une discipline")},
		{"stamina", "-2", fighting, t("Change Stamina", "Modifier l’Endurance")},
		{"skill", "-1", skilled, t("Change Skill", "Modifier l’Habileté")},
		{"luck", "+1", skilled, t("Change Luck", "Modifier la Chance")},
		{"fate", "-1", duel, t("Change Fate", "Modifier le Destin")},
		{"defence", "+2", robots, t("Change your robot’s Defence", "Modifier la Défense de votre robot")},
		{"initial", "stamina +1", fighting, t("Change an Initial score", "Modifier un Total de Départ")},
		{"end victory", "", nil, t("The reader wins", "Le lecteur gagne")},
		{"end death", "", nil, t("The hero dies", "Le héros meurt")},
		{"end", "", nil, t("The story ends", "L’histoire s’arrête")},
		{"test luck", "", lucky, t("Test the hero’s Luck", "Tenter sa Chance")},
		{"lucky", "", lucky, t("If lucky", "Si le héros est chanceux")},
		{"unlucky", "", lucky, t("If unlucky", "Si le héros est malchanceux")},
		{"test skill", "", skilled, t("Test the hero’s Skill", "Tester son Habileté")},
		{"pass", "", nil, t("If the test is passed", "Si le test réussit")},
		{"fail", "", nil, t("If the test is failed", "Si le test échoue")},
		{"roll", "1d6", nil, t("Roll dice", "Lancer les dés")},
		{"on", "1-3", nil, t("On those totals", "Sur ces résultats")},
		{"win", "", fighting, t("After a win", "En cas de victoire")},
		{"lose", "", fighting, t("If beaten", "En cas de défaite")},
		{"flee", "", fighting, t("By fleeing", "En prenant la fuite")},
		{"flee after", "2", fighting, t("By fleeing, after so many rounds", "En fuyant, après tant d’assauts")},
		{"destroyed", "", robots, t("If your robot is destroyed", "Si votre robot est détruit")},
		{"after", "4 rounds", fighting, t("After so many rounds", "Après tant d’assauts")},
		{"when foe <=", "2", fighting, t("When the enemy is down to that", "Quand l’adversaire tombe à ce total")},
		{"when wounded", "", fighting, t("When the hero is wounded", "Dès que le héros est blessé")},
		{"when foe wounded", "", fighting, t("When the enemy is wounded", "Dès que l’adversaire est blessé")},
		{"fight together", "", fighting, t("The enemies all fight at once", "Les adversaires combattent ensemble")},
		{"fight attack", "-2", fighting, t("Change Attack Strength", "Modifier la Force d’Attaque")},
		{"fight deal", "4", clashing, t("The damage that the hero does", "Les dégâts qu’inflige le héros")},
		{"fight take", "3", clashing, t("The damage that the hero takes", "Les dégâts que subit le héros")},
		{"fight flee-always", "", robots, t("Speed does not bar fleeing", "La Vitesse n’empêche pas la fuite")},
		{"fight manual", "", fighting, t("The reader plays this fight by hand", "Le lecteur joue ce combat à la main")},
		{"fight no-parry", "", duel, t("The hero cannot parry", "Le héros ne peut pas parer")},
		{"fight no-riposte", "", duel, t("The enemy does not strike back", "L’adversaire ne riposte pas")},
		{"fight again", "", fighting, t("The enemy keeps its wounds", "L’adversaire garde ses blessures")},
		{"fight ally first", "", fighting, t("The ally fights before the hero", "L’allié combat avant le héros")},
		{"fight group of", "3", fighting, t("So many enemies share the stat block", "Autant d’adversaires ont ces caractéristiques")},
		{"at the start;", "foe -2", fighting, t("A rule played as the fight begins", "Une règle jouée au début du combat")},
		{"each round;", "stamina -1", fighting, t("A rule played after each round", "Une règle jouée après chaque assaut")},
		{"each hit;", "damage +1", fighting, t("A rule for each blow that the hero lands", "Une règle pour chaque coup que porte le héros")},
		{"each wound;", "damage +1", fighting, t("A rule for each blow that the hero takes", "Une règle pour chaque coup que reçoit le héros")},
		{"on a double;", "win", fighting, t("A rule for when the hero rolls a double", "Une règle pour les doubles du héros")},
		{"whenever", "gold >= 7", nil, t("From anywhere, as soon as this holds", "De n’importe où, dès que c’est le cas")},
		{"choose", "1 of key, frost", nil, t("The reader picks so many", "Le lecteur en choisit autant")},
		{"may buy", "key for 2 gold", nil, t("Offer an item at a price", "Mettre un objet en vente")},
		{"may sell", "key for 2 gold", nil, t("Offer to buy an item from the hero", "Proposer au héros de vendre un objet")},
		{"show if", "key", nil, t("Show this sentence only when this holds", "N’afficher cette phrase qu’à cette condition")},
		{"show on screen", "", nil, t("Leave this sentence out of print", "Ne pas imprimer cette phrase")},
		{"show in print", "", nil, t("Leave this sentence off the screen", "Ne pas afficher cette phrase à l’écran")},
		{"drop everything", "", nil, t("Every item is taken away", "Tous les objets sont confisqués")},
		{"regain everything", "", nil, t("What was taken away comes back", "Les objets confisqués sont rendus")},
		{"become", "vigie", robots, t("The robot changes form", "Le robot change de forme")},
		{"ally", "", nil, t("This stat block is no enemy", "Ces caractéristiques ne sont pas celles d’un adversaire")},
		{"free", "", nil, t("These links are open to every reader", "Ces renvois sont ouverts à tout lecteur")},
		{"guard", "7", duel, t("The hero’s Defence in this assault", "La Défense du héros pour cet assaut")},
		{"blow", "1d6+2", duel, t("The hero’s Attack Force", "La Force d’Attaque du héros")},
		{"blow none", "", duel, t("A throw, which does no damage", "Une projection, sans dégâts")},
		{"hit", "", duel, t("If the blow lands", "Si le coup porte")},
		{"miss", "", duel, t("If the blow misses", "Si le coup manque")},
		{"duel over", "", duel, t("The duel ends here", "Le duel s’arrête ici")},
		{"pilot", "vigie", robots, t("Take the controls of a robot", "Prendre les commandes d’un robot")},
		{"dismount", "", robots, t("Park the robot", "Descendre du robot")},
		{"remount", "", robots, t("Go back to a parked robot", "Remonter dans un robot")},
		{"abandon", "", robots, t("Give the robot up", "Abandonner le robot")},
		{"tag", "flyer", nil, t("Tag an enemy or a robot", "Étiqueter un adversaire ou un robot")},
		{"secret", "245", nil, t("A number that the reader works out", "Un numéro que le lecteur doit trouver")},
		{"and return", "", nil, t("The reader comes back from this link", "Le lecteur revient de ce renvoi")},
		{"return", "", nil, t("Back to the paragraph noted", "Retour au paragraphe noté")},
		{"todo", "", nil, t("Not written yet", "Pas encore écrit")},
		{"pin", "", nil, t("Keep this paragraph’s number", "Garder le numéro de ce paragraphe")},
		{"prose", "", nil, t("No rule or link in this sentence", "Ni règle ni renvoi dans cette phrase")},
		{"allow", "dead-end", nil, t("Silence a lint rule here", "Faire taire ici une règle de lint")},
	}
}

// questions are what may follow `if`, beside the book's own names.
func questions() []phrase {
	t := i18n.T
	return []phrase{
		{"not", "key", nil, t("The reverse", "Le contraire")},
		{"visited", "1", nil, t("The reader has been there", "Le lecteur y est déjà passé")},
		{"stamina", ">= 10", fighting, t("Compare Stamina", "Comparer l’Endurance")},
		{"skill", ">= 10", skilled, t("Compare Skill", "Comparer l’Habileté")},
		{"luck", ">= 10", skilled, t("Compare Luck", "Comparer la Chance")},
		{"fate", ">= 1", duel, t("Compare Fate", "Comparer le Destin")},
		{"piloting", "", robots, t("The hero is in a robot", "Le héros pilote un robot")},
		{"speed", ">= fast", robots, t("Compare the robot’s Speed", "Comparer la Vitesse du robot")},
		{"robot", "flyer", robots, t("The robot has that tag", "Le robot porte cette étiquette")},
	}
}
