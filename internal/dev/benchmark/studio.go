package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// timeStudio prints a table of its own, since a page has no baseline. It needs Chromium, Node and `npm ci`.
func (b *bench) timeStudio(out io.Writer) error {
	run := func(command *exec.Cmd, output io.Writer) error {
		command.Stdout, command.Stderr = output, os.Stderr
		return command.Run()
	}
	chromium, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	if err != nil {
		return fmt.Errorf("the studio is timed in Chromium: %w", err)
	}
	if b.studio == "" {
		b.studio = filepath.Join(b.dir, "studio.html")
		if err := run(exec.Command("bash", "scripts/build-studio", b.dir), io.Discard); err != nil {
			return err
		}
	}
	script := exec.Command("node", "internal/dev/benchmark/studio.mjs", b.studio)
	script.Env = append(os.Environ(), "CHROMIUM="+chromium)
	for _, paragraphs := range []int{400, 4000} {
		book, err := b.book(paragraphs)
		if err != nil {
			return err
		}
		script.Args = append(script.Args, book)
	}
	return run(script, out)
}
