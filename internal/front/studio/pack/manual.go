package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// manual is the writer's pages as HTML, and their pictures as data addresses, each by its path in the repository.
type manual struct {
	Pages    map[string]string `json:"pages"`
	Pictures map[string]string `json:"pictures"`

	project fs.FS
}

// A recipe is a small book that the manual links to. It is shown as it is typed.
const recipes = "books/recipes/*.md"

func readManual(project fs.FS) (*manual, error) {
	m := &manual{Pages: map[string]string{}, Pictures: map[string]string{}, project: project}
	var names []string
	for _, pattern := range []string{"docs/*.md", "docs/fr/*.md", "books/README*.md", recipes} {
		found, _ := fs.Glob(project, pattern) // the patterns are well formed
		names = append(names, found...)
	}
	for _, name := range names {
		source, err := fs.ReadFile(project, name)
		if err != nil {
			return nil, err
		}
		if isRecipe, _ := path.Match(recipes, name); isRecipe {
			m.Pages[name] = fmt.Sprintf("<h1>%s</h1><pre><code>%s</code></pre>", path.Base(name), html.EscapeString(string(source)))
			continue
		}
		m.Pages[name], err = m.render(name, source, names)
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

// needless matches a page's link to its twin, since the studio has its own choice of language, and the studio's picture of itself.
var needless = regexp.MustCompile(`(?m)^(\[(En français|In English)\]\(.*|!\[.*/studio\.png)\)\r?$`)

func (m *manual) render(name string, source []byte, names []string) (string, error) {
	source = needless.ReplaceAll(source, nil)
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough))
	document := markdown.Parser().Parse(text.NewReader(source))
	var leftOut []*ast.Link
	err := ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		var err error
		switch node := node.(type) {
		case *ast.Heading:
			// An id could be that of one of the studio's own elements.
			node.SetAttributeString("data-anchor", anchorOf(string(node.Lines().Value(source))))
		case *ast.Image:
			if entering {
				err = m.embed(name, node)
			}
		case *ast.Link:
			if entering && !redirect(name, node, names) {
				leftOut = append(leftOut, node)
			}
		}
		return ast.WalkContinue, err
	})
	if err != nil {
		return "", err
	}
	for _, link := range leftOut {
		for link.HasChildren() {
			link.Parent().InsertBefore(link.Parent(), link, link.FirstChild())
		}
		link.Parent().RemoveChild(link.Parent(), link)
	}
	var out bytes.Buffer
	err = markdown.Renderer().Render(&out, source, document)
	return out.String(), err
}

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

// anchorOf names a heading as GitHub does, since the manual's links are written for it.
func anchorOf(heading string) string {
	return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

// redirect gives a link the address at which the studio shows its page. It reports false for a file that the studio lacks.
func redirect(from string, link *ast.Link, names []string) bool {
	if bytes.Contains(link.Destination, []byte("://")) {
		link.SetAttributeString("target", "_blank")
		return true
	}
	file, anchor, _ := strings.Cut(string(link.Destination), "#")
	page := from
	if file != "" {
		page = path.Join(path.Dir(from), file)
	}
	link.Destination = []byte("?" + url.Values{"help": {page + "#" + anchor}}.Encode())
	return slices.Contains(names, page)
}

// embed keeps one copy of a picture for both languages. The page puts it in place.
func (m *manual) embed(from string, image *ast.Image) error {
	name := path.Join(path.Dir(from), string(image.Destination))
	content, err := fs.ReadFile(m.project, name)
	m.Pictures[name] = "data:image/png;base64," + base64.StdEncoding.EncodeToString(content)
	image.Destination = []byte("data:image/png;,")
	image.SetAttributeString("data-picture", name)
	return err
}
