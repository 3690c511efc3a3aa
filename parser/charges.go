package parser

import (
	"slices"

	"gbtool/schema"
)

// chargeOnce takes a price off a choice when the paragraph that it leads to has the reader pay it:
// "To pay 5 gold, turn to 12", and there, "Cross off 5 gold". The choice still needs the money.
func (c *compiler) chargeOnce() {
	var index map[string]int
	for _, p := range c.passages {
		for i, choice := range p.paragraph.Choices {
			if !hasPriceInProse(&choice) {
				continue
			}
			if index == nil {
				index = c.Book.Index()
			}
			to, exists := index[choice.To]
			if exists && charges(&c.Book.Paragraphs[to], choice.Effects[0]) {
				p.paragraph.Choices = slices.Clone(p.paragraph.Choices)
				p.paragraph.Choices[i].Effects, p.dependsOnOthers = nil, true
			}
		}
	}
}

// hasPriceInProse goes by positions: only prose puts a cost and its condition at one place.
func hasPriceInProse(choice *schema.Choice) bool {
	return len(choice.Effects) == 1 && choice.If != nil && choice.If.At == choice.Effects[0].At
}

func charges(p *schema.Paragraph, cost schema.Effect) bool {
	return slices.ContainsFunc(p.Steps, func(step schema.Step) bool {
		return step.If == nil && step.On == nil && slices.ContainsFunc(step.Effects, func(e schema.Effect) bool {
			return e.Op == cost.Op && e.Name == cost.Name && e.Amount == cost.Amount
		})
	})
}
