package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gbtool/parser"
)

const rooms = 12

// storm is a book with one room in each file, on which commands, saves and kills fall at once.
type storm struct {
	t      *testing.T
	dir    string
	random *rand.Rand
	// words are those that the writer has saved. names holds each item's name, which has one more x for each renaming.
	words []string
	names [2]string
}

// The seed fixes what is done. The moments are the system's, and what is checked holds for all of them.
func TestConcurrentCommandsSavesAndKillsLoseNothing(t *testing.T) {
	s := &storm{t: t, dir: t.TempDir(), random: rand.New(rand.NewPCG(14, 0)), names: [2]string{"key", "rope"}}
	s.write("book.md", "---\nrules: classic\nlang: en\nitems: {key: {}, rope: {}}\n---\n")
	for i := 1; i < rooms; i++ {
		s.write(fmt.Sprintf("%d.md", i), fmt.Sprintf("Room r%dr. {take key; take rope} Turn to %d.\n", i, i+1))
	}
	s.write(fmt.Sprintf("%d.md", rooms), fmt.Sprintf("Room r%dr. {end victory}\n", rooms))
	for round := 0; round < 30 && !t.Failed(); round++ {
		s.round(round)
	}
}

func (s *storm) write(name, text string) {
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o644); err != nil {
		s.t.Fatal(err)
	}
}

func (s *storm) round(round int) {
	choices := [][]string{
		{"rename", s.dir, s.names[0], s.names[0] + "x"}, {"rename", s.dir, s.names[1], s.names[1] + "x"}, {"undo", s.dir},
		{"renumber", s.dir, "--shuffle", "--seed", strconv.Itoa(round)}, {"renumber", s.dir, "--shuffle", "--seed", strconv.Itoa(round + 100)},
	}
	var (
		all       sync.WaitGroup
		succeeded [5]bool
		undoing   bool
		over      = make(chan struct{})
	)
	for _, i := range s.random.Perm(len(choices))[:3] {
		undoing = undoing || choices[i][0] == "undo"
		command := exec.CommandContext(s.t.Context(), "gbtool", choices[i]...)
		if err := command.Start(); err != nil {
			s.t.Fatal(err)
		}
		all.Go(func() { succeeded[i] = command.Wait() == nil })
		if moment := s.moment(over); s.random.IntN(3) == 0 {
			go func() { moment(); _ = command.Process.Kill() }()
		}
	}
	saved := make(chan bool, 1)
	word, name, moment := fmt.Sprintf("w%dw", round), fmt.Sprintf("%d.md", 1+s.random.IntN(rooms)), s.moment(over)
	go func() { moment(); saved <- round%3 != 0 && s.save(name, word) }()
	all.Wait()
	close(over)
	if <-saved {
		s.words = append(s.words, word)
	}

	before := s.names
	s.check(round)
	for i, name := range before {
		if succeeded[i] && !undoing && s.names[i] != name+"x" {
			s.t.Errorf("round %d: renaming %s was said to be done, and it is %s", round, name, s.names[i])
		}
	}
}

// moment gives a wait for a step of a change: a copy being staged, or a file having had its turn.
func (s *storm) moment(over <-chan struct{}) func() {
	staged, moved := filepath.Join(s.dir, ".gbtool-edit", fmt.Sprintf("%d.new", s.random.IntN(rooms/2))), s.random.IntN(3) > 0
	await := func(present bool) {
		for {
			select {
			case <-over:
				return
			case <-time.After(20 * time.Microsecond):
			}
			if _, err := os.Stat(staged); (err == nil) == present {
				return
			}
		}
	}
	return func() {
		await(true)
		if moved {
			await(false)
		}
	}
}

// save adds a word to a file, and reports whether it reached the book: the file may be replaced while it is open.
func (s *storm) save(name, word string) bool {
	path := filepath.Join(s.dir, name)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = file.WriteString("\n" + word + "\n")
	written, _ := file.Stat()
	now, _ := os.Stat(path)
	return err == nil && os.SameFile(written, now)
}

// check demands a whole book: each room once, each leading to the next, and every word that was saved.
func (s *storm) check(round int) {
	if said, err := exec.CommandContext(s.t.Context(), "gbtool", "lint", s.dir).CombinedOutput(); err != nil {
		s.t.Fatalf("round %d: %v\n%s", round, err, said)
	}
	m, err := parser.Load(s.dir)
	if err != nil || len(m.Book.Paragraphs) != rooms {
		s.t.Fatalf("round %d: paragraphs are lost (%v)", round, err)
	}
	texts, whole := map[string]string{}, ""
	for _, file := range m.Files {
		texts[file.Name], whole = file.Text, whole+file.Text
	}
	id := m.Book.Start
	for i := 1; i <= rooms; i++ {
		p := m.Book.Paragraphs[m.Book.Index()[id]]
		if !strings.Contains(texts[p.At.File], fmt.Sprintf("r%dr", i)) {
			s.t.Fatalf("round %d: step %d leads to %q", round, i, texts[p.At.File])
		}
		if i < rooms {
			id = p.Choices[0].To
		}
	}
	for _, word := range s.words {
		if !strings.Contains(whole, word) {
			s.t.Errorf("round %d: %s was saved, and is lost", round, word)
		}
	}
	s.names = [2]string{regexp.MustCompile(`keyx*`).FindString(whole), regexp.MustCompile(`ropex*`).FindString(whole)}
}
