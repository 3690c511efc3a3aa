package lint

import (
	"strings"
	"sync"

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
	unplayed := sync.OnceValue(p.unplayedText)
	for _, gift := range p.names().given {
		if used[gift.thing] || gift.op == schema.IsPiloting {
			continue
		}
		used[gift.thing] = true
		name := fold.ID(describe.Name(p.book, gift.name))
		if strings.Contains(unplayed(), "-"+name+"-") || strings.Contains(unplayed(), "-if-"+fold.ID(gift.name)+"-") {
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

// unplayedText is where the reader may be asked for a thing without the graph showing it: in words that gbtool
// did not understand, or in a condition whose consequence it does not play.
func (p *pass) unplayedText() string {
	var text strings.Builder
	text.WriteString("-")
	for i := range p.book.Paragraphs {
		for _, sentence := range p.book.Paragraphs[i].Sentences {
			switch {
			case sentence.Unread:
				text.WriteString(fold.ID(sentence.Text) + "-")
			case len(sentence.Reading) == 1 && strings.HasPrefix(sentence.Reading[0], "if "):
				text.WriteString(fold.ID(sentence.Reading[0]) + "-")
			}
		}
	}
	return text.String()
}
