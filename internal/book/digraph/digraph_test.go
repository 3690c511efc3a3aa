package digraph

import (
	"math/rand/v2"
	"reflect"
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
				if g.Leads(a, b) != ahead[b] {
					t.Fatalf("%v is wrong about the way from %d to %d", g, a, b)
				}
			}
		}
	}
}

func TestLoopsAndDistances(t *testing.T) {
	g := Graph{{1}, {2}, {1, 3}, {}, {0}}
	if got, want := g.Loops(), [][]int{{3}, {1, 2}, {0}, {4}}; !reflect.DeepEqual(got, want) {
		t.Errorf("the loops are %v, want %v", got, want)
	}
	if got, want := g.Distances(0, 2), []int{0, 1, 0, 1, -1}; !reflect.DeepEqual(got, want) {
		t.Errorf("the distances are %v, want %v", got, want)
	}
}
