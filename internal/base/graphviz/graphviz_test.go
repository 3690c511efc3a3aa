package graphviz

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"gbtool/internal/base/graphviz/worker"
)

const sample = `digraph { node [shape=box]; subgraph cluster_c { b } a -> b [id=ab, label="é"] }`

func TestMain(m *testing.M) {
	if worker.Is() {
		UseChildren()
	}
	m.Run()
}

func TestLayoutRunsDownThePage(t *testing.T) {
	drawing, err := Layout(t.Context(), []byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	a, b, edge, frame := drawing.Nodes["a"], drawing.Nodes["b"], drawing.Edges["ab"], drawing.Clusters["cluster_c"]
	downwards := []float64{0, a.Y, edge.Curve[0].Y, edge.Label.Y, edge.Tip.Y, b.Y, frame.Max.Y, drawing.Size.Y}
	for i := 1; i < len(downwards); i++ {
		if downwards[i-1] >= downwards[i] {
			t.Fatalf("heights out of order: %v", downwards)
		}
	}
}

func TestGraphsGoFromLeftToRight(t *testing.T) {
	drawing, err := Layout(t.Context(), []byte("digraph { a }"), []byte("digraph { b }"), []byte("digraph { c }"))
	if err != nil {
		t.Fatal(err)
	}
	if at := drawing.Nodes; len(drawing.Gutters) != 2 || !slices.IsSorted([]float64{at["a"].X, drawing.Gutters[0], at["b"].X, drawing.Gutters[1], at["c"].X}) {
		t.Errorf("got %+v", drawing)
	}
}

func TestLayoutsAtOnceAgree(t *testing.T) {
	var drawings [3]*Drawing
	var group sync.WaitGroup
	for i := range drawings {
		group.Go(func() { drawings[i], _ = Layout(t.Context(), []byte(sample)) })
	}
	group.Wait()
	for _, drawing := range drawings {
		if drawing == nil || !reflect.DeepEqual(drawing, drawings[0]) {
			t.Fatalf("got %v and %v", drawing, drawings[0])
		}
	}
}

func TestChildrenDrawTheSame(t *testing.T) {
	dots := [][]byte{[]byte(sample), []byte("digraph { c -> d }"), []byte("digraph { e }")}
	here, err := layOutHere(t.Context(), dots)
	if err != nil {
		t.Fatal(err)
	}
	if there, err := layOutInChildren(t.Context(), dots); err != nil || string(there) != string(here) {
		t.Errorf("got %s, %v; want %s", there, err, here)
	}
}

func TestDamagedCacheIsNamed(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	dots := [][]byte{[]byte(sample)}
	if _, err := layOutInChildren(t.Context(), dots); err != nil {
		t.Fatal(err)
	}
	err := filepath.WalkDir(cacheDir(), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return os.Truncate(path, 1000)
	})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := layOutInChildren(t.Context(), dots); err == nil || !strings.Contains(err.Error(), cacheDir()) {
		t.Errorf("got %v", err)
	}
}

func TestFailures(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for name, layOut := range map[string]func(context.Context, [][]byte) ([]byte, error){"here": layOutHere, "in children": layOutInChildren} {
		if _, err := layOut(t.Context(), [][]byte{[]byte("digraph { a -> ")}); err == nil || !strings.Contains(err.Error(), "syntax") {
			t.Errorf("%s, bad DOT gave %v", name, err)
		}
		if _, err := layOut(ended, [][]byte{[]byte(sample)}); !errors.Is(err, context.Canceled) {
			t.Errorf("%s, an ended context gave %v", name, err)
		}
		if _, err := layOut(t.Context(), [][]byte{[]byte(sample)}); err != nil {
			t.Errorf("%s, the next layout gave %v", name, err)
		}
	}
}
