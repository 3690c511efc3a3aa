package statblock

import (
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/throw"
	"gbtool/schema"
)

var examples = map[Kind]i18n.Text{
	FootEnemy:  i18n.T("ORC SKILL 7 STAMINA 8"),
	RobotEnemy: i18n.T("CRUSHER DEFENCE 9 SPEED Slow SKILL 6"),
	Robot:      i18n.T("LOOKOUT DEFENCE 10 SPEED Fast COMBAT BONUS +1"),
	DuelEnemy:  i18n.T("MONK DEFENCE 5 ENDURANCE 12 DAMAGE 1D+2"),
}

var labelNames = map[label]i18n.Text{
	skill: i18n.T("SKILL"), stamina: i18n.T("STAMINA"), defence: i18n.T("DEFENCE"),
	speed: i18n.T("SPEED"), bonus: i18n.T("COMBAT BONUS"), damage: i18n.T("DAMAGE"),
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
		help := i18n.T("Write it like `%s`, or change `rules` in the frontmatter.").With(examples[own])
		if !own.suits(r.System) {
			help = i18n.T("List the figures of a stat block under `enemies` in the frontmatter, and give it each of them.")
		}
		r.Found.Fault("stat-block", at,
			i18n.T("%s has a stat block of the `%s` rules, but the book plays by `%s`.").With(name, other, r.Rules), help)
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
				i18n.T("%s has no value for %s.").With(name, r.labelName(l)),
				i18n.T("Write it like `%s`.").With(examples[kind]))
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
		return throw.Possible(f.dice)
	case f.label == stamina, f.label == defence && kind != DuelEnemy:
		return f.number >= 1 && f.number <= limits.Number
	}
	return f.number <= limits.Number && f.number >= -limits.Number
}

func (r Reader) badValue(f field, kind Kind) {
	at := r.Doc.At(r.Tokens, f.value[0], f.value[1])
	written := r.Doc.Words(int(r.Tokens[f.value[0]].Start), int(r.Tokens[f.value[1]-1].End))
	help := i18n.T("Write it like `%s`, or `see below` to leave the fight to the reader.").With(examples[kind])
	if f.label == speed {
		help = i18n.T("The speeds are Slow, Medium, Fast and Very Fast.")
	}
	fault := r.Found.Fault("stat-block", at, i18n.T("%s cannot be “%s”.").With(r.labelName(f.label), written), help)
	if f.label == speed {
		fault.Suggest(at, fold.Nearest(written, []string{"Slow", "Medium", "Fast", "Very Fast", "Lente", "Moyenne", "Rapide", "Très Rapide"}))
	}
}
