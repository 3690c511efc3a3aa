package graphmap

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// trait is a set of things worth seeing about a paragraph.
type trait uint16

const (
	start trait = 1 << iota
	victory
	death
	ending
	fight
	test
	item
	todo
	missing
	cutOff
	goesOn
	centre
	faulty
	doubtful
)

// look is how a trait is shown. Each has a sign or an outline of its own, so that colour is never needed.
type look struct {
	trait trait
	// class is its CSS class, and the id of its sign when it has one.
	class string
	sign  bool
	// glyph stands for the sign in DOT.
	glyph string
	name  i18n.Text
}

var looks = []look{
	{start, "start", true, "▶", i18n.T("Start")},
	{victory, "victory", true, "★", i18n.T("Victory")},
	{death, "death", true, "†", i18n.T("Death")},
	{ending, "ending", true, "■", i18n.T("Other ending")},
	{fight, "fight", true, "⚔", i18n.T("Fight")},
	{test, "test", true, "⚄", i18n.T("Test or dice")},
	{item, "item", true, "◆", i18n.T("Item or codeword")},
	{todo, "todo", true, "✎", i18n.T("To write")},
	{missing, "missing", true, "?", i18n.T("Missing paragraph")},
	{cutOff, "cut-off", false, "", i18n.T("Out of reach")},
	{goesOn, "goes-on", true, "…", i18n.T("Has links off this map")},
	{centre, "centre", true, "◎", i18n.T("Centre")},
	{faulty, "faulty", false, "✖", i18n.T("Error")},
	{doubtful, "doubtful", false, "⚠", i18n.T("Warning")},
}

func (n *node) is(t trait) bool { return n.traits&t != 0 }

func (n *node) looks() (shown []look) {
	for i := range looks {
		if n.is(looks[i].trait) {
			shown = append(shown, looks[i])
		}
	}
	return shown
}

func (n *node) signs() []look {
	return slices.DeleteFunc(n.looks(), func(l look) bool { return !l.sign })
}

func traitsOf(p *schema.Paragraph) (traits trait) {
	switch p.Ending {
	case schema.Victory:
		traits = victory
	case schema.Death:
		traits = death
	case schema.End:
		traits = ending
	}
	if p.Todo {
		traits |= todo
	}
	for _, step := range p.Steps {
		switch {
		case step.Fight != nil:
			traits |= fight
		case step.Test != "" || step.Roll.Count > 0:
			traits |= test
		}
	}
	if slices.ContainsFunc(effectsOf(p), gives) {
		traits |= item
	}
	return traits
}

func effectsOf(p *schema.Paragraph) []schema.Effect {
	var effects []schema.Effect
	for _, step := range slices.Concat(p.Steps, p.Leaving) {
		effects = append(effects, step.Effects...)
	}
	for _, choice := range p.Choices {
		effects = append(effects, choice.Effects...)
	}
	return effects
}

func gives(effect schema.Effect) bool {
	return slices.Contains([]schema.EffectOp{schema.Take, schema.MayTake, schema.Note, schema.Learn}, effect.Op)
}

// The kinds of link, which are also their CSS classes.
const (
	plainLink       = "plain"
	conditionalLink = "conditional"
	secretLink      = "secret"
)

// kind is that of the most open of an edge's links.
func (e *edge) kind() string {
	kind := secretLink
	for _, choice := range e.choices {
		switch {
		case choice.Secret:
		case choice.If != nil || choice.Back:
			kind = conditionalLink
		default:
			return plainLink
		}
	}
	return kind
}
