package render

import (
	"context"

	"gbtool/render/internal/graphmap"
)

func init() { builders[Map] = buildMap }

func buildMap(ctx context.Context, j *job) error {
	options := j.options
	graph, err := graphmap.New(j.document, graphmap.Options{
		Lang: options.Lang, Findings: options.Findings, Around: options.Around, Depth: options.Depth, Route: options.Route,
	})
	if err != nil {
		return err
	}
	picture, err := graph.Draw(ctx)
	if err != nil {
		return err
	}
	if picture.Warning != nil {
		j.warn(*picture.Warning)
	}
	page, err := picture.Page(graphmap.Layers{})
	if err != nil {
		return err
	}
	j.add("map.svg", picture.SVG())
	j.add("map.dot", graph.DOT())
	j.add("map.html", page)
	return nil
}
