package graphmap

import (
	"bytes"
	_ "embed"
	"fmt"
	"html"
	"strconv"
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
	fmt.Fprintf(&b, `<g transform="translate(%s)">`+"\n%s</g>\n</svg>\n", pair(point{X: (whole.X - p.drawing.Size.X) / 2, Y: top}), p.drawGraph())
	return b.Bytes()
}

// drawGraph is the chapters, the edges over them, and the nodes on top.
func (p *Picture) drawGraph() string {
	var b strings.Builder
	for i, c := range p.chapters {
		if box, placed := p.drawing.Clusters["cluster_"+strconv.Itoa(i)]; placed {
			fmt.Fprintf(&b, `<g class="chapter" transform="translate(%s)"><rect width="%s" height="%s" rx="10"/><text x="12" y="22">%s</text></g>`+"\n",
				pair(box.Min), short(box.Max.X-box.Min.X), short(box.Max.Y-box.Min.Y), html.EscapeString(c.title))
		}
	}
	for i := range p.edges {
		p.drawEdge(&b, i)
	}
	for _, n := range p.nodes {
		fmt.Fprintf(&b, `<g class="%s" data-id="%s" transform="translate(%s)"><title>%s</title>%s</g>`+"\n",
			n.classes(), html.EscapeString(n.id), pair(p.place(n)), html.EscapeString(p.tooltip(n)), n.draw())
	}
	return b.String()
}

func (p *Picture) drawEdge(b *strings.Builder, index int) {
	e, course := p.edges[index], p.course(index)
	classes := "edge " + e.kind()
	if p.flow.backward[e] {
		classes += " backward"
	}
	if e.onRoute {
		classes += " on-route"
	}
	fmt.Fprintf(b, `<g class="%s" data-from="%s" data-to="%s"><title>%s</title>%s`,
		classes, html.EscapeString(e.from.id), html.EscapeString(e.to.id), html.EscapeString(p.edgeTooltip(e)), arrow(course))
	if e.label != "" {
		fmt.Fprintf(b, `<text x="%s" y="%s">%s</text>`, short(course.Label.X+1), short(course.Label.Y+3), html.EscapeString(e.label))
	}
	b.WriteString("</g>\n")
}
