package compare

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/parser"
)

// Report is a comparison as it is printed, and as `--format json` gives it.
type Report struct {
	Same        bool              `json:"same"`
	Differences []entry           `json:"differences"`
	Remarks     []entry           `json:"remarks"`
	Paragraphs  map[string]string `json:"paragraphs"`
	Unread      int               `json:"unread"`

	lang i18n.Lang
}

type entry struct {
	Kind Kind  `json:"kind"`
	A    place `json:"a"`
	B    place `json:"b"`
}

type place struct {
	Paragraph string `json:"paragraph,omitempty"`
	File      string `json:"file"`
	Line      int    `json:"line,omitempty"`
	Text      string `json:"text"`
}

// Manuscripts compares two books, and words the result in a language.
func Manuscripts(a, b *parser.Manuscript, lang i18n.Lang) Report {
	result := Books(a.Book, b.Book)
	placed := func(m *parser.Manuscript, side Side) place {
		return place{side.Paragraph, filepath.ToSlash(filepath.Join(m.Book.Dir, cmp.Or(side.At.File, m.Files[0].Name))), side.At.Line, side.Text.In(lang)}
	}
	entries := func(differences []Difference) []entry {
		all := []entry{}
		for _, d := range differences {
			all = append(all, entry{d.Kind, placed(a, d.A), placed(b, d.B)})
		}
		return all
	}
	return Report{len(result.Differences) == 0, entries(result.Differences), entries(result.Remarks), result.Paragraphs, result.Unread, lang}
}

var headlines = map[Kind]i18n.Text{
	Paragraph: i18n.T("only one book has this paragraph"),
	Link:      i18n.T("a link differs"),
	Condition: i18n.T("a condition differs"),
	Effect:    i18n.T("a gain or a loss differs"),
	Test:      i18n.T("a test or a roll differs"),
	Fight:     i18n.T("a fight differs"),
	Enemy:     i18n.T("an enemy’s figures differ"),
	Ending:    i18n.T("the ending differs"),
	Setting:   i18n.T("a rule of the whole book differs"),
	Order:     i18n.T("the choices come in another order: check that each has the right number"),
	Number:    i18n.T("this paragraph has another number, unlike most: check the links that lead to it"),
	Unread:    i18n.T("a rule is left to the reader: check that both books say the same"),
}

// Text lists the differences and the remarks, then sums them up.
func (r Report) Text() string {
	var out strings.Builder
	for _, e := range r.Differences {
		r.write(&out, e)
	}
	if len(r.Remarks) > 0 {
		out.WriteString(t("Worth a look, though they may be no fault:").In(r.lang) + "\n\n")
	}
	for _, e := range r.Remarks {
		r.write(&out, e)
	}
	verdict := t("The two books are the same game.")
	if !r.Same {
		verdict = i18n.Count(len(r.Differences), t("%d difference."), t("%d differences."))
	}
	summary := []i18n.Text{verdict, i18n.Count(len(r.Paragraphs), t("%d paragraph was compared."), t("%d paragraphs were compared."))}
	if r.Unread > 0 {
		summary = append(summary, t("In %d of them, a rule is left to the reader, and could not be.").With(r.Unread))
	}
	return out.String() + i18n.Join(summary, i18n.Same(" ")).In(r.lang) + "\n"
}

func (r Report) write(out *strings.Builder, e entry) {
	subject := t("The book")
	switch a, b := e.A.Paragraph, e.B.Paragraph; {
	case a != "" && b != "" && a != b:
		subject = i18n.Same("§" + a + " / §" + b)
	case a+b != "":
		subject = i18n.Same("§" + cmp.Or(a, b))
	}
	out.WriteString(t("%s: %s").With(subject, headlines[e.Kind]).In(r.lang) + "\n")
	for _, side := range []place{e.A, e.B} {
		where := side.File
		if side.Line > 0 {
			where += fmt.Sprint(":", side.Line)
		}
		out.WriteString(diag.Printable("  "+where+": "+cmp.Or(side.Text, t("nothing").In(r.lang))) + "\n")
	}
	out.WriteString("\n")
}
