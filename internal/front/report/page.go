package report

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"path/filepath"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/book/atomicfile"
	"gbtool/internal/game/solve"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
)

// CheckPath refuses to put the page anywhere but in an HTML file, so that a slip cannot overwrite a manuscript.
func CheckPath(path string) error {
	if extension := strings.ToLower(filepath.Ext(path)); path != "" && extension != ".html" && extension != ".htm" {
		return t("--report needs a file name that ends in .html, not “%s”").Err(path)
	}
	return nil
}

// page is what the template shows.
type page struct {
	Lang      i18n.Lang
	Title     string
	Playtests template.HTML
	Style     template.CSS
	Hero      i18n.Text
	Tiles     []tile
	NoVictory bool
	FirstTime *FirstTime
	Caveats   []i18n.Text
	BestPlays int
	Advice    *adviceView

	Grids []grid
	// SomeHeroes is set when --all-heroes would add to the Grids, or add their mean.
	SomeHeroes bool
	Hopeless   i18n.Text

	// Hazards are the costliest. Lesser counts those that cost less, and Unmeasured the rest.
	Hazards            []hazardRow
	Lesser, Unmeasured int
	// Chance is the one that they are measured against.
	Chance i18n.Text

	Deaths, Endings []comparison
	OtherDeaths     int
	Fights          []fightCost
	HasRobots       bool
	HasLuck         bool
	Rare            []rarity
	Insights        *insights
}

// WritePage writes the page of charts, which needs no network and no script. The Request must have asked for it.
func (o *Odds) WritePage(path string, lang i18n.Lang) error {
	content, err := o.page(lang)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, content, 0o644)
}

// heat is the class that colours a cell of the grid. Bounds that span several colours get none.
func heat(b solve.Bounds) string {
	if b.High-b.Low > 0.1 {
		return "vague"
	}
	if b.High < faint {
		return "hopeless"
	}
	return "heat" + strconv.Itoa(min(int((b.Low+b.High)*5), 9))
}

func (o *Odds) page(lang i18n.Lang) ([]byte, error) {
	parsed, err := template.New("page").Funcs(template.FuncMap{
		"t":       func(message string, args ...any) string { return t(message).With(args...).In(lang) },
		"in":      func(text i18n.Text) string { return text.In(lang) },
		"code":    withCode,
		"brief":   brief,
		"share":   func(chance float64) i18n.Text { return percentTo(chance, 1) },
		"decimal": func(value float64) i18n.Text { return i18n.Decimal(value, 1) },
		"heat":    heat,
		"width":   func(share float64) string { return i18n.Decimal(100*share, 1).EN },
	}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	view := page{
		Lang: lang, Playtests: o.playtests, Title: cmp.Or(o.game.Book.Title, "?"), Style: template.CSS(pageStyle), Hero: o.game.Describe(o.request.Hero),
		NoVictory: o.NoVictory, Tiles: o.tiles(), FirstTime: o.FirstTime, Caveats: o.caveats(), BestPlays: o.details.best.Plays,
		Advice: o.adviceView(), SomeHeroes: !o.request.AllHeroes, Hopeless: o.hopeless(), Chance: betweenTo(o.chances[o.request.Hero].Win, 1),
	}
	if !o.NoVictory && o.weakest() != o.strongest() {
		view.Grids = o.grids()
	}
	o.addHazards(&view)
	o.addCharts(&view)
	var out bytes.Buffer
	err = parsed.Execute(&out, view)
	return out.Bytes(), err
}

var backquoted = lazy.Regexp("`([^`]+)`")

// withCode sets as code what a message has in backquotes.
func withCode(message string) template.HTML {
	return template.HTML(backquoted().ReplaceAllString(template.HTMLEscapeString(message), "<code>$1</code>"))
}
