package lsp

import (
	"strings"
	"testing"
)

func TestOtherFormatsAreCheckedAsTheyAreTyped(t *testing.T) {
	e := start(t, map[string]string{
		"book.md":    opener,
		"story.twee": ":: Start\n[[Hall]] or [[Cellar]]\n\n:: Hall [victory]\nYou are home.\n",
		"tale.txt":   "1\n\nTo wait, turn to 2. To run, turn to 9.\n\n2\n\nNight falls. Turn to 3.\n\n3\n\nYou are home. {end victory}\n",
		"tale.fodt": "<?xml version=\"1.0\"?>\n<document><body><text><p>1</p><p>Turn to 2, or turn to 9.</p><p>2</p><p>Night. Turn to 3.</p>" +
			"<p>3</p><p>Your adventure ends here.</p></text></body></document>",
	}, nil)
	e.open("story.twee", "tale.txt", "tale.fodt")
	e.expect("tale.txt", "broken-link:9")
	e.expectError("story.twee", 1, "cellar")
	e.expectError("tale.fodt", 0, "§1: There is no paragraph 9")
	e.retype("story.twee", " or [[Cellar]]", "")
	e.expect("story.twee")

	var found location
	e.must(e.ask("definition", "story.twee", "[[Ha‸ll]]", nil, &found))
	if found.Range.Start.Line != 3 {
		t.Errorf("the link leads to %v", found)
	}
	if err := e.ask("rename", "story.twee", "[[Ha‸ll]]", object{"newName": "den"}, nil); err == nil || !strings.Contains(err.Error(), "never rewrites") {
		t.Errorf("renaming gave %v", err)
	}
}

// expectError waits for an error with those words on that line, counted from 0.
func (e *editor) expectError(name string, line int, words string) {
	e.Helper()
	e.waitFor(name, func(shown []diagnostic) bool {
		for _, d := range shown {
			if d.Severity == severityError && d.Range.Start.Line == line && strings.Contains(d.Message, words) {
				return true
			}
		}
		return false
	})
}

func TestHoverIsPlainForAnEditorThatAsks(t *testing.T) {
	plain := object{"capabilities": object{"textDocument": object{"hover": object{"contentFormat": []string{"plaintext", "markdown"}}}}}
	e := start(t, map[string]string{"book.md": opener, "suite/a.md": chapter}, plain)
	e.open("book.md")
	var answer struct{ Contents struct{ Kind, Value string } }
	e.must(e.ask("hover", "book.md", "rendez-vous au ‸2", nil, &answer))
	if got := answer.Contents; got.Kind != "plaintext" || !strings.HasPrefix(got.Value, "2 — Le hangar (") || !strings.Contains(got.Value, "<b>*vieux*") || strings.Contains(got.Value, "`") {
		t.Errorf("got %q", got)
	}
}
