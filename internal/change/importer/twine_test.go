package importer

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
)

func twineStory(format, passages string) []byte {
	return []byte(":: StoryData\n{\"format\":\"" + format + "\"}\n:: Start\n" + passages + "\n:: A\nOne.\n:: B\nTwo.")
}

func TestTwineStoriesKeepTheirGameOrSayWhyNot(t *testing.T) {
	const flags, cubeFlags = "(set: $a to true, $b to false)[[P]]\n:: P\n", "<<set $a to true, $b to false, $n to 2>>[[P]]\n:: P\n"
	for _, c := range []struct{ format, source, want, loss string }{
		{"Harlowe", flags + "(if: $a or $b and $a)[ [[A]] ]", "{if (a or b) and a}", ""},
		{"SugarCube", cubeFlags + "<<if $a or $b and not $a>>[[A]]<</if>>", "{if a or (b and not a)}", ""},
		{"SugarCube", cubeFlags + "<<if not $n is 1>>[[A]]<</if>>", "[A](#a)¶", "always open"},
		{"Harlowe", flags + `(if: $a)[(go-to: "A")](if: $b)[(go-to: "B")](set: $c to true)`, "{if not a and not b; note c}", ""},
		{"Harlowe", flags + `(go-to: "A")(go-to: "B")[[Start]]`, `[[a]] {must}<!-- (go-to: "B") -->`, "overrules"},
		{"SugarCube", cubeFlags + `<<if $a>><<goto "A">><</if>><<if $b>><<goto "B">><</if>>`, "[[a]] {if a and not b; must}", "stops at the last"},
		{"Harlowe", flags + "(if: $a)[A chest. (if: $b)[== Empty.] On. [[A]]", "{show if a} A chest.¶{show if a and b} Empty.¶On. [A](#a)¶", ""},
		{"Harlowe", flags + "A $a[red] door. $b[ [[A]] ]", "[A](#a) {if b}", "always shown"},
		{"SugarCube", "<<set $n to 1>><<set $n -= 3>><<set $n += 1>><<if $n lt 0>>[[A]]<</if>>", "{n = 3; n -3; n +1}", "counted 2 higher"},
		{"SugarCube", "<<set $n to 1>>[[P]]\n:: P\n[[P][$n -= 1]] [[P][$n += 1]]", "{n -1}", "may fall below 0"},
		{"SugarCube", "[[P][$a to true]] [[P]]\n:: P\n<<if $a is false>>[[A]]<</if>>", "{if not a}", "before it is set"},
		{"SugarCube", "[[P]]\n:: P\n<<return \"Fold it\">>", "[Fold it](#start)", "way back"},
		{"Harlowe", "[[P]] [[Q]]\n:: Q\n[[P]]\n:: P\n(link-undo: \"Back\")", "[P](#p) {and return}¶## p¶Back {return}", "way back"},
		{"Harlowe", "(set: $gold to 5)You gain 5 gold. [[Pay 2 gold->A]]", "You gain 5 gold. {free} [Pay 2 gold](#a) {free}", ""},
		{"Harlowe", "(display: \"P\")[[A]]\n:: P\n(display: \"Q\")\n:: Q\n(set: $a to true)", "## start¶{note a}¶[A](#a)", ""},
		{"Harlowe", `(set: $gold to 5, $name to "Bo, Jr", $a to true)[[P]]` + "\n:: P\n(if: $a and $gold > 2)[ [[A]] ]", "{if a and gold > 2}", "Code that no mark"},
		{"SugarCube", "<<run if (x)\n$a = true>>[[P]]\n:: P\n<<if $a>>[[A]]<</if>>", "[A](#a)¶", "always open"},
		{"SugarCube", `<a data-passage="A" data-setter="$a to true">In</a>`, "[In](#a) {note a}", ""},
		{"SugarCube", "<<silently>>To do<<set $a to true>>[[B]]<</silently>>Go. [[A]]", "{note a}¶<!-- To do --><!-- [[B]] -->Go.", ""},
		{"Harlowe", "|secret)[He did it.] [[A]]", "He did it.", "always shown"},
		{"Chapbook", "Hello.\n[note]\nHe did it.\n[continue]\n[[A]]", "<!-- [note] He did it. -->", ""},
	} {
		im := imported(t, "a.twee", twineStory(c.format, c.source))
		if got := strings.ReplaceAll(string(im.text.Markdown), "\n\n", "¶"); !strings.Contains(got, c.want) || len(im.Manuscript.Faults) > 0 {
			t.Errorf("%q\n gives %q %v\n which lacks %q", c.source, got, im.Manuscript.Faults, c.want)
		}
		if c.loss != "" && !lost(im, c.loss) {
			t.Errorf("%q: no loss says %q: %v", c.source, c.loss, im.Losses)
		}
	}
}

