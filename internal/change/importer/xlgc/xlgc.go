// Package xlgc reads the books of Libro Game Creator 3 and lgcjs: XML, with each chapter's text in HTML.
package xlgc

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/xmltree"
)

// Recognises reports whether a file looks like one of these.
func Recognises(content []byte) bool {
	head := content[:min(len(content), 300)]
	return bytes.HasPrefix(head, []byte("<")) && bytes.Contains(head, []byte("<entities"))
}

type entity struct {
	key, kind, group string
	fields           map[string]string
}

// Read fills the book from an XLGC file.
func Read(book *draft.Book, content []byte) error {
	var entities []entity
	root, err := xmltree.Parse(book.Name, content, func(above []*xmltree.Node, n *xmltree.Node) (bool, error) {
		if len(above) == 1 && n.Name == "entity" {
			entities = append(entities, readEntity(n))
		}
		return len(above) == 1, book.CheckCount(len(entities))
	})
	if err != nil {
		return err
	}
	if root.Name != "entities" {
		return xmltree.Damaged(book.Name)
	}
	slices.SortStableFunc(entities, func(a, b entity) int { return cmp.Compare(a.rank(), b.rank()) })
	r := reader{Book: book, keys: map[string]bool{}}
	for _, e := range entities {
		r.keys[e.key] = true
	}
	for _, e := range entities {
		r.entity(e)
	}
	book.SetApart(func(string) bool { return true })
	book.UseOwnRules(string(content))
	return nil
}

func readEntity(n *xmltree.Node) entity {
	e := entity{n.Attribute("name"), n.Attribute("type"), n.Attribute("group"), map[string]string{}}
	for _, field := range n.All("attribute") {
		e.fields[field.Attribute("name")] = field.Content()
	}
	return e
}

// rank puts the introduction and the rules first, then the chapters by number, then the rest.
func (e entity) rank() int {
	const last = 1 << 30
	if n, err := strconv.Atoi(e.key); err == nil && draft.IsNumber(e.key) {
		return n
	} else if draft.IsOpening(e.key) {
		return -1
	}
	return last
}

func (r reader) entity(e entity) {
	if e.kind == "entity" && (e.key == "game" || e.key == "map_data") {
		r.Title, r.Author = cmp.Or(r.Title, e.fields["title"]), cmp.Or(r.Author, e.fields["author"])
		if e.fields["map_file"] != "" {
			r.Lose(i18n.T("The game’s map is left out."))
		}
		return
	}
	r.Heading(draft.Paragraph, cmp.Or(e.key, "?"), e.fields["chapter_title"])
	heading := len(r.Blocks) - 1
	if e.group != "" {
		r.Group(e.group)
		r.End()
	}
	r.html(e.fields["description"], true)
	if draft.IsNumber(e.key) {
		r.Flags(heading, slices.DeleteFunc([]string{"fixed", "death", "final"}, func(flag string) bool {
			return !strings.EqualFold(strings.TrimSpace(e.fields["flag_"+flag]), "true")
		}))
	}
}
