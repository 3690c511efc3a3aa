package docx

import (
	"cmp"
	"strconv"
	"strings"

	"gbtool/internal/base/limits"
	"gbtool/internal/change/importer/draft"
	"gbtool/internal/change/importer/office"
	"gbtool/internal/change/importer/xmltree"
)

// list is one use of a numbering. Lists of the same definition count on from each other, unless one restarts.
type list struct {
	levels   [office.Levels]level
	restarts [office.Levels]bool
	counter  *counter
}

type level struct {
	format, pattern, style string
	start                  int
	neverRestarts          bool
}

type counter struct {
	values  [office.Levels]int
	started [office.Levels]bool
}

func (l *list) define(n *xmltree.Node) {
	if n != nil {
		l.levels[levelOf(n)] = level{
			format: value(n, "numFmt"), pattern: draft.Shorten(value(n, "lvlText")), style: value(n, "pStyle"),
			start: office.Number(value(n, "start"), 0, limits.Number), neverRestarts: value(n, "lvlRestart") == "0",
		}
	}
}

func levelOf(n *xmltree.Node) int { return office.Number(n.Attribute("ilvl"), 0, office.Levels-1) }

func readLists(root *xmltree.Node) map[string]*list {
	const most = 50_000
	definitions, byStyle, lists := map[string]*list{}, map[string]*list{}, map[string]*list{}
	abstracts, uses := root.All("abstractNum"), root.All("num")
	abstracts, uses = abstracts[:min(len(abstracts), most)], uses[:min(len(uses), most)]
	for _, n := range abstracts {
		definition := &list{counter: &counter{}}
		for _, lvl := range n.All("lvl") {
			definition.define(lvl)
		}
		definitions[n.Attribute("abstractNumId")], byStyle[value(n, "styleLink")] = definition, definition
	}
	for _, n := range abstracts {
		if link := value(n, "numStyleLink"); link != "" && byStyle[link] != nil {
			definitions[n.Attribute("abstractNumId")] = byStyle[link]
		}
	}
	for _, n := range uses {
		definition := definitions[value(n, "abstractNumId")]
		if definition == nil {
			continue
		}
		l := *definition
		for _, override := range n.All("lvlOverride") {
			l.define(override.Child("lvl"))
			if start, i := value(override, "startOverride"), levelOf(override); start != "" {
				l.levels[i].start, l.restarts[i] = office.Number(start, 1, limits.Number), true
			}
		}
		lists[n.Attribute("numId")] = &l
	}
	return lists
}

// levelFor is the level that a style is tied to, which the style itself does not say.
func (l *list) levelFor(styleID string, otherwise int) int {
	for i := range l.levels {
		if styleID != "" && l.levels[i].style == styleID {
			return i
		}
	}
	return otherwise
}

// next counts one more paragraph at a level, and returns its label, which is empty for a bullet.
func (l *list) next(depth int) (label string, isListed bool) {
	c := l.counter
	c.values[depth]++
	if !c.started[depth] || l.restarts[depth] {
		c.values[depth], c.started[depth], l.restarts[depth] = l.levels[depth].start, true, false
	}
	for deeper := depth + 1; deeper < office.Levels; deeper++ {
		c.started[deeper] = c.started[deeper] && l.levels[deeper].neverRestarts
	}
	if l.levels[depth].format == "bullet" {
		return "", true
	}
	label = l.levels[depth].pattern
	for i := 0; i <= depth; i++ {
		n, numeral := c.values[i], ""
		if !c.started[i] {
			n = l.levels[i].start
		}
		if l.levels[i].format != "none" {
			numeral = office.Numeral(n, cmp.Or(numerals()[l.levels[i].format], "1"))
		}
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(i+1), numeral)
	}
	label = strings.TrimSpace(label)
	return label, label != ""
}

func numerals() map[string]string {
	return map[string]string{"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "decimalZero": "01"}
}
