package report

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/describe"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/solve"
	"gbtool/schema"
)

const (
	// mostDeaths is how many of the deadliest paragraphs are charted.
	mostDeaths = 15
	// rareShare is the share of first-time readers below which almost nobody sees a paragraph.
	rareShare = 0.01
	// excerptLength is how many characters remind the writer of a paragraph.
	excerptLength = 48
)

// place names a paragraph to its writer.
type place struct {
	ID, Words string
}

// comparison is a pair of bars: the share of first-time plays, and of best plays, that ended somewhere.
type comparison struct {
	place
	Kind        i18n.Text
	First, Best float64
	// FirstBar and BestBar are those shares of the longest bar.
	FirstBar, BestBar float64
}

type fightCost struct {
	place
	// Met is the share of plays that fought there. The rest are means over those plays.
	Met, Points, Luck, Fled, Wrecked, Died float64
	// Bar is Points, of Stamina or Defence, as a share of the costliest fight's.
	Bar float64
	// BestMet is Met with the best play.
	BestMet float64
	// FromBest is set when only the best play gets there often enough to give the means.
	FromBest bool
}

type rarity struct {
	place
	Seen float64
}

type insights struct {
	Items      []string
	Paragraphs []place
	NoReturns  []noReturn
}

type noReturn struct {
	From, To place
	Always   bool
}

func share(count, total int) float64 { return float64(count) / float64(max(total, 1)) }

func (o *Odds) addCharts(view *page) {
	first, best := o.FirstTime.Sample, o.details.best
	view.HasRobots, view.HasLuck = o.game.Uses(schema.Defence), o.game.Uses(schema.Luck)
	for i := range o.game.Book.Paragraphs {
		a, b := &first.Paragraphs[i], &best.Paragraphs[i]
		compare := func(kind i18n.Text, inFirst, inBest int) comparison {
			return comparison{place: o.place(i), Kind: kind, First: share(inFirst, first.Plays), Best: share(inBest, best.Plays)}
		}
		if a.Deaths()+b.Deaths() > 0 {
			view.Deaths = append(view.Deaths, compare(i18n.Text{}, a.Deaths(), b.Deaths()))
		}
		if ending := o.game.Book.Paragraphs[i].Ending; ending != "" {
			view.Endings = append(view.Endings, compare(describe.Ending(ending), printedEnds(a), printedEnds(b)))
		}
		if a.Fights+b.Fights > 0 {
			view.Fights = append(view.Fights, o.fightCost(i))
		}
		if seen := share(a.Seen, first.Plays); seen < rareShare {
			view.Rare = append(view.Rare, rarity{o.place(i), seen})
		}
	}
	view.Endings = append(view.Endings, o.otherEnds()...)
	rank(view.Deaths)
	rank(view.Endings)
	view.OtherDeaths = max(len(view.Deaths)-mostDeaths, 0)
	view.Deaths = view.Deaths[:len(view.Deaths)-view.OtherDeaths]
	rankFights(view.Fights)
	slices.SortStableFunc(view.Rare, func(a, b rarity) int { return cmp.Compare(a.Seen, b.Seen) })
	if o.details.insightful {
		view.Insights = o.insights()
	}
}

func printedEnds(tally *solve.Tally) int {
	return tally.Ends[engine.Victory] + tally.Ends[engine.Death] + tally.Ends[engine.Ended]
}

// otherEnds are the ways for a play to end that the book prints no ending for.
func (o *Odds) otherEnds() []comparison {
	var rows []comparison
	for _, other := range []struct {
		end  engine.End
		name i18n.Text
	}{
		{engine.Killed, t("Killed by wounds, anywhere")},
		{engine.Wrecked, t("Robot destroyed, with no way on")},
		{engine.Stuck, t("Stuck, with no choice open")},
	} {
		total := func(sample *solve.Sample) float64 {
			count := 0
			for i := range sample.Paragraphs {
				count += sample.Paragraphs[i].Ends[other.end]
			}
			return share(count, sample.Plays)
		}
		if row := (comparison{Kind: other.name, First: total(o.FirstTime.Sample), Best: total(o.details.best)}); row.First+row.Best > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func rank(rows []comparison) {
	slices.SortStableFunc(rows, func(a, b comparison) int { return cmp.Compare(b.First+b.Best, a.First+a.Best) })
	longest := 1e-9
	for _, row := range rows {
		longest = max(longest, row.First, row.Best)
	}
	for i := range rows {
		rows[i].FirstBar, rows[i].BestBar = rows[i].First/longest, rows[i].Best/longest
	}
}

func (o *Odds) fightCost(paragraph int) fightCost {
	const enoughFights = 100
	first, best := o.FirstTime.Sample, o.details.best
	tally, expert := &first.Paragraphs[paragraph], &best.Paragraphs[paragraph]
	cost := fightCost{place: o.place(paragraph), Met: share(tally.Fights, first.Plays), BestMet: share(expert.Fights, best.Plays)}
	if tally.Fights < min(enoughFights, expert.Fights) {
		tally, cost.FromBest = expert, true
	}
	var names []string
	for _, enemy := range o.game.Book.Paragraphs[paragraph].Enemies {
		names = append(names, enemy.Name)
	}
	cost.Words = strings.Join(names, ", ")
	cost.Points = share(tally.PointsLost, tally.Fights)
	cost.Luck, cost.Died = share(tally.LuckSpent, tally.Fights), min(share(tally.Deaths(), tally.Fights), 1)
	cost.Fled, cost.Wrecked = min(share(tally.Fled, tally.Fights), 1), min(share(tally.RobotsLost, tally.Fights), 1)
	return cost
}

func rankFights(fights []fightCost) {
	slices.SortStableFunc(fights, func(a, b fightCost) int { return cmp.Compare(b.Points, a.Points) })
	for i := range fights {
		fights[i].Bar = fights[i].Points / max(fights[0].Points, 1)
	}
}

func (o *Odds) insights() *insights {
	book, found, view := o.game.Book, o.details.insights, &insights{}
	for _, item := range found.Items {
		view.Items = append(view.Items, book.Items[item].Name)
	}
	for _, paragraph := range found.Paragraphs {
		view.Paragraphs = append(view.Paragraphs, o.place(paragraph))
	}
	for _, choice := range found.NoReturns {
		to := o.game.Index.Paragraphs[book.Paragraphs[choice.Paragraph].Choices[choice.Choice].To]
		view.NoReturns = append(view.NoReturns, noReturn{o.place(choice.Paragraph), o.place(to), choice.Always})
	}
	return view
}

func (o *Odds) place(paragraph int) place {
	p := &o.game.Book.Paragraphs[paragraph]
	if p.Title != "" {
		return place{p.ID, p.Title}
	}
	var text strings.Builder
	if i := slices.IndexFunc(p.Text, func(block schema.Block) bool { return block.Kind == schema.Prose }); i >= 0 {
		for _, span := range p.Text[i].Spans {
			text.WriteString(span.Text)
		}
	}
	words := []rune(strings.TrimSpace(text.String()))
	if len(words) <= excerptLength {
		return place{p.ID, string(words)}
	}
	excerpt := string(words[:excerptLength])
	if space := strings.LastIndexByte(excerpt, ' '); space > 0 {
		excerpt = excerpt[:space]
	}
	return place{p.ID, strings.TrimRight(excerpt, " ,;:.") + "…"}
}
