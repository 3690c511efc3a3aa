package parser_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"gbtool/parser"
	"gbtool/schema"
)

// shown writes blocks on one line, with a letter for each style.
func shown(blocks []schema.Block) string {
	var parts []string
	for _, b := range blocks {
		text := shownSpans(b.Spans) + shown(b.Blocks)
		switch b.Kind {
		case schema.Prose, schema.Cell, schema.ListItem:
			parts = append(parts, text)
		case schema.NumberedList:
			parts = append(parts, fmt.Sprintf("%d.(%s)", b.Start, text))
		default:
			parts = append(parts, fmt.Sprintf("%s(%s)", b.Kind, text))
		}
	}
	return strings.Join(parts, " / ")
}

func shownSpans(spans []schema.Span) (text string) {
	for _, s := range spans {
		style := s.URL + s.Image
		for i, has := range []bool{s.Bold, s.Italic, s.Struck} {
			if has {
				style += "bis"[i : i+1]
			}
		}
		if s.To != "" {
			style += "→" + s.To
		}
		if style != "" {
			s.Text = "‹" + style + " " + s.Text + "›"
		}
		text += s.Text
	}
	return text
}

func TestMarkdownAsPeopleWriteIt(t *testing.T) {
	for _, c := range [][3]string{
		{"[Go][a] or [stay][b].\n\n[b]: #2\n[a]: #3", "‹→3 Go› or ‹→2 stay›.", ""},
		{"[Go][] or [Stay].\n[go] : #2\n[STAY]: 3", "‹→2 Go› or ‹→3 Stay›.", ""},
		{"Hm.\n\n[a]: #2", "Hm.", "left-out"},
		{"Hm.\n\n[//]: # (a comment)", "Hm.", ""},
		{"[Guard]: \"Halt!\"\n\n[Guard]: Run\n\n[Guard] nods.", `[Guard]: "Halt!" / [Guard]: Run / [Guard] nods.`, ""},
		{"> [Guard]: Halt\n\n[Guard]:\nRun", "quote([Guard]: Halt) / [Guard]: Run", ""},
		{"[Go](#2 \"A tip\")", "‹→2 Go›", "left-out"},
		{"[Go](#) [on]()", "Go on", "markdown markdown"},
		{"[](#2)", "‹→2 2›", "markdown"},
		{"[Go](# 2), [*on*] (#3), [up]( #4 )", "‹→2 Go›, ‹i→3 on›, ‹→4 up›", "markdown markdown"},
		{"He [sic] (the guard) `[a](# b)`", "He [sic] (the guard) [a](# b)", ""},
		{"![A map](old map.png){width=50%}", "‹old map.png A map›", "markdown"},
		{"[Notes](notes.txt)", "Notes", "left-out"},

		{"A boat[^b], a hut![^a][^b]\n\n[^a]: Of *stone*.\n[^b]: Of wicker,\nand hide.\n\n    It leaks.\n\nOn.",
			"A boat¹, a hut!² ¹ / On. / footnote(¹\u00A0Of wicker, and hide.) / footnote(It leaks.) / footnote(²\u00A0Of ‹i stone›.)", ""},
		{"A boat^[Of *wicker* [sic].] sinks.", "A boat¹ sinks. / footnote(¹\u00A0Of ‹i wicker› [sic].)", ""},
		{"Turn to 2[^1].\n\n[^1]: Or [run][r].\n\n[r]: #3", "Turn to ‹→2 2›¹. / footnote(¹\u00A0Or ‹→3 run›.)", ""},
		{"A boat[^1].", "A boat[^1].", "markdown"},
		{"A boat.\n\n[^1]: Zanzibar.", "A boat. / footnote(Zanzibar.)", "markdown"},

		{"~~Welcome~~ ~3 or 4~ ==now== a == b", "‹s Welcome› ~3 or 4~ ‹b now› a == b", ""},
		{"~~Turn to 2.~~ Turn to 3.", "‹s Turn to ›‹s→2 2›‹s .› Turn to ‹→3 3›.", "markdown"},
		{"See https://example.org/forêt_x, www.example.org.", "See ‹https://example.org/forêt_x https://example.org/forêt_x›, ‹http://www.example.org www.example.org›.", ""},
		{"<https://example.org> <Note:this> a@example.org", "‹https://example.org https://example.org› <Note:this> ‹mailto:a@example.org a@example.org›", ""},
		{"|A|B|\n|-|-|\n|c|d|e|\n|[[2|f]]|", "table(row(A / B / ) / row(c / d / e) / row(‹→2 f› /  / ))", ""},
		{"1. a\n3. b\n4. c\n\nOr\n\n1. d\n1. e\n1. f", "1.(a) / 3.(b / c) / Or / 1.(d / e / f)", ""},
		{"``` A map\n#.#\n```", "code(#.#)", "left-out"},
		{"::: {.aside}\nA [word]{.smallcaps}.\n:::\n\n\\newpage", "A word.", ""},
		{":::", ":::", ""},

		{"[[2|go on]], [[#3|wait]], [[book#4]], [[part/5.md]], [[6#^a1b2c3|x]]", "‹→2 go on›, ‹→3 wait›, ‹→4 4›, ‹→5 5›, ‹→6 x›", ""},
		{"[[go|2]] [[on->3]] [[4<-up]] [[5|6]]", "‹→2 go› ‹→3 on› ‹→4 up› ‹→6 5›", "link-label"},
		{"[[2|go]] [[3|on]] [[77|far]]", "‹→2 go› ‹→3 on› ‹→77 far›", ""},
		{"![[a.png]] ![[b.png|300]] ![[c.png|A map|30x20]] ![A key|40](d.png)", "‹a.png › ‹b.png › ‹c.png A map› ‹d.png A key›", ""},
		{"Run![[2]]", "Run!‹→2 2›", ""},
		{"![[2]]", "!‹→2 2›", "markdown"},
		{"#draft #act/one\n\nCell #b is shut. ^a1b2c3\n\nTurn to\n#2", "Cell #b is shut. / Turn to #‹→2 2›", "left-out left-out"},
		{"> [!tip] Take care\n> It bites.\n\n> [!warning]\n> Run.", "quote(‹b Take care› / It bites.) / quote(‹b Warning› / Run.)", ""},

		{"He bows %%a%%. %%b%%%%c%% On.\n%%\nturn to 2\n\nd\n%%\nOff %%%e%%%.", "He bows. On. Off.", ""},
		{"Don`t %%a%% it`s `%%b%%` \\%% 100%% sure\n\n%%%%%%%", "Don`t it`s %%b%% %% 100%% sure / %%%%%%%", ""},
		{"~~~\n\nOn %%a%% <!-- %% --> and %% <!-- %% off", "~~~ / On and off", ""},
		{"One.\n\n%%%\n\nTwo.\n\n%%%\n\nThree.", "One. / Three.", "markdown"},
		{"He bows. %%He did it.\n\nTurn to 2.", "He bows.", "markdown"},
	} {
		m := withParagraph(t, "en", "classic", c[0])
		if got := shown(m.Book.Paragraphs[0].Text); got != c[1] || faults(m) != c[2] {
			t.Errorf("%q\n got  %s (%s)\n want %s (%s)", c[0], got, faults(m), c[1], c[2])
		}
	}
}

