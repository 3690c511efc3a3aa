package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var duel = rule{
	name:    "duel",
	level:   diag.Error,
	summary: i18n.T("A duel lacks the hero’s Defence or Attack Force, or prints two starting ENDURANCE figures."),
	why:     i18n.T("Each assault needs the hero’s figures. The enemy’s ENDURANCE carries over from one paragraph to the next, so each must print the same starting figure."),
	example: i18n.T("---\nrules: duel\n---\n## 1\nMONK DEFENCE 5 ENDURANCE 12 DAMAGE 1D+2\n\nYour DEFENCE is 7. If you win, turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Add `{guard 7; blow 1d6}` or the stock sentences. Between two duels against enemies of one name, put `{duel over}`."),
	check:   checkDuels,
}

func checkDuels(p *pass) {
	byEnemy := map[string][]int{}
	var order []string
	blowReported := reportMissingBlow(p)
	for i := range p.book.Paragraphs {
		paragraph := &p.book.Paragraphs[i]
		for _, step := range paragraph.Steps {
			if !p.isPlayedDuel(paragraph, step.Fight) {
				continue
			}
			checkAssault(p, paragraph, step.Fight, blowReported)
			id := paragraph.Enemies[0].ID
			byEnemy[id] = append(byEnemy[id], i)
			if len(byEnemy[id]) == 1 {
				order = append(order, id)
			}
		}
	}
	for _, id := range order {
		checkEndurance(p, byEnemy[id])
	}
}

func (p *pass) isPlayedDuel(paragraph *schema.Paragraph, fight *schema.Fight) bool {
	return fight != nil && !fight.Manual && paragraph.Enemies[fight.Enemies[0]].Kind == schema.DuelEnemy && p.book.System == nil && !p.faulty[paragraph.ID] && !paragraph.Todo
}

func ripostes(fight *schema.Fight) bool {
	return !hasRule(fight, schema.NoRiposte) && (!hasExit(fight, schema.Hit) || !hasExit(fight, schema.Miss))
}

// reportMissingBlow makes one finding of a book that gives the Attack Force in none of its many assaults: it is then in its rules.
func reportMissingBlow(p *pass) (reported bool) {
	var lacking []*schema.Paragraph
	for i := range p.book.Paragraphs {
		for _, step := range p.book.Paragraphs[i].Steps {
			if paragraph := &p.book.Paragraphs[i]; p.isPlayedDuel(paragraph, step.Fight) && !hasRule(step.Fight, schema.Throw) {
				if hasRule(step.Fight, schema.Blow) {
					return false
				}
				lacking = append(lacking, paragraph)
			}
		}
	}
	if len(lacking) < 3 || p.book.Hero.Blow != (schema.Dice{}) {
		return false
	}
	p.report(lacking[0].ID, lacking[0].Enemies[0].At,
		i18n.T("None of the book’s %d assaults gives the hero’s Attack Force.").With(len(lacking)),
		i18n.T("If it never changes, state it once in the frontmatter: `hero: {blow: 1d6}`."))
	return true
}

func checkAssault(p *pass, paragraph *schema.Paragraph, fight *schema.Fight, blowReported bool) {
	var lacking []i18n.Text
	var sentences []i18n.Text
	if !hasRule(fight, schema.Blow, schema.Throw) && p.book.Hero.Blow == (schema.Dice{}) && !blowReported {
		lacking = append(lacking, i18n.T("Attack Force (`blow`)"))
		sentences = append(sentences, i18n.T("Your ATTACK FORCE is 1D."))
	}
	if !hasRule(fight, schema.HeroGuard) && ripostes(fight) {
		lacking = append(lacking, i18n.T("Defence (`guard`)"))
		sentences = append(sentences, i18n.T("Your DEFENCE is 7."))
	}
	if lacking != nil {
		p.report(paragraph.ID, paragraph.Enemies[fight.Enemies[0]].At,
			i18n.T("This assault does not give the hero’s %s.").With(i18n.Join(lacking, i18n.As("after “does not give”", " or "))),
			i18n.T("Add “%s”, or the same as a mark.").With(i18n.Join(sentences, i18n.Same(" "))))
	}
}

// checkEndurance compares the paragraphs that print one enemy, where a reader can go from one to another with the duel still on.
func checkEndurance(p *pass, assaults []int) {
	enemy := func(i int) *schema.Enemy { return &p.book.Paragraphs[i].Enemies[0] }
	if !slices.ContainsFunc(assaults, func(i int) bool { return enemy(i).Endurance != enemy(assaults[0]).Endurance }) {
		return
	}
	votes := map[int]int{}
	for _, i := range assaults {
		votes[enemy(i).Endurance]++
	}
	reported := map[int]bool{}
	for _, from := range assaults {
		for _, to := range p.nextAssaults(from) {
			right, wrong := min(from, to), max(from, to)
			if votes[enemy(wrong).Endurance] > votes[enemy(right).Endurance] {
				right, wrong = wrong, right
			}
			if a, b := enemy(right), enemy(wrong); a.ID == b.ID && a.Endurance != b.Endurance && min(a.Endurance, b.Endurance) > 0 && !reported[wrong] {
				reported[wrong] = true
				p.report(p.book.Paragraphs[wrong].ID, b.At,
					i18n.T("%s has ENDURANCE %d here, but %d at %s, in the same duel.").
						With(b.Name, b.Endurance, a.Endurance, p.book.Paragraphs[right].ID),
					i18n.T("Print the starting figure each time: wounds carry over by themselves. If this is a new duel, put `{duel over}` before it."))
			}
		}
	}
}

// nextAssaults lists the paragraphs with an enemy that a reader comes to from an assault, unless a win or a mark ends the duel.
func (p *pass) nextAssaults(from int) []int {
	const farthest = 200
	endsDuel := func(effects []schema.Effect) bool {
		return slices.ContainsFunc(effects, func(e schema.Effect) bool { return e.Op == schema.DuelOver })
	}
	var found []int
	seen := map[int]bool{from: true}
	for queue := []int{from}; len(queue) > 0 && len(seen) < farthest; queue = queue[1:] {
		paragraph := &p.book.Paragraphs[queue[0]]
		if slices.ContainsFunc(slices.Concat(paragraph.Steps, paragraph.Leaving), func(s schema.Step) bool { return endsDuel(s.Effects) }) {
			continue
		}
		if queue[0] != from && len(paragraph.Enemies) > 0 {
			found = append(found, queue[0])
			continue
		}
		for _, c := range paragraph.Choices {
			if to, ok := p.index[c.To]; ok && !seen[to] && !c.Restart && !c.Unread && !endsDuel(c.Effects) && (c.On == nil || c.On.Kind != schema.Win) {
				seen[to], queue = true, append(queue, to)
			}
		}
	}
	return found
}
