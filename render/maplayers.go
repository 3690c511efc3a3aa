package render

import (
	"context"

	"gbtool/internal/base/i18n"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/internal/game/prove"
	"gbtool/internal/game/solve"
	"gbtool/render/internal/graphmap"
	"gbtool/schema"
)

// The work spent on the layers is counted and not timed, so that the page is the same on every run.
const (
	simulatedReaders = 1000
	routedVictories  = 12
)

// mapLayers works out what the map's page can lay over the picture.
func mapLayers(ctx context.Context, book *schema.Book, lang i18n.Lang) graphmap.Layers {
	layers := graphmap.Layers{Deaths: map[string]float64{}}
	if _, playable := book.Index()[book.Start]; !playable {
		why := i18n.T("The book has no paragraph to start at, so there is no route.")
		layers.Routes = []graphmap.Route{{Note: why.In(lang)}}
		return layers
	}
	layers.Routes = victoryRoutes(ctx, book, lang)
	game := engine.New(book)
	sample := solve.New(game).FirstTime(ctx, game.HeroBy(dice.Middle), simulatedReaders, 1)
	layers.Readers = sample.Plays
	for i := range sample.Paragraphs {
		if deaths := sample.Paragraphs[i].Deaths(); deaths > 0 {
			layers.Deaths[book.Paragraphs[i].ID] = float64(deaths) / float64(sample.Plays)
		}
	}
	return layers
}

func victoryRoutes(ctx context.Context, book *schema.Book, lang i18n.Lang) []graphmap.Route {
	var routes []graphmap.Route
	prover := prove.New(book)
	for i := range book.Paragraphs {
		p := &book.Paragraphs[i]
		if p.Ending != schema.Victory || ctx.Err() != nil {
			continue
		}
		route := prove.Route{Why: i18n.T("The map routes only the first %d victories. Run “gbtool route --to %s”.").With(routedVictories, p.ID)}
		if len(routes) < routedVictories {
			route = prover.Route(prove.Request{To: p.ID})
		}
		routes = append(routes, graphmap.Route{To: p.ID, Steps: route.IDs, Note: routeNote(route).In(lang)})
	}
	if len(routes) == 0 {
		why := i18n.T("No paragraph is marked as a victory, so there is no route to show. Write `{end victory}` in the one that wins, or let `gbtool review` find it.")
		return []graphmap.Route{{Note: why.In(lang)}}
	}
	return routes
}

func routeNote(route prove.Route) i18n.Text {
	switch {
	case len(route.IDs) == 0:
		return route.Why
	case route.Assumed:
		return i18n.T("It is open only if a sentence that gbtool did not understand gives what it needs.")
	}
	return i18n.T("The shortest that the rules allow, if the dice fall well.")
}
