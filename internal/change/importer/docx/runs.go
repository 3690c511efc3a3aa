package docx

import (
	"cmp"
	"strconv"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

// inlines reads what a paragraph holds. Elements that only wrap others, of which Word has many, are looked into.
func (r *reader) inlines(parent *xmltree.Node) {
	for _, n := range parent.Children {
		switch n.Name {
		case "", "pPr", "rPr", "sdtPr", "sdtEndPr", "rt", "Fallback":
		case "r":
			r.run(n)
		case "del", "moveFrom":
			r.Lose(office.LostChanges())
		case "ins", "moveTo":
			r.Lose(office.LostChanges())
			r.inlines(n)
		case "bookmarkStart":
			r.Open.Anchors = append(r.Open.Anchors, n.Attribute("name"))
		case "hyperlink":
			outer := r.link
			r.link = draft.Style{URL: draft.WebAddress(r.relations[n.Attribute("id")].target)}
			if r.link.URL == "" {
				r.link.To = office.Hyperlink + cmp.Or(n.Attribute("anchor"), strings.TrimPrefix(r.relations[n.Attribute("id")].target, "#"))
			}
			r.inlines(n)
			r.link = outer
		case "fldSimple":
			r.beginField(n.Attribute("instr"))
			r.beginResult()
			r.inlines(n)
			r.endField()
		default:
			r.inlines(n)
		}
	}
}

func (r *reader) run(run *xmltree.Node) {
	properties := run.Child("rPr")
	// A character style's italic inside an italic paragraph is upright.
	own := r.styles[value(properties, "rStyle")].look
	r.look = look{r.base.bold != own.bold, r.base.italic != own.italic, r.base.struck || own.struck, r.base.hidden || own.hidden}.with(properties)
	r.runStyle = r.styles[value(properties, "rStyle")].name
	if run.Child("t") != nil && r.link == (draft.Style{}) && len(r.fields) == 0 && r.Open.Kind != draft.Section {
		for _, name := range []string{"u", "vertAlign"} {
			if isOn(properties.Child(name)) {
				r.Lose(office.LostStyle())
			}
		}
	}
	r.runContent(run)
}

func (r *reader) runContent(parent *xmltree.Node) {
	for _, n := range parent.Children {
		switch n.Name {
		case "t":
			r.write(n.Content())
		case "tab", "ptab":
			r.write("\t")
		case "noBreakHyphen":
			r.write("-")
		case "sym":
			r.write(symbol(n))
		case "br", "cr":
			r.lineBreak(n)
		case "instrText":
			if f := r.field(); len(f.instruction) < limits.ParagraphBytes {
				f.instruction = append(f.instruction, n.Content()...)
			}
		case "fldChar":
			r.fieldSign(n.Attribute("fldCharType"))
		case "footnoteReference", "endnoteReference":
			r.footnote(strings.TrimSuffix(n.Name, "Reference") + n.Attribute("id"))
		case "commentReference":
			r.comment("comment" + n.Attribute("id"))
		case "drawing", "pict", "object":
			r.drawing(n)
		case "AlternateContent":
			if choice := cmp.Or(n.Child("Choice"), n.Child("Fallback")); choice != nil {
				r.runContent(choice)
			}
		case "ruby":
			r.inlines(n)
		}
	}
}

func (r *reader) lineBreak(n *xmltree.Node) {
	switch kind := n.Attribute("type"); {
	case !r.Working:
		r.LineBreak()
	case kind == "page" || kind == "column":
		r.write(" ")
	default:
		r.write("\n")
	}
}

func (r *reader) fieldSign(kind string) {
	switch kind {
	case "begin":
		r.beginField("")
	case "separate":
		r.beginResult()
	case "end":
		r.endField()
	}
}

func (r *reader) write(text string) {
	if !r.inResults() {
		return
	}
	if r.look.hidden {
		office.Aside(r.Book, text)
		return
	}
	r.Style = r.link
	for _, f := range r.fields {
		f.shown = true
		if f.to != "" || f.url != "" {
			r.To, r.URL = f.to, f.url
		}
	}
	r.Bold, r.Italic, r.Struck = r.look.bold, r.look.italic, r.look.struck
	if r.Working {
		r.Style.Name = r.runStyle
	}
	r.Write(text)
}

// symbol is the character that a symbol font draws, for the arrows and boxes that gamebooks use.
func symbol(n *xmltree.Node) string {
	code, err := strconv.ParseUint(n.Attribute("char"), 16, 16)
	switch low := code & 0xFF; {
	case err != nil:
		return ""
	case code > 0xFF && code>>8 != 0xF0:
		return string(rune(code))
	case n.Attribute("font") == "Symbol" && low == 0xAE, low == 0xE0, low == 0xE8, low == 0xF0:
		return "→"
	case n.Attribute("font") == "Symbol" && low >= ' ' && low < '@':
		return string(rune(low))
	case low == 0x6F, low == 0x71, low == 0x72, low == 0xA8:
		return "□"
	}
	return "•"
}

// takeNote gives out each note once, so that a small file cannot repeat a large one.
func (r *reader) takeNote(key string) *xmltree.Node {
	note := r.notes[key]
	delete(r.notes, key)
	return note
}

func (r *reader) footnote(key string) {
	note := r.takeNote(key)
	if note == nil || r.inNote {
		return
	}
	inner := *r
	inner.relations, inner.inNote, inner.runsOn = r.noteRelations[note.Name], true, false
	inner.link, inner.fields, inner.later = draft.Style{}, nil, nil
	r.Footnote(func() { inner.blocks(note) })
}

func (r *reader) comment(key string) {
	note := r.takeNote(key)
	office.Remark(r.Book, note.Attribute("author"), wordsOf(note))
}

func wordsOf(n *xmltree.Node) string {
	var text strings.Builder
	for _, p := range n.All("p") {
		for _, t := range p.All("t") {
			text.WriteString(t.Content())
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// drawing reads pictures in place, and text boxes after the paragraph that they are tied to.
func (r *reader) drawing(drawing *xmltree.Node) {
	description, name, found := "", "", false
	var walk func(*xmltree.Node)
	walk = func(n *xmltree.Node) {
		switch n.Name {
		case "docPr", "shape":
			name = cmp.Or(n.Attribute("name"), name)
			description = cmp.Or(n.Attribute("descr"), n.Attribute("alt"), n.Attribute("title"), description)
		case "blip", "imagedata":
			if relation := r.relations[cmp.Or(n.Attribute("embed"), n.Attribute("link"), n.Attribute("id"))]; relation.external {
				r.Picture(relation.target, description)
			} else if relation.target != "" {
				r.archive.Picture(relation.target, description)
			}
			r.NamePicture(name)
			found = true
		case "txbxContent":
			r.later, found = append(r.later, func() { r.blocks(n) }), true
			return
		case "rect":
			found = found || n.Attribute("hr") != ""
		}
		for _, child := range n.Children {
			walk(child)
		}
	}
	walk(drawing)
	if !found {
		r.Lose(office.LostObject())
	}
}
