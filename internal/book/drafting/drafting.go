// Package drafting holds what gbtool's own commands ask of package render for a writer at work.
//
// Unlike the rest of render.Options, it is not promised to other programs.
package drafting

import "gbtool/internal/book/diag"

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