func TestAConditionOnALinkAloneLosesNoText(t *testing.T) {
	im := imported(t, "a.twee", twineStory("SugarCube", "<<set $a to true>>[[P]]\n:: P\n<<if $a>>[[A]]<<else>>[[B]]<</if>>"))
	if len(im.Losses) > 0 {
		t.Errorf("got %v", im.Losses)
	}
}

func TestAFrenchStoryGetsFrenchMarks(t *testing.T) {
	const story = ":: Start\n(set: $feu to true, $fin to 2)Vous êtes dans la cave, et vous ne voyez pas le jour. [[P]]\n" +
		":: P\n(if: $feu and $fin > 1)[ [[Q]] ]\n:: Q [death]\nVous tombez dans le puits."
	im := imported(t, "a.twee", []byte(story))
	// `fin` is one of the story's names, so it cannot be a keyword.
	for _, mark := range []string{"{noter feu; fin = 2}", "{si feu et fin > 1}", "{end mort}"} {
		if !strings.Contains(string(im.text.Markdown), mark) || len(im.Manuscript.Faults) > 0 {
			t.Errorf("%s is not in %s, or it has faults: %v", mark, im.text.Markdown, im.Manuscript.Faults)
		}
	}
}

func TestTwinesHTML(t *testing.T) {
	const story = `<tw-storydata name="Tom &amp; Ann" startnode="2" format="SugarCube" hidden><script type="text/twine-javascript">go()</script>` +
		`<tw-passagedata pid="1" name="Hall &quot;B&quot;" tags="victory">Home.</tw-passagedata>` +
		`<tw-passagedata pid="2" name="Gate">&lt;&lt;set $a to true&gt;&gt;[[In-&gt;Hall &quot;B&quot;]]</tw-passagedata></tw-storydata>`
	im := imported(t, "a.html", []byte(`<html><script>$("<tw-storydata>")</script>`+story+story))
	check(t, im, "<!-- Story JavaScript: go() -->¶## hall-b¶Home.¶{end victory}¶## gate¶{note a}¶[In](#hall-b)")
	if book := im.Manuscript.Book; book.Title != "Tom & Ann" || book.Start != "gate" || !lost(im, "several stories") {
		t.Errorf("got %q, starting at %s, with %v", book.Title, book.Start, im.Losses)
	}
	check(t, imported(t, "a.html", []byte(`<div id="storeArea"><div tiddler="Start" tags="">Go.\n\n[[End]]</div><div tiddler="End">Home.</div></div>`)),
		"## start¶Go.¶[End](#end)¶## end¶Home.")
}

func TestOtherLanguagesAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"a.ink", "Hello.", "in ink"}, {"a.txt", "=== gate ===\n* [Knock] -> hall\n", "in ink"},
		{"a.txt", "*choice\n  #Knock.\n    *goto hall\n", "in ChoiceScript"}, {"a.txt", "@title Gate\n[[gate]]:\nShut.", "in Squiffy"},
	} {
		path := save(t, t.TempDir(), c[0], []byte(c[1]))
		_, _, loadErr := Load(path)
		_, convertErr := Convert(path, "")
		if !strings.Contains(fmt.Sprint(loadErr), c[2]) || !strings.Contains(fmt.Sprint(convertErr), c[2]) {
			t.Errorf("%q: got %v and %v", c[1], loadErr, convertErr)
		}
	}
}

// twineRun is the state of a story as Twine plays it. A flag is 0 or 1.
type twineRun struct {
	values map[string]int
	goTo   string
	links  []string
}

// twinePiece is some of a passage, as it is written and as it runs.
type twinePiece struct {
	text string
	run  func(*twineRun)
}

type twineWriter struct {
	*rand.Rand
	harlowe bool
	// changes is the variable that the present passage sets. It seldom asks about that one, which no mark could follow.
	changes string
}

func (w twineWriter) in(harlowe, sugarCube string, args ...any) string {
	return fmt.Sprintf(map[bool]string{true: harlowe, false: sugarCube}[w.harlowe], args...)
}

func (w twineWriter) question() (string, func(map[string]int) bool) {
	flag, n := string("ab"[w.IntN(2)]), w.IntN(4)
	switch w.IntN(4) {
	case 0:
		return "$" + flag, func(v map[string]int) bool { return v[flag] == 1 }
	case 1:
		return "not $" + flag, func(v map[string]int) bool { return v[flag] == 0 }
	case 2:
		return fmt.Sprint("$n >= ", n), func(v map[string]int) bool { return v["n"] >= n }
	}
	return fmt.Sprint("$n is ", n), func(v map[string]int) bool { return v["n"] == n }
}

