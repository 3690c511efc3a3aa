package lint

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var rollCoverage = rule{
	name:    "roll-coverage",
	level:   diag.Error,
	summary: i18n.T("A roll of the dice has two outcomes, or none."),
	why:     i18n.T("The reader who rolls it does not know what to do."),
	example: i18n.T("## 1\nRoll one die. If you roll 1 or 2, turn to 1. If you roll 4-6, turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Make the outcomes cover each result once, or add a link below that everybody takes."),
	check:   eachParagraph(checkRolls),
}

func checkRolls(p *pass, paragraph *schema.Paragraph) {
	for i, step := range paragraph.Steps {
		if step.Roll.Count == 0 || p.isUnfinished(paragraph, step) {
			continue
		}
		if at, shared := overlappingArm(paragraph, i); shared != nil {
			p.report(paragraph.ID, at,
				i18n.T("There are two outcomes %s.").With(describe.Outcome(schema.Outcome{Kind: schema.Rolled, Faces: shared})), p.rule.remedy)
			continue
		}
		gap := schema.Outcome{Kind: schema.Rolled}
		for _, outcome := range p.missingOutcomes(paragraph, i) {
			gap.Faces = append(gap.Faces, outcome.Faces...)
		}
		if gap.Faces != nil {
			p.report(paragraph.ID, step.At, i18n.T("There is no way on %s.").With(describe.Outcome(gap)), p.rule.remedy)
		}
	}
}

type arm struct {
	at     schema.Position
	faces  []int
	leaves bool
}

// overlappingArm finds an arm that shares some faces with an earlier one. Arms with the very same faces are one arm,
// and an effect may fall on some of the faces of a link.
func overlappingArm(paragraph *schema.Paragraph, roll int) (at schema.Position, shared []int) {
	var arms []arm
	add := func(guard schema.Guard, at schema.Position, leaves bool) {
		if guard.On != nil && guard.On.Step == roll && guard.If == nil {
			arms = append(arms, arm{at, guard.On.Faces, leaves})
		}
	}
	for _, step := range paragraph.Steps {
		add(step.Guard, step.At, step.Effects == nil)
	}
	for _, choice := range paragraph.Choices {
		add(choice.Guard, choice.At, true)
	}
	for i, a := range arms {
		for _, b := range arms[:i] {
			shared = slices.DeleteFunc(slices.Clone(a.faces), func(face int) bool { _, both := slices.BinarySearch(b.faces, face); return !both })
			nested := a.leaves != b.leaves && len(shared) == min(len(a.faces), len(b.faces))
			if len(shared) > 0 && !nested && !slices.Equal(a.faces, b.faces) {
				return a.at, shared
			}
		}
	}
	return at, nil
}
