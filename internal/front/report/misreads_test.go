package report

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/dev/testenv"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/parser"
)

// A hard rule may be read right or left to the reader, but neither misread nor silently skipped.
func TestCasesThatInviteAMisreading(t *testing.T) {
	paths, _ := filepath.Glob(testenv.Path("internal/dev/testenv/cases/misreads/*.json"))
	if len(paths) == 0 {
		t.Fatal("no cases found")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var want struct {
				// Either is the chance of victory, if no sentence is left unread.
				Either *float64
				// Never lists, by paragraph, the parts that a misreading would give it.
				Never map[string][]any
			}
			content, err := os.ReadFile(path)
			if err != nil || json.Unmarshal(content, &want) != nil {
				t.Fatalf("cannot read the answer: %v", err)
			}
			m, err := parser.Load(strings.TrimSuffix(path, ".json") + ".md")
			if err != nil {
				t.Fatal(err)
			}
			if want.Either != nil {
				got, err := Compute(t.Context(), m.Book, Request{Hero: engine.New(m.Book).HeroBy(dice.Middle)})
				if err != nil {
					t.Fatal(err)
				}
				if got.Unread == 0 {
					if math.Abs(got.Win.Low-*want.Either)+math.Abs(got.Win.High-*want.Either) > 2e-9 {
						t.Errorf("got %+v with nothing unread, want %v", got.Win, *want.Either)
					}
					return
				}
			}
			for _, p := range m.Book.Paragraphs {
				paragraph := asJSON(t, p)
				rules := []any{paragraph["enemies"], paragraph["steps"], paragraph["choices"], paragraph["leaving"]}
				for _, part := range want.Never[p.ID] {
					if holdsPart(rules, part) {
						t.Errorf("%s holds %v", p.ID, part)
					}
				}
			}
		})
	}
}

func asJSON(t *testing.T, value any) (object map[string]any) {
	t.Helper()
	content, err := json.Marshal(value)
	if err != nil || json.Unmarshal(content, &object) != nil {
		t.Fatalf("no JSON object for %v: %v", value, err)
	}
	return object
}

// holdsPart reports whether some JSON, or anything within it, is like a part.
func holdsPart(got, part any) bool {
	inner, _ := got.([]any)
	object, _ := got.(map[string]any)
	for _, value := range object {
		inner = append(inner, value)
	}
	return isLike(got, part) || slices.ContainsFunc(inner, func(value any) bool { return holdsPart(value, part) })
}

// isLike compares only the keys and the elements that want gives. Null stands for an absent key.
func isLike(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range want {
			ok = ok && isLike(object[key], value)
		}
		return ok
	case []any:
		list, ok := got.([]any)
		for _, value := range want {
			ok = ok && slices.ContainsFunc(list, func(element any) bool { return isLike(element, value) })
		}
		return ok
	}
	return got == want
}
