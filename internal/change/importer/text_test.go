package importer

import (
	"fmt"
	"strings"
	"testing"

	"gbtool/parser"
)

type textCase struct{ name, file, source, want, frontmatter, loss string }

func textCases() []textCase {
	return []textCase{
		{name: "wrapped text with page numbers", file: "1984.txt",
			source: "THE PIER\r\n\r\n   1\r\nThe planks are slick with weed, and the tide is {sic} coming\r\nin fast. Roll 2*6 `now'. If you run, turn to\r\n2.\r\n\r\n          7\r\n\f   2\r\nYou are safe. {end victory}\r\n\r\n          8\r\n\f",
			want:   "## 1¶The planks are slick with weed, and the tide is \\{sic\\} coming in fast. Roll 2\\*6 &#96;now'. If you run, turn to 2.¶## 2¶You are safe. {end victory}", frontmatter: "title: THE PIER", loss: "Page numbers"},
		{name: "stat lines stay apart", file: "a.txt", source: "1\nTwo of them come at you from behind the stacked crates\nSKILL STAMINA\nFirst RAT 5 4\nSecond RAT 4 4\nIf you win, turn to 2.\n2\nSafe. <!-- more -->\n",
			want: "## 1¶Two of them come at you from behind the stacked crates\nSKILL STAMINA\nFirst RAT 5 4\nSecond RAT 4 4\nIf you win, turn to 2.¶## 2¶Safe.¶<!-- more -->"},
		{name: "Markdown is kept", file: "a.md", source: "---\ntitle: Mine\n---\n## 1 {#top}\n[Again](#top)\n", want: "## 1 {#top}\n[Again](#top)", frontmatter: "title: Mine\n---"},

		{name: "Harlowe", file: "a.twee",
			source: `:: StoryTitle
Vault: one
:: StoryData
{"format":"Harlowe","start":"The Door"}
:: Init [startup]
(set: $gold to 5, $key to false)
:: Hall {"position":"1,2"}
{(set: $key to true)(set: $gold to it + 2)}A ''brass'' //key// (note: it shines) at 2 * 3.
[[The Door<-Back]]
:: The Door [dark]
(if: $key and $gold >= 7)[[[Open it->Vault]]](else:)[ [[Hall]] ]
:: Vault
(link: "Pay")[(set: $gold to it - 7)(go-to: "Hall")] (display: "Coda")
:: Coda
**Rich** {at last}`,
			want: "## hall¶{note key; gold +2}¶A **brass** *key* (note: it shines) at 2 \\* 3.\\\n[Back](#the-door)¶" +
				"## the-door¶<!-- (if: $key and $gold >= 7) -->[Open it](#vault) {if key and gold >= 7} <!-- (else:) --> [Hall](#hall) {if not (key and gold >= 7)}¶<!-- tag: dark -->¶" +
				"## vault¶[Pay](#hall) {gold -7} **Rich** \\{at last\\}",
			frontmatter: "title: \"Vault: one\"\nrules: none\nstart: the-door\ncounters:\n  gold: {name: gold, start: 5}\ncodewords:\n  - key"},
		{name: "SugarCube", file: "a.tw",
			source: `:: Start
<<set $bag to []>><<if $bag.includes("old rope")>><<goto "Top">><<elseif $luck gt 1>>[[Leap|Top][$luck--]]<</if>>
* <<link "Search" "Shed">><<set $luck += 2>><</link>>
:: Shed
<<run $bag.push("old rope")>><i>Il dit << non >></i> <a data-passage="Start">Back</a>
:: Top
/* later */[img[top.png]]`,
			want: "## start¶{drop old-rope}¶<!-- <<if $bag.includes(\"old rope\")>> -->[[top]] {if old-rope; must} <!-- <<elseif $luck gt 1>> -->[Leap](#top) {if not old-rope and counter-luck > 1; counter-luck -1}¶" +
				"- [Search](#shed) {counter-luck +2}¶## shed¶{take old-rope}¶*Il dit << non >>* [Back](#start)¶## top¶<!-- /* later */ -->![](top.png)"},
		{name: "a variable that code changes is not carried", file: "a.twee",
			source: ":: Start\n(set: $n to 1)(set: $n to (random: 1, 6))(if: $n > 3)[(set: $far to true)](if: $far)[[Start]]",
			want:   "## start¶<!-- (set: $n to 1) --><!-- (set: $n to (random: 1, 6)) --><!-- (if: $n > 3) --><!-- (set: $far to true) --><!-- (if: $far) -->[Start](#start)", loss: "always open"},
		{name: "a condition that is changed under its link", file: "a.twee",
			source: ":: Start\n(unless: $seen)[(set: $seen to true)[[Start]]]",
			want:   "## start¶{if not seen; note seen}¶<!-- (unless: $seen) -->[Start](#start)", loss: "always open"},
		{name: "links inside code, and tags for endings", file: "a.twee",
			source: ":: Start\n(go-to: (either: \"A\", \"B\"))(print: (either: \"[[Run->A]]\", \"B\"))\n:: A [death]\nOh.\n:: B [ending]\nAh.",
			want:   "## start¶<!-- (go-to: (either: \"A\", \"B\")) -->[[a]] [[b]]<!-- (print: (either: \"[[Run->A]]\", \"B\")) --> [Run](#a)¶## a¶Oh.¶{end death}¶## b¶Ah.¶{end}"},
		{name: "a passage with a rule is never a section", file: "a.twee", source: ":: 1\n[[2]]\n:: 2\nEnd.\n:: Spare\n(set: $a to true)",
			want: "## 1¶[[2]]¶## 2¶End.¶## spare¶{note a}"},
		{name: "a start that YAML would misread", file: "a.twee", source: ":: True\nEnd.", want: "## true¶End.", frontmatter: `start: "true"`},
		{name: "Twee 2 and Snowman", file: "a.tw2",
			source: "::Configuration [twee2]\nTwee2::build_config.story_format = 'Snowman'\n::JS [script]\nx()\n::Start <10,20>\nWelcome. [[1]]\n::1\n<% s.lit = true %>_Dim_ [[turn to 2->2]]\n::2\n<% if (s.lit) { %>[[1]]<% } %> [[on-><%= s.to %>]]",
			want:   "<!-- JS: x() -->¶# Start¶Welcome. [[1]]¶## 1¶{note lit}¶*Dim* [turn to 2](#2)¶## 2¶<!-- <% if (s.lit) { %> -->[[1]] {if lit}  on <!-- [[on-><%= s.to %>]] -->", loss: "worked out in play"},
		{name: "Chapbook, in a text file", file: "a.txt",
			source: ":: StoryData\n{\"format\":\"Chapbook\"}\n:: A \\[b\\]\nlamp: true\n--\n[if lamp]\n{link to: '2nd', label: 'On'}\n:: 2nd\n[[a b]]\n:: a b\nEnd",
			want:   "## a-b¶{note lamp}¶<!-- [if lamp] -->¶[On](#passage-2nd) {if lamp}¶## passage-2nd¶[a b](#a-b-2)¶## a-b-2¶End"},

		{name: "gamebookformat", file: "a.gamebook",
			source: "title = Fair\n= Before\nYou have [set gold]9[/set] [count gold]Coins[/count] and a [add item]hat[/add].\n* 1 gate\nA [found item]tin cup[/found] {lies}\nhere. Ride at [[ride]] for [cost gold]3[/cost]. Note [add code]MUD[/add].\n" +
				"* ride :A:\nWith [has item]hat[/has] see [[xor gate]], or [[end][stop]].\n* ride :B:\nOther.\n* end\nUnder [lessthan gold]2[/gold], [[auto gate]]. [random]Any[/random].",
			want: "# Before¶You have 9 Coins and a hat.¶## 1 {pin}¶{note mud}¶A tin cup {may take tin-cup} \\{lies\\} here. Ride at [[ride]] for 3 {if gold >= 3; gold -3}. Note MUD.¶" +
				"## ride¶With hat see [[1]] {if hat}, or [stop](#end) {if not hat}.¶<!-- ride: Other. -->¶## end¶Under 2, [[1]] {if gold < 2; must}. Any<!-- [random] -->.",
			frontmatter: "hero: {items: [hat]}\nitems:\n  hat: {name: hat}\n  tin-cup: {name: tin cup}\ncounters:\n  gold: {name: Coins, start: 9}", loss: "[random]"},
		{name: "Magebook", file: "a.md",
			source: "# Tor\nauthor: A. Plume\n\n### intro\nStart at [1].\n### The foot {#1}\n![][flag-fixed]\n[group]:<> (\"hill\")\nClimb {slowly} to [](#2)\nor [*rest*](#Cave).\n### 2\n![flag-final](https://a.invalid/f.png)\n## Top\n```\n### Cave\n![][flag-death]\nDark.",
			want:   "# Intro¶Start at [[1]].¶## 1 — The foot {pin}¶<!-- group: hill -->¶Climb \\{slowly\\} to [[2]]  \nor [*rest*](#cave).¶## 2¶**Top**¶{end victory}¶## cave¶Dark.¶{end death}", frontmatter: "title: Tor\nauthor: A. Plume"},
		{name: "pangamebook", file: "a.md",
			source: "---\ntitle: Mill\nauthor: [Ann, Bo]\n---\n# Before\n[1]\n# 1\nSee [wheel], `[wheel]` or [the race][mill_race].\n\n## Note\n# wheel\n[Mill_Race] [x]\n# mill_race\n![a](a.png){width=50%}\n",
			want:   "# Before¶[[1]]¶## 1 {pin}¶See [[wheel]], `[wheel]` or [the race](#mill_race).¶**Note**¶## wheel¶[[mill_race]] [x]¶## mill_race¶![a](a.png)<!-- {width=50%} -->", frontmatter: "author: \"Ann, Bo\""},
		{name: "Libro Game Creator", file: "a.xlgc",
			source: `<entities><entity name="2" type="chapter"><attribute name="description"><![CDATA[<html><head><style>p{}</style></head><p>Perch&#233; <span style="font-weight: bold">no</span></p><table><tr><td>a</td><td>b</td></tr></table>]]></attribute>` +
				`<attribute name="flag_death">true</attribute></entity><entity name="game" type="entity"><attribute name="title">Pozzo</attribute></entity>` +
				`<entity name="rules" type="section"><attribute name="description">&lt;ol>&lt;li>Tira&lt;/li>&lt;/ol></attribute></entity>` +
				`<entity name="1" type="chapter"><attribute name="chapter_title">Su</attribute><attribute name="flag_fixed">true</attribute>` +
				`<attribute name="description"><![CDATA[<p>{link 2:@T}, {link 2:<i>gi&ugrave;</i>}<br>{link rules:regole} {x}</p>]]></attribute></entity></entities>`,
			want: "# Rules¶1. Tira¶## 1 — Su {pin}¶[[2]], [*giù*](#2)\\\n[regole](#rules) \\{x\\}¶## 2¶Perché **no**¶| a | b |\n| --- | --- |¶{end death}", frontmatter: "title: Pozzo"},
	}
}

