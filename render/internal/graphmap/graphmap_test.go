package graphmap

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/graphviz"
	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/book/numbering"
	"gbtool/internal/dev/randombook"
	"gbtool/internal/dev/testenv"
	"gbtool/parser"
	"gbtool/render/internal/document"
	"gbtool/render/internal/testbook"
	"gbtool/schema"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func documentOf(book *schema.Book) *document.Document {
	return document.New(book, numbering.Assign(book))
}

func keep() *document.Document { return documentOf(must(parser.Load("testdata/keep")).Book) }

func draw(t testing.TB, d *document.Document, options Options) *Picture {
	return must(must(New(d, options)).Draw(t.Context()))
}

var keepFindings = []diag.Diagnostic{
	{Rule: "broken-link", Severity: diag.Error, Paragraph: "4", Message: i18n.Same("no paragraph <99>")},
	{Rule: "unreachable", Severity: diag.Warning, Paragraph: "8", Message: i18n.Same("cut off")},
}

// classesIn reads an SVG strictly, and gives the classes of each node and edge.
func classesIn(t *testing.T, svg []byte) map[string]string {
	t.Helper()
	classes := map[string]string{}
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return classes
		} else if err != nil {
			t.Fatal(err)
		}
		element, _ := token.(xml.StartElement)
		if slices.Contains([]string{"script", "img", "b"}, element.Name.Local) {
			t.Errorf("the author's text became a %s element", element.Name.Local)
		}
		attributes := map[string]string{}
		for _, attribute := range element.Attr {
			attributes[attribute.Name.Local] = attribute.Value
		}
		if name := attributes["data-id"] + attributes["data-from"] + ">" + attributes["data-to"]; name != ">" {
			classes[strings.TrimSuffix(name, ">")] = attributes["class"]
		}
	}
}

func expect(t *testing.T, got, want map[string]string) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestEverythingIsToldApart(t *testing.T) {
	picture := draw(t, keep(), Options{Findings: keepFindings, Route: []string{"1", "3", "5"}})
	expect(t, classesIn(t, picture.SVG()), map[string]string{
		"1": "node start on-route", "2": "node fight", "3": "node test on-route", "forêt": "node item", "4": "node faulty",
		"5": "node death on-route", "6": "node victory", "7": "node ending", "8": "node cut-off doubtful", "99": "node missing",
		"1>2": "edge plain", "1>3": "edge plain on-route", "1>forêt": "edge plain", "forêt>1": "edge plain",
		"2>4": "edge plain", "3>4": "edge plain", "3>5": "edge plain on-route", "8>8": "edge plain",
		"4>6": "edge conditional", "4>7": "edge secret", "4>99": "edge plain",
	})
	for _, words := range []string{">The tower<", ">unlucky<", ">clé de bronze<", ">Secret link<"} {
		if !bytes.Contains(picture.SVG(), []byte(words)) {
			t.Errorf("the picture lacks %s", words)
		}
	}
}

func TestAround(t *testing.T) {
	expect(t, classesIn(t, draw(t, keep(), Options{Around: "§03", Depth: 1}).SVG()), map[string]string{
		"1": "node start goes-on", "3": "node test centre", "4": "node goes-on", "5": "node death",
		"1>3": "edge plain", "3>4": "edge plain", "3>5": "edge plain",
	})
	if _, err := New(keep(), Options{Around: "forret"}); err == nil || !strings.Contains(err.Error(), "Did you mean `forêt`?") {
		t.Errorf("a slip gave %v", err)
	}
}

func TestGraphvizReadsTheDOT(t *testing.T) {
	drawing := must(graphviz.Layout(t.Context(), must(New(keep(), Options{Findings: keepFindings, Route: []string{"1", "2"}})).DOT()))
	if _, named := drawing.Nodes["forêt"]; !named || len(drawing.Nodes) != 10 || len(drawing.Clusters) != 2 {
		t.Errorf("got nodes %v and clusters %v", drawing.Nodes, drawing.Clusters)
	}
}

func TestSameBytesEachTime(t *testing.T) {
	page := func() []byte {
		latest.Store(nil)
		return must(draw(t, keep(), Options{}).Page(Layers{}))
	}
	if first, second := page(), page(); !bytes.Equal(first, second) {
		t.Error("two pages differ")
	}
}

// checkGeometry wants nodes that do not overlap, and arrows that run from their source to their target.
func checkGeometry(t *testing.T, p *Picture) {
	t.Helper()
	within := func(at point, n *node, slack point) bool {
		return math.Abs(at.X-p.place(n).X) < n.size().X/2+slack.X && math.Abs(at.Y-p.place(n).Y) < n.size().Y/2+slack.Y
	}
	for i, n := range p.nodes[:min(len(p.nodes), 300)] {
		for _, other := range p.nodes[:i] {
			if within(p.place(n), other, point{X: n.size().X / 2, Y: n.size().Y / 2}) {
				t.Fatalf("%s and %s overlap", n.id, other.id)
			}
		}
	}
	for _, e := range p.edges {
		// A line with two heads starts an arrow's length away.
		course, loose := p.course(e), point{X: 2 * arrowLength, Y: 2 * arrowLength}
		if !within(course[0].Curve[0], e.from, loose) || !within(course[len(course)-1].Tip, e.to, point{X: 4, Y: 4}) {
			t.Fatalf("the arrow from %s to %s is astray: %v", e.from.id, e.to.id, course)
		}
	}
}

