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
		return t("Initial %s", "%s de départ").With(Figure(book, schema.Score(f.Name)))
	case schema.FoeOf:
		return t("the enemy’s %s", "%s de l’adversaire").With(stat(book, f.Name))
	case schema.AllyOf:
		return t("your ally’s %s", "%s de votre allié").With(stat(book, f.Name))
	case schema.FactOf:
		return facts[f.Name]
	case schema.Least:
		return t("the lower of %s and %s", "le plus petit de %s et %s").With(operand(book, f.Args[0]), operand(book, f.Args[1]))
	case schema.Greatest:
		return t("the higher of %s and %s", "le plus grand de %s et %s").With(operand(book, f.Args[0]), operand(book, f.Args[1]))
	case schema.CellOf:
		if f.Args[1].Op == schema.DiceOf && f.Args[1].Dice == (schema.Dice{}) {
			return t("what the table “%s” gives for %s", "ce que donne la table « %s » pour %s").With(f.Name, operand(book, f.Args[0]))
		}
		return t("what the table “%s” gives in the row for %s and the column for %s", "ce que donne la table « %s » à la ligne de %s et à la colonne de %s").
			With(f.Name, operand(book, f.Args[0]), operand(book, f.Args[1]))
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
	"roll": {EN: "your roll", FR: "votre jet"}, "foe-roll": {EN: "the enemy’s roll", FR: "le jet de l’adversaire"},
	"margin": {EN: "the gap between the two totals", FR: "l’écart entre les deux totaux"}, "damage": {EN: "the damage", FR: "les dégâts"},
	"round": {EN: "the number of the round", FR: "le numéro de l’assaut"}, "bonus": {EN: "your bonuses", FR: "vos bonus"},
	"attack-strength":     {EN: "your Attack Strength", FR: "votre Force d’Attaque"},
	"foe-attack-strength": {EN: "the enemy’s Attack Strength", FR: "la Force d’Attaque de l’adversaire"},
	"hits-in-a-row":       {EN: "your run of hits", FR: "votre série de coups portés"},
	"wounds-in-a-row":     {EN: "your run of wounds", FR: "votre série de blessures"},
	"strength":            {EN: "your SKILL with its bonuses", FR: "votre HABILETÉ avec ses bonus"},
	"foe-strength":        {EN: "the enemy’s SKILL", FR: "l’HABILETÉ de l’adversaire"},
	"guard":               {EN: "your DEFENCE", FR: "votre DÉFENSE"}, "blow": {EN: "your Attack Force", FR: "votre Force d’Attaque"},
}

// events holds the facts that either happened or did not: each as a clause, then its opposite.
var events = map[string][2]i18n.Text{
	"passed":      {t("you pass", "vous réussissez"), t("you fail", "vous échouez")},
	"double":      {t("you roll a double", "vous faites un double"), t("you roll no double", "vous ne faites pas de double")},
	"foe-double":  {t("the enemy rolls a double", "l’adversaire fait un double"), t("the enemy rolls no double", "l’adversaire ne fait pas de double")},
	"wounded":     {t("you are wounded", "vous êtes blessé"), t("you are not wounded", "vous n’êtes pas blessé")},
	"foe-wounded": {t("the enemy is wounded", "l’adversaire est blessé"), t("the enemy is not wounded", "l’adversaire n’est pas blessé")},
}

var moments = map[schema.Moment]i18n.Text{
	schema.AtStart:    {EN: "At the start of a fight", FR: "Au début d’un combat"},
	schema.OnDemand:   {EN: "Before any round", FR: "Avant n’importe quel assaut"},
	schema.InRound:    {EN: "Before each round", FR: "Avant chaque assaut"},
	schema.AfterClash: {EN: "Once the dice of a round are thrown", FR: "Une fois lancés les dés d’un assaut"},
	schema.OnHit:      {EN: "Each time your blow lands", FR: "Chaque fois que votre coup porte"},
	schema.OnWound:    {EN: "Each time you are hit", FR: "Chaque fois que vous êtes touché"},
	schema.AfterRound: {EN: "After each round", FR: "Après chaque assaut"},
	schema.OnEntry:    {EN: "At each new paragraph", FR: "À chaque nouveau paragraphe"},
	schema.AnyTime:    {EN: "At any time outside a fight", FR: "À tout moment hors d’un combat"},
}

// Rule says what a rule of the whole book does, as a sentence without its full stop.
func Rule(book *schema.Book, rule *schema.FightRule) i18n.Text {
	opening, does := moments[rule.When], Steps(book, rule)
	switch {
	case rule.When == schema.OnceItHolds:
		return t("As soon as %s: %s", "Dès que %s : %s").With(Condition(book, *rule.If), does)
	case rule.Kind != schema.House:
		opening, does = t("In every fight", "Dans tout combat"), standingRule(book, rule)
	}
	if rule.If != nil {
		opening = t("%s, if %s", "%s, si %s").With(opening, Condition(book, *rule.If))
	}
	if rule.Against != "" {
		opening = t("%s, against an enemy of the kind “%s”", "%s, face à un adversaire du type « %s »").With(opening, rule.Against)
	}
	if rule.Label != "" {
		opening = t("%s, you may choose “%s”", "%s, vous pouvez choisir « %s »").With(opening, rule.Label)
	}
	return t("%s: %s", "%s : %s").With(opening, does)
}

