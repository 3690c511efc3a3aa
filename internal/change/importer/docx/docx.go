// Package docx reads Word documents.
package docx

import (
	"cmp"
	"encoding/base64"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

type relation struct {
	kind, target string
	external     bool
}

type reader struct {
	*draft.Book
	archive   *office.Archive
	relations map[string]relation
	styles    map[string]style
	lists     map[string]*list
	// notes holds footnotes, endnotes and comments by kind and id, and noteRelations what each kind refers to.
	notes         map[string]*xmltree.Node
	noteRelations map[string]map[string]relation
	sequences     map[string]int

	// base is the look of the paragraph's style, and look that of the run.
	base, look look
	// runStyle names the run's character style.
	runStyle string
	link     draft.Style
	fields   []*field
	// later reads the text boxes of the open paragraph.
	later []func()
	// runsOn is set after a paragraph that is only the start of the next.
	runsOn, inNote bool
}

// Read fills the book from a DOCX file.
func Read(book *draft.Book, content []byte) error {
	archive, err := office.Open(book, content)
	if err != nil {
		return err
	}
	r := &reader{Book: book, archive: archive, notes: map[string]*xmltree.Node{}, noteRelations: map[string]map[string]relation{}, sequences: map[string]int{}}
	top, err := r.readRelations("")
	if err != nil {
		return err
	}
	main := cmp.Or(partOf(top, "officeDocument"), "word/document.xml")
	if err := r.readParts(main); err != nil {
		return err
	}
	root, err := archive.Story(main, func(above []*xmltree.Node, n *xmltree.Node) (bool, error) {
		if len(above) != 2 || above[1].Name != "body" {
			return false, nil
		}
		r.block(n)
		return true, book.Err
	})
	if err != nil {
		return err
	}
	if root.Child("body") == nil {
		return xmltree.Damaged(book.Name)
	}
	if err := r.readAttachments(); err != nil {
		return err
	}
	if err := office.Cut(book); err != nil {
		return err
	}
	properties, _ := archive.XML("docProps/core.xml")
	book.Title = cmp.Or(book.Title, properties.Child("title").Content())
	return nil
}

// readAttachments reads the files that a working copy carries in its custom XML.
func (r *reader) readAttachments() error {
	r.Attachments = map[string][]byte{}
	read := map[string]bool{}
	for _, found := range r.relations {
		if !r.Working || found.kind != "customXml" || read[found.target] {
			continue
		}
		read[found.target] = true
		root, err := r.archive.XML(found.target)
		if err != nil {
			return err
		}
		for _, file := range root.All("file") {
			content, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(file.Content()), ""))
			if err == nil && root.Name == "attachments" {
				r.Attachments[file.Attribute("name")] = content
			}
		}
	}
	return nil
}

// readRelations reads what a part refers to.
func (r *reader) readRelations(part string) (map[string]relation, error) {
	dir, name := path.Split(part)
	root, err := r.archive.XML(dir + "_rels/" + name + ".rels")
	relations := map[string]relation{}
	for _, n := range root.All("Relationship") {
		found := relation{path.Base(n.Attribute("Type")), n.Attribute("Target"), n.Attribute("TargetMode") == "External"}
		if !found.external && !strings.HasPrefix(found.target, "/") && found.kind != "hyperlink" {
			found.target = path.Join(dir, found.target)
		}
		relations[n.Attribute("Id")] = found
	}
	return relations, err
}

func partOf(relations map[string]relation, kind string) string {
	for _, id := range slices.Sorted(maps.Keys(relations)) {
		if found := relations[id]; found.kind == kind && !found.external {
			return found.target
		}
	}
	return ""
}

