package main

import (
	"bytes"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// job is one row of the table.
type job struct {
	command    string
	paragraphs int
	// against is the size of the book on which the same command is the reference. With 0, the baseline is.
	against int
}

// editing is the command whose time runs from an edit to its findings, not from start to exit.
const editing = "lsp"

var jobs = []job{
	{command: "lint", paragraphs: 400},
	{command: "lint", paragraphs: 4000},
	{command: "lint", paragraphs: 40000, against: 4000},
	{command: "render --html", paragraphs: 400},
	{command: "render --html", paragraphs: 4000},
	{command: "render --map", paragraphs: 400},
	{command: "render --map", paragraphs: 4000},
	{command: "odds --format json", paragraphs: 400},
	{command: "odds --all-heroes", paragraphs: 400},
	// Last, since Linux counts this program's own peak in that of each child, and here it holds a book.
	{command: editing, paragraphs: 4000},
}

func (j job) name() string {
	if j.against > 0 {
		return fmt.Sprintf("`%s`, %d against %d", j.command, j.paragraphs, j.against)
	}
	return fmt.Sprintf("`%s`, %d", j.command, j.paragraphs)
}

// cost is what a run took. Memory is in bytes, and 0 when it is not known.
type cost struct {
	time   time.Duration
	memory int64
}

type runner func() (cost, error)

func (b *bench) measure(j job) (result, error) {
	book, err := b.book(j.paragraphs)
	if err != nil {
		return result{}, err
	}
	reference := process(b.baseline, book)
	if j.against > 0 {
		smaller, err := b.book(j.against)
		if err != nil {
			return result{}, err
		}
		reference = b.command(j, smaller)
	}
	if j.command != editing {
		return b.inPairs(b.command(j, book), reference)
	}
	e, err := openEditor(b.gbtool, book)
	if err != nil {
		return result{}, err
	}
	r, err := b.inPairs(e.edit, reference)
	r.job.memory = e.close()
	return r, err
}

func (b *bench) command(j job, book string) runner {
	args := append(strings.Fields(j.command), book)
	if slices.Contains(args, "render") {
		args = append(args, "-o", b.dir+"/dist")
	}
	return process(b.gbtool, args...)
}

// process times a program from its start to its exit. One that fails has not done the job, and is an error.
func process(program string, args ...string) runner { return processTo(nil, program, args...) }

func processTo(output io.Writer, program string, args ...string) runner {
	return func() (cost, error) {
		var complaints bytes.Buffer
		command := exec.Command(program, args...)
		command.Stdout, command.Stderr = output, &complaints
		start := time.Now()
		if err := command.Run(); err != nil {
			return cost{}, fmt.Errorf("%w: %s", err, &complaints)
		}
		return cost{time.Since(start), peakMemory(command.ProcessState)}, nil
	}
}
