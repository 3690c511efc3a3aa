package pattern

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gbtool/parser/internal/words"
)

func matcherOf(text string) *Matcher {
	m := &Matcher{Tokens: words.Of(text)}
	m.Terminal = func(name string, at int) (fewest, most int) {
		switch {
		case name == "any":
			return 0, min(2, len(m.Tokens)-at)
		case name == "@first" && at == 0:
			return 0, 0
		case name == "n" && at < len(m.Tokens) && (m.Tokens[at].Kind == words.Number || m.Tokens[at].Text == "two"):
			return 1, 1
		}
		return 0, -1
	}
	return m
}

func TestTheLongestMatchWinsWithItsCaptures(t *testing.T) {
	c := Compiler{Parts: map[string]string{"thing": "key | key ring | épée"}}
	end, captures := matcherOf("Take 2 KEY ring now").Match(c.Compile("take [count=<n>] what=<thing>"), 0)
	if want := []Capture{{"count", 1, 2}, {"what", 2, 4}}; end != 4 || !slices.Equal(captures, want) {
		t.Errorf("got %d, %v", end, captures)
	}
	if end, _ := matcherOf("ring key take").Match(c.Compile("take <thing>").Reversed(), 0); end != 3 {
		t.Errorf("backwards: got %d", end)
	}
}

func TestTheIndexMissesNoMatch(t *testing.T) {
	c := Compiler{Parts: map[string]string{"ab": "a | b [c]", "maybe": "[d | <n>]"}}
	var patterns []*Pattern
	for _, source := range []string{
		"a b c d a b", "<ab> <maybe> c", "<@first> [a] [b] c <any> d", "<n> <any> <any> a", "x=<ab> <!ab> <any>", "d (a | <n> b | <maybe>) <ab> <ab> <ab>", "two two",
	} {
		patterns = append(patterns, c.Compile(source))
	}
	index := NewIndex(patterns, map[string]int{"two": 2})
	random, vocabulary := rand.New(rand.NewPCG(1, 2)), strings.Fields("a a b b c d two 7 other")
	matched, spared := map[int]bool{}, 0
	for range 5000 {
		text := "a b c d a b"[:random.IntN(12)]
		for range 6 {
			text += " " + vocabulary[random.IntN(len(vocabulary))]
		}
		m := matcherOf(text[random.IntN(5):])
		for at := range m.Tokens {
			ends := make([]int, len(patterns))
			candidates := m.Candidates(index, at)
			for _, candidate := range candidates {
				ends[candidate.ID], _ = m.Match(&candidate.Pattern, at)
			}
			spared += len(patterns) - len(candidates)
			for id, p := range patterns {
				if end, _ := m.Match(p, at); end > at {
					matched[id] = true
					if ends[id] != end {
						t.Fatalf("pattern %d is missed at %d of %q", id, at, text)
					}
				}
			}
		}
	}
	if len(matched) < len(patterns) || spared == 0 {
		t.Errorf("matched %v, and spared %d", matched, spared)
	}
}
