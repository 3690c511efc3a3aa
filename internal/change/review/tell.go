package review

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/proposal"
	"gbtool/schema"
)

// tell puts an answer into words: its settings, then the rules that its paragraphs have after it and had not before.
func tell(pick Pick, touched []string, before, after *version) []i18n.Text {
	if pick.Question.Declares == proposal.System && after.m.Book.System != nil {
		return tellSystem(after.m.Book)
	}
	var changes, plainLinks []i18n.Text
	for _, id := range touched {
		known := rulesOf(before.m.Book, before.paragraph(id))
		for _, rule := range rulesOf(after.m.Book, after.paragraph(id)) {
			i := slices.Index(known, rule)
			if i >= 0 {
				known = slices.Delete(known, i, i+1)
				continue
			}
			if id != pick.Question.Paragraph {
				rule.text = t("at %s, %s").With(id, rule.text)
			}
			if rule.isPlainLink {
				plainLinks = append(plainLinks, rule.text)
			} else {
				changes = append(changes, rule.text)
			}
		}
	}
	// That a link is no longer in doubt is worth saying only when nothing else happens.
	if changes == nil {
		changes = plainLinks
	}
	lines := append(tellSettings(after.m.Book, pick.Answer.Settings), changes...)
	for _, mark := range pick.Answer.Marks {
		switch {
		case strings.HasSuffix(mark.Clauses, "partly"):
			lines = append(lines, t("the rest of the sentence is left to the reader"))
		case changes != nil, pick.Answer.Settings != nil && mark.Clauses == "free":
		case mark.Clauses == "ally":
			lines = append(lines, t("this creature is on the hero’s side, and is not fought"))
		case mark.Clauses == "prose" || mark.Clauses == "free":
			lines = append(lines, t("nothing happens: it is only story"))
		default:
			lines = append(lines, t("the sentence counts as understood, and the paragraph plays as before"))
		}
	}
	return slices.Compact(lines)
}

// line is a step or a choice, in words.
type line struct {
	text        i18n.Text
	isPlainLink bool
}

// rulesOf says all that happens in a paragraph.
func rulesOf(book *schema.Book, p *schema.Paragraph) []line {
	var lines []line
	for _, step := range slices.Concat(p.Steps, p.Leaving) {
		lines = append(lines, line{text: guarded(book, step.Guard, tellStep(book, p, step))})
		for i := 0; step.Fight != nil && i < len(step.Fight.Rules); i++ {
			lines = append(lines, line{text: guarded(book, step.Fight.Rules[i].Guard, tellFightRule(book, step.Fight.Rules[i]))})
		}
	}
	for _, enemy := range p.Enemies {
		lines = append(lines, tagLines(enemy.Name, enemy.Tags)...)
		if enemy.Ally {
			lines = append(lines, line{text: t("%s is on your side").With(enemy.Name)})
		}
	}
	for _, robot := range book.Robots {
		if robot.Paragraph != p.ID {
			continue
		}
		lines = append(lines, tagLines(robot.Name, robot.Tags)...)
		for _, rule := range robot.Rules {
			lines = append(lines, line{text: t("when piloting %s, %s").With(robot.Name, guarded(book, rule.Guard, tellFightRule(book, rule)))})
		}
	}
	for _, choice := range p.Choices {
		text := guarded(book, choice.Guard, tellChoice(book, choice))
		if choice.Whenever != nil {
			text = t("from anywhere, as soon as %s: %s").With(describe.Condition(book, *choice.Whenever), text)
		}
		lines = append(lines, line{text, text == tellChoice(book, schema.Choice{To: choice.To})})
	}
	return lines
}

func tagLines(creature string, tags []string) []line {
	lines := make([]line, len(tags))
	for i, tag := range tags {
		lines[i].text = t("%s is of the kind “%s”").With(creature, tag)
	}
	return lines
}

var comma = i18n.Same(", ")

