package report

import (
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
		caveats = append(caveats, t("Counted as lost for the lower figure and as won for the higher: %s.",
			"Ce qui suit compte comme perdu pour la borne basse et comme gagné pour la haute : %s.").With(i18n.Join(gaps, t("; ", " ; "))))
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
	stopped := t("The search stopped before its end. Where two bounds are shown, the true chance lies between them; a larger --budget, such as 10m,4GiB, may narrow them.",
		"La recherche s’est arrêtée avant la fin. Là où figurent deux bornes, la vraie probabilité est entre elles ; un --budget plus large, comme 10m,4GiB, peut les resserrer.")
	if places := o.named(solve.ManyStates); places != "" {
		return t("%s\nThe most work went into these paragraphs, where a fight or the scores can turn out in very many ways: %s.",
			"%s\nLe plus gros du travail a porté sur ces paragraphes, où un combat ou les totaux peuvent tourner de très nombreuses façons : %s.").With(stopped, places)
	}
	if len(things) == 0 {
		return stopped
	}
	return t("%s\nThe book has too many combinations to follow them all. The higher figure still gives the reader the benefit of the doubt on: %s.",
		"%s\nLe livre a trop de combinaisons pour toutes les suivre. La borne haute laisse encore au lecteur le bénéfice du doute sur : %s.").
		With(stopped, i18n.Join(things, i18n.Same(", ")))
}

var thingWordings = map[solve.CauseKind]i18n.Text{
	solve.Item:       t("the item “%s”", "l’objet « %s »"),
	solve.Codeword:   t("the codeword “%s”", "le mot de code « %s »"),
	solve.Discipline: t("the discipline “%s”", "la discipline « %s »"),
	solve.Counter:    t("the count of “%s”", "le compte de « %s »"),
	solve.Visit:      t("whether paragraph %s was visited", "le passage par le paragraphe %s"),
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
		return t("%s (see %%s)", "%s (voir %%s)").With(i18n.Count(n, one, many))
	}
	add(solve.BrokenLink, counted(max(o.BrokenLinks, 1), t("%d broken link", "%d renvoi cassé"), t("%d broken links", "%d renvois cassés")))
	add(solve.Todo, counted(o.Todos, t("%d paragraph still to write", "%d paragraphe à écrire"), t("%d paragraphs still to write", "%d paragraphes à écrire")))
	add(solve.ByHand, t("fights or tests played by hand (see %s)", "les combats ou tests joués à la main (voir %s)"))
	add(solve.TooLarge, t("a fight or a score too large to solve (see %s)", "un combat ou un total trop grand pour être calculé (voir %s)"))
	add(solve.EndlessScore, t("a loop that changes a score without limit (see %s)", "une boucle qui modifie un total sans limite (voir %s)"))
	add(solve.EndlessCounter, t("a loop that adds to “%s” without limit", "une boucle qui augmente « %s » sans limite"))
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
