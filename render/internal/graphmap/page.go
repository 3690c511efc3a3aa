package graphmap

import (
	"bytes"
	"embed"
	"fmt"
	"html"
	"html/template"
	"net/url"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/drafting"
	"gbtool/render/internal/document"
	"gbtool/render/internal/htmltext"
	"gbtool/schema"
)

//go:embed assets/page.html assets/page.css assets/*.js
var assets embed.FS

// Layers are what the page can lay over the picture.
type Layers struct {
	Routes []Route `json:"routes"`
	// Deaths is the share of Readers simulated readers that dies in each paragraph.
	Deaths   map[string]float64 `json:"deaths"`
	Readers  int                `json:"readers"`
	Overlays []drafting.Overlay `json:"-"`
}

// Route is a way to one victory, with a Note on what it is worth, or on why it has no Steps. To is empty if the book has no victory to go to.
type Route struct {
	To    string   `json:"to"`
	Steps []string `json:"steps"`
	Note  string   `json:"note"`
}

// pageData is what the page's script knows. Its types are repeated in assets/data.js.
type pageData struct {
	Layers
	Paragraphs []pageParagraph   `json:"paragraphs"`
	Counts     []pageOverlay     `json:"overlays,omitempty"`
	Home       string            `json:"home"`
	Width      float64           `json:"width"`
	Height     float64           `json:"height"`
	Words      map[string]string `json:"words"`
}

type pageParagraph struct {
	ID       string        `json:"id"`
	Title    string        `json:"title,omitempty"`
	Place    string        `json:"place,omitempty"`
	HTML     string        `json:"html,omitempty"`
	Facts    []string      `json:"facts,omitempty"`
	Findings []pageFinding `json:"findings,omitempty"`
	In       []pageWay     `json:"in,omitempty"`
	Out      []pageWay     `json:"out,omitempty"`
}

type pageFinding struct {
	Severity string `json:"severity"`
	Rule     string `json:"rule"`
	Message  string `json:"message"`
	Help     string `json:"help,omitempty"`
}

type pageWay struct {
	ID   string `json:"id"`
	When string `json:"when,omitempty"`
}

// Page is the picture in one offline file, to pan, search and read.
func (p *Picture) Page(layers Layers) ([]byte, error) {
	page, err := template.New("page.html").Funcs(template.FuncMap{"t": p.t, "sample": sampleHTML}).ParseFS(assets, "assets/page.html")
	if err != nil {
		return nil, err
	}
	style, err := assets.ReadFile("assets/page.css")
	if err != nil {
		return nil, err
	}
	script, err := pageScript()
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err = page.Execute(&b, map[string]any{
		"Lang": p.t("en"), "Title": p.document.Title, "Summary": p.summary(), "Legend": p.legend(),
		"Style": template.CSS(pictureCSS + string(style)), "Script": template.JS(script),
		"Graph": template.HTML(signs + `<g id="graph">` + p.graph() + "</g>"), "Data": p.pageData(layers),
	})
	return b.Bytes(), err
}

// pageScript makes one module of the page's several, which therefore share no top-level name.
func pageScript() (string, error) {
	var script strings.Builder
	for _, name := range []string{"data", "view", "graph", "panel", "layers", "main"} {
		source, err := assets.ReadFile("assets/" + name + ".js")
		if err != nil {
			return "", err
		}
		for line := range strings.Lines(string(source)) {
			if !strings.HasPrefix(line, "import ") {
				script.WriteString(line)
			}
		}
	}
	return script.String(), nil
}

func sampleHTML(k key) template.HTML {
	return template.HTML(fmt.Sprintf(`<svg class="picture" aria-hidden="true" width="%d" height="28" viewBox="%d -14 %[1]d 28">%[3]s</svg>`, sampleWidth, -sampleWidth/2, k.sample))
}

func (p *Picture) pageData(layers Layers) pageData {
	data := pageData{Layers: layers, Paragraphs: []pageParagraph{}, Width: p.drawing.Size.X, Height: p.drawing.Size.Y, Words: p.pageWords()}
	data.Counts = p.pageOverlays(layers.Overlays)
	if len(p.nodes) > 0 {
		data.Home = p.flow.order[0].id
	}
	if p.centre != nil {
		data.Home = p.centre.id
	}
	for _, n := range p.nodes {
		data.Paragraphs = append(data.Paragraphs, p.pageParagraph(n))
	}
	return data
}

func (p *Picture) pageParagraph(n *node) pageParagraph {
	entry := pageParagraph{ID: n.id, Facts: p.facts(n)}
	if source := n.paragraph; source != nil {
		// A document with no pictures gives their descriptions, and keeps the page light.
		style := htmltext.Style{Document: &document.Document{Lang: p.document.Lang}, Link: p.link, MarkUnread: true}
		entry.Title, entry.HTML = source.Title, style.Blocks(source.Text)
		entry.Place = source.At.File + ":" + strconv.Itoa(source.At.Line)
		if number := p.document.Numbers[n.id]; number != source.Number {
			entry.Place += p.in(i18n.T(" · published as %d").With(number))
		}
	}
	for _, finding := range n.findings {
		entry.Findings = append(entry.Findings, pageFinding{string(finding.Severity), finding.Rule, p.in(finding.Message), p.in(finding.Help)})
	}
	for _, e := range n.in {
		entry.In = append(entry.In, pageWay{e.from.id, p.when(e)})
	}
	for _, e := range n.out {
		entry.Out = append(entry.Out, pageWay{e.to.id, p.when(e)})
	}
	return entry
}

func (p *Picture) link(span schema.Span, label string) string {
	target := html.EscapeString(span.To)
	if !strings.Contains(label, target) {
		label += " (" + target + ")"
	}
	if n := p.all[span.To]; n == nil || n.index < 0 {
		return label
	}
	return `<a href="#` + html.EscapeString(url.PathEscape(span.To)) + `">` + label + "</a>"
}

func (p *Picture) pageWords() map[string]string {
	return map[string]string{
		"in":         p.t("Ways in"),
		"out":        p.t("Ways out"),
		"none":       p.t("None"),
		"offMap":     p.t("off this map"),
		"missing":    p.t("No paragraph has this number or name."),
		"found":      p.t("Found: {}"),
		"more":       p.t("Show the rest ({})"),
		"noRoute":    p.t("Route to a victory"),
		"replay":     p.t("Replay this route"),
		"text":       p.t("Text"),
		"error":      p.t("Error"),
		"warning":    p.t("Warning"),
		"note":       p.t("Note"),
		"route":      p.t("Route to the victory at {}"),
		"deaths":     p.t("Where readers die"),
		"deathsHelp": p.t("An estimate, from {} simulated first-time readers who choose at random and fight sensibly."),
		"dieHere":    p.t("About {} of first-time readers die here."),
	}
}
