package lint

import (
	"fmt"
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/system"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// The checks of `unclear` for house rules that are well formed, and yet do not do what they seem to.

func checkHouseRules(p *pass, paragraph string, rules []schema.FightRule) {
	for i := range rules {
		rule := &rules[i]
		if rule.Kind == schema.Attack && ignoresBonuses(p.game.System) {
			reportIdleBonus(p, paragraph, rule.At)
		}
		if rule.Kind == schema.Together && onlyTargetStrikes(p.game.System) {
			p.report(paragraph, rule.At,
				i18n.T("These enemies fight together, but in this system’s round only the one that the hero attacks strikes back."),
				i18n.T("Give the enemy’s blow a line of its own under `round`, and start it with `each foe`."))
		}
		if rule.When == schema.OnceItHolds && needsDeath(rule.If) && !engine.Ends(rule) {
			reportTooLate(p, paragraph, rule.At)
		}
		if name := spentUnasked(rule); name != "" {
			p.report(paragraph, rule.At,
				i18n.T("This rule spends `%s`, but the reader can play it again and again with none left.").With(name),
				i18n.T("Ask for it before `may`, as in `if %s`.").With(name))
		}
	}
}

// checkRescues finds a link that is to be taken once the hero has no points left.
func checkRescues(p *pass, paragraph *schema.Paragraph) {
	for _, choice := range paragraph.Choices {
		if choice.Whenever != nil && needsDeath(choice.Whenever) {
			reportTooLate(p, paragraph.ID, choice.At)
		}
	}
}

func reportTooLate(p *pass, paragraph string, at schema.Position) {
	p.report(paragraph, at,
		i18n.T("This rule is never played: the hero dies first."),
		i18n.T("To save the hero from a blow, write `each wound; if damage >= stamina; damage = 0`."))
}

// checkPrices finds an offer that costs some of a counter, and asks for nothing. It is only a note, since a hero may be glad to lose a counter such as fear.
func checkPrices(p *pass, paragraph *schema.Paragraph) {
	isPrice := func(e schema.Effect) bool {
		return e.Op == schema.Loss && e.Name != "" && e.Amount.Count == 0 && e.By == nil
	}
	for _, step := range paragraph.Steps {
		if step.If != nil || len(step.Effects) == 0 {
			continue
		}
		for _, offer := range step.Effects[0].Offers {
			if i := slices.IndexFunc(offer.Effects, isPrice); i >= 0 && offer.If == nil && len(offer.Effects) > 1 {
				price := offer.Effects[i]
				p.report(paragraph.ID, step.At,
					i18n.T("This offer costs `%s`, but a reader who has none can take it too.").With(price.Name),
					i18n.T("Ask for it before `may`, as in `if %s`.").With(fmt.Sprintf("%s >= %d", price.Name, price.Amount.Bonus)),
				).Severity = diag.Note
			}
		}
	}
}

// needsDeath reports whether a condition only holds once the hero has no points left.
func needsDeath(c *schema.Condition) bool {
	if c.Op == schema.And {
		return slices.ContainsFunc(c.Args, func(arg schema.Condition) bool { return needsDeath(&arg) })
	}
	isZero := (c.Compare == "<=" || c.Compare == "=") && c.Value <= 0 || c.Compare == "<" && c.Value <= 1
	return c.Op == schema.ScoreIs && c.Name == string(schema.Stamina) && isZero
}

// spentUnasked is the item or the counter that a rule of the reader's choosing spends for something, with no condition at all to stop them.
func spentUnasked(rule *schema.FightRule) string {
	if rule.Label == "" || rule.If != nil || len(rule.Do) < 2 {
		return ""
	}
	spent := ""
	for _, in := range rule.Do {
		if in.Op == schema.DoSkip {
			break
		}
		e := in.Effect
		if e != nil && e.Op == schema.Loss && e.Score == schema.Stamina {
			return ""
		}
		if e != nil && spent == "" && (e.Op == schema.Drop || e.Op == schema.Loss && !e.Initial) {
			spent = e.Name
		}
	}
	return spent
}

func checkItemBonuses(p *pass) {
	for _, item := range p.book.Items {
		if item.Skill != 0 && ignoresBonuses(p.game.System) {
			reportIdleBonus(p, "", item.At)
		}
	}
}

func reportIdleBonus(p *pass, paragraph string, at schema.Position) {
	p.report(paragraph, at,
		i18n.T("This changes the hero’s attack, but this system’s round does not count such bonuses."),
		i18n.T("Add `+ bonus` to the hero’s total under `round`."))
}

// ignoresBonuses reports whether a system has a round, and no rule that reads the hero's bonuses.
func ignoresBonuses(rules *schema.System) bool {
	var reads func(f schema.Formula) bool
	reads = func(f schema.Formula) bool {
		return f.Op == schema.FactOf && (f.Name == "bonus" || f.Name == "strength") || slices.ContainsFunc(f.Args, reads)
	}
	var asks func(c schema.Condition) bool
	asks = func(c schema.Condition) bool {
		return slices.ContainsFunc(c.Sides, reads) || slices.ContainsFunc(c.Args, asks)
	}
	counts := func(rule schema.FightRule) bool {
		return slices.ContainsFunc(rule.Do, func(in schema.Instruction) bool {
			return slices.ContainsFunc(in.Args, reads) || in.If != nil && asks(*in.If) || in.Effect != nil && in.Effect.By != nil && reads(*in.Effect.By)
		})
	}
	return len(rules.Fight.Round) > 0 && !slices.ContainsFunc(rules.Fight.Round, counts) && !slices.ContainsFunc(rules.Always, counts)
}

func onlyTargetStrikes(rules *schema.System) bool {
	round := rules.Fight.Round
	return len(round) > 0 && !system.Plays(rules, schema.DoClash) && !slices.ContainsFunc(round, func(line schema.FightRule) bool { return line.EachFoe })
}

// checkMetBefore finds a `fight again` against an enemy who can have no wounds: it is met nowhere else, and here it can only be killed.
func checkMetBefore(p *pass, paragraph *schema.Paragraph) {
	for _, step := range paragraph.Steps {
		if step.Fight == nil || !step.Fight.Again || slices.ContainsFunc(step.Fight.Exits, func(e schema.Exit) bool { return e.Kind != schema.Win }) {
			continue
		}
		isHere := func(enemy schema.Enemy) bool {
			return slices.ContainsFunc(paragraph.Enemies, func(here schema.Enemy) bool { return here.ID == enemy.ID })
		}
		met := len(paragraph.Enemies) > len(step.Fight.Enemies)
		for i := 0; !met && i < len(p.book.Paragraphs); i++ {
			other := &p.book.Paragraphs[i]
			met = other.ID != paragraph.ID && slices.ContainsFunc(other.Enemies, isHere)
		}
		if !met {
			p.report(paragraph.ID, step.At,
				i18n.T("%s is to keep its wounds, but no other paragraph has an enemy of that name.").With(paragraph.Enemies[step.Fight.Enemies[0]].Name),
				i18n.T("Give it the same name in both stat blocks."))
		}
	}
}
