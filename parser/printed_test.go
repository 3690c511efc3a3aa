package parser_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gbtool/parser"
)

// storyLines is a hard-wrapped manuscript of that many paragraphs.
func storyLines(paragraphs int) []string {
	random := rand.New(rand.NewPCG(1, 2))
	nouns := strings.Fields("tower bridge lantern river shadow stair orchard anvil harbour thicket cellar banner")
	var lines []string
	for n := 1; n <= paragraphs; n++ {
		text := "You pass"
		for range 2 + random.IntN(50) {
			text += " the " + nouns[random.IntN(len(nouns))]
		}
		lines = append(lines, fmt.Sprint(n), "")
		for word := range strings.FieldsSeq(fmt.Sprintf("%s. To go on, turn to %d. Or turn to %d.", text, n%paragraphs+1, 1+random.IntN(paragraphs))) {
			if len(lines[len(lines)-1]) > 40 {
				lines = append(lines, "")
			}
			lines[len(lines)-1] = strings.TrimSpace(lines[len(lines)-1] + " " + word)
		}
	}
	return lines
}

// printed sets lines in pages, and gives dress each page's text, its number, and its first and last paragraphs.
func printed(lines []string, pageBreak string, dress func(text string, page int, first, last string) string) string {
	const height = 13
	var book strings.Builder
	last := "1"
	for top := 0; top < len(lines); top += height {
		page, first := lines[top:min(top+height, len(lines))], ""
		for _, line := range page {
			if strings.Trim(line, "0123456789") == "" {
				if last = line; first == "" {
					first = line
				}
			}
		}
		if first == "" {
			first = last
		}
		book.WriteString(dress(strings.Join(page, "\n")+"\n", 3+top/height, first, last) + pageBreak)
	}
	return book.String()
}

