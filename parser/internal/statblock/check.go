package statblock

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

var examples = map[Kind]i18n.Text{
	FootEnemy:  {EN: "ORC SKILL 7 STAMINA 8", FR: "ORQUE HABILETÉ : 7 ENDURANCE : 8"},
	RobotEnemy: {EN: "CRUSHER DEFENCE 9 SPEED Slow SKILL 6", FR: "BROYEUR DÉFENSE : 9 VITESSE : Lente HABILETÉ : 6"},
	Robot:      {EN: "LOOKOUT DEFENCE 10 SPEED Fast COMBAT BONUS +1", FR: "VIGIE DÉFENSE : 10 VITESSE : Rapide BONUS DE COMBAT : +1"},
	DuelEnemy:  {EN: "MONK DEFENCE 5 ENDURANCE 12 DAMAGE 1D+2", FR: "MOINE DÉFENSE : 5 ENDURANCE : 12 DOMMAGES : 1D + 2"},
}

var labelNames = map[label]i18n.Text{
	skill: {EN: "SKILL", FR: "HABILETÉ"}, stamina: {EN: "STAMINA", FR: "ENDURANCE"}, defence: {EN: "DEFENCE", FR: "DÉFENSE"},
	speed: {EN: "SPEED", FR: "VITESSE"}, bonus: {EN: "COMBAT BONUS", FR: "BONUS DE COMBAT"}, damage: {EN: "DAMAGE", FR: "DOMMAGES"},
}

// suits reports whether a rule system can play a kind of block.
func (kind Kind) suits(rules *schema.System) bool {
	switch kind {
	case DuelEnemy:
		return rules.Fight.Duel
	case FootEnemy:
		return !rules.Fight.Duel && system.Has(rules, schema.Skill)
	default:
		return rules.Robots
	}
}

// check reports a block's first fault, and whether the rules can play it.
func (r Reader) check(b *Block, name string, at schema.Position) (playable bool) {
	kind := b.Kind(r.Rules)
	if !kind.suits(r.System) {
		own := map[bool]Kind{true: DuelEnemy, false: FootEnemy}[r.System.Fight.Duel]
		builtIn := system.Names()
		other := builtIn[max(slices.IndexFunc(builtIn, func(rules schema.Rules) bool { return kind.suits(system.Named(rules)) }), 0)]
		help := i18n.T("Write it like `%s`, or change `rules` in the frontmatter.", "Écrivez-les comme `%s`, ou changez `rules` dans l’en-tête.").With(examples[own])
		if !own.suits(r.System) {
			help = i18n.T("List the figures of a stat block under `enemies` in the frontmatter, and give it each of them.", "Énumérez les caractéristiques sous `enemies` dans l’en-tête, et donnez-les-lui toutes.")
		}
		r.Found.Fault("stat-block", at,
			i18n.T("%s has a stat block of the `%s` rules, but the book plays by `%s`.", "%s a des caractéristiques du système `%s`, mais le livre suit `%s`.").With(name, other, r.Rules), help)
		return false
	}
	// A field that the system has no rule for is one more rule for the reader.
	playable = !b.vague && !b.Several && !slices.ContainsFunc(b.fields, func(f field) bool { return f.label != luck && !slices.Contains(required[kind], f.label) })
	for _, l := range required[kind] {
		f := b.field(l)
		switch {
		case f.state == deferred:
			playable = false
		case f.state == missing && !b.has(l) && (b.partial || b.has(other)):
			return false
		case f.state == missing && l == damage && !b.has(damage):
			// An enemy that never ripostes needs none; lint knows whether this one does.
		case f.state == missing:
			r.Found.Fault("stat-block", at,
				i18n.T("%s has no value for %s.", "%s n’a pas de valeur pour %s.").With(name, r.labelName(l)),
				i18n.T("Write it like `%s`.", "Écrivez par exemple `%s`.").With(examples[kind]))
			return false
		case f.state == unknown || !f.possible(kind):
			r.badValue(f, kind)
			return false
		}
	}
	return playable
}

func (r Reader) labelName(l label) i18n.Text {
	if l == stamina && r.System.Fight.Duel {
		return i18n.Same("ENDURANCE")
	}
	return labelNames[l]
}

func (f field) possible(kind Kind) bool {
	switch {
	case f.label == damage:
		return words.Possible(f.dice)
	case f.label == stamina, f.label == defence && kind != DuelEnemy:
		return f.number >= 1 && f.number <= limits.Number
	}
	return f.number <= limits.Number && f.number >= -limits.Number
}

func (r Reader) badValue(f field, kind Kind) {
	at := r.Doc.At(r.Tokens, f.value[0], f.value[1])
	written := r.Doc.Words(int(r.Tokens[f.value[0]].Start), int(r.Tokens[f.value[1]-1].End))
	help := i18n.T("Write it like `%s`, or `see below` to leave the fight to the reader.", "Écrivez par exemple `%s`, ou `voir ci-dessous` pour laisser le combat au lecteur.").With(examples[kind])
	if f.label == speed {
		help = i18n.T("The speeds are Slow, Medium, Fast and Very Fast.", "Les vitesses sont Lente, Moyenne, Rapide et Très Rapide.")
	}
	fault := r.Found.Fault("stat-block", at, i18n.T("%s cannot be “%s”.", "%s ne peut pas valoir « %s ».").With(r.labelName(f.label), written), help)
	if f.label == speed {
		fault.Suggest(at, fold.Nearest(written, []string{"Slow", "Medium", "Fast", "Very Fast", "Lente", "Moyenne", "Rapide", "Très Rapide"}))
	}
}
