package prove

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/schema"
)

// eachFight visits the fights of a book that has robots. The sight names the step, and its kind is the visitor's to set.
func (p *Prover) eachFight(visit func(*schema.Paragraph, *schema.Fight, sight)) {
	for i := 0; p.game.Uses(schema.Defence) && i < len(p.book.Paragraphs); i++ {
		for step := range p.book.Paragraphs[i].Steps {
			if fight := p.book.Paragraphs[i].Steps[step].Fight; fight != nil && len(fight.Enemies) > 0 {
				visit(&p.book.Paragraphs[i], fight, sight{paragraph: i, step: step})
			}
		}
	}
}

func (s sight) of(kind sightKind) sight {
	s.kind = kind
	return s
}

// ImpossibleFlights finds the fights that offer a flight for which no robot that gets there is fast enough.
func (p *Prover) ImpossibleFlights() Proof {
	return p.check(func(proof *Proof) {
		p.eachFight(func(paragraph *schema.Paragraph, fight *schema.Fight, here sight) {
			if !slices.ContainsFunc(fight.Exits, func(exit schema.Exit) bool { return exit.Kind == schema.Flee }) ||
				p.decide(proof, here.of(outran)) != impossible || p.decide(proof, here.of(facedPiloting)) != possible {
				return
			}
			slowest := &paragraph.Enemies[slices.MinFunc(fight.Enemies, func(a, b int) int {
				return paragraph.Enemies[a].Speed.Rank() - paragraph.Enemies[b].Speed.Rank()
			})]
			fault := Fault{Paragraph: paragraph, At: slowest.At}
			if i := slices.IndexFunc(paragraph.Choices, func(c schema.Choice) bool { return c.On != nil && c.On.Step == here.step && c.On.Kind == schema.Flee }); i >= 0 {
				fault.At = paragraph.Choices[i].At
			}
			q := query{from: p.start, goal: here.of(facedPiloting)}
			var why i18n.Text
			p.explaining(func() { why, fault.Route = p.arrivals(q), p.routeTo(q) })
			message := t("No robot that gets here is fast enough to flee %s (%s)")
			fault.Message = because(message.With(slowest.Name, describe.Speed(slowest.Speed)), why)
			proof.Faults = append(proof.Faults, fault)
		})
	})
}

// MismatchedFights finds the robot fights that some play comes to on foot, and the reverse.
func (p *Prover) MismatchedFights() Proof {
	return p.check(func(proof *Proof) {
		p.eachFight(func(paragraph *schema.Paragraph, fight *schema.Fight, here sight) {
			enemy := &paragraph.Enemies[fight.Enemies[0]]
			if enemy.Kind == schema.DuelEnemy || slices.ContainsFunc(fight.Enemies, func(i int) bool { return paragraph.Enemies[i].Kind != enemy.Kind }) {
				return
			}
			goal := here.of(facedPiloting)
			message := t("A reader can be piloting a robot against %s, who fights on foot")
			if enemy.Kind == schema.RobotEnemy {
				goal = here.of(facedOnFoot)
				message = t("A reader can be on foot against %s, which calls for a robot")
			}
			if legs := p.witness(proof, goal); legs != nil {
				message = because(message.With(enemy.Name), p.lastChangeOfRobot(legs))
				proof.Faults = append(proof.Faults, Fault{Paragraph: paragraph, At: enemy.At, Message: message, Route: p.ids(legs)})
			}
		})
	})
}

func (m *model) lastChangeOfRobot(legs []Leg) i18n.Text {
	change := t("this route boards no robot")
	for _, leg := range legs {
		id := m.book.Paragraphs[leg.Paragraph].ID
		for _, e := range leg.Events {
			switch {
			case e.Result.Kind == schema.Destroyed:
				change = t("on this route the robot is destroyed at %s").With(id)
			case e.Effect == nil:
			case e.Effect.Op == schema.Pilot:
				change = t("this route boards %s at %s").With(describe.Robot(m.book, e.Effect.Name), id)
			case e.Effect.Op == schema.Remount || e.Effect.Op == schema.Dismount || e.Effect.Op == schema.Abandon:
				change = t("the last change of robot on this route is `%s` at %s").With(e.Effect.Op, id)
			}
		}
	}
	return change
}
