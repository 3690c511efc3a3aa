package graphmap

import (
	"path/filepath"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/drafting"
	"gbtool/internal/dev/testenv"
	"gbtool/render/internal/testbook"
)

func TestOverlaysInBrowser(t *testing.T) {
	went := drafting.Overlay{Name: i18n.Same("Went"), Links: [][2]string{{"1", "2"}}}
	went.Add("1", 2, i18n.Same("2 of 3"))
	went.Add("2", 3, i18n.Same("3 of 3"))
	went.Add("3", 0, i18n.Same("0 of 3"))
	notes := drafting.Overlay{Name: i18n.Same("Notes")}
	notes.Add("3", 1, i18n.Same("</script><b>Dull</b>"))
	page := must(draw(t, hubBook(4), Options{}).Page(Layers{Overlays: []drafting.Overlay{went, notes}}))
	testenv.Browser(t, "testdata/overlays.test.mjs", "PAGE="+testbook.Save(t, filepath.Join(t.TempDir(), "map.html"), page))
}
