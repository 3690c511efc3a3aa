package prose

import (
	"path"
	"slices"
	"sort"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/parser/internal/flow"
	"gbtool/parser/internal/found"
	"gbtool/parser/internal/layout"
	"gbtool/parser/internal/markup"
	"gbtool/schema"
)

// link is a link of any kind. Its ranges are in the plain text.
type link struct {
	to, url string
	at      schema.Position
	// label is what the reader clicks, and number the part of it that prints the target's number.
	label, number markup.Range
	markedUp      bool
	item          *flow.Item
}

func (l *link) appendAnchors(anchors []markup.Anchor) []markup.Anchor {
	span := schema.Span{To: l.to, URL: l.url}
	if l.item != nil {
		span.Choice = l.item.Index + 1
	}
	add := func(start, end int, isNumber bool) {
		if span.Number = isNumber; start < end {
			anchors = append(anchors, markup.Anchor{Range: markup.Range{Start: start, End: end}, Span: span})
		}
	}
	if l.number.End == 0 {
		add(l.label.Start, l.label.End, false)
		return anchors
	}
	add(l.label.Start, l.number.Start, false)
	add(l.number.Start, l.number.End, true)
	add(l.number.End, l.label.End, false)
	return anchors
}

func (r *reader) findMarkedUpLinks() {
	for _, written := range r.Doc.Links {
		l := &link{label: written.Range, markedUp: true}
		if scheme, _, ok := strings.Cut(strings.ToLower(written.Target), ":"); ok && !strings.ContainsAny(scheme, "#/") {
			if slices.Contains([]string{"http", "https", "mailto"}, scheme) {
				l.url = written.Target
				r.links = append(r.links, l)
			}
			continue
		}
		name := ""
		if l.to, name = r.target(written.Target); l.to == "" {
			continue
		}
		l.at = r.Doc.Source.Position(written.Destination.Start, written.Destination.End)
		if n := strings.LastIndex(r.Doc.Source.S[written.Destination.Start:written.Destination.End], name); n >= 0 && name != "" {
			l.at = r.Doc.Source.Position(written.Destination.Start+n, written.Destination.Start+n+len(name))
			r.Found.Use(found.Paragraph, l.to, l.at)
		}
		if written.Bare {
			l.number = l.label
		}
		r.links = append(r.links, l)
	}
}

// target resolves a link's destination to a paragraph's id, or to "" if it is no paragraph's.
// name is the part of the destination that spells the id, if any does.
func (r *reader) target(destination string) (id, name string) {
	file, anchor, _ := strings.Cut(destination, "#")
	if name = anchor; name == "" {
		name = strings.TrimSuffix(path.Base(file), ".md")
		if _, exists := r.Names.Paragraph(name); file == "" || !exists && !fold.IsNumber(name) && (path.Ext(file) != "" || !layout.IsName(name)) {
			return "", ""
		}
	}
	id, exists := r.Names.Paragraph(name)
	number := r.numberIn(name)
	switch {
	case exists && number != "" && fold.WithoutZeros(number) == id:
		return id, number
	case exists && fold.IsNumber(id):
		return id, ""
	case exists:
		return id, name
	case r.Names.IsSection(name):
		return "", ""
	case number != "":
		return fold.WithoutZeros(number), number
	}
	return id, name
}

// numberIn finds the 14 of "14", "§14", "section-14-the-title" and "14-the-title".
func (r *reader) numberIn(anchor string) string {
	for _, prefix := range append([]string{""}, r.linkWords.anchors...) {
		rest, ok := strings.CutPrefix(strings.ToLower(anchor), prefix)
		if number, _, _ := strings.Cut(strings.TrimLeft(rest, "-_ "), "-"); ok && fold.IsNumber(number) {
			return number
		}
	}
	return ""
}

// markedUpLinkAt is the link to a paragraph whose label holds the bytes [start, end), or nil.
func (r *reader) markedUpLinkAt(start, end int) *link {
	count := sort.Search(len(r.links), func(i int) bool { return !r.links[i].markedUp })
	i := sort.Search(count, func(i int) bool { return r.links[i].label.End >= end })
	if i < count && r.links[i].label.Start <= start && r.links[i].to != "" {
		return r.links[i]
	}
	return nil
}