func TestTextFormats(t *testing.T) {
	for _, c := range textCases() {
		t.Run(c.name, func(t *testing.T) {
			im := imported(t, c.file, []byte(c.source))
			check(t, im, c.want)
			if !strings.Contains(string(im.Markdown()), c.frontmatter) {
				t.Errorf("no %q in\n%s", c.frontmatter, im.Markdown())
			}
			if c.loss != "" && !lost(im, c.loss) {
				t.Errorf("no loss says %q: %v", c.loss, im.Losses)
			}
		})
	}
}

func TestLineEndsMakeNoDifference(t *testing.T) {
	for name, text := range map[string]string{
		"tale.twee":     ":: StoryTitle\nThe Pier\n\n:: Start\nThe tide turns.\n[[Run->Shore]]\n\n:: Shore [victory]\nDry land.\n",
		"tale.gamebook": "title = The Pier\n\n* 1 start\nThe tide turns. Run to [[shore]].\n\n* shore\nDry land.\n",
		"tale.magebook": "# The Pier\n\n### 1\nThe tide turns. Run to [2].\n\n### 2\nDry land.\n",
	} {
		want := imported(t, name, []byte(text))
		for _, lineEnd := range []string{"\r\n", "\r"} {
			got := imported(t, name, []byte(strings.ReplaceAll(text, "\n", lineEnd)))
			if len(got.Manuscript.Book.Paragraphs) != 2 || string(got.Markdown()) != string(want.Markdown()) {
				t.Errorf("%s with %q gives:\n%s", name, lineEnd, got.Markdown())
			}
		}
	}
}

