package render

import (
	"strings"
	"testing"

	"gbtool/parser"
)

func TestRouteMapIsOneFileOfTheKindNamed(t *testing.T) {
	m, err := parser.Parse("book.md", []byte("## 1\n\nTurn to 2.\n\n## 2\n\nYou win. {end victory}\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"way.SVG":  `class="edge plain on-route" data-from="1" data-to="2"`,
		"way.dot":  `"1" -> "2" [penwidth=3`,
		"way.html": "<!doctype html>",
	} {
		result, err := RouteMap(t.Context(), m.Book, []string{"1", "2"}, "out/"+name, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if len(result.Files) != 1 || result.Files[0].Name != name || !strings.Contains(string(result.Files[0].Content), want) {
			t.Errorf("%s gave %s", name, result.Files)
		}
	}
	if _, err := RouteMap(t.Context(), m.Book, nil, "book.md", Options{}); err == nil {
		t.Error("a map may be named book.md")
	}
}