// plan lists a book's sections and paragraphs, with where each paragraph leads.
func plan(m *parser.Manuscript) string {
	var parts []string
	for _, s := range m.Book.Sections {
		parts = append(parts, "("+s.Title+")")
	}
	for _, p := range m.Book.Paragraphs {
		title := p.Title
		if p.Heading != nil {
			title = shownSpans(p.Heading)
		}
		parts = append(parts, strings.TrimSpace(p.ID+" "+title)+"→"+targets(&p))
	}
	return strings.Join(parts, ", ")
}

func TestHeadingsThatOnlyTheWholeBookCanSettle(t *testing.T) {
	for book, want := range map[string]string{
		"## Chapitre 1\nRendez-vous au chapitre 12.\n## Chapitre 12 : La fin\nFin.":   "1→12, 12 La fin→",
		"## Chapter 1\nTurn to 2.\n\n1. Turn to 2\n2. Turn to 1\n## Chapter 2\nHome.": "1→2 2 1, 2→",
		"# Chapter 1\n1\nTurn to 2.\n# Chapter 2\n2\nTurn to 1.":                      "(Chapter 2), 1→2, 2→1",
		"Chapter 1\n\nTurn to 2.\n\nChapter 2\n\nHome.":                               "1→2, 2→",
		"# Act 1\n## Scene 1\nTurn to 2.\n## Scene 2\nHome.":                          "1→2, 2→",
		"## 1\nTurn to 2.\n## Room 2\nHome.":                                          "1→2, 2→",
		"## Chapter 1\nAll.\n## 1\nTurn to 2.\n## Chapter 2\nMore.\n## 2\nHome.":      "(Chapter 1), (Chapter 2), 1→2, 2→",
		"Go.\n# Chapter 2\nMore.\n## 1\nTurn to 2.":                                   "(), (Chapter 2), 1→2",

		"## 3\nTurn to 3a, or turn to 3 bis.\n## 3a — Up\n[[3B]]\n## 3B\n## 3 bis\n## 4D\nA": "(4D), 3→3a 3bis, 3a Up→3b, 3b→, 3bis→",
		"1\n\nTurn to 1a.\n\n1a\n\nTurn to 2.\n\n2\n\nHome.":                                 "1→1a, 1a→2, 2→",

		"## 1\n[In](#cave)\n## The Cave {.dark #cave}\n[On](#pit)\n## The Pit {#pit}\n{end}":              "1→cave, cave The Cave→pit, pit The Pit→",
		"## Fights {#fights}\nNow turn to 1.\n## 1\n[See](#fights) [Thanks](#t)\n## Thanks {#t}\nTo all.": "(Fights), (Thanks), 1→",
		"## The Gate {#gate}\n[In](#hall)\n## The Hall {#hall}\nHome.\n## Thanks {#t}\nTo all.":           "(Thanks), gate The Gate→hall, hall The Hall→",
		"## The Gate\n[[#The Hall|In]]\n## The Hall\nHome.":                                               "the-gate The Gate→the-hall, the-hall The Hall→",
		"## 1\nTurn to 2.\n## The Hall {#2}\nHome.":                                                       "1→2, 2 The Hall→",

		"# 3 Keys to It\nA tale.\n## 1\nTurn to 3.\n## 3\nHome.": "(), 1→3, 3→",
		"# 1984\n## 1\nHome.":                  "1→",
		"# 3 The End\nHome.\n## 1\nTurn to 3.": "3 The End→, 1→3",

		"## 1 — *Gull* at `dawn`\n## **2 — Bold**\n## 3 *All*\n## 4 — 2 * 3 \\*\n## 5 — On the *Gull*\n## 6 *Gull* ho": "1 ‹i Gull› at dawn→, 2 Bold→, 3 All→, 4 2 * 3 *→, 5 On the ‹i Gull›→, 6 ‹i Gull› ho→",
	} {
		if got := plan(parse(t, book)); got != want {
			t.Errorf("%q\n got  %s\n want %s", book, got, want)
		}
	}
}