func TestLoadTellsTheFormat(t *testing.T) {
	for _, c := range []struct{ file, source, from, graph string }{
		{"a.md", "# 1\nSee [note] and [[2]].\n# 2\nEnd.\n# note\nEnd.\n", "", "1[2] 2[] note[]"},
		{"a.md", "### 1\nTurn to 2.\n### 2\nEnd.\n### 3\nEnd.\n", "", "1[2] 2[] 3[]"},
		{"a.md", "# 1\nSee [way].\n# way\nEnd.\n", "pangamebook", "1[way] way[]"},
		{"a.md", "### One {#1}\nSee [it](#2).\n### Two {#2}\nEnd.\n", "magebook", "1[2] 2[]"},
		{"a.txt", "* 1 start\nSee [[way]].\n* way\nEnd.\n", "gamebookformat", "1[way] way[]"},
		{"a.TWEE", "\xFF\xFE:\x00:\x00A\x00\n\x00[\x00[\x00A\x00]\x00]\x00", "twee", "a[a]"},
		{"a", string(wordFile(t, lines("1", "Turn to 1."))), "docx", "1[1]"},
	} {
		m, from, err := Load(save(t, t.TempDir(), c.file, []byte(c.source)))
		if err != nil || from != c.from || graph(m.Book) != c.graph {
			t.Errorf("%q: read as %q, with error %v", c.source, from, err)
		}
	}
}

