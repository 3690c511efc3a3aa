// Command benchmark times gbtool against a program that only converts the same book to HTML.
// Run it from the top of the repository; docs/contributors/performance.md gives the method.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"time"
)

// bench is what the jobs share.
type bench struct {
	// dir holds the two programs and whatever they write.
	dir, books         string
	gbtool, baseline   string
	studio, manuscript string
	pairs              int
	patience           time.Duration
}

func main() {
	var b bench
	only := flag.String("only", "", "run only the jobs whose name matches this `pattern`")
	flag.IntVar(&b.pairs, "pairs", 31, "how many pairs of runs to time for each job")
	flag.DurationVar(&b.patience, "patience", 20*time.Second, "stop a job after this long, once it has three pairs")
	flag.StringVar(&b.books, "books", "", "take 400.md, 4000.md and 40000.md from this `folder`, instead of making them")
	flag.StringVar(&b.manuscript, "real", "", "also time lint on this `manuscript`, a real book of about 400 paragraphs")
	flag.StringVar(&b.gbtool, "gbtool", "", "time this `program`, instead of building one")
	flag.StringVar(&b.studio, "studio", "", "time this studio `page`, instead of building one")
	flag.Parse()
	log.SetFlags(0)
	wanted, err := regexp.Compile(*only)
	if err != nil {
		log.Fatal(err)
	}
	b.dir, err = os.MkdirTemp("", "gbtool-benchmark")
	if err != nil {
		log.Fatal(err)
	}
	if err := errors.Join(b.run(os.Stdout, wanted), os.RemoveAll(b.dir)); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(out io.Writer, wanted *regexp.Regexp) (err error) {
	b.baseline, err = b.build("gbtool/internal/dev/benchmark/baseline")
	if err != nil {
		return err
	}
	if b.gbtool == "" {
		b.gbtool, err = b.build("gbtool/cmd/gbtool")
		if err != nil {
			return err
		}
	}
	_, _ = fmt.Fprintf(out, "%s, %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	_, _ = fmt.Fprintln(out, "| Job | Time | Against | Ratio | Limit | Aim | Peak memory | Against | Pairs |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|")
	for _, j := range jobs {
		if !wanted.MatchString(j.name()) || j.paragraphs == realBook && b.manuscript == "" {
			continue
		}
		r, err := b.measure(j)
		if err != nil {
			return fmt.Errorf("%s: %w", j.name(), err)
		}
		_, _ = fmt.Fprintf(out, "| %s | %s | %s | %.2f× | %s | %s | %s | %s | %d |\n", j.name(),
			milliseconds(r.job.time), milliseconds(r.reference.time), r.ratio, times(j.limit), times(j.aim),
			mebibytes(r.job.memory), mebibytes(r.reference.memory), r.pairs)
	}
	if wanted.MatchString("studio") {
		return b.timeStudio(out)
	}
	return b.runOdds(out, wanted)
}

// build makes a program as a release does.
func (b *bench) build(pkg string) (string, error) {
	program := filepath.Join(b.dir, filepath.Base(pkg)+".exe")
	command := exec.Command("go", "build", "-trimpath", "-o", program, pkg)
	command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
	return program, command.Run()
}

// book is the path of a book of that many paragraphs.
func (b *bench) book(paragraphs int) (string, error) {
	if paragraphs == realBook {
		return b.manuscript, nil
	}
	path := filepath.Join(cmp.Or(b.books, b.dir), fmt.Sprintf("%d.md", paragraphs))
	if _, err := os.Stat(path); err == nil || b.books != "" {
		return path, err
	}
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	return path, errors.Join(writeBook(file, paragraphs), file.Close())
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

func times(ratio float64) string {
	if ratio == 0 {
		return "–"
	}
	return fmt.Sprintf("%g×", ratio)
}

func mebibytes(bytes int64) string {
	if bytes == 0 {
		return "–"
	}
	return fmt.Sprintf("%d MiB", bytes>>20)
}
