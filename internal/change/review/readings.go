package review

import (
	"slices"

	"gbtool/internal/base/i18n"
	"gbtool/schema"
)

// Readings says in plain words what each of a paragraph's Sentences does. A link that is open to all goes without saying.
func Readings(book *schema.Book, p *schema.Paragraph) [][]i18n.Text {
	readings := make([][]i18n.Text, len(p.Sentences))
	for i, sentence := range p.Sentences {
		isElsewhere := func(at schema.Position) bool {
			// A mark stands after its sentence.
			isItsMark := sentence.Marked && at.Offset >= sentence.At.Offset && (i == len(p.Sentences)-1 || at.Offset < p.Sentences[i+1].At.Offset) &&
				at.Line <= sentence.At.Line+1
			return !within(at, sentence.At) && !isItsMark
		}
		part := schema.Paragraph{
			Enemies: p.Enemies,
			Steps:   slices.DeleteFunc(slices.Concat(p.Steps, p.Leaving), func(step schema.Step) bool { return isElsewhere(step.At) }),
			Choices: slices.DeleteFunc(slices.Clone(p.Choices), func(choice schema.Choice) bool { return isElsewhere(choice.At) }),
		}
		ofEnemies := rulesOf(book, &schema.Paragraph{Enemies: p.Enemies})
		for _, rule := range rulesOf(book, &part) {
			if !rule.isPlainLink && !slices.Contains(ofEnemies, rule) {
				readings[i] = append(readings[i], rule.text)
			}
		}
	}
	return readings
}
