// Package odt reads OpenDocument text, zipped or flat.
package odt

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"

	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

type reader struct {
	*draft.Book
	// archive is nil for a flat file.
	archive *office.Archive
	styles  styles
	started bool

	inList  openList
	outline counter
	// counters holds each list's count by "#" and its id, and the last one of each style by that style's name.
	counters map[string]*counter
	// later reads the text boxes of the open paragraph.
	later []func()
}

// Read fills the book from an ODT or FODT file.
func Read(book *draft.Book, content []byte) (err error) {
	r := &reader{Book: book, counters: map[string]*counter{}, styles: styles{text: map[[2]string]*xmltree.Node{}, lists: map[string]*listStyle{}}}
	var root, meta *xmltree.Node
	if bytes.HasPrefix(content, []byte("<")) {
		root, err = office.ParseStory(book, content, r.take)
		meta = root
	} else {
		root, meta, err = r.readArchive(content)
	}
	if err != nil {
		return err
	}
	if root.Child("body", "text") == nil {
		return xmltree.Damaged(book.Name)
	}
	if err := office.Cut(book); err != nil {
		return err
	}
	book.Title = cmp.Or(book.Title, meta.Child("meta", "title").Content())
	return nil
}

func (r *reader) readArchive(content []byte) (root, meta *xmltree.Node, err error) {
	r.archive, err = office.Open(r.Book, content)
	if err != nil {
		return nil, nil, err
	}
	if manifest, _ := r.archive.XML("META-INF/manifest.xml"); len(manifest.All("encryption-data")) > 0 {
		return nil, nil, office.Locked(r.Name)
	}
	common, err := r.archive.XML("styles.xml")
	if err != nil {
		return nil, nil, err
	}
	r.readStyles(common)
	meta, _ = r.archive.XML("meta.xml")
	root, err = r.archive.Story("content.xml", r.take)
	return root, meta, err
}

func (r *reader) readStyles(root *xmltree.Node) {
	r.styles.add(root)
	office.ReadStyleNames(r.Book, r.styles.names())
	if strings.ContainsFunc(root.Child("master-styles").Content(), unicode.IsLetter) {
		r.Lose(office.LostMargins())
	}
}

// take reads each block of the text as soon as it is whole. The styles come before it in the file.
func (r *reader) take(above []*xmltree.Node, n *xmltree.Node) (bool, error) {
	if len(above) < 3 || above[1].Name != "body" || above[2].Name != "text" ||
		slices.ContainsFunc(above[3:], func(n *xmltree.Node) bool { return n.Name != "section" }) {
		return false, nil
	}
	if !r.started {
		r.started = true
		r.readStyles(above[0])
	}
	r.block(n)
	return true, r.Err
}

func (r *reader) blocks(parent *xmltree.Node) {
	for _, n := range parent.Children {
		r.block(n)
	}
}

// apart reads blocks that are no part of the list around them.
func (r *reader) apart(parent *xmltree.Node) {
	if outer := r.inList; parent != nil {
		r.inList = openList{}
		r.blocks(parent)
		r.inList = outer
	}
}

func (r *reader) block(n *xmltree.Node) {
	switch n.Name {
	case "p", "h":
		r.paragraph(n)
	case "list":
		r.list(n)
	case "table":
		r.table(n)
	case "tracked-changes":
		if n.Child("changed-region") != nil {
			r.Lose(office.LostChanges())
		}
	case "table-of-content", "alphabetical-index":
		r.Lose(office.LostContents())
	case "frame", "custom-shape", "g":
		r.drawing(n)
		r.finish()
	default:
		r.blocks(n)
	}
}

func (r *reader) paragraph(n *xmltree.Node) {
	r.End()
	first, lineage := len(r.Blocks), r.styles.lineage("paragraph", n.Attribute("style-name"))
	name, outline := commonName(lineage, n.Attribute("style-name")), 0
	if level, isHeading := strings.CutPrefix(name, "Heading "); n.Name == "h" || isHeading {
		outline = max(1, office.Number(cmp.Or(n.Attribute("outline-level"), level), 1, office.Levels))
	}
	office.Shape(r.Book, name, outline)
	r.number(n, lineage)
	if outline > 0 {
		r.Open.Anchors = append(r.Open.Anchors, outlineAnchor(cmp.Or(n.Content(), r.Open.Label)))
	}
	if r.Working {
		// Only what was set on this one paragraph is emphasis.
		lineage = slices.DeleteFunc(lineage, func(style *xmltree.Node) bool {
			return !draft.IsNumber(strings.TrimPrefix(style.Attribute("name"), "P"))
		})
	}
	r.inlines(n, look{}.with(lineage), draft.Style{})
	r.End()
	office.Setting(r.Book, name, first)
	r.finish()
}

// finish closes the open block, and reads what was waiting for that.
func (r *reader) finish() {
	r.End()
	later := r.later
	r.later = nil
	for _, read := range later {
		read()
	}
}

func (r *reader) table(table *xmltree.Node) {
	r.End()
	var rows [][][]draft.Block
	for _, tr := range table.All("table-row") {
		var row [][]draft.Block
		for _, cell := range tr.Children {
			if strings.HasSuffix(cell.Name, "table-cell") {
				first := len(r.Blocks)
				r.apart(cell)
				row = append(row, r.Since(first))
			}
		}
		rows = append(rows, row)
	}
	office.Table(r.Book, rows)
}