func (w twineWriter) condition() (string, func(map[string]int) bool) {
	x, first := w.question()
	if w.IntN(2) == 0 {
		return x, first
	}
	y, second := w.question()
	z, third := w.question()
	return x + " or " + y + " and " + z, func(v map[string]int) bool {
		return (first(v) || second(v)) && third(v) || !w.harlowe && first(v)
	}
}

func (w twineWriter) piece(passage, depth int) twinePiece {
	flag, n, later := w.changes, w.IntN(5)-2, fmt.Sprint("p", passage+1+w.IntN(2))
	switch w.IntN(9 - 3*min(depth/2, 1)) {
	case 0, 1:
		if flag == "n" {
			return twinePiece{w.in("(set: $n to it %+d)", "<<set $n to $n %+d>>", n), func(r *twineRun) { r.values["n"] += n }}
		}
		return twinePiece{w.in("(set: $%s to %t)", "<<set $%s to %t>>", flag, n > 0), func(r *twineRun) { r.values[flag] = min(max(n, 0), 1) }}
	case 2:
		return twinePiece{text: "You gain 2 n. ", run: func(*twineRun) {}}
	case 3, 4:
		return twinePiece{" [[" + later + "]]\n", func(r *twineRun) { r.links = append(r.links, later) }}
	case 5:
		return twinePiece{w.in("(go-to: %q)", "<<goto %q>>", later), func(r *twineRun) { r.goTo = later }}
	}
	text, holds := w.condition()
	for strings.Contains(text, "$"+w.changes) && w.IntN(30) > 0 {
		text, holds = w.condition()
	}
	yes, no := w.pieces(passage, depth+1), w.pieces(passage, depth+1)
	return twinePiece{w.in("(if: %s)[%s](else:)[%s]", "<<if %s>>%s<<else>>%s<</if>>", text, yes.text, no.text), func(r *twineRun) {
		map[bool]twinePiece{true: yes, false: no}[holds(r.values)].run(r)
	}}
}

func (w twineWriter) pieces(passage, depth int) twinePiece {
	var all []twinePiece
	text := ""
	for range 1 + w.IntN(3-min(depth, 1)) {
		all = append(all, w.piece(passage, depth))
		text += all[len(all)-1].text
	}
	return twinePiece{text, func(r *twineRun) {
		for i := 0; i < len(all) && (r.goTo == "" || !w.harlowe); i++ {
			all[i].run(r)
		}
	}}
}

func TestAnImportedStoryOffersWhatTwineOffers(t *testing.T) {
	const passages = 4
	exact := 0
	for seed := range uint64(100) {
		w := twineWriter{rand.New(rand.NewPCG(seed, 3)), seed%2 == 0, ""}
		source := w.in("(set: $a to true, $b to false, $n to 1)", "<<set $a to true, $b to false, $n to 1>>") + "[[p0]]\n:: p4\n:: p5\n"
		story := map[string]twinePiece{}
		for i := range passages {
			w.changes = string("abnn"[w.IntN(4)])
			story[fmt.Sprint("p", i)] = w.pieces(i, 0)
			source += fmt.Sprintf(":: p%d\n%s\n", i, story[fmt.Sprint("p", i)].text)
		}
		im := imported(t, "a.twee", twineStory(w.in("Harlowe", "SugarCube"), source))
		if lost(im, "always open") {
			continue
		}
		exact++
		game := engine.New(im.Manuscript.Book)
		var follow func(state engine.State, name string, values map[string]int)
		follow = func(state engine.State, name string, values map[string]int) {
			run := twineRun{values: maps.Clone(values)}
			if story[name].run == nil {
				return
			}
			if story[name].run(&run); run.goTo != "" {
				run.links = []string{run.goTo}
			}
			var offered []string
			for _, action := range game.Actions(state) {
				to := game.Book.Paragraphs[state.Paragraph].Choices[action.Index].To
				next, _, _ := game.Apply(state, action, dice.NewSeeded(1))
				offered = append(offered, to)
				follow(next, to, run.values)
			}
			if !slices.Equal(slices.Compact(slices.Sorted(slices.Values(offered))), slices.Compact(slices.Sorted(slices.Values(run.links)))) {
				t.Fatalf("seed %d: %s offers %v, and %v in Twine:\n%s\n%s", seed, name, offered, run.links, source, im.Markdown())
			}
		}
		state, _ := game.Start(game.HeroBy(dice.Middle), "start", dice.NewSeeded(1))
		state, _, _ = game.Apply(state, game.Actions(state)[0], dice.NewSeeded(1))
		follow(state, "p0", map[string]int{"a": 1, "n": 1})
	}
	if exact < 70 {
		t.Errorf("only %d stories were carried over whole", exact)
	}
}
