package draft

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/lazy"
)

// htmlState is what the open HTML elements mean for the text inside them.
type htmlState struct {
	// lists holds the next number of each open list, or 0 for bullets.
	lists []int
	// cellStart is 1 plus the index of the open cell's first block.
	cellStart int
	cells     [][]Block
	rows      int
	// styled holds the style outside each open span element.
	styled []Style
	quote  bool
}

// Tag is an HTML tag.
type Tag struct {
	Name       string
	Closing    bool
	attributes string
	// Size is how many bytes it takes.
	Size int
}

var (
	tagPattern       = lazy.Regexp(`^<(/?)([a-zA-Z][\w:-]*)([\s/][^<>]*)?>$`)
	attributePattern = lazy.Regexp(`([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))`)
)

// ReadTag reads the tag that text starts with, if it does.
func ReadTag(text string) (tag Tag, ok bool) {
	end := strings.IndexAny(text[1:], "<>") + 2
	parts := tagPattern().FindStringSubmatch(text[:end])
	if parts == nil {
		return tag, false
	}
	return Tag{Name: strings.ToLower(parts[2]), Closing: parts[1] != "", attributes: parts[3], Size: end}, true
}

// Attribute is the value of one of the tag's attributes.
func (t Tag) Attribute(name string) string {
	for _, parts := range attributePattern().FindAllStringSubmatch(t.attributes, 50) {
		if strings.EqualFold(parts[1], name) {
			return html.UnescapeString(parts[2] + parts[3] + parts[4])
		}
	}
	return ""
}

var plainTags = strings.Fields("font small big code tt kbd mark abbr q nobr html head body meta tbody thead tfoot col colgroup o:p wbr label")

// Apply does what an HTML tag asks, and reports whether it is one that a book's text can have.
func (p *Pen) Apply(tag Tag) bool {
	opens := !tag.Closing
	switch tag.Name {
	case "b", "strong":
		p.Bold = opens
	case "i", "em", "cite":
		p.Italic = opens
	case "span":
		p.span(tag)
	case "u", "s", "strike", "del", "sup", "sub":
		p.Lose(LostStyle())
	case "a":
		p.URL = WebAddress(tag.Attribute("href"))
	case "img":
		if opens {
			p.Picture(tag.Attribute("src"), tag.Attribute("alt"))
		}
	case "br":
		p.LineBreak()
	case "hr":
		p.Begin(Rule, 0)
		p.End()
	case "h1", "h2", "h3", "h4", "h5", "h6":
		p.End()
		p.Bold = opens
	case "blockquote":
		p.End()
		p.html.quote, p.Open.Quote = opens, opens
	case "p", "div", "pre", "center", "section", "figure", "figcaption", "caption", "dl", "dt", "dd":
		if p.Open.Kind != Item || len(p.Open.Spans) > 0 {
			p.End()
			p.Open.Quote = p.html.quote
		}
	case "ul", "ol", "li":
		p.list(tag)
	case "table", "tr", "td", "th":
		p.table(tag)
	default:
		return slices.Contains(plainTags, tag.Name)
	}
	return true
}

func (p *Pen) span(tag Tag) {
	if n := len(p.html.styled) - 1; tag.Closing && n >= 0 {
		p.Bold, p.Italic, p.html.styled = p.html.styled[n].Bold, p.html.styled[n].Italic, p.html.styled[:n]
	} else if !tag.Closing {
		p.html.styled = append(p.html.styled, p.Style)
		css := strings.ToLower(strings.ReplaceAll(tag.Attribute("style"), " ", ""))
		has := func(rule string) bool { return strings.Contains(css, rule) }
		p.Bold = p.Bold || has("font-weight:bold") || has("font-weight:600") || has("font-weight:700")
		p.Italic = p.Italic || has("font-style:italic")
	}
}

func (p *Pen) list(tag Tag) {
	p.End()
	lists := p.html.lists
	switch depth := len(lists); {
	case tag.Name == "li" && !tag.Closing:
		p.Begin(Item, max(1, depth))
		if depth > 0 && lists[depth-1] > 0 {
			p.Open.Label = strconv.Itoa(lists[depth-1]) + "."
			lists[depth-1]++
		}
	case tag.Name == "li":
	case tag.Closing:
		p.html.lists = lists[:max(0, depth-1)]
	default:
		p.html.lists = append(p.html.lists, strings.Count(tag.Name, "o"))
	}
}

func (p *Pen) table(tag Tag) {
	p.End()
	h, b := &p.html, p.book
	if h.cellStart > 0 {
		h.cells, h.cellStart = append(h.cells, b.Since(h.cellStart-1)), 0
	}
	if tag.Name == "td" || tag.Name == "th" {
		if !tag.Closing {
			h.cellStart = len(b.Blocks) + 1
		}
		return
	}
	if len(h.cells) > 0 && b.Grow(0) {
		b.Blocks = append(b.Blocks, Block{Kind: Row, Cells: h.cells, Joined: h.rows > 0, At: p.At})
		h.cells, h.rows = nil, h.rows+1
	}
	if tag.Name == "table" {
		h.rows = 0
	}
}

// CloseHTML ends the elements that were left open.
func (p *Pen) CloseHTML() {
	p.table(Tag{Name: "table"})
	p.Style, p.html = Style{}, htmlState{}
}
