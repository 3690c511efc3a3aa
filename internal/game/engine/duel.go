package engine

import "gbtool/schema"

func (g *Game) duelling() bool { return g.System.Fight.Duel }

// openDuel starts the duel, in a system that has them, unless it is under way.
func (t *turn) openDuel() {
	if !t.duelling() || t.Duel.Foe != "" {
		return
	}
	points := t.left(0)
	t.Duel.Foe = t.DuelWith(t.enemy(0))
	if t.duelsAlone(0) {
		t.Duel.Endurance, t.Fight.Wounds = points, t.Fight.Wounds.With(0, 0)
	}
}

// duelsAlone reports whether the points of the creature at a place in the fight are the Duel's Endurance.
func (t *turn) duelsAlone(who int) bool {
	return t.Duel.Foe != "" && who == 0 && (len(t.bands) == 0 || t.bands[t.Duel.Foe] == "")
}

// repeatAssault goes back to the paragraph's last assault, if its enemy still stands.
func (t *turn) repeatAssault() bool {
	steps := t.paragraph().Steps
	for step := len(steps) - 1; step >= 0; step-- {
		kind, _ := t.Result(step)
		if steps[step].Fight == nil || kind == "" {
			continue
		}
		before := t.State
		t.Step, t.Results, t.Cut = step, t.Results.Without(step, len(steps)), pick(t.Cut > step, 0, t.Cut)
		t.face()
		if before.Duel.Foe != "" || kind == Survived && t.Phase == Judging {
			return true
		}
		t.State = before
		break
	}
	return false
}

// Continues reports whether a fight is one more assault of a duel.
func (g *Game) Continues(duel Duel, p *schema.Paragraph, fight *schema.Fight) bool {
	return len(fight.Enemies) > 0 && g.DuelWith(&p.Enemies[fight.Enemies[0]]) == duel.Foe && (len(fight.Enemies) == 1 || duel.Endurance == 0)
}
