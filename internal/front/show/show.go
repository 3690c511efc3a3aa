// Package show tells a writer what gbtool understood in a paragraph.
package show

import (
	"fmt"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/markwords"
	"gbtool/internal/book/shown"
	"gbtool/internal/book/system"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

var t = i18n.T

// Paragraph lists what each rule sentence was read as, then the enemies and the ways on.
func Paragraph(book *schema.Book, p *schema.Paragraph, lang i18n.Lang) string {
	var out strings.Builder
	line := func(format string, text i18n.Text) { fmt.Fprintf(&out, format+"\n", diag.Printable(text.In(lang))) }
	line("%s", i18n.Same(strings.TrimSuffix("§"+p.ID+" — "+p.Title, " — ")+"  ("+p.At.String()+")"))
	for _, sentence := range p.Sentences {
		line("\n  %s", t("line %d: %s").With(sentence.At.Line, sentence.Text))
		line("    %s", reading(book, sentence))
	}
	if len(p.Sentences) == 0 {
		line("\n  %s", t("No sentence holds a rule."))
	}
	for i, only := range shown.Limits(p.Text) {
		if i == 0 {
			line("\n%s", t("Text for some readers"))
		}
		line("  %s", t("“%s”: %s").With(shown.Words(p.Text, only), audience(book, only)))
	}
	if len(p.Enemies) > 0 {
		line("\n%s", t("Enemies"))
	}
	for _, step := range p.Steps {
		for i := 0; step.Fight != nil && i < len(step.Fight.Enemies); i++ {
			line("  %s", enemy(book, p.Enemies[step.Fight.Enemies[i]], step.Fight.Manual))
		}
	}
	if len(p.Choices) > 0 {
		line("\n%s", t("Ways on"))
	}
	for _, c := range p.Choices {
		line("  %s", choice(book, c))
	}
	if p.Ending != "" {
		line("\n%s", t("Ending: %s").With(describe.Ending(p.Ending)))
	}
	return out.String()
}

func audience(book *schema.Book, only *schema.Only) i18n.Text {
	var terms []i18n.Text
	switch only.Medium {
	case schema.Screen:
		terms = append(terms, t("on screen"))
	case schema.Print:
		terms = append(terms, t("in print"))
	}
	if only.If != nil {
		terms = append(terms, t("if %s").With(describe.Condition(book, *only.If)))
	}
	return i18n.Join(terms, i18n.Same(", "))
}

// reading says in one line what became of a sentence.
func reading(book *schema.Book, s schema.Sentence) i18n.Text {
	clauses := markwords.Reading(book, s.Reading)
	switch {
	case s.Unread && len(s.Reading) > 0:
		return t("UNREAD, left to the reader; kept: %s").With(clauses)
	case s.Unread:
		return t("UNREAD, left to the reader")
	case len(s.Reading) == 0:
		return t("marked; nothing happens here")
	case s.Marked:
		return t("with its mark: %s").With(clauses)
	}
	return t("read as: %s").With(clauses)
}

// figure shows one that could not be read, which the graph holds as 0, as a question mark.
func figure(n int, zeroIsPrinted bool) string {
	if n == 0 && !zeroIsPrinted {
		return "?"
	}
	return strconv.Itoa(n)
}

func enemy(book *schema.Book, e schema.Enemy, manual bool) i18n.Text {
	score := func(s schema.Score) i18n.Text { return describe.Figure(book, s) }
	onFoot := i18n.Same("%s %s, %s %s").With(score(schema.Skill), figure(e.Skill, e.Helpless), score(schema.Stamina), figure(e.Stamina, false))
	text := t("%s: %s").With(e.Name, onFoot)
	switch e.Kind {
	case schema.OwnEnemy:
		var figures []i18n.Text
		for _, stat := range system.Of(book).Figures {
			value, _ := engine.Printed(&e, stat.ID)
			if stat.ID == string(schema.Stamina) {
				value.Bonus = e.Stamina
			}
			figures = append(figures, i18n.Same("%s %s").With(i18n.Name(stat.Name, stat.French), value))
		}
		text = t("%s: %s").With(e.Name, i18n.Join(figures, i18n.Same(", ")))
	case schema.RobotEnemy:
		text = t("%s: %s %s, SPEED %s, %s %s").
			With(e.Name, score(schema.Defence), figure(e.Defence, false), describe.Speed(e.Speed), score(schema.Skill), figure(e.Skill, e.Helpless))
	case schema.DuelEnemy:
		text = t("%s: %s %s, ENDURANCE %s, DAMAGE %s").
			With(e.Name, score(schema.Defence), figure(e.Defence, e.Helpless), figure(e.Endurance, false), e.Damage)
	}
	if manual {
		return t("%s (fought by hand)").With(text)
	}
	return text
}

func choice(book *schema.Book, c schema.Choice) i18n.Text {
	var terms []i18n.Text
	add := func(holds bool, text func() i18n.Text) {
		if holds {
			terms = append(terms, text())
		}
	}
	add(c.Secret, func() i18n.Text { return t("secret") })
	add(c.Return, func() i18n.Text { return t("and back") })
	add(c.Whenever != nil, func() i18n.Text {
		return t("from anywhere, as soon as %s").With(describe.Condition(book, *c.Whenever))
	})
	add(c.Restart, func() i18n.Text { return t("starts a new game") })
	add(c.On != nil, func() i18n.Text { return describe.Outcome(*c.On) })
	add(c.If != nil, func() i18n.Text { return t("if %s").With(describe.Condition(book, *c.If)) })
	add(c.Unless != nil, func() i18n.Text { return t("otherwise") })
	add(c.Must && !c.Trusted, func() i18n.Text { return t("with no other way on") })
	add(c.Trusted, func() i18n.Text { return t("inferred, so never closed") })
	add(c.Unread, func() i18n.Text { return t("left to the reader") })
	for _, effect := range c.Effects {
		terms = append(terms, describe.Effect(book, effect))
	}
	to := i18n.Same(c.To)
	if c.Back {
		to = t("back to the paragraph noted")
	}
	return i18n.Same("→ %s").With(i18n.Join(append([]i18n.Text{to}, terms...), i18n.Same(", ")))
}
