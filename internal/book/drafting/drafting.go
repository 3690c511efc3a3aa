// Package drafting holds what gbtool's own commands ask of package render for a writer at work.
//
// It travels in the context, as what render exports is promised for good and this is not.
package drafting

import (
	"context"

	"gbtool/internal/book/diag"
)

// Aids are additions to the outputs that no reader gets.
type Aids struct {
	// Preview gives the playable page the tools that `gbtool serve` drives.
	Preview bool
	// Findings are shown on the map, and Route is drawn over it, as paragraph ids.
	Findings []diag.Diagnostic
	Route    []string
	// Around limits the map to the paragraphs within Depth links of the one with that id.
	Around string
	Depth  int
	// Overlays are offered on the map's page, which opens on the first.
	Overlays []Overlay
}

type key struct{}

// With is a context in which render.Build adds those aids.
func With(ctx context.Context, aids Aids) context.Context { return context.WithValue(ctx, key{}, aids) }

// From is the aids that a context asks for, if any.
func From(ctx context.Context) Aids {
	aids, _ := ctx.Value(key{}).(Aids)
	return aids
}
