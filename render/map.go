package render

import (
	"cmp"
	"context"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/parallel"
	"gbtool/render/internal/graphmap"
)

func buildMap(ctx context.Context, j *job) error {
	aids, lang := j.options.Aids, cmp.Or(i18n.Lang(j.options.Lang), i18n.English)
	graph, err := graphmap.New(j.document, graphmap.Options{
		Lang: lang, Findings: aids.Findings, Around: aids.Around, Depth: aids.Depth, Route: aids.Route,
	})
	if err != nil {
		return err
	}
	layers := parallel.Start(func() graphmap.Layers { return mapLayers(ctx, j.document.Book, lang) })
	picture, err := graph.Draw(ctx)
	if err != nil {
		return err
	}
	if picture.Warning != nil {
		j.warn(*picture.Warning)
	}
	all := layers()
	all.Overlays = aids.Overlays
	page, err := picture.Page(all)
	if err != nil {
		return err
	}
	j.add("map.svg", picture.SVG())
	j.add("map.dot", graph.DOT())
	j.add("map.html", page)
	return nil
}
