package randombook

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gbtool/schema"
)

// CountrySystems are the rule systems that Country writes for.
var CountrySystems = []schema.Rules{schema.Classic, schema.Robots, schema.OwnRules}

// country writes a book that can be walked freely.
type country struct {
	writer
	// links holds where each paragraph leads. Paragraph 0 does not exist.
	links [][]int
	// passed are the items that lie in the paragraphs written so far.
	items, passed []string
	// road lists the paragraphs of the main road. The last link of each is the one that keeps to it.
	road []int
	// vital is the score that traps and rests change, and tested the one that is tested.
	vital, tested string
}

// Country is a book of so many paragraphs, 8 or more, shaped as published ones with towns are: most of it is one loop.
// Its rules are plain and its heroes are rolled as usual. It has items and doors, traps, rests that serve once, fights and tests,
// and one victory, in the last paragraph. At 400 paragraphs it has far too many states to list.
func Country(seed uint64, rules schema.Rules, paragraphs int) string {
	c := &country{writer: writer{random: rand.New(rand.NewPCG(seed, 3)), rules: rules, body: paragraphs}, vital: "stamina", tested: "luck"}
	for i := range max(paragraphs*3/40, 2) {
		c.items = append(c.items, fmt.Sprint("relic-", i+1))
	}
	c.drawMap()
	c.settings()
	c.writeParagraphs()
	return c.String()
}

// drawMap lays a main road from the first paragraph to the last, with side trips that rejoin it, lead back to a town, or end.
func (c *country) drawMap() {
	c.links = make([][]int, c.body+1)
	towns := []int{1}
	c.road = []int{1}
	for at := 2; at < c.grave(); {
		c.extendRoad(at)
		if c.oneIn(12) {
			towns = append(towns, at)
		}
		at = c.sideTrips(at, towns)
	}
	c.extendRoad(c.body)
	if c.rules != schema.Robots {
		c.links[1] = append([]int{c.grave()}, c.links[1]...)
	}
}

// grave is the ending that a wrecked robot leads to.
func (c *country) grave() int { return c.body - 1 }

func (c *country) extendRoad(to int) {
	last := c.road[len(c.road)-1]
	c.links[last], c.road = append(c.links[last], to), append(c.road, to)
}

// sideTrips hangs some short trips on a paragraph of the road, and returns the first paragraph that they leave free.
func (c *country) sideTrips(from int, towns []int) (free int) {
	free = from + 1
	trips := c.between(0, 2)
	if slices.Contains(towns, from) {
		trips = c.between(2, 4)
	}
	var rejoining []int
	for ; trips > 0 && free < c.grave(); trips-- {
		at := from
		for steps := c.between(1, 4); steps > 0 && free < c.grave(); steps-- {
			c.links[at] = append(c.links[at], free)
			if at != from && c.oneIn(3) {
				c.links[at] = append(c.links[at], c.between(max(from-30, 1), from))
			}
			at, free = free, free+1
		}
		switch fate := c.random.IntN(10); {
		case fate < 2:
		case fate < 5:
			c.links[at] = []int{towns[max(len(towns)-c.between(1, 2), 0)]}
		default:
			rejoining = append(rejoining, at)
		}
	}
	for _, at := range rejoining {
		c.links[at] = []int{free}
		if free == c.grave() {
			c.links[at] = []int{c.body}
		}
	}
	return free
}

func (c *country) settings() {
	lines := []string{"---", "title: Open country", "lang: en", "rules: " + string(c.rules), "items: [" + strings.Join(c.items, ", ") + "]"}
	if c.rules == schema.OwnRules {
		c.vital, c.tested = "breath", "nerve"
		lines = append(lines, "scores: {blade: 1d6+6, nerve: 1d6+6, breath: {start: 2d6+12, fatal: true}}", "tests: {nerve: {dice: 2d6, cost: 1}}",
			"enemies: [blade, breath]", "fight:", "  round:", "    - "+c.oneOf(
				"clash 2d6 + blade against 2d6 + foe blade",
				"roll 2d6; if roll + blade > foe blade + 6; deal 2; else; take 2"))
	}
	c.line("%s\ncounters:\n  meals: {start: 4, heals: 4}\n---", strings.Join(lines, "\n"))
}

func (c *country) writeParagraphs() {
	// Each item lies in one place, and opens one door.
	lying, opening := map[int]string{}, map[int]string{}
	var forks []int
	for at, links := range c.links {
		if len(links) > 1 {
			forks = append(forks, at)
		}
	}
	for i, at := range c.random.Perm(c.body - 2)[:len(c.items)] {
		item := c.items[i]
		lying[at+1] = item
		if len(forks) > 0 {
			opening[forks[c.random.IntN(len(forks))]] = item
		}
	}
	for c.at = 1; c.at < c.body; c.at++ {
		c.line("## %d", c.at)
		if c.at == 1 && c.rules == schema.Robots {
			c.line("HERON DEFENCE 10 SPEED Fast COMBAT BONUS +1")
			c.line("MULE DEFENCE 14 SPEED Slow COMBAT BONUS 0")
			c.line("The hangar opens. {pilot %s}", c.oneOf("heron", "mule"))
		}
		if lying[c.at] != "" {
			c.line("Something gleams. {take %s}", lying[c.at])
			c.passed = append(c.passed, lying[c.at])
		}
		if len(c.links[c.at]) == 0 {
			c.line("Your adventure ends here.")
			continue
		}
		c.incident()
		c.waysOn(opening[c.at])
	}
	c.line("## %d\n\nDawn comes. {end victory}", c.body)
}

func (c *country) incident() {
	switch n := c.random.IntN(100); {
	case n < 9:
		c.line("It hurts. {%s -%d}", c.vital, c.between(1, 3))
	case n < 11:
		c.line("It stings. {if not %s; %s -2}", c.oneOf(c.items...), c.vital)
	case n < 14:
		c.line("You rest. {if not visited; %s +3}", c.vital)
	case n < 17 && c.rules == schema.Robots:
		c.line("A workshop. {%s}", c.oneOf("pilot heron", "pilot mule", "if not visited; defence +3"))
	}
}

func (c *country) waysOn(key string) {
	links := slices.Clone(c.links[c.at])
	// The first link is the one that may be closed. On the road it is the way on only if its key lies behind, or few books could be won.
	if !slices.Contains(c.road, c.at) || slices.Contains(c.passed, key) {
		slices.Reverse(links)
	}
	switch {
	case key != "":
		c.link(links[0], "if "+key)
		links = links[1:]
	case len(links) > 1 && c.oneIn(14):
		c.link(links[0], "if not visited")
		links = links[1:]
	case len(links) == 2 && c.oneIn(8):
		c.line("The floor gives way. {test %s}", c.tested)
		good, bad := "lucky", "unlucky"
		if c.rules == schema.OwnRules {
			good, bad = "pass", "fail"
		}
		c.link(links[0], good)
		c.link(links[1], bad)
		return
	case c.oneIn(9):
		c.enemy()
	}
	for _, to := range links {
		c.link(to, "")
	}
}

func (c *country) enemy() {
	skill, points := c.between(6, 9), c.between(5, 10)
	switch c.rules {
	case schema.OwnRules:
		c.line("BEAST BLADE %d BREATH %d", skill, points)
	case schema.Robots:
		c.line("BEAST DEFENCE %d SPEED %s SKILL %d", points, c.oneOf("Slow", "Medium", "Fast"), skill)
		c.link(c.grave(), "destroyed")
	default:
		c.line("BEAST SKILL %d STAMINA %d", skill, points)
	}
}
