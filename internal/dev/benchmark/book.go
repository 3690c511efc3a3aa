package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
)

var vocabulary = strings.Fields(`the a you see hear feel and while over under beyond near slowly pale damp steep hollow far
	marsh ford gate wall well path cliff reed mist ember crow rope moss bell ledge water silence shadow drifts turns`)

// A story runs in acts. Each ends in a fight that no route avoids, and holds the same kinds of scene at the same places.
const (
	actLength = 20

	findsItem, testsLuck, mayFlee, wounds, goesBack, usesItem, deadly, lastFight = 1, 3, 6, 9, 12, 14, 17, 19
)

// story is a book in the order in which it is played. Scene i is paragraph numbers[i].
type story struct {
	numbers []int
	// opens holds, by act, the items that are of use in it.
	opens map[int][]int
}

// writeBook writes a book with no lint error, the same each time.
func writeBook(w io.Writer, paragraphs int) error {
	random := rand.New(rand.NewPCG(uint64(paragraphs), 0))
	s := story{numbers: []int{1}, opens: map[int][]int{}}
	for _, n := range random.Perm(paragraphs - 1) {
		s.numbers = append(s.numbers, n+2)
	}
	out := bufio.NewWriter(w)
	_, _ = out.WriteString("---\ntitle: Benchmark\nlang: en\nrules: classic\ncounters:\n  meals: {start: 5, heals: 4}\nitems:\n")
	acts := paragraphs / actLength
	for item := range acts - 1 {
		act := min(acts-1, item+1+random.IntN(5))
		s.opens[act] = append(s.opens[act], item)
		_, _ = fmt.Fprintf(out, "  charm-%d: {name: charm-%[1]d}\n", item)
	}
	_, _ = out.WriteString("---\n")
	scenes := make([]int, paragraphs)
	for scene, number := range s.numbers {
		scenes[number-1] = scene
	}
	for i, scene := range scenes {
		_, _ = fmt.Fprintf(out, "\n## %d\n\n%s\n\n%s\n", i+1, narration(random), s.rules(scene, random))
	}
	return out.Flush()
}

func narration(random *rand.Rand) string {
	sentences := make([]string, 7)
	for i := range sentences {
		words := make([]string, 9+random.IntN(7))
		for j := range words {
			words[j] = vocabulary[random.IntN(len(vocabulary))]
		}
		sentence := strings.Join(words, " ")
		sentences[i] = strings.ToUpper(sentence[:1]) + sentence[1:] + "."
	}
	return strings.Join(sentences, " ")
}

func (s story) isDeadly(scene int) bool { return scene%(2*actLength) == deadly }

// ahead is the number of a later scene, short of the act's last fight and of no death.
func (s story) ahead(scene, steps int) int {
	to := min(scene+steps, (scene+1)/actLength*actLength+lastFight, len(s.numbers)-1)
	if s.isDeadly(to) {
		to++
	}
	return s.numbers[to]
}

func (s story) rules(scene int, random *rand.Rand) string {
	act, place, next := scene/actLength, scene%actLength, s.ahead(scene, 1)
	fight := fmt.Sprintf("WARDEN SKILL %d STAMINA %d\n\nIf you win, turn to %d.", 6+random.IntN(4), 5+random.IntN(8), next)
	fork := fmt.Sprintf("To climb, turn to %d. To wade, turn to %d.", next, s.ahead(scene, 2+random.IntN(2)))
	switch {
	case scene == len(s.numbers)-1:
		return "You reach the far shore. {end victory}"
	case s.isDeadly(scene):
		return "The mud closes over you. {end death}"
	case s.isDeadly(scene + 1):
		return fmt.Sprintf("%s To dive, turn to %d.", fork, s.numbers[scene+1])
	case place == lastFight:
		return fight
	case place == mayFlee:
		return fmt.Sprintf("%s If you flee, turn to %d.", fight, s.ahead(scene, 3))
	case place == testsLuck:
		return fmt.Sprintf("Test your Luck. If you are lucky, turn to %d. If you are unlucky, turn to %d.", s.ahead(scene, 3), next)
	case place == findsItem && act < len(s.numbers)/actLength-1:
		return fmt.Sprintf("You pick up a charm. {take charm-%d} %s", act, fork)
	case place == wounds:
		return "Lose 2 STAMINA points. " + fork
	case place == goesBack:
		return fmt.Sprintf("%s To retreat, turn to %d.", fork, s.numbers[scene-2])
	case place == usesItem:
		for _, item := range s.opens[act] {
			fork += fmt.Sprintf(" To rub the charm-%d, turn to %d. {if charm-%[1]d; stamina +3}", item, s.ahead(scene, 9))
		}
	}
	return fork
}
