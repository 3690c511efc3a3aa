package odt

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"strings"

	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

func (r *reader) inlines(parent *xmltree.Node, l look, link draft.Style) {
	for _, n := range parent.Children {
		switch n.Name {
		case "":
			r.write(strings.Map(unwrap, n.Text), l, link)
		case "s":
			r.write(strings.Repeat(" ", office.Number(n.Attribute("c"), 1, r.mostSpaces())), l, link)
		case "tab":
			r.write("\t", l, link)
		case "line-break":
			if r.Working {
				r.write("\n", l, link)
			} else {
				r.LineBreak()
			}
		case "span":
			inner := l.with(r.styles.lineage("text", n.Attribute("style-name")))
			if name := n.Attribute("style-name"); r.Working && !draft.IsNumber(strings.TrimPrefix(name, "T")) {
				inner.name = strings.ToLower(commonName(nil, name))
			}
			r.inlines(n, inner, link)
		case "a":
			r.inlines(n, l, linkTo(n.Attribute("href")))
		case "bookmark", "bookmark-start", "reference-mark", "reference-mark-start":
			r.Open.Anchors = append(r.Open.Anchors, n.Attribute("name"))
		case "sequence":
			r.Open.Anchors = append(r.Open.Anchors, n.Attribute("ref-name"))
			r.inlines(n, l, link)
		case "bookmark-ref", "reference-ref", "sequence-ref":
			r.reference(n, l)
		case "note":
			later := r.later
			r.later = nil
			r.Footnote(func() { r.apart(n.Child("note-body")) })
			r.later = later
		case "annotation":
			text := ""
			for _, p := range n.All("p") {
				text += p.Content() + "\n"
			}
			office.Remark(r.Book, n.Child("creator").Content(), text)
		case "hidden-text":
			office.Aside(r.Book, cmp.Or(n.Attribute("string-value"), n.Content()))
		case "frame", "custom-shape", "g", "rect", "ellipse":
			r.drawing(n)
		case "number", "ruby-text":
		default:
			r.inlines(n, l, link)
		}
	}
}

// mostSpaces keeps the indentation of a working copy's settings.
func (r *reader) mostSpaces() int {
	if r.Working {
		return 80
	}
	return 8
}

func unwrap(r rune) rune {
	if r < ' ' {
		return ' '
	}
	return r
}

func (r *reader) write(text string, l look, link draft.Style) {
	if l.hidden {
		office.Aside(r.Book, text)
		return
	}
	if l.decorated && link == (draft.Style{}) && r.Open.Kind != draft.Section {
		r.Lose(office.LostStyle())
	}
	r.Style = draft.Style{Bold: l.bold, Italic: l.italic, Struck: l.struck, Name: l.name, To: link.To, URL: link.URL}
	r.Write(text)
}

// linkTo reads a hyperlink's address. One to a heading is "#12|outline", or "#3.12|outline" with its place in the outline.
func linkTo(address string) draft.Style {
	anchor, isInside := strings.CutPrefix(address, "#")
	if !isInside {
		return draft.Style{URL: draft.WebAddress(address)}
	}
	if decoded, err := url.PathUnescape(anchor); err == nil {
		anchor = decoded
	}
	if heading, ok := strings.CutSuffix(anchor, "|outline"); ok {
		for number, rest, dotted := strings.Cut(heading, "."); dotted && rest != "" && draft.IsNumber(number); number, rest, dotted = strings.Cut(rest, ".") {
			heading = rest
		}
		anchor = outlineAnchor(heading)
	}
	return draft.Style{To: office.Hyperlink + anchor}
}

func outlineAnchor(heading string) string { return strings.Trim(heading, " .") + "|outline" }

func (r *reader) reference(n *xmltree.Node, l look) {
	to := office.Reference + n.Attribute("ref-name")
	switch format := n.Attribute("reference-format"); {
	case format == "page" || format == "direction":
		r.inlines(n, l, draft.Style{})
	case n.Content() == "":
		r.Link(to, "")
	default:
		r.inlines(n, l, draft.Style{To: to})
	}
}

// drawing reads a picture in place, and a shape's text after the paragraph that it is tied to.
func (r *reader) drawing(n *xmltree.Node) {
	image, description := n.Child("image"), cmp.Or(n.Child("desc").Content(), n.Child("title").Content())
	address := image.Attribute("href")
	switch box := cmp.Or(n.Child("text-box"), n); {
	case n.Child("object") != nil || n.Child("object-ole") != nil || image == nil && len(box.All("p"))+len(box.All("h")) == 0:
		r.Lose(office.LostObject())
	case image == nil:
		r.later = append(r.later, func() { r.apart(box) })
	case image.Child("binary-data") != nil:
		data, _ := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(image.Child("binary-data").Content()), ""))
		_, kind, _ := strings.Cut(strings.TrimSuffix(cmp.Or(image.Attribute("mime-type"), "image/png"), "+xml"), "/")
		r.Embed("."+kind, data, description)
	case r.archive != nil && !strings.HasPrefix(address, "../") && r.archive.Has(address):
		r.archive.Picture(address, description)
	default:
		// An address is relative to the inside of the archive, so "../" is the manuscript's own folder.
		r.Picture(strings.TrimPrefix(address, "../"), description)
	}
	if image != nil {
		r.NamePicture(n.Attribute("name"))
	}
}