func TestRandomBooks(t *testing.T) {
	for seed := range uint64(12) {
		book := must(parser.Parse("book.md", []byte(randombook.New(seed, []schema.Rules{schema.Classic, schema.Robots, schema.Duel}[seed%3])))).Book
		for i := range book.Paragraphs {
			book.Paragraphs[i].At.File = fmt.Sprint(i%int(1+seed%4), ".md")
		}
		picture := draw(t, documentOf(book), Options{})
		if picture.Warning != nil {
			t.Fatalf("seed %d: %s", seed, picture.Warning.EN)
		}
		checkGeometry(t, picture)
	}
}

// ladder is a book in which each paragraph leads on in two ways, and some lead back.
func ladder(size int) *document.Document {
	book := &schema.Book{Start: "1"}
	for n := 1; n <= size; n++ {
		p := schema.Paragraph{ID: fmt.Sprint(n), Number: n}
		for _, to := range []int{n + 1, n + 3 - 9*(n%7/6)} {
			p.Choices = append(p.Choices, schema.Choice{To: fmt.Sprint(min(max(to, 1), size))})
		}
		book.Paragraphs = append(book.Paragraphs, p)
	}
	return documentOf(book)
}

func TestBooksOfAnySize(t *testing.T) {
	for size, rough := range map[int]bool{0: false, 1: false, 400: false, graphvizNodes + 1: true} {
		picture := draw(t, ladder(size), Options{})
		if (picture.Warning != nil) != rough {
			t.Errorf("%d paragraphs: the warning is %v", size, picture.Warning)
		}
		checkGeometry(t, picture)
		classesIn(t, picture.SVG())
	}
}

func TestLongStoryIsFolded(t *testing.T) {
	d := ladder(400)
	for i := range d.Book.Paragraphs {
		d.Book.Paragraphs[i].At.File = fmt.Sprint(i/70, ".md")
	}
	picture := draw(t, d, Options{})
	if shape := picture.drawing.Size.X / picture.drawing.Size.Y; shape < 0.4 || shape > 2.5 {
		t.Errorf("the map measures %v", picture.drawing.Size)
	}
	checkGeometry(t, picture)
	if !bytes.Contains(picture.SVG(), []byte(`class="signpost"`)) {
		t.Error("no link changes column")
	}
}

// hubBook is a road of that many paragraphs, with a way back to the first from every fifth, and on to the last from every seventh.
func hubBook(size int) *document.Document {
	book := &schema.Book{Start: "1"}
	for n := 1; n <= size; n++ {
		p := schema.Paragraph{ID: fmt.Sprint(n), Number: n}
		for _, link := range []struct{ every, to int }{{1, n + 1}, {5, 1}, {7, size}} {
			if n%link.every == 0 && n < size {
				p.Choices = append(p.Choices, schema.Choice{To: fmt.Sprint(link.to)})
			}
		}
		book.Paragraphs = append(book.Paragraphs, p)
	}
	return documentOf(book)
}

func TestDistantLinksToAHubEndAtSignposts(t *testing.T) {
	picture := draw(t, hubBook(1000), Options{})
	if picture.Warning != nil {
		t.Fatal(picture.Warning.EN)
	}
	svg := picture.SVG()
	if back, on := bytes.Count(svg, []byte(">to 1<")), bytes.Count(svg, []byte(">to 1000<")); back < 190 || on < 130 {
		t.Errorf("%d signposts lead back, and %d on", back, on)
	}
	if shape := picture.drawing.Size.X / picture.drawing.Size.Y; shape < 0.3 || shape > 3 {
		t.Errorf("the map measures %v", picture.drawing.Size)
	}
}

func TestPageInBrowser(t *testing.T) {
	layers := Layers{Routes: []Route{{To: "6", Steps: []string{"1", "forêt", "1", "3", "4", "6"}}}, Deaths: map[string]float64{"2": 0.25, "5": 0.1}, Readers: 2000}
	save := func(picture *Picture, layers Layers) string {
		return testbook.Save(t, filepath.Join(t.TempDir(), "map.html"), must(picture.Page(layers)))
	}
	long, road := hubBook(200), Route{To: "200"}
	for i := range long.Book.Paragraphs {
		road.Steps = append(road.Steps, long.Book.Paragraphs[i].ID)
		long.Book.Paragraphs[i].Text = []schema.Block{{Kind: schema.Prose, Spans: []schema.Span{{Text: strings.Repeat("The road is long. ", 400/(i+1))}}}}
	}
	testenv.Browser(t, "testdata/page.test.mjs", "AXE="+testenv.NodeModule(t, "axe-core"),
		"PAGE="+save(draw(t, keep(), Options{Findings: keepFindings}), layers),
		"LONG="+save(draw(t, long, Options{}), Layers{Routes: []Route{road}}))
}

func BenchmarkDraw(b *testing.B) {
	for _, size := range []int{400, 4000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			d := ladder(size)
			for b.Loop() {
				latest.Store(nil)
				must(draw(b, d, Options{}).Page(Layers{}))
			}
		})
	}
}
