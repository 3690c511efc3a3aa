package graphviz

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
)

const sample = `digraph { node [shape=box]; subgraph cluster_c { b } a -> b [id=ab, label="é"] }`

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

func TestDamagedCacheIsDropped(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	if _, err := Layout(t.Context(), []byte(sample)); err != nil {
		t.Fatal(err)
	}
	cache, _ := cacheDir()
	damaged := ""
	err := filepath.WalkDir(cache, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		damaged = path
		return os.Truncate(path, 1000)
	})
	if err != nil || damaged == "" {
		t.Fatalf("no cache to damage: %v", err)
	}
	if _, err := Layout(t.Context(), []byte(sample)); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(damaged); err == nil && info.Size() == 1000 {
		t.Error("the damaged file is still there")
	}
}

func TestFailures(t *testing.T) {
	if _, err := Layout(t.Context(), []byte("digraph { a -> ")); !refused(err) {
		t.Errorf("bad DOT gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Layout(ctx, []byte(sample)); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gave %v", err)
	}
}