func TestPositionsPointIntoTheSource(t *testing.T) {
	m, _, err := Load(save(t, t.TempDir(), "a.twee", []byte(":: StoryTitle\nT\n\n:: 1\nA ''long'' {way}.\nThen turn to 7, or [[Run->Far Away]].\n:: 1\nAgain.\n")))
	if err != nil {
		t.Fatal(err)
	}
	choices := m.Book.Paragraphs[0].Choices
	got := choices[0].At.String() + " " + choices[1].At.String() + " " + m.Faults[0].At.String() + " " + m.Faults[0].Message.EN
	if want := "a.twee:6:14 a.twee:6:20 a.twee:7:4 Paragraph 1 already exists, at a.twee:4:1."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// BenchmarkLoad shows what telling the format adds to opening an ordinary book.
func BenchmarkLoad(b *testing.B) {
	var text strings.Builder
	for n := range 400 {
		fmt.Fprintf(&text, "## %d\n\n%sTurn to %d.\n\n", n+1, strings.Repeat("The road goes on. ", 30), n+2)
	}
	path := save(b, b.TempDir(), "a.md", []byte(text.String()))
	for name, load := range map[string]func() error{
		"parser":   func() error { _, err := parser.Load(path); return err },
		"importer": func() error { _, _, err := Load(path); return err },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := load(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
