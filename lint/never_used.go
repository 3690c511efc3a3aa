package lint

import (
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var neverUsed = rule{
	name:    "never-used",
	level:   diag.Warning,
	summary: i18n.T("Something is given, but never asked for."),
	why:     i18n.T("A codeword or a discipline that changes nothing usually means a forgotten condition. For an item, which may be a red herring, this is only a note."),
	example: i18n.T("---\ncodewords: [ode]\n---\n## 1\nYou learn a song. {note ode} Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Add a choice with `{if ode}`, remove it, or write `{allow never-used}`."),
	folds:   true,
	check:   checkNeverUsed,
}

func checkNeverUsed(p *pass) {
	used := map[thing]bool{}
	for _, use := range p.names().tested {
		used[use.thing] = true
	}
	for _, item := range p.book.Items {
		if item.Skill != 0 || item.Heals != 0 {
			used[thing{schema.HasItem, item.ID}] = true
		}
	}
	unreadText := ""
	for _, gift := range p.names().given {
		if used[gift.thing] || gift.op == schema.IsPiloting {
			continue
		}
		used[gift.thing] = true
		if unreadText == "" {
			unreadText = p.unreadText()
		}
		// The reader may be asked for it in words that gbtool did not understand.
		if strings.Contains(unreadText, "-"+fold.ID(describe.Name(p.book, gift.name))+"-") {
			continue
		}
		finding := p.report(gift.paragraph, gift.at,
			i18n.T("`%s` is given here, but never asked for.").With(gift.name),
			i18n.T("Add a choice with `{if %s}`, or write `{allow never-used}` if it is meant.").With(gift.name))
		if gift.op == schema.HasItem {
			finding.Severity = diag.Note
		}
	}
}

func (p *pass) unreadText() string {
	var text strings.Builder
	text.WriteString("-")
	for i := range p.book.Paragraphs {
		for _, sentence := range p.book.Paragraphs[i].Sentences {
			if sentence.Unread {
				text.WriteString(fold.ID(sentence.Text) + "-")
			}
		}
	}
	return text.String()
}