func TestALabelPrintsTheNumberOfALetteredParagraph(t *testing.T) {
	m := parse(t, "## 1\n[Turn to 1a](#1a), or [1a](#1a).\n## 1a\n")
	if got := shown(m.Book.Paragraphs[0].Text); got != "‹→1a Turn to ›‹→1a 1a›, or ‹→1a 1a›." || faults(m) != "" || !m.Book.Paragraphs[0].Text[0].Spans[1].Number {
		t.Errorf("got %s (%s)", got, faults(m))
	}
}

func TestDefinitionsServeTheWholeBook(t *testing.T) {
	m, err := parser.Load(writeBook(t, map[string]string{
		"book.md":     "## 1\nA[^1] [go][a] [on][b]\n\n[^1]: One.\n## 2\nB[^1] C[^far]\n## 23\nD[^1]\n\n[^1]: Two.\n\n[b]: #23\n",
		"appendix.md": "[a]: #2\n[^far]: Three.\n",
	}))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, p := range m.Book.Paragraphs {
		got = append(got, strings.ReplaceAll(shown(p.Text), "\u00A0", ""))
	}
	for _, c := range m.Book.Paragraphs[0].Choices {
		got = append(got, covered(m, c.At)+"@"+c.At.String())
	}
	const want = "A¹ ‹→2 go› ‹→23 on› / footnote(¹One.); B¹ C² / footnote(¹Two.) / footnote(²Three.); D¹ / footnote(¹Two.); 2@appendix.md:1:7; 23@book.md:12:7"
	if strings.Join(got, "; ") != want || len(m.Book.Sections)+len(m.Faults) > 0 {
		t.Errorf("got  %s (%s)\nwant %s", strings.Join(got, "; "), faults(m), want)
	}
}

