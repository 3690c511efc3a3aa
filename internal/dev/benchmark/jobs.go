package main

import (
	"bytes"
	"errors"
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
	// limit is the highest ratio to the reference that is acceptable, and aim the one to work towards. Either may be 0 for none.
	limit, aim float64
}

// editing is the command whose time runs from an edit to its findings, not from start to exit.
const editing = "lsp"

// realBook, as a number of paragraphs, stands for the manuscript that -real names.
const realBook = -1

var jobs = []job{
	{command: "lint", paragraphs: 400, limit: 3.2, aim: 2.5},
	{command: "lint", paragraphs: 4000, limit: 2.5, aim: 2},
	{command: "lint", paragraphs: realBook, limit: 5, aim: 3},
	{command: "lint", paragraphs: 40000, against: 4000, limit: 12, aim: 10},
	{command: "render --html", paragraphs: 400, limit: 3.8, aim: 3},
	{command: "render --html", paragraphs: 4000, limit: 3, aim: 2.5},
	{command: "render --map", paragraphs: 400, limit: 250},
	{command: "render --map", paragraphs: 4000, limit: 200},
	{command: "odds --format json", paragraphs: 400, limit: 20, aim: 10},
	{command: "odds --all-heroes", paragraphs: 400},
	// Last, since Linux counts this program's own peak in that of each child, and here it holds a book.
	{command: editing, paragraphs: 4000, limit: 0.5, aim: 0.25},
}

func (j job) name() string {
	switch {
	case j.against > 0:
		return fmt.Sprintf("`%s`, %d against %d", j.command, j.paragraphs, j.against)
	case j.paragraphs == realBook:
		return fmt.Sprintf("`%s`, a real book", j.command)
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
	run := process(b.gbtool, args...)
	if j.paragraphs != realBook {
		return run
	}
	// Most real books have a fault or two, and finding them is the job.
	return func() (cost, error) {
		spent, err := run()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
			return spent, nil
		}
		return spent, err
	}
}

// process times a program from its start to its exit. One that fails has not done the job, and is an error.
func process(program string, args ...string) runner { return processTo(nil, program, args...) }

func processTo(output io.Writer, program string, args ...string) runner {
	return func() (cost, error) {
		var complaints bytes.Buffer
		command := exec.Command(program, args...)
		command.Stdout, command.Stderr = output, &complaints
		start := time.Now()
		err := command.Run()
		if command.ProcessState == nil {
			return cost{}, err
		}
		spent := cost{time.Since(start), peakMemory(command.ProcessState)}
		if err != nil {
			return spent, fmt.Errorf("%w: %s", err, &complaints)
		}
		return spent, nil
	}
}
