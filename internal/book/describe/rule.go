package describe

import (
	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Formula writes a number that is worked out during play.
func Formula(book *schema.Book, f schema.Formula) i18n.Text {
	switch f.Op {
	case schema.DiceOf:
		return i18n.Same(f.Dice.String())
	case schema.FigureOf:
		return Figure(book, schema.Score(f.Name))
	case schema.InitialOf:
		return t("Initial %s").With(Figure(book, schema.Score(f.Name)))
	case schema.FoeOf:
		return t("the enemy’s %s").With(stat(book, f.Name))
	case schema.AllyOf:
		return t("your ally’s %s").With(stat(book, f.Name))
	case schema.FactOf:
		return facts[f.Name]
	case schema.Least:
		return t("the lower of %s and %s").With(operand(book, f.Args[0]), operand(book, f.Args[1]))
	case schema.Greatest:
		return t("the higher of %s and %s").With(operand(book, f.Args[0]), operand(book, f.Args[1]))
	case schema.CellOf:
		if f.Args[1].Op == schema.DiceOf && f.Args[1].Dice == (schema.Dice{}) {
			return t("what the table “%s” gives for %s").With(f.Name, operand(book, f.Args[0]))
		}
		return t("what the table “%s” gives in the row for %s and the column for %s").
			With(f.Name, operand(book, f.Args[0]), operand(book, f.Args[1]))
	case schema.Sum, schema.Minus, schema.Product, schema.Quotient: // see below
	}
	left := operand(book, f.Args[0])
	if f.Op == schema.Sum || f.Op == schema.Minus {
		left = Formula(book, f.Args[0])
	}
	return i18n.Same("%s %s %s").With(left, operators[f.Op], operand(book, f.Args[1]))
}

var operators = map[schema.FormulaOp]string{schema.Sum: "+", schema.Minus: "−", schema.Product: "×", schema.Quotient: "÷"}

func operand(book *schema.Book, f schema.Formula) i18n.Text {
	if f.Args != nil || f.Dice.Count > 0 && f.Dice.Bonus != 0 {
		return i18n.Same("(%s)").With(Formula(book, f))
	}
	return Formula(book, f)
}

func stat(book *schema.Book, id string) i18n.Text {
	if id == "" {
		return Figure(book, schema.Stamina)
	}
	return Figure(book, schema.Score(id))
}

var facts = map[string]i18n.Text{
	"roll": i18n.T("your roll"), "foe-roll": i18n.T("the enemy’s roll"),
	"margin": i18n.T("the gap between the two totals"), "damage": i18n.T("the damage"),
	"round": i18n.T("the number of the round"), "bonus": i18n.T("your bonuses"),
	"attack-strength":     i18n.T("your Attack Strength"),
	"foe-attack-strength": i18n.T("the enemy’s Attack Strength"),
	"hits-in-a-row":       i18n.T("your run of hits"),
	"wounds-in-a-row":     i18n.T("your run of wounds"),
	"strength":            i18n.T("your SKILL with its bonuses"),
	"foe-strength":        i18n.T("the enemy’s SKILL"),
	"guard":               i18n.T("your DEFENCE"), "blow": i18n.T("your Attack Force"),
}

// events holds the facts that either happened or did not: each as a clause, then its opposite.
var events = map[string][2]i18n.Text{
	"passed":      {t("you pass"), t("you fail")},
	"double":      {t("you roll a double"), t("you roll no double")},
	"foe-double":  {t("the enemy rolls a double"), t("the enemy rolls no double")},
	"wounded":     {t("you are wounded"), t("you are not wounded")},
	"foe-wounded": {t("the enemy is wounded"), t("the enemy is not wounded")},
}

// asEvent gives a comparison as something that happened or did not, if it is how such a thing is asked.
func asEvent(c schema.Condition) (event [2]i18n.Text, is bool) {
	left, right := c.Sides[0], c.Sides[1]
	switch {
	case isFact(left, "margin") && c.Compare == ">=" && isNumber(right) && right.Dice.Bonus == 1:
		return [2]i18n.Text{t("the two totals differ"), t("the two totals are equal")}, true
	case c.Compare == "=" && isFact(right, "roll") && isEvenPart(left):
		return [2]i18n.Text{t("your roll is even"), t("your roll is odd")}, true
	}
	event, is = events[left.Name]
	return event, is && left.Op == schema.FactOf
}

// isEvenPart sees the `roll / 2 * 2` that `on even` is lowered to.
func isEvenPart(f schema.Formula) bool {
	byTwo := func(f schema.Formula, op schema.FormulaOp) bool {
		return f.Op == op && isNumber(f.Args[1]) && f.Args[1].Dice.Bonus == 2
	}
	return byTwo(f, schema.Product) && byTwo(f.Args[0], schema.Quotient) && isFact(f.Args[0].Args[0], "roll")
}

var moments = map[schema.Moment]i18n.Text{
	schema.AtStart:    i18n.T("At the start of a fight"),
	schema.OnDemand:   i18n.T("Before any round"),
	schema.InRound:    i18n.T("Before each round"),
	schema.AfterClash: i18n.T("Once the dice of a round are thrown"),
	schema.OnHit:      i18n.T("Each time your blow lands"),
	schema.OnWound:    i18n.T("Each time you are hit"),
	schema.AfterRound: i18n.T("After each round"),
	schema.OnEntry:    i18n.T("At each new paragraph"),
	schema.AnyTime:    i18n.T("At any time outside a fight"),
}

// Rule says what a rule of the whole book does, as a sentence without its full stop.
func Rule(book *schema.Book, rule *schema.FightRule) i18n.Text {
	opening, does := moments[rule.When], Steps(book, rule)
	switch {
	case rule.When == schema.OnceItHolds:
		return t("As soon as %s: %s").With(InWords(book, *rule.If), does)
	case rule.Kind != schema.House:
		opening, does = t("In every fight"), standingRule(book, rule)
	}
	if rule.If != nil {
		opening = t("%s, if %s").With(opening, InWords(book, *rule.If))
	}
	if rule.Against != "" {
		opening = t("%s, against an enemy of the kind “%s”").With(opening, rule.Against)
	}
	if rule.Label != "" {
		opening = t("%s, you may choose “%s”").With(opening, rule.Label)
	}
	return t("%s: %s").With(opening, does)
}

var standingRules = map[schema.FightRuleKind]i18n.Text{
	schema.Attack: i18n.T("add %s to your attack"), schema.HeroGuard: i18n.T("your DEFENCE is %s"),
	schema.Deal: i18n.T("your blows cost %s"), schema.Suffer: i18n.T("a wound costs you %s"),
	schema.Blow: i18n.T("your Attack Force is %s"),
}

var switchedRules = map[schema.FightRuleKind]i18n.Text{
	schema.Together: i18n.T("enemies attack together"), schema.ByHand: i18n.T("the text gives the rules"),
	schema.FleeAlways: i18n.T("SPEED does not bar fleeing"), schema.FleeFree: i18n.T("fleeing costs nothing"),
	schema.AllyFirst: i18n.T("your allies fight before you"), schema.Throw: i18n.T("your blows do no damage"),
	schema.NoParry: i18n.T("you cannot parry"), schema.NoRiposte: i18n.T("no enemy ripostes"),
	schema.NoForce: i18n.T("no blow can be doubled"),
}

func standingRule(book *schema.Book, rule *schema.FightRule) i18n.Text {
	if words, switched := switchedRules[rule.Kind]; switched {
		return words
	}
	figure := schema.Formula{Op: schema.DiceOf, Dice: rule.Dice}
	figure.Dice.Bonus += rule.Value
	if rule.By != nil {
		figure = *rule.By
	}
	return standingRules[rule.Kind].With(Formula(book, figure))
}

// Offer says what the reader gets, and what it costs.
func Offer(book *schema.Book, offer *schema.Offer) i18n.Text {
	var parts []i18n.Text
	for _, effect := range offer.Effects {
		parts = append(parts, Effect(book, effect))
	}
	switch first := offer.Effects[0]; {
	case offer.Label != "":
		return i18n.Same(offer.Label)
	case first.Op == schema.Take || first.Op == schema.Learn || first.Op == schema.Note:
		parts[0] = i18n.Same(Name(book, first.Name))
	}
	if len(parts) > 1 {
		return i18n.Same("%s (%s)").With(parts[0], i18n.Join(parts[1:], i18n.Same(", ")))
	}
	return parts[0]
}
