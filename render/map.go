package render

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"gbtool/internal/i18n"
	"gbtool/internal/numbering"
	"gbtool/render/internal/document"
	"gbtool/render/internal/graphmap"
	"gbtool/schema"
)

func init() {
	builders[Map] = func(ctx context.Context, j *job) error { return buildMap(ctx, j, nil) }
}

// RouteMap builds the map with a route drawn over it, as one file called name: .svg, .html or .dot.
// It heeds the Lang, Findings and Numbers of options.
func RouteMap(ctx context.Context, book *schema.Book, route []string, name string, options Options) (*Result, error) {
	kind := slices.Index([]string{".svg", ".dot", ".html"}, strings.ToLower(filepath.Ext(name)))
	if kind < 0 {
		return nil, i18n.T(
			"cannot draw a map in %s: its name must end in .svg, .html or .dot.",
			"impossible de dessiner un plan dans %s : son nom doit finir par .svg, .html ou .dot.",
		).Err(name)
	}
	if options.Numbers == nil {
		options.Numbers = numbering.Assign(book)
	}
	j := &job{document: document.New(book, options.Numbers), options: options, result: &Result{book: book}}
	if err := buildMap(ctx, j, route); err != nil {
		return nil, err
	}
	j.result.Files = []File{{Name: filepath.Base(name), Content: j.result.Files[kind].Content}}
	return j.result, nil
}

func buildMap(ctx context.Context, j *job, route []string) error {
	options := j.options
	graph, err := graphmap.New(j.document, graphmap.Options{
		Lang: options.Lang, Findings: options.Findings, Around: options.Around, Depth: options.Depth, Route: route,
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
	page, err := picture.Page(mapLayers(ctx, j.document.Book, options.Lang))
	if err != nil {
		return err
	}
	j.add("map.svg", picture.SVG())
	j.add("map.dot", graph.DOT())
	j.add("map.html", page)
	return nil
}
