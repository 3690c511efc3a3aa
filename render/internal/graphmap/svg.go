package graphmap

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
	"strings"
)

//go:embed assets/picture.css
var pictureCSS string

//go:embed assets/signs.svg
var signs string

// SVG is the picture under its title and legend, as a file of its own.
func (p *Picture) SVG() []byte {
	const margin, headingHeight = 24, 66
	title := shorten(p.document.Title, 80)
	width := max(p.drawing.Size.X, textWidth(title, 22), 560)
	legend, legendHeight := p.drawLegend(min(width, 1100))
	top := headingHeight + legendHeight + margin
	whole := point{X: width + 2*margin, Y: top + p.drawing.Size.Y + margin}

	var b bytes.Buffer
	b.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n")
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" class="picture" width="%s" height="%s" viewBox="0 0 %s">`+"\n", short(whole.X), short(whole.Y), pair(whole))
	fmt.Fprintf(&b, "<title>%s</title>\n<style>\n%s</style>\n%s", html.EscapeString(title), pictureCSS, signs)
	fmt.Fprintf(&b, `<rect class="paper" width="%s" height="%s"/>`+"\n", short(whole.X), short(whole.Y))
	fmt.Fprintf(&b, `<text class="title" x="%d" y="36">%s</text><text class="key" x="%[1]d" y="55">%[3]s</text>`+"\n", margin, html.EscapeString(title), html.EscapeString(p.summary()))
	fmt.Fprintf(&b, `<g transform="translate(%d %d)">%s</g>`+"\n", margin, headingHeight, legend)
	fmt.Fprintf(&b, `<g transform="translate(%s)">`+"\n%s</g>\n</svg>\n", pair(point{X: (whole.X - p.drawing.Size.X) / 2, Y: top}), p.graph())
	return b.Bytes()
}

// drawGraph is the chapters, the edges over them, and the nodes on top.
func (p *Picture) drawGraph() string {
	var b strings.Builder
	for _, x := range p.drawing.Gutters {
		fmt.Fprintf(&b, `<path class="gutter" d="M%s 0V%s"/>`+"\n", short(x), short(p.drawing.Size.Y))
	}
	for i, c := range p.chapters {
		for column := range len(p.folds) + 1 {
			if box, placed := p.drawing.Clusters[frameName(i, column)]; placed {
				fmt.Fprintf(&b, `<g class="chapter" transform="translate(%s)"><rect width="%s" height="%s" rx="10"/><text x="12" y="22">%s</text></g>`+"\n",
					pair(box.Min), short(box.Max.X-box.Min.X), short(box.Max.Y-box.Min.Y), html.EscapeString(c.title))
			}
		}
	}
	for _, e := range p.edges {
		p.drawEdge(&b, e)
	}
	for _, n := range p.nodes {
		fmt.Fprintf(&b, `<g class="%s" data-id="%s" transform="translate(%s)"><title>%s</title>%s</g>`+"\n",
			n.classes(), html.EscapeString(n.id), pair(p.place(n)), html.EscapeString(n.tooltip), n.draw())
	}
	return b.String()
}

func (p *Picture) drawEdge(b *strings.Builder, e *edge) {
	pieces := p.course(e)
	classes := "edge " + e.kind()
	if p.flow.backward[e] && p.twin(e) == nil {
		classes += " backward"
	}
	if e.onRoute {
		classes += " on-route"
	}
	fmt.Fprintf(b, `<g class="%s" data-from="%s" data-to="%s"><title>%s</title>`,
		classes, html.EscapeString(e.from.id), html.EscapeString(e.to.id), html.EscapeString(p.edgeTooltip(e)))
	for _, piece := range pieces {
		b.WriteString(arrow(piece))
	}
	b.WriteString(p.drawSignposts(e))
	if e.label != "" {
		fmt.Fprintf(b, `<text x="%s" y="%s">%s</text>`, short(pieces[0].Label.X+1), short(pieces[0].Label.Y+3), html.EscapeString(e.label))
	}
	b.WriteString("</g>\n")
}
