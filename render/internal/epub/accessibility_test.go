package epub

import (
	"path/filepath"
	"strings"
	"testing"

	"gbtool/render/internal/testbook"
)

const activeSVG = `<?xml version="1.0"?><?xml-stylesheet href="http://example.org/a.css"?>
<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
<svg xmlns="&ns;" xmlns:s="&ns;" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9" onload="alert(1)">
<s:script><![CDATA[alert(2)]]></s:script><style>@import url(http://example.org/b.css); rect { fill: red }</style>
<a xlink:href="java&#115;cript:alert(3)"><rect id="r" width="4" height="4" onclick="alert(4)"/><set attributeName="href" to="javascript:alert(5)"/></a>
<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="alert(6)"/></foreignObject><use xlink:href="#r" x="5"/><text>R &amp; D</text></svg>`

// withDrawing is a book that has every opening page, and one picture with that description.
func withDrawing(t *testing.T, description string) string {
	t.Helper()
	dir := t.TempDir()
	testbook.Save(t, filepath.Join(dir, "map.svg"), []byte(activeSVG))
	testbook.Save(t, filepath.Join(dir, "book.md"), []byte("---\ntitle: T\nisbn: {print: 0306406152, ebook: 978-0-306-40615-7}\ncopyright: Mine\ndedication: For you\n"+
		"lang: en-US\npublisher: Us\ndate: 2026-03\nkeywords: [dice]\norder: [paragraphs, sheet]\n---\n## 1\n!["+description+"](map.svg)\n\nHome. {end victory}\n"))
	return dir
}

func TestADrawingKeepsItsShapesAndLosesItsScripts(t *testing.T) {
	svg := testbook.Unzip(t, build(t, testbook.Load(t, withDrawing(t, "A map"))))["EPUB/image-1.svg"]
	for text, want := range map[string]bool{
		"alert": false, "example.org": false, "DOCTYPE": false, `<rect id="r"`: true, `xlink:href="#r"`: true, "fill: red": true, "R &amp; D": true,
	} {
		if strings.Contains(svg, text) != want {
			t.Errorf("%q kept: %t, in %s", text, !want, svg)
		}
	}
}

func TestMetadataSaysOnlyWhatIsSo(t *testing.T) {
	for description, readable := range map[string]bool{"A map": true, "": false} {
		opf := testbook.Unzip(t, build(t, testbook.Load(t, withDrawing(t, description))))["EPUB/package.opf"]
		for text, want := range map[string]bool{
			`Sufficient">textual<`: readable, ">alternativeText<": readable, `accessMode">visual<`: true, `Hazard">none<`: true, "accessibilitySummary": true,
			">urn:isbn:9780306406157<": true, "0306406152": false,
			"language>en-US<": true, "publisher>Us<": true, "date>2026-03<": true, "subject>dice<": true,
		} {
			if strings.Contains(opf, text) != want {
				t.Errorf("with the description %q, %q is there: %t", description, text, !want)
			}
		}
	}
}
