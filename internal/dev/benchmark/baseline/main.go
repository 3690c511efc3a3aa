// Command baseline only converts a Markdown file to HTML. The benchmark measures gbtool against it.
package main

import (
	"bufio"
	"log"
	"os"

	"github.com/yuin/goldmark"
)

func main() {
	markdown, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	out := bufio.NewWriter(os.Stdout)
	if err := goldmark.Convert(markdown, out); err != nil {
		log.Fatal(err)
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}