// readParts reads what the main part needs before its text.
func (r *reader) readParts(main string) (err error) {
	r.relations, err = r.readRelations(main)
	if err != nil {
		return err
	}
	for _, kind := range []string{"styles", "numbering", "footnotes", "endnotes", "comments", "header", "footer"} {
		part := cmp.Or(partOf(r.relations, kind), path.Join(path.Dir(main), kind+".xml"))
		root, err := r.archive.XML(part)
		if err != nil {
			return err
		}
		switch note := strings.TrimSuffix(kind, "s"); kind {
		case "styles":
			r.styles = readStyles(root)
			var names []string
			for _, s := range r.styles {
				names = append(names, s.name)
			}
			office.ReadStyleNames(r.Book, names)
		case "numbering":
			r.lists = readLists(root)
		case "header", "footer":
			if strings.ContainsFunc(wordsOf(root), unicode.IsLetter) {
				r.Lose(office.LostMargins())
			}
		default:
			for _, n := range root.All(note) {
				r.notes[note+n.Attribute("id")] = n
			}
			r.noteRelations[note], err = r.readRelations(part)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) blocks(parent *xmltree.Node) {
	for _, n := range parent.Children {
		r.block(n)
	}
}

func (r *reader) block(n *xmltree.Node) {
	switch n.Name {
	case "", "sdtPr", "tcPr", "sectPr", "Fallback":
	case "p":
		r.paragraph(n)
	case "tbl":
		r.table(n)
	case "del", "moveFrom":
		r.Lose(office.LostChanges())
	case "bookmarkStart":
		r.Open.Anchors = append(r.Open.Anchors, n.Attribute("name"))
	case "altChunk", "subDoc":
		r.Lose(office.LostObject())
	default:
		r.blocks(n)
	}
}

func (r *reader) paragraph(p *xmltree.Node) {
	properties := p.Child("pPr")
	styleID := value(properties, "pStyle")
	s := r.styles[styleID].with(properties)
	if level, ok := strings.CutPrefix(styleID, "Heading"); ok && s.name == "" {
		s.outline = office.Number(level, 0, 9)
	}
	endIsDeleted := properties.Child("rPr", "del") != nil || properties.Child("rPr", "moveFrom") != nil
	isDropCap := cmp.Or(properties.Child("framePr").Attribute("dropCap"), "none") != "none"
	if !r.runsOn {
		r.End()
	}
	first := len(r.Blocks)
	r.runsOn = endIsDeleted || isDropCap
	if !r.runsOn {
		office.Shape(r.Book, s.name, s.outline)
		r.number(s, styleID, properties)
	}
	r.base = s.look
	if r.Working {
		r.base = look{hidden: s.hidden} // a heading's bold is no emphasis
	}
	r.inlines(p)
	if r.runsOn {
		return
	}
	r.End()
	office.Setting(r.Book, cmp.Or(s.name, styleID), first)
	later := r.later
	r.later = nil
	for _, read := range later {
		read()
	}
}

// number gives the open block its automatic number or bullet.
func (r *reader) number(s style, styleID string, properties *xmltree.Node) {
	l := r.lists[s.list]
	if l == nil {
		return
	}
	if properties.Child("numPr", "ilvl") == nil {
		s.level = l.levelFor(styleID, s.level)
	}
	label, isListed := l.next(s.level)
	r.Open.Label = label
	if isListed && r.Open.Kind != draft.Section {
		r.Open.Kind, r.Open.Level = draft.Item, s.level+1
	}
}

func (r *reader) table(table *xmltree.Node) {
	r.End()
	var rows [][][]draft.Block
	for _, tr := range table.All("tr") {
		if tr.Child("trPr", "del") != nil {
			r.Lose(office.LostChanges())
			continue
		}
		var row [][]draft.Block
		for _, tc := range tr.All("tc") {
			first := len(r.Blocks)
			r.blocks(tc)
			row = append(row, r.Since(first))
			row = append(row, make([][]draft.Block, max(1, office.Number(value(tc, "tcPr", "gridSpan"), 1, 8))-1)...)
		}
		rows = append(rows, row)
	}
	office.Table(r.Book, rows)
}
