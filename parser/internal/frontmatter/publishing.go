package frontmatter

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/paper"
	"gbtool/schema"
)

// Publishing reads the settings of the editions, and where the back cover is named. titles are those of the book's sections.
func (f *Frontmatter) Publishing(titles []string) (settings schema.Publishing, backAt schema.Position) {
	isbn, printed := f.root.get("isbn"), f.root.get("print")
	settings = schema.Publishing{
		ISBN: f.isbn(cmp.Or(isbn.get("print"), isbn)), EbookISBN: f.isbn(isbn.get("ebook")),
		Copyright: f.root.get("copyright").string(), Dedication: f.root.get("dedication").string(), Order: f.order(titles),
		Subtitle: f.root.get("subtitle").string(), Publisher: f.root.get("publisher").string(), Date: f.root.get("date").string(),
		Keywords: f.root.get("keywords").names(), Locale: f.locale,
		Trim: f.trim(printed.get("trim")), Cream: printed.get("paper").string() == "cream", Bleed: printed.get("bleed").bool(),
		Fonts: fonts(printed.get("font")), FontSize: f.fontSize(printed.get("font_size")), Colour: f.colour(printed.get("colour")),
	}
	if back := printed.get("back"); back.string() != "" {
		settings.Back, backAt = path.Clean(back.string()), back.at
	}
	return settings, backAt
}

func (f *Frontmatter) isbn(n *node) string {
	typed := strings.TrimLeft(strings.TrimPrefix(strings.ToUpper(n.string()), "ISBN"), " :")
	if typed == "" || isISBN(typed) {
		return typed
	}
	f.list.Fault("frontmatter", n.at,
		i18n.T("`%s` is not an ISBN: a digit is wrong or missing.").With(n.string()),
		i18n.T("Copy its 13 digits again, with or without their hyphens."))
	return ""
}

var isbnForm = lazy.Regexp(`^(97[89]\d{10}|\d{9}[\dX])$`)

// isISBN checks the last digit against the others, in the form of 13 digits or in the older one of 10.
func isISBN(typed string) bool {
	digits := strings.NewReplacer("-", "", " ", "").Replace(strings.Map(fold.Punctuation, typed))
	if !isbnForm().MatchString(digits) {
		return false
	}
	long, short := 0, 0
	for i, digit := range digits {
		value := strings.IndexRune("0123456789X", digit)
		long += value * (1 + 2*(i%2))
		short += value * (10 - i)
	}
	return len(digits) == 13 && long%10 == 0 || len(digits) == 10 && short%11 == 0
}

var parts = []string{schema.TitlePart, schema.CopyrightPart, schema.DedicationPart, schema.RulesPart, schema.SheetPart, schema.ParagraphsPart}

var frenchParts = map[string]string{
	"titre": schema.TitlePart, "dedicace": schema.DedicationPart, "regles": schema.RulesPart, "feuille": schema.SheetPart, "paragraphes": schema.ParagraphsPart,
}

func (f *Frontmatter) order(titles []string) (order []string) {
	known := slices.Concat(parts, titles)
	for _, n := range f.root.get("order").all() {
		typed := fold.String(n.string())
		i := slices.IndexFunc(known, func(name string) bool { return fold.String(name) == cmp.Or(frenchParts[typed], typed) })
		if i >= 0 {
			order = append(order, known[i])
			continue
		}
		f.list.Fault("frontmatter", n.at,
			i18n.T("The book has no part named `%s` before or after its paragraphs.").With(n.string()),
			i18n.T("`order` takes: %s.").With(strings.Join(known, ", ")),
		).Suggest(n.at, fold.Nearest(n.string(), known))
	}
	return order
}

func (f *Frontmatter) trim(n *node) string {
	_, err := paper.Named(n.string())
	if err == nil {
		return n.string()
	}
	f.list.Fault("frontmatter", n.at,
		i18n.T("`print.trim` cannot have this value."),
		i18n.T("Correct it, as %s.").With(err))
	return ""
}

func fonts(n *node) map[string]string {
	if n.string() != "" {
		return map[string]string{"regular": path.Clean(n.string())}
	}
	var files map[string]string
	for _, face := range n.all() {
		if files == nil {
			files = map[string]string{}
		}
		files[face.key] = path.Clean(face.string())
	}
	return files
}

func (f *Frontmatter) fontSize(n *node) float64 {
	size, _ := strconv.ParseFloat(strings.NewReplacer(",", ".", "pt", "", " ", "").Replace(n.string()), 64)
	if n == nil || size >= 8 && size <= 24 {
		return size
	}
	f.list.Fault("frontmatter", n.at,
		i18n.T("`print.font_size` cannot have this value."),
		i18n.T("It takes a size in points, from 8 to 24."))
	return 0
}

var colourForm = lazy.Regexp(`^#?[0-9a-f]{6}$`)

func (f *Frontmatter) colour(n *node) string {
	typed := strings.ToLower(n.string())
	if colourForm().MatchString(typed) {
		return "#" + strings.TrimPrefix(typed, "#")
	}
	if n != nil {
		f.list.Fault("frontmatter", n.keyAt,
			i18n.T("`print.colour` cannot have this value."),
			i18n.T("It takes a colour between quotes, such as \"#1f3a4d\"."))
	}
	return ""
}
