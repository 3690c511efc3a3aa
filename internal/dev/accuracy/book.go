package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"

	"gbtool/schema"
)

// patience is how long one run of gbtool may take.
const patience = 2 * time.Minute

// tool runs the gbtool under test on the corpus.
type tool struct {
	program, corpus string
	// copies is the folder that takes the reviewed books. When it is empty, books are read unaided.
	copies string
}

// run decodes what a command prints. Exit code 1 is an answer too: the book has faults, or no route.
func (t tool) run(result any, args ...string) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	command := exec.CommandContext(ctx, t.program, args...)
	var complaint strings.Builder
	command.Stderr = &complaint
	out, err := command.Output()
	if command.ProcessState.ExitCode() == 1 {
		err = nil
	}
	if err == nil && result != nil {
		err = json.Unmarshal(out, result)
	}
	if err != nil {
		return fmt.Errorf("gbtool %s: %w\n%s", strings.Join(args, " "), errors.Join(err, ctx.Err()), complaint.String())
	}
	return nil
}

func (t tool) original(name string) string { return filepath.Join(t.corpus, name+".md") }

// open compiles a book of the corpus, after reviewing it if that was asked for.
func (t tool) open(name string) (*compiled, error) {
	if t.copies == "" {
		return t.compile(t.original(name), t.corpus)
	}
	dir := filepath.Join(t.copies, name)
	err := t.run(nil, "review", t.original(name), "--yes", "-o", dir)
	if err != nil {
		return nil, err
	}
	return t.compile(dir, dir)
}

func (t tool) compile(path, dir string) (*compiled, error) {
	book := &compiled{path: path}
	err := t.run(&book.Book, "compile", path)
	if err != nil {
		return nil, err
	}
	if len(book.Paragraphs) == 0 {
		return nil, fmt.Errorf("%s has no paragraphs", path)
	}
	source, err := os.ReadFile(filepath.Join(dir, book.Paragraphs[0].At.File))
	book.lines = strings.Split(string(source), "\n")
	return book, err
}

// compiled is a book of one file, and its graph.
type compiled struct {
	schema.Book
	path  string
	lines []string
}

// names is an id, followed by the name and aliases that the book declares for it.
func (c *compiled) names(id string) string {
	names := []string{id}
	for _, item := range c.Items {
		if item.ID == id {
			names = append(append(names, item.Name), item.Aliases...)
		}
	}
	for _, counter := range c.Counters {
		if counter.ID == id {
			names = append(names, counter.Name)
		}
	}
	for _, word := range slices.Concat(c.Codewords, c.Disciplines) {
		if word.ID == id {
			names = append(names, word.Name)
		}
	}
	return strings.Join(slices.Compact(names), "/")
}

// span is a stretch of a paragraph. It counts only letters and digits outside marks, so that a review does not move it.
type span struct{ from, to int }

func (s span) overlaps(other span) bool { return s.from < other.to && other.from < s.to }

var (
	mark     = regexp.MustCompile(`\{[^{}\n]*\}`)
	openMark = regexp.MustCompile(`\{[^{}\n]*$`)
)

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func letters(text string) int {
	count := 0
	for _, r := range mark.ReplaceAllString(text, "") {
		if isLetter(r) {
			count++
		}
	}
	return count
}

// offset places a position in its paragraph. A mark stands with the last letter before it.
func (c *compiled) offset(p *schema.Paragraph, at schema.Position) int {
	if at.Line <= p.At.Line {
		return 0
	}
	line := []rune(c.lines[at.Line-1])
	upTo := string(line[:min(at.Column, len(line))])
	before := strings.Join(c.lines[p.At.Line:at.Line-1], "\n") + "\n" + openMark.ReplaceAllString(upTo, "")
	return max(letters(before)-1, 0)
}

// words is the text of a span, with the marks in it.
func (c *compiled) words(p *schema.Paragraph, s span) string {
	text, _, _ := strings.Cut(strings.Join(c.lines[p.At.Line:], "\n"), "\n#")
	var kept []string
	count := 0
	for _, word := range wordOrMark.FindAllString(text, -1) {
		n := letters(word)
		if n > 0 && count >= s.to {
			break
		}
		count += n
		if count > s.from {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}

var wordOrMark = regexp.MustCompile(mark.String() + `|[^\s{]+`)
