package digraph

import (
	"math/rand/v2"
	"testing"
)

func TestComponentsAreTheNodesThatReachEachOther(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		g := make(Graph, 1+random.IntN(9))
		for range random.IntN(16) {
			from := random.IntN(len(g))
			g[from] = append(g[from], random.IntN(len(g)))
		}
		component, _ := g.Components()
		for a := range g {
			ahead, behind := g.Reach(a), g.Reverse().Reach(a)
			for b := range g {
				if (component[a] == component[b]) != (ahead[b] && behind[b]) || ahead[b] && component[b] > component[a] {
					t.Fatalf("%v has components %v", g, component)
				}
			}
		}
	}
}
