package numbering

import (
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gbtool/schema"
)

func bookOf(ids ...string) *schema.Book {
	book := &schema.Book{Start: ids[0]}
	for _, id := range ids {
		number, _ := strconv.Atoi(id)
		book.Paragraphs = append(book.Paragraphs, schema.Paragraph{ID: id, Number: number, At: schema.Position{File: "tale.md"}})
	}
	return book
}

// draft is written in order: each paragraph leads to the next, and to two that follow soon.
func draft(size int) *schema.Book {
	var ids []string
	for n := range size {
		ids = append(ids, strconv.Itoa(n+1))
	}
	book, random := bookOf(ids...), rand.New(rand.NewPCG(1, 2))
	for i := range size - 1 {
		for _, step := range []int{1, 2 + random.IntN(4), 6 + random.IntN(9)} {
			book.Paragraphs[i].Choices = append(book.Paragraphs[i].Choices, schema.Choice{To: ids[(i+step)%size]})
		}
	}
	book.Paragraphs[size/2].Ending = schema.Victory
	return book
}

func expect(t *testing.T, got, want Numbers) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNamesTakeFreeNumbers(t *testing.T) {
	book := bookOf("cave", "2", "gate", "wood")
	book.Start = "gate"
	book.Paragraphs[0].Choices = []schema.Choice{{To: "4"}}
	expect(t, Assign(book), Numbers{"gate": 1, "2": 2, "cave": 3, "wood": 5})
}

func TestShuffleKeepsItsPromises(t *testing.T) {
	for _, size := range []int{30, 50, 400} {
		book := draft(size)
		book.Paragraphs[9].Pin = true
		book.Paragraphs[2].Choices = append(book.Paragraphs[2].Choices, schema.Choice{To: "20", Secret: true})
		book.Paragraphs[27].Choices = []schema.Choice{{To: "14", Secret: true, Offset: -14}}
		for seed := range uint64(10) {
			numbers := dealt(book, Deal{Seed: seed})
			for id, want := range (Numbers{"1": 1, "10": 10, "20": 20, "28": 28, "14": 14, strconv.Itoa(size/2 + 1): size}) {
				if numbers[id] != want {
					t.Errorf("size %d: paragraph %s became %d, want %d", size, id, numbers[id], want)
				}
			}
			if err := numbers.Check(book); err != nil || slices.Max(slices.Collect(maps.Values(numbers))) != size {
				t.Errorf("size %d: not a permutation: %v", size, err)
			}
			expect(t, dealt(book, Deal{Seed: seed}), numbers)
		}
	}
}

func TestShufflePartsLinksAndOutcomes(t *testing.T) {
	for _, size := range []int{30, 50, 150, 400} {
		book := draft(size)
		numbers := dealt(book, Deal{Seed: 1})
		for _, p := range book.Paragraphs {
			group := []int{numbers[p.ID]}
			for _, choice := range p.Choices {
				group = append(group, numbers[choice.To])
			}
			slices.Sort(group)
			for i := range len(group) - 1 {
				if group[i+1]-group[i] < wantedGap(size) {
					t.Errorf("size %d: paragraph %s and its choices stand at %v", size, p.ID, group)
				}
			}
		}
	}
}

func TestAddingAParagraphMovesNoOther(t *testing.T) {
	for _, shuffled := range []bool{true, false} {
		book := bookOf("gate", "cave", "wood", "2", "hill")
		book.Dir = t.TempDir()
		lock, _ := ReadLock(book)
		if shuffled {
			lock.Shuffle(book, Deal{Seed: 3})
		}
		want := lock.Update(book)
		if _, err := lock.Save(book.Dir); err != nil {
			t.Fatal(err)
		}
		book.Paragraphs = slices.Insert(book.Paragraphs, 1, schema.Paragraph{ID: "new", At: schema.Position{File: "more.md"}})
		want["new"] = 6
		got, _ := Current(book)
		expect(t, got, want)
	}
}

func TestAPinTakesItsNumberBack(t *testing.T) {
	book := bookOf("1", "2", "3", "4")
	book.Paragraphs[1].Pin = true
	lock := Lock{Deal: &Deal{}, Numbers: Numbers{"1": 1, "2": 4, "3": 2, "4": 3}}
	expect(t, lock.Update(book), Numbers{"1": 1, "2": 2, "3": 4, "4": 3})
}

func TestCompact(t *testing.T) {
	book := bookOf("1", "30", "10", "3", "wood", "20")
	book.Paragraphs[3].Pin = true
	expect(t, Compact(book), Numbers{"1": 1, "10": 2, "3": 3, "20": 4, "30": 5})
}

func lockedBook(t *testing.T, content string) *schema.Book {
	t.Helper()
	book := bookOf("1", "2", "3", "forêt")
	book.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(book.Dir, "tale.lock"), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return book
}

func TestFormat1IsReadAndWritten(t *testing.T) {
	frozen, _ := os.ReadFile("testdata/format-1.lock")
	book := lockedBook(t, string(frozen))
	lock, err := ReadLock(book)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, lock.Update(book), Numbers{"1": 1, "2": 4, "3": 2, "forêt": 3})
	if lock.Text() != string(frozen) {
		t.Errorf("written back as:\n%s", lock.Text())
	}
}

func TestBadLocksAreRefused(t *testing.T) {
	for content, want := range map[string]string{
		"<<<<<<< HEAD": "delete it", "{}": "delete it", `{"format":1,"numbers":{"1":-4}}`: "delete it", `{"format":2}`: "newer",
	} {
		if _, err := Current(lockedBook(t, content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", content, err)
		}
	}
}

func TestALinkedLockIsNotFollowed(t *testing.T) {
	elsewhere, book := lockedBook(t, `{"format":1,"numbers":{}}`), bookOf("1")
	book.Dir = t.TempDir()
	if err := os.Symlink(filepath.Join(elsewhere.Dir, "tale.lock"), filepath.Join(book.Dir, "tale.lock")); err != nil {
		t.Skip(err)
	}
	if _, err := Current(book); err == nil {
		t.Error("a lock outside the book was read")
	}
}

func dealt(book *schema.Book, deal Deal) Numbers { return shuffle(book, deal, nil, nil) }

func BenchmarkShuffle(b *testing.B) {
	book := draft(4000)
	for b.Loop() {
		dealt(book, Deal{})
	}
}
