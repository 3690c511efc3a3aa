package prose

import (
	"path"
	"sort"
	"strings"

	"gbtool/internal/base/fold"
	"gbtool/internal/base/i18n"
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
		span.Number = isNumber
		if start < end {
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
			if markup.IsWebAddress(written.Target) {
				l.url = written.Target
				r.links = append(r.links, l)
			} else {
				r.noteNoLink(written)
			}
			continue
		}
		name := ""
		l.to, name = r.target(written.Target)
		if l.to == "" {
			r.noteNoLink(written)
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

// noteNoLink tells of a link to a file, or from a paragraph to a section other than the rules or the prologue.
// A section's own links are often a table of contents.
func (r *reader) noteNoLink(written markup.Link) {
	_, heading, toHeading := strings.Cut(written.Target, "#")
	if !toHeading || r.ID != "" && !layout.IsOpeningTitle(strings.ReplaceAll(heading, "-", " "), r.linkWords.language) {
		r.Found.Fault("left-out", r.Doc.Source.Position(written.Destination.Start, written.Destination.End),
			i18n.T("`%s` is neither a paragraph nor a web address, so this link is printed as plain words.").With(written.Target),
			i18n.T("If it should be a choice, give its heading a number or a one-word name, such as `## cave`."))
	}
}

// target resolves a link's destination to a paragraph's id, or to "" if it is no paragraph's.
// name is the part of the destination that spells the id, if any does.
func (r *reader) target(destination string) (id, name string) {
	file, anchor, _ := strings.Cut(destination, "#")
	name = strings.Trim(anchor, " \u00A0")
	if name == "" || name[0] == '^' {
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
