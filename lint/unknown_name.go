package lint

import (
	"maps"
	"slices"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

var unknownName = rule{
	name:    "unknown-name",
	level:   diag.Error,
	summary: i18n.T("A mark uses a name that is not declared."),
	why:     i18n.T("Names are declared so that a slip of the pen cannot make two keys out of one."),
	example: i18n.T("---\nitems: [lamp]\n---\n## 1\nA lamp! {take lmap} Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Correct the name, or declare it under `items`, `counters`, `codewords` or `disciplines`."),
	check:   checkTagsAndAllows,
}

// checkTagsAndAllows covers the names that the parser cannot know while it reads one paragraph.
func checkTagsAndAllows(p *pass) {
	robotTags, enemyTags := map[string]bool{}, map[string]bool{}
	for i := range p.book.Robots {
		for _, tag := range p.book.Robots[i].Tags {
			robotTags[tag] = true
		}
	}
	for i := range p.book.Paragraphs {
		for _, enemy := range p.book.Paragraphs[i].Enemies {
			for _, tag := range enemy.Tags {
				enemyTags[tag] = true
			}
		}
	}
	report := func(paragraph string, at schema.Position, tag string, known map[string]bool) {
		if tag == "" || known[tag] {
			return
		}
		finding := p.report(paragraph, at,
			i18n.T("Nothing that this could apply to has the tag `%s`.").With(tag),
			i18n.T("Put `{tag %s}` after the stat block that is meant.").With(tag))
		finding.Suggest(at, fold.Nearest(tag, slices.Sorted(maps.Keys(known))))
		finding.Fix = nil
	}
	for _, use := range p.names().tested {
		if use.op == schema.RobotTag {
			report(use.paragraph, use.at, use.name, robotTags)
		}
	}
	// A series may have rules for enemies that this book lacks, so only a likely slip is reported.
	for _, r := range p.game.System.Always {
		if r.Against != "" && fold.Nearest(r.Against, slices.Sorted(maps.Keys(enemyTags))) != "" {
			report("", r.At, r.Against, enemyTags)
		}
	}
	for i := range p.book.Robots {
		for _, r := range p.book.Robots[i].Rules {
			report(p.book.Robots[i].Paragraph, r.At, r.Against, enemyTags)
		}
	}
	for i := range p.book.Paragraphs {
		paragraph := &p.book.Paragraphs[i]
		if first := slices.IndexFunc(paragraph.Steps, func(s schema.Step) bool { return s.Fight != nil }); first >= 0 {
			for _, r := range paragraph.Steps[first].Fight.Rules {
				report(paragraph.ID, r.At, r.Against, enemyTags)
			}
		}
		for _, allow := range paragraph.Allows {
			if p.ruleNamed(allow.Rule) == nil {
				p.reportUnknownRule(paragraph.ID, allow.At, allow.Rule)
			}
		}
	}
}