func guarded(book *schema.Book, guard schema.Guard, what i18n.Text) i18n.Text {
	var terms []i18n.Text
	if guard.On != nil {
		terms = append(terms, describe.Outcome(*guard.On))
	}
	if guard.If != nil {
		terms = append(terms, t("if %s").With(describe.Condition(book, *guard.If)))
	}
	if guard.Unless != nil {
		terms = append(terms, t("otherwise"))
	}
	if terms == nil {
		return what
	}
	return t("%s: %s").With(i18n.Join(terms, comma), what)
}

func tellEffects(book *schema.Book, effects []schema.Effect) i18n.Text {
	parts := make([]i18n.Text, len(effects))
	for i, effect := range effects {
		parts[i] = describe.Effect(book, effect)
	}
	return i18n.Join(parts, comma)
}

func tellStep(book *schema.Book, p *schema.Paragraph, step schema.Step) i18n.Text {
	switch {
	case step.End == schema.Victory:
		return t("the adventure ends in victory")
	case step.End == schema.Death:
		return t("the adventure ends in death")
	case step.End != "":
		return t("the adventure ends, with no victory")
	case step.Test != "":
		return tellTest(book, step)
	case step.Fight != nil:
		var names []string
		for _, i := range step.Fight.Enemies {
			names = append(names, p.Enemies[i].Name)
		}
		if step.Fight.Manual {
			return t("the reader plays the fight with %s by hand").With(strings.Join(names, ", "))
		}
		return t("fight %s").With(strings.Join(names, ", "))
	case step.Effects != nil:
		return tellEffects(book, step.Effects)
	}
	return t("roll %s").With(step.Roll)
}

func tellTest(book *schema.Book, step schema.Step) i18n.Text {
	figure := describe.Figure(book, step.Test)
	if step.Dice.Count > 0 {
		return t("roll %s: the test is passed on your %s or less").With(step.Dice, figure)
	}
	text := t("test your %s").With(figure)
	if step.Dice.Bonus != 0 {
		return t("%s, with %+d on the dice").With(text, step.Dice.Bonus)
	}
	return text
}

func tellChoice(book *schema.Book, c schema.Choice) i18n.Text {
	text, to := t("turn to %s"), i18n.Same(c.To)
	switch {
	case c.Back:
		text, to = t("go back to %s"), t("the paragraph that you noted")
	case c.Return:
		text = t("turn to %s, then come back here")
	case c.Secret:
		text = t("a reader who works out the number can turn to %s")
	case c.Restart:
		text = t("a new game starts at %s")
	case c.Unread:
		text = t("the reader judges whether to turn to %s")
	case c.Must:
		text = t("you must turn to %s")
	case c.On == nil && c.If == nil && c.Unless == nil:
		text = t("any reader may turn to %s")
	}
	if len(c.Effects) == 0 {
		return text.With(to)
	}
	return i18n.Same("%s (%s)").With(text.With(to), tellEffects(book, c.Effects))
}

func tellFightRule(book *schema.Book, rule schema.FightRule) i18n.Text {
	text := i18n.Same(string(rule.Kind))
	switch rule.Kind {
	case schema.Together:
		text = t("the enemies attack together")
	case schema.Attack:
		text = t("Attack Strength %+d in this fight").With(rule.Value)
	case schema.Deal:
		text = t("each of your blows costs the enemy %d").With(rule.Value)
	case schema.Suffer:
		text = t("each wound costs you %d").With(rule.Value)
	case schema.FleeAlways:
		text = t("you can flee whatever your speed")
	case schema.ByHand:
		text = t("the reader plays this fight by hand")
	case schema.HeroGuard:
		text = t("your DEFENCE is %d").With(rule.Value)
	case schema.Blow:
		text = t("your blow does %s").With(rule.Dice)
	case schema.Throw:
		text = t("your blow does no damage")
	case schema.NoParry:
		text = t("you cannot parry")
	case schema.FleeFree:
		text = t("fleeing costs you nothing")
	case schema.AllyFirst:
		text = t("your ally fights first")
	case schema.NoForce:
		text = t("you cannot double a blow")
	case schema.House:
		return describe.Rule(book, &rule)
	case schema.NoRiposte:
		text = t("the enemy does not strike back")
	}
	if rule.Against != "" {
		return t("%s, against “%s”").With(text, rule.Against)
	}
	return text
}

