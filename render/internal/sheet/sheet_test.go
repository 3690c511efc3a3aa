package sheet

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/render/internal/testbook"
)

func sheetOf(t *testing.T, frontmatter string) []byte {
	t.Helper()
	return HTML(testbook.Parse(t, "---\ntitle: A <b> & B\n"+frontmatter+"\n---\n## 1\n\nEnd.\n"))
}

func TestEachSystemHasItsOwnBoxes(t *testing.T) {
	for frontmatter, words := range map[string]string{
		"lang: en\nrules: classic\nhero: {items: [rope]}\nitems: {rope: {name: rope}, key: {name: skeleton}}": "SKILL STAMINA LUCK Initial Found rope &lt;b&gt; !skeleton !Robots !FATE",
		"lang: fr\nrules: robots\ncodewords: [givre]":                                                         "HABILETÉ Vigueur Vitesse Bonus Caractéristiques série Mots !givre",
		"lang: en\nrules: duel\ndisciplines: [climbing]":                                                      "ENDURANCE FATE force Damage climbing !SKILL !LUCK",
		"lang: en\nrules: none\ncounters: {gold: 3}":                                                          "gold Equipment Notes !SKILL",
	} {
		page := string(sheetOf(t, frontmatter))
		for word := range strings.FieldsSeq(words) {
			if text, absent := strings.CutPrefix(word, "!"); strings.Contains(page, text) == absent {
				t.Errorf("%q: wrong about %s", frontmatter, word)
			}
		}
	}
}

func TestItPrintsOnOneLeaf(t *testing.T) {
	dir := t.TempDir()
	for rules, count := range map[string]int{"classic": 0, "duel": 7, "robots": 24, "none": 150} {
		var counters, disciplines []string
		for i := range count {
			counters, disciplines = append(counters, fmt.Sprintf("c%d: {name: Fioles de mercure %[1]d, start: 10}", i)), append(disciplines, fmt.Sprintf("discipline%d", i))
		}
		frontmatter := fmt.Sprintf("lang: fr\nrules: %s\ncounters: {%s}\ndisciplines: [%s]", rules, strings.Join(counters, ", "), strings.Join(disciplines, ", "))
		testbook.Save(t, filepath.Join(dir, rules+".html"), sheetOf(t, frontmatter))
	}
	testenv.Browser(t, "testdata/print.test.mjs", "SHEETS="+dir)
}
