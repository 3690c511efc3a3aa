package render

import (
	"context"

	"gbtool/internal/dice"
	"gbtool/internal/engine"
	"gbtool/internal/solve"
	"gbtool/render/internal/graphmap"
	"gbtool/schema"
)

// The work spent on the layers is counted and not timed, so that the page is the same on every run.
const simulatedReaders = 1000

// mapLayers works out what the map's page can lay over the picture.
func mapLayers(ctx context.Context, book *schema.Book) graphmap.Layers {
	layers := graphmap.Layers{Deaths: map[string]float64{}}
	if _, playable := book.Index()[book.Start]; !playable {
		return layers
	}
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