// tellSettings gives a line to each thing that is declared, however many settings that takes.
func tellSettings(book *schema.Book, settings []proposal.Setting) []i18n.Text {
	var lines []i18n.Text
	var add func(path []string, value any)
	add = func(path []string, value any) {
		entries, isMapping := value.(map[string]any)
		values, isList := value.([]string)
		switch {
		case isMapping && len(path) == 1:
			for _, key := range slices.Sorted(maps.Keys(entries)) {
				add([]string{path[0], key}, entries[key])
			}
		case isList && len(path) == 1:
			for _, id := range values {
				add([]string{path[0], id}, nil)
			}
		case !slices.Contains(lines, tellSetting(book, path, value)):
			lines = append(lines, tellSetting(book, path, value))
		}
	}
	for _, setting := range settings {
		add(setting.Path, setting.Value)
	}
	return lines
}

func tellSetting(book *schema.Book, path []string, value any) i18n.Text {
	id := path[min(1, len(path)-1)]
	ids, _ := value.([]string)
	switch name := describe.Name(book, id); {
	case path[0] == "items":
		return tellItem(book, id)
	case path[0] == "counters":
		return tellCounter(book, id)
	case path[0] == "codewords":
		return t("“%s” is a codeword").With(name)
	case path[0] == "disciplines":
		return t("“%s” is a discipline").With(name)
	case path[0] == "hero" && id == "items":
		var names []string
		for _, item := range ids {
			names = append(names, describe.Name(book, item))
		}
		return t("the hero starts with %s").With(quoted(names))
	case path[0] == "hero" && id != "blow":
		return t("the hero’s starting %s is %v").With(describe.Figure(book, schema.Score(id)), value)
	case path[0] == "always" && book.System != nil && len(book.System.Always) > 0:
		return describe.Rule(book, &book.System.Always[len(book.System.Always)-1])
	case path[0] == "start":
		return t("the adventure starts at %v").With(value)
	}
	return t("the book’s setting “%s” becomes %s").With(strings.Join(path, " "), fmt.Sprint(value))
}

func tellItem(book *schema.Book, id string) i18n.Text {
	parts := []i18n.Text{t("“%s” is an item that the hero can carry").With(describe.Name(book, id))}
	for _, item := range book.Items {
		if item.ID != id {
			continue
		}
		if len(item.Aliases) > 0 {
			parts = append(parts, t("also called %s").With(quoted(item.Aliases)))
		}
		if item.Skill != 0 {
			parts = append(parts, describe.Effect(book, schema.Effect{Op: schema.Bonus, Amount: schema.Dice{Bonus: item.Skill}, Applies: item.Applies}))
		}
		if item.Heals > 0 {
			parts = append(parts, t("which restores %d %s").With(item.Heals, describe.Figure(book, schema.Stamina)))
		}
	}
	return i18n.Join(parts, comma)
}

func tellCounter(book *schema.Book, id string) i18n.Text {
	var counter schema.Counter
	for _, c := range book.Counters {
		if c.ID == id {
			counter = c
		}
	}
	if counter.Hidden {
		return t("gbtool keeps a count, “%s”, that the reader does not see").With(id)
	}
	text := t("the Adventure Sheet counts “%s”, starting at %d").With(describe.Name(book, id), counter.Start)
	if counter.Heals > 0 {
		return t("%s; each restores %d %s").With(text, counter.Heals, describe.Figure(book, schema.Stamina))
	}
	return text
}

func quoted(names []string) i18n.Text {
	parts := make([]i18n.Text, len(names))
	for i, name := range names {
		parts[i] = t("“%s”").With(name)
	}
	return i18n.Join(parts, comma)
}
