package describe

import (
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/book/diag"
	"gbtool/schema"
)

// Find is the paragraph that a writer names on the command line: "12", "§012" or "Foret".
func Find(book *schema.Book, written string) (*schema.Paragraph, error) {
	wanted := fold.WithoutZeros(strings.TrimSpace(strings.TrimPrefix(written, "§")))
	if i, ok := book.Index()[wanted]; ok {
		return &book.Paragraphs[i], nil
	}
	var names []string
	for i := range book.Paragraphs {
		if p := &book.Paragraphs[i]; fold.ID(p.ID) == fold.ID(wanted) {
			return p, nil
		} else if p.Number == 0 {
			names = append(names, p.ID)
		}
	}
	advice := diag.Diagnostic{Help: t("Give its number or its name, as in its heading.")}
	advice.Suggest(advice.At, fold.Nearest(wanted, names))
	return nil, t("the book has no paragraph %s. %s").Err(written, advice.Help)
}
