// Command accuracy measures how well gbtool reads the rules of published books, against model-labelled samples.
// README.md gives the method.
package main

import (
	"embed"
	"errors"
	"flag"
	"io"
	"log"
	"os"
)

//go:embed labels
var labelFiles embed.FS

type options struct {
	tool
	sample                          string
	review, routes, verbose, reveal bool
}

func main() {
	var o options
	flag.StringVar(&o.program, "gbtool", "gbtool", "the `program` to measure")
	flag.StringVar(&o.corpus, "corpus", "", "the `folder` of books")
	flag.StringVar(&o.sample, "sample", "tuning", "the sample to score: tuning, heldout, or a `file` of labels")
	flag.BoolVar(&o.review, "review", false, "score the copies that review --yes writes")
	flag.BoolVar(&o.routes, "routes", false, "in place of a sample, look for each real victory after review --yes")
	flag.BoolVar(&o.verbose, "v", false, "list each rule that is not right")
	flag.BoolVar(&o.reveal, "spoil-heldout", false, "allow -v on the held-out sample, which is then held out no longer")
	flag.Parse()
	log.SetFlags(0)
	err := measure(os.Stdout, o)
	if err != nil {
		log.Fatal(err)
	}
}

func measure(w io.Writer, o options) error {
	switch {
	case o.corpus == "":
		return errors.New("give the folder of books with -corpus")
	case o.verbose && o.sample == "heldout" && !o.reveal:
		return errors.New("-v would show the held-out paragraphs: use the tuning sample, or add -spoil-heldout")
	}
	if o.review || o.routes {
		dir, err := os.MkdirTemp("", "accuracy")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		o.copies = dir
	}
	if o.routes {
		text, err := labelFiles.ReadFile("labels/victories.txt")
		if err != nil {
			return err
		}
		return printRoutes(w, o.tool, parseVictories(string(text)))
	}
	sample, err := loadSample(o.sample)
	if err != nil {
		return err
	}
	if len(sample) == 0 {
		return errors.New("the sample has no paragraph")
	}
	results, err := scoreSample(w, o.tool, sample)
	if err != nil {
		return err
	}
	if o.verbose {
		printMisses(w, results)
	}
	return printFigures(w, results)
}

func loadSample(name string) ([]labelled, error) {
	text, err := labelFiles.ReadFile("labels/" + name + ".txt")
	if err != nil {
		text, err = os.ReadFile(name)
	}
	if err != nil {
		return nil, err
	}
	return parseSample(string(text))
}
