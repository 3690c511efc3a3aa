package lint

import (
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
)

var markdown = rule{
	name:    "markdown",
	level:   diag.Warning,
	summary: i18n.T("A link, a footnote or a comment does not do what it seems to."),
	why:     i18n.T("Markdown has no errors: what is mistyped turns into plain text, or vanishes. This rule finds a link that is empty or has a stray space, a footnote without its call or its text, a link or a rule that is struck through, and a `%%` comment that hides more than it should."),
	example: i18n.T("## 1\nTurn to 2, or [go north](#).\n\n## 2\nYou are home. {end victory}"),
	remedy:  i18n.T("Complete it or delete it. To print a sign as it is, put `\\` before it."),
}
