package playtest

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gbtool/schema"
)

var cave = Edition{
	Book: &schema.Book{Title: "The Cave", Paragraphs: []schema.Paragraph{
		{ID: "1", Choices: []schema.Choice{{To: "2"}}}, {ID: "2", Choices: []schema.Choice{{To: "3"}}}, {ID: "3"},
	}},
	Build: "new", Prints: map[string]string{"1": "a", "2": "b", "3": "c"},
}

func file(build, games, notes string) string {
	return fmt.Sprintf(`{"format":"gbtool-save","version":3,"book":{"title":"The Cave","build":%q},`+
		`"found":{"landmarks":{"places":{"1":{"print":"a"},"2":{"print":"gone"},"9":{"print":"b"}}}},"playtest":{"games":[%s],"notes":[%s]}}`, build, games, notes)
}

func play(id, build, trail string) string {
	return fmt.Sprintf(`{"id":%q,"build":%q,"hero":{"skill":%d},"trail":[{"at":"1","from":""}%s]}`, id, build, len(id), trail)
}

func gather(t *testing.T, anyEdition bool, files ...string) *Study {
	t.Helper()
	dir := t.TempDir()
	var paths []string
	for i, content := range files {
		paths = append(paths, filepath.Join(dir, fmt.Sprint(i, ".json")))
		if err := os.WriteFile(paths[i], []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return Gather(cave, paths, anyEdition)
}

func TestGamesAreCountedOnceWithTheDeathsUndone(t *testing.T) {
	const (
		dies = `,{"at":"2","from":"1"},{"at":"2","end":"killed"}`
		wins = `,{"at":"2","back":true},{"at":"3","from":"2","end":"victory"}`
		note = `{"at":"2","print":"b","build":"new","text":"Hard"}`
	)
	s := gather(t, false,
		file("new", play("a", "new", dies), note),
		"\ufeff"+file("new", play("a", "new", dies+wins)+","+play("bb", "new", `,{"at":"2","from":"1","end":"stuck"}`), note),
		file("new", play("ccc", "new", dies)+","+play("dddd", "new", `,{"at":"3","from":"1","end":"stuck"}`)+","+play("eeeee", "new", `,{"at":"3","from":"1","end":"victory"}`), note),
	)
	if got, want := []int{s.Games, s.Won, s.Died, s.Ended, s.GaveUp, s.Finished, s.WonAtOnce, len(s.Notes), len(s.Warnings)}, []int{5, 2, 1, 1, 1, 4, 1, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if want := []Place{{Seen: 5}, {Seen: 3, Died: 2, GaveUp: 1}, {Seen: 3}}; !slices.Equal(s.Places, want) {
		t.Errorf("got %v, want %v", s.Places, want)
	}
	if want := []Link{{"1", "2", 3}, {"1", "3", 2}, {"2", "3", 1}}; !reflect.DeepEqual(s.Links, want) {
		t.Errorf("got %v, want %v", s.Links, want)
	}
	if median, _ := s.Median("skill"); median != 3 {
		t.Errorf("the median hero has SKILL %d", median)
	}
}

func TestAnotherEditionCountsOnlyOnRequestAndByItsWords(t *testing.T) {
	old := file("old", play("a", "old", `,{"at":"2","from":"1"},{"at":"9","from":"2","end":"death"}`),
		`{"at":"2","number":7,"print":"gone","build":"old","text":"Cut this"},{"at":"9","print":"b","build":"old","text":"Keep this"}`)
	s := gather(t, false, old)
	if s.Games != 0 || len(s.Notes) != 2 || s.Notes[0].Paragraph != "2" || s.Notes[1].Paragraph != "" || !strings.Contains(s.Warnings[0].EN, "1 game from another edition") {
		t.Errorf("%+v", s)
	}
	if got, want := gather(t, true, old).Places, []Place{{Seen: 1}, {Seen: 1, Died: 1}, {}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFileThatCannotBeUsedIsNamedWithItsReason(t *testing.T) {
	good := file("new", play("a", "new", ""), "")
	changed := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	for content, want := range map[string]string{
		"":                                  "is not a game exported",
		`<script>"gbtool-save"</script>`:    "is not a game exported",
		"\x89PNG\x00\x00":                   "is not a game exported",
		good[:len(good)/2]:                  "is damaged",
		changed(`"at":"1"`, `"at":"8"`):     "is damaged",
		changed(`"at":"1"`, `"at":1`):       "is damaged",
		changed(`{"at":"1","from":""}`, ""): "is damaged",
		changed(":3", ":4"):                 "is in format 4",
		changed(":3", ":1"):                 "did not record playtests",
		changed("playtest", "other"):        "is a single bookmark",
		changed(`Cave","build":"new`, `Moor","build":"x`): "belongs to “The Moor”",
	} {
		s := gather(t, false, content, good)
		if s.Files != 1 || len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0].EN, "0.json ") || !strings.Contains(s.Warnings[0].EN, want) {
			t.Errorf("%.40q: got %v, want %s", content, s.Warnings, want)
		}
	}
}
