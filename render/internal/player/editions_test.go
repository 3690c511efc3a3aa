package player

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
)

// moorPlaces holds each place's title, then its words. Two of them read alike.
var moorPlaces = [][2]string{
	{"gate", "The gate swings shut behind you, and the moor begins."},
	{"ford", "Brown water slides over seven flat stones at the ford."},
	{"mill", "The mill has lost its sails, though something still turns inside."},
	{"cairn", "Each traveller has left a pebble on top of this cairn."},
	{"fog", "You see nothing at all."},
	{"oak", "Lightning split the lone oak before your mother was born."},
	{"mist", "You see nothing at all."},
	{"tarn", "No bird will settle on the black surface of the tarn."},
}

// moor is an endless book, numbered by the seed unless that is 0. Each place leads to the next two, other than the one that is cut.
func moor(seed uint64, cut string) string {
	numbers := []int{1, 2, 3, 4, 5, 6, 7, 8}
	if seed != 0 {
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(numbers)-1, func(i, j int) { numbers[i+1], numbers[j+1] = numbers[j+1], numbers[i+1] })
	}
	numberOf := func(i int) int {
		if moorPlaces[i%len(numbers)][0] == cut {
			i += 2
		}
		return numbers[i%len(numbers)]
	}
	var text strings.Builder
	text.WriteString("---\ntitle: The Moor\nlang: en\nrules: none\ncounters: {miles: 0}\n---\n")
	for i, place := range moorPlaces {
		if place[0] != cut {
			fmt.Fprintf(&text, "\n## %d — %s\n\n%s {miles +%d}\n\nTo go left, turn to %d.\n\nTo go right, turn to %d.\n", numbers[i], place[0], place[1], 1<<i, numberOf(i+1), numberOf(i+2))
		}
	}
	return text.String()
}

func writeMoor(t *testing.T, dir string) {
	t.Helper()
	edit := strings.NewReplacer("lost its sails", "lost two of its sails", "Brown water", "Peaty water", "pebble", "stone").Replace
	for name, text := range map[string]string{
		"first": moor(0, ""), "shuffled": moor(1, ""), "edited": edit(moor(2, "")), "reshuffled": edit(moor(3, "")), "cut": moor(4, "mill"),
	} {
		writeFile(t, dir, "moor-"+name+".html", must(Page(published(parse(text)), Options{})))
	}
}

func TestNoWalkLosesAGame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeMoor(t, dir)
	testenv.Browser(t, "testdata/walk.test.mjs", "PAGES="+dir)
}

func TestInEveryBrowser(t *testing.T) {
	t.Parallel()
	const script = "testdata/main.test.mjs"
	dir := t.TempDir()
	writeMoor(t, dir)
	for _, name := range []string{"tower", "inn"} {
		writeFile(t, dir, name+".html", must(Page(published(parse(fixture(name))), Options{})))
	}
	t.Run("chromium", func(t *testing.T) { testenv.Browser(t, script, "PAGES="+dir) })
	t.Run("firefox", func(t *testing.T) {
		testenv.NodeModule(t, "playwright-core")
		testenv.Program(t, "geckodriver")
		testenv.Node(t, script, "PAGES="+dir, "WEBDRIVER=firefox", "FIREFOX="+testenv.Program(t, "firefox-esr", "firefox"))
	})
	t.Run("webkit", func(t *testing.T) {
		testenv.NodeModule(t, "playwright-core")
		testenv.Program(t, "WebKitWebDriver")
		testenv.Program(t, "xvfb-run")
		testenv.Node(t, script, "PAGES="+dir, "WEBDRIVER=webkit")
	})
}