func wording(t *testing.T, text string) string {
	t.Helper()
	passages, err := parser.Cut("book.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var all strings.Builder
	for _, p := range passages {
		fmt.Fprintf(&all, "%s: %s\n", p.ID, strings.Join(strings.Fields(p.Markdown), " "))
	}
	return all.String()
}

func TestRunningHeadsAreNoPartOfTheStory(t *testing.T) {
	lines := storyLines(80)
	want := wording(t, strings.Join(lines, "\n"))
	for name, dress := range map[string]func(text string, page int, first, last string) string{
		"a range of paragraphs": func(text string, _ int, first, last string) string {
			return strings.TrimPrefix(first+"-"+last, last+"-") + "\n" + text
		},
		"title and page number": func(text string, page int, _, _ string) string {
			return fmt.Sprintf("THE IRON TOWER\n%s- %d -\n", text, page)
		},
		"left and right pages": func(text string, page int, _, _ string) string {
			return fmt.Sprintf([]string{"%d    A. Plume\n\n%s", "The Iron Tower    %d\n\n%s"}[page%2], page, text)
		},
		"a browser's": func(text string, page int, _, _ string) string {
			return fmt.Sprintf("tower.html    %d of 70\n%s", page, text)
		},
		"page of pages": func(text string, page int, _, _ string) string { return fmt.Sprintf("%sPage %d of 70\n", text, page) },
		"a fraction":    func(text string, page int, _, _ string) string { return fmt.Sprintf("%s%d/70\n", text, page) },
	} {
		for _, pageBreak := range []string{"\f", "\n", ""} {
			text := printed(lines, pageBreak, dress)
			got := strings.Split(wording(t, text), "\n")
			for i, paragraph := range strings.Split(want, "\n") {
				if i >= len(got) || got[i] != paragraph {
					t.Errorf("%s, pages parted by %q:\n got %q\nwant %q", name, pageBreak, got[min(i, len(got)-1)], paragraph)
					break
				}
			}
			notes := map[string]string{"title and page number": "stray-line", "left and right pages": "stray-line stray-line", "a browser's": "stray-line"}
			if found := faults(parse(t, text)); found != notes[name] {
				t.Errorf("%s, pages parted by %q, raises %s", name, pageBreak, found)
			}
		}
	}
}

func TestWhatAStoryRepeatsIsKept(t *testing.T) {
	var book strings.Builder
	refrains := []string{"1-3", "4-6", "ORC SKILL 7 STAMINA 8", "Make your choice"}
	for n := 1; n <= 20; n++ {
		fmt.Fprintf(&book, "%d\n%s\n%s\nTurn to %d\nTHE END\n\f", n, strings.Repeat("The rain falls on. ", 20), strings.Join(refrains, "\n"), n%20+1)
	}
	got := wording(t, book.String())
	for _, refrain := range append(refrains, "Turn to", "THE END") {
		if count := strings.Count(got, refrain); count != 20 {
			t.Errorf("%q is kept %d times out of 20", refrain, count)
		}
	}
}

func TestDropCapitalsJoinTheirWord(t *testing.T) {
	got := wording(t, "1\nT\nurn to 2.\n2\nI\n\nf you like, turn to 3.\n3\nA\ncold wind blows on door\nB\nand dies.\n")
	if want := "1: Turn to 2.\n2: If you like, turn to 3.\n3: A cold wind blows on door B and dies.\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestNumbersThatStartAgainAreOneFault(t *testing.T) {
	short, long := strings.Join(storyLines(15), "\n")+"\n", strings.Join(storyLines(40), "\n")+"\n"
	want := outline(parse(t, long)) + " duplicate-paragraph"
	for _, text := range []string{short + long, long + short} {
		m := parse(t, text)
		if got := outline(m); got != want || len(m.Book.Sections) != 15 {
			t.Errorf("got %d sections and %s\nwant 15 and %s", len(m.Book.Sections), got, want)
		}
	}
}

func TestABlankLineInsideASentenceDoesNotEndIt(t *testing.T) {
	lines := []string{
		"The floor of the long gallery gives way. Test your", "Luck. If you are lucky, you catch a beam: turn",
		"to 2. If you are unlucky, turn to 2. If you drink,", "lose 2 STAMINA points, where a troll would lose", "1. The night goes by.",
	}
	read := func(lines []string, gap string) string {
		p := parse(t, "1\n"+strings.Join(lines, gap)+"\n2\nHome.\n").Book.Paragraphs[0]
		return readings(&p) + shape(t, p.Text)
	}
	if got, want := read(lines[:4], "\n\n"), read(lines[:4], " "); got != want {
		t.Errorf("blank lines\n got %s\nwant %s", got, want)
	}
	if got, want := read(lines, "\n"), read(lines, " "); got != want {
		t.Errorf("a wrapped 1\n got %s\nwant %s", got, want)
	}
}

func TestHeadingsRunIntoMarkdown(t *testing.T) {
	for text, want := range map[string]string{
		"Turn to 21. 21 You wake. Turn to 30.":   "20:21 21:30 30: stray-line",
		"Turn to 21 . 2 1 You wake. Turn to 30.": "20:21 21:30 30: stray-line",
		"Turn to 21.\n\n21 You wake.":            "20:21 21: 30: stray-line",
		// Nothing leads to it, it counts things, or it belongs elsewhere.
		"Turn to 30. 21 Guards wake.": "20:30 30:",
		"Turn to 21. 21 guards wake.": "20:21 30:",
		"Turn to 31. 31 You wake.":    "20:31 30:",
	} {
		m := parse(t, "## 20\n\n"+text+"\n\n## 30\n\nHome.\n")
		var got []string
		for i, p := range m.Book.Paragraphs {
			got = append(got, p.ID+":"+targets(&m.Book.Paragraphs[i]))
		}
		if all := strings.TrimSpace(strings.Join(got, " ") + " " + faults(m)); all != want {
			t.Errorf("%q is read as %q, want %q", text, all, want)
		}
	}
}
