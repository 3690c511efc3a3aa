package report

import (
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/solve"
)

// mostNamed is how many causes one list names.
const mostNamed = 6

// whyBounds says why the bounds differ, if they do.
func (o *Odds) whyBounds() (caveats []i18n.Text) {
	if o.NoVictory {
		return nil
	}
	if o.CutShort {
		caveats = append(caveats, o.whyCutShort())
	}
	if gaps := o.gaps(); len(gaps) > 0 {
		caveats = append(caveats, t("Counted as lost for the lower figure and as won for the higher: %s.").With(i18n.Join(gaps, t("; "))))
	}
	return caveats
}

func (o *Odds) whyCutShort() i18n.Text {
	var things []i18n.Text
	for _, cause := range o.Apart {
		if wording, isThing := thingWordings[cause.Kind]; isThing && len(things) < mostNamed {
			things = append(things, wording.With(o.nameOf(cause)))
		}
	}
	stopped := t("The search stopped before its end. Where two bounds are shown, the true chance lies between them; a larger --budget, such as 10m,4GiB, may narrow them.")
	if o.request.FixedBudget {
		stopped = t("The search stopped before its end. Where two bounds are shown, the true chance lies between them.")
	}
	if slices.Contains(o.Apart, solve.Cause{Kind: solve.Bag}) {
		return t("%s\nSince the bag can fill up, every item must be followed everywhere, and they make too many combinations. Without `bag:`, the bounds would be closer.").With(stopped)
	}
	if places := o.named(solve.ManyStates); places != "" {
		return t("%s\nThe most work went into these paragraphs, where a fight or the scores can turn out in very many ways: %s.").With(stopped, places)
	}
	if len(things) == 0 {
		return stopped
	}
	return t("%s\nThe book has too many combinations to follow them all. The higher figure still gives the reader the benefit of the doubt on: %s.").
		With(stopped, i18n.Join(things, i18n.Same(", ")))
}

var thingWordings = map[solve.CauseKind]i18n.Text{
	solve.Item:       t("the item “%s”"),
	solve.Codeword:   t("the codeword “%s”"),
	solve.Discipline: t("the discipline “%s”"),
	solve.Counter:    t("the count of “%s”"),
	solve.Visit:      t("whether paragraph %s was visited"),
}

func (o *Odds) nameOf(cause solve.Cause) string {
	switch cause.Kind {
	case solve.Item, solve.Codeword, solve.Discipline, solve.Counter, solve.EndlessCounter:
		return describe.Name(o.game.Book, cause.Name)
	default:
		return cause.Name
	}
}

// gaps lists what no budget would settle, with where to look.
func (o *Odds) gaps() (gaps []i18n.Text) {
	add := func(kind solve.CauseKind, wording i18n.Text) {
		if names := o.named(kind); names != "" {
			gaps = append(gaps, wording.With(names))
		}
	}
	counted := func(n int, one, many i18n.Text) i18n.Text {
		return t("%s (see %%s)").With(i18n.Count(n, one, many))
	}
	add(solve.BrokenLink, counted(max(o.BrokenLinks, 1), t("%d broken link"), t("%d broken links")))
	add(solve.Todo, counted(o.Todos, t("%d paragraph still to write"), t("%d paragraphs still to write")))
	add(solve.ByHand, t("fights or tests played by hand (see %s)"))
	add(solve.TooLarge, t("a fight or a score too large to solve (see %s)"))
	add(solve.EndlessScore, t("a loop that changes a score without limit (see %s)"))
	add(solve.EndlessCounter, t("a loop that adds to “%s” without limit"))
	return gaps
}

// named lists the first causes of a kind.
func (o *Odds) named(kind solve.CauseKind) string {
	var names []string
	for _, cause := range o.Apart {
		if cause.Kind == kind {
			names = append(names, o.nameOf(cause))
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "…")
	}
	return strings.Join(names, ", ")
}
