package main

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/testenv"
)

// manualPage is a page of the manual, taken apart.
type manualPage struct {
	// name is its path in the repository.
	name    string
	source  []byte
	blocks  []codeBlock
	spans   []string
	links   []string
	anchors map[string]bool
}

// codeBlock is a fenced block. Its settings follow the language, as in `markdown in=11 after="Go."`, where no reader sees them.
type codeBlock struct {
	language string
	settings map[string]string
	text     string
	// start is where text stands in the page's source.
	start, line int
}

func (b codeBlock) has(setting string) bool {
	_, isSet := b.settings[setting]
	return isSet
}

var (
	blockSetting = regexp.MustCompile(`([\w-]+)(?:="([^"]*)"|=(\S+))?`)
	notInAnchor  = regexp.MustCompile(`[^\pL\pN _-]`)
)

func manualPages(t *testing.T) []*manualPage {
	t.Helper()
	var pages []*manualPage
	for _, pattern := range []string{"README.md", "books/README*.md", "docs/*.md", "docs/*/*.md"} {
		names, _ := fs.Glob(os.DirFS(testenv.Path(".")), pattern)
		for _, name := range names {
			pages = append(pages, readPage(t, name))
		}
	}
	return pages
}

// english is the name of the page's English twin, or its own.
func (p *manualPage) english() string {
	return strings.NewReplacer("docs/fr/", "docs/", ".fr.md", ".md").Replace(p.name)
}

func (p *manualPage) lang() i18n.Lang {
	if p.name != p.english() {
		return i18n.French
	}
	return i18n.English
}

// twin is the name of the same page in the other language.
func (p *manualPage) twin() string {
	switch {
	case p.lang() == i18n.French:
		return p.english()
	case path.Dir(p.name) == "docs":
		return path.Join("docs/fr", path.Base(p.name))
	}
	return strings.TrimSuffix(p.name, ".md") + ".fr.md"
}

// resolve gives the path in the repository that one of the page's links leads to.
func (p *manualPage) resolve(link string) (target, anchor string) {
	file, anchor, _ := strings.Cut(link, "#")
	if file == "" {
		return p.name, anchor
	}
	return path.Join(path.Dir(p.name), file), anchor
}

func (p *manualPage) linksTo(name string) bool {
	return slices.ContainsFunc(p.links, func(link string) bool {
		target, anchor := p.resolve(link)
		return target == name && anchor == ""
	})
}

func readPage(t *testing.T, name string) *manualPage {
	t.Helper()
	source, err := os.ReadFile(testenv.Path(name))
	if err != nil {
		t.Fatal(err)
	}
	page := &manualPage{name: name, source: source, anchors: map[string]bool{}}
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			page.add(node)
		}
		return ast.WalkContinue, nil
	})
	return page
}

func (p *manualPage) add(node ast.Node) {
	switch node := node.(type) {
	case *ast.Link:
		p.links = append(p.links, string(node.Destination))
	case *ast.Image:
		p.links = append(p.links, string(node.Destination))
	case *ast.Heading:
		title := strings.ToLower(string(node.Lines().Value(p.source)))
		p.anchors[strings.ReplaceAll(notInAnchor.ReplaceAllString(title, ""), " ", "-")] = true
	case *ast.CodeSpan:
		var span []byte
		for part := node.FirstChild(); part != nil; part = part.NextSibling() {
			span = append(span, part.(*ast.Text).Value(p.source)...)
		}
		p.spans = append(p.spans, string(span))
	case *ast.FencedCodeBlock:
		block := codeBlock{text: string(node.Lines().Value(p.source)), start: node.Lines().At(0).Start, settings: map[string]string{}}
		block.line = bytes.Count(p.source[:block.start], []byte("\n"))
		if node.Info != nil {
			var settings string
			block.language, settings, _ = strings.Cut(string(node.Info.Value(p.source)), " ")
			for _, setting := range blockSetting.FindAllStringSubmatch(settings, -1) {
				block.settings[setting[1]] = setting[2] + setting[3]
			}
		}
		p.blocks = append(p.blocks, block)
	}
}

// table is the rows, without their headers, of the tables under a heading and above the next of its level or a higher one.
func (p *manualPage) table(t *testing.T, heading string) (rows [][]string) {
	t.Helper()
	level, inCode := 0, false
	for line := range strings.Lines(strings.ReplaceAll(string(p.source), "\u00a0", " ")) {
		hashes := len(line) - len(strings.TrimLeft(line, "#"))
		switch {
		case strings.HasPrefix(line, "```"):
			inCode = !inCode
		case inCode:
		case hashes > 0 && strings.TrimSpace(line[hashes:]) == heading:
			level = hashes
		case hashes > 0 && hashes <= level:
			level = 0
		case level > 0 && strings.HasPrefix(line, "|---"):
			rows = rows[:len(rows)-1]
		case level > 0 && strings.HasPrefix(line, "| "):
			rows = append(rows, strings.Split(strings.Trim(line, "| \n"), " | "))
		}
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no table under %q", p.name, heading)
	}
	return rows
}
