package player

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/dev/randombook"
	"gbtool/internal/dev/testenv"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// click is one thing for the browser to do, with the dice to throw for it and what the page must then show.
type click struct {
	engine.Action
	// Secret is the number to type, for a choice that prints none.
	Secret  int      `json:"secret,omitempty"`
	Faces   [][2]int `json:"faces"`
	Number  int      `json:"number"`
	Stamina int      `json:"stamina"`
	// MidFight is set when blows have been exchanged and the fight goes on.
	MidFight bool `json:"midFight,omitempty"`
}

type trail struct {
	state  engine.State
	clicks []click
	fought bool
}

func TestEachBookIsPlayedToBothEndsByClicking(t *testing.T) {
	t.Parallel()
	testenv.NodeModule(t, "axe-core")
	dir := t.TempDir()
	scripts := map[string]map[string][]click{}
	for name, book := range sampleBooks(t) {
		writeFile(t, dir, name+".html", must(Page(published(book), Options{})))
		scripts[name] = findEnds(t, book, true)
	}
	for name, book := range recipes(t) {
		writeFile(t, dir, "recipe-"+name+".html", must(Page(published(book), Options{})))
		scripts["recipe-"+name] = findEnds(t, book, false)
	}
	writeJSON(t, dir, "scripts.json", scripts)
	testenv.Browser(t, "testdata/play.test.mjs", "PAGES="+dir)
}

// findEnds looks for a play to a victory and one to a death, each with a fight, or in a book that is not whole for any victory.
// It plays on at random from places that it has reached, and keeps the healthiest way to each.
func findEnds(t *testing.T, book *schema.Book, whole bool) map[string][]click {
	t.Helper()
	game, numbers := engine.New(book), published(book).Numbers
	random, source := rand.New(rand.NewPCG(1, 1)), &recorder{Source: dice.NewSeeded(1)}
	extend := func(from trail, c click, s engine.State) trail {
		c.Faces, c.Number, c.Stamina = source.take(), numbers[book.Paragraphs[s.Paragraph].ID], s.Stamina
		c.MidFight = s.Phase >= engine.Fighting && s.Phase <= engine.Parrying
		return trail{s, append(slices.Clip(from.clicks), c), from.fought || c.MidFight}
	}
	start, _ := game.Start(game.RollHero(source), book.Start, source)
	places := newArchive(extend(trail{}, click{}, start))
	ends := map[string][]click{}
	for range 200_000 {
		at := places.trails[random.IntN(len(places.trails))]
		for actions := game.Actions(at.state); len(actions) > 0 && random.IntN(30) > 0; actions = game.Actions(at.state) {
			c := click{Action: actions[random.IntN(len(actions))]}
			if choices := book.Paragraphs[at.state.Paragraph].Choices; c.Kind == engine.Choose && choices[c.Index].Secret {
				c.Secret = numbers[choices[c.Index].To]
			}
			next, _, _ := game.Apply(at.state, c.Action, source)
			at = extend(at, c, next)
			places.offer(at)
		}
		end := map[engine.End]string{engine.Victory: "victory", engine.Death: "death", engine.Killed: "death"}[at.state.End]
		if end == "victory" && !whole {
			return map[string][]click{end: at.clicks}
		}
		if end != "" && at.fought && ends[end] == nil {
			if ends[end] = at.clicks; len(ends) == 2 {
				return ends
			}
		}
	}
	t.Fatalf("%s: found no play with a fight to both a victory and a death", book.Title)
	return nil
}

type archive struct {
	trails []trail
	places map[[2]any]int
}

func newArchive(first trail) *archive {
	return &archive{trails: []trail{first}, places: map[[2]any]int{}}
}

func (a *archive) offer(t trail) {
	s := t.state
	if s.Phase != engine.Choosing {
		return
	}
	worth := func(t trail) int { return 4*(t.state.Stamina+t.state.Defence) - len(t.clicks) }
	key := [2]any{s.Paragraph, [...]any{s.Items, s.Codewords, s.Disciplines, s.Robot, s.Duel.Foe, t.fought}}
	if i, known := a.places[key]; !known {
		a.places[key], a.trails = len(a.trails), append(a.trails, t)
	} else if worth(t) > worth(a.trails[i]) {
		a.trails[i] = t
	}
}

func TestRandomClicksBreakNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for seed, rules := range randombook.Systems {
		writeFile(t, dir, "random-"+string(rules)+".html", must(Page(published(parse(randombook.New(uint64(seed), rules))), Options{})))
	}
	for _, name := range []string{"darts", "first-strike", "shop-and-bag", "two-against-one"} {
		writeFile(t, dir, "recipe-"+name+".html", must(Page(published(recipes(t)[name]), Options{})))
	}
	for _, rules := range []string{"duel", "none"} {
		text := strings.NewReplacer("classic", rules, "lang: en", "lang: fr").Replace(fixture("corners"))
		writeFile(t, dir, "corners-"+rules+".html", must(Page(published(parse(text)), Options{})))
	}
	writeFile(t, dir, "no-start.html", must(Page(published(parse("---\nstart: 9\n---\n\n## 1\n\nAlone.\n")), Options{})))
	testenv.Browser(t, "testdata/monkey.test.mjs", "PAGES="+dir)
}

func TestThePageInABrowser(t *testing.T) {
	t.Parallel()
	testenv.NodeModule(t, "axe-core")
	dir := t.TempDir()
	writeMoor(t, dir)
	tower := fixture("tower")
	changed := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(tower) }
	for name, text := range map[string]string{
		"tower":       tower,
		"hangar":      fixture("hangar"),
		"equal-speed": strings.NewReplacer("Très Rapide", "Rapide", "+1\n", "+1\n\nCARACTÉRISTIQUES PARTICULIÈRES : elle vole. {tag volant}\n").Replace(fixture("hangar")),
		"draft":       fixture("draft"),
		"shown":       fixture("shown"),
		"own-rules":   strings.NewReplacer("rules: classic", "rules: none", "hero: {skill: 9, stamina: 20, luck: 9}\n", "").Replace(fixture("draft")),
		"reworded":    changed("rise from their dice", "put down their cards", "## 2\n", "## porch\n\nA new room. Turn to 1.\n\n## 2\n"),
		"rebalanced":  changed("SKILL 7 STAMINA 6", "SKILL 7 STAMINA 9"),
		"renamed":     changed("[[hall]]", "[[lobby]]", "## hall", "## lobby"),
		"cut":         regexp.MustCompile(`(?s)## hall.*## 4\n`).ReplaceAllString(changed("[[hall]]", "4"), "## 4\n"),
		"inn":         fixture("inn"),
		"keyless":     changed("  key: {name: brass key}\n", "", " {may take key}", "", " {if key}", ""),
		"retitled":    changed("title: The Tower", "title: The Dark Tower"),
		"markup":      changed("The Tower", `"</title><script>alert(1)</script><!--"`, "brass key", `"</script><img src=x onerror=alert(1)>"`, "A thorn", `<img src="https://example.invalid/x" onerror="alert(1)"> A thorn`),
	} {
		d := published(parse(text))
		writeFile(t, dir, name+".html", must(Page(d, Options{})))
		writeFile(t, dir, name+".preview.html", must(Page(d, Options{Preview: true})))
	}
	for _, script := range []string{"reading", "saves", "preview"} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			testenv.Browser(t, "testdata/"+script+".test.mjs", "PAGES="+dir)
		})
	}
}