func TestAnObsidianVault(t *testing.T) {
	m, err := parser.Load(writeBook(t, map[string]string{
		"book.md":                     "---\ntags: [a]\naliases:\ncover: \"[[Cover.png]]\"\ntitle: The Cave %%or The Pit%%\n---\n## 1\n![[forêt.png]] [[The Cave|Go in]] [[Old Mill]]",
		"places/The Cave.md":          "---\ntags: place\n---\nDark. [[2|mill]]",
		"places/Old Mill.md":          "## 2\n{end}",
		"attachments/fore\u0302t.png": "",
		"cover.png":                   "",
	}))
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintf("%s; %s; %s; %s; %s", m.Book.Title, plan(m), m.Book.Cover, m.Images[1].Path, faults(m))
	if want := "The Cave; 1→the-cave 2, 2→, the-cave→2; cover.png; attachments/fore\u0302t.png; "; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestABookOfNumberedFilesKeepsItsTitle(t *testing.T) {
	m, err := parser.Load(writeBook(t, map[string]string{"book.md": "---\ntitle: The Mill\n---\n", "1.md": "Home."}))
	if err != nil || m.Book.Title != "The Mill" {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestPandocsFrontmatter(t *testing.T) {
	m := parse(t, "---\ntitle: The Road\nsubtitle: A walk\nauthor:\n- Ann Reed\n- name: Tom Marsh\n  affiliation: None\nlang: en_gb\ndate: 2024-05-01\n"+
		"rights: All mine\nkeywords: [a, b]\nabstract: Short.\ntoc-depth: 2\nmainfont: Any\npublisher:\n---\n## 1\n")
	got := shape(t, []any{m.Book.Author, m.Book.Lang, m.Book.Description, m.Book.Publishing, faults(m)})
	if want := "[Ann Reed, Tom Marsh,en,Short.,{copyright:All mine,subtitle:A walk,date:2024-05-01,keywords:[a,b],locale:en-GB},]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := faults(parse(t, "---\nlang: nl-BE\nsubtitel: A\n---\n## 1\n")); got != "frontmatter frontmatter" {
		t.Errorf("an unknown language and a mistyped key raise %q", got)
	}
}

func TestNoStrayFileJoinsABookSilently(t *testing.T) {
	const book = "---\ntitle: A\n---\n# Prologue\nOnce.\n## 1\n{end}"
	for _, c := range []struct{ name, text, want string }{
		{"notes.md", "# Ideas\nMore.", "joins, stray-file"},
		{"dragons.md", "More.", "joins, stray-file note"},
		{"notes.md", "---\npublish: true\n---\nMore.", "joins,"},
		{"notes.md", "---\npublish: false\nmood: grim\n---\n## 1\nMore.", "out,"},
		{"afterword.md", "More.", "joins,"},
		{"90-thanks.md", "More.", "joins,"},
		{"book-old.md", "## 2\nMore.", "joins,"},
		{"book (2).md", "## 2\nMore.", "joins,"},
		{"book (2).md", book + " More.", "out, stray-file"},
		{"book - Copie (2).md", "# Prologue\nMore.", "out, stray-file"},
		{"Copy of book.md", book + " More.", "out, stray-file"},
		{"book (Ann's conflicted copy 2024-05-01).md", book + " More.", "out, stray-file"},
		{"well.md", "---\ntitle: B\n---\n## 1\nMore.", "out, stray-file"},
	} {
		m, err := parser.Load(writeBook(t, map[string]string{"Book.md": book, c.name: c.text}))
		if err != nil {
			t.Fatal(err)
		}
		got := "out,"
		if strings.Contains(shape(t, m.Book), "More.") {
			got = "joins,"
		}
		for _, f := range m.Faults {
			got = strings.TrimSpace(fmt.Sprint(got, " ", f.Rule, " ", f.Severity))
		}
		if got != c.want || m.Book.Title != "A" {
			t.Errorf("%s holding %q: got %q, want %q", c.name, c.text, got, c.want)
		}
	}
}

func TestADraftFollowsWhatAnotherParagraphDefines(t *testing.T) {
	const book = "## 1\n[Go][a] or [[cave|pit]].[^b]\n## 2\n%s\n## cave\n## pit\n[a]: #2\n[^b]: Turn to 2.\n"
	dir := writeBook(t, map[string]string{"book.md": ""})
	var draft parser.Draft
	for _, middle := range []string{"Dark.", "Dark,\nand [[pit|far down]]."} {
		text := fmt.Sprintf(book, middle)
		m, err := draft.Load(dir, map[string]string{filepath.Join(dir, "book.md"): text})
		if err != nil {
			t.Fatal(err)
		}
		if got, want := m.Book.Paragraphs[0].Choices, parse(t, text).Book.Paragraphs[0].Choices; !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
