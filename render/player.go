package render

import (
	"context"

	"gbtool/render/internal/player"
)

func init() { builders[HTML] = buildPlayer }

func buildPlayer(_ context.Context, j *job) error {
	page, err := player.Page(j.document, player.Options{Preview: j.options.Preview})
	if err == nil {
		j.add("index.html", page)
	}
	return err
}
