package marks

import (
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/system"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/words"
	"gbtool/schema"
)

// change reads `stamina -2`, `gold = 0`, `initial skill +1` and `skill +1 piloting`.
func (c *clause) change() {
	c.usage = "`stamina -2`, `luck +1d6`, `stamina = initial`, `initial skill +1`, `skill +1 piloting`"
	if name, _ := c.peekName(); !c.isDeclared(name) && slices.ContainsFunc([]string{"deal", "suffer", "damage", "strike", "riposte", "clash"}, c.sees) {
		c.fault("syntax", c.at(),
			i18n.T("`%s` can only stand in a rule for a fight.").With(c.written(0, len(c.tokens))),
			i18n.T("Start the mark with its moment, as in `each round; deal 2` or `each hit; damage +1`. To hurt an enemy before the fight, write `foe -2`."))
		return
	}
	effect := schema.Effect{Initial: c.accept("initial")}
	sign := c.signIndex()
	if sign <= c.next {
		c.unknown()
		return
	}
	name, at := c.written(c.next, sign), c.span(c.next, sign)
	if _, isThing := c.Names.Thing(name); !isThing && sign > c.next+1 && !c.tokens[c.next+1].Is(words.Glued) && c.keywordLike() != "" {
		c.unknown()
		return
	}
	effect.Score, effect.Name = c.scoreOrCounter(name, at)
	c.next = sign + 1
	effect.Op = map[string]schema.EffectOp{"+": schema.Gain, "-": schema.Loss, "=": schema.Set}[c.tokens[sign].Text]
	if effect.Op == schema.Set && c.next == len(c.tokens)-1 && c.accept("initial") {
		effect.Op = schema.Restore
	} else if amount := c.formula(); amount.Op != schema.DiceOf {
		effect.By = &amount
	} else {
		effect.Amount = amount.Dice
		if isConstant(amount) && amount.Dice.Bonus < 0 && (effect.Op != schema.Set || effect.Score != schema.Fate) {
			c.malformed()
		}
	}
	hasInitial := effect.Score != schema.Fate && (effect.Score != "" || system.Score(c.Names.System, schema.Score(effect.Name)) != nil)
	// Any other counter goes back to its start, which only the reader knows for an inferred one.
	hasStart := hasInitial || effect.Score == "" && !c.Names.IsInferred(effect.Name)
	c.bonus(&effect)
	if effect.Initial && (!hasInitial || effect.Op == schema.Restore || effect.Op == schema.Bonus) || effect.Op == schema.Restore && !hasStart {
		c.fault("syntax", c.at(),
			i18n.T("`%s` has no Initial value to use in this way.").With(name),
			i18n.T("Give a number, as in `%s = 10`.").With(name))
	}
	c.effect(effect)
}

// signIndex finds the sign of the change. A hyphen may belong to the name, as in `relic-2 +1`.
func (c *clause) signIndex() int {
	if name, end := c.peekName(); name != "" && end < len(c.tokens) && isChangeSign(c.tokens[end]) {
		if _, ok := c.Names.Thing(name); ok {
			return end
		}
	}
	return slices.IndexFunc(c.tokens, isChangeSign)
}

func isChangeSign(t words.Token) bool { return t.Text == "+" || t.Text == "-" || t.Text == "=" }

func (c *clause) scoreOrCounter(name string, at schema.Position) (score schema.Score, counter string) {
	if score, isScore := c.Names.Score(name); isScore {
		c.needs(func(s *schema.System) bool { return system.Has(s, score) })
		return score, ""
	}
	return "", c.declared(c.Names.Provided(name), at, found.Counter).ID
}

func (c *clause) bonus(effect *schema.Effect) {
	switch {
	case c.accept("piloting"):
		c.needs(robots)
		effect.Applies = schema.Piloting
	case c.accept("on foot"):
		effect.Applies = schema.OnFoot
	case c.accept("always"):
		effect.Applies = schema.Always
	default:
		return
	}
	if effect.Score != schema.Skill || effect.Amount.Count > 0 || effect.By != nil || effect.Op != schema.Gain && effect.Op != schema.Loss {
		c.malformed()
	}
	if effect.Op == schema.Loss {
		effect.Amount.Bonus = -effect.Amount.Bonus
	}
	effect.Op = schema.Bonus
}

// keywordLike is the keyword that the clause's first word is most likely meant for.
func (c *clause) keywordLike() string {
	keywords := []string{"initial"}
	for _, form := range c.forms {
		french, _, _ := strings.Cut(markwords.French[form.keyword], "|")
		keywords = append(keywords, form.keyword, french)
	}
	return fold.Nearest(c.tokens[0].Text, keywords)
}

func (c *clause) unknown() {
	_, isScore := c.Names.Score(c.tokens[0].Text)
	if entry, _ := c.Names.Thing(c.written(0, 1)); isScore || c.next > 0 || entry.Kind == found.Counter {
		c.malformed()
		return
	}
	c.fault("syntax", c.at(),
		i18n.T("`%s` is not a clause that gbtool knows.").With(c.written(0, len(c.tokens))),
		i18n.T("`gbtool explain syntax` lists the marks. To print a brace, type `\\{`."),
	).Suggest(c.span(0, 1), c.keywordLike())
}

func (c *clause) ending() {
	ending := schema.End
	switch {
	case c.accept("victory"):
		ending = schema.Victory
	case c.accept("death"):
		ending = schema.Death
	}
	c.act(flow.Action{End: ending})
}

func (c *clause) secret() {
	choice := &schema.Choice{Secret: true, At: c.at()}
	if sign := c.peek().Text; sign == "+" || sign == "-" {
		choice.Offset = c.signed()
		if c.Number == 0 || choice.Offset == 0 {
			c.fault("syntax", c.at(),
				i18n.T("A secret that adds to this paragraph’s number needs a numbered paragraph, and something to add."),
				i18n.T("Give the paragraph a number, or name the target, as in `secret 245`."))
		}
		choice.To = strconv.Itoa(c.Number + choice.Offset)
	} else if c.peek().Kind != words.Number {
		c.malformed()
	} else {
		choice.To, _ = c.paragraph()
	}
	c.act(flow.Action{Choice: choice})
}

func (c *clause) paragraph() (string, schema.Position) {
	name, at := c.name()
	id, _ := c.Names.Paragraph(name)
	if !c.failed {
		c.Found.Use(found.Paragraph, id, at)
	}
	return id, at
}

func (c *clause) allow() {
	for more := true; more; more = c.accept(",") {
		name, at := c.name()
		c.mark.Allows = append(c.mark.Allows, schema.Allow{Rule: fold.ID(name), At: at})
	}
}