var standingRules = map[schema.FightRuleKind]i18n.Text{
	schema.Attack: {EN: "add %s to your attack", FR: "ajoutez %s à votre attaque"}, schema.HeroGuard: {EN: "your DEFENCE is %s", FR: "votre DÉFENSE vaut %s"},
	schema.Deal: {EN: "your blows cost %s", FR: "vos coups coûtent %s"}, schema.Suffer: {EN: "a wound costs you %s", FR: "une blessure vous coûte %s"},
	schema.Blow: {EN: "your Attack Force is %s", FR: "votre Force d’Attaque est de %s"},
}

var switchedRules = map[schema.FightRuleKind]i18n.Text{
	schema.Together: {EN: "enemies attack together", FR: "les adversaires attaquent ensemble"}, schema.ByHand: {EN: "the text gives the rules", FR: "le texte donne les règles"},
	schema.FleeAlways: {EN: "SPEED does not bar fleeing", FR: "la VITESSE n’empêche pas la fuite"}, schema.FleeFree: {EN: "fleeing costs nothing", FR: "la fuite ne coûte rien"},
	schema.AllyFirst: {EN: "your allies fight before you", FR: "vos alliés se battent avant vous"}, schema.Throw: {EN: "your blows do no damage", FR: "vos coups ne font pas de dégâts"},
	schema.NoParry: {EN: "you cannot parry", FR: "vous ne pouvez pas parer"}, schema.NoRiposte: {EN: "no enemy ripostes", FR: "aucun adversaire ne riposte"},
	schema.NoForce: {EN: "no blow can be doubled", FR: "aucun coup ne peut être doublé"},
}

func standingRule(book *schema.Book, rule *schema.FightRule) i18n.Text {
	if words, switched := switchedRules[rule.Kind]; switched {
		return words
	}
	figure := schema.Formula{Op: schema.DiceOf, Dice: rule.Dice}
	if figure.Dice.Bonus += rule.Value; rule.By != nil {
		figure = *rule.By
	}
	return standingRules[rule.Kind].With(Formula(book, figure))
}

// Steps says what a house rule does, whenever that is.
func Steps(book *schema.Book, rule *schema.FightRule) i18n.Text {
	if rule.EachFoe {
		return t("for each enemy, %s", "pour chaque adversaire, %s").With(instructions(book, rule.Do))
	}
	return instructions(book, rule.Do)
}

func instructions(book *schema.Book, do []schema.Instruction) i18n.Text {
	var parts []i18n.Text
	for len(do) > 0 {
		in, rest := &do[0], do[1:]
		if in.Op != schema.DoSkip && in.Op != schema.DoAsk {
			parts, do = append(parts, instruction(book, in)), rest
			continue
		}
		// What is skipped is the branch; the skip that ends it passes over the other one.
		branch, opening := rest[:min(in.Skip, len(rest))], t("if you choose “%s”", "si vous choisissez « %s »").With(in.Label)
		if do = rest[len(branch):]; in.If != nil {
			opening = t("if %s", "si %s").With(Condition(book, *in.If))
		} else if in.Op == schema.DoSkip {
			continue
		}
		parts = append(parts, i18n.Same("%s, %s").With(opening, instructions(book, branch)))
		if len(do) > 0 {
			parts, do = append(parts, t("otherwise, %s", "sinon, %s").With(instructions(book, do))), nil
		}
	}
	if parts == nil {
		return t("nothing happens", "rien ne se passe")
	}
	return i18n.Join(parts, t("; ", " ; "))
}

func instruction(book *schema.Book, in *schema.Instruction) i18n.Text {
	arg := func(i int) i18n.Text { return Formula(book, in.Args[i]) }
	throw := func(dice schema.Dice, i int) i18n.Text {
		if bonus := in.Args[i]; bonus.Op == schema.DiceOf {
			dice.Bonus += bonus.Dice.Bonus
			return i18n.Same(dice.String())
		}
		return i18n.Same("%s + %s").With(dice, arg(i))
	}
	switch in.Op {
	case schema.DoRoll:
		return t("roll %s", "lancez %s").With(arg(0))
	case schema.DoFoeRoll:
		return t("roll %s for the enemy", "lancez %s pour l’adversaire").With(arg(0))
	case schema.DoTest:
		return t("test your %s", "testez votre %s").With(Figure(book, in.Test.Test))
	case schema.DoEffect:
		return Effect(book, *in.Effect)
	case schema.DoEnd:
		return t("your adventure ends", "votre aventure s’achève")
	case schema.DoChange:
		return t("%s becomes %s", "%s passe à %s").With(arg(0), arg(1))
	case schema.DoDeal:
		return t("the enemy loses %s", "l’adversaire perd %s").With(arg(0))
	case schema.DoTake:
		return t("you lose %s", "vous perdez %s").With(arg(0))
	case schema.DoClash:
		return t("roll %s, and %s for the enemy: the higher total wounds the other side", "lancez %s, et %s pour l’adversaire : le plus haut total blesse l’autre camp").
			With(throw(in.Dice, 0), throw(in.FoeDice, 1))
	case schema.DoStrike:
		return t("roll %s: if it beats %s, the enemy loses %s", "lancez %s : si le total dépasse %s, l’adversaire perd %s").With(throw(in.Dice, 0), arg(1), arg(2))
	default:
		return t("roll %s for the enemy: if it beats %s, you lose %s", "lancez %s pour l’adversaire : si le total dépasse %s, vous perdez %s").With(throw(in.Dice, 0), arg(1), arg(2))
	}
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
