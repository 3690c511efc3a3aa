package review

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Reading is what a sentence, with its marks, does in plain words. A link that is open to all goes without saying.
type Reading struct {
	At     schema.Position
	Says   []i18n.Text
	Unread bool
}

// Readings covers a paragraph's sentences of rules, and then the steps that stand outside them, such as the fight of a stat block.
func Readings(book *schema.Book, p *schema.Paragraph) []Reading {
	var readings []Reading
	steps, ofEnemies := slices.Concat(p.Steps, p.Leaving), rulesOf(book, &schema.Paragraph{Enemies: p.Enemies})
	read := func(at schema.Position, unread bool, isPart func(schema.Position) bool) {
		part := schema.Paragraph{
			Enemies: p.Enemies,
			Steps:   slices.DeleteFunc(slices.Clone(steps), func(step schema.Step) bool { return !isPart(step.At) }),
			Choices: slices.DeleteFunc(slices.Clone(p.Choices), func(choice schema.Choice) bool { return !isPart(choice.At) }),
		}
		steps = slices.DeleteFunc(steps, func(step schema.Step) bool { return isPart(step.At) })
		reading := Reading{At: at, Unread: unread}
		for _, rule := range rulesOf(book, &part) {
			if !rule.isPlainLink && !slices.Contains(ofEnemies, rule) {
				reading.Says = append(reading.Says, rule.text)
			}
		}
		if unread || len(reading.Says) > 0 {
			readings = append(readings, reading)
		}
	}
	for i, sentence := range p.Sentences {
		read(sentence.At, sentence.Unread, func(at schema.Position) bool {
			isBeforeNext := i == len(p.Sentences)-1 || at.Offset < p.Sentences[i+1].At.Offset
			isItsMark := sentence.Marked && at.Line == sentence.At.Line && at.Offset >= sentence.At.Offset && isBeforeNext
			return within(at, sentence.At) || isItsMark
		})
	}
	for len(steps) > 0 {
		own := steps[0].At
		read(own, false, func(at schema.Position) bool { return at == own })
	}
	return readings
}
