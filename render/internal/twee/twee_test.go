package twee

import (
	"path/filepath"
	"strings"
	"testing"

	"gbtool/render/internal/testbook"
)

func story(t *testing.T, text string) string {
	t.Helper()
	file, _, err := Book(testbook.Parse(t, "---\ntitle: The Weir\nlang: en\n---\n"+text), testbook.Edition)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestPassagesLinksAndAnIFIDThatOutlastsEdits(t *testing.T) {
	got := story(t, "## 1\n\nTurn to [[cave]], or [run](#5).\n\n## 5\n\nEnd.\n\n## cave\n\nEnd.\n")
	for _, want := range []string{`"start": "1"`, "\n:: 2 {", "Turn to [[2]], or [[run (turn to 5)->5]].", `"ifid": "2EA01DA6-3B19-4996-A7C7-1F3AEDAEA34E"`} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestTheAuthorsTextIsNeverCode(t *testing.T) {
	for text, want := range map[string]string{
		"$gold (set: 1) (so)": "&#36;gold &#40;set: 1) (so)",
		"a\n:: 12\n# b":       "a\n&#58;: 12\n&#35; b",
		"<i>[[x]]//":          "&#60;i&#62;&#91;&#91;x&#93;&#93;&#47;&#47;",
	} {
		if got := escape(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPictureThatIsShownAgainIsStoredOnce(t *testing.T) {
	path := testbook.Save(t, filepath.Join(testbook.Write(t), "book.md"), []byte("## 1\n![A plan](plan.png) Turn to 2.\n## 2\n![](plan.png) {end}\n"))
	file, _, err := Book(testbook.Load(t, path), testbook.Edition)
	got := string(file)
	if err != nil || strings.Count(got, "base64") != 1 || strings.Count(got, `(display: "image-1.png")`) != 2 ||
		!strings.Contains(got, "\n:: image-1.png ") || !strings.Contains(got, `aria-label="A plan"`) {
		t.Errorf("%v:\n%s", err, got)
	}
}
