package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var ruleSystem = rule{
	name:    "rule-system",
	level:   diag.Error,
	summary: i18n.T("A mark or a setting does not exist in the book’s rule system."),
	why:     i18n.T("There is nothing on the Adventure Sheet for it to act on."),
	example: i18n.T("---\nrules: classic\n---\n## 1\nA star falls. {fate +1} Turn to 2.\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Remove it, declare a counter of that name, or change `rules` in the frontmatter."),
}
