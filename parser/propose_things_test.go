package parser_test

import (
	"slices"
	"strings"
	"testing"

	"gbtool/internal/book/proposal"
)

func TestEachTalentHasOneName(t *testing.T) {
	text := "---\nlang: fr\nrules: none\n---\n## 1\nLa route est longue. Rendez-vous au 2.\n## 2\n"
	for _, talent := range []string{
		"la Discipline du Pis tage", "la Discipline du Pistage", "la Discipline du Pistage",
		"la Discipline de l'Art du Guet", "l'Art du Guet", "le talent de Tire-à-l'arc",
		"le rang de Grand Veilleur Solaire", "le rang de Grand Veilleur Lunaire",
	} {
		text += "Si vous possédez " + talent + ", rendez-vous au 3. "
	}
	m, _ := reviewed(t, text+"Sinon, rendez-vous au 3.\n## 3\nBravo, vous avez gagné !\n")
	var names []string
	for _, item := range m.Book.Items {
		names = append(names, item.Name)
	}
	slices.Sort(names)
	want := []string{"Art du Guet", "Grand Veilleur Lunaire", "Grand Veilleur Solaire", "Pistage", "Tire-à-l'arc"}
	if !slices.Equal(names, want) {
		t.Errorf("declared %q, want %q", names, want)
	}
}

func TestWhatMayBeNoThingIsAskedAbout(t *testing.T) {
	for sentence, id := range map[string]string{
		"The clerk hands you a gazette.":                "gazette",
		"Cross off the mule from your Adventure Sheet.": "mule",
	} {
		m, left := reviewed(t, "---\nlang: en\n---\n## 1\n"+sentence+" Turn to 2.\n## 2\nCongratulations, you have won!\n")
		if len(m.Book.Items) > 0 || !slices.ContainsFunc(left, func(q proposal.Question) bool { return q.Declares == id }) {
			t.Errorf("%s: declared %v, asked %v", sentence, m.Book.Items, left)
		}
	}
}

func TestThingsThatAreShownComeFromNoEarlierBook(t *testing.T) {
	shown, asks := "", ""
	for _, thing := range []string{"silver bell", "copper horn", "jade comb", "iron hook", "glass lens"} {
		shown += "A " + thing + " lies in the dust. "
		asks += "If you have a " + thing + ", turn to 4. "
	}
	m, _ := reviewed(t, "---\nlang: en\n---\n## 1\nThe road is long. Turn to 2.\n## 2\n"+shown+"Turn to 3.\n## 3\n"+asks+"If not, turn to 4.\n## 4\nCongratulations, you have won!\n")
	if first, second := deedsOf(t, &m.Book.Paragraphs[0]), deedsOf(t, &m.Book.Paragraphs[1]); len(first) != 1 || len(second) != 6 {
		t.Errorf("paragraph 1 does %v, and paragraph 2 %v", first, second)
	}
}

func TestAThingThatIsLackedIsNotGiven(t *testing.T) {
	m, _ := reviewed(t, "---\nlang: fr\n---\n## 1\nLa route est longue. Rendez-vous au 2.\n## 2\nSans Dague Magique, vous tremblez. Rendez-vous au 3.\n"+
		"## 3\nSi vous possédez une Dague Magique, rendez-vous au 4. Sinon, rendez-vous au 4.\n## 4\nBravo, vous avez gagné !\n")
	if deeds := strings.Join(deedsOf(t, &m.Book.Paragraphs[1]), " "); strings.Contains(deeds, "dague") {
		t.Errorf("paragraph 2 does %s", deeds)
	}
}

func TestOnlyWhatIsInHandIsGiven(t *testing.T) {
	m, _ := reviewed(t, "## 1\nYou hear a strange whistle in the dark. You tug at a key, but cannot move it. Turn to 2.\n"+
		"## 2\nYou find a small, double-bladed knife and put it in your backpack. Turn to 3.\n"+
		"## 3\nIf you have a whistle, turn to 4. If you have a key, turn to 4. Otherwise, turn to 4.\n## 4\nCongratulations, you have won!\n")
	if text := m.Files[0].Text; strings.Count(text, "take ") != 1 || !strings.Contains(text, "{take double-bladed-knife}") {
		t.Error(text)
	}
}
