package renumber

import (
	"cmp"

	"gbtool/internal/edit"
	"gbtool/internal/i18n"
	"gbtool/internal/refactor"
	"gbtool/parser"
)

// verify reads the book as the plan would leave it, and demands the same graph and text under the new numbers.
func verify(m *parser.Manuscript, plan *edit.Plan, ids map[string]string) error {
	if len(ids) == 0 {
		return nil
	}
	after, err := refactor.Reread(m, plan)
	if err != nil {
		return err
	}
	if after.Book.Start != cmp.Or(ids[m.Book.Start], m.Book.Start) {
		return i18n.T(
			"the book would start elsewhere, so nothing was changed. Write “start: %s” in its frontmatter and try again.",
			"le livre commencerait ailleurs ; rien n’a été modifié. Écrivez « start: %s » dans son en-tête et réessayez.",
		).Err(m.Book.Start)
	}
	if at, differs := refactor.Differs(m.Book, after.Book, ids, nil); differs {
		return i18n.T(
			"%s: this would read differently under the new numbers, so nothing was changed. If the headings are bare numbers, "+
				"convert the book with `gbtool import` first. Or use `gbtool render --shuffle`, which leaves the source alone.",
			"%s : ce passage se lirait autrement avec les nouveaux numéros ; rien n’a été modifié. Si les titres sont de simples nombres, "+
				"convertissez d’abord le livre avec `gbtool import`. Ou utilisez `gbtool render --shuffle`, qui ne touche pas à la source.",
		).Err(at.String())
	}
	return nil
}
